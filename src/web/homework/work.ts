// A set as a pupil works through it. It brings the board and the engine, so it is loaded late.
import { isFinished, mark, NOT_TRIED } from "../../core/study/homework.ts";
import { readPuzzles } from "../../core/study/puzzle-file.ts";
import type { Puzzle } from "../../core/study/solving.ts";
import type { Homework, HomeworkAttempt, PuzzleResult } from "../../protocol/homework.ts";
import type { Progress } from "../study/progress.ts";
import "../study/puzzle-widget.ts";

/** The `progress` of a `<rookery-puzzle>`. It marks attempts as the server will, so it needs no answer. */
export class Work implements Progress {
  place: number;
  readonly #results: PuzzleResult[];
  readonly #send: (attempt: HomeworkAttempt) => void;

  /** `send` is given each new attempt that changes her results. */
  constructor(
    set: Pick<Homework, "puzzles" | "results">,
    unsent: readonly HomeworkAttempt[] = [],
    send: (attempt: HomeworkAttempt) => void = () => {},
  ) {
    const entries = [...readPuzzles(set.puzzles)];
    const results = entries.map((_, index) => set.results?.[index] ?? NOT_TRIED);
    for (const attempt of unsent) {
      const puzzle = entries[attempt.puzzle].read();
      if (puzzle.ok)
        results[attempt.puzzle] = mark(puzzle.value, results[attempt.puzzle], attempt).result;
    }
    // She goes on where she stopped, and then comes back to those that she has left out.
    const open = results.flatMap((result, index) => (isFinished(result) ? [] : index));
    const last = results.findLastIndex(({ tried }) => tried);
    this.place = open.find((index) => index >= last) ?? open[0] ?? 0;
    this.#results = results;
    this.#send = send;
  }

  get solvedCount(): number {
    return this.#results.filter(({ solved }) => solved).length;
  }

  get isFinished(): boolean {
    return this.#results.every(isFinished);
  }

  standing(index: number): PuzzleResult {
    return this.#results[index];
  }

  record(attempt: HomeworkAttempt, puzzle: Puzzle): void {
    const before = this.#results[attempt.puzzle];
    const { result } = mark(puzzle, before, attempt);
    this.#results[attempt.puzzle] = result;
    if (JSON.stringify(result) !== JSON.stringify(before)) this.#send(attempt);
  }
}
