// `Board.rights` has a bit for each side and file: for the rook that may castle or, where only a
// pawn's first move may be a double step, for the pawn that has not moved. No rules have both.
import type { Grid } from "./grid.ts";
import type { Tables } from "./tables.ts";

/** The bit of a piece of `side` on that square, or 0 if none can have a right there. */
export function rightOf(
  { grid, tracksUnmovedPawns }: Tables,
  side: number,
  square: number,
): number {
  const rank = tracksUnmovedPawns ? 1 : 0;
  return grid.rankFor(side, square) === rank ? 1 << ((side << 4) + grid.fileOf(square)) : 0;
}

export function allRightsOf(side: number): number {
  return 0x3ff << (side << 4);
}

/** Where a castling king lands: on the c-file, or on the last file but one. */
export function kingLanding(grid: Grid, king: number, rook: number): number {
  return king - grid.fileOf(king) + (rook > king ? grid.files - 2 : 2);
}

/** The rook lands next to the king, on the side of the middle. */
export function rookLanding(grid: Grid, king: number, rook: number): number {
  return kingLanding(grid, king, rook) + (rook > king ? -1 : 1);
}
