import { expect, test } from "vitest";
import { formatPgn, parsePgn } from "../../../src/core/pgn/index.ts";
import {
  annotate,
  findPuzzles,
  finish,
  playedGameOf,
  review,
  reviewLastMove,
} from "../../../src/core/study/index.ts";

const SCHOLAR = {
  variant: "standard",
  moves: "e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7".split(" "),
  nodes: 3000,
};

test("a review marks the blunder, from White's side, with the better line", () => {
  const { moves } = finish(review(SCHOLAR));
  expect(moves[0]).toMatchObject({ san: "e4", judgement: null, better: [] });
  expect(moves[5]).toMatchObject({ san: "Nf6", judgement: "blunder", evaluation: { mate: 1 } });
  expect(["g6", "Qe7", "Qf6", "Nh6"]).toContain(moves[5].better[0].san);
  expect(moves[6]).toMatchObject({ loss: 0, evaluation: { score: 30_000, mate: 0 } });
});

test("progress counts the positions", () => {
  const steps = [...review(SCHOLAR)];
  expect([...new Set(steps.map(({ done }) => done))]).toEqual([1, 2, 3, 4, 5, 6, 7]);
  expect(steps[0].total).toBe(8);
});

test("another try is judged by the same measure", () => {
  const retry = (move) =>
    finish(reviewLastMove({ ...SCHOLAR, moves: [...SCHOLAR.moves.slice(0, 5), move] })).judgement;
  expect([retry("g6"), retry("a6")]).toEqual([null, "blunder"]);
});

test("walking into mate is a mistake even from far behind", () => {
  const game = { variant: "standard", fen: "1r4k1/5ppp/8/8/8/8/5PPP/6K1 w", moves: ["Kh1"] };
  expect(finish(reviewLastMove({ ...game, nodes: 1000 })).judgement).toBe("mistake");
});

test("stalemating a won game is a blunder", () => {
  const game = { variant: "standard", fen: "k7/8/2K5/8/8/8/8/1Q6 w", moves: ["Qb6"], nodes: 1000 };
  expect(finish(reviewLastMove(game))).toMatchObject({
    judgement: "blunder",
    evaluation: { score: 0 },
  });
});

test("annotating keeps a game's own notes, and a second time adds nothing", () => {
  const reviewed = (text) => {
    const [{ value: game }] = parsePgn(text);
    return formatPgn(annotate(game, finish(review({ ...playedGameOf(game), nodes: 3000 }))));
  };
  const once = reviewed("1. e4 {Best by test} e5 2. Bc4 Nc6 3. Qh5 Nf6!? $18 4. Qxf7# 1-0");
  expect(once).toMatch(/1\. e4 \{\[%eval -?0\.\d\d\]\} \{Best by test\}/);
  expect(once).toMatch(/Nf6\s\$5\s\$18\s\{\[%eval #1\]\}\s\{Engine:\sblunder\.\}\s\(3\.\.\. /);
  expect(reviewed("1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 $18 4. Qxf7#")).toMatch(
    /Nf6\s\$4\s\$18\s\{\[%eval #1\]\}\s\(3/,
  );
  expect(reviewed(once)).toBe(once);
});

test.each([
  ["a fork", "standard", "2q3k1/5ppp/8/3N4/8/8/PP3PPP/6K1 w", ["Ne7+", "Nxc8"]],
  ["a win that has many ways", "standard", "4k3/8/8/8/8/8/8/R3K2R w", null],
  ["the only way to the hill", "kingOfTheHill", "8/8/4k3/8/8/2K5/8/7r w", ["Kd4"]],
])("puzzles in %s", (_, variant, fen, expected) => {
  const puzzles = finish(findPuzzles({ variant, fen, moves: [] }));
  const solvers = puzzles.map(({ solution }) => solution.filter((_, ply) => ply % 2 === 0));
  expect(solvers.map((moves) => moves.map(({ san }) => san.replace("#", "")))).toEqual(
    expected ? [expected] : [],
  );
});
