import { expect, test } from "vitest";
import { dueChange } from "../../../src/core/tournament/decide.ts";
import { MINUTE, SECOND } from "../../../src/protocol/time.ts";
import { PureEvent } from "../../support/events.ts";

function newArena(size) {
  const event = new PureEvent("arena", size, { minutes: 60, online: true });
  event.do({ type: "start" });
  return event;
}

/** Gives the games that are in progress three seconds after these players are ready. */
function ready(event, ...players) {
  for (const player of players) event.do({ type: "ready", player, isReady: true });
  event.wait(3 * SECOND);
  return event.view.games.filter(({ result }) => !result);
}

function finish(event, { board, white }, winner, ply = 40) {
  const decisive = winner === white ? "1-0" : "0-1";
  const result = winner ? decisive : "1/2-1/2";
  event.commit({ type: "report", round: 1, board, result, position: { ply } });
}

test("points are doubled after two wins running, and a short draw scores nothing", () => {
  const event = newArena(2);
  for (const [winner, ply] of [[1], [1], [1], [null, 20], [1], [null, 19], [2]]) {
    finish(event, ready(event, 1, 2)[0], winner, ply);
  }
  expect(event.view.standings).toMatchObject([
    { player: 1, points: 12, scores: [2, 2, 4, 2, 2, 0, 0] },
    { player: 2, points: 3, scores: [0, 0, 0, 1, 0, 0, 2] },
  ]);
  expect(event.view.games.map(({ white }) => white)).toEqual([1, 2, 1, 2, 1, 2, 1]);
});

test("two players meet again at once only if nobody else is taking part", () => {
  const event = newArena(4);
  const [first, second] = ready(event, 1, 2, 3, 4);
  finish(event, first, 1);
  expect(ready(event, 1, 2)).toEqual([second]);
  finish(event, second, 3);
  const games = ready(event, 3, 4);
  expect(games.map(({ white, black }) => [white, black].sort().join())).toEqual(["1,3", "2,4"]);

  for (const player of [2, 4]) event.do({ type: "ready", player, isReady: false });
  finish(event, games[0], 1);
  expect(ready(event, 1, 3)).toHaveLength(2);
});

test("in a long arena, nobody's colours drift apart", () => {
  const event = newArena(9);
  const everyone = event.view.seeding;
  for (let round = 0; round < 30; round++) {
    for (const game of ready(event, ...everyone))
      finish(event, game, Math.min(game.white, game.black));
  }
  for (const player of everyone) {
    const count = (color) => event.view.games.filter((game) => game[color] === player).length;
    expect(count("white") + count("black")).toBeGreaterThan(20);
    expect(Math.abs(count("white") - count("black"))).toBeLessThanOrEqual(3);
  }
});

test("its time stands still while the server is down", () => {
  const event = newArena(2);
  const downtime = [{ from: 50 * MINUTE, to: 70 * MINUTE }];
  event.now = 70 * MINUTE;
  event.commit(dueChange(event.state, event.now, downtime, {}));
  expect(dueChange(event.state, event.now, downtime, {})).toBeNull();
  expect(event.view).toMatchObject({ status: "active", endsAt: new Date(80 * MINUTE).toJSON() });
});
