// The review of a finished game. Its screen and the engine are fetched when it is asked for.
import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { until } from "lit/directives/until.js";
import type { Color } from "../../protocol/chess.ts";
import { button } from "../base/forms.ts";
import { importOnce } from "../base/on-demand.ts";
import type { ViewContext } from "./controller.ts";
import { playLink } from "./links.ts";
import { promptsView } from "./prompts-view.ts";

const reviewModule = importOnce(() => import("../study/game-review.ts"));

export function reviewButton({ words, controller, game }: ViewContext): unknown {
  if (!game.result || game.ply === 0) return nothing;
  return button(words.review, () => controller.change({ showsReview: true }));
}

/** It takes the game's place, but an offer of a rematch still shows. */
export function reviewView(context: ViewContext, orientation: Color): TemplateResult {
  const { words, server, controller, game } = context;
  const site = playLink({ server, id: game.id }, words.locale);
  const review = (): unknown =>
    until(
      reviewModule().then(({ gameReview }) => gameReview(game, site, orientation)),
      html`<p class="loading">${words.loading}</p>`,
    );
  return html`<div class="stack">
    <div class="status" tabindex="-1">
      ${button(words.backToGame, () => controller.change({ showsReview: false }))}
    </div>
    ${promptsView(context)}
    ${guard([game.result?.score, site, orientation], review)}
  </div>`;
}
