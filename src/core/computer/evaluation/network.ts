import type { Board } from "../../chess/engine/board.ts";
import { NO_SQUARE } from "../../chess/engine/layout.ts";
import { BLACK, EMPTY, kindOf, sideOf, WHITE } from "../../chess/engine/pieces.ts";
import { NETWORK_WEIGHTS } from "./network-weights.ts";

// A small neural network (NNUE) that corrects the evaluation. Each side sees the board through the
// same hidden layer, and two outputs say how much to shift the score and how much to stretch it.

export const HIDDEN = 32;
/** One for each kind of piece, own or not, on each square. */
const INPUTS = 2 * 6 * 64;
const MAX_MEN = 32;
/** The outputs have other weights for each eight men on the board. */
const STAGES = MAX_MEN / 8;
/** A stage has a shift and a stretch for the mover's hidden layer, then for the opponent's. */
const STAGE_SIZE = 4 * HIDDEN;
export const WEIGHT_COUNT = INPUTS * HIDDEN + STAGES * STAGE_SIZE;
/** The weights are whole numbers, so that every runtime gets the same sums. This stands for 1. */
export const ONE = 128;
/** The centipawns that a shift of 1 stands for. */
export const SHIFT_UNIT = 200;
/**
 * The games that it learned from stop at this lead in centipawns, so it knows nothing of finishing
 * one. Its correction fades out over the last `FADE` centipawns before that.
 */
export const DECISIVE_LEAD = 700;
const FADE = 300;

/** What to XOR squares with, so that a side sees itself at the bottom with its king on the left. */
export function viewOf(side: number, king: number): number {
  return (side === WHITE ? 0 : 56) | (king % 8 < 4 ? 0 : 7);
}

/** Where the weights begin for a piece on a square, as a side sees it. */
export function inputRow(side: number, view: number, piece: number, square: number): number {
  return (((6 * (sideOf(piece) ^ side) + kindOf(piece) - 1) << 6) | (square ^ view)) * HIDDEN;
}

/** Where the outputs' weights begin for so many men. */
export function outputRow(men: number): number {
  return INPUTS * HIDDEN + ((men - 1) >> 3) * STAGE_SIZE;
}

const weights = Int8Array.from(atob(NETWORK_WEIGHTS), (byte) => byte.charCodeAt(0));

/** One side's hidden layer. A search's positions differ little, so it adds up only what changed. */
class Accumulator {
  readonly sums = new Int32Array(HIDDEN);
  men = 0;
  readonly #squares = new Uint8Array(64);
  readonly #side: number;
  #view = 0;

  constructor(side: number) {
    this.#side = side;
  }

  update(board: Board): void {
    const { squares } = board;
    const seen = this.#squares;
    const view = viewOf(this.#side, board.king(this.#side));
    if (view !== this.#view) {
      this.#view = view;
      this.men = 0;
      this.sums.fill(0);
      seen.fill(EMPTY);
    }
    for (let square = 0; square < 64; square++) {
      if (squares[square] === seen[square]) continue;
      if (seen[square] !== EMPTY) this.#add(seen[square], square, -1);
      if (squares[square] !== EMPTY) this.#add(squares[square], square, 1);
      seen[square] = squares[square];
    }
  }

  #add(piece: number, square: number, sign: number): void {
    const { sums } = this;
    const row = inputRow(this.#side, this.#view, piece, square);
    for (let unit = 0; unit < HIDDEN; unit++) sums[unit] += sign * weights[row + unit];
    this.men += sign;
  }
}

const accumulators = [new Accumulator(WHITE), new Accumulator(BLACK)];

/** Keeps a sum between 0 and ONE, with no branch to mispredict. */
function clip(sum: number): number {
  const excess = (sum & ~(sum >> 31)) - ONE;
  return ONE + (excess & (excess >> 31));
}

/** Corrects a score for the side to move. The board must be the usual one, with only the usual pieces. */
export function corrected(board: Board, score: number): number {
  const trust = Math.min((DECISIVE_LEAD - Math.abs(score)) / FADE, 1);
  if (trust <= 0 || board.king(WHITE) === NO_SQUARE || board.king(BLACK) === NO_SQUARE)
    return score;
  let shift = 0;
  let stretch = 0;
  for (let nth = 0; nth < 2; nth++) {
    const accumulator = accumulators[board.turn ^ nth];
    accumulator.update(board);
    const { sums, men } = accumulator;
    if (men > MAX_MEN) return score;
    const row = outputRow(men) + 2 * HIDDEN * nth;
    for (let unit = 0; unit < HIDDEN; unit++) {
      const level = clip(sums[unit]);
      shift = (shift + level * level * weights[row + unit]) | 0;
      stretch = (stretch + level * level * weights[row + HIDDEN + unit]) | 0;
    }
  }
  return (score + (trust * (SHIFT_UNIT * shift + score * stretch)) / (ONE * ONE * ONE)) | 0;
}
