import { expect, test } from "vitest";
import { acceptsDraw } from "../../../src/core/computer/index.ts";
import { choose, gameFrom, playOut } from "./games.ts";

/** A search of no nodes gives the evaluation. Level 8 uses the network, and level 4 does not. */
const standing = (variant, fen, level = 8) => choose(gameFrom(variant, fen), level, 1, 0).score;

test.each([
  ["Philidor's rook ending", "4k3/8/r7/4PK2/8/8/7R/8 b"],
  ["a blockade by a bishop of the other colour", "8/4k3/4b3/4P3/3P4/4B3/4K3/8 w"],
])("the network brings %s nearer to a draw", (_, fen) => {
  const without = Math.abs(standing("standard", fen, 4));
  expect(Math.abs(standing("standard", fen))).toBeLessThan(without - 15);
});

test.each([
  ["rook against knight", "8/6R1/7K/8/8/7n/2k5/8 w"],
  ["rook against bishop", "8/k7/3b4/8/8/8/8/5R1K w"],
  ["bishop against knight", "4K3/8/8/8/5B2/1n6/1k6/8 w"],
  ["two knights against none", "8/8/3k4/8/8/2NN4/3K4/8 w"],
  ["a rook's pawn with the wrong bishop", "7k/8/8/5K1P/8/3B4/8/8 w"],
])("the network sees no win in %s", (_, fen) => {
  const game = gameFrom("standard", fen);
  expect(standing("standard", fen)).toBe(standing("standard", fen, 4));
  expect([acceptsDraw(game, "white"), acceptsDraw(game, "black")]).toEqual([true, true]);
});

test("a score does not depend on the positions that were looked at before it", () => {
  const game = gameFrom("standard");
  playOut(game, { white: 5, plies: 100 });
  const fens = game.fens.slice(0, -1);
  const inOrder = fens.map((fen) => standing("standard", fen));
  const afterOthers = fens.map((fen) => {
    standing("standard", "1k6/pp6/8/8/8/8/6PP/6K1 w");
    standing("standard", "6k1/6pp/8/8/8/8/PP6/1K6 w");
    return standing("standard", fen);
  });
  expect(fens.length).toBeGreaterThan(40);
  expect(afterOthers).toEqual(inOrder);
});

test.each([
  ["a changed piece", "zebra", undefined],
  ["an added piece", { name: "Camel", pieces: { c: { moves: "C" } } }, undefined],
  ["compulsory captures", { name: "Greedy", mustCapture: true }, undefined],
  ["a stalemate that wins", { name: "Stuck", stalemate: "win" }, undefined],
  ["a side with no king", "horde", "4k3/pppp4/8/8/8/8/PPPP4/8 w"],
  ["over 32 men", "standard", "rnbqkbnr/pppppppp/n7/8/8/N7/PPPPPPPP/RNBQKBNR w"],
  ["a won game", "standard", "8/8/8/3k4/8/8/8/Q3K3 w"],
])("the network, which never saw %s, has no say there", (_, variant, fen) => {
  expect(standing(variant, fen)).toBe(standing(variant, fen, 4));
});
