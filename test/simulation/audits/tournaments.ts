// Whether each event agrees with its games, and has the standings that the manual gives for them.
import assert from "node:assert/strict";
import { OWNER } from "../client.ts";
import { boardsOf } from "../witnesses/tournament.ts";
import { keptGames } from "./games.ts";

const FORFEITS = { "1-0": "+/-", "0-1": "-/+", "*": "-/-" };

/** White's and Black's. */
const POINTS = {
  "1-0": [1, 0],
  "0-1": [0, 1],
  "1/2-1/2": [0.5, 0.5],
  "1/2-0": [0.5, 0],
  "0-1/2": [0, 0.5],
  "+/-": [1, 0],
  "-/+": [0, 1],
  "-/-": [0, 0],
};

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const playsAt = (player) => (board) => board.white === player || board.black === player;
const pointsAt = ({ result, white }, player) => POINTS[result]?.[player === white ? 0 : 1] ?? 0;
const winnerOf = (board) =>
  [board.white, board.black].find(
    (id) => pointsAt(board, id) > pointsAt(board, board.white + board.black - id),
  );

function checkPoints({ id, standings }, pointsOf) {
  for (const { player, points } of standings) {
    assert.equal(points, pointsOf(player), `${id} has wrong standings`);
  }
}

function checkRounds(view, boards) {
  const byes = view.system === "swiss" ? view.rounds.map(({ bye }) => bye) : [];
  checkPoints(view, (player) =>
    sum([
      ...boards.filter(playsAt(player)).map((board) => pointsAt(board, player)),
      byes.filter((bye) => bye === player).length,
    ]),
  );
}

/** For each system, a check of the standings against the boards that count. */
const SYSTEMS = {
  swiss: checkRounds,
  "round-robin": checkRounds,

  arena(view, boards) {
    checkPoints(view, (player) => {
      const hers = boards.filter(playsAt(player));
      const scores = hers.map((board, index) => {
        const points = pointsAt(board, player);
        const hasStreak = [1, 2].every(
          (back) => index >= back && pointsAt(hers[index - back], player) === 1,
        );
        return points === 0.5 && board.plies < 20 ? 0 : points * (hasStreak ? 4 : 2);
      });
      return sum(scores);
    });
  },

  ladder({ id, seeding, standings }, boards) {
    let order = seeding;
    for (const board of boards.toSorted((one, other) => one.order - other.order)) {
      const winner = winnerOf(board);
      const place = order.indexOf(board.white + board.black - winner);
      if (!winner || order.indexOf(winner) < place) continue;
      order = order.filter((player) => player !== winner).toSpliced(place, 0, winner);
    }
    assert.deepEqual(
      standings.map(({ player }) => player),
      order,
      `${id} has a wrong order`,
    );
  },

  knockout({ id, rounds, bracket, seeding, status }) {
    let left = seeding;
    for (const [index, { boards, byes = [] }] of rounds.entries()) {
      const pairs = new Map(
        boards.map(({ white, black }) => [`${[white, black].sort()}`, [white, black]]),
      );
      const playing = [...byes, ...[...pairs.values()].flat()];
      assert.deepEqual(
        playing.sort(),
        left.toSorted(),
        `Round ${index + 1} of ${id} has the wrong players`,
      );
      left = bracket[index].map(({ winner }) => winner);
    }
    if (status === "over") assert(left.length === 1 && left[0], `${id} has no one winner`);
  },
};

export async function checkTournaments(episode) {
  const kept = await keptGames(episode);
  const events = await episode.world.rows("SELECT tournament, event FROM tournament_events");
  const rated = await episode.world.rows(
    "SELECT game, rated_score FROM member_games WHERE game GLOB '*/*'",
  );
  for (const tournament of episode.tournaments.values()) {
    const { id, isDeleted, recorded } = tournament;
    if (isDeleted) continue;
    const copy = events.filter((each) => each.tournament === id).map(({ event }) => event);
    const { body: view } = await episode.client.ask(OWNER, "GET", `/tournaments/${id}`);
    assert.equal(copy.length, view.seq + 1, `D1 has not caught up with ${id}`);
    for (const key of recorded) {
      const times = copy.filter((event) => event.includes(`"${key}"`)).length;
      assert.equal(times, 1, `${id} has a recorded game ${times} times`);
    }
    const boards = boardsOf(view);
    checkBoards(episode, view, boards, kept);
    checkRealBoards(episode, view, boards, rated);
    SYSTEMS[view.system](
      view,
      [...boards.values()].filter(({ result, late }) => result && !late),
    );
    if (!tournament.mayMissWebhooks) checkWebhooks(tournament, view);
  }
}

function checkBoards({ games }, { id }, boards, kept) {
  const onBoards = new Set();
  for (const [place, { result, game: gameId }] of boards) {
    // It is a real board, or the owner has deleted its game.
    if (!gameId) continue;
    const game = games.get(gameId);
    onBoards.add(game);
    assert(kept.has(game) || game?.isDeleted, `Board ${place} of ${id} has no game`);
    if (!kept.has(game)) continue;
    const { score, reason } = game.result;
    const played = reason === "forfeit" ? FORFEITS[score] : score === "*" ? null : score;
    // A game has no score for an arbiter's penalty.
    const shown = result === "1/2-0" || result === "0-1/2" ? null : result;
    assert.equal(shown, played, `Board ${place} of ${id} disagrees with ${gameId}`);
  }
  for (const game of kept) {
    const isStray = game.settings.tournament?.id === id && !onBoards.has(game);
    assert(!isStray, `${game.id} is on no board of ${id}`);
  }
}

/** Between two members, each is rated by its result. */
function checkRealBoards({ club }, { id, online, rated: isRated, players }, boards, rated) {
  for (const [place, { white, black, result }] of online ? [] : boards) {
    const members = [white, black].map((player) => club.find(players[player - 1].member));
    if (members.some((member) => member?.isLeaving)) continue;
    const counts = isRated && members.every(Boolean) && !/^[+-]/.test(result);
    const score = rated.find(
      ({ game }) => game === `${id}/${place.replace(".", "/")}`,
    )?.rated_score;
    assert.equal(
      score ?? null,
      counts ? result : null,
      `Board ${place} of ${id} is rated by a wrong score`,
    );
  }
}

function checkWebhooks({ id, webhooks }, { rounds, status }) {
  const told = [...webhooks.values()];
  for (const { number } of rounds) {
    assert(
      told.some(({ type, round }) => type === "tournament.round-started" && round === number),
      `No webhook told of round ${number} of ${id}`,
    );
  }
  assert(
    status !== "over" || told.some(({ type }) => type === "tournament.ended"),
    `No webhook told of the end of ${id}`,
  );
}
