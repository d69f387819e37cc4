import glicko2 from "glicko2-lite";
import type { GameRecord } from "../../core/game/state.ts";
import type { Color, GameResult } from "../../protocol/chess.ts";
import { MEMBER_LIMITS, type Ranking, type RatingHistory } from "../../protocol/members.ts";
import { MEMBER_COLUMNS, type MemberRow, toProfile } from "../access/members.ts";
import { pageOf } from "./store.ts";

const TAU = 0.5;
const ATTEMPTS = 5;

/** A player in a game, with the rating that she would have without that game. */
interface Side {
  readonly color: Color;
  readonly seq: number;
  readonly rated_score: string | null;
  readonly rating: number;
  readonly deviation: number;
  readonly volatility: number;
  readonly rating_version: number;
}

const READ_SIDES = `
  SELECT color, seq, rated_score, rating_version, rating - rating_change AS rating,
    deviation - deviation_change AS deviation, volatility - volatility_change AS volatility
  FROM member_games JOIN members ON id = member WHERE game = ?`;

// One statement for both players, which does nothing if either rating has changed since it was read.
const STORE_CHANGES = `
  UPDATE member_games SET rated_score = ?3,
    rating_change = coalesce(?4 -> color ->> 'rating', 0),
    deviation_change = coalesce(?4 -> color ->> 'deviation', 0),
    volatility_change = coalesce(?4 -> color ->> 'volatility', 0)
  WHERE game = ?1 AND seq = ?2 AND ?5 = (
    SELECT sum(rating_version) FROM member_games JOIN members ON id = member WHERE game = ?1)
  RETURNING color`;

function changeFor(player: Side, opponent: Side, { winner }: GameResult): object {
  const points = winner === null ? 0.5 : Number(winner === player.color);
  const { rating, deviation, volatility } = player;
  const games: glicko2.Opponent[] = [[opponent.rating, opponent.deviation, points]];
  const after = glicko2(rating, deviation, volatility, games, { tau: TAU });
  return {
    rating: after.rating - rating,
    deviation: after.rd - deviation,
    volatility: after.vol - volatility,
  };
}

function isPlayedOut({ score, reason }: GameResult): boolean {
  return score !== "*" && reason !== "forfeit";
}

/**
 * Makes the game's stored changes those of its present result, and a trigger moves the ratings with
 * them. A repeated or late call changes nothing.
 */
export async function rateGame(db: D1Database, game: GameRecord): Promise<void> {
  const { id, seq, result } = game;
  if (!game.settings.rated || !result) return;
  const wanted = isPlayedOut(result) ? result.score : null;
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const { results: sides } = await db.prepare(READ_SIDES).bind(id).all<Side>();
    if (sides.every((side) => side.seq > seq || side.rated_score === wanted)) return;

    // If one player has been removed, the other's old change is undone and she gets no new one.
    const score = sides.length === 2 ? wanted : null;
    const changes = score
      ? sides.map((side, index) => [side.color, changeFor(side, sides[1 - index], result)])
      : [];
    const versions = sides.reduce((sum, side) => sum + side.rating_version, 0);
    const stored = await db
      .prepare(STORE_CHANGES)
      .bind(id, seq, score, JSON.stringify(Object.fromEntries(changes)), versions)
      .first();
    if (stored) return;
  }
  throw new Error("Other games kept changing these ratings in D1");
}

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
export type RankingCursor = readonly [rank: number, serial: number, rating: number];

export async function readRanking(
  db: D1Database,
  limit: number,
  [rank, serial, rating]: RankingCursor = [0, 0, Number.MAX_SAFE_INTEGER],
): Promise<Ranking> {
  const { results } = await db
    .prepare(
      `SELECT ${MEMBER_COLUMNS} FROM members WHERE rated_games > 0 AND (rating, serial) < (?, ?)
       ORDER BY rating DESC, serial DESC LIMIT ?`,
    )
    .bind(rating, serial, limit + 1)
    .all<MemberRow>();
  const { rows, cursor } = pageOf(results, limit, (last) =>
    [rank + limit, last.serial, last.rating].join("_"),
  );
  return {
    ranking: rows.map((row, index) => ({ rank: rank + index + 1, member: toProfile(row) })),
    cursor,
  };
}
