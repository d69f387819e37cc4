import { NULL_MOVE } from "../../chess/engine/move-code.ts";
import { type Pausing, searchReply } from "./alpha-beta.ts";
import { isQuiet } from "./material.ts";
import { lateMoveReduction } from "./pruning.ts";
import { DRAW, INFINITE, isMate, MATE } from "./scores.ts";
import { findMate } from "./short-mate.ts";
import { shouldStop } from "./stopping.ts";
import { MISS } from "./transpositions.ts";
import type { Tree } from "./tree.ts";

/** The aspiration window's first width on each side of the last score. */
const WINDOW = 16;
const FIRST_WINDOWED_DEPTH = 5;
/** With this lead, from this depth on, spare nodes go to a search for a short mate. */
const COMFORTABLE_LEAD = 500;
const MATE_SEARCH_DEPTH = 6;
const SHORT_MATE_MOVES = 3;
/** The moves to choose from are reduced by a ply less than later ones. */
const EXTRA_REDUCTION = -1;

export interface Plan {
  readonly depth: number;
  /** So many nodes may go to a search for a short mate. */
  readonly mateNodes?: number;
  /** As in `shouldStop`. */
  readonly enoughNodes?: number;
  /** Does without aspiration windows, so that at every pause the score is exact and the line whole. */
  readonly exact?: boolean;
}

interface Candidate {
  readonly move: number;
  /** Centipawns that are added to the move's score when the moves are compared. */
  readonly bias: number;
  /** What its searches have cost. */
  nodes: number;
}

/** Iterative deepening. Its best move so far can be read at any pause. */
export class Root {
  /** For the side to move, without the bias. */
  score: number;
  /** The depth at which the best move was last searched. */
  depth = 0;
  /** The principal variation. */
  line: readonly number[];
  readonly tree: Tree;
  /** Best first. */
  readonly #candidates: Candidate[];

  /** It chooses among `choices`, which are legal moves, at least one. */
  constructor(tree: Tree, biasOf: (move: number) => number, choices: readonly number[]) {
    const { board, order } = tree;
    const count = choices.length;
    order.moves.set(choices);
    order.prioritise(tree, 0, count, NULL_MOVE);
    const legal = Array.from({ length: count }, (_, at) => order.pick(tree, at, count));
    const noticed = legal.filter((move) => isQuiet(board, move) || !tree.overlooks?.(board, move));
    const moves = board.inCheck() || noticed.length === 0 ? legal : noticed;
    this.tree = tree;
    this.#candidates = moves.map((move) => ({ move, bias: biasOf(move), nodes: 0 }));
    this.line = [this.move];
    this.score = tree.evaluations[0] = tree.evaluate(MISS);
  }

  get move(): number {
    return this.#candidates[0].move;
  }

  get isForced(): boolean {
    return this.#candidates.length === 1;
  }

  *deepen({
    depth: last,
    mateNodes = 0,
    enoughNodes = Infinity,
    exact = false,
  }: Plan): Pausing<void> {
    let steady = 0;
    let mateSearched = mateNodes === 0;
    for (let depth = 1; depth <= last; depth++) {
      this.tree.extendUntil = 2 * depth;
      const { move, score } = this;
      yield* this.#searchInWindows(depth, exact || depth < FIRST_WINDOWED_DEPTH);
      steady = this.move === move ? steady + 1 : 0;
      const deepEnough = depth >= MATE_SEARCH_DEPTH || isMate(this.score);
      if (!mateSearched && deepEnough && this.score >= COMFORTABLE_LEAD) {
        mateSearched = true;
        if (yield* this.#searchMate(this.tree.nodes + mateNodes)) return;
      }
      // Pruning can hide a shorter mate for some iterations.
      if (isMate(this.score) && depth >= 2 * (MATE - Math.abs(this.score)) - 1) return;
      const { nodes } = this.tree;
      const share = this.#candidates[0].nodes / nodes;
      const standing = { score: this.score, drop: score - this.score, steady, share };
      if (shouldStop(nodes / enoughNodes, standing)) return;
    }
  }

  *#searchMate(limit: number): Pausing<boolean> {
    for (let moves = 1; moves <= SHORT_MATE_MOVES; moves++) {
      const score = MATE - (2 * moves - 1);
      if (score < this.score) break;
      const move = yield* findMate(this.tree, moves, limit);
      if (!this.#candidates.some((candidate) => candidate.move === move)) continue;
      this.#candidates.unshift({ move, bias: 0, nodes: 0 });
      this.line = this.tree.lines.from(0);
      this.score = score;
      return true;
    }
    return false;
  }

  *#searchInWindows(depth: number, wide: boolean): Pausing<void> {
    const expected = shift(this.score, this.#candidates[0].bias);
    const first = wide || isMate(expected) ? 2 * INFINITE : WINDOW;
    for (let below = first, above = first; ; ) {
      const alpha = Math.max(expected - below, -INFINITE);
      const beta = Math.min(expected + above, INFINITE);
      const score = yield* this.#searchCandidates(depth, alpha, beta);
      if (score <= alpha) below *= 3;
      else if (score >= beta) above *= 3;
      else return;
    }
  }

  *#searchCandidates(depth: number, floor: number, beta: number): Pausing {
    const tree = this.tree;
    const candidates = this.#candidates;
    let alpha = floor;
    for (let at = 0; at < candidates.length && alpha < beta; at++) {
      const { move, bias } = candidates[at];
      const late = depth >= 3 && at >= 3 && isQuiet(tree.board, move);
      const low = shift(alpha, -bias);
      const high = Math.max(shift(beta, -bias), low + 1);
      const before = tree.nodes;
      tree.make(move);
      const checks = tree.inCheck;
      const next = checks && depth > 1 ? depth : depth - 1;
      let score = low + 1;
      if (late && !checks) {
        const less = Math.max(1, lateMoveReduction(depth, at, 0, EXTRA_REDUCTION));
        score = yield* this.#searchMove(next - less, low, low + 1);
      }
      if (score > low && at > 0) score = yield* this.#searchMove(next, low, low + 1);
      if (score > low) score = yield* this.#searchMove(next, low, high);
      tree.unmake();
      candidates[at].nodes += tree.nodes - before;
      if (score <= low) continue;
      alpha = shift(score, bias);
      // A score above the window comes with no line, so the last one stands if it can.
      if (at > 0 || score < high) this.line = [move, ...tree.lines.from(1)];
      candidates.unshift(...candidates.splice(at, 1));
      this.score = score;
      this.depth = depth;
    }
    return alpha;
  }

  /** A move that lets the opponent have a draw is worth a draw at best. */
  *#searchMove(depth: number, alpha: number, beta: number): Pausing {
    const tree = this.tree;
    if (tree.nodes >= tree.pauseAt) yield;
    const score = yield* searchReply(tree, depth, alpha, beta, 0);
    const drawn = score !== MATE - 1 && (tree.repetitions() > 0 || tree.isDrawnByMoveRule());
    return drawn ? Math.min(score, DRAW) : score;
  }
}

/** Adds the bias, except to a mate score, which must keep its distance. */
function shift(score: number, bias: number): number {
  return isMate(score) ? score : score + bias;
}
