import { expect, test } from "vitest";
import zebraGames from "../../data/zebra-games.json";
import { call } from "../../support/api.ts";

const analyse = (body) => call("POST", "/v1/positions", { body });
const knightDance = (rounds) => Array(rounds).fill(["Nf3", "Nf6", "Ng1", "Ng8"]).flat();

test("each variant's startFen is where its analysis starts", async () => {
  const { variants } = (await call("GET", "/v1/variants")).body;
  expect(variants.map(({ key }) => key)).toEqual([
    "standard",
    "chess960",
    "zebra",
    "kingOfTheHill",
    "threeCheck",
    "antichess",
    "horde",
    "racingKings",
    "crazyhouse",
    "atomic",
  ]);
  for (const { key, startFen, pieces } of variants) {
    expect(Object.keys(pieces)).toHaveLength(6);
    expect((await analyse({ variant: key })).body.fen).toBe(startFen);
  }
});

test("an empty body is the standard start", async () => {
  const { body } = await analyse();
  expect(body).toMatchObject({
    turn: "white",
    check: false,
    claimable: null,
    result: null,
    moves: [],
  });
  expect(body.legalMoves).toHaveLength(20);
});

test("a whole zebra game comes back in SAN", async () => {
  const [game] = zebraGames;
  const { body } = await analyse({ variant: "zebra", moves: game.uci.split(" ") });
  expect(body.moves.map(({ san }) => san)).toEqual(game.san.split(" "));
  expect(body.fen).toBe(game.fen);
});

test("it reports claims and plays on past an automatic draw", async () => {
  expect((await analyse({ moves: knightDance(2) })).body.claimable).toBe("threefold-repetition");
  expect((await analyse({ moves: knightDance(4) })).body.result.reason).toBe("fivefold-repetition");
  expect((await analyse({ moves: [...knightDance(4), "e4"] })).body.result).toBeNull();
});

test.each([
  ["Ke3", "illegal-move"],
  ["hello", "unreadable-move"],
  ["", "unreadable-move"],
  ["e4e9", "invalid-square"],
])("the move %j is %s, with its index", async (move, code) => {
  const { body } = await analyse({ moves: ["e4", "e5", move] });
  expect(body).toMatchObject({ status: 422, code, index: 2, params: { index: 2 } });
  expect(body.detail).toContain("index 2");
});

test.each(["", "8/8/8/8/8/8/8/8 w"])("the FEN %j is refused", async (fen) => {
  expect((await analyse({ fen })).body).toMatchObject({ status: 422, code: "invalid-fen" });
});

test("a line is at most as long as a game", async () => {
  expect((await analyse({ moves: knightDance(500) })).body.moves).toHaveLength(2_000);
  const { body } = await analyse({ moves: [...knightDance(500), "e4"] });
  expect(body.detail).toBe("moves must have at most 2000 items.");
});
