// The table `names` has each name key that a game has. A search finds a name's other spellings
// there. Whoever writes `games` puts these two statements around that write, in the same batch.
import { lettersOf } from "../../../text/spellings.ts";

/** A query for the ids of some games, with the value of its `?1`. */
interface GameIds {
  readonly sql: string;
  readonly value: string;
}

/** Before games are changed or deleted: removes the names that only they have, except `kept`. */
export function removeNames(
  db: D1Database,
  games: GameIds,
  kept: readonly (string | null)[] = [],
): D1PreparedStatement {
  return db
    .prepare(
      `WITH changing (id) AS (${games.sql})
       DELETE FROM names
       WHERE key IN (SELECT white_key FROM games WHERE id IN changing
           UNION SELECT black_key FROM games WHERE id IN changing)
         AND key NOT IN (SELECT value FROM json_each(?2))
         AND NOT EXISTS (SELECT 1 FROM games WHERE white_key = key AND id NOT IN changing)
         AND NOT EXISTS (SELECT 1 FROM games WHERE black_key = key AND id NOT IN changing)`,
    )
    .bind(games.value, JSON.stringify(kept.filter(Boolean)));
}

/** After games are saved: adds those of the names that a game now has. */
export function addNames(db: D1Database, keys: readonly (string | null)[]): D1PreparedStatement {
  const names = [...new Set(keys)].flatMap((key) => (key ? [[key, lettersOf(key)]] : []));
  return db
    .prepare(
      `INSERT INTO names (key, letters) SELECT value ->> 0, value ->> 1 FROM json_each(?)
       WHERE EXISTS (SELECT 1 FROM games WHERE white_key = value ->> 0)
         OR EXISTS (SELECT 1 FROM games WHERE black_key = value ->> 0)
       ON CONFLICT DO NOTHING`,
    )
    .bind(JSON.stringify(names));
}
