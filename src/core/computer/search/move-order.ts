import type { Board } from "../../chess/engine/board.ts";
import { MAX_MOVES } from "../../chess/engine/generate.ts";
import { NULL_MOVE, promotionOf } from "../../chess/engine/move-code.ts";
import { EMPTY, kindOf } from "../../chess/engine/pieces.ts";
import { losesMaterial } from "./exchange.ts";
import { History } from "./history.ts";
import { gainOf, isQuiet } from "./material.ts";
import { MAX_PLY } from "./scores.ts";

const STACK_SIZE = 4 * MAX_MOVES;

// The bands of priority, best first. Other quiet moves have their history, which is nearer to zero.
const REMEMBERED = 1_000_000;
const CAPTURE = 500_000;
export const WINNING = 400_000;
export const REFUTATION = 100_000;
export const LOSING = -100_000;

/** What the ordering needs to know of a place in the search. */
interface Node {
  readonly board: Board;
  readonly model: { readonly values: Int32Array };
  readonly ply: number;
  readonly lastArrival: number;
}

/** The move lists of the line being searched, and what the search has learned about ordering. */
export class MoveOrder {
  readonly moves = new Int32Array(STACK_SIZE);
  readonly priorities = new Int32Array(STACK_SIZE);
  readonly history = new History();
  /** By ply: the quiet move that last refuted a line there. */
  readonly #killers = new Int32Array(MAX_PLY + 2);

  clear(): void {
    this.history.clear();
    this.#killers.fill(0);
  }

  /** Whether any position's moves would fit from `start` on. */
  hasRoom(start: number): boolean {
    return start + MAX_MOVES <= STACK_SIZE;
  }

  prioritise(node: Node, start: number, end: number, hashMove: number): void {
    const { moves, priorities, history } = this;
    const { board, ply, lastArrival } = node;
    const killer = this.#killers[ply];
    // The replies to these moves have little in common with those to another position's.
    this.#killers[ply + 1] = NULL_MOVE;
    for (let at = start; at < end; at++) {
      const move = moves[at];
      if (move === hashMove) priorities[at] = REMEMBERED;
      else if (!isQuiet(board, move)) {
        priorities[at] =
          (isUnderpromotion(node, move) ? 2 * LOSING : CAPTURE) + meritOf(node, move);
      } else if (move === killer) priorities[at] = REFUTATION;
      else priorities[at] = history.of(board, move, lastArrival);
    }
  }

  /**
   * Brings the best of the remaining moves to `at`. Most nodes need only the first few, so they are
   * not sorted, and a capture's exchange is worked out only when its turn comes.
   */
  pick(node: Node, at: number, end: number): number {
    const { moves, priorities } = this;
    for (;;) {
      let best = at;
      let priority = priorities[at];
      for (let other = at + 1; other < end; other++) {
        if (priorities[other] <= priority) continue;
        best = other;
        priority = priorities[other];
      }
      const move = moves[best];
      if (
        priority > WINNING &&
        priority < REMEMBERED &&
        losesMaterial(node.board, node.model.values, move, 0)
      ) {
        priorities[best] += 2 * LOSING - CAPTURE;
        continue;
      }
      moves[best] = moves[at];
      priorities[best] = priorities[at];
      moves[at] = move;
      priorities[at] = priority;
      return move;
    }
  }

  /** Notes that the quiet move at `at` refuted the line, and that those before it did not. */
  reward({ board, ply, lastArrival }: Node, start: number, at: number, depth: number): void {
    const { moves, history } = this;
    const bonus = Math.min(500 * depth - 250, 2_800);
    this.#killers[ply] = moves[at];
    history.rateReply(board, moves[at], lastArrival, bonus);
    for (let tried = start; tried < at; tried++) {
      if (isQuiet(board, moves[tried])) history.rateReply(board, moves[tried], lastArrival, -bonus);
    }
  }
}

/** The greatest gain by the least piece. */
function meritOf({ board, model }: Node, move: number): number {
  return 8 * gainOf(board, model.values, move) - kindOf(board.pieceMoved(move));
}

/** A promotion to less than the best piece. */
function isUnderpromotion({ board, model: { values } }: Node, move: number): boolean {
  const promotion = promotionOf(move);
  return (
    promotion !== EMPTY && board.tables.promotions.some((kind) => values[kind] > values[promotion])
  );
}
