import { Task } from "@lit/task";
import { html, type PropertyDeclarations, type PropertyValues } from "lit";
import { formatFen } from "../../core/chess/notation/format-fen.ts";
import type { PgnOptions } from "../../core/pgn/index.ts";
import { type PuzzleEntry, type PuzzleError, readPuzzles } from "../../core/study/puzzle-file.ts";
import { Attempt } from "../../core/study/solving.ts";
import { THEMES, type Theme } from "../../core/study/themes.ts";
import { DAY, MINUTE } from "../../protocol/time.ts";
import { textOf } from "../base/forms.ts";
import { Identity } from "../base/member-token.ts";
import { readStorage, writeStorage } from "../base/storage.ts";
import { define } from "../base/widget.ts";
import { boardView, rulesView, type Words } from "./board-view.ts";
import { factsView } from "./heading-view.ts";
import { BrowserProgress, type Progress } from "./progress.ts";
import { automaticStep, factsOf, type Solving, sceneOf, statusView } from "./solving-view.ts";
import { explainFault, fingerprint, libraryUrl } from "./source.ts";
import { type Attribute, type Contents, StudyWidget } from "./study-widget.ts";

/** In milliseconds: long enough to see one move before the next. */
const PAUSE = 600;

type Puzzles = Contents<PuzzleEntry>;

/** By the visitor's own calendar. */
function dayNumber(): number {
  return Math.floor((Date.now() - new Date().getTimezoneOffset() * MINUTE) / DAY);
}

/** `<rookery-puzzle>`: sets puzzles in order, or one a day. */
class PuzzleWidget extends StudyWidget<PuzzleEntry> {
  static override properties: PropertyDeclarations = {
    daily: { type: Boolean },
    library: {},
    memberToken: { attribute: "member-token" },
    chosenTheme: { state: true },
    index: { state: true },
    solving: { state: true },
    fault: { state: true },
  };

  declare daily: boolean | undefined;
  /** Offers the server's own puzzles, beginning with the theme that it names. */
  declare library: Attribute;
  declare memberToken: Attribute;
  /** Homework keeps the progress itself. Without this, the browser does. */
  declare progress: Progress | undefined;

  declare chosenTheme: string | null;
  declare index: number;
  declare solving: Solving | undefined;
  /** Why the puzzle at `index` cannot be read. */
  declare fault: PuzzleError | undefined;

  readonly #identity = new Identity(this);
  /** The member whose progress is on show. */
  #solver: string | undefined;
  #progress: Progress = new BrowserProgress("", []);

  constructor() {
    super();
    this.chosenTheme = readStorage("tab", `library:${location.pathname}`);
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

  get #theme(): Theme | undefined {
    if (typeof this.library !== "string") return undefined;
    return THEMES.find((theme) => theme === (this.chosenTheme ?? this.library)) ?? THEMES[0];
  }

  protected override get address(): Attribute {
    return this.#theme ? libraryUrl(this.serverUrl, this.#theme) : this.src;
  }

  protected override find(text: string, options: PgnOptions): Generator<PuzzleEntry, void> {
    return readPuzzles(text, options);
  }

  protected override begin(puzzles: Puzzles): void {
    const path = this.address && new URL(this.address, document.baseURI).pathname;
    // On a shared tablet, each member has her own.
    this.#solver = this.#identity.member?.id;
    const key = ["puzzles", this.#solver, path ? fingerprint(path) : puzzles.fingerprint];
    this.#progress =
      this.progress ?? new BrowserProgress(key.filter(Boolean).join(":"), puzzles.items);
    this.#open(puzzles, (this.daily ? dayNumber() : this.#progress.place) % puzzles.items.length);
  }

  protected override willUpdate(changed: PropertyValues): void {
    const isNewSolver = this.#solver !== this.#identity.member?.id;
    if ((changed.has("daily") || isNewSolver) && this.contents) this.begin(this.contents);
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
          hints: this.#progress.standing(index).hints,
          mistakes: 0,
        }
      : undefined;
  }

  /** Shows a new state, and has it kept. */
  #record(solving: Solving, moves: readonly string[], isSolved = false): void {
    const { attempt, status, hints } = solving;
    const sawSolution = status === "shown" || status === "repeated";
    this.solving = solving;
    this.#progress.record(
      { puzzle: this.index, moves, hints, sawSolution },
      attempt.puzzle,
      isSolved,
    );
  }

  #play(solving: Solving, entry: PuzzleEntry, uci: string): void {
    const { index } = this;
    const { mistakes, hints, attempt: before } = solving;
    const attempt = before.play(uci);
    const moves = [...before.ownMoves, uci];
    if (!attempt) {
      const again = { attempt: new Attempt(before.puzzle), status: "tooLong", hint: 0 } as const;
      const next = before.isAnyWayRight ? again : ({ status: "wrong" } as const);
      this.#record({ ...solving, ...next, mistakes: mistakes + 1 }, moves);
    } else if (attempt.isSolved) {
      const { sawSolution } = this.#progress.standing(index);
      const status = sawSolution ? "repeated" : "solved";
      this.#record({ ...solving, attempt, hint: 0, status }, moves, true);
      if (!this.daily) this.#progress.place = index + 1;
      const fen = formatFen(attempt.puzzle.start);
      this.emit("rookery-solve", {
        id: entry.id ?? null,
        index,
        fen,
        mistakes,
        hints,
        sawSolution,
      });
    } else {
      this.solving = {
        ...solving,
        attempt,
        hint: 0,
        status: before.isAnyWayRight ? "going" : "right",
      };
    }
  }

  #showSolution(solving: Solving): void {
    const attempt = solving.attempt.rewind().advance();
    this.#record({ ...solving, attempt, status: "shown", hint: 0 }, []);
  }

  #giveHint(solving: Solving): void {
    const [attempt, hint] = [solving.attempt.rewind(), solving.hint + 1];
    const status = hint > 1 ? "moveHint" : "pieceHint";
    this.#record({ ...solving, attempt, hint, hints: solving.hints + 1, status }, []);
  }

  protected override content(words: Words): unknown {
    const theme = this.#theme;
    const choose = (event: Event): void => {
      this.chosenTheme = textOf(event);
      writeStorage("tab", `library:${location.pathname}`, this.chosenTheme);
    };
    const option = (each: Theme): unknown =>
      html`<option value=${each} .selected=${each === theme}>${words.puzzle.themes[each]}</option>`;
    return [
      theme &&
        html`<select class="shelves" part="chooser" aria-label=${words.puzzle.theme} @change=${choose}>${THEMES.map(option)}</select>`,
      super.content(words),
    ];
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
    const isOver = ["solved", "repeated", "shown"].includes(status);
    const canMove = attempt.isSolversTurn && !isOpening && !isOver;
    const play = canMove ? (uci: string) => this.#play(solving, entry, uci) : undefined;
    const restart = (): void => {
      this.solving = {
        ...solving,
        attempt: new Attempt(attempt.puzzle),
        status: "asking",
        hint: 0,
      };
    };
    return html`${rulesView(attempt.position, words)}<div class="layout">
      ${boardView({ ...sceneOf(solving), play }, words)}
      <div class="stack" part="panel">
        ${this.#headingView(puzzles, attempt, words)} ${statusView(solving, words)}
        <div class="row">
          ${action(words.puzzle.hint, canMove && hint < 2, () => this.#giveHint(solving))}
          ${action(isOver ? words.again : words.solution, isOver || canMove, () =>
            isOver ? this.#open(puzzles, this.index) : this.#showSolution(solving),
          )}
        </div>
        ${attempt.isAnyWayRight ? action(words.puzzle.restart, canMove && attempt.played.length > 0, restart) : null}
        ${this.#stepsView(puzzles, words, isOver)}
      </div>
    </div>`;
  }

  #headingView({ items }: Puzzles, { puzzle }: Attempt, all: Words): unknown {
    const words = all.puzzle;
    const count = this.#progress.solvedCount;
    const facts = [...factsOf(puzzle, all), count > 0 && words.solvedCount({ count })];
    return html`<div part="heading">
      <p class="title">
        ${this.daily ? words.daily : words.place({ number: this.index + 1, total: items.length })}
        ${this.#progress.standing(this.index).solved ? html`<span role="img" aria-label=${words.status.solved}>✓</span>` : null}
      </p>
      <p class="muted">${factsView(facts, all.locale)}</p>
    </div>`;
  }

  #stepsView(puzzles: Puzzles, words: Words, isOver = false): unknown {
    const { length } = puzzles.items;
    if (this.daily || length < 2) return null;
    const go = (at: number): void => {
      this.#progress.place = at;
      this.#open(puzzles, at);
    };
    return html`<div class="row">
      ${action(words.puzzle.previousPuzzle, this.index > 0, () => go(this.index - 1))}
      ${action(words.puzzle.nextPuzzle, true, () => go((this.index + 1) % length), isOver ? "primary" : "")}
    </div>`;
  }
}

/** A button that keeps its place, and the focus, while it cannot be used. */
function action(label: string, isUsable: boolean, press: () => void, kind = ""): unknown {
  return html`<button class="grow ${kind}" part="button" aria-disabled=${!isUsable}
    @click=${() => isUsable && press()}>${label}</button>`;
}

define("rookery-puzzle", PuzzleWidget);
