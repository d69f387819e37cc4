import { createWriteStream } from "node:fs";
import { rename, rm } from "node:fs/promises";
import { pipeline } from "node:stream/promises";
import { takeBackup } from "../../client/backup.ts";
import { ok } from "../../protocol/result.ts";
import { defineCommand, EXIT, failure, fileProblem } from "../command.ts";
import { clearProgress, note, showProgress } from "../transfer/progress.ts";
import { NEEDS_KEY, NO_KEY, ownerKey, SERVER_FLAG } from "../transfer/server.ts";

export const command = defineCommand({
  flags: {
    server: SERVER_FLAG,
    out: { value: "FILE", required: true, help: "The file to write, such as club.rookery" },
  },
  notes: NEEDS_KEY,

  async run({ server, out }) {
    const key = ownerKey();
    if (!key) return NO_KEY;
    const onProgress = (fraction: number): void => showProgress("Backing up", fraction);
    // The file appears only when it is whole, so a failed backup never replaces a good one.
    const draft = `${out}.${process.pid}.part`;
    try {
      const taken = await takeBackup({ server, ownerKey: key, onProgress }, async (bytes) => {
        await pipeline(bytes, createWriteStream(draft, { flags: "wx", mode: 0o600, flush: true }));
        await rename(draft, out);
      });
      if (!taken.ok) return failure(taken.error.detail);
      note(`The club is backed up in ${out}.`);
      return ok(EXIT.ok);
    } catch (error) {
      return failure(`Cannot write ${out}: ${fileProblem(error)}`);
    } finally {
      clearProgress();
      await rm(draft, { force: true });
    }
  },
});
