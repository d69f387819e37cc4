import type { Board } from "./board.ts";
import { goalOutcome } from "./goals.ts";
import { MAY_STEP, PROMOTES } from "./path-entry.ts";
import { addPieceMoves, keepMoves } from "./piece-moves.ts";

export { MAX_MOVES } from "./piece-moves.ts";

/**
 * Writes the legal moves into `moves` from `start` on, and returns where they end. There are none
 * once a goal has decided the game.
 */
export function generateMoves(board: Board, moves: Uint16Array, start: number): number {
  return generate(board, moves, start, MAY_STEP);
}

/** Like `generateMoves`, but only captures and promotions. */
export function generateCaptures(board: Board, moves: Uint16Array, start: number): number {
  return generate(board, moves, start, PROMOTES);
}

function generate(board: Board, moves: Uint16Array, start: number, quietFlag: number): number {
  const { rules, goals } = board.tables;
  if (goals.length > 0 && goalOutcome(board)) return start;
  let end = addPieceMoves(board, moves, start, quietFlag);
  if (rules.check === "forbidden") end = keepMoves(board, moves, start, end, givesNoCheck);
  if (!rules.mustCapture) return end;
  // Where nothing is kept, nothing has been overwritten.
  const capturesEnd = keepMoves(board, moves, start, end, captures);
  return capturesEnd > start ? capturesEnd : end;
}

export function givesNoCheck(board: Board, move: number): boolean {
  board.make(move);
  const checks = board.inCheck();
  board.unmake();
  return !checks;
}

function captures(board: Board, move: number): boolean {
  return board.isCapture(move);
}
