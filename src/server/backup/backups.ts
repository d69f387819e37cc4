import { DurableObject } from "cloudflare:workers";
import * as z from "zod";
import {
  BACKUP_FORMAT,
  type BackupHeader,
  type BackupStart,
  type BackupStatus,
  type BackupStep,
} from "../../protocol/backup.ts";
import { type Refusal, refuse } from "../../protocol/errors.ts";
import { ok, type Result } from "../../protocol/result.ts";
import { MINUTE, SECOND } from "../../protocol/time.ts";
import { Alarm } from "../platform/alarm.ts";
import type { Env } from "../platform/env.ts";
import { orUnavailable } from "../platform/outages.ts";
import { nextAttempt } from "../platform/outbox.ts";
import { newGameId } from "../platform/secrets.ts";
import {
  DAMAGED,
  finishRestore,
  REPLACED_RESTORE,
  readProgress,
  restorePart,
  startRestore,
} from "./restore.ts";
import { dropSnapshot, takeSnapshot } from "./snapshot.ts";
import { readMigrations, readTables } from "./tables.ts";
import { readStep, type Taking } from "./take.ts";

declare module "../platform/env.ts" {
  interface Env {
    readonly BACKUPS: DurableObjectNamespace<Backups>;
  }
}

/** A snapshot holds rows that have been erased since, so it must not outlive its reader. */
const ABANDONED_AFTER = 5 * MINUTE;
/** How far the clocks of two objects may differ. */
const CLOCK_SKEW = SECOND;

const GONE = refuse(
  "not-found",
  "That backup was left for too long, or another was started. Start again.",
  "backup-replaced",
);
const RESTORING = refuse("not-allowed", "A restore is unfinished. Finish it first.", "restoring");

const cursorSchema = z.tuple([
  z.int().min(0),
  z.array(z.union([z.string(), z.number()])).nullable(),
]);
const partSchema = z.union([
  z.object({ table: z.string(), rows: z.array(z.array(z.unknown())) }),
  z.object({ objects: z.string(), copies: z.record(z.string(), z.string()) }),
]);

function parse<Value>(schema: z.ZodType<Value>, text: string): Value | undefined {
  try {
    return schema.parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}

type Outcome<Value> = Promise<Result<Value, Refusal>>;

/** The one object that takes and restores backups. Unlike a Worker, it has CPU time and an alarm. */
export class Backups extends DurableObject<Env> {
  readonly #kv = this.ctx.storage.kv;
  readonly #alarm = new Alarm(this.ctx, (now) => nextAttempt(this.#dropAt, now));

  constructor(ctx: DurableObjectState, env: Env) {
    super(ctx, env);
    void ctx.blockConcurrencyWhile(() => this.#alarm.load());
  }

  status(): Outcome<BackupStatus> {
    return this.#alone(async () => {
      const takenAt = this.#kv.get<number>("last-taken-at");
      const lastTakenAt = takenAt ? new Date(takenAt).toISOString() : null;
      return ok({ lastTakenAt, isRestoring: (await readProgress(this.env.DB)) !== null });
    });
  }

  start(): Outcome<BackupStart> {
    return this.#alone(async () => {
      const { DB: db } = this.env;
      if ((await readProgress(db))?.isOpen === false) return RESTORING;
      await this.#drop();
      this.#keepSnapshot();
      const [tables, migrations] = await Promise.all([readTables(db), readMigrations(db)]);
      const from = Date.now() - CLOCK_SKEW;
      const rows = await takeSnapshot(db, tables);
      const [id, takenAt] = [newGameId(), Date.now()];
      this.#kv.put<Taking>("taking", { id, moment: { from, to: takenAt }, tables });
      const header: BackupHeader = {
        rookery: "backup",
        format: BACKUP_FORMAT,
        id,
        takenAt,
        migrations,
        tables: Object.fromEntries(tables.map(({ name, columns }) => [name, columns])),
      };
      return ok({ header, rows });
    });
  }

  step(id: string, cursorText = "[0,null]"): Outcome<BackupStep> {
    return this.#alone(async () => {
      const taking = this.#kv.get<Taking>("taking");
      if (taking?.id !== id) return GONE;
      const cursor = parse(cursorSchema, cursorText);
      if (!cursor) return refuse("invalid-request", "Send the cursor of the last answer.");
      this.#keepSnapshot();
      return ok(await readStep(this.env, taking, cursor));
    });
  }

  /** Its reader has the whole file. */
  finish(id: string): Outcome<void> {
    return this.#alone(async () => {
      const taking = this.#kv.get<Taking>("taking");
      if (taking?.id !== id) return ok(undefined);
      this.#kv.put("last-taken-at", taking.moment.to);
      await this.#drop();
      return ok(undefined);
    });
  }

  startRestore(header: BackupHeader): Outcome<number> {
    return this.#alone(async () => {
      const started = await startRestore(this.env.DB, header);
      if (started.ok) await this.#drop();
      return started;
    });
  }

  restorePart(id: string, index: number, line: string): Outcome<void> {
    return this.#alone(async () => {
      const part = parse(partSchema, line);
      return part ? await restorePart(this.env, id, index, part) : DAMAGED;
    });
  }

  /** Gives whether it is done, or must be called again. */
  finishRestore(id: string, parts: number): Outcome<boolean> {
    return this.#alone(async () => {
      const progress = await readProgress(this.env.DB);
      // The answer to the last call may have been lost.
      if (!progress) return this.#kv.get("restored") === id ? ok(true) : REPLACED_RESTORE;
      if (progress.header.id !== id || progress.parts !== parts) return REPLACED_RESTORE;
      this.#kv.put("restored", id);
      this.#kv.put("last-taken-at", progress.header.takenAt);
      return ok(await finishRestore(this.env, progress));
    });
  }

  override alarm(): Promise<void> {
    return this.#alarm.ring(async () => {
      await this.#alone(async () => ok(this.#dropAt <= Date.now() && (await this.#drop())));
    });
  }

  get #dropAt(): number {
    return this.#kv.get<number>("drop-at") ?? Infinity;
  }

  #keepSnapshot(): void {
    this.#kv.put("drop-at", Date.now() + ABANDONED_AFTER);
    this.#alarm.schedule();
  }

  async #drop(): Promise<void> {
    this.#kv.delete("taking");
    await dropSnapshot(this.env.DB);
    this.#kv.delete("drop-at");
  }

  #last: Promise<unknown> = Promise.resolve();

  /** Runs one call at a time, so that a retry cannot overtake the call that it repeats. */
  #alone<Value>(work: () => Outcome<Value>): Outcome<Value> {
    const outcome = this.#last.then(() => orUnavailable(work));
    this.#last = outcome.catch(() => {});
    return outcome;
  }
}
