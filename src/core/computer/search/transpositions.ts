import type { Board } from "../../chess/engine/board.ts";
import { NULL_MOVE } from "../../chess/engine/move-code.ts";
import { isMate } from "./scores.ts";

// What a stored score says of the true one.
const UNKNOWN = 0;
export const LOWER_BOUND = 1;
export const UPPER_BOUND = 2;
export const EXACT = LOWER_BOUND | UPPER_BOUND;

export const MISS = -1;

// An entry is three words: the hash's high half; move, depth and bound; score and evaluation.
const WORDS = 3;
/** The bit above a move's eighteen. */
const USED = 1 << 18;
const BOUND_SHIFT = 19;
const DEPTH_SHIFT = 21;

/** What earlier visits found out about positions, in a table of fixed size. */
export class Transpositions {
  readonly #words: Int32Array;
  readonly #mask: number;

  /** `entries` is a power of two. */
  constructor(entries: number) {
    this.#words = new Int32Array(entries * WORDS);
    this.#mask = entries - 1;
  }

  clear(): void {
    this.#words.fill(0);
  }

  /** The position's entry, or MISS. It holds until the next `store`. */
  find(board: Board): number {
    const entry = this.#slot(board);
    return this.#words[entry] === board.hashHigh && this.#isUsed(entry) ? entry : MISS;
  }

  move(entry: number): number {
    return this.#words[entry + 1] & (USED - 1);
  }

  depth(entry: number): number {
    return this.#words[entry + 1] >> DEPTH_SHIFT;
  }

  evaluation(entry: number): number {
    return (this.#words[entry + 2] << 16) >> 16;
  }

  score(entry: number, ply: number): number {
    return moveMate(this.#words[entry + 2] >> 16, -ply);
  }

  /** Whether the true score is the stored one or more. */
  isLowerBound(entry: number): boolean {
    return (this.#bound(entry) & LOWER_BOUND) !== 0;
  }

  /** Whether the entry shows on which side of `threshold` the true score lies. */
  settles(entry: number, ply: number, threshold: number): boolean {
    return (
      (this.#bound(entry) & (this.score(entry, ply) >= threshold ? LOWER_BOUND : UPPER_BOUND)) !== 0
    );
  }

  store(
    board: Board,
    ply: number,
    depth: number,
    move: number,
    bound: number,
    score: number,
    evaluation: number,
  ): void {
    const words = this.#words;
    const entry = this.#slot(board);
    const same = words[entry] === board.hashHigh;
    if (bound !== EXACT && this.depth(entry) > depth + (same ? 1 : 3)) return;
    const kept = move === NULL_MOVE && same ? this.move(entry) : move;
    words[entry] = board.hashHigh;
    words[entry + 1] = kept | USED | (bound << BOUND_SHIFT) | (depth << DEPTH_SHIFT);
    words[entry + 2] = (moveMate(score, ply) << 16) | (evaluation & 0xffff);
  }

  /** Keeps an evaluation for the next visit, if that displaces nothing. */
  offer(board: Board, evaluation: number): void {
    if (!this.#isUsed(this.#slot(board)))
      this.store(board, 0, 0, NULL_MOVE, UNKNOWN, 0, evaluation);
  }

  #slot(board: Board): number {
    return (board.hashLow & this.#mask) * WORDS;
  }

  #isUsed(entry: number): boolean {
    return (this.#words[entry + 1] & USED) !== 0;
  }

  #bound(entry: number): number {
    return (this.#words[entry + 1] >> BOUND_SHIFT) & EXACT;
  }
}

/** The table counts a mate from the position itself, and the search counts it from the root. */
function moveMate(score: number, plies: number): number {
  if (!isMate(score)) return score;
  return score > 0 ? score + plies : score - plies;
}
