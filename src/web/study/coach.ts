// All that needs the engine. It is downloaded when the reader first asks for it.
import { html, unsafeCSS } from "lit";
import { annotate } from "../../core/study/annotate.ts";
import { type Progress, playedGameOf } from "../../core/study/replay.ts";
import { type Review, review } from "../../core/study/review.ts";
import type { Color } from "../../protocol/chess.ts";
import { COACH_WORDS } from "../../text/coach-words.ts";
import type { StudyWords } from "../../text/study/en.ts";
import styles from "./coach.css";
import { LiveEvaluation } from "./evaluation.ts";
import type { Reading } from "./reading.ts";
import { Retry } from "./retry.ts";
import { progressView, reviewView } from "./review-view.ts";
import { inSlices } from "./slices.ts";

const SHEET = unsafeCSS(styles).styleSheet;

/** The engine's help with one game: the evaluation, the review, and another try at a mistake. */
export class Coach {
  retry: Retry | undefined;
  readonly #reading: Reading;
  readonly #root: ShadowRoot;
  readonly #redraw: () => void;
  #evaluation: LiveEvaluation | undefined;
  #review: Review | undefined;
  #reviewing: { readonly control: AbortController; progress: Progress } | undefined;

  constructor(reading: Reading, root: ShadowRoot, redraw: () => void) {
    this.#reading = reading;
    this.#root = root;
    this.#redraw = redraw;
    if (SHEET && !root.adoptedStyleSheets.includes(SHEET)) root.adoptedStyleSheets.push(SHEET);
  }

  get isEvaluating(): boolean {
    return this.#evaluation !== undefined;
  }

  /** Finished or under way. */
  get hasReview(): boolean {
    return Boolean(this.#review ?? this.#reviewing);
  }

  toggleEvaluation(): void {
    this.#evaluation?.stop();
    this.#evaluation = this.#evaluation ? undefined : new LiveEvaluation(this.#redraw);
  }

  /** Keeps the evaluation on the position that is shown. */
  follow(): void {
    this.#evaluation?.show(this.#reading.node);
  }

  async startReview(): Promise<void> {
    const reading = this.#reading;
    const game = playedGameOf(reading.tree.record);
    if (this.hasReview || game.moves.length === 0) return;
    const reviewing = { control: new AbortController(), progress: { done: 0, total: 1 } };
    this.#reviewing = reviewing;
    const result = await inSlices(review(game), reviewing.control.signal, (progress) => {
      if (progress.done !== reviewing.progress.done) this.#redraw();
      reviewing.progress = progress;
    });
    if (!result) return;
    this.#reviewing = undefined;
    this.#review = result;
    // The reader may have made an unfinished line longer in the meantime.
    const { record } = reading.tree;
    const place = reading.tree.pathOf(reading.node);
    const { length } = result.moves;
    const { moves } = annotate({ ...record, moves: record.moves.slice(0, length) }, result);
    reading.replace({ ...record, moves: [...moves, ...record.moves.slice(length)] });
    reading.follow(place);
  }

  stop(): void {
    if (this.isEvaluating) this.toggleEvaluation();
    this.retry?.stop();
    this.retry = this.#review = undefined;
    this.#cancelReview();
  }

  #cancelReview(): void {
    this.#reviewing?.control.abort();
    this.#reviewing = undefined;
    this.#redraw();
  }

  /** With no ply, goes back to the review. The button that was pressed goes, so the focus moves. */
  #retryAt(ply?: number): void {
    const reading = this.#reading;
    this.retry?.stop();
    if (this.isEvaluating) this.toggleEvaluation();
    const shown = ply === undefined ? (this.retry?.ply ?? 0) + 1 : ply;
    this.retry =
      this.#review && ply !== undefined
        ? new Retry(reading.tree, this.#review, ply, this.#redraw)
        : undefined;
    reading.follow({ ply: shown, moves: [] });
    this.#focusBoard();
  }

  #focusBoard(): void {
    this.#root.querySelector<HTMLElement>("rookery-board")?.focus();
  }

  view(viewers: StudyWords, side: Color): unknown {
    const words = { ...viewers, ...COACH_WORDS[viewers.locale] };
    const retryAt = (ply?: number): void => this.#retryAt(ply);
    if (this.retry) return this.retry.view(words, retryAt);
    const cancel = (): void => {
      this.#cancelReview();
      this.#focusBoard();
    };
    return html`${this.#evaluation?.view(words)}
      ${this.#reviewing && progressView(this.#reviewing.progress, words, cancel)}
      ${this.#review && reviewView(this.#review, this.#reading, side, words, retryAt)}`;
  }
}
