import { describe, expect, test } from "vitest";
import { DAY, HOUR, MINUTE, SECOND } from "../../../../src/protocol/time.ts";
import { advance, expectProblem, newGame, useStoppedClock } from "../../../support/games.ts";
import { TestSocket } from "../../../support/socket.ts";

const BLITZ = { timeControl: { initial: 300, increment: 3 } };
const FLAG_DELAY = 2 * SECOND;

test("a flag falls by a real alarm with nobody connected", async () => {
  const game = await newGame({ timeControl: { initial: 1 } });
  await game.play("e4", "e5");
  // Only D1 is watched: a request to the room would settle the flag itself.
  await expect
    .poll(async () => (await game.historyRow())?.result, { timeout: 60_000 })
    .toContain("timeout");
  expect(await game.read()).toMatchObject({
    result: { score: "0-1" },
    clock: { white: 0, black: 1000, running: null },
  });
});

describe("as time passes", () => {
  useStoppedClock();

  test("the first two moves cost and earn nothing, and later ones do both", async () => {
    const game = await newGame(BLITZ);
    const clocks = [];
    for (const [think, move] of [
      [HOUR, "e4"],
      [HOUR, "e5"],
      [10 * SECOND, "Nf3"],
      [SECOND, "Nc6"],
    ]) {
      advance(think);
      clocks.push((await game.play(move)).move.clock);
    }
    expect(clocks).toEqual([300_000, 300_000, 293_000, 302_000]);
    advance(500);
    expect((await game.read()).clock).toEqual({ white: 292_500, black: 302_000, running: "white" });
  });

  test("days per move start again with each move", async () => {
    const game = await newGame({ timeControl: { daysPerMove: 2 } });
    await game.play("e4", "e5");
    await game.wait(DAY);
    expect((await game.read()).clock.white).toBe(DAY);
    expect((await game.play("Nf3")).state.clock).toEqual({
      white: 2 * DAY,
      black: 2 * DAY,
      running: "black",
    });
    await game.wait(2 * DAY);
    expect(JSON.parse((await game.historyRow()).result)).toMatchObject({
      winner: "white",
      reason: "timeout",
    });
  });

  test("a request settles a flag whose alarm is late, and watchers hear of it", async () => {
    const game = await newGame(BLITZ);
    await game.play("e4", "e5");
    const watcher = await TestSocket.open(game);
    advance(5 * MINUTE - 1);
    expect((await game.read()).status).toBe("active");
    advance(1);
    expectProblem(await game.post("white", "moves", { move: "Nf3", seq: 2 }), 409, "game-over");
    const { state } = await watcher.hear(({ event }) => event === "end");
    expect(state).toMatchObject({
      seq: 3,
      result: { winner: "black", reason: "timeout" },
      clock: { white: 0 },
    });
  });

  test("the alarm follows the player who is short of time", async () => {
    const game = await newGame({ timeControl: { initial: 100 } });
    await game.play("e4", "e5", "Nf3");
    await game.wait(95 * SECOND);
    await game.play("Nc6");
    await game.wait(10 * SECOND);
    await game.play("Bc4");
    await game.wait(5 * SECOND + FLAG_DELAY);
    expect((await game.historyRow()).result).toContain("timeout");
  });

  test.each([
    ["standard", "6k1/7p/8/8/8/8/8/KN6 b", "1-0"],
    ["standard", "6k1/5r2/8/8/8/8/8/K1B5 b", "1/2-1/2"],
    ["zebra", "6k1/5r2/8/8/8/8/8/K1B5 b", "1-0"],
    ["zebra", "6k1/5r2/8/8/8/8/8/K7 b", "1/2-1/2"],
  ])("in %s chess, Black's flag in %s gives %s", async (variant, fen, score) => {
    const game = await newGame({ ...BLITZ, variant, fen });
    await game.play("Kh8", "Ka2");
    await game.wait(5 * MINUTE + FLAG_DELAY);
    expect((await game.read()).result).toMatchObject({ score, reason: "timeout" });
  });

  test("clocks stop at the end", async () => {
    const game = await newGame(BLITZ);
    await game.play("e4", "e5");
    advance(7 * SECOND);
    await game.post("black", "resign");
    await game.wait(10 * MINUTE);
    expect(await game.read()).toMatchObject({
      clock: { white: 293_000, running: null },
      result: { reason: "resignation" },
    });
  });

  test("a server clock that steps back gives nobody time", async () => {
    const game = await newGame(BLITZ);
    await game.play("e4", "e5");
    advance(-MINUTE);
    expect((await game.play("Nf3")).move.clock).toBe(303_000);
  });

  test.each([
    [{ black: "open" }, [], 7, "aborted"],
    [BLITZ, ["e4"], 7, "aborted"],
    [{}, ["e4", "e5"], 30, "abandoned"],
  ])("%o after %o expires in %i days as %s", async (settings, moves, days, reason) => {
    const game = await newGame(settings);
    await game.play(...moves);
    await game.wait(days * DAY - 1);
    expect((await game.historyRow()).result).toBeNull();
    await game.wait(1);
    expect(JSON.parse((await game.historyRow()).result)).toEqual({
      score: "*",
      winner: null,
      reason,
    });
    await game.wait(HOUR);
    expect(await game.hasStorage()).toBe(false);
  });
});
