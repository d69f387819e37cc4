import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import type { Downtime } from "../../core/game/downtime.ts";
import { SECOND } from "../../protocol/time.ts";
import { messageOf } from "../command.ts";

/** Enough for a game that has slept through a month of restarts, one an hour. */
const RUNS_KEPT = 1000;

export interface Uptime {
  /** All that came before this run, and was not part of an earlier one. */
  readonly downtime: Downtime;
  stop(): void;
}

/** Records this run in the data folder. It is noted each second, since a crash gives no warning. */
export function recordUptime(data: string): Uptime {
  const db = new DatabaseSync(join(data, "uptime.sqlite"));
  db.exec(`PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL;
    CREATE TABLE IF NOT EXISTS runs (id INTEGER PRIMARY KEY, started_at INTEGER, seen_at INTEGER)`);
  const { lastInsertRowid: id } = db
    .prepare("INSERT INTO runs (started_at, seen_at) VALUES (?1, ?1)")
    .run(Date.now());
  db.prepare("DELETE FROM runs WHERE id <= ?").run(Number(id) - RUNS_KEPT);
  // Nothing is known of the time before the first run, so none of it is held against a player.
  const gaps = db.prepare(
    `SELECT lag(seen_at, 1, 0) OVER (ORDER BY id) AS "from", started_at AS "to" FROM runs`,
  );
  const downtime = gaps
    .all()
    .map(({ from, to }) => ({ from: Number(from), to: Number(to) }))
    .filter(({ from, to }) => from < to);

  const update = db.prepare("UPDATE runs SET seen_at = ? WHERE id = ?");
  let isFailing = false;
  const timer = setInterval(() => {
    try {
      update.run(Date.now(), id);
      isFailing = false;
    } catch (error) {
      // A full disk must not stop the server.
      if (!isFailing) console.error(`Cannot write to ${data}: ${messageOf(error)}`);
      isFailing = true;
    }
  }, SECOND);
  const stop = (): void => {
    clearInterval(timer);
    db.close();
  };
  return { downtime, stop };
}
