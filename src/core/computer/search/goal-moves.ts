import type { Board } from "../../chess/engine/board.ts";
import { promotionOf, targetOf } from "../../chess/engine/move-code.ts";
import { EMPTY, pieceOf } from "../../chess/engine/pieces.ts";
import type { Model } from "../evaluation/model.ts";
import { mayCheck } from "./checks.ts";
import { countKind, victimOf } from "./material.ts";

/** Whether a move meets a goal or nearly does, so that the material it costs is beside the point. */
export function servesGoal(board: Board, model: Model, move: number): boolean {
  for (const { type, kind } of board.tables.goals) {
    if (type === "checks" && mayCheck(board, move)) return true;
    if (type === "reach" && stepsAfter(board, model, move) <= 1) return true;
    if ((type === "capture-all" || type === "bare-king") && takesOneOfTheLast(board, kind, move))
      return true;
  }
  return false;
}

function stepsAfter(board: Board, { stepsToGoal }: Model, move: number): number {
  const promotion = promotionOf(move);
  const piece = promotion ? pieceOf(board.turn, promotion) : board.pieceMoved(move);
  return stepsToGoal[(piece << 7) | targetOf(move)];
}

function takesOneOfTheLast(board: Board, kind: number, move: number): boolean {
  const victim = victimOf(board, move);
  const counts = victim !== EMPTY && (kind === EMPTY || kind === victim);
  return counts && countKind(board, board.turn ^ 1, kind) <= 2;
}
