// Reading a backup file, without ever holding more than a line of it.
import {
  BACKUP_FORMAT,
  BACKUP_LIMITS,
  type BackupHeader,
  type BackupPart,
  isPartOf,
} from "../protocol/backup.ts";
import { refuse } from "../protocol/errors.ts";
import { ok } from "../protocol/result.ts";
import type { Answer } from "./http.ts";

const NOT_A_BACKUP = refuse(
  "invalid-request",
  "That file is not a Rookery backup.",
  "not-a-backup",
);
const DAMAGED = refuse(
  "invalid-request",
  "That backup is cut short or damaged, so nothing was restored.",
  "backup-damaged",
);
const TOO_NEW = refuse("not-allowed", "That backup is from a later release.", "backup-too-new");

const CHUNK_BYTES = 64 * 1024;
/** How a part's line begins, in the order of a restore: games in progress last, so that they wait the least. */
const KINDS = ['{"table"', '{"objects"'];

/** Waits for each write, since a pipe in Node would take in the whole file at once. */
async function feed(
  file: Blob,
  writer: WritableStreamDefaultWriter<Uint8Array<ArrayBuffer>>,
): Promise<void> {
  try {
    for (let start = 0; start < file.size; start += CHUNK_BYTES) {
      await writer.write(
        new Uint8Array(await file.slice(start, start + CHUNK_BYTES).arrayBuffer()),
      );
    }
    await writer.close();
  } catch (error) {
    await writer.abort(error).catch(() => {});
  }
}

/** Throws if the file is cut or changed anywhere, since gzip ends in a checksum. */
async function* linesOf(file: Blob): AsyncGenerator<string> {
  const { readable, writable } = new DecompressionStream("gzip");
  const reader = readable.getReader();
  const decoder = new TextDecoder("utf-8", { fatal: true });
  void feed(file, writable.getWriter());
  let rest = "";
  try {
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      const lines = decoder.decode(chunk.value, { stream: true }).split("\n");
      lines[0] = rest + lines[0];
      rest = lines.pop() ?? "";
      if (rest.length > BACKUP_LIMITS.lineBytes) throw new Error("A line is too long");
      yield* lines;
    }
  } finally {
    reader.cancel().catch(() => {});
  }
}

export function lastLine(parts: number): string {
  return JSON.stringify({ end: parts });
}

export interface CheckedBackup {
  readonly header: BackupHeader;
  readonly parts: number;
}

/** Reads the whole file, and refuses one that is not whole. */
export async function checkBackup(file: Blob): Answer<CheckedBackup> {
  let header: BackupHeader | undefined;
  let [parts, hasEnded] = [0, false];
  try {
    for await (const line of linesOf(file)) {
      const value: BackupHeader & BackupPart = JSON.parse(line);
      if (!header) {
        if (value.rookery !== "backup") return NOT_A_BACKUP;
        if (value.format > BACKUP_FORMAT) return TOO_NEW;
        header = value;
      } else if (hasEnded) return DAMAGED;
      else if (line === lastLine(parts)) hasEnded = true;
      else if (KINDS.some((kind) => line.startsWith(kind)) && isPartOf(header, value)) parts++;
      else return DAMAGED;
    }
  } catch {
    hasEnded = false;
  }
  if (header && hasEnded) return ok({ header, parts });
  const [first, second] = new Uint8Array(await file.slice(0, 2).arrayBuffer());
  return first === 0x1f && second === 0x8b ? DAMAGED : NOT_A_BACKUP;
}

/** The parts of a checked file. It ends in null if the file can no longer be read. */
export async function* partsOf(file: Blob): AsyncGenerator<string | null> {
  try {
    for (const kind of KINDS) {
      for await (const line of linesOf(file)) if (line.startsWith(kind)) yield line;
    }
  } catch {
    yield null;
  }
}
