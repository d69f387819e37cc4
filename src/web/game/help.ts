// The place of "how the pieces move" in a game. Standard chess has none, and never fetches its code.
import { html, nothing } from "lit";
import { guard } from "lit/directives/guard.js";
import { until } from "lit/directives/until.js";
import type { GameWords } from "#texts/game";
import { tablesOf } from "../../core/chess/engine/tables.ts";
import type { Position } from "../../core/chess/position.ts";
import { importOnce } from "../base/on-demand.ts";

const helpModule = importOnce(() => import("./help-view.ts"));

/** Where the pieces start is plain to see. */
function hasHelp({ rules }: Position): boolean {
  return Object.keys(rules).some((field) => !["name", "start", "shuffle"].includes(field));
}

/** The help itself, once its code has come. */
export function helpBody({ rules }: Position, words: GameWords): unknown {
  return guard([rules, words], () =>
    until(helpModule().then(({ helpView }) => helpView(rules, words))),
  );
}

export function help(start: Position, words: GameWords): unknown {
  if (!hasHelp(start)) return nothing;
  return html`<details part="help">
    <summary>${words.howPiecesMove}</summary>
    ${helpBody(start, words)}
  </details>`;
}

/** Stands beside the board, and leads to the help. */
export function helpNote(start: Position, words: GameWords): unknown {
  if (!hasHelp(start)) return nothing;
  const show = ({ target }: Event): void => {
    const details = (target as Element).closest(".layout")?.querySelector("details");
    details?.toggleAttribute("open", true);
    details?.querySelector("summary")?.focus({ preventScroll: true });
    details?.querySelector("summary")?.scrollIntoView({ block: "center" });
  };
  const movesAsUsual = tablesOf(start.rules).rules.pieces.every(({ usual }) => usual);
  return html`<button class="note" @click=${show}>${movesAsUsual ? words.rulesDiffer : words.movesDiffer}</button>`;
}
