// Reads puzzles from CSV, as Lichess's puzzle database has it.
import { fail, ok, type Result } from "../../protocol/result.ts";
import { toAsciiDigits } from "../../text/digits.ts";
import { parseFen } from "../chess/notation/parse-fen.ts";
import { playWithSan } from "../chess/notation/san.ts";
import type { PgnMove } from "../pgn/game.ts";
import type { PgnOptions } from "../pgn/parse.ts";
import { moveReader } from "../pgn/piece-letters.ts";
import { unifyLineEnds } from "../pgn/source.ts";
import { type Row, tableOf } from "../roster/table.ts";
import type { FoundPuzzle, PuzzleError } from "./puzzle-file.ts";
import type { Puzzle } from "./solving.ts";

const LICHESS_COLUMNS = ["puzzleid", "fen", "moves", "rating"];
const RATING_LENGTH = 20;

export function* puzzlesInTable(text: string, options: PgnOptions): Generator<FoundPuzzle, void> {
  const { rows } = tableOf(unifyLineEnds(text));
  const namesIn = ({ cells }: Row): string[] =>
    cells.map((cell) => cell.toLowerCase().replace(/[^a-z]/g, ""));
  const header = rows.findIndex((row) => namesIn(row).includes("fen"));
  const names = header < 0 ? LICHESS_COLUMNS : namesIn(rows[header]);
  const columns = LICHESS_COLUMNS.map((name) => names.indexOf(name));
  for (const [index, { line, cells }] of rows.entries()) {
    const [id, fen, moves, rating] = columns.map((column) => cells[column] ?? "");
    // Titles, totals and repeated headers are no puzzles.
    if (index <= header || /^fen$/i.test(fen) || !(fen.includes("/") || /[a-h]\d/.test(moves)))
      continue;
    yield {
      id: id || undefined,
      text: `${fen} ${moves}`,
      read: () => {
        const puzzle = puzzleOfRow(line, fen, moves, options);
        if (!puzzle.ok) return puzzle;
        const written = toAsciiDigits(rating.slice(0, RATING_LENGTH).normalize("NFKC"));
        // A rating is whole, so a spreadsheet's sign before three digits parts thousands.
        const digits = written.replace(/(?<=^\d)\D(?=\d{3}$)/, "");
        return ok({ ...puzzle.value, rating: Math.round(Number(digits)) || undefined });
      },
    };
  }
}

function puzzleOfRow(
  line: number,
  fen: string,
  words: string,
  options: PgnOptions,
): Result<Puzzle, PuzzleError> {
  const before = parseFen(fen, "standard");
  if (!before.ok) return fail({ line, detail: before.error.detail });
  const readMove = moveReader(options.pieceLetters);
  const positions = [before.value];
  const moves: PgnMove[] = [];
  for (const word of words.match(/[^\s,]+/g) ?? []) {
    const position = positions[moves.length];
    const move = readMove(position, word);
    if (!move.ok) return fail({ line, before: position, word, miss: move.error });
    const { san, after } = playWithSan(position, move.value);
    moves.push({ san, uci: move.value.uci });
    positions.push(after);
  }
  if (moves.length < 2) {
    return fail({
      line,
      detail: "A Moves column must have the opponent's move, and then the solution.",
    });
  }
  const opening = { uci: moves[0].uci, before: before.value };
  return ok({ opening, start: positions[1], moves: moves.slice(1) });
}
