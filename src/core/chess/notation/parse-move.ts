import { fail, type Result } from "../../../protocol/result.ts";
import { boardOf, type Position } from "../position.ts";
import type { Move } from "../vocabulary.ts";
import { explainCastling, explainDrop, explainIllegal } from "./explain-illegal.ts";
import { findMove, type Miss } from "./find-move.ts";
import { type MoveError, moveError } from "./move-errors.ts";

/** The legal move that a text means, in any spelling of docs/rules.md. It never throws. */
export function parseMove(position: Position, text: string): Result<Move, MoveError> {
  const move = findMove(position, text);
  return move.ok ? move : fail(explainMiss(position, move.error));
}

export function explainMiss(position: Position, miss: Miss): MoveError {
  const board = boardOf(position);
  if (miss.reason === "illegal") return moveError(explainIllegal(board, miss.readings));
  if (miss.reason === "illegal-drop") return moveError(explainDrop(board, miss.drop));
  if (miss.reason === "illegal-castling") return moveError(explainCastling(board, miss.direction));
  return moveError(miss);
}
