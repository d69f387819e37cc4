import { fail, type Result } from "../../protocol/result.ts";
import { toAsciiDigits } from "../../text/digits.ts";
import { formatSan, type Move, type Position } from "../chess/index.ts";
import { findMove, type Miss } from "../chess/notation/find-move.ts";
import { plainText } from "../chess/notation/typed-text.ts";

/** Why a word is no move, where its piece's letter may be to blame. */
export type WordMiss =
  | Miss
  | { readonly reason: "maybe-foreign"; readonly inEnglish: Miss }
  | { readonly reason: "two-languages" }
  | { readonly reason: "other-letters"; readonly letters: readonly string[] }
  | { readonly reason: "shared-letter"; readonly letter: string };

export type MoveReader = (position: Position, word: string) => Result<Move, WordMiss>;

const ENGLISH = "KQRBN";
/** A word is cut here, since normalizing a run of accents takes time by the square of its length. */
const LONGER_THAN_A_MOVE = 64;

export const PIECE_LETTERS_RULE =
  "five different letters, for king, queen, rook, bishop and knight, such as KDTLS or Кр,Ф,Л,С,К";

/** What the letters that English reads as a file, a pawn or a rook stand for in other languages. */
const ELSEWHERE: Record<string, string> = {
  A: "BN",
  C: "N",
  D: "Q",
  F: "B",
  G: "B",
  H: "QRN",
  P: "N",
  R: "K",
};

/** What follows the letter in a piece's move. */
const SQUARES = /^[a-j]?\d{0,2}[-x:×@]?[a-j]\d/i;
/** `Cc3`, `Dxe5`, `pf3` and `cc3`, but not `cxd4`, `cd4`, `C2C4` or `P@f3`. */
const PAWN_OR_PIECE = /^(?:[ACDFGH](?!\d{1,2}[-x:]?[A-J])|[Pp](?!@)|([acdfgh])\1)/;
const FOREIGN_LETTER =
  /^(?![KQRBNa-j]|P@)\p{L}{1,2}[1-8]?[-x:×@]?[a-hасе][1-8]|[18]=?(?![QRBN])\p{Lu}/u;
const PROMOTION = /(?<=[a-j]\d{1,2}[=/(]{0,2})(?!ep)\p{L}+(?=\)?[+#]*$)/iu;
/** Cyrillic keyboards have letters that look like these files, and like the sign of a capture. */
const LOOKALIKES: Record<string, string> = { а: "a", с: "c", е: "e", х: "x" };

/** Each piece's letter in upper case, or null unless the text follows `PIECE_LETTERS_RULE`. */
export function parsePieceLetters(text: string): string[] | null {
  const plain = plainText(text).normalize("NFC").trim();
  const letters = plain.split(/[\s,،]+/);
  const pieces =
    letters.length > 1 ? letters : plain.split([...plain].length > 5 ? /(?=\p{Lu})/u : /(?:)/u);
  const upper = pieces.map((letter) => letter.toUpperCase());
  const areLetters = upper.every((letter) => /^[\p{L}\p{M}]{1,3}$/u.test(letter));
  return areLetters && upper.length === 5 && new Set(upper).size === 5 ? upper : null;
}

/** Throws a RangeError unless `pieceLetters` follows `PIECE_LETTERS_RULE`. */
export function moveReader(pieceLetters?: string): MoveReader {
  if (pieceLetters === undefined) return readWithoutLetters;
  const letters = parsePieceLetters(pieceLetters);
  if (!letters) throw new RangeError(`pieceLetters must be ${PIECE_LETTERS_RULE}.`);
  if (letters.join("") === ENGLISH) return findMove;
  return (position, word) => readWithLetters(position, word, letters);
}

/** Whether house rules add a piece with this letter, which is then the same in every language. */
function isAdded({ rules }: Position, letter: string): boolean {
  return /^(?![KQRBNP])[A-Z]$/.test(letter) && letter.toLowerCase() in (rules.pieces ?? {});
}

/** English, except that a pawn's move is refused if it is also a piece's in another language. */
function readWithoutLetters(position: Position, word: string): Result<Move, WordMiss> {
  const move = findMove(position, word);
  if (move.ok && !PAWN_OR_PIECE.test(word)) return move;
  // House rules can make `Cc3` and `dd4` the proper way to write a move.
  if (isAdded(position, word.charAt(0))) return move;
  if (move.ok && formatSan(position, move.value) === word) return move;
  const isPieceElsewhere = [...(ELSEWHERE[word[0]?.toUpperCase()] ?? "")].some((piece) => {
    const other = findMove(position, piece + word.slice(1));
    if (!other.ok) return other.error.reason === "several-pieces";
    return !move.ok || other.value.uci !== move.value.uci;
  });
  if (move.ok) return isPieceElsewhere ? fail({ reason: "two-languages" }) : move;
  const mayBeForeign = FOREIGN_LETTER.test(word) || (isPieceElsewhere && /^[A-Z]/.test(word));
  return mayBeForeign ? fail({ reason: "maybe-foreign", inEnglish: move.error }) : move;
}

/** English letters are refused here: an English game's `Re1` would become a French king's move. */
function readWithLetters(
  position: Position,
  word: string,
  letters: readonly string[],
): Result<Move, WordMiss> {
  const text = toAsciiDigits(plainText(word).slice(0, LONGER_THAN_A_MOVE)).normalize("NFC");
  const latin = (part: string): string => part.replace(/[асех]/g, (sign) => LOOKALIKES[sign]);
  const unknown = (): Result<never, WordMiss> => fail({ reason: "other-letters", letters });

  const added = [text.charAt(0), PROMOTION.exec(text)?.[0] ?? ""].filter((letter) =>
    isAdded(position, letter),
  );
  const shared = added.find((letter) => letters.includes(letter));
  if (shared) return fail({ reason: "shared-letter", letter: shared });

  // A small letter from a to j is a pawn's file, whatever its capital stands for.
  const isPawn = /^([a-j])(?!\1|@)/.test(text);
  for (const [index, letter] of isPawn ? [] : letters.entries()) {
    const squares = latin(text.slice(letter.length));
    if (text.slice(0, letter.length).toUpperCase() === letter && SQUARES.test(squares)) {
      return findMove(position, ENGLISH[index] + squares.toLowerCase());
    }
  }
  if (/^[KQRBNkqrn]/.test(text) && SQUARES.test(text.slice(1))) return unknown();

  const promotion = PROMOTION.exec(latin(text));
  if (!promotion) return findMove(position, latin(text));
  const { index, 0: written } = promotion;
  const letter = text.slice(index, index + written.length).toUpperCase();
  const piece = isAdded(position, letter) ? letter : ENGLISH[letters.indexOf(letter)];
  return piece ? findMove(position, latin(text).replace(PROMOTION, piece)) : unknown();
}
