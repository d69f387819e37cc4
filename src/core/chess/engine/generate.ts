import type { Board } from "./board.ts";
import { earlyOutcome } from "./goals.ts";
import { MAY_STEP, PROMOTES } from "./layout.ts";
import { targetOf } from "./move-code.ts";
import { addPieceMoves, keepMoves } from "./piece-moves.ts";

export { MAX_MOVES } from "./piece-moves.ts";

/**
 * Writes the legal moves into `moves` from `start` on, and returns where they end. There are none
 * once a goal or an explosion has decided the game.
 */
export function generateMoves(board: Board, moves: Int32Array, start: number): number {
  return generate(board, moves, start, MAY_STEP);
}

/** Like `generateMoves`, but only captures and promotions. */
export function generateCaptures(board: Board, moves: Int32Array, start: number): number {
  return generate(board, moves, start, PROMOTES);
}

function generate(board: Board, moves: Int32Array, start: number, quietFlag: number): number {
  const { rules, endsEarly } = board.tables;
  if (endsEarly && earlyOutcome(board)) return start;
  let end = addPieceMoves(board, moves, start, quietFlag);
  if (rules.solo) end = keepMoves(board, moves, start, end, sparesKing);
  if (rules.check === "forbidden") end = keepMoves(board, moves, start, end, givesNoCheck);
  if (!rules.mustCapture) return end;
  // Where nothing is kept, nothing has been overwritten.
  const capturesEnd = keepMoves(board, moves, start, end, captures);
  return capturesEnd > start ? capturesEnd : end;
}

export function givesNoCheck(board: Board, move: number): boolean {
  const enemy = board.turn ^ 1;
  board.make(move);
  const checks = board.inCheck(enemy);
  board.unmake();
  return !checks;
}

/** A side that never moves can be left in check, but its king is still not taken. */
function sparesKing(board: Board, move: number): boolean {
  return targetOf(move) !== board.king(board.turn ^ 1);
}

function captures(board: Board, move: number): boolean {
  return board.isCapture(move);
}
