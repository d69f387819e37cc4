import type { Board } from "../../chess/engine/board.ts";
import { lowestBit } from "../../chess/engine/grid.ts";
import { originOf, promotionOf, targetOf } from "../../chess/engine/move-code.ts";
import { EMPTY, KING, kindOf, PAWN, sideOf } from "../../chess/engine/pieces.ts";

/** More than any exchange can win, so that a king takes only what is unguarded. */
export const KING_VALUE = 10_000;

/** Only a king that can be checked has no value. */
export function worthOf(values: Int32Array, piece: number): number {
  return values[kindOf(piece)] || KING_VALUE;
}

/** The kind that a move takes, or EMPTY. */
export function victimOf(board: Board, move: number): number {
  const to = targetOf(move);
  const taken = board.squares[to];
  // A castling king's target is its own rook.
  if (taken !== EMPTY) return sideOf(taken) === board.turn ? EMPTY : kindOf(taken);
  return to === board.enPassant && board.takenSquare(move) !== to ? PAWN : EMPTY;
}

/** Whether the move neither takes nor promotes. */
export function isQuiet(board: Board, move: number): boolean {
  return promotionOf(move) === EMPTY && victimOf(board, move) === EMPTY;
}

/** The material that a move wins at once. */
export function gainOf(board: Board, values: Int32Array, move: number): number {
  const victim = victimOf(board, move);
  if (victim !== EMPTY && board.tables.rules.explosions) {
    return values[victim] + blastGain(board, values, originOf(move), targetOf(move));
  }
  const promotion = promotionOf(move);
  return values[victim] + (promotion ? values[promotion] - values[PAWN] : 0);
}

/** What the piece on `from` wins for its side by exploding on `to`, besides the piece that it takes. */
export function blastGain(
  { squares, tables }: Board,
  values: Int32Array,
  from: number,
  to: number,
): number {
  const side = sideOf(squares[from]);
  let gain = -worthOf(values, squares[from]);
  for (const square of tables.grid.neighbours[to]) {
    const piece = squares[square];
    if (square === from || kindOf(piece) <= PAWN) continue;
    gain += sideOf(piece) === side ? -worthOf(values, piece) : worthOf(values, piece);
  }
  return gain;
}

/** All that a side has on the board, its king included. */
export function countMen(board: Board, side: number): number {
  return countExcept(board, side, 0);
}

/** A side's pieces of one kind, or with EMPTY of any. */
export function countKind(board: Board, side: number, kind: number): number {
  return countExcept(board, side, kind === EMPTY ? 0 : ~(1 << kind));
}

/** Whether both sides together have no more men than this. */
export function hasAtMost(board: Board, men: number): boolean {
  let count = 0;
  for (let part = 0; part < 2 * board.tables.grid.words; part++) {
    for (let rest = board.occupancy(part & 1, part >> 1); rest !== 0; rest &= rest - 1) {
      if (++count > men) return false;
    }
  }
  return true;
}

/** What a side has besides its king and pawns. */
export function countPieces(board: Board, side: number): number {
  return countExcept(board, side, (1 << KING) | (1 << PAWN));
}

function countExcept(board: Board, side: number, kinds: number): number {
  let count = 0;
  for (let word = 0; word < board.tables.grid.words; word++) {
    for (let rest = board.occupancy(side, word); rest !== 0; rest &= rest - 1) {
      if (!(kinds & (1 << kindOf(board.squares[(word << 5) | lowestBit(rest)])))) count++;
    }
  }
  return count;
}
