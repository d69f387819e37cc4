import type { Board } from "../engine/board.ts";
import { kingLanding, moveCode, originOf, promotionOf, targetOf } from "../engine/move-code.ts";
import { BLACK, KING, kindOf, pieceOf, QUEEN } from "../engine/pieces.ts";
import { NO_SQUARE, readSquare, squareName } from "../engine/squares.ts";
import type { Move, PromotionRole } from "../vocabulary.ts";
import { kindNamed, roleOf } from "./letters.ts";

/** The readable value of a move code. */
export function toMove(board: Board, code: number): Move {
  const origin = originOf(code);
  const target = targetOf(code);
  const kind = promotionOf(code);
  if (board.isCastling(code)) {
    const landing = kingLanding(origin, target);
    if (!board.tables.castlesOntoRook) return plainMove(origin, landing);
    return { ...plainMove(origin, target), to: squareName(landing) };
  }
  const move = plainMove(origin, target);
  if (!kind) return move;
  const letter = board.tables.letters[pieceOf(BLACK, kind)];
  return {
    ...move,
    promotion: roleOf(Math.min(kind, QUEEN)) as PromotionRole,
    ...(kind > QUEEN && { promotionLetter: letter }),
    uci: move.uci + letter,
  };
}

function plainMove(origin: number, target: number): Move {
  const [from, to] = [squareName(origin), squareName(target)];
  return { from, to, promotion: null, uci: from + to };
}

/** The code of canonical UCI, legal or not. Throws unless it names a piece and a move. */
export function toCode(board: Board, uci: string): number {
  const from = readSquare(uci, 0);
  const to = readSquare(uci, 2);
  const promotion = uci.length === 5 && uci[4] >= "a" ? kindNamed(board.tables, uci[4]) : 0;
  const wellFormed =
    to !== NO_SQUARE &&
    to !== from &&
    (uci.length === 4 || board.tables.promotions.includes(promotion));
  if (!wellFormed || !board.squares[from]) {
    throw new Error(`${uci} is not a move of a piece on this board`);
  }
  if (kindOf(board.squares[from]) === KING && !board.tables.castlesOntoRook) {
    const castling = moveCode(from, to > from ? from | 7 : from & 56);
    const toLanding = Math.abs(to - from) === 2 && to === kingLanding(from, targetOf(castling));
    if (toLanding && board.isCastling(castling)) return castling;
  }
  return moveCode(from, to, promotion);
}
