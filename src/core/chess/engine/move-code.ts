// A move code is 18 bits: origin, target and the kind promoted to.
// Castling is always coded as the king taking its own rook, and a drop as coming from the hand.
import { HAND, SQUARE_MASK } from "./layout.ts";

/** No move at all. `Board.make` takes it as passing the turn. */
export const NULL_MOVE = 0;

export function moveCode(from: number, to: number, promotion = 0): number {
  return from | (to << 7) | (promotion << 14);
}

export function dropCode(kind: number, to: number): number {
  return moveCode(HAND + kind, to);
}

export function originOf(move: number): number {
  return move & SQUARE_MASK;
}

export function targetOf(move: number): number {
  return (move >> 7) & SQUARE_MASK;
}

export function promotionOf(move: number): number {
  return move >> 14;
}

export function isDrop(move: number): boolean {
  return originOf(move) >= HAND;
}
