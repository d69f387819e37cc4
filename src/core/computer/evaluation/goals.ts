import type { Board } from "../../chess/engine/board.ts";
import { lowestBit } from "../../chess/engine/grid.ts";
import { MAY_STEP, SKIP_SHIFT, SQUARE_MASK } from "../../chess/engine/layout.ts";
import { EMPTY, kindOf, PAWN } from "../../chess/engine/pieces.ts";
import { countKind, countMen } from "../search/material.ts";
import type { Model } from "./model.ts";
import { isPassed } from "./pawns.ts";
import { FAR } from "./reach.ts";
import { isAttackedBy } from "./survey.ts";

// In centipawns. Each of the first three is divided by what is still to do: the checks to give,
// the pieces to take, the moves to make.
const LAST_CHECK = 900;
const LAST_PIECE = 300;
const LAST_STEP = 450;
/** For each step nearer, where there is no mate to fear or to play for. */
const RACING_STEP = 70;
/** For a side that will arrive with its next move. */
const ARRIVING = 1_000;
/** The moves that a pawn is expected to lose while the opponent's pawns can stop it. */
const PAWN_DELAY = 3;

/** How near a side is to meeting the goals, in centipawns. It needs both sides' attacks. */
export function goalProgress(board: Board, model: Model, side: number): number {
  let score = 0;
  let races = false;
  for (const { type, kind, count } of board.tables.goals) {
    if (type === "checks") score += LAST_CHECK / Math.max(1, count - board.checksGiven(side));
    if (type === "capture-all") score += LAST_PIECE / Math.max(1, countKind(board, side ^ 1, kind));
    if (type === "bare-king") score += LAST_PIECE / Math.max(1, countMen(board, side ^ 1) - 1);
    races ||= type === "reach";
  }
  if (!races) return score;

  const steps = fewestSteps(board, model, side);
  if (steps === 0 || (steps === 1 && side === board.turn)) score += ARRIVING;
  if (!model.traits.hasChecks) score += RACING_STEP * (FAR - steps);
  return score + LAST_STEP / Math.max(1, steps);
}

function fewestSteps(board: Board, model: Model, side: number): number {
  let fewest = FAR;
  for (let word = 0; word < board.tables.grid.words; word++) {
    for (let rest = board.occupancy(side, word); rest !== 0; rest &= rest - 1) {
      const square = (word << 5) | lowestBit(rest);
      const piece = board.squares[square];
      let steps = model.stepsToGoal[(piece << 7) | square];
      if (steps >= fewest) continue;
      if (kindOf(piece) === PAWN && !isPassed(board.tables.grid, model, side, square))
        steps += PAWN_DELAY;
      else if (steps > 0 && !canAdvance(board, model, side, square)) steps++;
      fewest = Math.min(fewest, steps);
    }
  }
  return fewest;
}

/** Whether the piece has a safe step towards the goal. On arriving, only a king need be safe. */
function canAdvance(board: Board, { stepsToGoal }: Model, side: number, from: number): boolean {
  const { paths, pathStarts } = board.tables;
  const piece = board.squares[from];
  const index = (piece << 7) | from;
  const steps = stepsToGoal[index];
  const fearless = steps === 1 && from !== board.king(side);
  for (let at = pathStarts[index]; at < pathStarts[index + 1]; ) {
    const entry = paths[at];
    const to = entry & SQUARE_MASK;
    const free = board.squares[to] === EMPTY;
    at += free ? 1 : entry >> SKIP_SHIFT;
    const nearer = free && entry & MAY_STEP && stepsToGoal[(piece << 7) | to] < steps;
    if (nearer && (fearless || !isAttackedBy(side ^ 1, to))) return true;
  }
  return false;
}
