// What a widget about chess gives the board. The board itself uses none of this.

import type { GameWords } from "#texts/game";
import { tablesOf } from "../../core/chess/engine/tables.ts";
import { kindNamed, toPiece } from "../../core/chess/notation/letters.ts";
import type { Position } from "../../core/chess/position.ts";
import { isUsualRole, type Piece, type Square, type Step } from "../../core/chess/vocabulary.ts";
import type { Mark } from "./diagram.ts";
import type { BoardPiece } from "./pieces.ts";
import { type BySquare, SQUARES } from "./squares.ts";
import type { BoardMove } from "./view.ts";

export type PieceWords = Pick<GameWords, "pieces" | "roles">;
export type UciMove = BoardMove & { readonly uci: string };

/** A legal move, or a premove. */
export type OfferedMove = Pick<Step, "from" | "to" | "uci">;

function pieceName({ name, letter, role }: Piece, words: PieceWords): string {
  return name ?? (isUsualRole(role) ? words.roles[role] : letter.toUpperCase());
}

/** Such as "white knight". */
export function pieceLabel({ color, name, letter, role }: Piece, words: PieceWords): string {
  if (!name && isUsualRole(role)) return words.pieces[color][role];
  return words.pieces[color].other({ name: (name ?? letter).toLowerCase() });
}

export function piecesOf(position: Position, words: PieceWords): BySquare<BoardPiece> {
  const named = (piece: Piece): BoardPiece => ({
    color: piece.color,
    letter: piece.letter,
    name: pieceLabel(piece, words),
  });
  return Object.fromEntries(
    SQUARES.flatMap((square) => {
      const piece = position.pieceAt(square);
      return piece ? [[square, named(piece)]] : [];
    }),
  );
}

/** The moves are in UCI. */
export function marksOf(position: Position, lastMove = "", premove = ""): BySquare<Mark> {
  const checked = position.check && position.kingSquare(position.turn);
  const ends = (uci: string, mark: Mark): BySquare<Mark> =>
    uci ? { [uci.slice(0, 2)]: mark, [uci.slice(2, 4)]: mark } : {};
  return {
    ...ends(lastMove, "last"),
    ...(checked && { [checked]: "check" }),
    ...ends(premove, "premove"),
  };
}

/** The squares that either side wins by reaching. */
export function goalsOf({ rules }: Pick<Position, "rules">): string[] {
  return (rules.goals ?? []).flatMap((goal) =>
    goal.type === "reach" ? [...goal.white, ...goal.black] : [],
  );
}

export function boardMove(position: Position, move: OfferedMove, words: PieceWords): UciMove {
  const { from, to, uci } = move;
  const color = position.pieceAt(from)?.color ?? position.turn;
  const tables = tablesOf(position.rules);
  const letter = uci[4];
  const piece = letter ? toPiece(tables, kindNamed(tables, letter)) : undefined;
  const promotion = piece && { color, letter, name: pieceName(piece, words) };
  return { from, to, uci, promotion, rook: castlingRookOf(position, move) };
}

/** In some rules, such as chess960's, UCI names the rook. Elsewhere the king goes two files towards a corner. */
function castlingRookOf(position: Position, { from, to, uci }: OfferedMove): Square | undefined {
  const king = position.pieceAt(from);
  if (king?.role !== "king") return undefined;
  const corner = { e1g1: "h1", e1c1: "a1", e8g8: "h8", e8c8: "a8" }[from + to];
  const { castlesOntoRook } = tablesOf(position.rules);
  const square = (castlesOntoRook ? uci.slice(2, 4) : corner) as Square | undefined;
  const piece = square && position.pieceAt(square);
  return piece?.role === "rook" && piece.color === king.color ? square : undefined;
}
