import { isAttacked } from "./attacks.ts";
import type { Board } from "./board.ts";
import { kingLanding, rookLanding } from "./move-code.ts";
import { BLACK, EMPTY, WHITE } from "./pieces.ts";
import { NO_SQUARE, rightOf } from "./squares.ts";

/** Whether nothing but the king and the rook stands where either has to go. */
export function castlingIsClear(board: Board, king: number, rook: number): boolean {
  const kingTo = kingLanding(king, rook);
  const rookTo = rookLanding(king, rook);
  const half = king >> 5;
  const first = Math.min(king, rook, kingTo, rookTo);
  const last = Math.max(king, rook, kingTo, rookTo);
  const span = (-1 << first) & ~(-2 << last);
  const occupied = board.occupancy(WHITE, half) | board.occupancy(BLACK, half);
  return (occupied & span & ~((1 << king) | (1 << rook))) === 0;
}

/** Whether a king that is not in check would be safe on each square that it crosses, and at the end. */
export function castlingIsSafe(board: Board, king: number, rook: number): boolean {
  const { squares, turn } = board;
  if (board.king(turn) === NO_SQUARE) return true;
  const kingTo = kingLanding(king, rook);
  const rookTo = rookLanding(king, rook);
  const kingPiece = squares[king];
  const rookPiece = squares[rook];
  let safe = true;
  squares[king] = EMPTY;
  for (let square = Math.min(king, kingTo) + 1; safe && square < Math.max(king, kingTo); square++) {
    safe = !isAttacked(board, square, turn ^ 1);
  }
  // The rook may have shielded the king's new square, or may now be what a hopper jumps.
  squares[rook] = EMPTY;
  squares[rookTo] = rookPiece;
  safe &&= !isAttacked(board, kingTo, turn ^ 1);
  squares[rookTo] = EMPTY;
  squares[rook] = rookPiece;
  squares[king] = kingPiece;
  return safe;
}

/** The rook that the side to move may still castle with, towards h (1) or a (-1), if any. */
export function castlingRook(board: Board, direction: number): number | undefined {
  const king = board.castlingKing(board.turn);
  const first = board.turn * 56;
  for (let rook = first; rook < first + 8; rook++) {
    if (board.rights & rightOf(rook) && Math.sign(rook - king) === direction) return rook;
  }
  return undefined;
}
