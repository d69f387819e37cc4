// What a widget about chess gives the board. The board itself uses none of this.

import type { GameWords } from "#texts/game";
import { tablesOf } from "../../core/chess/engine/tables.ts";
import { kindNamed, toPiece } from "../../core/chess/notation/letters.ts";
import type { Position } from "../../core/chess/position.ts";
import { castlingsOf } from "../../core/chess/reach.ts";
import {
  isUsualRole,
  type Move,
  type Piece,
  splitUci,
  squaresOf,
} from "../../core/chess/vocabulary.ts";
import type { Color } from "../../protocol/chess.ts";
import type { Rules } from "../../protocol/rules.ts";
import { type Goals, moveMarks } from "./diagram.ts";
import { isSquare } from "./hands.ts";
import type { BoardPiece, HeldPiece } from "./pieces.ts";
import type { BoardMove, BoardView, Origin } from "./view.ts";

export type UciMove = BoardMove & { readonly uci: string };

/** A legal move, or a premove. */
export type OfferedMove = Pick<Move, "to" | "uci">;

/** A position, and the moves to mark on it, in UCI. */
export interface Shown {
  readonly position: Position;
  readonly lastMove?: string;
  /** The position before the last move, which tells what that blew up. */
  readonly before?: Position;
  readonly premove?: string | null;
}

/** Such as "white knight". */
export function pieceLabel({ color, name, role }: Piece, { pieces, locale }: GameWords): string {
  if (!name && isUsualRole(role)) return pieces[color][role];
  return pieces[color].other({ name: name?.toLocaleLowerCase(locale) ?? role });
}

/** All of a board's view that follows from the position. */
export function viewOf(
  { position, lastMove, before, premove }: Shown,
  words: GameWords,
): Omit<BoardView<never>, "orientation"> {
  const named = (piece: Piece): BoardPiece => ({ ...piece, name: pieceLabel(piece, words) });
  const hand = (color: Color): HeldPiece[] =>
    position.hand(color).map(({ piece, count }) => ({ ...named(piece), count }));
  const pieces = squaresOf(position).flatMap((square) => {
    const piece = position.pieceAt(square);
    return piece ? [[square, named(piece)]] : [];
  });
  const checked = position.check && position.kingSquare(position.turn);
  const exploded = (lastMove && before?.explodedBy(lastMove)) || [];
  return {
    words,
    files: position.files,
    ranks: position.ranks,
    pieces: Object.fromEntries(pieces),
    hands: position.rules.drops ? { white: hand("white"), black: hand("black") } : undefined,
    goals: goalsOf(position.rules),
    marks: {
      ...moveMarks(lastMove, "last"),
      ...Object.fromEntries(exploded.map((square) => [square, "exploded"])),
      ...(checked && { [checked]: "check" }),
      ...moveMarks(premove, "premove"),
    },
  };
}

export function goalsOf({ goals = [] }: Pick<Rules, "goals">): Goals {
  const squares = (color: Color): string[] =>
    goals.flatMap((goal) => (goal.type === "reach" ? goal[color] : []));
  return { white: squares("white"), black: squares("black") };
}

/** Promotions come in the order in which they are offered. */
export function legalMovesFrom(position: Position, origin: Origin): Move[] {
  const { promoteTo } = tablesOf(position.rules).rules;
  const order = ({ uci }: Move): number => promoteTo.indexOf(splitUci(uci).letter);
  return position
    .legalMoves()
    .filter(({ from, uci }) =>
      isSquare(origin) ? from === origin : uci.startsWith(origin.toUpperCase()),
    )
    .sort((one, other) => order(one) - order(other));
}

export function boardMove(position: Position, { to, uci }: OfferedMove, words: GameWords): UciMove {
  const { from, letter } = splitUci(uci);
  const color = from && position.pieceAt(from)?.color;
  if (!color) return { to, uci };
  const rook = castlingsOf(position, color).find((castling) => castling.uci === uci)?.rook;
  if (!letter) return { to, uci, rook };
  const tables = tablesOf(position.rules);
  const { name, role } = toPiece(tables, kindNamed(tables, letter));
  const shownName = name ?? (isUsualRole(role) ? words.roles[role] : role.toUpperCase());
  return { to, uci, promotion: { color, letter, name: shownName } };
}

/** A board's `movesFrom`, for the side to move. */
export function offerLegalMoves(position: Position, words: GameWords): (from: Origin) => UciMove[] {
  return (from) => legalMovesFrom(position, from).map((move) => boardMove(position, move, words));
}
