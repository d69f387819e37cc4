// What must be true once the faults have stopped and nobody has asked for anything.
import assert from "node:assert/strict";
import glicko2 from "glicko2-lite";
import { COLORS } from "../../src/protocol/chess.ts";
import { objectAt } from "./objects.ts";

/** Notes the order in which games change ratings, so that they can be worked out again. */
export const RATINGS_AUDIT = [
  "CREATE TABLE audit (serial INTEGER PRIMARY KEY, game TEXT, score TEXT)",
  `CREATE TRIGGER audit AFTER UPDATE OF rated_score ON member_games WHEN NEW.color = 'white'
   BEGIN INSERT INTO audit (game, score) VALUES (NEW.game, NEW.rated_score); END`,
];

const WHITES_POINTS = { "1-0": 1, "0-1": 0, "1/2-1/2": 0.5 };
const FORFEITS = { "1-0": "+/-", "0-1": "-/+", "*": "-/-" };
const POINTS = {
  "1/2-0": [0.5, 0],
  "0-1/2": [0, 0.5],
  "1-0": [1, 0],
  "0-1": [0, 1],
  "1/2-1/2": [0.5, 0.5],
  "+/-": [1, 0],
  "-/+": [0, 1],
  "-/-": [0, 0],
};

async function rows({ world }, sql) {
  return (await world.host.bindings.DB.prepare(sql).all()).results;
}

/** The games that were made and have no tombstone. */
async function keptGames(episode) {
  const deleted = new Set((await rows(episode, "SELECT id FROM tombstones")).map(({ id }) => id));
  return [...episode.games.values()].filter(({ id, model }) => model && !deleted.has(id));
}

/** Reads D1 directly, since a request would wake the rooms. */
export async function checkCaughtUp(episode) {
  const saved = new Map(
    (await rows(episode, "SELECT id, seq FROM games")).map(({ id, seq }) => [id, seq]),
  );
  for (const { id, seq } of await keptGames(episode)) {
    assert(saved.get(id) >= seq, `History has not caught up with ${id}`);
  }
}

export async function checkEnd(episode) {
  for (const id of [...episode.games.keys(), ...episode.tournaments.keys()]) {
    assert(!episode.world.isScheduled(id), `The alarm of ${id} never stops`);
  }
  for (const id of episode.games.keys()) {
    assert(
      !(await objectAt(episode, "ROOMS", id).hasStorage()),
      `The room of ${id} was never deleted`,
    );
  }
  const kept = new Set(await keptGames(episode));
  for (const game of episode.games.values()) await checkGame(episode, game, kept.has(game));
  await checkRatings(episode, kept);
  const copies = await rows(
    episode,
    "SELECT tournament, count(*) AS events FROM tournament_events GROUP BY 1",
  );
  for (const tournament of episode.tournaments.values()) {
    if (tournament.isDeleted) continue;
    const copy = copies.find((each) => each.tournament === tournament.id);
    await checkTournament(episode, tournament, copy, kept);
  }
}

async function checkGame({ people }, game, isKept) {
  const { id, model } = game;
  const answer = await people.request("GET", `/games/${id}`);
  if (!isKept) {
    assert.equal(answer.status, 404, `${id} came back after it was deleted`);
    // A tournament deletes an undone pairing's game, and a deleted game its unannounced rematch.
    const mayGo = !model || game.isDeleted || game.settings.tournament || model.ply === 0;
    return assert(mayGo, `${id} was deleted unasked`);
  }
  assert(!game.mustBeGone && !game.isWiped, `${id} was not deleted`);
  assert.equal(answer.status, 200, `History lost ${id}`);
  const stored = await answer.json();
  assert(stored.seq >= game.seq, `History lost an event of ${id}`);
  assert.deepEqual(
    stored.moves.map(({ uci, clock }) => [uci, clock]),
    model.line.moves.map(({ uci }, index) => [
      uci,
      model.clocks[index + 1]?.[COLORS[index % 2]] ?? null,
    ]),
    `History has wrong moves or clocks for ${id}`,
  );
  game.see(stored);
  checkGameWebhooks(game);
}

function checkGameWebhooks({ id, webhooks, turns, result, mayMissWebhooks }) {
  const told = [...webhooks.values()].sort((one, other) => one.seq - other.seq);
  assert.equal(
    new Set(told.map(({ seq }) => seq)).size,
    told.length,
    `An event of ${id} has two webhooks`,
  );
  for (const seq of turns) {
    assert(
      told.some((each) => each.seq === seq && each.type === "game.turn"),
      `No webhook told of turn ${seq} in ${id}`,
    );
  }
  if (mayMissWebhooks) return;
  const end = told.findLast(({ type }) => type === "game.ended");
  assert.deepEqual(end?.result, result, `No webhook told of the result of ${id}`);
}

/** Each rating must be what Glicko-2 gives for the games, taken one at a time. */
async function checkRatings(episode, kept) {
  const START = [1500, 350, 0.06];
  const ratings = new Map(episode.people.members.map((id) => [id, START]));
  const applied = new Map();
  const hasRatedGame = (member) =>
    [...applied.values()].some(({ score, members }) => score && members.includes(member));
  for (const { game, score } of await rows(
    episode,
    "SELECT game, score FROM audit ORDER BY serial",
  )) {
    const members = COLORS.map((color) => episode.games.get(game).players[color].member);
    const old = applied.get(game);
    assert.notEqual(score, old?.score ?? null, `${game} was rated twice`);
    // A correction starts from the ratings before the game, and leaves the deviation alone.
    const basis = old?.score ? old.basis : members.map((id) => ratings.get(id));
    const changes = [0, 0];
    applied.set(game, { score, members, basis, changes });
    for (const [side, member] of members.entries()) {
      let [rating, ...rest] = ratings.get(member);
      if (score) {
        const points = Math.abs(side - WHITES_POINTS[score]);
        const opponent = [...basis[1 - side].slice(0, 2), points];
        const after = glicko2(...basis[side], [opponent], { tau: 0.5 });
        changes[side] = after.rating - basis[side][0];
        if (!old?.score) rest = [after.rd, after.vol];
      }
      rating += changes[side] - (old?.changes[side] ?? 0);
      ratings.set(member, hasRatedGame(member) ? [rating, ...rest] : START);
    }
  }

  for (const game of episode.games.values()) {
    const { id, settings, result } = game;
    const counts =
      kept.has(game) &&
      settings.rated &&
      result.score !== "*" &&
      result.reason !== "forfeit" &&
      game.model.ply >= 2;
    assert.equal(
      applied.get(id)?.score ?? null,
      counts ? result.score : null,
      `${id} is rated by a wrong score`,
    );
  }
  for (const { id, rating } of await rows(episode, "SELECT id, rating FROM members")) {
    const [expected] = ratings.get(id);
    assert(Math.abs(rating - expected) < 0.001, `Member ${id} is rated ${rating}, not ${expected}`);
  }
  const unended = await rows(episode, "SELECT game FROM member_games WHERE ended_at IS NULL");
  assert.equal(unended[0]?.game, undefined, "A member's game never ended");
}

async function checkTournament({ people, games }, tournament, copy, kept) {
  const { id } = tournament;
  const view = await (await people.request("GET", `/tournaments/${id}`)).json();
  assert.equal(copy?.events, view.seq + 1, `D1 has not caught up with ${id}`);

  const points = view.players.map(() => 0);
  const onBoards = new Set();
  for (const { number, bye, boards } of view.rounds) {
    if (bye && view.system === "swiss") points[bye - 1]++;
    for (const { board, white, black, result, game: gameId } of boards) {
      points[white - 1] += POINTS[result]?.[0] ?? 0;
      points[black - 1] += POINTS[result]?.[1] ?? 0;
      const game = games.get(gameId);
      onBoards.add(game);
      // The owner has deleted its game.
      if (!gameId) continue;
      assert(kept.has(game) || game?.isDeleted, `Board ${number}.${board} of ${id} has no game`);
      if (!kept.has(game)) continue;
      const { score, reason } = game.result;
      const played = reason === "forfeit" ? FORFEITS[score] : score === "*" ? null : score;
      // A game has no score for an arbiter's penalty.
      const shown = result === "1/2-0" || result === "0-1/2" ? null : result;
      assert.equal(shown, played, `Board ${number}.${board} of ${id} disagrees with ${gameId}`);
    }
  }
  for (const standing of view.standings) {
    assert.equal(standing.points, points[standing.player - 1], `${id} has wrong standings`);
  }
  for (const game of kept) {
    const isStray = game.settings.tournament?.id === id && !onBoards.has(game);
    assert(!isStray, `${game.id} is on no board of ${id}`);
  }

  if (tournament.mayMissWebhooks) return;
  const told = [...tournament.webhooks.values()];
  const wasTold = (type, round) => told.some((each) => each.type === type && each.round === round);
  for (const { number } of view.rounds) {
    assert(
      wasTold("tournament.round-started", number),
      `No webhook told of round ${number} of ${id}`,
    );
  }
  assert(
    view.status !== "over" || wasTold("tournament.ended", view.roundCount),
    `No webhook told of the end of ${id}`,
  );
}
