import { suspects, wouldAttack } from "../../chess/engine/attacks.ts";
import type { Board } from "../../chess/engine/board.ts";
import { lowestBit } from "../../chess/engine/grid.ts";
import { NO_SQUARE } from "../../chess/engine/layout.ts";
import { isDrop, originOf, promotionOf, targetOf } from "../../chess/engine/move-code.ts";
import { EMPTY, kindOf, PAWN } from "../../chess/engine/pieces.ts";
import { blastGain, gainOf, KING_VALUE, worthOf } from "./material.ts";

/** Whether the captures that may follow on the move's target cost more than `allowance`. */
export function losesMaterial(
  board: Board,
  values: Int32Array,
  move: number,
  allowance: number,
): boolean {
  const { squares } = board;
  const piece = board.pieceMoved(move);
  // A knight for a bishop is an even trade, whatever the small difference in their values.
  const credit = gainOf(board, values, move) + allowance + (values[PAWN] >> 1);
  const stake = values[promotionOf(move) || kindOf(piece)];
  const { explosions } = board.tables.rules;
  // Nothing is left to take back after an explosion.
  if (explosions && board.isCapture(move)) return credit < 0;
  if (stake <= credit && !explosions) return false;
  const to = targetOf(move);
  // A drop leaves no square, so its empty target stands in for the origin.
  const from = isDrop(move) ? to : originOf(move);
  const left = squares[from];
  squares[from] = EMPTY;
  const loss = (explosions ? bestExplosion : bestCapture)(board, values, to, board.turn ^ 1, stake);
  squares[from] = left;
  return loss > credit;
}

/** As `bestCapture`, where the piece that takes goes too, with all that is around. */
function bestExplosion(
  board: Board,
  values: Int32Array,
  target: number,
  side: number,
  stake: number,
): number {
  const from = cheapestAttacker(board, values, target, side);
  return from === NO_SQUARE ? 0 : Math.max(0, stake + blastGain(board, values, from, target));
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
  for (let word = 0; word < board.tables.grid.words; word++) {
    for (let origins = suspects(board, target, side, word); origins !== 0; origins &= origins - 1) {
      const from = (word << 5) | lowestBit(origins);
      const piece = board.squares[from];
      if (piece === EMPTY || worthOf(values, piece) >= lowest) continue;
      if (!wouldAttack(board, piece, from, target)) continue;
      cheapest = from;
      lowest = worthOf(values, piece);
    }
  }
  return cheapest;
}
