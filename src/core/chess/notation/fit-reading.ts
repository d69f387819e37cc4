import type { Board } from "../engine/board.ts";
import { castlingRook } from "../engine/castling.ts";
import { EMPTY, KING, kindOf, pieceOf, ROOK, sideOf } from "../engine/pieces.ts";
import { kingLanding } from "../engine/rights.ts";
import { ANY, type Reading } from "./move-text.ts";

/** Whether the mover has a piece on `from` that the reading could mean. */
export function fitsOrigin(board: Board, { kind, file, rank }: Reading, from: number): boolean {
  const { grid } = board.tables;
  const piece = board.squares[from];
  return (
    piece !== EMPTY &&
    sideOf(piece) === board.turn &&
    (kind === EMPTY || kind === kindOf(piece)) &&
    (file === ANY || file === grid.fileOf(from)) &&
    (rank === ANY || rank === grid.rankOf(from))
  );
}

/**
 * The direction in which a reading castles, or 0. It must give the king's square, and then its own
 * rook's or a landing square more than a step away. So `Kh1` and `Kg1` never castle.
 */
export function castlingDirection(board: Board, reading: Reading): number {
  const { to, file, rank } = reading;
  const { grid, kingHomes } = board.tables;
  const king = board.castlingKing(board.turn);
  const homeRank = grid.relativeRank(board.turn, 0);
  if (grid.squareAt(file, rank) !== king || rank !== homeRank || grid.rankOf(to) !== homeRank)
    return 0;
  if (board.squares[king] !== pieceOf(board.turn, KING)) return 0;
  if (reading.promotion || (reading.kind !== EMPTY && reading.kind !== KING)) return 0;
  const direction = Math.sign(to - king);
  if (to === castlingRook(board, direction)) return direction;
  // Without the right, only the usual squares look like an attempt to castle.
  if (castlingRook(board, direction) === undefined && king !== kingHomes[board.turn]) return 0;
  const ontoCorner =
    grid.fileOf(to) % (grid.files - 1) === 0 && board.squares[to] === pieceOf(board.turn, ROOK);
  const ontoLanding = to === kingLanding(grid, king, to) && Math.abs(to - king) > 1;
  return ontoLanding || (ontoCorner && castlingRook(board, direction) === undefined)
    ? direction
    : 0;
}
