import type { Refusal } from "./errors.ts";
import type { Visibility } from "./game.ts";

export interface ImportOptions {
  label?: string;
  visibility?: Visibility;
  dryRun?: boolean;
  /** Duplicates take the file's comments, glyphs and variations. */
  replace?: boolean;
  /** Of bytes, such as `windows-1251`. Without it, it is detected. */
  encoding?: string;
  /** The file's letters for king, queen, rook, bishop and knight, such as `KDTLS`. */
  pieceLetters?: string;
}

export interface ImportedGame {
  /** For a duplicate, the stored game's. Null for a game that a dry run would store. */
  id: string | null;
  ply: number;
  fen: string;
  /** Only for a new game in a dry run: equal for copies of one game, even in different requests. */
  fingerprint?: string;
}

export interface FailedImport {
  error: Refusal<string> & { line: number; move?: string };
}

export interface ImportReport {
  imported: number;
  duplicates: number;
  failed: number;
  /** In the file's order. */
  games: (ImportedGame | FailedImport)[];
}
