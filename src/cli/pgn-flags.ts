import { PIECE_LETTERS_RULE, parsePieceLetters } from "../core/pgn/index.ts";
import { ok, type Result } from "../protocol/result.ts";
import { AmbiguousEncodingError, isEncoding } from "../text/encoding.ts";
import { type Failure, type FlagValues, failure, fileProblem, usageFailure } from "./command.ts";

/** The flags of every command that reads a PGN file. */
export const PGN_FLAGS = {
  encoding: { value: "NAME", help: "The file's encoding, such as windows-1251" },
  "piece-letters": { value: "KDTLS", help: "Its letters for king, queen, rook, bishop and knight" },
} as const;

export interface PgnFormat {
  readonly encoding?: string;
  readonly pieceLetters?: string;
}

export function readPgnFormat(flags: FlagValues<typeof PGN_FLAGS>): Result<PgnFormat, Failure> {
  const { encoding, "piece-letters": pieceLetters } = flags;
  if (encoding !== undefined && !isEncoding(encoding)) {
    return usageFailure(`Unknown encoding "${encoding}".`);
  }
  if (pieceLetters !== undefined && !parsePieceLetters(pieceLetters)) {
    return usageFailure(`--piece-letters must be ${PIECE_LETTERS_RULE}.`);
  }
  return ok({ encoding, pieceLetters });
}

/** For an error thrown while a file was read or decoded. */
export function cannotRead(file: string, error: unknown): Result<never, Failure> {
  if (error instanceof AmbiguousEncodingError) {
    const flag = `--encoding ${error.readings[0].encoding}`;
    return failure(
      `${file}: ${error.message} Name the right one for this file alone, such as ${flag}.`,
    );
  }
  const isMisnamed = error instanceof TypeError && error.message.includes("encod");
  const problem = isMisnamed
    ? "it is not in the encoding that --encoding names, or not all in one encoding"
    : fileProblem(error);
  return failure(`Cannot read ${file}: ${problem}.`);
}
