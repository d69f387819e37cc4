// The moves that the pieces can make without exposing their king. `generate.ts` adds the other rules.
import { isKingAttacked, suspects, takesEnPassant } from "./attacks.ts";
import type { Board } from "./board.ts";
import { addCastling } from "./castling.ts";
import { lowestBit } from "./grid.ts";
import { KingSafety } from "./king-safety.ts";
import { MAY_STEP, NO_SQUARE } from "./layout.ts";
import { dropCode, moveCode, targetOf } from "./move-code.ts";
import { EMPTY, PAWN } from "./pieces.ts";
import { walkPaths, walkRoutes } from "./walk.ts";

/**
 * More than any position has under any rules. With n pieces there are at most n x (100 - n) pairs of
 * squares, which is 2,500. At most 90 x 10 of those promote, each in up to 10 further ways, and 12
 * kinds can be dropped on 100 squares.
 */
export const MAX_MOVES = 12_700;

const safety = new KingSafety();

/** A move to an empty square is wanted if its path entry has `quietFlag`. */
export function addPieceMoves(
  board: Board,
  moves: Int32Array,
  start: number,
  quietFlag: number,
): number {
  const { turn } = board;
  const hasRoutes = board.tables.routes.length > 0;
  const king = board.king(turn);
  const quietFlags = quietFlag | MAY_STEP;
  let end = start;
  safety.survey(board);

  for (let word = 0; word < board.tables.grid.words; word++) {
    const restricted = safety.restricted(word);
    for (let own = board.occupancy(turn, word); own !== 0; own &= own - 1) {
      const from = (word << 5) | lowestBit(own);
      const first = end;
      end = walkPaths(board, from, moves, first, quietFlags);
      if (hasRoutes) end = walkRoutes(board, from, moves, first, end, quietFlags);
      if (from === king) end = keepUnattacked(board, moves, first, end);
      else if (restricted & (1 << from)) end = keepMoves(board, moves, first, end, isAllowed);
    }
  }

  if (board.enPassant !== NO_SQUARE) end = addEnPassant(board, moves, start, end);
  if (quietFlag !== MAY_STEP) return end;
  if (board.hasHand(turn)) end = addDrops(board, moves, end);
  return safety.inCheck ? end : addCastling(board, moves, end);
}

function isAllowed(board: Board, move: number): boolean {
  return safety.allows(board, move);
}

/** Keeps the king's moves to squares that nothing attacks once it has left its own. */
function keepUnattacked(board: Board, moves: Int32Array, start: number, end: number): number {
  const { squares, turn } = board;
  const king = board.king(turn);
  const piece = squares[king];
  let kept = start;
  squares[king] = EMPTY;
  for (let at = start; at < end; at++) {
    if (!isKingAttacked(board, targetOf(moves[at]), turn)) moves[kept++] = moves[at];
  }
  squares[king] = piece;
  return kept;
}

/** Keeps the moves from `start` to `end` that pass a test, and returns where they end. */
export function keepMoves(
  board: Board,
  moves: Int32Array,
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

function addEnPassant(board: Board, moves: Int32Array, first: number, start: number): number {
  const { turn, enPassant } = board;
  // A changed pawn may be able to step where it captures. That is one move, and it captures.
  let end = keepMoves(board, moves, first, start, isNotEnPassant);
  for (let word = 0; word < board.tables.grid.words; word++) {
    for (let rest = suspects(board, enPassant, turn, word); rest !== 0; rest &= rest - 1) {
      const from = (word << 5) | lowestBit(rest);
      if (takesEnPassant(board, turn, from, enPassant)) moves[end++] = moveCode(from, enPassant);
    }
  }
  return end;
}

function isNotEnPassant(board: Board, move: number): boolean {
  return board.takenSquare(move) === targetOf(move);
}

function addDrops(board: Board, moves: Int32Array, start: number): number {
  const { squares, turn } = board;
  const { grid, rules } = board.tables;
  let end = start;
  for (let kind = PAWN; kind <= rules.pieces.length; kind++) {
    if (board.inHand(turn, kind) === 0) continue;
    // No pawn is dropped on the first or the last rank.
    const margin = kind === PAWN ? grid.files : 0;
    for (let to = margin; to < grid.size - margin; to++) {
      if (squares[to] === EMPTY) moves[end++] = dropCode(kind, to);
    }
  }
  return safety.restrictsDrops ? keepMoves(board, moves, start, end, isAllowed) : end;
}
