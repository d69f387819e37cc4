import type { GameRecord } from "../../../core/game/state.ts";
import { addNames, removeNames } from "./names.ts";
import {
  type GameRow,
  nameKeysOf,
  RECORD_COLUMNS,
  type RecordRow,
  toRecord,
  toRow,
} from "./rows.ts";

const CHANGING_COLUMNS = [
  "seq",
  "stage",
  "white_key",
  "black_key",
  "updated_at",
  "seats",
  "ply",
  "fen",
  "clocks",
  "result",
  "first_result",
  "next_id",
  "moves",
] as const satisfies (keyof GameRow)[];

/** Brings a game's row up to date in one transaction. A repeated or late call changes nothing. */
export async function saveGame(db: D1Database, game: GameRecord): Promise<"saved" | "deleted"> {
  const row = toRow(game);
  const columns = Object.keys(row);
  const upsert = `
    INSERT INTO games (${columns.join()}) SELECT ${columns.map(() => "?").join()}
    WHERE NOT EXISTS (SELECT 1 FROM tombstones WHERE id = ?)
    ON CONFLICT (id) DO UPDATE SET ${CHANGING_COLUMNS.map((name) => `${name} = excluded.${name}`).join()}
    WHERE excluded.seq > games.seq`;
  const ifOlder = {
    sql: "SELECT id FROM games WHERE id = ?1 ->> 0 AND seq < ?1 ->> 1",
    value: JSON.stringify([row.id, row.seq]),
  };
  const keys = [row.white_key, row.black_key];
  const [tombstones] = await db.batch([
    db.prepare("SELECT 1 FROM tombstones WHERE id = ?").bind(row.id),
    removeNames(db, ifOlder, keys),
    db.prepare(upsert).bind(...Object.values(row), row.id),
    addNames(db, keys),
  ]);
  return tombstones.results.length > 0 ? "deleted" : "saved";
}

/** Writes new seats into rows, unless a room has written a row since it was read at `seq`. */
export async function saveSeats(
  db: D1Database,
  games: readonly Pick<GameRecord, "id" | "seq" | "seats">[],
): Promise<void> {
  const rows = games.map(({ id, seq, seats }) => ({ id, seq, seats, ...nameKeysOf(seats) }));
  const keys = rows.flatMap(({ white_key, black_key }) => [white_key, black_key]);
  const value = JSON.stringify(rows);
  const theRow = "games.id = value ->> 'id' AND seq = value ->> 'seq'";
  await db.batch([
    removeNames(
      db,
      { sql: `SELECT games.id FROM json_each(?1) CROSS JOIN games ON ${theRow}`, value },
      keys,
    ),
    db
      .prepare(
        `UPDATE games SET seats = value ->> 'seats', white_key = value ->> 'white_key',
           black_key = value ->> 'black_key'
         FROM json_each(?) WHERE ${theRow}`,
      )
      .bind(value),
    addNames(db, keys),
  ]);
}

export async function findGame(db: D1Database, id: string): Promise<GameRecord | null> {
  const row = await db
    .prepare(`SELECT ${RECORD_COLUMNS.join()} FROM games WHERE id = ?`)
    .bind(id)
    .first<RecordRow>();
  return row && toRecord(row);
}

/** Those of the games that history has, in one query however many there are. */
export async function findGames(db: D1Database, ids: readonly string[]): Promise<GameRecord[]> {
  const { results } = await db
    .prepare(
      `SELECT ${RECORD_COLUMNS.join()} FROM games WHERE id IN (SELECT value FROM json_each(?))`,
    )
    .bind(JSON.stringify(ids))
    .all<RecordRow>();
  return results.map(toRecord);
}

export function deleteGame(db: D1Database, id: string): Promise<void> {
  return deleteGames(db, [id]);
}

/** A tombstone stops a late write from bringing a game back. It takes one call to D1. */
export async function deleteGames(db: D1Database, ids: readonly string[]): Promise<void> {
  const list = JSON.stringify(ids);
  await db.batch([
    removeNames(db, { sql: "SELECT value FROM json_each(?1)", value: list }),
    db.prepare("INSERT OR IGNORE INTO tombstones (id) SELECT value FROM json_each(?)").bind(list),
    db.prepare("DELETE FROM games WHERE id IN (SELECT value FROM json_each(?))").bind(list),
  ]);
}
