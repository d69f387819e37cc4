import { describe, expect, test } from "vitest";
import { DAY, SECOND } from "../../../../src/protocol/time.ts";
import { advance, expectProblem, newGame, useStoppedClock } from "../../../support/games.ts";

useStoppedClock();

const stateOf = async (answer) => (await answer).body.state;

describe("a draw offer", () => {
  test("outlasts its maker's move, lapses on its receiver's, and can be accepted", async () => {
    const game = await newGame();
    await game.post("white", "draw");
    expect((await game.play("e4")).state.offers.draw).toBe("white");
    expect((await game.play("e5")).state.offers.draw).toBeNull();
    await game.post("black", "draw");
    expect(await stateOf(game.post("white", "draw"))).toMatchObject({
      result: { score: "1/2-1/2", reason: "agreement" },
      offers: { draw: null },
    });
  });

  test.each(["white", "black"])(
    "is removed by %s's DELETE, and a retry does not renew it",
    async (color) => {
      const game = await newGame();
      await game.post("white", "draw", { seq: 0 });
      expect((await stateOf(game.post("white", "draw"))).seq).toBe(1);
      expect(await stateOf(game.decline(color, "draw"))).toMatchObject({
        seq: 2,
        offers: { draw: null },
      });
      expect(await stateOf(game.post("white", "draw", { seq: 0 }))).toMatchObject({
        seq: 2,
        offers: { draw: null },
      });
      expect((await stateOf(game.decline(color, "draw"))).seq).toBe(2);
    },
  );

  test("cannot be accepted for a position that has gone", async () => {
    const game = await newGame();
    await game.post("white", "draw");
    await game.play("e4");
    expectProblem(await game.post("black", "draw", { seq: 1 }), 409, "stale-move");
  });

  test("is limited when made too often, and moves and endings are not", async () => {
    const game = await newGame();
    for (let count = 0; count < 20; count++) {
      await game.post("white", "draw");
      await game.decline("black", "draw");
    }
    advance(15 * SECOND);
    const limited = await game.post("white", "draw");
    expectProblem(limited, 429, "rate-limited");
    expect(limited.headers.get("Retry-After")).toBe("45");
    await game.play("e4");
    await game.post("black", "draw");
    expect((await stateOf(game.post("white", "draw"))).status).toBe("over");
  });
});

describe("a takeback", () => {
  async function fourPliesIn() {
    const game = await newGame({ timeControl: { initial: 60, increment: 1 } });
    for (const move of ["e4", "e5", "Nf3", "Nc6"]) {
      advance(10 * SECOND);
      await game.play(move);
    }
    advance(5 * SECOND);
    return game;
  }

  test.each([
    ["black", "white", 3, { white: 51_000, black: 60_000, running: "black" }],
    ["white", "black", 2, { white: 60_000, black: 60_000, running: "white" }],
  ])(
    "asked by %s undoes their last move and restores the clocks",
    async (asker, granter, ply, clock) => {
      const game = await fourPliesIn();
      await game.post(asker, "takeback");
      expect(await stateOf(game.post(granter, "takeback", { seq: 5 }))).toMatchObject({
        seq: 6,
        ply,
        turn: asker,
        clock,
      });
      expect((await stateOf(game.post(granter, "takeback", { seq: 5 }))).seq).toBe(6);
      expect((await game.read()).moves).toHaveLength(ply);
    },
  );

  test("needs a move to undo, and lapses on any move", async () => {
    const game = await newGame();
    await game.play("e4");
    expectProblem(await game.post("black", "takeback"), 409, "not-allowed");
    await game.play("e5");
    await game.post("white", "takeback");
    expect((await game.play("Nf3")).state.offers.takeback).toBeNull();
  });

  test("forgets the repetitions that it undid", async () => {
    const game = await newGame();
    await game.play("Nf3", "Nf6", "Ng1", "Ng8");
    await game.post("black", "takeback");
    await game.post("white", "takeback");
    expect((await game.play("Ng8")).state.claimable).toBeNull();
  });

  test("to the start of an old game does not abort it", async () => {
    const game = await newGame();
    await game.play("e4", "e5");
    await game.wait(10 * DAY);
    await game.post("black", "takeback");
    await game.post("white", "takeback");
    await game.wait(DAY);
    expect(await game.read()).toMatchObject({ status: "active", ply: 1 });
  });
});
