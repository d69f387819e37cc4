import { initialState, Task, TaskStatus } from "@lit/task";
import {
  type CSSResultGroup,
  html,
  type PropertyValues,
  type TemplateResult,
  unsafeCSS,
} from "lit";
import type { NumbersWords } from "#texts/numbers";
import { type Answer, requestJson } from "../../client/http.ts";
import { toAsciiDigits } from "../../text/digits.ts";
import { define } from "../base/widget.ts";
import styles from "./slots.css";
import { outcomeOf, Tool } from "./tool.ts";

const DEFAULT_REELS = [3, 2];
const MAX_REELS = 12;
/** A reel is the ten digits twice, so that any spin passes ten of them. */
const STRIP = [..."01234567890123456789"];

function parseReels(text: string | null | undefined): number[] {
  const counts = toAsciiDigits(text ?? "")
    .split(/[,،]/)
    .map(Number);
  const fits = (count: number): boolean =>
    Number.isInteger(count) && count >= 1 && count <= MAX_REELS;
  if (counts.length === 2 && counts.every(fits)) return counts;
  if (text)
    console.warn(
      `<rookery-slots reels="${text}"> is ignored. It takes two counts from 1 to ${MAX_REELS}.`,
    );
  return DEFAULT_REELS;
}

/** `<rookery-slots>`: two sets of digit reels, and their sum. */
class SlotsWidget extends Tool {
  static override properties = { reels: {}, drawn: { state: true } };
  static override styles: CSSResultGroup = [Tool.styles, unsafeCSS(styles)];

  declare reels: string | null | undefined;
  /** The digits of the latest spin, in two sets. */
  declare private drawn: number[][] | undefined;
  #zeros: number[][] = [];
  readonly #spinning = new Task(this, {
    args: () => [this.drawn],
    task: ([drawn]) => (drawn ? this.#add(drawn) : initialState),
    onComplete: (answer) => {
      const [a, b] = this.drawn ?? [];
      if (answer.ok) this.emit("rookery-spin", { a, b, sum: answer.value.sum });
    },
  });

  protected override willUpdate(changed: PropertyValues): void {
    if (this.hasUpdated && !changed.has("reels")) return;
    this.#zeros = parseReels(this.reels).map((count) => new Array(count).fill(0));
    this.drawn = undefined;
  }

  protected override content(words: NumbersWords): unknown {
    const [a, b] = this.drawn ?? this.#zeros;
    const { value: sum, error } = outcomeOf(this.#spinning);
    const isSpinning = this.#spinning.status === TaskStatus.PENDING;
    const reel = (digit: number): TemplateResult =>
      html`<span class="reel" part="reel"><span .style=${`translate: 0 ${-(digit + 10) * 5}%`}>
        ${STRIP.map((each) => html`<b>${this.digits(each)}</b>`)}
      </span></span>`;
    const addition = this.digits(`${a.join("")} + ${b.join("")} `);
    return html`<div class="stack">
      <div class="machine" dir="ltr" aria-hidden="true">
        <span class="set">${a.map(reel)}</span>+<span class="set">${b.map(reel)}</span>
      </div>
      <div class="result" part="result" dir="ltr" role="status">
        <p class="big">
          ${sum ? html`<span class="unseen">${addition}</span>= ${this.digits(sum.exact)}` : html`<span aria-hidden="true">= …</span>`}
        </p>
      </div>
      ${this.errorLine(words, error)}
      <button class="primary" part="button" aria-disabled=${isSpinning} @click=${() => isSpinning || this.#spin()}>
        ${words.spin}
      </button>
    </div>`;
  }

  #spin(): void {
    this.drawn = this.#zeros.map((set) => set.map(() => Math.floor(Math.random() * 10)));
  }

  /** The sum is shown once the reels have stopped. */
  async #add([a, b]: number[][]): Answer<{ sum: number; exact: string }> {
    const answer = requestJson<{ sum: number; exact: string }>(this.serverUrl, {
      method: "POST",
      path: "/v1/lucky/sum",
      json: { a, b },
      repeatable: true,
    });
    await this.#roll();
    return await answer;
  }

  /** The reels stop one after another, from the left. */
  async #roll(): Promise<void> {
    await this.updateComplete;
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    const strips = [...this.renderRoot.querySelectorAll(".reel > span")];
    const rolls = strips.map((strip, index) => {
      const timing = {
        duration: 700 + (700 * index) / strips.length,
        easing: "cubic-bezier(.3,.6,.3,1)",
      };
      return strip.animate([{ translate: "0 0", offset: 0 }], timing).finished;
    });
    await Promise.allSettled(rolls);
  }
}

define("rookery-slots", SlotsWidget);
