// Each rating must be what Glicko-2 gives for her games, taken one at a time.
import assert from "node:assert/strict";
import glicko2 from "glicko2-lite";
import { COLORS } from "../../../src/protocol/chess.ts";
import { DAY } from "../../../src/protocol/time.ts";

/** Notes the order in which games change ratings, so that they can be worked out again. */
export const RATINGS_AUDIT = [
  `CREATE TABLE audit (
     serial INTEGER PRIMARY KEY, game, color, member, opponent, score, at, hadBasis, otherHasBasis)`,
  `CREATE TRIGGER audit AFTER UPDATE OF rated_score ON member_games
   WHEN NEW.member IN (SELECT id FROM members)
   BEGIN INSERT INTO audit VALUES (NULL, NEW.game, NEW.color, NEW.member,
     (SELECT member FROM member_games WHERE game = NEW.game AND color <> NEW.color),
     NEW.rated_score, NEW.ended_at, OLD.basis IS NOT NULL,
     (SELECT basis IS NOT NULL FROM member_games WHERE game = NEW.game AND color <> NEW.color)); END`,
];

const POINTS = {
  white: { "1-0": 1, "1/2-1/2": 0.5, "1/2-0": 0.5 },
  black: { "0-1": 1, "1/2-1/2": 0.5, "0-1/2": 0.5 },
};

const START = { rating: 1500, deviation: 350, volatility: 0.06, ratedAt: null, games: 0 };

/** Her deviation grows with each week without a rated game. */
function strengthAt(at, { rating, deviation, volatility, ratedAt }) {
  const weeks = Math.max(0, Math.floor((at - (ratedAt ?? at)) / (7 * DAY)));
  const grown = Math.sqrt(deviation ** 2 + weeks * (volatility * 173.7178) ** 2);
  return [rating, Math.min(grown, 350), volatility];
}

/** Gives each member's rating, and what each game has done to it. */
function replay(changes) {
  const ratings = new Map();
  const ratingOf = (member) => ratings.get(member) ?? START;
  const applied = new Map();
  /** The strengths before a game, between the rows of its two players. */
  let pending = null;
  for (const { game, color, member, opponent, score, at, hadBasis, otherHasBasis } of changes) {
    const old = applied.get(`${game} ${member}`) ?? { score: null, change: 0 };
    const now = { ...ratingOf(member) };
    if (score) assert.notEqual(score, old.score, `${game} was rated twice`);
    // A correction starts from the ratings before the game, and leaves the deviation alone. So does
    // a result that was cleared and is entered again, unless she has been back at her start.
    const basisOf = (id, isKept) =>
      isKept && ratingOf(id).games > 0 ? applied.get(`${game} ${id}`)?.basis : null;
    const kept = old.score ? old.basis : basisOf(member, hadBasis);
    const isNew = score && !kept;
    const isSecond = pending?.game === game && pending.member === opponent;
    const fresh = isSecond
      ? pending.fresh.toReversed()
      : [
          kept?.[0] ?? strengthAt(at, now),
          basisOf(opponent, otherHasBasis)?.[0] ?? strengthAt(at, ratingOf(opponent)),
        ];
    const basis = kept ?? fresh;
    pending = isSecond || !score ? null : { game, member, fresh };
    let change = 0;
    if (score) {
      const against = [basis[1][0], basis[1][1], POINTS[color][score] ?? 0];
      const after = glicko2(...basis[0], [against], { tau: 0.5 });
      change = after.rating - basis[0][0];
      const ratedAt = Math.max(now.ratedAt, at);
      if (isNew) Object.assign(now, { deviation: after.rd, volatility: after.vol, ratedAt });
    }
    now.rating += change - old.change;
    now.games += Number(Boolean(score)) - Number(Boolean(old.score));
    ratings.set(member, now.games > 0 ? now : START);
    applied.set(`${game} ${member}`, { score, basis, change });
  }
  return { ratingOf, applied };
}

export async function checkRatings({ world, games, club }) {
  const { ratingOf, applied } = replay(await world.rows("SELECT * FROM audit ORDER BY serial"));
  const deleted = new Set((await world.rows("SELECT id FROM tombstones")).map(({ id }) => id));
  for (const { id, settings, result, model, players } of games.values()) {
    if (!settings?.rated) continue;
    const members = COLORS.map((color) => club.find(players[color].member));
    // Whether it was rated in time depends on when she was removed.
    if (members.some(({ isLeaving }) => isLeaving)) continue;
    const counts =
      !deleted.has(id) && result.score !== "*" && result.reason !== "forfeit" && model.ply >= 2;
    for (const member of members) {
      const score = applied.get(`${id} ${member.id}`)?.score ?? null;
      assert.equal(score, counts ? result.score : null, `${id} is rated by a wrong score`);
    }
  }
  for (const { id, rating } of await world.rows("SELECT id, rating FROM members")) {
    const expected = ratingOf(id).rating;
    assert(Math.abs(rating - expected) < 0.001, `Member ${id} is rated ${rating}, not ${expected}`);
  }
  const unended = await world.rows(
    "SELECT game FROM member_games JOIN members ON id = member WHERE ended_at IS NULL",
  );
  assert(unended.length === 0, `A member's game ${unended[0]?.game} never ended`);
}
