import { fail, ok, type Result } from "../../../protocol/result.ts";
import { castlingRook } from "../engine/castling.ts";
import { earlyOutcome } from "../engine/goals.ts";
import { isDrop, moveCode, originOf, promotionOf, targetOf } from "../engine/move-code.ts";
import { boardOf, legalCodesOf, type Position } from "../position.ts";
import type { Move } from "../vocabulary.ts";
import { castlingDirection, fitsOrigin } from "./fit-reading.ts";
import { type MoveFault, moveFault, pieceParams } from "./move-errors.ts";
import { type Reading, readMoveText } from "./move-text.ts";
import { plainSan } from "./san.ts";
import { toMove } from "./uci.ts";

/** Why a text means no legal move, or else what it tried to do. */
export type Miss =
  | MoveFault
  | { readonly reason: "illegal"; readonly readings: readonly Reading[] }
  | { readonly reason: "illegal-drop"; readonly drop: number }
  | { readonly reason: "illegal-castling"; readonly direction: number };

/** `parseMove` without the explaining, whose code a widget downloads only when it is needed. */
export function findMove(position: Position, text: string): Result<Move, Miss> {
  const board = boardOf(position);
  const read = readMoveText(text, board.tables);
  if (!read.ok) return read;
  if (legalCodesOf(position).length === 0 && earlyOutcome(board)) {
    return fail(moveFault("goal-met", {}));
  }
  if ("castling" in read.value) return castle(position, read.value.castling);
  if ("drop" in read.value) {
    const { drop } = read.value;
    const isLegal = legalCodesOf(position).includes(drop);
    return isLegal ? ok(toMove(board, drop)) : fail({ reason: "illegal-drop", drop });
  }

  const { readings } = read.value;
  for (const reading of readings) {
    const fitting: number[] = [];
    for (const code of legalCodesOf(position)) {
      if (targetOf(code) !== reading.to || isDrop(code) || board.isCastling(code)) continue;
      if (fitsOrigin(board, reading, originOf(code))) fitting.push(code);
    }
    if (fitting.length === 1 && !reading.promotion) return ok(toMove(board, fitting[0]));
    if (fitting.length > 0) return choose(position, reading, fitting);
    const direction = castlingDirection(board, reading);
    if (direction !== 0) return castle(position, direction);
  }
  return fail({ reason: "illegal", readings });
}

function castle(position: Position, direction: number): Result<Move, Miss> {
  const board = boardOf(position);
  const rook = castlingRook(board, direction);
  if (rook !== undefined) {
    const code = moveCode(board.castlingKing(board.turn), rook);
    if (legalCodesOf(position).includes(code)) return ok(toMove(board, code));
  }
  return fail({ reason: "illegal-castling", direction });
}

/** Picks among the legal moves that fit a reading's squares. */
function choose(position: Position, reading: Reading, fitting: number[]): Result<Move, Miss> {
  const board = boardOf(position);
  const exact = fitting.filter((code) => promotionOf(code) === reading.promotion);
  if (exact.length === 1) return ok(toMove(board, exact[0]));

  const to = board.tables.grid.nameOf(reading.to);
  if (exact.length === 0 && reading.promotion) {
    const { promoteTo } = board.tables.rules;
    const letters = promoteTo !== "qrbn" && { choices: [...promoteTo.toUpperCase()].join(", ") };
    return fail(moveFault("bad-promotion", { to, ...letters }));
  }
  const promotion = reading.promotion || promotionOf(fitting[0]);
  const choices = fitting
    .filter((code) => promotionOf(code) === promotion)
    .map((code) => plainSan(position, code));
  if (choices.length === 1)
    return fail(moveFault("missing-promotion", { to, example: choices[0] }));
  const piece = pieceParams(board.tables, board.squares[originOf(fitting[0])]);
  return fail(moveFault("several-pieces", { ...piece, to, candidates: choices.join(", ") }));
}
