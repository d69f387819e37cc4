import type { Change, Created } from "../../core/tournament/events.ts";
import { withoutName } from "../../core/tournament/members.ts";
import { Log } from "../platform/log.ts";
import { Outbox } from "../platform/outbox.ts";
import { Copier, type Moment } from "../platform/portable.ts";
import { type Ledger, type LogEntry, newLedger, takeIn } from "./ledger.ts";
import { Snapshot } from "./snapshot.ts";
import { type EventLog, type StoredEvent, TOURNAMENT_FORMAT } from "./store.ts";

/** A wake reads no more entries than this. */
const SNAPSHOT_EVERY = 50;

function isEvent(entry: Created | LogEntry): entry is StoredEvent {
  return entry.type !== "delivered" && entry.type !== "restored";
}

/** Holds the tournament, and is the only writer of its log. Like a room's referee, it never awaits. */
export class Arbiter {
  readonly outbox: Outbox;
  readonly copier: Copier;
  #ledger: Ledger | null = null;
  readonly #log: Log<Created, LogEntry>;
  readonly #snapshot: Snapshot<Ledger>;

  constructor({ id, storage }: DurableObjectState) {
    this.#log = new Log(storage, TOURNAMENT_FORMAT);
    this.#snapshot = new Snapshot(storage);
    this.outbox = new Outbox(id.name, (entry) => this.#append(entry));
    this.copier = new Copier(storage, this.#log);
    this.#load();
  }

  #load(): void {
    this.#ledger = this.#read();
    for (const [to, seq] of Object.entries(this.#ledger?.confirmed ?? {})) {
      this.outbox.restore({ to, seq });
    }
  }

  #read(): Ledger | null {
    let ledger = this.#snapshot.read();
    let later = ledger ? this.#log.readAfter(ledger.entries) : [];
    if (!ledger) {
      const [created, ...rest] = this.#log.read() ?? [];
      if (!created) return null;
      [ledger, later] = [newLedger(created), rest];
    }
    for (const entry of later) takeIn(ledger, entry);
    if (later.length >= SNAPSHOT_EVERY) this.#snapshot.write(ledger);
    return ledger;
  }

  get ledger(): Ledger | null {
    return this.#ledger;
  }

  /** Starts the log with events that have had their effects already: a copy's, or a report file's. */
  start([created, ...earlier]: EventLog): Ledger {
    this.#log.start(created);
    const ledger = newLedger(created);
    const restored: LogEntry[] = earlier.length > 0 ? [{ type: "restored", at: Date.now() }] : [];
    for (const entry of [...earlier, ...restored]) {
      this.#log.append(entry);
      takeIn(ledger, entry);
    }
    this.#ledger = ledger;
    return ledger;
  }

  /** A clock that is set back into a stop would count it as time played, or make up for it twice. */
  now(): number {
    return Math.max(Date.now(), this.copier.downtime.at(-1)?.to ?? 0);
  }

  commit(change: Change): void {
    this.#append({ ...change, at: this.now() });
  }

  /** The events after that `seq`, oldest first. It reads no more of the log than it must. */
  eventsAfter(seq: number): StoredEvent[] {
    const count = (this.#ledger?.tournament.seq ?? -1) - seq;
    const events: StoredEvent[] = [];
    for (const entry of count > 0 ? this.#log.newestFirst() : []) {
      if (isEvent(entry) && events.push(entry) === count) break;
    }
    return events.reverse();
  }

  /** Takes a member's name out of the log. Gives the events that held it, by their `seq`. */
  redact(ledger: Ledger, member: string): Map<number, StoredEvent> {
    const redacted = new Map<number, StoredEvent>();
    let seq = -1;
    this.#log.redact((entry) => {
      if (!isEvent(entry)) return null;
      seq++;
      const edited = withoutName(ledger.tournament, member, entry);
      if (edited) redacted.set(seq, edited);
      return edited;
    });
    this.#snapshot.write(ledger);
    return redacted;
  }

  /** A log that was started from D1 after that moment did not exist then, whatever its events say. */
  exportCopy(moment: Moment): string | null {
    const isLater = this.#log
      .dump()
      .some((each) => each.type === "restored" && each.at > moment.to);
    return isLater ? null : this.copier.export(moment);
  }

  /** A backup lacks the room of a game that ended long before it, even if its result was unheard. */
  importCopy(copy: string, takenAt: number): void {
    this.copier.import(copy, takenAt);
    this.#load();
    this.#append({ type: "restored", at: Date.now(), fromBackup: true });
  }

  erase(): Promise<void> {
    this.copier.clear();
    this.#ledger = null;
    this.outbox.clear();
    return this.#log.erase();
  }

  #append(entry: LogEntry): void {
    const ledger = this.#ledger;
    if (!ledger) return;
    this.#log.append(entry);
    takeIn(ledger, entry);
    if (ledger.entries % SNAPSHOT_EVERY === 0) this.#snapshot.write(ledger);
  }
}
