// What the search can tell about a position before it generates the moves.
import { isSafelyAhead } from "./pruning.ts";
import { quiesce } from "./quiescence.ts";
import { DRAW, isMate, MATE, NO_EVALUATION } from "./scores.ts";
import { MISS } from "./transpositions.ts";
import type { Tree } from "./tree.ts";

/** The score of a draw, a leaf or a cutoff, or null if the moves have to be searched. */
export function scoreWithoutSearch(
  tree: Tree,
  depth: number,
  alpha: number,
  beta: number,
  start: number,
): number | null {
  const { board, table, ply } = tree;
  if (tree.isFull(start)) return tree.guess();
  const ending = tree.endingScore(start);
  if (ending !== null) return ending;
  // One repetition counts as a draw, except at the first ply, where the opponent may have better.
  if (tree.repetitions() >= (ply > 1 ? 1 : 2)) return DRAW;
  if (ply > 1 && tree.isDrawnByMoveRule()) {
    return tree.hasMoves(start) ? DRAW : tree.finalScore();
  }
  if (MATE - ply <= alpha) return alpha;
  if (ply - MATE >= beta) return beta;
  if (ply === 1 && !tree.hasMoves(start)) return tree.finalScore();
  if (depth <= 0) return quiesce(tree, alpha, beta, start);

  const principal = beta - alpha > 1;
  const entry = table.find(board);
  if (
    !principal &&
    entry !== MISS &&
    table.depth(entry) >= depth &&
    table.settles(entry, ply, beta)
  ) {
    return table.score(entry, ply);
  }
  if (tree.inCheck) {
    tree.evaluations[ply] = NO_EVALUATION;
    return null;
  }
  tree.evaluations[ply] = tree.evaluate(entry);
  if (entry === MISS) table.offer(board, tree.evaluations[ply]);
  tree.rateLastMove();

  const { tradesFreely, trustInLead } = tree.model.traits;
  if (principal || isMate(beta) || !tradesFreely) return null;
  const estimate = estimateOf(tree, entry);
  const ahead = isSafelyAhead((estimate - beta) * trustInLead, depth, isImproving(tree));
  return ahead ? (estimate + beta) >> 1 : null;
}

/** The evaluation, or a stored score that corrects it. */
export function estimateOf(tree: Tree, entry: number): number {
  const { table, ply } = tree;
  const standPat = tree.scaleByHalfmoves(tree.evaluations[ply]);
  if (entry === MISS || !table.settles(entry, ply, standPat)) return standPat;
  return isMate(table.score(entry, ply)) ? standPat : table.score(entry, ply);
}

/** Whether the side to move stands better than at its last turn. */
export function isImproving({ evaluations, ply }: Tree): boolean {
  const before = ply >= 2 && evaluations[ply - 2] === NO_EVALUATION ? ply - 4 : ply - 2;
  return before < 0 || evaluations[ply] > evaluations[before];
}
