import type { Board } from "../chess/engine/board.ts";
import { BLACK, WHITE } from "../chess/engine/pieces.ts";
import { toMove } from "../chess/notation/uci.ts";
import { countMen } from "./search/material.ts";
import type { Plan, Root } from "./search/root.ts";
import { movesToMate } from "./search/scores.ts";

const SLICE_NODES = 1_000;
const FULL_SET = 32;
/** Slices start small and grow, since code that has not run yet is many times slower. */
const FIRST_SLICE_NODES = 30;
/** Enough to rule out a mate in three in most positions. */
const MATE_SEARCH_NODES = 30_000;

export interface Analysis {
  /** Centipawns for the side to move. A forced win is near 30,000. */
  readonly score: number;
  /** The moves until a forced win, by mate or by a goal. Negative for a loss, and null for neither. */
  readonly mate: number | null;
  /** The principal variation in UCI: the best move, and the play that is expected to follow. */
  readonly pv: readonly string[];
  readonly depth: number;
  readonly nodes: number;
}

/** Searches up to `budget` nodes, and gives the result as it stands before each slice. */
export function* searchInSlices(
  root: Root,
  board: Board,
  budget: number,
  plan: Omit<Plan, "mateNodes">,
): Generator<Analysis, Analysis, void> {
  const { tree } = root;
  const mateNodes = budget >= 2 * MATE_SEARCH_NODES ? MATE_SEARCH_NODES : 0;
  const search = root.deepen({ ...plan, mateNodes });
  const standing = (): Analysis => ({
    score: root.score,
    mate: movesToMate(root.score),
    pv: formatLine(board, root.line),
    depth: root.depth,
    nodes: tree.nodes,
  });

  const fullSlice = sliceNodes(board, tree.effort);
  while (tree.nodes < budget) {
    yield standing();
    const slice = Math.min(FIRST_SLICE_NODES + Math.floor(tree.nodes / 4), fullSlice);
    tree.pauseAt = Math.min(tree.nodes + slice, budget);
    if (search.next().done) break;
  }
  return standing();
}

/** Runs a search, or anything else that works in slices, without the pauses. */
export function finish<Value>(slices: Generator<unknown, Value, void>): Value {
  for (;;) {
    const step = slices.next();
    if (step.done) return step.value;
  }
}

/** On a set-up board with more men than a game has, each node costs more. */
function sliceNodes(board: Board, effort: number): number {
  const crowding = Math.max(1, (countMen(board, WHITE) + countMen(board, BLACK)) / FULL_SET);
  return Math.ceil(SLICE_NODES / Math.max(crowding * crowding, effort));
}

/** In UCI. */
export function formatLine(start: Board, line: readonly number[]): string[] {
  const board = start.clone();
  return line.map((move) => {
    const { uci } = toMove(board, move);
    board.apply(move);
    return uci;
  });
}
