import { endingOf, type Move, type Position, type Role } from "../../src/core/chess/index.ts";
import { positionOf } from "../../src/core/computer/game-so-far.ts";
import { chance } from "../../src/core/computer/levels.ts";
import type { Player } from "./game.ts";

const POINTS: Partial<Record<Role, number>> = {
  pawn: 1,
  knight: 3,
  bishop: 3,
  rook: 5,
  queen: 9,
  king: 0,
};
const MATE_POINTS = 100;

function pointsOf(role?: Role | null): number {
  return (role && POINTS[role]) ?? 0;
}

function appeal(position: Position, move: Move): number {
  if (endingOf(position.play(move))?.winner) return MATE_POINTS;
  const taken = position.pieceAt(move.to);
  return pointsOf(taken?.role) + pointsOf(move.promotion);
}

/** It mates if it can, or takes the biggest piece, or moves at random. It never sees a threat. */
export const NOVICE: Player = {
  name: "the novice",
  reliable: false,
  async move(turn) {
    const position = positionOf(turn);
    const luck = (nth: number): number => chance(turn.seed, turn.fens.length * 1024 + nth);
    const [best] = position
      .legalMoves()
      .map((move, nth) => ({ uci: move.uci, liking: appeal(position, move) + luck(nth) }))
      .sort((one, other) => other.liking - one.liking);
    return { uci: best.uci, score: 0 };
  },
};
