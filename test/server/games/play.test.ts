import { describe, expect, test } from "vitest";
import zebraGames from "../../data/zebra-games.json";
import { call } from "../../support/api.ts";
import { expectProblem, FOOLS_MATE, newGame, useStoppedClock } from "../../support/games.ts";

useStoppedClock();

const THERE_AND_BACK = ["Nf3", "Nf6", "Ng1", "Ng8"];

describe("moves", () => {
  test("a game is played to mate", async () => {
    const game = await newGame();
    const { move, state } = await game.play(...FOOLS_MATE);
    expect(move).toEqual({
      ply: 4,
      uci: "d8h4",
      san: "Qh4#",
      message: "JAOE moved to H4",
      clock: null,
    });
    expect(state).toMatchObject({ seq: 4, status: "over", check: true, legalMoves: [] });
    expect(state.result).toEqual({ score: "0-1", winner: "black", reason: "checkmate" });
    expect((await game.read()).moves.map(({ san }) => san)).toEqual(FOOLS_MATE);
  });

  test("a zebra game ends as the reference says", async () => {
    const shortest = zebraGames.toSorted((a, b) => a.uci.length - b.uci.length)[0];
    const game = await newGame({ variant: "zebra" });
    await game.play(...shortest.uci.split(" "));
    const { fen, moves, status } = await game.read();
    expect({ fen, status, san: moves.map(({ san }) => san).join(" ") }).toEqual({
      fen: shortest.fen,
      status: "over",
      san: shortest.san,
    });
  });

  test("castling's message names where the king lands, and Black may start", async () => {
    const game = await newGame({ variant: "chess960", fen: "rk6/pp6/8/8/8/8/6PP/5K1R b Kq - 0 1" });
    await game.play("O-O-O", "O-O");
    expect((await game.read()).moves).toMatchObject([
      { ply: 1, uci: "b8a8", message: "JAOE moved to C8" },
      { ply: 2, uci: "f1h1", message: "JOOE moved to G1" },
    ]);
  });

  test.each([
    ["hello there", "unreadable-move"],
    ["Ra1-Z9", "invalid-square"],
    ["Rd1", "ambiguous-move"],
    ["c8", "promotion-required"],
    ["Ke5", "illegal-move"],
  ])("%s is %s, and changes nothing", async (move, code) => {
    const game = await newGame({ fen: "8/2P5/6k1/8/8/8/4K3/R6R w - - 0 1" });
    const before = await game.read();
    expectProblem(await game.post("white", "moves", { move }), 422, code);
    expect(await game.read()).toEqual(before);
  });

  test("an off-board target gets the attempted-move message", async () => {
    const { body } = await (await newGame()).post("white", "moves", { move: "e2-Z9" });
    expect(body.detail).toBe("JOOE attempted to move to Z9, but that is not a valid square");
  });

  test("a bad request changes nothing", async () => {
    const [game, other] = [await newGame(), await newGame()];
    const before = await game.read();
    const send = (body, token) => call("POST", `${game.path}/moves`, { body, token });
    const { token } = game.seats.white;
    expectProblem(await send({ move: "e4" }), 401, "unauthorized", "missing-token");
    expectProblem(
      await send({ move: "e4" }, other.seats.white.token),
      401,
      "unauthorized",
      "wrong-token",
    );
    expectProblem(await send('{"move": "e4"', token), 400, "invalid-request");
    expectProblem(
      await send({ move: "e4", sequence: 0 }, token),
      400,
      "invalid-request",
      "unknown-field",
    );
    expectProblem(await send(`{"move": "e4"}${" ".repeat(70_000)}`, token), 413, "too-large");
    expect(await game.read()).toEqual(before);
  });

  test("conflicts are checked in order", async () => {
    const waiting = await newGame({ white: "open" });
    expectProblem(await waiting.post("black", "moves", { move: "e5", seq: 9 }), 409, "not-started");
    expectProblem(await waiting.post("black", "resign"), 409, "not-started");
    const game = await newGame();
    expectProblem(await game.post("black", "moves", { move: "e5" }), 409, "not-your-turn");
    await game.play(...FOOLS_MATE);
    expectProblem(await game.post("black", "moves", { move: "a6", seq: 0 }), 409, "stale-move");
    expectProblem(await game.post("black", "moves", { move: "a6", seq: 4 }), 409, "game-over");
  });
});

describe("retries", () => {
  test("of 50 different moves sent at once for one turn, exactly one stands", async () => {
    const game = await newGame({ fen: "R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1 w - - 0 1" });
    const moves = (await game.read()).legalMoves.slice(0, 50);
    const answers = await Promise.all(
      moves.map((move) => game.post("white", "moves", { move, seq: 0 })),
    );
    const accepted = answers.filter(({ status }) => status === 200);
    expect(accepted).toHaveLength(1);
    expect(answers.filter(({ body }) => body.code === "stale-move")).toHaveLength(49);
    expect(await game.read()).toMatchObject({ seq: 1, moves: [accepted[0].body.move] });
  });

  test.each([
    [{ move: "e4", seq: 0 }, 50],
    [{ move: "e4" }, 1],
  ])("50 copies of %o play once", async (body, successes) => {
    const game = await newGame();
    const answers = await Promise.all(
      Array.from({ length: 50 }, () => game.post("white", "moves", body)),
    );
    expect(answers.filter(({ status }) => status === 200)).toHaveLength(successes);
    expect(await game.read()).toMatchObject({ seq: 1, ply: 1 });
  });

  test("a late retry is not played again where it would be legal again", async () => {
    const game = await newGame();
    await game.play(...THERE_AND_BACK);
    await game.evict();
    const { status, body } = await game.post("white", "moves", { move: "g1f3", seq: 0 });
    expect(status).toBe(200);
    expect(body).toMatchObject({ move: { ply: 1, san: "Nf3" }, state: { seq: 4 } });
  });

  test("the command that ended the game can be repeated, by its sender only", async () => {
    const mated = await newGame();
    const mate = await mated.play(...FOOLS_MATE);
    expect((await mated.post("black", "moves", { move: "Qh4#", seq: 3 })).body).toEqual(mate);

    const game = await newGame();
    const resigned = await game.post("white", "resign", { seq: 0 });
    expect((await game.post("white", "resign", { seq: 0 })).body).toEqual(resigned.body);
    expectProblem(await game.post("black", "resign", { seq: 0 }), 409, "game-over");
  });

  test("a seq that the game has not reached is refused", async () => {
    expectProblem(
      await (await newGame()).post("white", "resign", { seq: 7 }),
      409,
      "stale-move",
      "future-seq",
    );
  });
});

describe("endings", () => {
  test("a resignation stands though a move came between", async () => {
    const game = await newGame();
    await game.play("e4");
    const { state } = (await game.post("black", "resign", { seq: 0 })).body;
    expect(state.result).toEqual({ score: "1-0", winner: "white", reason: "resignation" });
  });

  test("a game can be aborted until both sides have moved", async () => {
    const [early, late] = [await newGame(), await newGame()];
    await early.play("e4");
    await late.play("e4", "e5");
    expect((await early.post("black", "abort")).body.state.result).toEqual({
      score: "*",
      winner: null,
      reason: "aborted",
    });
    expectProblem(await late.post("black", "abort"), 409, "not-allowed");
  });

  test("either player may claim the third repetition, and no earlier one", async () => {
    const game = await newGame();
    await game.play(...THERE_AND_BACK);
    expectProblem(await game.post("white", "claim"), 409, "nothing-to-claim");
    expect((await game.play(...THERE_AND_BACK)).state).toMatchObject({
      status: "active",
      claimable: "threefold-repetition",
    });
    const { state } = (await game.post("black", "claim")).body;
    expect(state.result).toEqual({
      score: "1/2-1/2",
      winner: null,
      reason: "threefold-repetition",
    });
  });

  test("the fifth repetition needs no claim", async () => {
    const { state } = await (await newGame()).play(...Array(4).fill(THERE_AND_BACK).flat());
    expect(state.result.reason).toBe("fivefold-repetition");
  });

  test.each([
    [99, "Rb7", "fifty-moves"],
    [99, "Ra8", "checkmate"],
    [98, "Rb7", undefined],
  ])("with %i quiet plies behind it, %s with a claim gives %s", async (quiet, move, reason) => {
    const game = await newGame({ fen: `7k/R7/6K1/8/8/8/8/8 w - - ${quiet} 120` });
    const { state } = (await game.post("white", "moves", { move, claim: true })).body;
    expect([state.ply, state.result?.reason]).toEqual([1, reason]);
  });
});
