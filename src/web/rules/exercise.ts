// Rules for one player are an exercise, which the solver turns into a puzzle.
import { startPosition } from "../../core/chess/start.ts";
import { type Solution, solve } from "../../core/computer/solve.ts";
import { formatPuzzle } from "../../core/study/puzzle-file.ts";
import { Replay } from "../../core/study/replay.ts";
import type { Rules } from "../../protocol/rules.ts";
import { inSlices } from "../study/slices.ts";
import "../study/puzzle-widget.ts";

export type Exercise = Solution & {
  /** Once it is solved: the moves in SAN, and the puzzle as PGN. */
  readonly line?: string;
  readonly pgn?: string;
};

export async function solveExercise(rules: Rules, signal: AbortSignal): Promise<Exercise> {
  const start = startPosition(rules);
  const solution = await inSlices(solve(start), signal);
  if (solution.type !== "solved") return solution;
  const { moves } = new Replay({ variant: rules, moves: solution.moves });
  const line = moves.map(({ san }) => san).join(" ");
  return { ...solution, line, pgn: formatPuzzle({ start, moves }) };
}
