// Taking and restoring a backup, for the desk and for the command.
import type { BackupStart, BackupStep } from "../protocol/backup.ts";
import { refuse } from "../protocol/errors.ts";
import { ok } from "../protocol/result.ts";
import { MINUTE } from "../protocol/time.ts";
import { checkBackup, lastLine, partsOf } from "./backup-file.ts";
import { type Answer, type Call, requestJson } from "./http.ts";

export interface BackupJob {
  readonly server: string;
  readonly ownerKey: string;
  readonly signal?: AbortSignal;
  /** From 0 to 1. */
  onProgress?(fraction: number): void;
}

const encoder = new TextEncoder();

async function ask<Value>({ server, ownerKey, signal }: BackupJob, call: Call): Answer<Value> {
  if (signal?.aborted) return refuse("closed", "It was stopped.");
  const options = { method: "POST", bearer: ownerKey, repeatable: true, timeout: MINUTE } as const;
  const answer = await requestJson<{ value: Value }>(server, { ...options, ...call });
  return answer.ok ? ok(answer.value.value) : answer;
}

async function writeParts(
  job: BackupJob,
  { header, rows }: BackupStart,
  write: (line: string) => Promise<void>,
): Answer<void> {
  await write(JSON.stringify(header));
  let [parts, rowsRead] = [0, 0];
  let cursor: string | null | undefined;
  while (cursor !== null) {
    const path = `/v1/backups/${header.id}/parts`;
    const step: Awaited<Answer<BackupStep>> = await ask(job, { path, json: { cursor } });
    if (!step.ok) return step;
    if (step.value.part) {
      await write(step.value.part);
      parts++;
    }
    cursor = step.value.cursor;
    rowsRead += step.value.rows;
    job.onProgress?.(Math.min(rowsRead / Math.max(rows, 1), 1));
  }
  await write(lastLine(parts));
  return ok(undefined);
}

/**
 * `save` is given the file's bytes as they come. If the server fails, so does that stream, and the
 * error is returned. If `save` fails by itself, its error is thrown.
 */
export async function takeBackup(
  job: BackupJob,
  save: (bytes: ReadableStream<Uint8Array>) => Promise<void>,
): Answer<void> {
  const started = await ask<BackupStart>(job, { path: "/v1/backups" });
  if (!started.ok) return started;
  const { readable, writable } = new CompressionStream("gzip");
  const writer = writable.getWriter();
  const saving = save(readable);
  const writing = writeParts(job, started.value, (line) =>
    writer.write(encoder.encode(`${line}\n`)),
  );
  const written = await Promise.race([writing, saving.then(() => writing)]);
  if (!written.ok) {
    await Promise.allSettled([writer.abort(), saving]);
    return written;
  }
  await Promise.all([writer.close(), saving]);
  // The file is whole even if this fails: the server then only lacks the note of it.
  await ask(job, { path: `/v1/backups/${started.value.header.id}/end` });
  return written;
}

/** Checks the whole file first. After an interruption, call it again: it goes on where it stopped. */
export async function restoreBackup(job: BackupJob, file: Blob): Answer<{ takenAt: number }> {
  const checked = await checkBackup(file);
  if (!checked.ok) return checked;
  const { header, parts } = checked.value;
  const done = await ask<number>(job, { path: "/v1/restores", json: header });
  if (!done.ok) return done;

  const path = `/v1/restores/${encodeURIComponent(header.id)}`;
  let index = -1;
  for await (const line of partsOf(file)) {
    if (line === null) return refuse("closed", "The file can no longer be read. Restore it again.");
    if (++index < done.value) continue;
    const bytes = encoder.encode(line);
    const sent = await ask(job, { method: "PUT", path: `${path}/parts/${index}`, bytes });
    if (!sent.ok) return sent;
    job.onProgress?.((index + 1) / parts);
  }
  for (;;) {
    const isDone = await ask<boolean>(job, { path: `${path}/end`, json: { parts } });
    if (!isDone.ok) return isDone;
    if (isDone.value) return ok({ takenAt: header.takenAt });
  }
}
