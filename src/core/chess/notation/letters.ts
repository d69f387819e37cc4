import { COLORS } from "../../../protocol/chess.ts";
import { EMPTY, kindOf, sideOf } from "../engine/pieces.ts";
import type { Tables } from "../engine/tables.ts";
import { type Piece, ROLES, type Role } from "../vocabulary.ts";

export function roleOf({ rules }: Tables, piece: number): Role {
  return ROLES[kindOf(piece) - 1] ?? (rules.pieces[kindOf(piece) - 1].letter as Role);
}

/** The kind that a piece's letter names, in either case. Any other text is EMPTY. */
export function kindNamed({ letters }: Tables, letter: string): number {
  return letter.length === 1 ? kindOf(Math.max(letters.indexOf(letter), 0)) : EMPTY;
}

export function toPiece(tables: Tables, piece: number): Piece {
  const { letter, name } = tables.rules.pieces[kindOf(piece) - 1];
  return {
    color: COLORS[sideOf(piece)],
    role: roleOf(tables, piece),
    letter,
    ...(name && { name }),
  };
}
