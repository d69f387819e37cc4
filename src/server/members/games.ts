// Which games each member has. The rooms keep this index, through from-rooms.ts.
import { expiresAt } from "../../core/game/expiry.ts";
import { type GameState, statusOf, turnOf } from "../../core/game/state.ts";
import { COLORS, type Color } from "../../protocol/chess.ts";
import { MEMBER_LIMITS, type PastGamePage } from "../../protocol/members.ts";
import { SUMMARY_COLUMNS, type SummaryRow, toSummary } from "../games/archive/rows.ts";
import { pageOf } from "./store.ts";

/** When her time runs out, if it is her move in a days-a-move game. */
function moveBy(game: GameState, color: Color): number | null {
  const isDaily = "daysPerMove" in (game.settings.timeControl ?? {});
  return isDaily && statusOf(game) === "active" && turnOf(game) === color ? expiresAt(game) : null;
}

/** A repeated or late write changes nothing, and brings back no deleted game or erased member. */
export function seatStatements(
  db: D1Database,
  game: GameState,
  seq: number,
): D1PreparedStatement[] {
  const save = db.prepare(
    `INSERT INTO member_games (game, color, member, seq, ended_at, move_by)
     SELECT ?1, ?2, id, ?4, ?5, ?6
     FROM (SELECT id FROM members UNION ALL SELECT id FROM removed_members WHERE name IS NOT NULL)
     WHERE id = ?3 AND NOT EXISTS (SELECT 1 FROM tombstones WHERE tombstones.id = ?1)
     ON CONFLICT DO UPDATE SET seq = ?4, ended_at = coalesce(ended_at, ?5), move_by = ?6
     WHERE ?4 > seq AND (?5 IS NOT NULL OR ?6 IS NOT move_by)`,
  );
  return COLORS.flatMap((color) => {
    const member = game.seats[color].player?.member;
    const endedAt = game.result && game.updatedAt;
    return member ? save.bind(game.id, color, member, seq, endedAt, moveBy(game, color)) : [];
  });
}

/** The ids of her unfinished games, and then of those that ended after the given time. */
export async function currentGameIds(
  db: D1Database,
  member: string,
  endedAfter: number = Number.MAX_SAFE_INTEGER,
): Promise<string[]> {
  const { results } = await db
    .prepare(
      `SELECT game FROM member_games WHERE member = ?1 AND ended_at IS NULL
       UNION ALL SELECT * FROM (
         SELECT game FROM member_games WHERE member = ?1 AND ended_at > ?2 ORDER BY ended_at DESC)
       LIMIT ${MEMBER_LIMITS.gamesShown}`,
    )
    .bind(member, endedAfter)
    .all<{ game: string }>();
  return [...new Set(results.map((row) => row.game))];
}

/** For games whose rooms are gone, as after a restore: nothing else would ever end them. */
export async function markEnded(db: D1Database, ids: readonly string[]): Promise<void> {
  await db
    .prepare(
      `UPDATE member_games SET ended_at = ?
       WHERE game IN (SELECT value FROM json_each(?)) AND ended_at IS NULL`,
    )
    .bind(Date.now(), JSON.stringify(ids))
    .run();
}

/** The last game of the page before. */
export type PastGamesCursor = readonly [endedAt: number, game: string];

interface PastGameRow extends SummaryRow {
  color: Color;
  ended_at: number;
  rated_score: string | null;
  rating_change: number;
}

const PAST_TOURNAMENTS = 5;

/** It reads all that she has played in, which is too many rows for each change to her home. */
async function pastTournaments(
  db: D1Database,
  member: string,
): Promise<PastGamePage["tournaments"]> {
  const { results } = await db
    .prepare(
      `SELECT id, name FROM tournament_members JOIN tournaments ON id = tournament
       WHERE member = ? AND status = 'over' ORDER BY created_at DESC, id LIMIT ${PAST_TOURNAMENTS}`,
    )
    .bind(member)
    .all<{ id: string; name: string }>();
  return results;
}

/** The last to end comes first. */
export async function listPastGames(
  db: D1Database,
  member: string,
  limit: number,
  cursor?: PastGamesCursor,
): Promise<PastGamePage> {
  const { results } = await db
    .prepare(
      `SELECT color, ended_at, rated_score, rating_change,
         ${SUMMARY_COLUMNS.map((column) => `games.${column}`).join()}
       FROM member_games JOIN games ON games.id = game
       WHERE member = ? AND (ended_at, game) < (?, ?) ORDER BY ended_at DESC, game DESC LIMIT ?`,
    )
    .bind(member, ...(cursor ?? [Number.MAX_SAFE_INTEGER, ""]), limit + 1)
    .all<PastGameRow>();
  const page = pageOf(results, limit, (last) => `${last.ended_at}_${last.id}`);
  const games = page.rows.map((row) => ({
    ...toSummary(row),
    you: row.color,
    endedAt: new Date(row.ended_at).toISOString(),
    ratingChange: row.rated_score === null ? null : Math.round(row.rating_change),
  }));
  const tournaments = cursor ? undefined : await pastTournaments(db, member);
  return { games, tournaments, cursor: page.cursor };
}
