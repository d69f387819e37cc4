import { Task, TaskStatus } from "@lit/task";
import { html, type LitElement } from "lit";
import type { Progress } from "../../core/study/replay.ts";
import type { TreeNode } from "../../core/study/tree.ts";
import type { Color } from "../../protocol/chess.ts";
import { importOnce } from "../base/on-demand.ts";
import type { Scene, Words } from "./board-view.ts";
import type { BestLine } from "./engine.ts";
import { addReview, isBeingPlayed, type Reading } from "./reading.ts";
import { type Mistake, type Retry, type RetryStatus, retryScene, retryView } from "./retry-view.ts";
import { evaluationView, mistakesIn, progressView, reviewView } from "./review-view.ts";

const loadEngine = importOnce(() => import("./engine.ts"));

/** What the reader has asked of the engine, and how far it has got. */
export interface Coaching {
  readonly isEvaluating?: boolean;
  /** The last position's stays until there is a new one, so that the bar does not jump. */
  readonly bestLine?: BestLine;
  /** Set while a review is running. */
  readonly progress?: Progress;
  readonly retry?: Retry;
}

/** Both are reactive properties. */
interface Viewer extends LitElement {
  reading: Reading | undefined;
  coaching: Coaching;
}

/** The engine's help in a viewer: the evaluation, the review, and another try at a mistake. */
export class Coach {
  readonly #viewer: Viewer;
  readonly #check: Task<readonly [Retry | undefined], boolean>;

  constructor(viewer: Viewer) {
    this.#viewer = viewer;
    new Task(viewer, {
      args: () => [viewer.coaching.isEvaluating ? viewer.reading?.node : undefined] as const,
      task: ([node], { signal }) => node && this.#evaluate(node, signal),
      onError: reportError,
    });
    new Task(viewer, {
      args: () => [viewer.coaching.progress && viewer.reading?.original] as const,
      task: ([game], { signal }) => game && this.#review(signal),
      onError: reportError,
    });
    this.#check = new Task(viewer, {
      args: () => [viewer.coaching.retry] as const,
      task: ([retry], { signal }) => this.#isGoodTry(retry, signal),
      onError: reportError,
    });
  }

  get canReview(): boolean {
    const { reading, coaching } = this.#viewer;
    if (!reading || reading.review || coaching.progress) return false;
    return reading.tree.main.moves.length > 0 && !isBeingPlayed(reading);
  }

  toggleEvaluation(): void {
    this.#change({ isEvaluating: !this.#viewer.coaching.isEvaluating, bestLine: undefined });
  }

  startReview(): void {
    if (this.canReview) this.#change({ progress: { done: 0, total: 1 } });
  }

  /** What the board shows during a retry. */
  get scene(): Omit<Scene, "orientation"> | undefined {
    const { retry } = this.#viewer.coaching;
    const play = (tried: string): void =>
      this.#change({ retry: retry && { mistake: retry.mistake, tried } });
    return retry && retryScene(retry, this.#statusOf(retry), play);
  }

  /** The mistakes of `side` are retried first. */
  view(reading: Reading, side: Color, words: Words): unknown {
    const { isEvaluating, bestLine, progress, retry } = this.#viewer.coaching;
    const go = (node: TreeNode): void => {
      this.#viewer.reading = { ...reading, node };
    };
    const retryAt = (mistake: Mistake): void => {
      go(mistake.move.parent);
      this.#showBoard({ retry: { mistake } });
    };
    if (retry) {
      return retryView(retry, this.#statusOf(retry), mistakesIn(reading), words, {
        retryAt,
        showSolution: () => this.#change({ retry: { mistake: retry.mistake, isShown: true } }),
        leave: () => {
          go(retry.mistake.move);
          this.#showBoard({});
        },
      });
    }
    return html`${isEvaluating ? evaluationView(bestLine, reading.node, words) : null}
      ${progress && progressView(progress, words, () => this.#showBoard({ isEvaluating, bestLine }))}
      ${reading.review && reviewView(reading, reading.review, side, words, { go, retryAt })}`;
  }

  #change(changes: Coaching): void {
    this.#viewer.coaching = { ...this.#viewer.coaching, ...changes };
  }

  /** For a button that goes away when it is pressed. A retry's question comes into view too. */
  async #showBoard(coaching: Coaching): Promise<void> {
    const { renderRoot } = this.#viewer;
    this.#viewer.coaching = coaching;
    await this.#viewer.updateComplete;
    const board = renderRoot.querySelector<HTMLElement>("rookery-board");
    board?.focus();
    if (coaching.retry)
      renderRoot.querySelector('[part="panel"]')?.scrollIntoView({ block: "nearest" });
    board?.scrollIntoView({ block: "nearest" });
  }

  async #evaluate(node: TreeNode, signal: AbortSignal): Promise<void> {
    const { findBestLine } = await loadEngine();
    await findBestLine(node, signal, (bestLine) => this.#change({ bestLine }));
  }

  async #review(signal: AbortSignal): Promise<void> {
    const viewer = this.#viewer;
    const { reviewGame } = await loadEngine();
    if (!viewer.reading) return;
    const review = await reviewGame(viewer.reading.tree.record, signal, (progress) => {
      if (progress.done !== viewer.coaching.progress?.done) this.#change({ progress });
    });
    viewer.reading = addReview(viewer.reading, review);
    this.#change({ progress: undefined });
  }

  async #isGoodTry(retry: Retry | undefined, signal: AbortSignal): Promise<boolean> {
    const { reading } = this.#viewer;
    if (!reading || !retry?.tried) return false;
    // The review knew the rest of the game, so its verdict on these two moves stands.
    const { move, better } = retry.mistake;
    if (retry.tried === move.uci) return false;
    if (retry.tried === better[0].uci) return true;
    const { isGoodMove } = await loadEngine();
    return await isGoodMove(reading.tree.record, move.parent.ply, retry.tried, signal);
  }

  #statusOf({ tried, isShown }: Retry): RetryStatus {
    if (!tried) return isShown ? "shown" : "asking";
    if (this.#check.status === TaskStatus.PENDING) return "checking";
    return this.#check.value ? "right" : "wrong";
  }
}
