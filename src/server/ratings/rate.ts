// Rates one game, whose two rows are in member_games. A trigger moves the ratings with those rows.
import { bothHaveMoved, type GameRecord } from "../../core/game/state.ts";
import { afterGame, deviationAt, type Strength } from "../../core/glicko.ts";
import type { ByColor, Color } from "../../protocol/chess.ts";

const ATTEMPTS = 5;

/** The scores that are rated. */
const POINTS: Record<string, ByColor<number> | undefined> = {
  "1-0": { white: 1, black: 0 },
  "0-1": { white: 0, black: 1 },
  "1/2-1/2": { white: 0.5, black: 0.5 },
  "1/2-0": { white: 0.5, black: 0 },
  "0-1/2": { white: 0, black: 0.5 },
};

/**
 * Her strength and her opponent's when the game was first rated. A correction starts from these, and
 * so does a result that was cleared and is entered again.
 */
type Basis = readonly [own: Strength, opponent: Strength];

/** A player's row, with her strength now. */
interface Side extends Strength {
  readonly color: Color;
  readonly seq: number;
  readonly ended_at: number;
  readonly rated_score: string | null;
  readonly basis: string | null;
  readonly rated_at: number | null;
  readonly rated_games: number;
  readonly rating_version: number;
}

/** A member who has been removed has no side. One who is back at her start has no basis. */
const READ_SIDES = `
  SELECT color, seq, ended_at, rated_score, iif(rated_games > 0, basis, NULL) AS basis,
    rating, deviation, volatility, rated_at, rated_games, rating_version
  FROM member_games JOIN members ON id = member WHERE game = ?`;

// One statement for both players, which does nothing if either rating has changed since it was read.
const STORE_CHANGES = `
  UPDATE member_games SET rated_score = ?3, basis = ?4 -> color ->> 'basis',
    rating_change = coalesce(?4 -> color ->> 'rating', 0),
    deviation_change = coalesce(?4 -> color ->> 'deviation', 0),
    volatility_change = coalesce(?4 -> color ->> 'volatility', 0)
  WHERE game = ?1 AND seq = ?2 AND ?5 = (
    SELECT sum(rating_version) FROM member_games JOIN members ON id = member WHERE game = ?1)
  RETURNING color`;

function basisOf({ basis }: Side): Basis | null {
  return basis ? JSON.parse(basis) : null;
}

function strengthBefore(side: Side): Strength {
  const { rating, volatility } = side;
  return basisOf(side)?.[0] ?? { rating, deviation: deviationAt(side.ended_at, side), volatility };
}

/** A game moves her deviation once. That stays when it is taken back, unless it was her only one. */
function changeFor(side: Side, opponent: Side, points: number | undefined): object {
  if (points === undefined) return { basis: side.rated_games > 1 ? basisOf(side) : null };
  const basis = basisOf(side) ?? [strengthBefore(side), strengthBefore(opponent)];
  const after = afterGame(...basis, points);
  return {
    basis,
    rating: after.rating - basis[0].rating,
    ...(!side.basis && {
      deviation: after.deviation - side.deviation,
      volatility: after.volatility - side.volatility,
    }),
  };
}

/**
 * Makes the game's stored changes those of `score`, as of the event `seq`. A score that is not rated
 * takes them back. A repeated or late call changes nothing.
 */
export async function rate(
  db: D1Database,
  id: string,
  seq: number,
  score: string | null,
): Promise<void> {
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const { results: sides } = await db.prepare(READ_SIDES).bind(id).all<Side>();
    // With one player removed, a game that was rated can be corrected, but none is rated anew.
    const points = sides.length === 2 || sides[0]?.basis ? POINTS[score ?? ""] : undefined;
    const wanted = points ? score : null;
    if (sides.every((side) => side.seq > seq || side.rated_score === wanted)) return;

    const changes = sides.map((side, index) => [
      side.color,
      changeFor(side, sides[1 - index], points?.[side.color]),
    ]);
    const versions = sides.reduce((sum, side) => sum + side.rating_version, 0);
    const stored = await db
      .prepare(STORE_CHANGES)
      .bind(id, seq, wanted, JSON.stringify(Object.fromEntries(changes)), versions)
      .first();
    if (stored) return;
  }
  throw new Error("Other games kept changing these ratings in D1");
}

export async function rateGame(db: D1Database, game: GameRecord): Promise<void> {
  const { settings, result } = game;
  if (!settings.rated || !result) return;
  const wasPlayed = result.reason !== "forfeit" && (settings.overTheBoard || bothHaveMoved(game));
  await rate(db, game.id, game.seq, wasPlayed ? result.score : null);
}
