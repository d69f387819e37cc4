import { describe, expect, test } from "vitest";
import { parseRules } from "../../../src/core/chess/index.ts";
import { BOARD_EXAMPLES } from "../../../src/core/chess/rules/examples.ts";
import { acceptsDraw, analyse, finish, think } from "../../../src/core/computer/index.ts";
import BOARDS from "../../data/board-rules.json";
import HOUSE from "../../data/house-rules.json";
import { choose, gameFrom, playOut } from "./games.ts";

const named = (name) => HOUSE.find(({ rules }) => rules.name === name).rules;
const PAWN_RACE = named("Pawn race");

test.each([
  ...["kingOfTheHill", "threeCheck", "antichess", "horde", "racingKings"].map((key) => [key, key]),
  ...[...HOUSE, ...BOARDS].map(({ rules }) => [rules.name, rules]),
])("every level has legal moves in %s", (_, variant) => {
  let game = gameFrom(variant);
  for (let level = 1; level <= 8; level++) {
    // Some of these games are over in a few moves.
    if (game.line.result) game = gameFrom(variant);
    const { uci } = choose(game, level, 1, 300);
    expect(game.line.position.legalMoves().map((move) => move.uci)).toContain(uci);
    game.play(uci);
  }
});

test.each([
  ["walks to the hill", "kingOfTheHill", "kr6/pp6/8/8/8/8/3K4/8 w", 2],
  [
    "gives up its queen for the third check",
    "threeCheck",
    "rk6/ppp5/8/8/8/8/8/4K2Q w - - 1+3 0 1",
    1,
  ],
  ["gives its last piece away", "antichess", "r7/8/8/8/8/8/8/1R6 w", 1],
  ["takes the last of the horde", "horde", "4k3/8/8/8/8/8/1P6/r7 b", 2],
  ["wins the race", "racingKings", "8/8/6K1/8/k7/8/8/8 w", 2],
  ["breaks through", PAWN_RACE, "8/ppp5/8/PPP5/8/8/8/8 w", 5],
  ["mates with a drop", "crazyhouse", "6rk/6pp/8/8/8/8/8/K7[N] w", 1],
  ["drops a queen to smother the king", "crazyhouse", "5r1k/6pp/7N/8/8/8/8/K7[Q] w", 2],
  ["blows up the king", "atomic", "rnbqkbnr/1ppppppp/p7/8/8/5N2/PPPPPPPP/RNBQKB1R w", 2],
  ["bares the king", BOARD_EXAMPLES.shatranj, "7k/8/8/8/8/8/n7/R3K3 w", 1],
  ["mates on a small board", BOARD_EXAMPLES.gardner, "k4/5/2K2/5/4R w", 2],
  ["takes the king before the queen", named("Capture the king"), "k6q/8/8/8/8/8/8/R3K2R w", 1],
  ["stalemates where that wins", named("Old moves"), "k7/P7/2K5/8/8/8/8/8 w", 1],
])("it %s", (_, variant, fen, mate) => {
  const game = gameFrom(variant, fen);
  const analysis = finish(analyse({ ...game, nodes: 20_000 }));
  expect(analysis.mate).toBe(mate);
  const { turn } = game.line.position;
  for (const move of analysis.pv) game.play(move);
  expect(game.line.result?.winner).toBe(turn);
});

test.each(["kingOfTheHill", "antichess", "racingKings", PAWN_RACE])(
  "level 5 beats level 1 with Black: %#",
  (variant) => {
    expect(playOut(gameFrom(variant), { white: 1, black: 5 }).result?.winner).toBe("black");
  },
);

test("it does not stalemate where that loses", () => {
  const game = gameFrom({ name: "Stuck", stalemate: "win" }, "k7/P7/2K5/8/8/8/8/8 w");
  expect(finish(analyse({ ...game, searchMoves: ["c6b6"] })).mate).toBe(-1);
  expect(choose(game, 5).uci).not.toBe("c6b6");
});

test("a new piece is valued by its moves", () => {
  const worth = (moves) => {
    const rules = { name: "Test", pieces: { x: { moves } } };
    return choose(gameFrom(rules, "4k3/pppppppp/8/8/8/8/PPPPPPPP/3XK3 w"), 8, 1, 0).score;
  };
  const values = ["fW", "nN", "N", "R", "RN", "QN"].map(worth);
  expect(values).toEqual(values.toSorted((one, other) => one - other));
  expect(worth("mRcpR")).toBeGreaterThan(worth("mR"));
  expect(worth("mRcpR")).toBeLessThan(worth("R"));
});

test("a piece in hand counts as much as one on the board, or a little more", () => {
  const worth = (army, hand) =>
    choose(gameFrom("crazyhouse", `4k3/pppppppp/8/8/8/8/PPPPPPPP/${army}[${hand}] w`), 8, 1, 0)
      .score;
  expect(worth("4K3", "N")).toBeGreaterThan(worth("1N2K3", ""));
  expect(worth("4K3", "N")).toBeLessThan(worth("1N2K1N1", ""));
});

test("a capture is judged by all that it blows up", () => {
  const best = (fen) => choose(gameFrom("atomic", fen), 6).uci;
  expect(best("1qr4k/1p5p/8/8/8/8/7P/1R5K w")).toBe("b1b7");
  expect(best("7k/1p5p/8/8/8/8/7P/1Q5K w")).not.toBe("b1b7");
});

test("a draw is refused when a goal is in sight, whatever the material", () => {
  const game = gameFrom("kingOfTheHill", "kr6/pp6/8/8/8/8/3K4/8 w");
  expect([acceptsDraw(game, "white"), acceptsDraw(game, "black")]).toEqual([false, true]);
});

describe("a board full of pieces that go everywhere", () => {
  const start = "xxxxxxxx/xxxxxxxx/xxxxxxxx/8/8/XXXXXXXX/XXXXXXXX/XXXXXXXX w - - 0 1";
  const pieces = { x: { moves: "QpQgQNNCCZZDDAA" } };
  test.each([false, true])("gets fewer nodes, in small slices (mustCapture %s)", (mustCapture) => {
    const rules = parseRules({ name: "Swarm", start, pieces, check: "none", mustCapture }).value;
    const counts = [...think({ ...gameFrom(rules), level: 8, seed: 1 })].map(({ nodes }) => nodes);
    expect(counts.at(-1)).toBeLessThan(5000);
    expect(Math.max(...counts.map((count, nth) => count - (counts[nth - 1] ?? 0)))).toBeLessThan(
      50,
    );
  });
});
