import { isKingAttacked } from "./attacks.ts";
import type { Board } from "./board.ts";
import { lowestBit } from "./grid.ts";
import { NO_SQUARE } from "./layout.ts";
import { moveCode } from "./move-code.ts";
import { EMPTY } from "./pieces.ts";
import { allRightsOf, kingLanding, rookLanding } from "./rights.ts";

/** Adds the castlings of a king that is not in check, and returns where the moves now end. */
export function addCastling(board: Board, moves: Int32Array, start: number): number {
  const { turn } = board;
  const king = board.castlingKing(turn);
  let end = start;
  for (let rights = castlingRights(board, turn); rights !== 0; rights &= rights - 1) {
    const rook = rookOf(board, king, rights);
    if (castlingIsClear(board, king, rook) && castlingIsSafe(board, king, rook)) {
      moves[end++] = moveCode(king, rook);
    }
  }
  return end;
}

/** A bit for each rook with which a side may still castle. */
export function castlingRights(board: Board, side: number): number {
  return board.tables.rules.castling ? board.rights & allRightsOf(side) : 0;
}

/** The square of the rook that has the lowest of these rights. */
function rookOf({ tables }: Board, king: number, rights: number): number {
  return king - tables.grid.fileOf(king) + (lowestBit(rights) & 15);
}

/** The rook that a side may still castle with, to White's right (1) or left (-1), if any. */
export function castlingRook(
  board: Board,
  direction: number,
  side = board.turn,
): number | undefined {
  const king = board.castlingKing(side);
  for (let rights = castlingRights(board, side); rights !== 0; rights &= rights - 1) {
    const rook = rookOf(board, king, rights);
    if (Math.sign(rook - king) === direction) return rook;
  }
  return undefined;
}

/** Whether nothing but the king and the rook stands where either has to go. */
export function castlingIsClear({ squares, tables }: Board, king: number, rook: number): boolean {
  const kingTo = kingLanding(tables.grid, king, rook);
  const rookTo = rookLanding(tables.grid, king, rook);
  const last = Math.max(king, rook, kingTo, rookTo);
  for (let square = Math.min(king, rook, kingTo, rookTo); square <= last; square++) {
    if (squares[square] !== EMPTY && square !== king && square !== rook) return false;
  }
  return true;
}

/** Whether a king that is not in check would be safe on each square that it crosses, and at the end. */
export function castlingIsSafe(board: Board, king: number, rook: number): boolean {
  const { squares, turn, tables } = board;
  if (board.king(turn) === NO_SQUARE) return true;
  const kingTo = kingLanding(tables.grid, king, rook);
  const rookTo = rookLanding(tables.grid, king, rook);
  const kingPiece = squares[king];
  const rookPiece = squares[rook];
  let safe = true;
  squares[king] = EMPTY;
  for (let square = Math.min(king, kingTo) + 1; safe && square < Math.max(king, kingTo); square++) {
    safe = !isKingAttacked(board, square, turn);
  }
  // The rook may have shielded the king's new square, or may now be what a hopper jumps.
  squares[rook] = EMPTY;
  squares[rookTo] = rookPiece;
  safe &&= !isKingAttacked(board, kingTo, turn);
  squares[rookTo] = EMPTY;
  squares[rook] = rookPiece;
  squares[king] = kingPiece;
  return safe;
}
