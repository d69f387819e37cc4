import { fail, ok, type Result } from "../../../protocol/result.ts";
import { toAsciiDigits } from "../../../text/digits.ts";
import { NO_SQUARE } from "../engine/layout.ts";
import { dropCode } from "../engine/move-code.ts";
import { EMPTY, PAWN } from "../engine/pieces.ts";
import type { Tables } from "../engine/tables.ts";
import { FILE_NAMES } from "../vocabulary.ts";
import { kindNamed } from "./letters.ts";
import { type MoveFault, moveFault } from "./move-errors.ts";
import { excerpt, plainText } from "./typed-text.ts";

/** An origin's file or rank that the text leaves open. */
export const ANY = -1;

/** One way to understand a text, before looking at any position. */
export interface Reading {
  /** EMPTY when only squares are given, as in `e2e4`. */
  readonly kind: number;
  readonly file: number;
  readonly rank: number;
  readonly to: number;
  readonly promotion: number;
}

/**
 * Castling to White's right (1) or left (-1), a drop's move code, or else a text's readings, the
 * likeliest first.
 */
export type MoveText =
  | { readonly castling: number }
  | { readonly drop: number }
  | { readonly readings: readonly Reading[] };

/** Far more than any move needs. It bounds the work of the patterns below. */
const MAX_LENGTH = 40;
const SIGNS = "♔♕♖♗♘♙♚♛♜♝♞♟×✕‼⁇⁈⁉";
const SIGN_MEANINGS = "KQRBNPKQRBNPxx!???";
const MARKS = /(?:[+#!?]|e\.?p\.?)+$/i;
const CASTLING = /^[o0]-?[o0](-?[o0])?$/i;
const DROP = /^([a-z]?)@([a-z]\d+)$/i;
// Origin file, origin rank, separator, target, promotion. Any letter may be a file here, so that
// a square off the board is told apart from nonsense.
const AFTER_PIECE = /^([a-wyz])?(\d+)?([-x:]*)([a-z]\d+)(?:[=/]?([a-z])|=?\(([a-z])\))?$/i;

interface Parts {
  readonly letter: string;
  readonly file: string;
  readonly rank: string;
  readonly separator: string;
  readonly target: string;
  readonly promotion: number;
}

/** The first letter is taken for a piece if the rules have one so, and a move still follows. */
function split(text: string, tables: Tables): Parts | null {
  const afterLetter = kindNamed(tables, text.charAt(0)) ? AFTER_PIECE.exec(text.slice(1)) : null;
  const match = afterLetter ?? AFTER_PIECE.exec(text);
  if (!match) return null;
  const { 1: file = "", 2: rank = "", 3: separator, 4: target } = match;
  const promotionLetter = match[5] ?? match[6] ?? "";
  const promotion = kindNamed(tables, promotionLetter);
  if (promotionLetter && !promotion) return null;
  return { letter: afterLetter ? text[0] : "", file, rank, separator, target, promotion };
}

function compact(text: string): string {
  return plainText(text)
    .replace(/\s+/g, "")
    .slice(0, MAX_LENGTH + 1)
    .replace(/[^!-~]/g, (sign) => SIGN_MEANINGS[SIGNS.indexOf(sign)] ?? sign);
}

export function readMoveText(text: string, tables: Tables): Result<MoveText, MoveFault> {
  const plain = !/[^!-~]/.test(text);
  const typed = plain ? text : compact(text);
  if (typed.length > MAX_LENGTH) return unreadable(text);
  const ascii = plain ? typed : toAsciiDigits(typed);
  const parts = split(ascii, tables) ?? split(ascii.replace(MARKS, ""), tables);
  if (!parts) {
    const [, letter, square] = DROP.exec(ascii.replace(MARKS, "")) ?? [];
    if (square) return readDrop(text, letter, square, tables);
    const castling = CASTLING.exec(ascii.replace(MARKS, ""));
    return castling ? ok({ castling: castling[1] ? -1 : 1 }) : unreadable(text);
  }

  const { letter, file, rank, separator, target, promotion } = parts;
  const originEnd = letter.length + file.length + rank.length;
  const { grid } = tables;
  const to = grid.squareNamed(target.toLowerCase());
  if (to === NO_SQUARE) {
    const start = originEnd + separator.length;
    const square = typed.slice(start, start + target.length);
    return offBoard("target-off-board", square, tables);
  }

  const read = (kind: number, fileName: string): Reading => ({
    kind,
    file: fileName ? FILE_NAMES.indexOf(fileName.toLowerCase()) : ANY,
    rank: rank ? Number(rank) - 1 : ANY,
    to,
    promotion,
  });

  const wellNamed =
    file + rank === "" ||
    grid.squareNamed((file || "a").toLowerCase() + (rank || "1")) !== NO_SQUARE;
  if (!wellNamed && rank && (file || letter)) {
    const square = typed.slice(file ? letter.length : 0, originEnd);
    return offBoard("origin-off-board", square, tables);
  }
  if (!wellNamed || (rank && !file && !letter)) return unreadable(text);

  const kind = letter ? kindNamed(tables, letter) : rank ? EMPTY : PAWN;
  if (letter && !file && grid.squareNamed(`${letter.toLowerCase()}1`) !== NO_SQUARE) {
    const asPiece = read(kind, "");
    // A figurine has become "B" by now, but can only mean the piece.
    if (/[♗♝]/.test(text) && !promotion) return ok({ readings: [asPiece] });
    return ok({ readings: rankReadings(asPiece, read(rank ? EMPTY : PAWN, letter), parts) });
  }
  // Where x is a piece, `xd5` may still be a pawn's capture.
  if (letter === "x" && file + rank + separator === "") {
    return ok({ readings: [read(kind, ""), read(PAWN, "")] });
  }
  if (kind !== PAWN || file || /[x:]/i.test(separator)) return ok({ readings: [read(kind, file)] });
  // `d5` is a move of the d-pawn. Only a changed pawn can step there from another file.
  const onFile = read(PAWN, FILE_NAMES[grid.fileOf(to)]);
  const changesFile = tables.rules.pieces[PAWN - 1].rays.some((rays) =>
    rays.some(({ files, moveRange }) => files !== 0 && moveRange > 0),
  );
  return ok({ readings: changesFile ? [onFile, read(PAWN, "")] : [onFile] });
}

function readDrop(
  text: string,
  letter: string,
  square: string,
  tables: Tables,
): Result<MoveText, MoveFault> {
  const kind = letter ? kindNamed(tables, letter) : PAWN;
  if (kind === EMPTY) return unreadable(text);
  const to = tables.grid.squareNamed(square.toLowerCase());
  return to === NO_SQUARE
    ? offBoard("target-off-board", square, tables)
    : ok({ drop: dropCode(kind, to) });
}

function offBoard(
  reason: "target-off-board" | "origin-off-board",
  square: string,
  { grid }: Tables,
): Result<never, MoveFault> {
  const last = grid.nameOf(grid.size - 1);
  return fail(moveFault(reason, { square, ...(last !== "h8" && { last }) }));
}

function unreadable(text: string): Result<never, MoveFault> {
  return fail(moveFault("not-a-move", { text: excerpt(text) }));
}

/**
 * A leading b is a bishop or a file, and so is any added piece whose letter is a file's. Where it is clearly
 * one, it never falls back on the other.
 */
function rankReadings(asPiece: Reading, asFile: Reading, parts: Parts): Reading[] {
  const { letter, separator, target } = parts;
  const isCapital = letter < "a";
  const casedAsSan = isCapital && target >= "a";
  if (asPiece.promotion) return [asFile];
  // `b1d2` and `B1D2` are squares. `B1d2` is SAN, or squares that a phone has capitalised.
  if (asPiece.rank !== ANY) {
    if (!casedAsSan) return [asFile];
    return separator === "-" ? [asFile, asPiece] : [asPiece, asFile];
  }
  if (casedAsSan) return [asPiece];
  // Nobody writes a pawn's step as `bb3`.
  const likelyPiece = isCapital || (target[0] === letter && !separator);
  return likelyPiece ? [asPiece, asFile] : [asFile, asPiece];
}
