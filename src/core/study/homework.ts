// What a set of homework may hold, and what an attempt does to a pupil's result.
import { type Refusal, refuse } from "../../protocol/errors.ts";
import {
  HOMEWORK_LIMITS,
  type HomeworkAttempt,
  type PuzzleResult,
} from "../../protocol/homework.ts";
import { fail, ok, type Result } from "../../protocol/result.ts";
import { type PuzzleError, readPuzzles } from "./puzzle-file.ts";
import { type Puzzle, replayAttempt } from "./solving.ts";

export const NOT_TRIED: PuzzleResult = {
  tried: false,
  solved: false,
  mistakes: 0,
  hints: 0,
  sawSolution: false,
  wrong: [],
};

export const TOO_MANY_PUZZLES = refuse(
  "too-large",
  `A set can have ${HOMEWORK_LIMITS.puzzles} puzzles at most.`,
  "too-many-puzzles",
  { most: HOMEWORK_LIMITS.puzzles },
);

/** All of a text's puzzles, or its first fault. */
export function readSet(text: string): Result<Puzzle[], Refusal | PuzzleError> {
  const puzzles: Puzzle[] = [];
  for (const { line, read } of readPuzzles(text)) {
    if (puzzles.length === HOMEWORK_LIMITS.puzzles) return TOO_MANY_PUZZLES;
    const puzzle = read();
    if (!puzzle.ok) return puzzle;
    const most = HOMEWORK_LIMITS.moves;
    if (puzzle.value.moves.length > most) {
      const detail = `A solution can have ${most} moves at most, the replies included.`;
      return fail({ code: "invalid-pgn", reason: "long-solution", params: { most }, line, detail });
    }
    puzzles.push(puzzle.value);
  }
  if (puzzles.length > 0) return ok(puzzles);
  return refuse("invalid-request", "There is no puzzle in this text.", "no-puzzles");
}

export function isFinished({ solved, sawSolution }: PuzzleResult): boolean {
  return solved || sawSolution;
}

/** Marking the same attempt twice changes nothing, so one can safely be sent again. */
export function mark(
  puzzle: Puzzle,
  before: PuzzleResult,
  { moves, hints = 0, sawSolution = false }: HomeworkAttempt,
): { solved: boolean; result: PuzzleResult } {
  const { attempt, wrongMove } = replayAttempt(puzzle, moves);
  const solved = attempt.isSolved && (before.solved || !(sawSolution || before.sawSolution));
  if (isFinished(before)) return { solved, result: before };
  const mistake = wrongMove && [...attempt.ownMoves, wrongMove];
  const isNew = mistake && !before.wrong.some((known) => `${known}` === `${mistake}`);
  const wrong = [...before.wrong, ...(isNew ? [mistake] : [])].slice(0, HOMEWORK_LIMITS.mistakes);
  const counts = { mistakes: wrong.length, hints: Math.max(hints, before.hints) };
  return { solved, result: { tried: true, solved, ...counts, sawSolution, wrong } };
}
