import { appendFile, rename, rm, writeFile } from "node:fs/promises";
import { type Download, download } from "../../client/download.ts";
import type { Answer } from "../../client/http.ts";
import { IMPORT_LIMITS } from "../../protocol/import-limits.ts";
import { ok } from "../../protocol/result.ts";
import { defineCommand, EXIT, failure, fileProblem } from "../command.ts";
import { wholeNumber } from "../flag-values.ts";
import { readVariant } from "../rules-flags.ts";
import { clearProgress, countOf, note, showProgress } from "../transfer/progress.ts";
import { batchFlag, ownerKey, SERVER_FLAG } from "../transfer/server.ts";

export const command = defineCommand({
  flags: {
    server: SERVER_FLAG,
    out: { value: "FILE", help: "Write to this file instead of standard output" },
    status: { value: "STATUS", help: "waiting, open, active or over" },
    variant: { value: "V", help: "A variant as for play, or custom for house rules" },
    player: { value: "NAME", help: "A whole name, in any case" },
    label: { value: "LABEL", help: "Games with exactly this label" },
    since: { value: "DATE", help: "Created or imported at or after this ISO date or time" },
    until: { value: "DATE", help: "Created or imported before it" },
    limit: { value: "GAMES", reader: wholeNumber(1), help: "Only this many of the newest" },
    batch: batchFlag(IMPORT_LIMITS.gamesPerExport),
  },
  notes: `Environment:
  OWNER_KEY  The server's owner key. Without it, unlisted games show only under their --label`,

  async run({ server, out, limit, batch, variant, ...filters }) {
    const isCustom = variant?.toLowerCase() === "custom";
    const named = variant && !isCustom ? readVariant(variant) : ok(variant?.toLowerCase());
    if (!named.ok) return named;

    const key = ownerKey();
    if (!key && !filters.label) note("OWNER_KEY is not set, so unlisted games are left out.");
    const request: Download = {
      server,
      key,
      filters: { ...filters, variant: named.value },
      mostGames: limit ?? Infinity,
      gamesPerRequest: batch,
    };
    try {
      const games = await (out ? saveAs(out, request) : print(request));
      if (!games.ok) return failure(games.error.detail);
      note(`${countOf(games.value, "game")} exported.`);
      return ok(EXIT.ok);
    } catch (error) {
      // The reader, such as `head`, has closed the pipe.
      if (error instanceof Error && "code" in error && error.code === "EPIPE") return ok(EXIT.ok);
      return failure(`Cannot write ${out ?? "the output"}: ${fileProblem(error)}`);
    } finally {
      clearProgress();
    }
  },
});

function print(request: Download): Answer<number> {
  // The write's own callback reports the error. Without a listener it would also be thrown.
  process.stdout.on("error", () => {});
  return download(request, (pgn, games) => {
    if (!process.stdout.isTTY) showProgress(countOf(games, "game"));
    return new Promise((resolve, reject) => {
      process.stdout.write(pgn, (error) => (error ? reject(error) : resolve()));
    });
  });
}

/** The file appears only when it is whole, so a failed export never replaces a good one. */
async function saveAs(path: string, request: Download): Answer<number> {
  const draft = `${path}.${process.pid}.part`;
  await writeFile(draft, "", { flag: "wx" });
  try {
    const games = await download(request, (pgn, gamesSoFar) => {
      showProgress(countOf(gamesSoFar, "game"));
      return appendFile(draft, pgn);
    });
    if (games.ok) await rename(draft, path);
    return games;
  } finally {
    await rm(draft, { force: true });
  }
}
