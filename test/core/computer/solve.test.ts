import { expect, test } from "vitest";
import { startPosition } from "../../../src/core/chess/index.ts";
import { SOLO_EXAMPLES } from "../../../src/core/chess/rules/examples.ts";
import { finish, solve } from "../../../src/core/computer/index.ts";
import { findPuzzles, review } from "../../../src/core/study/index.ts";
import { lineOf, rulesOf } from "../chess/helpers.ts";
import { choose, gameFrom } from "./games.ts";

const { rookToCorner, knightToCorner, bishopMaze, hungryQueen } = SOLO_EXAMPLES;
const toReach = (start, square) =>
  rulesOf({ start, solo: true, goals: [{ type: "reach", white: [square], black: [square] }] });

test.each([
  [rookToCorner, 2],
  [knightToCorner, 4],
  [bishopMaze, 4],
  [hungryQueen, 6],
  [toReach("8/8/8/8/8/8/8/N7 w", "h8"), 6],
  [toReach("p2/3/3/3 b", "c3"), 3],
])("exercise %# takes the fewest moves", (rules, fewest) => {
  const start = startPosition(rules);
  const { moves } = finish(solve(start));
  expect(moves).toHaveLength(fewest);
  expect(lineOf(moves.join(" "), start).result.winner).toBe(start.turn);
});

test("a bishop never reaches the other colour", () => {
  expect(finish(solve(startPosition(toReach("8/8/8/8/8/8/8/B7 w", "a8"))))).toEqual({
    type: "unsolvable",
  });
});

test("it gives up where there are too many positions, and says how far it got", () => {
  const start = startPosition(toReach("10/10/10/10/10/10/10/10/10/B1B1B1B1B1 w", "a10"));
  expect(finish(solve(start))).toEqual({ type: "unknown", atLeast: expect.any(Number) });
});

test("the computer, the review and the puzzle finder go by the solver", () => {
  expect(choose(gameFrom(rookToCorner, undefined, ["Ra8"]), 1)).toMatchObject({
    uci: "a8h8",
    mate: 1,
  });
  const game = { variant: rookToCorner, moves: ["Ra4", "Ra8", "Rh8"] };
  const { moves } = finish(review(game));
  expect(moves.map(({ judgement, evaluation }) => [judgement, evaluation.mate])).toEqual([
    ["inaccuracy", 2],
    [null, 1],
    [null, 0],
  ]);
  expect(finish(findPuzzles(game))[0].solution).toHaveLength(2);
});
