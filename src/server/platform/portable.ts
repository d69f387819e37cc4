// How a Durable Object's log goes into a backup, and comes out of one with its clocks as they stood.
import type { Downtime } from "../../core/game/downtime.ts";
import { downtime } from "./downtime.ts";
import type { Log } from "./log.ts";

/** D1's snapshot was taken at some time between these two. */
export interface Moment {
  readonly from: number;
  readonly to: number;
}

export interface Portable extends Rpc.DurableObjectBranded {
  /** What it had stored at that moment, or null if nothing. */
  exportCopy(moment: Moment): string | null | Promise<string | null>;
  /** Replaces what it has stored, or with null only erases it. No time passes for it until it is asked. */
  importCopy(copy: string | null, takenAt: number): Promise<void>;
  wake(): Promise<void>;
}

interface Entry {
  readonly type: string;
  readonly at?: number;
}

type CopiedLog = Pick<Log<Entry, Entry>, "dump" | "load">;

interface Copy {
  readonly log: readonly Entry[];
  readonly downtime: Downtime;
}

/** What a restored object knows of the time before it came to this server. */
interface Arrival {
  readonly downtime: Downtime;
  readonly takenAt: number;
  readonly resumedAt?: number;
}

const KEY = "restored";

/** An object's side of a backup. */
export class Copier {
  #arrival: Arrival | undefined;
  readonly #kv: SyncKvStorage;
  readonly #log: CopiedLog;

  constructor(storage: DurableObjectStorage, log: CopiedLog) {
    this.#kv = storage.kv;
    this.#log = log;
    this.#arrival = this.#kv.get(KEY);
  }

  /** When time has stood still for this object: while its server was down, or it was in a file. */
  get downtime(): Downtime {
    if (!this.#arrival) return downtime();
    const { takenAt, resumedAt = takenAt } = this.#arrival;
    const since = downtime()
      .filter(({ to }) => to > resumedAt)
      .map(({ from, to }) => ({ from: Math.max(from, resumedAt), to }));
    const inFile = { from: takenAt, to: resumedAt };
    return [...this.#arrival.downtime, inFile, ...(this.#arrival.resumedAt ? since : [])];
  }

  /** Call it before looking at the time. Returns whether `downtime` has changed. */
  resume(): boolean {
    if (!this.#arrival || this.#arrival.resumedAt) return false;
    this.#arrive({ ...this.#arrival, resumedAt: Math.max(Date.now(), this.#arrival.takenAt) });
    return true;
  }

  /**
   * The copy has every event that the snapshot can hold an effect of, and no confirmation that the
   * snapshot may lack. So the outbox delivers the difference after a restore, and they agree.
   */
  export({ from, to }: Moment): string | null {
    this.resume();
    const entries = this.#log.dump();
    const end = entries.findIndex(({ at = 0 }) => at > to);
    const log = entries
      .slice(0, end < 0 ? undefined : end)
      .filter(({ type, at = 0 }) => type !== "delivered" || at < from);
    const startedAt = log.find(({ at }) => at)?.at;
    if (!startedAt) return null;
    const spans = this.downtime
      .filter((span) => span.to > startedAt && span.from < to)
      .map((span) => ({ from: span.from, to: Math.min(span.to, to) }));
    return JSON.stringify({ log, downtime: spans } satisfies Copy);
  }

  /** Call it on an object whose storage has been erased. */
  import(text: string, takenAt: number): void {
    const copy: Copy = JSON.parse(text);
    this.#log.load(copy.log);
    this.#arrive({ downtime: copy.downtime, takenAt });
  }

  /** Call it when the object's storage is erased. */
  clear(): void {
    this.#arrival = undefined;
  }

  #arrive(arrival: Arrival): void {
    this.#arrival = arrival;
    this.#kv.put(KEY, arrival);
  }
}
