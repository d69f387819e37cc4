// Searches every line, since an engine's pruning can hide a quiet mate.
import type { Move, Position } from "../../src/core/chess/index.ts";

/** The moves that force mate in so many moves or fewer. */
export function matingMoves(position: Position, count: number): Move[] {
  return position.legalMoves().filter((move) => isMated(position.play(move), count - 1));
}

function isMated(position: Position, count: number): boolean {
  const replies = position.legalMoves();
  if (replies.length === 0) return position.check;
  return count > 0 && replies.every((move) => matingMoves(position.play(move), count).length > 0);
}
