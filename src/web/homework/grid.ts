// Pupils against puzzles: as a table, one cell at a time, and as a spreadsheet.
import { html, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import type { HomeworkWords } from "#texts/homework";
import { formatSan } from "../../core/chess/notation/san.ts";
import { type Puzzle, replayAttempt } from "../../core/study/solving.ts";
import type { PupilResults, PuzzleResult } from "../../protocol/homework.ts";
import { formatCsv, textCell } from "../../text/spreadsheet.ts";
import { fill, inDigitsOf, joined } from "../base/language.ts";
import { arrowOf } from "../study/comments.ts";
import { pictureOf, puzzleFigure } from "./screen.ts";

export interface Cell {
  readonly member: string;
  readonly puzzle: number;
}

/** Each has a sign as well as a colour. */
const SIGNS = { atOnce: "✓", withHelp: "(✓)", unsolved: "✕", untried: "–" };
type Outcome = keyof typeof SIGNS;

function outcomeOf({ tried, solved, mistakes, hints }: PuzzleResult): Outcome {
  if (solved) return mistakes + hints > 0 ? "withHelp" : "atOnce";
  return tried ? "unsolved" : "untried";
}

const countSolved = (results: readonly PuzzleResult[]): number =>
  results.filter(({ solved }) => solved).length;

export function gridView(
  pupils: readonly PupilResults[],
  chosen: Cell | undefined,
  choose: (cell: Cell) => void,
  words: HomeworkWords,
): TemplateResult {
  const { outcomes, cell, solved } = words.results;
  const digits = (value: number): string => inDigitsOf(words.locale, value);
  const row = ({ member, name, puzzles }: PupilResults): unknown => {
    const button = (result: PuzzleResult, puzzle: number): unknown => {
      const outcome = outcomeOf(result);
      return html`<td><button class=${outcome} aria-pressed=${chosen?.member === member && chosen.puzzle === puzzle}
        aria-label="${cell({ name, number: puzzle + 1 })}: ${outcomes[outcome]}"
        @click=${() => choose({ member, puzzle })}>${SIGNS[outcome]}</button></td>`;
    };
    return html`<tr><th scope="row"><bdi>${name}</bdi></th><td>${digits(countSolved(puzzles))}</td>${puzzles.map(button)}</tr>`;
  };
  const columns = pupils[0].puzzles.map((_, puzzle) =>
    pupils.map(({ puzzles }) => puzzles[puzzle]),
  );
  const key = (outcome: Outcome): unknown =>
    html`<span><i class=${outcome}>${SIGNS[outcome]}</i> ${outcomes[outcome]}</span>`;
  return html`<div class="results"><table>
      <thead><tr><th scope="col">${words.pupil}</th><th scope="col">${solved}</th>${columns.map((_, puzzle) => html`<th scope="col">${digits(puzzle + 1)}</th>`)}</tr></thead>
      <tbody>${repeat(pupils, ({ member }) => member, row)}</tbody>
      <tfoot><tr><th scope="row">${solved}</th><td></td>${columns.map((column) => html`<td>${digits(countSolved(column))}</td>`)}</tr></tfoot>
    </table></div>
    <p class="wrap key muted">${(Object.keys(SIGNS) as Outcome[]).map(key)}</p>`;
}

/** In an exercise for one the whole way is the mistake. Otherwise it is the last move. */
function mistakeFigure(puzzle: Puzzle, moves: readonly string[]): TemplateResult {
  const { attempt, wrongMove = "" } = replayAttempt(puzzle, moves);
  const { position, played, isAnyWayRight } = attempt;
  const move = position.legalMoves().find(({ uci }) => uci === wrongMove);
  const line = [
    ...played.map(({ san }) => san),
    `${move ? formatSan(position, move) : wrongMove}?`,
  ];
  const shapes = (isAnyWayRight ? moves : moves.slice(-1)).map((uci) => arrowOf(uci, "red"));
  return html`<li>${pictureOf(isAnyWayRight ? puzzle.start : position, { shapes })}<bdi class="error" dir="ltr">${line.join(" ")}</bdi></li>`;
}

export function cellView(
  pupils: readonly PupilResults[],
  cell: Cell,
  puzzle: Puzzle,
  { results: words, locale }: HomeworkWords,
): unknown {
  const pupil = pupils.find(({ member }) => member === cell.member);
  if (!pupil) return null;
  const result = pupil.puzzles[cell.puzzle];
  const { mistakes, hints, sawSolution, wrong } = result;
  const facts = [
    words.outcomes[outcomeOf(result)],
    mistakes > 0 && words.mistakes({ count: mistakes }),
    hints > 0 && words.hints({ count: hints }),
    sawSolution && words.sawSolution,
  ];
  return html`<div class="cell box stack" role="status">
    <p><b>${fill(words.cell, { name: pupil.name, number: cell.puzzle + 1 })}</b><br />${joined(locale, facts)}</p>
    <ul class="gallery">
      ${wrong.map((moves) => mistakeFigure(puzzle, moves))}
      <li>${puzzleFigure(puzzle)}<small>${words.solution}</small></li>
    </ul>
  </div>`;
}

export function spreadsheetOf(
  pupils: readonly PupilResults[],
  puzzleCount: number,
  { pupil, results: words }: HomeworkWords,
): string {
  const numbers = Array.from({ length: puzzleCount }, (_, index) => index + 1);
  const rows = pupils.map(({ name, puzzles }) => {
    const sum = (of: "mistakes" | "hints"): number =>
      puzzles.reduce((total, result) => total + result[of], 0);
    const outcomes = puzzles.map((result) => textCell(words.outcomes[outcomeOf(result)]));
    return [textCell(name), countSolved(puzzles), sum("mistakes"), sum("hints"), ...outcomes];
  });
  return formatCsv([[pupil, words.solved, words.allMistakes, words.allHints, ...numbers], ...rows]);
}
