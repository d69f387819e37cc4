// The weights are for a board of eight by eight. These measures fit any other board to them.
import type { Grid } from "../../chess/engine/grid.ts";
import { NO_SQUARE } from "../../chess/engine/layout.ts";

const FARTHEST = 7;

/** By `ranks << 4 | rank`. The two ranks at each edge keep their meaning, and the rest are spread. */
const USUAL_RANKS = Uint8Array.from({ length: 11 << 4 }, (_, index) => {
  const [last, rank] = [(index >> 4) - 1, index & 15];
  if (rank === 0 || rank === last) return rank && 7;
  return 1 + Math.round((5 * (rank - 1)) / Math.max(last - 2, 1));
});

/** What a square's rank would be on the usual board, from 0 at `side`'s own edge to 7. */
export function usualRank(grid: Grid, side: number, square: number): number {
  return USUAL_RANKS[(grid.ranks << 4) | grid.rankFor(side, square)];
}

/** In king's steps, up to 7. A side that has no king counts as far away. */
export function kingDistance(grid: Grid, king: number, square: number): number {
  return king === NO_SQUARE ? FARTHEST : Math.min(grid.distance(king, square), FARTHEST);
}

export function squareAhead(grid: Grid, side: number, square: number): number {
  return square + grid.forward(side);
}

/** Of `count` files or ranks, the nearest to `line` that is not at an edge. */
export function offEdge(count: number, line: number): number {
  return Math.max(1, Math.min(line, count - 2));
}

/** How far one of `count` files or ranks is from the nearer edge: 0 to 3. */
export function fromEdge(count: number, line: number): number {
  return Math.min(line, count - 1 - line, 3);
}

/** The ranks that lie ahead of a square for `side`, as bits. */
export function ranksAhead(grid: Grid, side: number, square: number): number {
  return side ? (1 << grid.rankOf(square)) - 1 : -2 << grid.rankOf(square);
}
