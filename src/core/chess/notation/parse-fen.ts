import { COLORS, type Variant } from "../../../protocol/chess.ts";
import type { Refusal, RefusalParams } from "../../../protocol/errors.ts";
import { fail, ok, type Result } from "../../../protocol/result.ts";
import { RULES_LIMITS, type Rules } from "../../../protocol/rules.ts";
import { passerOf } from "../engine/attacks.ts";
import { Board } from "../engine/board.ts";
import { MAX_COUNTER } from "../engine/board-state.ts";
import { NO_SQUARE } from "../engine/layout.ts";
import { BLACK, EMPTY, KING, kindOf, PAWN, pieceOf, sideOf, WHITE } from "../engine/pieces.ts";
import { tablesOf } from "../engine/tables.ts";
import { Position } from "../position.ts";
import { FILE_NAMES } from "../vocabulary.ts";
import { readRights } from "./fen-rights.ts";
import { cellsOf, fenFields, splitPlacement } from "./fen-text.ts";
import { excerpt } from "./typed-text.ts";

export type FenErrorReason =
  | "row-count"
  | "bad-row"
  | "bad-hand"
  | "too-many-pieces"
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
    checkKings(board, fields[0]?.toLowerCase() === "b" ? BLACK : WHITE) ??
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

function placePieces(board: Board, placement: string): FenError | undefined {
  const { files, ranks, drops } = board.tables.rules;
  const { rows, hands } = splitPlacement(placement);
  // Lichess writes the hands as one more row.
  const held = drops && hands === undefined && rows.length === ranks + 1 ? rows.pop() : hands;
  if (rows.length !== ranks) {
    return fenError(
      "row-count",
      `In these rules a FEN starts with ${ranks} rows, separated by "/".`,
      {},
    );
  }
  for (const [index, row] of rows.entries()) {
    const rank = ranks - index;
    if (!placeRow(board, rank - 1, cellsOf(row))) {
      const text = excerpt(row);
      const detail = `Rank ${rank} of the FEN, "${text}", must be ${files} squares of pieces and gaps.`;
      return fenError("bad-row", detail, { rank, text });
    }
  }
  return held && held !== "-" ? fillHands(board, held) : undefined;
}

/** False unless the cells are a whole rank of pieces and gaps. */
function placeRow(board: Board, rank: number, cells: readonly string[]): boolean {
  const { grid, letters } = board.tables;
  if (cells.length !== grid.files) return false;
  for (let file = 0; file < cells.length; file++) {
    if (cells[file] === "") continue;
    const piece = letters.indexOf(cells[file][0]);
    if (piece <= EMPTY) return false;
    const promoted = cells[file].length > 1 && canBePromoted(board, kindOf(piece));
    board.put(grid.squareAt(file, rank), piece, promoted);
  }
  return true;
}

function canBePromoted({ tables }: Board, kind: number): boolean {
  return kind !== PAWN && (kind !== KING || tables.rules.check === "none");
}

function fillHands(board: Board, held: string): FenError | undefined {
  const { rules, letters } = board.tables;
  if (!rules.drops)
    return fieldError("bad-hand", held, "no pieces in hand: these rules have no drops");
  const limit = RULES_LIMITS.men;
  if (held.length + board.squares.filter(Boolean).length > limit) {
    const detail = `The board and the hands can hold ${limit} pieces at most.`;
    return fenError("too-many-pieces", detail, { limit });
  }
  for (const letter of held) {
    const piece = letters.indexOf(letter);
    if (piece <= EMPTY || (kindOf(piece) === KING && rules.check !== "none")) {
      return fieldError("bad-hand", held, "the letters of pieces that can be captured");
    }
    board.changeHand(sideOf(piece), kindOf(piece), 1);
  }
  return undefined;
}

function checkKings(board: Board, turn: number): FenError | undefined {
  const { check, kingless, solo, explosions } = board.tables.rules;
  if (check === "none") return undefined;
  for (const [side, color] of COLORS.entries()) {
    const count = board.squares.filter((piece) => piece === pieceOf(side, KING)).length;
    // An exercise needs no kings, and the last move of a game may have blown one up.
    const mayLack = solo
      ? side !== turn || !board.isKingBlownUp(side)
      : explosions && side === turn;
    if (count !== (color === kingless ? 0 : 1) && !(count === 0 && mayLack)) {
      const detail = `There must be ${color === kingless ? "no" : "exactly one"} ${color} king, not ${count}.`;
      return fenError("king-count", detail, { color, count });
    }
  }
  return undefined;
}

function checkPawns(board: Board): FenError | undefined {
  const { grid } = board.tables;
  const { pieces, doubleStep } = board.tables.rules;
  // Games on other boards, such as hexapawn, start their pawns on the first rank.
  const isUsualBoard = grid.files === 8 && grid.ranks === 8;
  const mayStandOnFirst =
    !isUsualBoard || !pieces[PAWN - 1].usual || doubleStep === "first-two-ranks";
  const misplaced = board.squares.findIndex((piece, square) => {
    const rank = grid.rankFor(sideOf(piece), square);
    return kindOf(piece) === PAWN && (rank === grid.ranks - 1 || (rank === 0 && !mayStandOnFirst));
  });
  if (misplaced < 0) return undefined;
  const square = grid.nameOf(misplaced);
  const color = COLORS[sideOf(board.squares[misplaced])];
  const detail = `A ${color} pawn cannot stand on ${square}.`;
  return fenError("misplaced-pawn", detail, { color, square });
}

function readFields(board: Board, all: string[]): FenError | undefined {
  const counted = board.tables.checksToWin > 0;
  const checksAt = counted ? all.findIndex((field, index) => index > 2 && field.includes("+")) : -1;
  const fields = all.filter((_, index) => index !== checksAt);
  const [turn = "w", rights = "", passed = "-", halfmoves = "0", fullmoves = "1", extra] = fields;
  const { grid } = board.tables;
  const { enPassant, doubleStep, solo } = board.tables.rules;
  const passedSquare = grid.squareNamed(passed.toLowerCase());
  if (!/^[wb]$/i.test(turn)) return fieldError("bad-turn", turn, "the side to move, w or b");
  if (
    [...rights.toLowerCase()].some(
      (sign) => !`kq-${FILE_NAMES.slice(0, grid.files)}`.includes(sign),
    )
  ) {
    return fieldError("bad-rights", rights, 'letters of KQkq, file letters or "-"');
  }
  if (enPassant && passed !== "-" && passedSquare === NO_SQUARE) {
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
  if (enPassant && doubleStep && !solo && passedSquare !== NO_SQUARE)
    readEnPassant(board, passedSquare);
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
  const passer = passerOf(board, turn, passed);
  const startSquare = 2 * passed - passer;
  if (
    board.tables.grid.rankFor(turn ^ 1, passed) === 2 &&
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
  if (board.tables.rules.solo || !board.inCheck(board.turn ^ 1)) return undefined;
  const color = COLORS[board.turn ^ 1];
  const detail = `The ${color} king is in check, but it is not that side's move.`;
  return fenError("opponent-in-check", detail, { color });
}
