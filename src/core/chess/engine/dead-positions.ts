import type { Board } from "./board.ts";
import { NOBODY, type Outcome } from "./goals.ts";
import { isLocked } from "./locked-pawns.ts";
import { lacksMaterial } from "./material.ts";
import { BLACK, WHITE } from "./pieces.ts";

/** The draw in a position that has moves, none of which can ever lead to a win. */
export function deadOutcome(board: Board): Outcome | null {
  // An exercise that cannot be solved has no second side to draw with.
  if (board.tables.rules.solo) return null;
  if (lacksMaterial(board, WHITE) && lacksMaterial(board, BLACK)) {
    return { winner: NOBODY, reason: "insufficient-material" };
  }
  return isLocked(board) ? { winner: NOBODY, reason: "dead-position" } : null;
}

/** True only where it is proved that no sequence of legal moves lets `side` win. */
export function cannotWin(board: Board, side: number): boolean {
  return lacksMaterial(board, side) || isLocked(board);
}
