import type { Board } from "../../chess/engine/board.ts";
import { targetOf } from "../../chess/engine/move-code.ts";
import { kindOf } from "../../chess/engine/pieces.ts";

/** No count goes beyond this, either way. */
export const MAX_HISTORY = 8192;

/** An arrival is a kind of piece and the square that it moves to. Added kinds and large boards share numbers. */
const ARRIVAL_BITS = 9;
/** Stands for a null move, and for the move before the search began. */
export const NO_ARRIVAL = 0;

/** The arrival of a move that has yet to be made. */
export function arrivalOf(board: Board, move: number): number {
  const arrival = kindOf(board.pieceMoved(move)) * board.tables.grid.size + targetOf(move);
  return arrival & ((1 << ARRIVAL_BITS) - 1);
}

/** How well each quiet move has done in this search: anywhere, and as a reply to an arrival. */
export class History {
  /** By side, target and origin. */
  readonly #moves = new Int16Array(2 << 14);
  /** By side, the last move's arrival and the reply's. */
  readonly #replies = new Int16Array(2 << (2 * ARRIVAL_BITS));

  clear(): void {
    this.#moves.fill(0);
    this.#replies.fill(0);
  }

  /** A search is too short to see most pairs of moves often, so the reply counts for less. */
  of(board: Board, move: number, last: number): number {
    return (
      2 * this.#moves[(board.turn << 14) | move] + this.#replies[replyIndex(board, move, last)]
    );
  }

  rate(side: number, move: number, bonus: number): void {
    adjust(this.#moves, (side << 14) | move, bonus);
  }

  rateReply(board: Board, move: number, last: number, bonus: number): void {
    this.rate(board.turn, move, bonus);
    adjust(this.#replies, replyIndex(board, move, last), bonus);
  }
}

function replyIndex(board: Board, move: number, last: number): number {
  return (((board.turn << ARRIVAL_BITS) | last) << ARRIVAL_BITS) | arrivalOf(board, move);
}

/** The nearer a count is to its limit, the less it moves that way. */
function adjust(counts: Int16Array, index: number, bonus: number): void {
  counts[index] += bonus - (((counts[index] * Math.abs(bonus)) / MAX_HISTORY) | 0);
}
