import { Task } from "@lit/task";
import { html, type PropertyDeclarations, type PropertyValues } from "lit";
import { formatFen } from "../../core/chess/notation/format-fen.ts";
import type { PgnOptions } from "../../core/pgn/index.ts";
import { type PuzzleEntry, type PuzzleError, readPuzzles } from "../../core/study/puzzle-file.ts";
import { Attempt } from "../../core/study/solving.ts";
import { DAY, MINUTE } from "../../protocol/time.ts";
import { fill } from "../base/language.ts";
import { readStorage, writeStorage } from "../base/storage.ts";
import { define } from "../base/widget.ts";
import { boardView, rulesView, type Words } from "./board-view.ts";
import { arrowOf, commentsView } from "./comments.ts";
import { factsView } from "./heading-view.ts";
import { explainFault, fingerprint } from "./source.ts";
import { type Contents, StudyWidget } from "./study-widget.ts";

/** In milliseconds: long enough to see one move before the next. */
const PAUSE = 600;

type Puzzles = Contents<PuzzleEntry>;

/** What the browser stores for a file. */
interface Progress {
  readonly at: number;
  /** Fingerprints, which outlast a change to the file's order. */
  readonly solved: readonly string[];
}

/** The puzzle on the board. */
interface Solving {
  readonly attempt: Attempt;
  readonly status: keyof Words["puzzle"]["status"];
  /** Whether the opponent's first move is still to be shown. */
  readonly isOpening: boolean;
  /** For this move: 1 shows the piece, and 2 where it goes. */
  readonly hint: number;
  readonly hints: number;
  readonly mistakes: number;
}

/** By the visitor's own calendar. */
function dayNumber(): number {
  return Math.floor((Date.now() - new Date().getTimezoneOffset() * MINUTE) / DAY);
}

/** What follows by itself: the opponent's move, or the next one of a solution that is being shown. */
function automaticStep(solving: Solving): Solving | undefined {
  const { attempt, status, isOpening } = solving;
  if (isOpening) return { ...solving, isOpening: false };
  if (!attempt.expected || (attempt.isSolversTurn && status !== "shown")) return undefined;
  return { ...solving, attempt: attempt.advance() };
}

/** `<rookery-puzzle>`: sets puzzles in order, or one a day. */
class PuzzleWidget extends StudyWidget<PuzzleEntry> {
  static override properties: PropertyDeclarations = {
    daily: { type: Boolean },
    index: { state: true },
    solving: { state: true },
    fault: { state: true },
  };

  declare daily: boolean | undefined;
  declare index: number;
  declare solving: Solving | undefined;
  /** Why the puzzle at `index` cannot be read. */
  declare fault: PuzzleError | undefined;

  #storageKey = "";

  constructor() {
    super();
    new Task(this, {
      args: () => [this.solving] as const,
      task: async ([solving]) => {
        const next = solving && automaticStep(solving);
        if (next) await new Promise((resume) => setTimeout(resume, PAUSE));
        return next;
      },
      onComplete: (next) => {
        if (next) this.solving = next;
      },
    });
  }

  get #progress(): Progress {
    return { at: 0, solved: [], ...readStorage<Progress>("browser", this.#storageKey) };
  }

  protected override find(text: string, options: PgnOptions): Generator<PuzzleEntry, void> {
    return readPuzzles(text, options);
  }

  protected override begin(puzzles: Puzzles): void {
    const path = this.src && new URL(this.src, document.baseURI).pathname;
    this.#storageKey = `puzzles:${path ? fingerprint(path) : puzzles.fingerprint}`;
    this.#open(puzzles, (this.daily ? dayNumber() : this.#progress.at) % puzzles.items.length);
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has("daily") && this.contents) this.begin(this.contents);
  }

  #store(change: Partial<Progress>): void {
    writeStorage("browser", this.#storageKey, { ...this.#progress, ...change });
  }

  #open({ items }: Puzzles, index: number): void {
    const puzzle = items[index].read();
    this.index = index;
    this.fault = puzzle.ok ? undefined : puzzle.error;
    this.solving = puzzle.ok
      ? {
          attempt: new Attempt(puzzle.value),
          status: "asking",
          isOpening: Boolean(puzzle.value.opening),
          hint: 0,
          hints: 0,
          mistakes: 0,
        }
      : undefined;
  }

  #play(solving: Solving, entry: PuzzleEntry, uci: string): void {
    const attempt = solving.attempt.play(uci);
    const { mistakes, hints } = solving;
    if (!attempt) {
      this.solving = { ...solving, status: "wrong", mistakes: mistakes + 1 };
      return;
    }
    const name = fingerprint(entry.text);
    const sawSolution = readStorage<boolean>("tab", `shown:${name}`) ?? false;
    const ending = sawSolution ? "repeated" : "solved";
    this.solving = { ...solving, attempt, hint: 0, status: attempt.isSolved ? ending : "right" };
    if (!attempt.isSolved) return;
    const { index } = this;
    if (!sawSolution) this.#store({ solved: [...new Set([...this.#progress.solved, name])] });
    if (!this.daily) this.#store({ at: index + 1 });
    const fen = formatFen(attempt.puzzle.start);
    this.emit("rookery-solve", { id: entry.id ?? null, index, fen, mistakes, hints, sawSolution });
  }

  /** The tab remembers it, so that neither a reload nor another puzzle in between makes it count. */
  #showSolution(solving: Solving, entry: PuzzleEntry): void {
    writeStorage("tab", `shown:${fingerprint(entry.text)}`, true);
    this.solving = { ...solving, attempt: solving.attempt.advance(), status: "shown", hint: 0 };
  }

  #giveHint(solving: Solving): void {
    const hint = solving.hint + 1;
    this.solving = {
      ...solving,
      hint,
      hints: solving.hints + 1,
      status: hint > 1 ? "moveHint" : "pieceHint",
    };
  }

  protected override itemView(puzzles: Puzzles, words: Words): unknown {
    const { solving, fault } = this;
    if (!solving) {
      return [
        explainFault({ line: fault?.line, detail: fault?.detail }, words),
        this.#stepsView(puzzles, words),
      ];
    }
    const entry = puzzles.items[this.index];
    const { attempt, status, isOpening, hint } = solving;
    const { start, opening } = attempt.puzzle;
    const isOver = ["solved", "repeated", "shown"].includes(status);
    const canMove = attempt.isSolversTurn && !isOpening && !isOver;
    const arrow = attempt.expected && arrowOf(attempt.expected.uci, "green");
    const shapes = arrow && hint ? [hint > 1 ? arrow : { ...arrow, to: arrow.from }] : [];
    const scene =
      opening && isOpening
        ? { position: opening.before }
        : { position: attempt.position, lastMove: (attempt.played.at(-1) ?? opening)?.uci };
    const play = canMove ? (uci: string) => this.#play(solving, entry, uci) : undefined;
    return html`${rulesView(scene.position, words)}<div class="layout">
      ${boardView({ ...scene, orientation: start.turn, shapes, play }, words)}
      <div class="stack" part="panel">
        ${this.#headingView(puzzles, attempt, words)} ${statusView(solving, words)}
        <div class="row">
          ${action(words.puzzle.hint, canMove && hint < 2, () => this.#giveHint(solving))}
          ${action(isOver ? words.again : words.solution, isOver || canMove, () =>
            isOver ? this.#open(puzzles, this.index) : this.#showSolution(solving, entry),
          )}
        </div>
        ${this.#stepsView(puzzles, words, isOver)}
      </div>
    </div>`;
  }

  #headingView({ items }: Puzzles, { puzzle }: Attempt, { puzzle: words, locale }: Words): unknown {
    const { solved } = this.#progress;
    const isSolved = solved.includes(fingerprint(items[this.index].text));
    const facts = [
      puzzle.title,
      puzzle.rating && words.rating({ rating: puzzle.rating }),
      solved.length > 0 && words.solvedCount({ count: solved.length }),
    ];
    return html`<div part="heading">
      <p class="title">
        ${this.daily ? words.daily : words.place({ number: this.index + 1, total: items.length })}
        ${isSolved ? html`<span role="img" aria-label=${words.status.solved}>✓</span>` : null}
      </p>
      <p class="muted">${factsView(facts.filter(Boolean), locale)}</p>
    </div>`;
  }

  #stepsView(puzzles: Puzzles, words: Words, isOver = false): unknown {
    const { length } = puzzles.items;
    if (this.daily || length < 2) return null;
    const go = (at: number): void => {
      this.#store({ at });
      this.#open(puzzles, at);
    };
    return html`<div class="row">
      ${action(words.puzzle.previousPuzzle, this.index > 0, () => go(this.index - 1))}
      ${action(words.puzzle.nextPuzzle, true, () => go((this.index + 1) % length), isOver ? "primary" : "")}
    </div>`;
  }
}

function statusView({ attempt, status }: Solving, words: Words): unknown {
  const { puzzle, solution, played, expected } = attempt;
  const messages = words.puzzle.status;
  const sentences = {
    ...messages,
    asking: fill(messages.asking, { color: words.game.colors[puzzle.start.turn] }),
    shown: fill(messages.shown, { line: solution.map(({ san }) => san).join(" ") }),
    pieceHint:
      expected && fill(messages.pieceHint, { square: arrowOf(expected.uci, "green").from }),
    moveHint: expected && fill(messages.moveHint, { move: expected.san }),
  };
  const reply = status === "right" && attempt.isSolversTurn && played.at(-1);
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

/** A button that keeps its place, and the focus, while it cannot be used. */
function action(label: string, isUsable: boolean, press: () => void, kind = ""): unknown {
  return html`<button class="grow ${kind}" part="button" aria-disabled=${!isUsable}
    @click=${() => isUsable && press()}>${label}</button>`;
}

define("rookery-puzzle", PuzzleWidget);
