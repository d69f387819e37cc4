import type { Board } from "../engine/board.ts";
import { NO_SQUARE } from "../engine/layout.ts";
import { BLACK, EMPTY, PAWN, pieceOf, WHITE } from "../engine/pieces.ts";
import { boardOf, type Position } from "../position.ts";
import { formatRights } from "./fen-rights.ts";

const SLASH = 0x2f;
const DIGIT_ZERO = 0x30;
const TILDE = 0x7e;

/** Canonical FEN. Two positions are the same exactly when all but their counters are. */
export function formatFen(position: Position): string {
  const board = boardOf(position);
  const enPassant = board.enPassant === NO_SQUARE ? "-" : board.tables.grid.nameOf(board.enPassant);
  const rights = `${formatRights(board)} ${enPassant}${formatChecks(board)}`;
  const counters = `${board.halfmoves} ${board.fullmoves}`;
  return `${formatPlacement(board)}${formatHands(board)} ${position.turn[0]} ${rights} ${counters}`;
}

/** The checks that White and Black have yet to give, as chessops and Fairy-Stockfish write them. */
function formatChecks(board: Board): string {
  const { checksToWin } = board.tables;
  if (checksToWin === 0) return "";
  return ` ${checksToWin - board.checksGiven(WHITE)}+${checksToWin - board.checksGiven(BLACK)}`;
}

/** In brackets, where there are drops: White's pieces and then Black's, from the pawns up. */
function formatHands(board: Board): string {
  const { rules, letters } = board.tables;
  if (!rules.drops) return "";
  let hands = "";
  for (const side of [WHITE, BLACK]) {
    for (let kind = PAWN; kind <= rules.pieces.length; kind++) {
      hands += letters[pieceOf(side, kind)].repeat(board.inHand(side, kind));
    }
  }
  return `[${hands}]`;
}

/** From character codes, since adding some 50 short strings together takes longer. */
function formatPlacement(board: Board): string {
  const { squares } = board;
  const { grid, letters } = board.tables;
  const codes: number[] = [];
  for (let first = grid.size - grid.files; first >= 0; first -= grid.files) {
    const end = first + grid.files;
    for (let square = first; square < end; square++) {
      let gap = 0;
      for (; square < end && squares[square] === EMPTY; square++) gap++;
      if (gap >= 10) codes.push(DIGIT_ZERO + 1);
      if (gap > 0) codes.push(DIGIT_ZERO + (gap % 10));
      if (square === end) break;
      codes.push(letters.charCodeAt(squares[square]));
      if (board.isPromoted(square)) codes.push(TILDE);
    }
    if (first > 0) codes.push(SLASH);
  }
  return String.fromCharCode(...codes);
}
