import { generateCaptures, generateMoves } from "../../chess/engine/generate.ts";
import { NULL_MOVE } from "../../chess/engine/move-code.ts";
import { servesGoal } from "./goal-moves.ts";
import { gainOf, isQuiet } from "./material.ts";
import { LOSING } from "./move-order.ts";
import { flip, INFINITE, isMate, NO_EVALUATION } from "./scores.ts";
import { LOWER_BOUND, MISS, UPPER_BOUND } from "./transpositions.ts";
import type { Tree } from "./tree.ts";

/** Captures are searched without a pause, so even a board full of queens gets no more than this. */
const MAX_NODES = 300;

/** The most that a capture is expected to bring beyond the piece taken. */
const POSITIONAL_MARGIN = 220;

/** The score once the captures have played out. The move list may begin at `start`. */
export function quiesce(tree: Tree, alpha: number, beta: number, start: number): number {
  return searchCaptures(tree, alpha, beta, start, tree.nodes + Math.ceil(MAX_NODES / tree.effort));
}

function searchCaptures(
  tree: Tree,
  floor: number,
  beta: number,
  start: number,
  limit: number,
): number {
  const { board, table, order, ply } = tree;
  const { values, traits } = tree.model;
  const entry = table.find(board);
  if (entry !== MISS && beta - floor === 1 && table.settles(entry, ply, beta)) {
    return table.score(entry, ply);
  }

  const { inCheck } = tree;
  const evaluation = inCheck ? NO_EVALUATION : tree.evaluate(entry);
  const standPat = tree.scaleByHalfmoves(evaluation);
  const forced = inCheck || mustCapture(tree, start);
  if (!forced && traits.givesAway) return standPat;
  let best = forced ? -INFINITE : standPat;
  if (best >= beta) {
    if (entry === MISS) table.store(board, ply, 0, NULL_MOVE, LOWER_BOUND, best, evaluation);
    return best;
  }
  const end = (inCheck ? generateMoves : generateCaptures)(board, order.moves, start);
  if (inCheck && end === start) return tree.finalScore();
  order.prioritise(tree, start, end, entry === MISS ? NULL_MOVE : table.move(entry));

  const hasGoals = board.tables.goals.length > 0;
  let alpha = Math.max(floor, best);
  let bestMove = NULL_MOVE;
  for (let at = start; at < end && alpha < beta; at++) {
    if (tree.nodes >= limit) return Math.max(best, tree.guess());
    const move = order.pick(tree, at, end);
    if (forced) {
      if (!isMate(best) && isQuiet(board, move)) break;
    } else if (hasGoals && servesGoal(board, tree.model, move)) {
      if (tree.overlooks?.(board, move)) continue;
    } else {
      if (order.priorities[at] < LOSING) {
        if (hasGoals) continue;
        break;
      }
      if (tree.overlooks?.(board, move)) continue;
      const hope = standPat + gainOf(board, values, move) + POSITIONAL_MARGIN;
      if (hope <= alpha) {
        best = Math.max(best, hope);
        continue;
      }
    }
    tree.make(move);
    const score = flip(
      tree.isFull(end)
        ? tree.guess()
        : (tree.endingScore(end) ?? searchCaptures(tree, flip(beta), flip(alpha), end, limit)),
    );
    tree.unmake();
    best = Math.max(best, score);
    if (score > alpha) {
      alpha = score;
      bestMove = move;
      if (beta - floor > 1) tree.lines.keep(ply, move);
    }
  }
  table.store(board, ply, 0, bestMove, best >= beta ? LOWER_BOUND : UPPER_BOUND, best, evaluation);
  return best;
}

/** Whether the rules leave the side to move nothing but captures, and the searcher has noticed. */
function mustCapture(tree: Tree, start: number): boolean {
  const { board, order } = tree;
  if (!board.tables.rules.mustCapture) return false;
  if (generateCaptures(board, order.moves, start) === start) return false;
  return board.isCapture(order.moves[start]) && !tree.overlooks?.(board, order.moves[start]);
}
