import type { GameRecord } from "../../../core/game/state.ts";
import { type GameRow, RECORD_COLUMNS, type RecordRow, toRecord, toRow } from "./rows.ts";

const CHANGING_COLUMNS = [
  "seq",
  "updated_at",
  "seats",
  "ply",
  "fen",
  "clocks",
  "result",
  "next_id",
  "moves",
] as const satisfies (keyof GameRow)[];

/** Naming one of these in an UPDATE rewrites its index entry even when the value stays. */
const CHANGING_INDEXED_COLUMNS = [
  "stage",
  "white_key",
  "black_key",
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
  const [tombstones] = await db.batch([
    db.prepare("SELECT 1 FROM tombstones WHERE id = ?").bind(row.id),
    db.prepare(upsert).bind(...Object.values(row), row.id),
    ...CHANGING_INDEXED_COLUMNS.map((name) =>
      db
        .prepare(`UPDATE games SET ${name} = ?1 WHERE id = ?2 AND seq = ?3 AND ${name} IS NOT ?1`)
        .bind(row[name], row.id, row.seq),
    ),
  ]);
  return tombstones.results.length > 0 ? "deleted" : "saved";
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

/** In one query, however many there are. */
export async function deleteGames(db: D1Database, ids: readonly string[]): Promise<void> {
  const list = JSON.stringify(ids);
  await db.batch([
    db.prepare("INSERT OR IGNORE INTO tombstones (id) SELECT value FROM json_each(?)").bind(list),
    db.prepare("DELETE FROM games WHERE id IN (SELECT value FROM json_each(?))").bind(list),
  ]);
}
