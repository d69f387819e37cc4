import { openAsBlob } from "node:fs";
import { open } from "node:fs/promises";
import { restoreBackup } from "../../client/backup.ts";
import { ok } from "../../protocol/result.ts";
import { defineCommand, EXIT, failure, fileProblem } from "../command.ts";
import { clearProgress, note, showProgress } from "../transfer/progress.ts";
import { NEEDS_KEY, NO_KEY, ownerKey, SERVER_FLAG } from "../transfer/server.ts";

export const command = defineCommand({
  operands: ["FILE"],
  flags: { server: SERVER_FLAG },
  notes: NEEDS_KEY,

  async run({ server }, [path]) {
    const key = ownerKey();
    if (!key) return NO_KEY;
    try {
      // `openAsBlob` would not say why it cannot read a file.
      await using handle = await open(path);
      await handle.read();
    } catch (error) {
      return failure(`Cannot read ${path}: ${fileProblem(error)}`);
    }
    const onProgress = (fraction: number): void => showProgress("Restoring", fraction);
    const job = { server, ownerKey: key, onProgress };
    const restored = await restoreBackup(job, await openAsBlob(path)).finally(clearProgress);
    if (restored.ok) {
      note(`The club is restored as it was at ${new Date(restored.value.takenAt).toISOString()}.`);
      return ok(EXIT.ok);
    }
    const { code, detail } = restored.error;
    const canGoOn = code === "unavailable" || code === "unreachable";
    return failure(canGoOn ? `${detail} The same command goes on where this stopped.` : detail);
  },
});
