import type { Created, TournamentEvent } from "../../core/tournament/events.ts";
import type { EntryOfMember } from "../../core/tournament/members.ts";
import {
  type MemberTournament,
  TOURNAMENT_LIMITS,
  type TournamentPage,
  type TournamentSummary,
} from "../../protocol/tournament.ts";
import { groupsOf, hasPupils, isNoPupil } from "../access/groups.ts";
import type { Principal } from "../access/principal.ts";

/** Of a tournament's events, in its object's log and in D1. */
export const TOURNAMENT_FORMAT = 2;

/** A round of 128 boards is about 12 kB, and one bound value may have 2 MB. */
const EVENTS_PER_STATEMENT = 100;

/** Indexed by `seq`. */
export type EventLog = readonly [Created, ...TournamentEvent[]];

export type StoredEvent = EventLog[number];

/** The `seq` of the last event that D1 has, or -1. */
export async function savedSeq(db: D1Database, id: string): Promise<number> {
  const query = db.prepare("SELECT seq FROM tournaments WHERE id = ?").bind(id);
  return (await query.first<number>("seq")) ?? -1;
}

interface Copy {
  readonly summary: TournamentSummary;
  readonly seq: number;
  /** Those that D1 lacks, up to `seq`. */
  readonly events: readonly StoredEvent[];
  readonly entries: readonly EntryOfMember[];
}

const IS_ALIVE = "NOT EXISTS (SELECT 1 FROM tournament_tombstones WHERE id = ?1)";

const SAVE_SUMMARY = `
  INSERT INTO tournaments (id, seq, created_at, summary) SELECT ?1, ?2, ?3, ?4 WHERE ${IS_ALIVE}
  ON CONFLICT (id) DO UPDATE SET seq = excluded.seq, summary = excluded.summary
  WHERE excluded.seq > tournaments.seq`;

const ADD_EVENTS = `
  INSERT OR IGNORE INTO tournament_events (tournament, seq, format, event)
  SELECT ?1, ?2 + key, ?3, value FROM json_each(?4) WHERE ${IS_ALIVE}`;

const SAVE_ENTRIES = `
  INSERT INTO tournament_members (tournament, member, seq, name, status, entry)
  SELECT ?1, value ->> 'member', ?2, ?3, ?4, value -> 'entry' FROM json_each(?5)
  WHERE ?2 = (SELECT seq FROM tournaments WHERE id = ?1)
  ON CONFLICT DO UPDATE
  SET seq = excluded.seq, name = excluded.name, status = excluded.status, entry = excluded.entry
  WHERE (name, status, entry) <> (excluded.name, excluded.status, excluded.entry)`;

const CHANGED_ENTRIES = `
  SELECT member, EXISTS (SELECT 1 FROM removed_members WHERE id = member AND name IS NULL) AS isErased
  FROM tournament_members WHERE tournament = ? AND seq > ?`;

interface ChangedEntry {
  readonly member: string;
  readonly isErased: 0 | 1;
}

/**
 * A repeated or late call changes nothing. Gives the members whose rows have changed after the
 * event `since`.
 */
export async function saveTournament(
  db: D1Database,
  { summary, seq, events, entries }: Copy,
  since: number,
): Promise<ChangedEntry[]> {
  const { id, name, status, createdAt } = summary;
  const statements = [
    db.prepare(SAVE_SUMMARY).bind(id, seq, Date.parse(createdAt), JSON.stringify(summary)),
  ];
  const firstSeq = seq + 1 - events.length;
  for (let index = 0; index < events.length; index += EVENTS_PER_STATEMENT) {
    const json = JSON.stringify(events.slice(index, index + EVENTS_PER_STATEMENT));
    statements.push(db.prepare(ADD_EVENTS).bind(id, firstSeq + index, TOURNAMENT_FORMAT, json));
  }
  if (entries.length > 0) {
    statements.push(
      db.prepare(SAVE_ENTRIES).bind(id, seq, name, status, JSON.stringify(entries)),
      db.prepare(CHANGED_ENTRIES).bind(id, since),
    );
  }
  const answers = await db.batch<ChangedEntry>(statements);
  return answers[answers.length - 1].results;
}

/** A member's unfinished events, and those that she could enter. The newest come first. */
export async function tournamentsOf(db: D1Database, member: string): Promise<MemberTournament[]> {
  const { results } = await db
    .prepare(
      `SELECT created_at, summary, entry FROM tournament_members JOIN tournaments ON id = tournament
       WHERE member = ?1 AND status IN ('waiting', 'active')
       UNION ALL
       SELECT created_at, summary, NULL FROM tournaments WHERE summary ->> 'entriesOpen'
         AND iif(summary ->> 'group' IS NULL, ${isNoPupil("?1")} AND NOT ${hasPupils("tournaments.id")},
           summary ->> 'group' IN (SELECT group_id FROM group_members WHERE member = ?1))
         AND NOT EXISTS (SELECT 1 FROM tournament_members WHERE tournament = id AND member = ?1)
       ORDER BY created_at DESC LIMIT ?2`,
    )
    .bind(member, TOURNAMENT_LIMITS.perPage)
    .all<{ summary: string; entry: string | null }>();
  return results.map(({ summary, entry }) => ({
    ...JSON.parse(summary),
    entry: entry && JSON.parse(entry),
  }));
}

/** Overwrites events of the copy, given by their `seq`. */
export async function replaceEvents(
  db: D1Database,
  id: string,
  events: ReadonlyMap<number, StoredEvent>,
): Promise<boolean> {
  const { results } = await db
    .prepare(
      `UPDATE tournament_events SET event = pair.value ->> 1 FROM json_each(?) AS pair
       WHERE tournament = ? AND seq = pair.value ->> 0 RETURNING seq`,
    )
    .bind(JSON.stringify([...events]), id)
    .all();
  return results.length === events.size;
}

export async function findTournament(db: D1Database, id: string): Promise<EventLog | null> {
  const { results } = await db
    .prepare("SELECT format, event FROM tournament_events WHERE tournament = ? ORDER BY seq")
    .bind(id)
    .all<{ format: number; event: string }>();
  if (results.some(({ format }) => format > TOURNAMENT_FORMAT)) {
    throw new Error("The tournament is from a later release. Deploy that release again.");
  }
  const [created, ...later] = results.map(({ event }) => JSON.parse(event));
  return created ? [created, ...later] : null;
}

/** The ids of all that she has entered, finished ones too. */
export async function tournamentsOfMember(db: D1Database, member: string): Promise<string[]> {
  const { results } = await db
    .prepare("SELECT tournament FROM tournament_members WHERE member = ?")
    .bind(member)
    .all<{ tournament: string }>();
  return results.map(({ tournament }) => tournament);
}

export async function groupOfTournament(db: D1Database, id: string): Promise<string | undefined> {
  const query = db
    .prepare("SELECT summary ->> 'group' AS id FROM tournaments WHERE id = ?")
    .bind(id);
  return (await query.first<string | null>("id")) ?? undefined;
}

export const CURSOR = /^\d{1,15}-[0-9a-f]+$/;

/** Newest first. */
export async function listTournaments(
  db: D1Database,
  who: Principal,
  limit: number,
  cursor = `${Number.MAX_SAFE_INTEGER}-`,
): Promise<TournamentPage> {
  const [createdAt, id] = cursor.split("-");
  const { results } = await db
    .prepare(
      `SELECT id, created_at, summary FROM tournaments WHERE (created_at, id) < (?1, ?2)
         AND (?4 OR summary ->> 'group' IN (SELECT value FROM json_each(?5)))
       ORDER BY created_at DESC, id DESC LIMIT ?3`,
    )
    .bind(
      Number(createdAt),
      id,
      limit + 1,
      who.type === "owner",
      JSON.stringify(groupsOf(who, "teacher")),
    )
    .all<{ id: string; created_at: number; summary: string }>();
  const last = results.length > limit ? results[limit - 1] : null;
  return {
    tournaments: results.slice(0, limit).map(({ summary }) => JSON.parse(summary)),
    cursor: last && `${last.created_at}-${last.id}`,
  };
}

/** The tombstone turns away any write that the object still has on the way. */
export async function deleteTournament(db: D1Database, id: string): Promise<void> {
  await db.batch([
    db.prepare("INSERT OR IGNORE INTO tournament_tombstones (id) VALUES (?)").bind(id),
    db.prepare("DELETE FROM tournaments WHERE id = ?").bind(id),
    db.prepare("DELETE FROM tournament_events WHERE tournament = ?").bind(id),
    db.prepare("DELETE FROM tournament_members WHERE tournament = ?").bind(id),
  ]);
}
