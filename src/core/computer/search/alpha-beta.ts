import { generateMoves } from "../../chess/engine/generate.ts";
import { NULL_MOVE } from "../../chess/engine/move-code.ts";
import { checksDirectly } from "./checks.ts";
import { estimateOf, isImproving, scoreWithoutSearch } from "./cutoffs.ts";
import { losesMaterial } from "./exchange.ts";
import { servesGoal } from "./goal-moves.ts";
import { countPieces, isQuiet } from "./material.ts";
import { WINNING } from "./move-order.ts";
import {
  extraReduction,
  hasBadRecord,
  lateMoveReduction,
  nullMoveReduction,
  quietsAreFutile,
  sacrificeAllowance,
} from "./pruning.ts";
import { flip, INFINITE, isMate } from "./scores.ts";
import { EXACT, LOWER_BOUND, MISS, UPPER_BOUND } from "./transpositions.ts";
import type { Tree } from "./tree.ts";

/** A search that pauses whenever its tree has used up a slice, and ends with a score. */
export type Pausing<Value = number> = Generator<void, Value, void>;

const FEW_PIECES = 2;
const SINGULAR_DEPTH = 7;

/** Searches the reply to the move just made. The window and the score are the mover's. */
export function* searchReply(
  tree: Tree,
  depth: number,
  alpha: number,
  beta: number,
  start: number,
): Pausing {
  return flip(
    scoreWithoutSearch(tree, depth, flip(beta), flip(alpha), start) ??
      (yield* searchMoves(tree, depth, flip(beta), flip(alpha), start)),
  );
}

/**
 * Principal variation search: the first move gets the full window, the others a null window.
 * With an `excluded` move, this asks how good the others are, and stores nothing.
 */
function* searchMoves(
  tree: Tree,
  fullDepth: number,
  floor: number,
  beta: number,
  start: number,
  excluded = NULL_MOVE,
): Pausing {
  const { board, table, order, ply, inCheck } = tree;
  const { values, traits } = tree.model;
  const hasGoals = board.tables.goals.length > 0;
  const principal = beta - floor > 1;
  const whole = excluded === NULL_MOVE;
  const mayPrune = traits.tradesFreely && !inCheck;
  const evaluation = tree.evaluations[ply];
  const improving = !inCheck && isImproving(tree);
  const entry = table.find(board);
  const hashMove = entry === MISS ? NULL_MOVE : table.move(entry);
  const bar = whole && hashMove !== NULL_MOVE ? singularBar(tree, entry, fullDepth) : null;
  const lead = estimateOf(tree, entry) - beta;
  // Internal iterative reduction: with no hash move, search one ply less.
  let depth = hashMove === NULL_MOVE && fullDepth >= 3 ? fullDepth - 1 : fullDepth;

  // Null-move pruning. With few pieces zugzwang is likely, so a shallow search verifies it.
  const mayPass = mayPrune && whole && !principal && tree.playedMoves[ply] !== NULL_MOVE;
  if (mayPass && fullDepth >= 2 && lead >= 0 && !isMate(beta) && countPieces(board, board.turn)) {
    const shallow = fullDepth - 1 - nullMoveReduction(lead, fullDepth);
    tree.make(NULL_MOVE);
    const score = yield* searchReply(tree, shallow, floor, beta, start);
    tree.unmake();
    if (score >= beta) {
      if (shallow < 1 || countPieces(board, board.turn) > FEW_PIECES)
        return isMate(score) ? beta : score;
      depth = shallow + 1;
    }
  }

  // Singular extension: the hash move gets a ply more if no other move comes near it.
  let singularMove = NULL_MOVE;
  if (bar !== null) {
    const others = yield* searchMoves(tree, (fullDepth - 1) >> 1, bar - 1, bar, start, hashMove);
    if (others < bar) singularMove = hashMove;
    // Two moves beat beta, so one of them is likely to hold.
    else if (!principal && bar >= beta) return bar;
  }

  const end = generateMoves(board, order.moves, start);
  if (end === start) return tree.finalScore();
  order.prioritise(tree, start, end, hashMove);

  const standPat = tree.scaleByHalfmoves(evaluation);
  // Where captures are compulsory, games are decided by long lines of only moves.
  const onlyMove = !traits.tradesFreely && end - start === 1;
  const tactical = hashMove !== NULL_MOVE && !isQuiet(board, hashMove);
  const extra = extraReduction(principal, improving, tactical);
  let alpha = floor;
  let best = whole ? -INFINITE : floor;
  let bestMove = NULL_MOVE;
  let quietsDone = false;
  for (let at = start; at < end; at++) {
    const move = quietsDone ? order.moves[at] : order.pick(tree, at, end);
    const priority = order.priorities[at];
    const quiet = isQuiet(board, move);
    const tried = at - start;
    if (move === excluded || (!inCheck && !quiet && tree.overlooks?.(board, move))) continue;
    const urgent = hasGoals && servesGoal(board, tree.model, move);
    const direct = checksDirectly(board, move);
    if (mayPrune && !urgent && !isMate(best) && !isMate(alpha)) {
      if (quiet && !principal)
        quietsDone ||= quietsAreFutile(alpha - standPat, depth, tried, improving);
      if (quiet && !direct && (quietsDone || hasBadRecord(priority, depth))) continue;
      if (depth <= 6 && losesMaterial(board, values, move, sacrificeAllowance(depth, quiet)))
        continue;
    }

    const forcing = direct && !losesMaterial(board, values, move, 0);
    tree.make(move);
    const checks = tree.inCheck;
    const extend = onlyMove || (checks && forcing) || move === singularMove;
    const next = extend && ply < tree.extendUntil ? depth : depth - 1;
    const late = depth >= 3 && tried > 1 && priority < WINNING && !checks && !inCheck && !urgent;
    let reach = late ? next - lateMoveReduction(depth, tried, priority, extra) : next;
    let ceiling = tried > 0 ? alpha + 1 : beta;
    let score: number;
    // A move that beats alpha is searched again: to the full depth, then in the full window.
    for (;;) {
      if (tree.nodes >= tree.pauseAt) yield;
      // As `searchReply`, but most replies are leaves, and need no generator made for them.
      score = flip(
        scoreWithoutSearch(tree, reach, flip(ceiling), flip(alpha), end) ??
          (yield* searchMoves(tree, reach, flip(ceiling), flip(alpha), end)),
      );
      if (score <= alpha) break;
      if (reach < next) reach = next;
      else if (ceiling < beta) ceiling = beta;
      else break;
    }
    tree.unmake();

    best = Math.max(best, score);
    if (score <= alpha) continue;
    alpha = score;
    bestMove = move;
    if (principal) tree.lines.keep(ply, move);
    if (score < beta) continue;
    if (quiet) order.reward(tree, start, at, depth);
    break;
  }

  // Every move was overlooked.
  if (best === -INFINITE) return standPat;
  const bound = best >= beta ? LOWER_BOUND : bestMove === NULL_MOVE ? UPPER_BOUND : EXACT;
  if (whole) table.store(board, ply, depth, bestMove, bound, best, evaluation);
  return best;
}

/** The score that the other moves must miss for the hash move to be singular, or null not to ask. */
function singularBar(tree: Tree, entry: number, depth: number): number | null {
  const { table, ply } = tree;
  if (depth < SINGULAR_DEPTH || ply >= tree.extendUntil) return null;
  const score = table.score(entry, ply);
  const trusted = table.isLowerBound(entry) && table.depth(entry) >= depth - 3 && !isMate(score);
  return trusted ? score - 3 * depth : null;
}
