import { expect, test } from "vitest";
import { finish } from "../../../src/core/computer/index.ts";
import { puzzlesOfMistakes } from "../../../src/core/study/mistakes.ts";
import { formatPuzzle, readPuzzles } from "../../../src/core/study/puzzle-file.ts";
import { replayAttempt } from "../../../src/core/study/solving.ts";

test("a blunder becomes a puzzle that any sound defence solves", () => {
  const moves = "e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7#".split(" ");
  const puzzles = finish(puzzlesOfMistakes({ variant: "standard", moves }, "black"));
  const [entry] = readPuzzles(puzzles.map(formatPuzzle).join(""));
  const puzzle = entry.read().value;
  const solves = (uci) => replayAttempt(puzzle, [uci]).attempt.isSolved;
  expect([puzzles.length, puzzle.opening.san]).toEqual([1, "Qh5"]);
  expect(["g7g6", "d8e7", "g8f6", "a7a6"].map(solves)).toEqual([true, true, false, false]);
});
