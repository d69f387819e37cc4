import { html, nothing, type TemplateResult } from "lit";
import { type IconName, icon } from "../base/icons.ts";
import { inDigitsOf, numeral } from "../base/language.ts";
import type { ViewContext } from "./controller.ts";

/** The move list, and the buttons that step through it. */
export function movesView({ words, board, game }: ViewContext): TemplateResult {
  const { ply, start } = board;
  const skipped = start.turn === "black" ? 1 : 0;
  // An imported game may be an exercise for one, in which each move has its own number.
  const { solo } = start.rules;
  const step = (name: IconName & keyof typeof words.steps, by: number): TemplateResult =>
    html`<button class="tool" aria-label=${words.steps[name]} title=${words.steps[name]}
      aria-disabled=${ply === (by < 0 ? 0 : game.moves.length)}
      @click=${() => board.review(ply + by)}>${icon(name)}</button>`;
  const onClick = ({ target }: Event): void => {
    const { value } = target as HTMLButtonElement;
    if (value) board.review(Number(value));
  };

  return html`<div class="record" dir="ltr">
    <div class="moves" part="moves" role="group" aria-label=${words.moves} tabindex="0" @click=${onClick}>
      ${game.moves.map(({ san }, index) => {
        const half = index * (solo ? 2 : 1) + skipped;
        const number = html`<span>${inDigitsOf(words.locale, start.fullmoves + Math.floor(half / 2))}</span>`;
        return html`${half % 2 === 0 || index === 0 || solo ? number : nothing}
          <button class=${half % 2 ? "black" : "white"} tabindex="-1" value=${index + 1}
            aria-current=${index + 1 === ply}>${san}</button>`;
      })}
      ${game.result && game.result.score !== "*" ? html`<b>${numeral(words.locale, game.result.score.replaceAll("1/2", "½"))}</b>` : nothing}
    </div>
    <div class="tools">
      ${step("first", -Infinity)}${step("previous", -1)}${step("next", 1)}${step("last", Infinity)}
    </div>
  </div>`;
}
