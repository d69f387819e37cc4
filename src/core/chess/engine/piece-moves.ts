// The moves that the pieces can make without exposing their king. `generate.ts` adds the other rules.
import { isAttacked, suspects, takesEnPassant } from "./attacks.ts";
import type { Board } from "./board.ts";
import { castlingIsClear, castlingIsSafe } from "./castling.ts";
import { KingSafety } from "./king-safety.ts";
import { moveCode, targetOf } from "./move-code.ts";
import { MAY_STEP } from "./path-entry.ts";
import { EMPTY } from "./pieces.ts";
import { castlingRightsOf, lowestBit, NO_SQUARE } from "./squares.ts";
import { walkPaths, walkRoutes } from "./walk.ts";

/**
 * More than any position has under any rules. With n pieces there are at most n x (64 - n) pairs of
 * squares, which is 1,024, and at most 56 x 8 of those promote, each in up to 10 further ways.
 */
export const MAX_MOVES = 5632;

const safety = new KingSafety();

/** A move to an empty square is wanted if its path entry has `quietFlag`. */
export function addPieceMoves(
  board: Board,
  moves: Uint16Array,
  start: number,
  quietFlag: number,
): number {
  const { turn } = board;
  const hasRoutes = board.tables.routes.length > 0;
  const king = board.king(turn);
  const quietFlags = quietFlag | MAY_STEP;
  let end = start;
  safety.survey(board);

  for (let half = 0; half < 2; half++) {
    const restricted = safety.restricted(half);
    for (let own = board.occupancy(turn, half); own !== 0; own &= own - 1) {
      const from = (half << 5) | lowestBit(own);
      const first = end;
      end = walkPaths(board, from, moves, first, quietFlags);
      if (hasRoutes) end = walkRoutes(board, from, moves, first, end, quietFlags);
      if (from === king) end = dropAttacked(board, moves, first, end);
      else if (restricted & (1 << from)) end = keepMoves(board, moves, first, end, isAllowed);
    }
  }

  if (board.enPassant !== NO_SQUARE) end = addEnPassant(board, moves, start, end);
  return quietFlag === MAY_STEP && !safety.inCheck ? addCastling(board, moves, end) : end;
}

function isAllowed(board: Board, move: number): boolean {
  return safety.allows(board, move);
}

/** Keeps the king's moves to squares that nothing attacks once it has left its own. */
function dropAttacked(board: Board, moves: Uint16Array, start: number, end: number): number {
  const { squares, turn } = board;
  const king = board.king(turn);
  const piece = squares[king];
  let kept = start;
  squares[king] = EMPTY;
  for (let at = start; at < end; at++) {
    if (!isAttacked(board, targetOf(moves[at]), turn ^ 1)) moves[kept++] = moves[at];
  }
  squares[king] = piece;
  return kept;
}

/** Keeps the moves from `start` to `end` that pass a test, and returns where they end. */
export function keepMoves(
  board: Board,
  moves: Uint16Array,
  start: number,
  end: number,
  passes: (board: Board, move: number) => boolean,
): number {
  let kept = start;
  for (let at = start; at < end; at++) {
    if (passes(board, moves[at])) moves[kept++] = moves[at];
  }
  return kept;
}

function addEnPassant(board: Board, moves: Uint16Array, first: number, start: number): number {
  const { turn, enPassant } = board;
  // A changed pawn may be able to step where it captures. That is one move, and it captures.
  let end = keepMoves(board, moves, first, start, isNotEnPassant);
  for (let half = 0; half < 2; half++) {
    for (let rest = suspects(board, enPassant, turn, half); rest !== 0; rest &= rest - 1) {
      const from = (half << 5) | lowestBit(rest);
      if (takesEnPassant(board, turn, from, enPassant)) moves[end++] = moveCode(from, enPassant);
    }
  }
  return end;
}

function isNotEnPassant(board: Board, move: number): boolean {
  return board.takenSquare(move) === targetOf(move);
}

function addCastling(board: Board, moves: Uint16Array, start: number): number {
  const { turn } = board;
  const king = board.castlingKing(turn);
  let end = start;
  for (let rooks = board.rights & castlingRightsOf(turn); rooks !== 0; rooks &= rooks - 1) {
    const rook = (turn << 5) | lowestBit(rooks);
    if (castlingIsClear(board, king, rook) && castlingIsSafe(board, king, rook)) {
      moves[end++] = moveCode(king, rook);
    }
  }
  return end;
}
