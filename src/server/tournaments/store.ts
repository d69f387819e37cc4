import type { Created, TournamentEvent } from "../../core/tournament/events.ts";
import type { TournamentPage, TournamentSummary } from "../../protocol/tournament.ts";

/** Of a tournament's events, in its object's log and in D1. */
export const TOURNAMENT_FORMAT = 1;

/** A round of 128 boards is about 12 kB, and one bound value may have 2 MB. */
const EVENTS_PER_STATEMENT = 100;

/** Indexed by `seq`. */
export type EventLog = readonly [Created, ...TournamentEvent[]];

/**
 * Adds the events that D1 lacks. It asks D1 which those are, so that the copy is whole again after
 * the database has been taken back in time. A repeated or late call changes nothing.
 */
export async function saveTournament(
  db: D1Database,
  summary: TournamentSummary,
  events: EventLog,
): Promise<void> {
  const { id } = summary;
  const saved = await db
    .prepare("SELECT seq FROM tournaments WHERE id = ?")
    .bind(id)
    .first<number>("seq");
  const isAlive = "NOT EXISTS (SELECT 1 FROM tournament_tombstones WHERE id = ?1)";
  const addEvents = db.prepare(
    `INSERT OR IGNORE INTO tournament_events (tournament, seq, format, event)
     SELECT ?1, ?2 + key, ?3, value FROM json_each(?4) WHERE ${isAlive}`,
  );
  const statements = [
    db
      .prepare(
        `INSERT INTO tournaments (id, seq, created_at, summary) SELECT ?1, ?2, ?3, ?4 WHERE ${isAlive}
         ON CONFLICT (id) DO UPDATE SET seq = excluded.seq, summary = excluded.summary
         WHERE excluded.seq > tournaments.seq`,
      )
      .bind(id, events.length - 1, events[0].at, JSON.stringify(summary)),
  ];
  for (let seq = (saved ?? -1) + 1; seq < events.length; seq += EVENTS_PER_STATEMENT) {
    const json = JSON.stringify(events.slice(seq, seq + EVENTS_PER_STATEMENT));
    statements.push(addEvents.bind(id, seq, TOURNAMENT_FORMAT, json));
  }
  await db.batch(statements);
}

/** Overwrites events of the copy, given by their `seq`. */
export async function replaceEvents(
  db: D1Database,
  id: string,
  events: ReadonlyMap<number, Created | TournamentEvent>,
): Promise<void> {
  await db
    .prepare(
      `UPDATE tournament_events SET event = pair.value ->> 1 FROM json_each(?) AS pair
       WHERE tournament = ? AND seq = pair.value ->> 0`,
    )
    .bind(JSON.stringify([...events]), id)
    .run();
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

/** It reads every event, which costs less than an index would for something so rare. */
export async function tournamentsOfMember(db: D1Database, member: string): Promise<string[]> {
  const { results } = await db
    .prepare("SELECT DISTINCT tournament FROM tournament_events WHERE instr(event, ?)")
    .bind(JSON.stringify(member))
    .all<{ tournament: string }>();
  return results.map(({ tournament }) => tournament);
}

export const CURSOR = /^\d{1,15}-[0-9a-f]+$/;

/** Newest first. */
export async function listTournaments(
  db: D1Database,
  limit: number,
  cursor = `${Number.MAX_SAFE_INTEGER}-`,
): Promise<TournamentPage> {
  const [createdAt, id] = cursor.split("-");
  const { results } = await db
    .prepare(
      `SELECT id, created_at, summary FROM tournaments WHERE (created_at, id) < (?, ?)
       ORDER BY created_at DESC, id DESC LIMIT ?`,
    )
    .bind(Number(createdAt), id, limit + 1)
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
  ]);
}
