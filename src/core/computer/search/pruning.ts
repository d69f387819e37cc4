import { MAX_HISTORY } from "./history.ts";
import { REFUTATION } from "./move-order.ts";

// When to prune or reduce. Margins are in centipawns.

/** Reverse futility: so far above beta that the few plies left are unlikely to undo it. */
export function isSafelyAhead(lead: number, depth: number, improving: boolean): boolean {
  return depth <= 7 && lead >= 75 * (improving ? depth - 0.7 : depth);
}

/** How much shallower to search after a null move. */
export function nullMoveReduction(lead: number, depth: number): number {
  return 3 + (depth >> 2) + Math.min((lead / 180) | 0, 2);
}

/** Futility and late-move pruning: whether to skip the quiet moves that are left, after trying `tried` moves. */
export function quietsAreFutile(
  deficit: number,
  depth: number,
  tried: number,
  improving: boolean,
): boolean {
  if (depth > 7) return false;
  return tried >= (7 + 2 * depth * depth) >> (improving ? 0 : 1) || deficit >= 70 + 85 * depth;
}

/** How much material a move may give away and still be searched. */
export function sacrificeAllowance(depth: number, quiet: boolean): number {
  return quiet ? 15 * depth * depth : 120 * depth;
}

/** A logarithm in whole-number steps: `Math.log` may differ from one runtime to the next. */
function log2InEighths(value: number): number {
  const whole = 31 - Math.clz32(value);
  return 8 * whole + (((value << 3) >> whole) & 7);
}

/** Whether a quiet move has failed so often that it is not worth a shallow search. */
export function hasBadRecord(history: number, depth: number): boolean {
  return depth <= 4 && history < -2_000 * depth;
}

/** Plies to add to every reduction in a position. It is `tactical` if its best move was a capture. */
export function extraReduction(principal: boolean, improving: boolean, tactical: boolean): number {
  return (principal ? 0 : 0.6) + (improving ? 0 : 0.5) + (tactical ? 1 : 0);
}

/** How many plies less a late move gets at first. */
export function lateMoveReduction(
  depth: number,
  tried: number,
  priority: number,
  extra: number,
): number {
  const base = 0.85 + (log2InEighths(depth) * log2InEighths(tried + 1)) / 320;
  const promise = priority >= REFUTATION ? 1 : Math.max(-1.5, priority / MAX_HISTORY);
  return Math.max(0, Math.min((base - promise + extra) | 0, depth - 2));
}
