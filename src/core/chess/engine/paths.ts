import { ANY_DISTANCE, addRay, type Ray } from "../rules/betza.ts";
import type { RuleSet } from "../rules/rule-set.ts";
import type { Grid } from "./grid.ts";
import {
  MAX_WORDS,
  MAY_CAPTURE,
  MAY_STEP,
  NO_SQUARE,
  PROMOTES,
  SKIP_SHIFT,
  SLIDE_SHIFT,
  SQUARE_SLOTS,
} from "./layout.ts";
import { KINDS, KING, kindOf, PAWN, PIECES, sideOf } from "./pieces.ts";
import { routeCode } from "./routes.ts";

/** A kind that only the paths and routes know. On the board such a pawn is a PAWN with a right. */
export const UNMOVED_PAWN = KINDS - 1;

const NO_RAYS: readonly Ray[] = [];

/** Where each piece can go from each square, and from where each square can be attacked. */
export interface Paths {
  /** Leaps and slides, ray after ray. No two entries of a piece give the same move. */
  readonly paths: Uint16Array;
  /** By `piece << 7 | square`: where its entries start in `paths`. The next start ends them. */
  readonly pathStarts: Int32Array;
  /** All other moves: see `routes.ts`. One may give the same move as a path or another route. */
  readonly routes: Int32Array;
  readonly routeStarts: Int32Array;
  /** By `side << 14 | target << 7 | origin`: a bit for each kind that attacks so along a path. */
  readonly attackers: Int32Array;
  /** By `target << 7 | origin`: the shortest step that leads straight from origin to target. */
  readonly slideSteps: Int8Array;
  /** By `side << 9 | target << 2 | word`: the squares from which that side might attack it. */
  readonly attackOrigins: Int32Array;
  /** Those of them that are one leap away. From the others, only a rider attacks. */
  readonly leapOrigins: Int32Array;
  /** A bit for each kind that can capture further away than one leap. */
  readonly riders: number;
}

/** A ray as one side plays it. */
interface SideRay extends Ray {
  readonly range: number;
  /** How much of it is a path. The rest becomes routes. */
  readonly pathRange: number;
}

/** The tables while they are filled, with the number of paths and routes so far. */
interface Draft extends Paths {
  riders: number;
  pathCount: number;
  routeCount: number;
}

export function compilePaths(rules: RuleSet, grid: Grid): Paths {
  const rays = rules.pieces.flatMap((piece) => piece.rays.flat());
  // Each side has the rays of one half or the other. The double step is one more.
  // No ray gives more entries, from all squares together, than a rook's along the longer side.
  const room = (rays.length + 1) * grid.size * (Math.max(grid.files, grid.ranks) - 1);
  const draft: Draft = {
    paths: new Uint16Array(room),
    pathStarts: new Int32Array(PIECES * SQUARE_SLOTS + 1),
    routes: new Int32Array(room),
    routeStarts: new Int32Array(PIECES * SQUARE_SLOTS + 1),
    attackers: new Int32Array(2 * SQUARE_SLOTS * SQUARE_SLOTS),
    slideSteps: new Int8Array(SQUARE_SLOTS * SQUARE_SLOTS),
    attackOrigins: new Int32Array(2 * SQUARE_SLOTS * MAX_WORDS),
    leapOrigins: new Int32Array(2 * SQUARE_SLOTS * MAX_WORDS),
    riders: 0,
    pathCount: 0,
    routeCount: 0,
  };
  for (let piece = 0; piece < PIECES; piece++) addPiece(draft, rules, grid, piece);
  const { pathCount, routeCount, paths, routes, ...others } = draft;
  return { paths: paths.slice(0, pathCount), routes: routes.slice(0, routeCount), ...others };
}

function addPiece(draft: Draft, rules: RuleSet, grid: Grid, piece: number): void {
  const side = sideOf(piece);
  const kind = kindOf(piece) === UNMOVED_PAWN ? PAWN : kindOf(piece);
  // Most squares share their rays, so each list is prepared once.
  const prepared = new Map<readonly Ray[], SideRay[]>();
  // A king that can be checked never captures where that would blow it up.
  const captures = !(kind === KING && rules.explosions && rules.check !== "none");
  for (let from = 0; from < grid.size; from++) {
    const rays = raysFrom(rules, grid, kindOf(piece), side ? grid.size - 1 - from : from);
    let own = prepared.get(rays);
    if (!own) {
      own = rays.map((ray) =>
        sideRay(side, captures ? ray : { ...ray, captureRange: 0 }, pathRangeOf(ray, rays)),
      );
      prepared.set(rays, own);
    }
    for (const ray of own) addEntries(draft, grid, side, kind, from, ray);
    draft.pathStarts[((piece << 7) | from) + 1] = draft.pathCount;
    draft.routeStarts[((piece << 7) | from) + 1] = draft.routeCount;
  }
  // The slots past the last square have no entries.
  const [unused, next] = [(piece << 7) + grid.size + 1, ((piece + 1) << 7) + 1];
  draft.pathStarts.fill(draft.pathCount, unused, next);
  draft.routeStarts.fill(draft.routeCount, unused, next);
}

/** Black's moves are White's, seen from the other side of the table. */
function sideRay(side: number, ray: Ray, pathRange: number): SideRay {
  const { way, moveRange, captureRange } = ray;
  // Subtracting, unlike negating, never gives -0, which would make all the arithmetic floating-point.
  const files = side ? 0 - ray.files : ray.files;
  const ranks = side ? 0 - ray.ranks : ray.ranks;
  const range = Math.max(moveRange, captureRange);
  return { files, ranks, way, moveRange, captureRange, range, pathRange };
}

function addEntries(
  draft: Draft,
  grid: Grid,
  side: number,
  kind: number,
  from: number,
  ray: SideRay,
): void {
  const { files, ranks, way } = ray;
  const step = ranks * grid.files + files;
  const first = draft.pathCount;
  for (let distance = 1; distance <= ray.range; distance++) {
    const to = grid.shifted(from, files * distance, ranks * distance);
    if (to === NO_SQUARE) break;
    const captures = distance <= ray.captureRange;
    const entry =
      to |
      (distance <= ray.moveRange ? MAY_STEP : 0) |
      (captures ? MAY_CAPTURE : 0) |
      (kind === PAWN && grid.isFarRank(side, to) ? PROMOTES : 0);
    if (captures) {
      const origins = (side << 9) | (to << 2) | (from >> 5);
      draft.attackOrigins[origins] |= 1 << from;
      if (distance > 1) draft.riders |= 1 << kind;
      else draft.leapOrigins[origins] |= 1 << from;
    }
    if (distance <= ray.pathRange) {
      draft.paths[draft.pathCount++] = entry;
      const bit = 1 << (distance > 1 ? kind + SLIDE_SHIFT : kind);
      if (captures) draft.attackers[(side << 14) | (to << 7) | from] |= bit;
      if (distance > 1) draft.slideSteps[(to << 7) | from] = step;
    } else if (way === "lame") {
      const leg = from + Math.trunc(ranks / 2) * grid.files + Math.trunc(files / 2);
      draft.routes[draft.routeCount++] = routeCode(entry, leg, to - leg, way);
    } else if (way === "plain" || distance > 1) {
      draft.routes[draft.routeCount++] = routeCode(entry, from + step, step, way);
    }
  }
  for (let at = first; at < draft.pathCount; at++) {
    draft.paths[at] |= (draft.pathCount - at) << SKIP_SHIFT;
  }
}

function pathRangeOf({ files, ranks, way }: Ray, rays: readonly Ray[]): number {
  if (way !== "plain") return 0;
  const skipsSquares = (files % 2 === 0 && ranks % 2 === 0) || (files % 3 === 0 && ranks % 3 === 0);
  if (!skipsSquares) return ANY_DISTANCE;
  const slidesThere = rays.some(
    (other) =>
      other.way === "plain" &&
      Math.max(other.moveRange, other.captureRange) > 1 &&
      other.files === Math.sign(files) &&
      other.ranks === Math.sign(ranks),
  );
  return slidesThere ? 0 : 1;
}

/** The rays of one of White's pieces on a square, the double step included. */
function raysFrom(
  { pieces, doubleStep }: RuleSet,
  grid: Grid,
  kind: number,
  square: number,
): readonly Ray[] {
  const half = 2 * grid.fileOf(square) < grid.files ? 0 : 1;
  const rank = grid.rankOf(square);
  if (kind === UNMOVED_PAWN) {
    if (doubleStep !== "first-move" || rank !== 1) return NO_RAYS;
    const rays = pieces[0].rays[half].map((ray) =>
      ray.ranks < 0 ? { ...ray, moveRange: 0 } : ray,
    );
    return withDoubleStep(rays);
  }
  const rays = pieces[kind - 1]?.rays[half] ?? NO_RAYS;
  const mayDoubleStep =
    doubleStep === "first-two-ranks" ? rank < 2 : doubleStep === true && rank === 1;
  return kind === PAWN && mayDoubleStep ? withDoubleStep([...rays]) : rays;
}

function withDoubleStep(rays: Ray[]): Ray[] {
  const steps = rays.some(
    ({ files, ranks, way, moveRange }) =>
      files === 0 && ranks === 1 && way === "plain" && moveRange,
  );
  const ahead = { files: 0, captureRange: 0 };
  if (steps) addRay(rays, { ...ahead, ranks: 1, way: "plain", moveRange: 2 });
  else addRay(rays, { ...ahead, ranks: 2, way: "lame", moveRange: 1 });
  return rays;
}
