// Reads puzzles from PGN or CSV, and writes them as PGN.
import { COLORS, opposite } from "../../protocol/chess.ts";
import type { Refusal } from "../../protocol/errors.ts";
import { fail, ok, type Result } from "../../protocol/result.ts";
import { toAsciiDigits } from "../../text/digits.ts";
import { endingOf } from "../chess/endings.ts";
import { formatFen } from "../chess/notation/format-fen.ts";
import { parseFen } from "../chess/notation/parse-fen.ts";
import { playWithSan } from "../chess/notation/san.ts";
import { replayMove } from "../chess/position.ts";
import { type PgnError, pgnError } from "../pgn/errors.ts";
import { isUnknown, type PgnGame, type PgnMove } from "../pgn/game.ts";
import { findGames, formatPgn, type PgnOptions } from "../pgn/index.ts";
import { moveReader } from "../pgn/piece-letters.ts";
import { unifyLineEnds } from "../pgn/source.ts";
import { type Row, tableOf } from "../roster/table.ts";
import { isMarkedBad, type Puzzle } from "./solving.ts";
import { THEMES, TOP_GRADE } from "./themes.ts";

export type PuzzleError = Refusal<string> & Pick<PgnError, "line" | "move">;

/** A puzzle that has been found but not yet played through, so that a long file opens quickly. */
export interface PuzzleEntry {
  /** The file's own name for it. */
  readonly id?: string;
  /** Where it starts, from 1. */
  readonly line: number;
  /** Its text in the file, which identifies it even if the file is reordered. */
  readonly text: string;
  read(): Result<Puzzle, PuzzleError>;
}

const FEN_TAG = /\[\s*FEN\b/i;
/** A FEN, or its column's name. */
const IN_A_TABLE = /(?:\/\w{1,8}){7}|\bFEN\b/;

export function readPuzzles(file: string, options: PgnOptions = {}): Generator<PuzzleEntry, void> {
  const isTable = IN_A_TABLE.test(file) && !FEN_TAG.test(file);
  return (isTable ? puzzlesInTable : puzzlesInPgn)(unifyLineEnds(file), options);
}

function* puzzlesInPgn(text: string, options: PgnOptions): Generator<PuzzleEntry, void> {
  for (const { start, end, line, read } of findGames(text, options)) {
    yield {
      line,
      text: text.slice(start, end),
      read: () => {
        const game = read();
        return game.ok ? puzzleOfGame(game.value, line) : game;
      },
    };
  }
}

function puzzleOfGame(game: PgnGame, line: number): Result<Puzzle, PuzzleError> {
  const { FEN: fen = "", Event = "", Rating, Theme, Grade } = game.tags;
  const { start, comments = [], moves } = game;
  if (isUnknown(fen) || moves.length === 0) {
    const detail = "A puzzle needs a FEN tag, and its solution as the moves.";
    return fail({ code: "invalid-pgn", reason: "not-a-puzzle", line, detail });
  }
  const about = {
    title: isUnknown(Event) ? undefined : Event,
    rating: Math.round(Number(Rating)) || undefined,
    theme: THEMES.find((theme) => theme === Theme),
    grade: Math.min(Math.max(Math.round(Number(Grade)), 0), TOP_GRADE) || undefined,
  };
  if (!beginsWithLoser(game)) return ok({ ...about, start, comments, moves });
  const [first, ...solution] = moves;
  return ok({
    ...about,
    opening: { uci: first.uci, san: first.san, before: start },
    start: replayMove(start, first.uci),
    comments: [...comments, ...(first.comments ?? [])],
    moves: solution,
  });
}

/** Without a `Solver` tag, the final position tells who wins, or the first move's mark, or the result. */
function beginsWithLoser({ tags, start, end, moves, score }: PgnGame): boolean {
  const second = opposite(start.turn);
  if (moves.length < 2 || replayMove(start, moves[0].uci).turn !== second) return false;
  const named = COLORS.find((color) => color === tags.Solver?.toLowerCase());
  const winner = named ?? endingOf(end)?.winner;
  if (winner) return winner === second;
  if (isMarkedBad(moves[0])) return true;
  // A chance that was missed keeps its game's result, but starts and ends with the solver's move.
  return moves.length % 2 === 0 && score === (second === "white" ? "1-0" : "0-1");
}

/** As PGN that `readPuzzles` reads as the same puzzle. */
export function formatPuzzle(puzzle: Puzzle): string {
  const { opening, comments, title, rating, theme, grade } = puzzle;
  const start = opening?.before ?? puzzle.start;
  const known = Object.entries({
    Event: title,
    Rating: rating,
    Theme: theme,
    Grade: grade,
  }).flatMap(([name, value]) => (value ? [[name, `${value}`]] : []));
  const tags = { ...Object.fromEntries(known), FEN: formatFen(start), Solver: puzzle.start.turn };
  const moves = opening ? [opening, ...puzzle.moves] : puzzle.moves;
  return formatPgn({ tags, start, comments, moves, score: "*" });
}

const LICHESS_COLUMNS = ["puzzleid", "fen", "moves", "rating"];
const RATING_LENGTH = 20;

/** As Lichess's puzzle database has them. */
function* puzzlesInTable(text: string, options: PgnOptions): Generator<PuzzleEntry, void> {
  // Spaces separate moves here, and never columns.
  const { rows } = tableOf(text.replace(/ +/g, " "));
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
      line,
      text: `${fen} ${moves}`,
      read: () => {
        const puzzle = puzzleOfRow(line, fen, moves, options);
        if (!puzzle.ok) return puzzle;
        const written = toAsciiDigits(rating.slice(0, RATING_LENGTH).normalize("NFKC"));
        // A rating is whole, so a sign before its last three digits is a thousands separator.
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
  if (!before.ok) return fail({ ...before.error, line });
  const readMove = moveReader(options.pieceLetters);
  const positions = [before.value];
  const moves: PgnMove[] = [];
  for (const word of words.match(/[^\s,]+/g) ?? []) {
    const position = positions[moves.length];
    const move = readMove(position, word);
    if (!move.ok) return fail(pgnError({ line, before: position, word, miss: move.error }));
    const { san, after } = playWithSan(position, move.value);
    moves.push({ san, uci: move.value.uci });
    positions.push(after);
  }
  if (moves.length < 2) {
    const detail = "A Moves column must have the opponent's move, and then the solution.";
    return fail({ code: "invalid-pgn", reason: "no-solution", line, detail });
  }
  const opening = { ...moves[0], before: before.value };
  return ok({ opening, start: positions[1], moves: moves.slice(1) });
}
