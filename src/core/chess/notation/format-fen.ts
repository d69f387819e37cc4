import type { Board } from "../engine/board.ts";
import { BLACK, EMPTY, WHITE } from "../engine/pieces.ts";
import { NO_SQUARE, squareName } from "../engine/squares.ts";
import { boardOf, type Position } from "../position.ts";
import { formatRights } from "./fen-rights.ts";

const SLASH = 0x2f;
const DIGIT_ONE = 0x31;

/** Canonical FEN. Two positions are the same exactly when all but their counters are. */
export function formatFen(position: Position): string {
  const board = boardOf(position);
  const enPassant = board.enPassant === NO_SQUARE ? "-" : squareName(board.enPassant);
  const rights = `${formatRights(board)} ${enPassant}${formatChecks(board)}`;
  const counters = `${board.halfmoves} ${board.fullmoves}`;
  return `${formatPlacement(board)} ${position.turn[0]} ${rights} ${counters}`;
}

/** The checks that White and Black have yet to give, as chessops and Fairy-Stockfish write them. */
function formatChecks(board: Board): string {
  const { checksToWin } = board.tables;
  if (checksToWin === 0) return "";
  return ` ${checksToWin - board.checksGiven(WHITE)}+${checksToWin - board.checksGiven(BLACK)}`;
}

/** From character codes, since adding some 50 short strings together takes longer. */
function formatPlacement({ squares, tables }: Board): string {
  const codes: number[] = [];
  for (let first = 56; first >= 0; first -= 8) {
    for (let square = first; square < first + 8; square++) {
      const piece = squares[square];
      if (piece !== EMPTY) codes.push(tables.letters.charCodeAt(piece));
      else if (square === first || squares[square - 1] !== EMPTY) codes.push(DIGIT_ONE);
      else codes[codes.length - 1]++;
    }
    if (first > 0) codes.push(SLASH);
  }
  return String.fromCharCode(...codes);
}
