import type { Answer } from "../../client/http.ts";
import { Uploader } from "../../client/upload.ts";
import { decodePgnChunks } from "../../core/pgn/decode.ts";
import { PIECE_LETTERS_RULE, parsePieceLetters } from "../../core/pgn/piece-letters.ts";
import { cutIntoPieces } from "../../core/pgn/pieces.ts";
import { refuse } from "../../protocol/errors.ts";
import type { FailedImport, ImportOptions } from "../../protocol/imports.ts";
import { ok } from "../../protocol/result.ts";
import { AmbiguousEncodingError, type EncodingReading } from "../../text/encoding.ts";
import type { Desk } from "./desk.ts";

/** An upper limit. A free Worker has little CPU for a request, so `Uploader` starts with fewer. */
const GAMES_PER_REQUEST = 100;
const CHUNK_BYTES = 1024 * 1024;

/** A game that was not imported. Its `line` is the file's. */
export type Fault = FailedImport["error"] & { readonly file: string };

export interface Progress {
  imported: number;
  duplicates: number;
  readonly faults: Fault[];
  fraction: number;
}

interface Watcher {
  /** Stops the import after the request under way. */
  readonly signal: AbortSignal;
  report(progress: Progress): void;
}

async function* chunksOf(file: File, count?: (bytes: number) => void): AsyncGenerator<Uint8Array> {
  for (let at = 0; at < file.size; at += CHUNK_BYTES) {
    const chunk = new Uint8Array(await file.slice(at, at + CHUNK_BYTES).arrayBuffer());
    count?.(chunk.length);
    yield chunk;
  }
}

/** A file that could be in more than one encoding. */
export interface Unclear {
  readonly file: File;
  readonly readings: readonly EncodingReading[];
}

/** The first such file. Call it before anything is stored. */
export async function findUnclear(files: readonly File[]): Promise<Unclear | undefined> {
  for (const file of files) {
    try {
      for await (const _text of decodePgnChunks(chunksOf(file)));
    } catch (error) {
      // The import itself reports any other fault.
      if (error instanceof AmbiguousEncodingError) return { file, readings: error.readings };
    }
  }
  return undefined;
}

/** Sends the files piece by piece. */
export async function importFiles(
  desk: Desk,
  files: readonly File[],
  watcher: Watcher,
  encodings: ReadonlyMap<File, string>,
  query: ImportOptions,
): Answer<void> {
  if (query.pieceLetters && !parsePieceLetters(query.pieceLetters)) {
    return refuse("invalid-request", `Give ${PIECE_LETTERS_RULE}.`, "piece-letters");
  }
  const { server, ownerKey: key } = desk;
  const uploader = new Uploader({ server, key, query, gamesPerRequest: GAMES_PER_REQUEST });
  const total = files.reduce((bytes, { size }) => bytes + size, 0);
  let bytesRead = 0;
  const progress: Progress = { imported: 0, duplicates: 0, faults: [], fraction: 0 };
  watcher.report({ ...progress });

  async function send(file: File): Answer<void> {
    const before = bytesRead;
    const fault = (line: number, error: Omit<Fault, "file" | "line">): void => {
      progress.faults.push({ ...error, file: file.name, line });
    };
    for await (const piece of cutIntoPieces(
      decodePgnChunks(
        chunksOf(file, (bytes) => {
          bytesRead += bytes;
        }),
        encodings.get(file),
      ),
      GAMES_PER_REQUEST,
    )) {
      if (!piece.ok) {
        fault(piece.error.line, piece.error);
        continue;
      }
      const from = progress.fraction;
      const to = (before + piece.value.reached * (bytesRead - before)) / total;
      for await (const { line, sent, report } of uploader.send(piece.value)) {
        if (report.ok) {
          progress.imported += report.value.imported;
          progress.duplicates += report.value.duplicates;
          for (const game of report.value.games)
            if ("error" in game) fault(line + game.error.line - 1, game.error);
        } else if (report.error.code === "too-heavy") fault(line, report.error);
        else return report;
        progress.fraction = from + ((to - from) * sent) / piece.value.games.length;
        watcher.report({ ...progress });
        if (watcher.signal.aborted) return ok(undefined);
      }
    }
    return ok(undefined);
  }

  for (const file of files) {
    // It throws if the file has gone, or is not in the encoding that was chosen.
    const sent = await send(file).catch((error) =>
      refuse("unreadable-file", String(error), undefined, { file: file.name }),
    );
    if (!sent.ok || watcher.signal.aborted) return sent;
  }
  watcher.report({ ...progress, fraction: 1 });
  return ok(undefined);
}
