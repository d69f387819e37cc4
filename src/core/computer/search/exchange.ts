import { suspects, wouldAttack } from "../../chess/engine/attacks.ts";
import type { Board } from "../../chess/engine/board.ts";
import { originOf, promotionOf, targetOf } from "../../chess/engine/move-code.ts";
import { EMPTY, kindOf, PAWN } from "../../chess/engine/pieces.ts";
import { lowestBit, NO_SQUARE } from "../../chess/engine/squares.ts";
import { gainOf } from "./material.ts";

/** More than any exchange can win, so that a king takes only what is unguarded. */
const KING_VALUE = 10_000;

/** Whether the captures that may follow on the move's target cost more than `allowance`. */
export function losesMaterial(
  board: Board,
  values: Int32Array,
  move: number,
  allowance: number,
): boolean {
  const { squares } = board;
  const from = originOf(move);
  const piece = squares[from];
  // A knight for a bishop is an even trade, whatever the small difference in their values.
  const credit = gainOf(board, values, move) + allowance + (values[PAWN] >> 1);
  const stake = values[promotionOf(move) || kindOf(piece)];
  if (stake <= credit) return false;
  squares[from] = EMPTY;
  const loss = bestCapture(board, values, targetOf(move), board.turn ^ 1, stake);
  squares[from] = piece;
  return loss > credit;
}

/** What `side` wins by taking a piece worth `stake`, if it chooses to. Pins are ignored. */
function bestCapture(
  board: Board,
  values: Int32Array,
  target: number,
  side: number,
  stake: number,
): number {
  const { squares } = board;
  const from = cheapestAttacker(board, values, target, side);
  if (from === NO_SQUARE) return 0;
  const piece = squares[from];
  squares[from] = EMPTY;
  const reply = bestCapture(board, values, target, side ^ 1, worthOf(values, piece));
  squares[from] = piece;
  return Math.max(0, stake - reply);
}

function cheapestAttacker(board: Board, values: Int32Array, target: number, side: number): number {
  let cheapest = NO_SQUARE;
  let lowest = KING_VALUE + 1;
  for (let half = 0; half < 2; half++) {
    for (let origins = suspects(board, target, side, half); origins !== 0; origins &= origins - 1) {
      const from = (half << 5) | lowestBit(origins);
      const piece = board.squares[from];
      if (piece === EMPTY || worthOf(values, piece) >= lowest) continue;
      if (!wouldAttack(board, piece, from, target)) continue;
      cheapest = from;
      lowest = worthOf(values, piece);
    }
  }
  return cheapest;
}

/** Only a king that can be checked has no value. */
function worthOf(values: Int32Array, piece: number): number {
  return values[kindOf(piece)] || KING_VALUE;
}
