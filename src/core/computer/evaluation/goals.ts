import type { Board } from "../../chess/engine/board.ts";
import { MAY_STEP, SKIP_SHIFT } from "../../chess/engine/path-entry.ts";
import { EMPTY, kindOf, PAWN } from "../../chess/engine/pieces.ts";
import { lowestBit } from "../../chess/engine/squares.ts";
import { countKind } from "../search/material.ts";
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
  for (let half = 0; half < 2; half++) {
    for (let rest = board.occupancy(side, half); rest !== 0; rest &= rest - 1) {
      const square = (half << 5) | lowestBit(rest);
      const piece = board.squares[square];
      let steps = model.stepsToGoal[(piece << 6) | square];
      if (steps >= fewest) continue;
      if (kindOf(piece) === PAWN && !isPassed(model, side, square)) steps += PAWN_DELAY;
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
  const index = (piece << 6) | from;
  const steps = stepsToGoal[index];
  const fearless = steps === 1 && from !== board.king(side);
  for (let at = pathStarts[index]; at < pathStarts[index + 1]; ) {
    const entry = paths[at];
    const to = entry & 63;
    const free = board.squares[to] === EMPTY;
    at += free ? 1 : entry >> SKIP_SHIFT;
    const nearer = free && entry & MAY_STEP && stepsToGoal[(piece << 6) | to] < steps;
    if (nearer && (fearless || !isAttackedBy(side ^ 1, to))) return true;
  }
  return false;
}
