import { stat } from "node:fs/promises";
import { decodePgnChunks } from "../../core/pgn/decode.ts";
import { IMPORT_LIMITS } from "../../protocol/import-limits.ts";
import { ok, type Result } from "../../protocol/result.ts";
import { defineCommand, EXIT, type Failure, failure } from "../command.ts";
import { oneOf } from "../flag-values.ts";
import { cannotRead, PGN_FLAGS, readPgnFormat } from "../pgn-flags.ts";
import { clearProgress } from "../transfer/progress.ts";
import { batchFlag, NO_KEY, ownerKey, SERVER_FLAG } from "../transfer/server.ts";
import { openFile, Upload } from "../transfer/upload.ts";

export const command = defineCommand({
  operands: ["FILE..."],
  flags: {
    server: SERVER_FLAG,
    label: { value: "LABEL", help: "Label to give the games" },
    visibility: {
      value: "WHO",
      reader: oneOf(["unlisted", "public"]),
      default: "unlisted",
      help: "unlisted or public",
    },
    "dry-run": { help: "Check the files and store nothing" },
    replace: { help: "Give games that are already stored the comments of these files" },
    ...PGN_FLAGS,
    batch: batchFlag(IMPORT_LIMITS.gamesPerRequest),
  },
  notes: `Games that are already stored are skipped, so it is safe to run again.
It exits with 1 if any game could not be imported.

Environment:
  OWNER_KEY  The server's owner key`,

  async run({ server, label, visibility, "dry-run": dryRun, replace, batch, ...flags }, files) {
    const format = readPgnFormat(flags);
    if (!format.ok) return format;
    const key = ownerKey();
    if (!key) return NO_KEY;
    const size = await checkFiles(files, format.value.encoding);
    if (!size.ok) return size;

    const upload = new Upload({
      server,
      key,
      query: { label, visibility, dryRun, replace, pieceLetters: format.value.pieceLetters },
      encoding: format.value.encoding,
      gamesPerRequest: batch,
      totalBytes: size.value,
    });
    try {
      for (const file of files) {
        const sent = await upload.sendFile(file).catch((error) => cannotRead(file, error));
        if (!sent.ok) return sent;
      }
    } finally {
      clearProgress();
      console.log(`${upload.summary}.`);
    }
    return ok(upload.failed > 0 ? EXIT.failed : EXIT.ok);
  },
});

/** Finds a mistyped name or an unclear encoding before anything is sent, and gives the total size. */
async function checkFiles(
  files: readonly string[],
  encoding?: string,
): Promise<Result<number, Failure>> {
  let bytes = 0;
  for (const file of files) {
    try {
      const stats = await stat(file);
      if (stats.isDirectory()) return failure(`${file} is a folder. Name the PGN files in it.`);
      // A pipe can be read only once.
      if (stats.isFile()) for await (const _ of decodePgnChunks(openFile(file), encoding));
      bytes += stats.size;
    } catch (error) {
      return cannotRead(file, error);
    }
  }
  return ok(bytes);
}
