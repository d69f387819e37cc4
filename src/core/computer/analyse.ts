import { boardOf } from "../chess/position.ts";
import { type GameSoFar, movesNamed, positionOf, recentBoards } from "./game-so-far.ts";
import { MAX_DEPTH } from "./levels.ts";
import { Root } from "./search/root.ts";
import { movesToMate } from "./search/scores.ts";
import { createMemory, Tree } from "./search/tree.ts";
import { type Analysis, searchInSlices } from "./slices.ts";
import { analyseSolo } from "./solve.ts";

const USUAL_NODES = 200_000;
/** The transposition table has about an entry for each node, between these powers of two. */
const MIN_TABLE_BITS = 10;
const MAX_TABLE_BITS = 19;

export interface AnalysisRequest extends GameSoFar {
  /** The positions to visit: 200,000 unless given. With Infinity, the caller stops it. */
  readonly nodes?: number;
  /** Stops at this many plies. */
  readonly depth?: number;
  /** Considers only these first moves, in UCI. */
  readonly searchMoves?: readonly string[];
}

/**
 * Analyses a game's last position with no deliberate noise. Each `next()` does a few milliseconds
 * of the work and gives the analysis as it stands. To cancel, stop calling it. Any number may be
 * in progress at once. A position with no legal move has its final score and an empty `pv`.
 * An exercise for one is given to `solve`, which has limits of its own.
 */
export function* analyse(request: AnalysisRequest): Generator<Analysis, Analysis, void> {
  const { nodes = USUAL_NODES, depth = MAX_DEPTH } = request;
  const position = positionOf(request);
  if (position.rules.solo) return yield* analyseSolo(position, request.searchMoves);
  const bits = Math.max(MIN_TABLE_BITS, Math.min(Math.ceil(Math.log2(nodes)), MAX_TABLE_BITS));
  const tree = new Tree(recentBoards(request), createMemory(1 << bits), null);
  if (position.legalMoves().length === 0) {
    const score = tree.finalScore();
    return { score, mate: movesToMate(score), pv: [], depth: 0, nodes: 0 };
  }
  const root = new Root(tree, () => 0, movesNamed(position, request.searchMoves));
  const plan = { depth: Math.min(depth, MAX_DEPTH), exact: true };
  return yield* searchInSlices(root, boardOf(position), nodes, plan);
}
