import type { Color } from "../../protocol/chess.ts";

export const ROLES = ["pawn", "knight", "bishop", "rook", "queen", "king"] as const;
export type UsualRole = (typeof ROLES)[number];

type FileName = "a" | "b" | "c" | "d" | "e" | "f" | "g" | "h" | "i" | "j";
type LaterLetter = "l" | "m" | "o" | "s" | "t" | "u" | "v" | "w" | "x" | "y" | "z";

/** A kind of piece: one of the usual six by its name, or one that a rule document adds by its letter. */
export type Role = UsualRole | Exclude<FileName, "b"> | LaterLetter;

export function isUsualRole(role: Role): role is UsualRole {
  return role.length > 1;
}

export interface Piece {
  readonly color: Color;
  readonly role: Role;
  /** As in a FEN, but always in lower case. */
  readonly letter: string;
  /** Only if a rule document names the piece. */
  readonly name?: string;
}

export type Square = `${FileName}${1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10}`;

export interface BoardSize {
  readonly files: number;
  readonly ranks: number;
}

export const FILE_NAMES = "abcdefghij";

/** Files and ranks count from 0. */
export function squareOf(file: number, rank: number): Square {
  return `${FILE_NAMES[file]}${rank + 1}` as Square;
}

export function coordinatesOf(square: Square): { file: number; rank: number } {
  return { file: FILE_NAMES.indexOf(square[0]), rank: Number(square.slice(1)) - 1 };
}

/** In a FEN's order: from the top left, as White sees the board. */
export function squaresOf({ files, ranks }: BoardSize): Square[] {
  return Array.from({ length: files * ranks }, (_, index) =>
    squareOf(index % files, ranks - 1 - Math.floor(index / files)),
  );
}

/** A move of a piece that is on the board. */
export interface Step {
  readonly from: Square;
  /** Where the piece lands. For castling that is the king's new square, in every rule set. */
  readonly to: Square;
  readonly promotion: Role | null;
  /** Castling is `e1g1` in standard chess, and king-takes-own-rook (`e1h1`) in chess960. */
  readonly uci: string;
}

/** A piece put on the board from the mover's hand. */
export interface Drop {
  readonly from: null;
  readonly to: Square;
  readonly drop: Role;
  readonly promotion: null;
  /** Such as `N@f3`, with a capital for either side. */
  readonly uci: string;
}

export type Move = Step | Drop;

export interface UciParts {
  /** Null for a drop. */
  readonly from: Square | null;
  readonly to: Square;
  /** Of the piece that is dropped or promoted to, in lower case. Otherwise it is empty. */
  readonly letter: string;
}

/** Takes canonical UCI apart. Its parts have no fixed width: `e2e4`, `a9a10q`, `N@f3`. */
export function splitUci(uci: string): UciParts {
  if (uci[1] === "@")
    return { from: null, to: uci.slice(2) as Square, letter: uci[0].toLowerCase() };
  const fromEnd = uci[2] === "0" ? 3 : 2;
  const toEnd = fromEnd + (uci[fromEnd + 2] === "0" ? 3 : 2);
  const [from, to] = [uci.slice(0, fromEnd) as Square, uci.slice(fromEnd, toEnd) as Square];
  return { from, to, letter: uci.slice(toEnd) };
}
