import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { endingOf, formatFen } from "../../../src/core/chess/index.ts";
import { finish } from "../../../src/core/computer/index.ts";
import { solve } from "../../../src/core/computer/solve.ts";
import { readSet } from "../../../src/core/study/homework.ts";
import { replayAttempt } from "../../../src/core/study/solving.ts";
import { COURSE_THEMES, PUZZLE_THEMES, THEMES } from "../../../src/core/study/themes.ts";
import { matingMoves } from "../../support/mates.ts";

const shelf = (theme) => readSet(readFileSync(`src/web/site/library/${theme}.pgn`, "utf8")).value;

test("the library has 30 exercises and 200 puzzles at least, all different", () => {
  const [course, puzzles] = [COURSE_THEMES, PUZZLE_THEMES].map((themes) => themes.flatMap(shelf));
  expect(course.length).toBeGreaterThanOrEqual(30);
  expect(puzzles.length).toBeGreaterThanOrEqual(200);
  expect(new Set(puzzles.map(({ start }) => formatFen(start))).size).toBe(puzzles.length);
});

test.for(THEMES)("%s rises in grade, and each is solved by its own moves", (theme) => {
  const puzzles = shelf(theme);
  const grades = puzzles.map(({ grade }) => grade);
  expect(grades).toEqual(grades.toSorted());
  expect(new Set(grades)).toEqual(new Set([1, 2, 3]));
  for (const puzzle of puzzles) {
    const { solo } = puzzle.start.rules;
    const own = puzzle.moves.filter((_, ply) => solo || ply % 2 === 0).map(({ uci }) => uci);
    const { attempt } = replayAttempt(puzzle, own);
    expect([puzzle.theme, attempt.isSolved]).toEqual([theme, true]);
    if (solo) expect(finish(solve(puzzle.start)).moves).toHaveLength(own.length);
    if (theme.startsWith("mate")) expect(endingOf(attempt.position).reason).toBe("checkmate");
  }
});

test.for([
  ["mate-in-one", 1],
  ["mate-in-two", 2],
])("each puzzle of %s has a single first move", ([theme, count]) => {
  const puzzles = shelf(theme);
  const found = puzzles.map(({ start }) => matingMoves(start, count).map(({ uci }) => uci));
  expect(found).toEqual(puzzles.map(({ moves }) => [moves[0].uci]));
});
