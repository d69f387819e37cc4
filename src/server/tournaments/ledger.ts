// A tournament, and what it still owes to others. All of it is worked out from its log.
import { apply, begin } from "../../core/tournament/apply.ts";
import {
  type Errand,
  errandsAfterRestore,
  errandsOf,
  gamesTo,
} from "../../core/tournament/errands.ts";
import type { Created, TournamentEvent } from "../../core/tournament/events.ts";
import { takesEntries } from "../../core/tournament/players.ts";
import type { TournamentState } from "../../core/tournament/state.ts";
import { statusOf } from "../../core/tournament/systems/index.ts";
import { viewTournament } from "../../core/tournament/view.ts";
import type { Tournament } from "../../protocol/tournament.ts";
import type { Delivered } from "../platform/outbox.ts";

/** The events before this entry came from D1 or from a report file, so nothing is owed for them. */
interface Restored {
  readonly type: "restored";
  readonly at: number;
  /** They came from a backup instead, which says what is owed for them. */
  readonly fromBackup?: true;
}

export type LogEntry = TournamentEvent | Delivered | Restored;

/** The event that something is owed for. */
interface Cause {
  readonly seq: number;
  readonly at: number;
}

export type OwedErrand = Errand & Cause;

/** What a webhook tells of. */
interface Milestone extends Cause {
  readonly type: "tournament.round-started" | "tournament.ended";
  readonly round: number;
}

/** Plain data, since it is stored as a snapshot. */
export interface Ledger {
  tournament: TournamentState;
  /** How many entries of the log it has taken in. */
  entries: number;
  /** Those that are not confirmed, oldest first. */
  errands: OwedErrand[];
  milestones: Milestone[];
  /** The last `seq` that each recipient has confirmed, other than those of errands. */
  readonly confirmed: Record<string, number>;
  /** The `seq` at which members last became able, or unable, to enter themselves. */
  entriesChangedAt: number;
}

export function newLedger(created: Created): Ledger {
  const tournament = begin(created);
  const entriesChangedAt = takesEntries(tournament) ? 0 : -1;
  return { tournament, entries: 1, errands: [], milestones: [], confirmed: {}, entriesChangedAt };
}

export function takeIn(ledger: Ledger, entry: LogEntry): void {
  const { tournament: before, errands } = ledger;
  ledger.entries++;
  if (entry.type === "delivered") {
    ledger.errands = errands.filter(({ game, seq }) => game !== entry.to || seq > entry.seq);
    if (ledger.errands.length === errands.length) ledger.confirmed[entry.to] = entry.seq;
    return;
  }
  if (entry.type === "restored") {
    const cause = { seq: before.seq, at: entry.at };
    if (!entry.fromBackup) [ledger.errands, ledger.milestones] = [[], []];
    // Any errand makes its room report, so a game that has one needs no other.
    const owed = new Set(ledger.errands.map(({ game }) => game));
    const checks = errandsAfterRestore(before).filter(({ game }) => !owed.has(game));
    ledger.errands.push(...checks.map((errand) => ({ ...errand, ...cause })));
    return;
  }
  const after = apply(before, entry);
  const cause = { seq: after.seq, at: entry.at };
  ledger.tournament = after;
  errands.push(...errandsOf(before, entry).map((errand) => ({ ...errand, ...cause })));
  if (takesEntries(after) !== takesEntries(before)) ledger.entriesChangedAt = after.seq;
  const round = after.rounds.length;
  if (entry.type === "pair") {
    ledger.milestones.push({ type: "tournament.round-started", round, ...cause });
  }
  if (statusOf(after) === "over" && statusOf(before) !== "over") {
    ledger.milestones.push({ type: "tournament.ended", round, ...cause });
  }
}

/** The games whose rooms may not exist yet. */
export function unopenedGames({ errands }: Ledger): Set<string> {
  return new Set(gamesTo("open", errands));
}

export function view(ledger: Ledger, isForOrganiser = false): Tournament {
  return viewTournament(ledger.tournament, unopenedGames(ledger), isForOrganiser);
}
