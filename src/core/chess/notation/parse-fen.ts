import { COLORS, type Variant } from "../../../protocol/chess.ts";
import type { Refusal, RefusalParams } from "../../../protocol/errors.ts";
import { fail, ok, type Result } from "../../../protocol/result.ts";
import type { Rules } from "../../../protocol/rules.ts";
import { toAsciiDigits } from "../../../text/digits.ts";
import { passerOf } from "../engine/attacks.ts";
import { Board } from "../engine/board.ts";
import { MAX_COUNTER } from "../engine/board-state.ts";
import { BLACK, EMPTY, KING, kindOf, PAWN, pieceOf, sideOf, WHITE } from "../engine/pieces.ts";
import { rankOf, relativeRank, squareName, squareNamed } from "../engine/squares.ts";
import { tablesOf } from "../engine/tables.ts";
import { Position } from "../position.ts";
import { readRights } from "./fen-rights.ts";
import { excerpt, plainText } from "./typed-text.ts";

export type FenErrorReason =
  | "row-count"
  | "bad-row"
  | "bad-turn"
  | "bad-rights"
  | "bad-en-passant"
  | "bad-counter"
  | "bad-checks"
  | "extra-text"
  | "king-count"
  | "misplaced-pawn"
  | "opponent-in-check"
  | "forbidden-check";

export interface FenError extends Refusal<"invalid-fen"> {
  readonly reason: FenErrorReason;
  readonly params: RefusalParams;
}

function fenError(reason: FenErrorReason, detail: string, params: RefusalParams): FenError {
  return { code: "invalid-fen", detail, reason, params };
}

function fieldError(reason: FenErrorReason, field: string, expected: string): FenError {
  const text = excerpt(field);
  return fenError(reason, `The FEN has "${text}" where it should have ${expected}.`, { text });
}

/** Reads any text without throwing. Rights that the board contradicts are dropped. */
export function parseFen(text: string, variant: Variant | Rules): Result<Position, FenError> {
  const board = new Board(tablesOf(variant));
  const [placement, ...fields] = fenFields(text);
  const error =
    placePieces(board, placement) ??
    checkKings(board) ??
    checkPawns(board) ??
    readFields(board, fields) ??
    checkChecks(board);
  return error ? fail(error) : ok(new Position(board));
}

/**
 * Reads a FEN that Rookery wrote, without judging the position, so that a stored game opens even
 * after a fix to the rules. Throws only if the text is not a FEN.
 */
export function readStoredFen(text: string, variant: Variant | Rules): Position {
  const board = new Board(tablesOf(variant));
  const [placement, ...fields] = text.split(" ");
  const error = placePieces(board, placement) ?? readFields(board, fields);
  if (error) throw new Error(`A stored FEN does not read: ${error.detail}`);
  return new Position(board);
}

export function fenFields(text: string): string[] {
  return toAsciiDigits(plainText(text))
    .trim()
    .replace(/\s+/g, " ")
    .replace(/ ?\/ ?/g, "/")
    .split(" ", 8);
}

function placePieces(board: Board, placement: string): FenError | undefined {
  const rows = placement.split("/", 9);
  if (rows.length !== 8) {
    return fenError("row-count", 'A FEN starts with eight rows, separated by "/".', {});
  }
  for (const [index, row] of rows.entries()) {
    const rank = 8 - index;
    if (!placeRow(board, rank, row)) {
      const text = excerpt(row);
      const detail = `Rank ${rank} of the FEN, "${text}", must be eight squares of pieces and gaps.`;
      return fenError("bad-row", detail, { rank, text });
    }
  }
  return undefined;
}

/** False unless the row is eight squares of pieces and gaps. */
function placeRow(board: Board, rank: number, row: string): boolean {
  let file = 0;
  for (const sign of row) {
    if (file >= 8) return false;
    if (sign >= "1" && sign <= "8") {
      file += Number(sign);
    } else {
      const piece = board.tables.letters.indexOf(sign);
      if (piece <= EMPTY) return false;
      board.put((rank - 1) * 8 + file++, piece);
    }
  }
  return file === 8;
}

function checkKings(board: Board): FenError | undefined {
  const { check, kingless } = board.tables.rules;
  if (check === "none") return undefined;
  for (const [side, color] of COLORS.entries()) {
    const count = board.squares.filter((piece) => piece === pieceOf(side, KING)).length;
    if (count !== (color === kingless ? 0 : 1)) {
      const detail = `There must be ${color === kingless ? "no" : "exactly one"} ${color} king, not ${count}.`;
      return fenError("king-count", detail, { color, count });
    }
  }
  return undefined;
}

function checkPawns(board: Board): FenError | undefined {
  const { pieces, doubleStep } = board.tables.rules;
  const mayStandOnFirst = !pieces[PAWN - 1].usual || doubleStep === "first-two-ranks";
  const misplaced = board.squares.findIndex((piece, square) => {
    const rank = relativeRank(sideOf(piece), rankOf(square));
    return kindOf(piece) === PAWN && (rank === 7 || (rank === 0 && !mayStandOnFirst));
  });
  if (misplaced < 0) return undefined;
  const square = squareName(misplaced);
  const color = COLORS[sideOf(board.squares[misplaced])];
  const detail = `A ${color} pawn cannot stand on ${square}.`;
  return fenError("misplaced-pawn", detail, { color, square });
}

function readFields(board: Board, all: string[]): FenError | undefined {
  const counted = board.tables.checksToWin > 0;
  const checksAt = counted ? all.findIndex((field, index) => index > 2 && field.includes("+")) : -1;
  const fields = all.filter((_, index) => index !== checksAt);
  const [turn = "w", rights = "", passed = "-", halfmoves = "0", fullmoves = "1", extra] = fields;
  const { enPassant, doubleStep } = board.tables.rules;
  if (!/^[wb]$/i.test(turn)) return fieldError("bad-turn", turn, "the side to move, w or b");
  if (/[^a-hkq-]/i.test(rights)) {
    return fieldError("bad-rights", rights, 'letters of KQkq, file letters or "-"');
  }
  if (enPassant && !/^(-|[a-h][1-8])$/i.test(passed)) {
    return fieldError("bad-en-passant", passed, 'an en passant square or "-"');
  }
  for (const counter of [halfmoves, fullmoves]) {
    if (/\D/.test(counter) || Number(counter) > MAX_COUNTER) {
      return fieldError("bad-counter", counter, `a move count from 0 to ${MAX_COUNTER}`);
    }
  }
  if (extra) return fieldError("extra-text", extra, "ended");

  board.setTurn(turn.toLowerCase() === "w" ? WHITE : BLACK);
  board.setRights(readRights(board, rights));
  board.setCounters(Number(halfmoves), Math.max(1, Number(fullmoves)));
  if (enPassant && doubleStep) readEnPassant(board, squareNamed(passed.toLowerCase()));
  return checksAt < 0 ? undefined : readChecks(board, all[checksAt]);
}

/** `3+2` is the checks that White and Black have yet to give. Lichess's `+0+1` is those given. */
function readChecks(board: Board, field: string): FenError | undefined {
  const { checksToWin } = board.tables;
  const [, plus, ...counts] = /^(\+?)(\d+)\+(\d+)$/.exec(field) ?? [];
  if (counts.length === 0 || counts.some((count) => Number(count) > checksToWin)) {
    const expected = `the checks left to give, from 0+0 to ${checksToWin}+${checksToWin}`;
    return fieldError("bad-checks", field, expected);
  }
  for (const [side, count] of counts.map(Number).entries()) {
    const given = plus ? count : checksToWin - count;
    while (board.checksGiven(side) < given) board.addCheck(side);
  }
  return undefined;
}

function readEnPassant(board: Board, passed: number): void {
  const { squares, turn } = board;
  const passer = passerOf(passed);
  const startSquare = 2 * passed - passer;
  if (
    rankOf(passed) === relativeRank(turn, 5) &&
    squares[passer] === pieceOf(turn ^ 1, PAWN) &&
    squares[passed] === EMPTY &&
    squares[startSquare] === EMPTY
  ) {
    board.offerEnPassant(passed);
  }
}

function checkChecks(board: Board): FenError | undefined {
  if (board.tables.rules.check === "forbidden" && board.inCheck()) {
    const color = COLORS[board.turn];
    const detail = `The ${color} king is in check, which these rules forbid.`;
    return fenError("forbidden-check", detail, { color });
  }
  if (!board.inCheck(board.turn ^ 1)) return undefined;
  const color = COLORS[board.turn ^ 1];
  const detail = `The ${color} king is in check, but it is not that side's move.`;
  return fenError("opponent-in-check", detail, { color });
}
