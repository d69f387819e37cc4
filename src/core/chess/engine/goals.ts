import type { EndReason } from "../../../protocol/chess.ts";
import type { Board } from "./board.ts";
import { lowestBit } from "./grid.ts";
import { MAY_STEP } from "./layout.ts";
import { addPieceMoves, MAX_MOVES } from "./piece-moves.ts";
import { BLACK, EMPTY, KING, kindOf, WHITE } from "./pieces.ts";
import type { CompiledGoal } from "./tables.ts";

/** The winner of a drawn game. */
export const NOBODY = -1;

export interface Outcome {
  /** A side, or NOBODY. */
  readonly winner: number;
  readonly reason: EndReason;
}

const replies = new Int32Array(MAX_MOVES);

/** How a king's explosion, or else the first goal that is met, decides the game, if either does. */
export function earlyOutcome(board: Board): Outcome | null {
  const mover = board.lastMover;
  if (board.isKingBlownUp(mover ^ 1)) return { winner: mover, reason: "explosion" };
  for (const goal of board.tables.goals) {
    const winner = winnerBy(board, goal);
    if (winner !== null) return { winner, reason: goal.type };
  }
  return null;
}

function winnerBy(board: Board, goal: CompiledGoal): number | null {
  const mover = board.lastMover;
  const other = mover ^ 1;
  // A side that never moves has no goals.
  if (board.tables.rules.solo) return meets(board, goal, mover) ? mover : null;
  if (goal.lastReply) return winnerOfRace(board, goal);
  if (goal.type === "bare-king") return winnerByBaring(board, goal);
  if (goal.type === "reach") return meets(board, goal, mover) ? mover : null;
  // An explosion can take both sides' last pieces. Then it is the other side's loss that counts.
  const first = goal.type === "lose-all" ? other : mover;
  if (meets(board, goal, first)) return first;
  return meets(board, goal, first ^ 1) ? first ^ 1 : null;
}

function meets(board: Board, goal: CompiledGoal, side: number): boolean {
  switch (goal.type) {
    case "reach":
      return standsOn(board, goal, side);
    case "checks":
      return board.checksGiven(side) >= goal.count;
    case "capture-all":
      return !owns(board, goal, side ^ 1);
    case "lose-all":
      return !owns(board, goal, side);
    case "bare-king":
      return isBare(board, side ^ 1);
  }
}

/** Whether `side` has a piece of the goal's kind on one of its squares. */
function standsOn(board: Board, { kind, squares }: CompiledGoal, side: number): boolean {
  for (let word = 0; word < board.tables.grid.words; word++) {
    let rest = board.occupancy(side, word) & squares[(side << 2) | word];
    for (; rest !== 0; rest &= rest - 1) {
      if (kind === EMPTY || kindOf(board.squares[(word << 5) | lowestBit(rest)]) === kind)
        return true;
    }
  }
  return false;
}

/** Whether `side` has a piece of the goal's kind, on the board or in hand. */
function owns(board: Board, goal: CompiledGoal, side: number): boolean {
  if (standsOn(board, goal, side)) return true;
  return goal.kind === EMPTY ? board.hasHand(side) : board.inHand(side, goal.kind) > 0;
}

function isBare(board: Board, side: number): boolean {
  for (let word = 0; word < board.tables.grid.words; word++) {
    for (let rest = board.occupancy(side, word); rest !== 0; rest &= rest - 1) {
      if (kindOf(board.squares[(word << 5) | lowestBit(rest)]) !== KING) return false;
    }
  }
  return !board.hasHand(side);
}

/** White moved first, so the game goes on for one move if Black could arrive as well. */
function winnerOfRace(board: Board, goal: CompiledGoal): number | null {
  const white = meets(board, goal, WHITE);
  if (meets(board, goal, BLACK)) return white ? NOBODY : BLACK;
  if (!white) return null;
  return board.turn === BLACK && canMeet(board, goal) ? null : WHITE;
}

/** As in shatranj, a king that has just been bared draws by baring the other at once. */
function winnerByBaring(board: Board, goal: CompiledGoal): number | null {
  const { turn } = board;
  const isBared = meets(board, goal, turn ^ 1);
  if (meets(board, goal, turn)) return isBared ? NOBODY : turn;
  return isBared && !canMeet(board, goal) ? turn ^ 1 : null;
}

/** Whether the side to move has a move that meets the goal. */
function canMeet(board: Board, goal: CompiledGoal): boolean {
  const { turn } = board;
  const count = addPieceMoves(board, replies, 0, MAY_STEP);
  for (let at = 0; at < count; at++) {
    board.make(replies[at]);
    const isMet = meets(board, goal, turn);
    board.unmake();
    if (isMet) return true;
  }
  return false;
}
