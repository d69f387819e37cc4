import { MEMBER_LIMITS, type Ranking, type RatingHistory } from "../../protocol/members.ts";
import { isSeenBy } from "../access/groups.ts";
import { ESTABLISHED, MEMBER_COLUMNS, type MemberRow, toProfile } from "../access/members.ts";
import type { Principal } from "../access/principal.ts";
import { pageOf } from "./store.ts";

/** Counted back from today's rating, so that it still adds up after a game has been deleted. */
export async function ratingHistory(db: D1Database, member: string): Promise<RatingHistory> {
  const { results } = await db
    .prepare(
      `SELECT game, ended_at, rating_change, rating FROM member_games JOIN members ON id = member
       WHERE member = ? AND rated_score IS NOT NULL ORDER BY ended_at DESC, game DESC LIMIT ?`,
    )
    .bind(member, MEMBER_LIMITS.ratingHistory)
    .all<{ game: string; ended_at: number; rating_change: number; rating: number }>();
  const history: RatingHistory["history"] = [];
  let since = 0;
  for (const { game, ended_at, rating_change, rating } of results) {
    const at = new Date(ended_at).toISOString();
    history.unshift({
      game,
      at,
      rating: Math.round(rating - since),
      change: Math.round(rating_change),
    });
    since += rating_change;
  }
  return { history };
}

/** The last entry of the page before. */
export type RankingCursor = readonly [
  rank: number,
  serial: number,
  rating: number,
  established: number,
];

/** Provisional ratings come after the others. */
export async function readRanking(
  db: D1Database,
  who: Principal,
  limit: number,
  [rank, serial, rating, established]: RankingCursor = [0, 0, Number.MAX_SAFE_INTEGER, 1],
): Promise<Ranking> {
  const { results } = await db
    .prepare(
      `SELECT ${MEMBER_COLUMNS} FROM members
       WHERE rated_games > 0 AND ${isSeenBy(who, "members.id")}
         AND (${ESTABLISHED}, rating, serial) < (?, ?, ?)
       ORDER BY ${ESTABLISHED} DESC, rating DESC, serial DESC LIMIT ?`,
    )
    .bind(established, rating, serial, limit + 1)
    .all<MemberRow>();
  const { rows, cursor } = pageOf(results, limit, (last) =>
    [rank + limit, last.serial, last.rating, last.established].join("_"),
  );
  return {
    ranking: rows.map((row, index) => ({ rank: rank + index + 1, member: toProfile(row) })),
    cursor,
  };
}
