import { describe, expect, test } from "vitest";
import { acceptsDraw, chooseMove, think } from "../../../src/core/computer/index.ts";
import { choose, gameFrom, QUEENS } from "./games.ts";

const requestFor = ({ variant, fens }, nodes = 8000) => ({
  variant,
  fens,
  level: 8,
  seed: 7,
  nodes,
});
const OPEN_GAME = requestFor(gameFrom("standard", undefined, ["e4", "e5", "Nf3", "Nc6"]));
const ZEBRA_GAME = requestFor(gameFrom("zebra"));

describe("think", () => {
  test("gives the same answer whatever was searched, or abandoned, before", () => {
    const first = chooseMove(OPEN_GAME);
    chooseMove(ZEBRA_GAME);
    const abandoned = think(ZEBRA_GAME);
    for (let slice = 0; slice < 8; slice++) abandoned.next();
    expect(chooseMove(OPEN_GAME)).toEqual(first);
    expect(() => abandoned.next()).toThrow(/abandoned/);
  });

  test("is not disturbed by draw offers between its slices", () => {
    const undisturbed = chooseMove(OPEN_GAME);
    const search = think(OPEN_GAME);
    let step = search.next();
    for (; !step.done; step = search.next()) acceptsDraw(ZEBRA_GAME, "black");
    expect(step.value).toEqual(undisturbed);
  });

  test.each([
    ["an opening", undefined],
    ["a board full of queens", QUEENS],
  ])("keeps to its slices and its budget in %s", (_, fen) => {
    const search = think(requestFor(gameFrom("standard", fen), 20_000));
    let nodes = 0;
    for (let done = false; !done; ) {
      const step = search.next();
      expect(step.value.nodes - nodes).toBeLessThan(2500);
      ({ nodes } = step.value);
      done = step.done;
    }
    expect(nodes).toBeGreaterThanOrEqual(20_000);
    expect(nodes).toBeLessThan(21_000);
  });

  test("takes smaller slices on a board with more men than a game has", () => {
    const full = "knqqqqqq/nnqqqqqq/qqqqqqqq/qqqqqqqq/QQQQQQQQ/QQQQQQQQ/QQQQQQNN/QQQQQQNK w";
    const slices = (fen) => [...think(requestFor(gameFrom("zebra", fen), 10_000))].length;
    expect(slices(full)).toBeGreaterThan(slices(QUEENS) * 1.5);
  });

  test("stops early at level 8 when the choice is clear, unless it is given its nodes", () => {
    const recapture = gameFrom("standard", undefined, [
      "d4",
      "e5",
      "dxe5",
      "d6",
      "exd6",
      "Qxd6",
      "Qxd6",
    ]);
    const { nodes } = choose(recapture, 8);
    expect(nodes).toBeLessThan(120_000);
    expect(choose(recapture, 8, 1, 120_000).nodes).toBeGreaterThanOrEqual(120_000);
  });

  test.each([
    ["no nodes to spend", undefined, 0],
    ["more than 256 moves", "QQQQQQBk/Q5RB/Q6Q/Q6Q/Q6Q/Q6Q/Q6Q/KQQQQQQQ w", 500],
    ["a lead of forty queens", "kn6/nn6/8/QQQQQQQQ/QQQQQQQQ/QQQQQQQQ/QQQQQQQQ/QQQQQQQK b", 500],
    ["a draw that nobody claims", "8/8/4k3/8/8/8/8/R3K3 w - - 149 90", 500],
  ])("has a legal move with %s", (_, fen, nodes) => {
    const game = gameFrom("standard", fen);
    const legal = game.line.position.legalMoves().map(({ uci }) => uci);
    expect(legal).toContain(choose(game, 8, 1, nodes).uci);
  });

  test("throws at a request that no game could make", () => {
    const mated = gameFrom("standard", undefined, ["f3", "e5", "g4", "Qh4"]);
    expect(() => choose(mated, 1)).toThrow(/no move/);
    expect(() => chooseMove({ ...OPEN_GAME, level: 9 })).toThrow(/1 to 8/);
    expect(() => chooseMove({ ...OPEN_GAME, fens: [] })).toThrow(/cannot read/);
  });
});

test.each([
  ["the start", undefined, true, true],
  ["White a rook up", "4k3/pppp4/8/8/8/8/PPPP4/R3K3 w", false, true],
  ["the same with Black to move", "4k3/pppp4/8/8/8/8/PPPP4/R3K3 b", false, true],
  ["a queen about to be lost", "r3k3/pppp4/8/8/8/4p3/PPPQ4/4K3 b", true, false],
  ["a knight that cannot mate", "4k3/8/8/8/8/8/8/N3K3 w", true, true],
])("draw offers in %s", (_, fen, white, black) => {
  const game = gameFrom("standard", fen);
  expect([acceptsDraw(game, "white"), acceptsDraw(game, "black")]).toEqual([white, black]);
});
