import { expect, test } from "vitest";
import { SECOND } from "../../../../src/protocol/time.ts";
import { advance, expectProblem, newGame, useStoppedClock } from "../../../support/games.ts";
import { TestSocket } from "../../../support/socket.ts";

useStoppedClock();

/** At 60+0 a quota gains 390 ms. It starts at three gains, and the first move has added one. */
const GAIN = 390;

async function started(timeControl = { initial: 60 }) {
  const game = await newGame({ timeControl });
  await game.play("e4", "e5");
  return game;
}

/** What White's clock is charged for a move that reaches the server after `elapsed`. */
async function charged(game, move, elapsed, spent) {
  const before = (await game.read()).clock.white;
  advance(elapsed);
  return before - (await game.post("white", "moves", { move, spent })).body.move.clock;
}

test.each([
  ["the lag is given back", 700, 700],
  ["a move without spent pays for all", undefined, 1000],
  ["nobody pays more than the server saw", 5000, 1000],
  ["a fraction is rounded", 699.6, 700],
])("%s", async (_, spent, cost) => {
  expect(await charged(await started(), "Nf3", 1000, spent)).toBe(cost);
});

test("a liar gains her quota once, and then only what each move adds", async () => {
  const game = await started();
  expect(await charged(game, "Nf3", 5000, 0)).toBe(5000 - 4 * GAIN);
  await game.play("Nc6");
  await game.evict();
  expect(await charged(game, "Bc4", 5000, 0)).toBe(5000 - GAIN);
});

test("a quota stops at seven gains, and a gain at a second", async () => {
  const game = await started({ initial: 600 });
  await game.play("a3", "a6", "b3", "b6", "c3", "c6", "d3", "d6", "h3", "h6");
  expect(await charged(game, "Nf3", 20 * SECOND, 0)).toBe(13 * SECOND);
});

test.each([
  [60, 4 * GAIN],
  [600, 2 * SECOND],
])("at %i s a flag waits %i ms", async (initial, delay) => {
  const game = await started({ initial });
  await game.wait(initial * SECOND + delay - 1);
  expect(await game.read()).toMatchObject({ status: "active", clock: { white: 0 } });
  await game.wait(1);
  expect((await game.historyRow()).result).toContain("timeout");
});

test("a move that was made in time stands, though it arrives after the clock ran out", async () => {
  const game = await started();
  const white = await TestSocket.seated(game, "white");
  advance(60_500);
  await white.ask({ type: "move", move: "Nf3", spent: 59_800 });
  expect(await game.read()).toMatchObject({ status: "active", clock: { white: 200 } });
});

test.each([
  ["moves", { move: "Nf3" }],
  ["moves", { move: "Nf3", spent: 60_100 }],
  ["draw", {}],
])("while the flag waits, %s %o brings it down", async (command, body) => {
  const game = await started();
  await game.post("black", "draw");
  advance(60_500);
  expectProblem(await game.post("white", command, body), 409, "game-over");
  expect((await game.read()).result).toMatchObject({ winner: "black", reason: "timeout" });
});

test("spent must be a number, 0 or more", async () => {
  const game = await started();
  for (const spent of [-1, "1", null]) {
    expectProblem(
      await game.post("white", "moves", { move: "Nf3", spent }),
      400,
      "invalid-request",
    );
  }
});
