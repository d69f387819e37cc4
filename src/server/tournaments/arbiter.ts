import { apply, begin } from "../../core/tournament/apply.ts";
import {
  type Errand,
  errandsAfterRestore,
  errandsOf,
  gamesTo,
} from "../../core/tournament/errands.ts";
import type {
  Change,
  Created,
  TournamentEvent,
  TournamentSetup,
} from "../../core/tournament/events.ts";
import { withoutName } from "../../core/tournament/players.ts";
import { statusOf, type TournamentState } from "../../core/tournament/state.ts";
import { viewTournament } from "../../core/tournament/view.ts";
import type { Tournament } from "../../protocol/tournament.ts";
import { Log } from "../platform/log.ts";
import { type Delivered, Outbox } from "../platform/outbox.ts";
import { type EventLog, TOURNAMENT_FORMAT } from "./store.ts";

/** What came before this entry was read from D1, and has been delivered in an earlier life. */
interface Restored {
  readonly type: "restored";
  readonly at: number;
}

/** The event that something is owed for. */
interface Cause {
  readonly seq: number;
  readonly at: number;
}

export type OwedErrand = Errand & Cause;

/** What a webhook tells of. */
export interface Milestone extends Cause {
  readonly type: "tournament.round-started" | "tournament.ended";
  readonly round: number;
}

/** A tournament, and all else that is derived from its log. */
export interface Ledger {
  tournament: TournamentState;
  readonly events: [Created, ...TournamentEvent[]];
  /** For each room, in order, those that it has not confirmed. */
  readonly errands: Map<string, OwedErrand[]>;
  milestones: Milestone[];
}

/** Holds the tournament, and is the only writer of its log. Like a room's referee, it never awaits. */
export class Arbiter {
  readonly outbox: Outbox;
  #ledger: Ledger | null = null;
  readonly #log: Log<Created, TournamentEvent | Delivered | Restored>;

  constructor({ id, storage }: DurableObjectState) {
    this.#log = new Log(storage, TOURNAMENT_FORMAT);
    this.outbox = new Outbox(id.name, (entry) => this.#append(entry));
    const entries = this.#log.read();
    if (!entries) return;
    const [created, ...later] = entries;
    const ledger = this.#begin(created);
    for (const entry of later) this.#takeIn(ledger, entry);
  }

  get ledger(): Ledger | null {
    return this.#ledger;
  }

  /** Safe to repeat: a tournament that exists stays as it is. */
  create(setup: TournamentSetup): Ledger {
    return this.#ledger ?? this.#start({ type: "created", at: Date.now(), ...setup });
  }

  restore([created, ...later]: EventLog): void {
    this.#start(created);
    for (const event of later) this.#append(event);
    this.#append({ type: "restored", at: Date.now() });
  }

  commit(change: Change): void {
    this.#append({ ...change, at: Date.now() });
  }

  /** Takes a member's name out of the log. Gives the events that held it, by their `seq`. */
  redact({ tournament, events }: Ledger, member: string): Map<number, Created | TournamentEvent> {
    const edit = (event: Created | TournamentEvent) => withoutName(tournament, member, event);
    this.#log.redact((entry) =>
      entry.type === "delivered" || entry.type === "restored" ? null : edit(entry),
    );
    const redacted = new Map<number, Created | TournamentEvent>();
    for (const [seq, event] of events.entries()) {
      const edited = edit(event);
      // In place, since the copy in D1 is written from these.
      if (edited) redacted.set(seq, Object.assign(event, edited));
    }
    return redacted;
  }

  erase(): Promise<void> {
    this.#ledger = null;
    this.outbox.clear();
    return this.#log.erase();
  }

  #start(created: Created): Ledger {
    this.#log.start(created);
    return this.#begin(created);
  }

  #begin(created: Created): Ledger {
    const tournament = begin(created);
    this.#ledger = { tournament, events: [created], errands: new Map(), milestones: [] };
    return this.#ledger;
  }

  #append(entry: TournamentEvent | Delivered | Restored): void {
    if (!this.#ledger) return;
    this.#log.append(entry);
    this.#takeIn(this.#ledger, entry);
  }

  #takeIn(ledger: Ledger, entry: TournamentEvent | Delivered | Restored): void {
    const before = ledger.tournament;
    if (entry.type === "delivered") {
      this.outbox.restore(entry);
      const left = ledger.errands.get(entry.to)?.filter(({ seq }) => seq > entry.seq) ?? [];
      if (left.length > 0) ledger.errands.set(entry.to, left);
      else ledger.errands.delete(entry.to);
      return;
    }
    if (entry.type === "restored") {
      ledger.errands.clear();
      ledger.milestones = [];
      owe(ledger, errandsAfterRestore(before), { seq: before.seq, at: entry.at });
      return;
    }
    const after = apply(before, entry);
    const cause = { seq: after.seq, at: entry.at };
    ledger.tournament = after;
    ledger.events.push(entry);
    owe(ledger, errandsOf(before, entry), cause);
    const round = after.rounds.length;
    if (entry.type === "pair") {
      ledger.milestones.push({ type: "tournament.round-started", round, ...cause });
    }
    if (statusOf(after) === "over" && statusOf(before) !== "over") {
      ledger.milestones.push({ type: "tournament.ended", round, ...cause });
    }
  }
}

function owe({ errands }: Ledger, owed: readonly Errand[], cause: Cause): void {
  for (const errand of owed) {
    errands.set(errand.game, [...(errands.get(errand.game) ?? []), { ...errand, ...cause }]);
  }
}

export function owedErrands({ errands }: Ledger): OwedErrand[] {
  return [...errands.values()].flat();
}

/** The games whose rooms may not exist yet. */
export function unopenedGames(ledger: Ledger): Set<string> {
  return new Set(gamesTo("open", owedErrands(ledger)));
}

export function view(ledger: Ledger): Tournament {
  return viewTournament(ledger.tournament, unopenedGames(ledger));
}
