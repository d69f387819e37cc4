import type { Board } from "../engine/board.ts";
import { NO_SQUARE } from "../engine/layout.ts";
import {
  dropCode,
  isDrop,
  moveCode,
  originOf,
  promotionOf,
  targetOf,
} from "../engine/move-code.ts";
import { BLACK, EMPTY, KING, kindOf, pieceOf } from "../engine/pieces.ts";
import { kingLanding } from "../engine/rights.ts";
import { type Move, splitUci } from "../vocabulary.ts";
import { kindNamed, roleOf } from "./letters.ts";

/** The readable value of a move code. */
export function toMove(board: Board, code: number): Move {
  const { tables } = board;
  const { grid, letters } = tables;
  const to = grid.nameOf(targetOf(code));
  if (isDrop(code)) {
    const kind = kindOf(board.pieceMoved(code));
    const uci = `${letters[kind]}@${to}`;
    return { from: null, to, drop: roleOf(tables, kind), promotion: null, uci };
  }
  const from = grid.nameOf(originOf(code));
  if (board.isCastling(code)) {
    const landing = grid.nameOf(kingLanding(grid, originOf(code), targetOf(code)));
    return {
      from,
      to: landing,
      promotion: null,
      uci: from + (tables.castlesOntoRook ? to : landing),
    };
  }
  const kind = promotionOf(code);
  if (kind === EMPTY) return { from, to, promotion: null, uci: from + to };
  const uci = from + to + letters[pieceOf(BLACK, kind)];
  return { from, to, promotion: roleOf(tables, kind), uci };
}

/** The code of canonical UCI, legal or not. Throws unless it names a piece and a move. */
export function toCode(board: Board, uci: string): number {
  const { tables, squares } = board;
  const parts = splitUci(uci);
  const to = tables.grid.squareNamed(parts.to);
  const kind = kindNamed(tables, parts.letter);
  if (parts.from === null) {
    const isHeld = kind !== EMPTY && board.inHand(board.turn, kind) > 0;
    if (isHeld && squares[to] === EMPTY) return dropCode(kind, to);
  } else {
    const from = tables.grid.squareNamed(parts.from);
    const promotes = parts.letter >= "a" && tables.promotions.includes(kind);
    if (squares[from] && to !== NO_SQUARE && to !== from && (promotes || parts.letter === "")) {
      return castlingCode(board, from, to) ?? moveCode(from, to, kind);
    }
  }
  throw new Error(`${uci} is not a move of a piece on this board`);
}

/** The castling that UCI such as `e1g1` stands for, if it does. */
function castlingCode(board: Board, from: number, to: number): number | undefined {
  const { grid, castlesOntoRook, kingHomes } = board.tables;
  if (kindOf(board.squares[from]) !== KING || castlesOntoRook || !kingHomes.includes(from)) {
    return undefined;
  }
  const corner = grid.squareAt(to > from ? grid.files - 1 : 0, grid.rankOf(from));
  const castling = moveCode(from, corner);
  const toLanding = to === kingLanding(grid, from, corner);
  return toLanding && board.isCastling(castling) ? castling : undefined;
}
