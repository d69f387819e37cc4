import type { EndReason } from "../../../protocol/chess.ts";
import type { Board } from "./board.ts";
import { MAY_STEP } from "./path-entry.ts";
import { addPieceMoves, MAX_MOVES } from "./piece-moves.ts";
import { BLACK, EMPTY, kindOf, WHITE } from "./pieces.ts";
import { lowestBit } from "./squares.ts";
import type { CompiledGoal } from "./tables.ts";

/** The winner of a drawn game. */
export const NOBODY = -1;

export interface Outcome {
  /** A side, or NOBODY. */
  readonly winner: number;
  readonly reason: EndReason;
}

const replies = new Uint16Array(MAX_MOVES);

/** How the first goal that is met decides the game, if any is. */
export function goalOutcome(board: Board): Outcome | null {
  for (const goal of board.tables.goals) {
    const winner = winnerBy(board, goal);
    if (winner !== null) return { winner, reason: goal.type };
  }
  return null;
}

function winnerBy(board: Board, goal: CompiledGoal): number | null {
  const waiting = board.turn;
  const mover = waiting ^ 1;
  switch (goal.type) {
    case "reach":
      if (goal.lastReply) return winnerOfRace(board, goal);
      return hasPieceFor(board, goal, mover) ? mover : null;
    case "checks":
      if (board.checksGiven(mover) >= goal.count) return mover;
      return board.checksGiven(waiting) >= goal.count ? waiting : null;
    case "capture-all":
      if (!hasPieceFor(board, goal, waiting)) return mover;
      return hasPieceFor(board, goal, mover) ? null : waiting;
    case "lose-all":
      if (!hasPieceFor(board, goal, waiting)) return waiting;
      return hasPieceFor(board, goal, mover) ? null : mover;
  }
}

/** Whether `side` has a piece of the goal's kind on one of its squares. */
export function hasPieceFor(board: Board, { kind, squares }: CompiledGoal, side: number): boolean {
  for (let half = 0; half < 2; half++) {
    let rest = board.occupancy(side, half) & squares[(side << 1) | half];
    for (; rest !== 0; rest &= rest - 1) {
      if (kind === EMPTY || kindOf(board.squares[(half << 5) | lowestBit(rest)]) === kind)
        return true;
    }
  }
  return false;
}

/** White moved first, so the game goes on for one move if Black could arrive as well. */
function winnerOfRace(board: Board, goal: CompiledGoal): number | null {
  const white = hasPieceFor(board, goal, WHITE);
  if (hasPieceFor(board, goal, BLACK)) return white ? NOBODY : BLACK;
  if (!white) return null;
  if (board.turn === WHITE) return WHITE;
  const count = addPieceMoves(board, replies, 0, MAY_STEP);
  for (let at = 0; at < count; at++) {
    board.make(replies[at]);
    const arrives = hasPieceFor(board, goal, BLACK);
    board.unmake();
    if (arrives) return null;
  }
  return WHITE;
}
