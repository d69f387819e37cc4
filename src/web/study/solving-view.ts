// The puzzle on the board: what it shows, and what it says.
import { html } from "lit";
import { replayMove } from "../../core/chess/position.ts";
import { splitUci } from "../../core/chess/vocabulary.ts";
import type { Attempt, Puzzle } from "../../core/study/solving.ts";
import { TOP_GRADE } from "../../core/study/themes.ts";
import { fill } from "../base/language.ts";
import type { Scene, Words } from "./board-view.ts";
import { arrowOf, commentsView } from "./comments.ts";

export interface Solving {
  readonly attempt: Attempt;
  readonly status: keyof Words["puzzle"]["status"];
  /** Whether the opponent's first move is still to be shown. */
  readonly isOpening: boolean;
  /** For this move: 1 shows the piece, and 2 where it goes. */
  readonly hint: number;
  readonly hints: number;
  readonly mistakes: number;
}

/** What follows by itself: the opponent's move, or the next one of a solution that is being shown. */
export function automaticStep(solving: Solving): Solving | undefined {
  const { attempt, status, isOpening } = solving;
  if (isOpening) return { ...solving, isOpening: false };
  if (!attempt.expected || (attempt.isSolversTurn && status !== "shown")) return undefined;
  return { ...solving, attempt: attempt.advance() };
}

/** An attempt's position, with the move that led to it. */
export function attemptScene({ puzzle: { start, opening }, played, position }: Attempt): Scene {
  const before = played.slice(0, -1).reduce((each, { uci }) => replayMove(each, uci), start);
  const last = played.at(-1);
  const led = last
    ? { before, lastMove: last.uci }
    : { before: opening?.before, lastMove: opening?.uci };
  return { ...led, position, orientation: start.turn };
}

export function sceneOf({ attempt, isOpening, hint }: Solving): Scene {
  const { expected, puzzle } = attempt;
  if (isOpening && puzzle.opening)
    return { position: puzzle.opening.before, orientation: puzzle.start.turn };
  const arrow = expected && arrowOf(expected.uci, "green");
  // A drop's circle is on its square, and would give the whole move away.
  const piece = arrow && arrow.from !== arrow.to ? [{ ...arrow, to: arrow.from }] : [];
  return { ...attemptScene(attempt), shapes: [[], piece, arrow ? [arrow] : []][hint] };
}

/** Short facts that tell a puzzle from others. */
export function factsOf(
  { title, theme, grade, rating }: Puzzle,
  { puzzle: words }: Words,
): unknown[] {
  return [
    title,
    theme && words.themes[theme],
    grade && words.grade({ grade, top: TOP_GRADE }),
    rating && words.rating({ rating }),
  ];
}

function questionOf({ puzzle, isAnyWayRight }: Attempt, words: Words): unknown {
  const { turn, rules } = puzzle.start;
  if (!isAnyWayRight) return fill(words.puzzle.status.asking, { color: words.game.colors[turn] });
  const [goal, ...others] = rules.goals ?? [];
  const isPlain = others.length === 0 && !(goal.type === "capture-all" && goal.piece);
  const kind =
    isPlain && (goal.type === "reach" || goal.type === "capture-all") ? goal.type : "other";
  return words.puzzle.tasks[kind]({ count: puzzle.moves.length });
}

export function statusView({ attempt, status }: Solving, words: Words): unknown {
  const { puzzle, solution, played, expected } = attempt;
  const messages = words.puzzle.status;
  const square = expected && splitUci(expected.uci).from;
  const count = puzzle.moves.length;
  const sentences = {
    ...messages,
    asking: questionOf(attempt, words),
    going: messages.going({ count: count - played.length }),
    tooLong: messages.tooLong({ count }),
    shown: fill(messages.shown, { line: solution.map(({ san }) => san).join(" ") }),
    pieceHint: square ? fill(messages.pieceHint, { square }) : words.puzzle.dropHint,
    moveHint: expected && fill(messages.moveHint, { move: expected.san }),
  };
  const hasReply = status === "right" && attempt.isSolversTurn && !puzzle.start.rules.solo;
  const reply = hasReply && played.at(-1);
  const notes =
    played.length > 0
      ? played.slice(-2).flatMap(({ comments }) => comments ?? [])
      : puzzle.comments;
  return html`<div class="status ${status}" part="status" role="status">
    <p>${sentences[status]}</p>
    ${reply ? html`<p>${fill(words.puzzle.replied, { move: reply.san })}</p>` : null}
    ${commentsView(notes)}
  </div>`;
}
