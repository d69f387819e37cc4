// The help on rules that differ from chess. Most games need none, so it is fetched on demand.
import { html, nothing } from "lit";
import type { GameWords } from "#texts/game";
import { tablesOf } from "../../core/chess/engine/tables.ts";
import type { Position } from "../../core/chess/position.ts";
import { onDemand } from "../base/on-demand.ts";

const helpModule = onDemand(() => import("./help-view.ts"));
let hasBeenOpened = false;

/** Where the pieces start is plain to see. */
function hasHelp({ rules }: Position): boolean {
  return Object.keys(rules).some((field) => !["name", "start", "shuffle"].includes(field));
}

export function help(start: Position, words: GameWords, redraw: () => void): unknown {
  if (!hasHelp(start)) return nothing;
  const open = (): void => {
    hasBeenOpened = true;
    redraw();
  };
  return html`<details part="help" @toggle=${open}>
    <summary>${words.howPiecesMove}</summary>
    ${hasBeenOpened ? helpModule(redraw)?.helpView(start.rules, words) : nothing}
  </details>`;
}

/** Stands beside the board, and leads to the help. */
export function helpNote(start: Position, words: GameWords): unknown {
  if (!hasHelp(start)) return nothing;
  const show = ({ target }: Event): void => {
    const details = (target as Element).closest(".layout")?.querySelector("details");
    details?.toggleAttribute("open", true);
    details?.querySelector("summary")?.focus({ preventScroll: true });
    // Its contents may not have come yet, so room is left for them.
    details?.querySelector("summary")?.scrollIntoView({ block: "center" });
  };
  const movesAsUsual = tablesOf(start.rules).rules.pieces.every(({ usual }) => usual);
  return html`<button class="note" @click=${show}>${movesAsUsual ? words.rulesDiffer : words.movesDiffer}</button>`;
}
