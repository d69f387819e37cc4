import { createReadStream, type ReadStream } from "node:fs";
import { mayBeTooLarge } from "../../client/batch-size.ts";
import { Uploader, type UploadTarget } from "../../client/upload.ts";
import { decodePgnChunks } from "../../core/pgn/decode.ts";
import { cutIntoPieces, type Piece } from "../../core/pgn/pieces.ts";
import type { ImportReport } from "../../protocol/imports.ts";
import { ok, type Result } from "../../protocol/result.ts";
import { type Failure, failure } from "../command.ts";
import { countOf, note, showProgress } from "./progress.ts";

const CHUNK_BYTES = 1024 * 1024;
const TOO_HEAVY =
  "The server refuses this game even by itself. Run the command again, shorten the game's notes, or use Cloudflare's paid plan.";

export interface UploadOptions extends UploadTarget {
  readonly encoding?: string;
  /** Of all the files together. */
  readonly totalBytes: number;
}

export function openFile(path: string): ReadStream {
  return createReadStream(path, { highWaterMark: CHUNK_BYTES });
}

/** Sends files to a server piece by piece, and keeps count. */
export class Upload {
  imported = 0;
  duplicates = 0;
  failed = 0;
  readonly #options: UploadOptions;
  /** In a dry run the server cannot know what earlier requests would have stored. */
  readonly #wouldBeStored = new Set<string>();
  readonly #uploader: Uploader;
  #bytesDone = 0;

  constructor(options: UploadOptions) {
    this.#options = options;
    this.#uploader = new Uploader(options);
  }

  get summary(): string {
    const { dryRun, replace } = this.#options.query;
    const verb = dryRun ? "would be imported" : "imported";
    const duplicates =
      countOf(this.duplicates, "duplicate") + (replace && !dryRun ? " replaced" : "");
    return `${countOf(this.imported, "game")} ${verb}, ${duplicates}, ${this.failed} failed`;
  }

  async sendFile(path: string): Promise<Result<void, Failure>> {
    const { encoding, gamesPerRequest } = this.#options;
    const file = openFile(path);
    let isEmpty = true;
    this.#showProgress(0);
    for await (const piece of cutIntoPieces(decodePgnChunks(file, encoding), gamesPerRequest)) {
      isEmpty = false;
      if (!piece.ok) {
        this.#reportFault(path, piece.error.line, piece.error.detail);
        continue;
      }
      const sent = await this.#sendPiece(path, piece.value);
      if (!sent.ok) return sent;
      this.#showProgress(piece.value.reached * file.bytesRead);
    }
    if (isEmpty) note(`${path} is empty.`);
    this.#bytesDone += file.bytesRead;
    return ok(undefined);
  }

  async #sendPiece(path: string, piece: Piece): Promise<Result<void, Failure>> {
    for await (const { line, report } of this.#uploader.send(piece)) {
      if (report.ok) this.#count(path, line, report.value);
      else if (report.error.code === "too-heavy") this.#reportFault(path, line, TOO_HEAVY);
      else if (!mayBeTooLarge(report.error)) return failure(report.error.detail);
      else {
        const advice = "Run the same command again: games that are already stored will be skipped.";
        return failure(`${report.error.detail} Stopped at ${path}:${line}. ${advice}`);
      }
    }
    return ok(undefined);
  }

  #count(path: string, line: number, report: ImportReport): void {
    const known = this.#wouldBeStored.size;
    for (const game of report.games) {
      if ("error" in game) this.#reportFault(path, line + game.error.line - 1, game.error.detail);
      else if (game.fingerprint) this.#wouldBeStored.add(game.fingerprint);
    }
    const stored = this.#options.query.dryRun ? this.#wouldBeStored.size - known : report.imported;
    this.imported += stored;
    this.duplicates += report.duplicates + report.imported - stored;
  }

  #reportFault(path: string, line: number, detail: string): void {
    this.failed++;
    note(`${path}:${line}: ${detail}`);
  }

  #showProgress(bytesOfFile: number): void {
    const { totalBytes } = this.#options;
    // A pipe has no size.
    const fraction = totalBytes > 0 ? (this.#bytesDone + bytesOfFile) / totalBytes : undefined;
    showProgress(this.summary, fraction);
  }
}
