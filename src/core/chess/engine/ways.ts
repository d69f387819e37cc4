import { SKIP_SHIFT, SQUARE_MASK, SQUARE_SLOTS } from "./layout.ts";
import { EMPTY } from "./pieces.ts";
import { isOpen } from "./routes.ts";
import type { Tables } from "./tables.ts";

/** A path entry or a route, for code that explains moves and need not be fast. */
export interface WayTo {
  readonly to: number;
  /** MAY_STEP, MAY_CAPTURE and PROMOTES are among its bits. */
  readonly flags: number;
  /** Whether the squares before the target allow it. */
  readonly open: boolean;
}

/** Everywhere that a piece might go. `index` is `piece << 7 | square`. */
export function waysFrom(
  { paths, pathStarts, routes, routeStarts }: Tables,
  index: number,
  squares: Uint8Array = new Uint8Array(SQUARE_SLOTS),
): WayTo[] {
  const ways: WayTo[] = [];
  let blockedUntil = 0;
  for (let at = pathStarts[index]; at < pathStarts[index + 1]; at++) {
    const to = paths[at] & SQUARE_MASK;
    ways.push({ to, flags: paths[at], open: at >= blockedUntil });
    if (squares[to] !== EMPTY) blockedUntil = at + (paths[at] >> SKIP_SHIFT);
  }
  for (const route of routes.subarray(routeStarts[index], routeStarts[index + 1])) {
    ways.push({ to: route & SQUARE_MASK, flags: route, open: isOpen(squares, route) });
  }
  return ways;
}
