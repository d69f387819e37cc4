// The fewest moves that solve an exercise for one, by breadth-first search.
import type { Board } from "../chess/engine/board.ts";
import { generateMoves, MAX_MOVES } from "../chess/engine/generate.ts";
import { earlyOutcome } from "../chess/engine/goals.ts";
import { NULL_MOVE } from "../chess/engine/move-code.ts";
import { boardOf, type Position } from "../chess/position.ts";
import { movesNamed } from "./game-so-far.ts";
import { effortOf } from "./search/effort.ts";
import { MATE } from "./search/scores.ts";
import { type Analysis, formatLine } from "./slices.ts";

/** These bound its memory and its time. One piece that must take twelve others stays within them. */
const MAX_POSITIONS = 300_000;
const MAX_NODES = 5_000_000;
const SLICE_NODES = 5_000;

export type Solution =
  /** In UCI. No solution is shorter. */
  | { readonly type: "solved"; readonly moves: readonly string[] }
  | { readonly type: "unsolvable" }
  /** There were too many positions to try. A solution, if there is one, has so many moves or more. */
  | { readonly type: "unknown"; readonly atLeast: number };

/** How far the search has got. */
type Progress = Pick<Analysis, "depth" | "nodes">;

/**
 * Solves a position of `solo` rules, a few milliseconds of the work at each `next()`.
 * With `searchMoves`, a solution must begin with one of those.
 */
export function* solve(
  position: Position,
  searchMoves?: readonly string[],
): Generator<Progress, Solution, void> {
  if (!position.rules.solo) throw new RangeError("Only rules with solo: true can be solved");
  const board = boardOf(position).clone();
  if (earlyOutcome(board)) return { type: "solved", moves: [] };
  const firstMoves = movesNamed(position, searchMoves);
  const effort = effortOf(board);
  const moves = new Int32Array(MAX_MOVES);
  // The positions in the order found, each as the one before it and the move from there.
  const [parents, arrivals] = [[0], [NULL_MOVE]];
  const seen = new Set(searchMoves ? [] : [keyOf(board)]);
  let [nodes, pauseAt] = [0, 0];

  for (let next = 0; next < parents.length; next++) {
    const line: number[] = [];
    for (let at = next; at > 0; at = parents[at]) line.unshift(arrivals[at]);
    if (parents.length > MAX_POSITIONS || nodes * effort > MAX_NODES) {
      return { type: "unknown", atLeast: line.length + 1 };
    }
    if (nodes >= pauseAt) {
      yield { depth: line.length, nodes };
      pauseAt = nodes + SLICE_NODES / effort;
    }
    for (const move of line) board.make(move);
    const choices = next === 0 ? firstMoves : moves.subarray(0, generateMoves(board, moves, 0));
    for (const move of choices) {
      board.make(move);
      const [key, isSolved] = [keyOf(board), earlyOutcome(board) !== null];
      board.unmake();
      if (isSolved)
        return { type: "solved", moves: formatLine(boardOf(position), [...line, move]) };
      if (seen.has(key)) continue;
      seen.add(key);
      parents.push(next);
      arrivals.push(move);
    }
    for (const _ of line) board.unmake();
    nodes += line.length + choices.length;
  }
  return { type: "unsolvable" };
}

/** As much of the hash as one number holds. */
function keyOf({ hashLow, hashHigh }: Board): number {
  return (hashHigh >> 11) * 2 ** 32 + hashLow;
}

/** `solve` as an analysis. Without a solution, the score is 0 and the move is any. */
export function* analyseSolo(
  position: Position,
  searchMoves?: readonly string[],
): Generator<Analysis, Analysis, void> {
  const pv = formatLine(boardOf(position), movesNamed(position, searchMoves).slice(0, 1));
  let standing: Analysis = { score: 0, mate: null, pv, depth: 0, nodes: 0 };
  const slices = solve(position, searchMoves);
  let step = slices.next();
  for (; !step.done; step = slices.next()) {
    standing = { ...standing, ...step.value };
    yield standing;
  }
  if (step.value.type !== "solved") return standing;
  const { moves } = step.value;
  // As if an opponent passed between the moves.
  const score = MATE - 2 * moves.length;
  return { score, mate: moves.length, pv: moves, depth: moves.length, nodes: standing.nodes };
}
