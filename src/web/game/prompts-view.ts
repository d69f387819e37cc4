// What asks for a player's attention. It has a place of its own, so that it moves no button.
import { html, nothing, type TemplateResult } from "lit";
import { OFFERS, type Offer } from "../../protocol/game.ts";
import { button } from "../base/forms.ts";
import { nameOf } from "../base/game-text.ts";
import { fill } from "../base/language.ts";
import type { ViewContext } from "./controller.ts";

export function promptsView(context: ViewContext): TemplateResult {
  return html`<div class="prompts">
    ${confirmation(context)}
    <div aria-live="polite">
      ${OFFERS.map((type) => offer(context, type))}${absence(context)}${lateStart(context)}
    </div>
    <p class="error" part="error" role="alert">${context.explain(context.controller.error)}</p>
  </div>`;
}

function prompt(text: unknown, ...answers: TemplateResult[]): TemplateResult {
  return html`<div class="notice prompt" part="notice">
    <p>${text}</p>
    <div class="actions answers">${answers}</div>
  </div>`;
}

function confirmation({ words, controller, connection }: ViewContext): unknown {
  const { confirming } = controller;
  if (!confirming) return nothing;
  const end = (): Promise<void> =>
    controller.run(
      confirming === "draw" ? connection.offer("draw") : connection.send({ type: "resign" }),
    );
  return html`<div class="confirm" role="group" aria-label=${words.confirm[confirming]}>
    ${prompt(
      words.confirm[confirming],
      button(words.confirmed[confirming], end, "primary"),
      button(words.keepPlaying, () => controller.change({ confirming: null })),
    )}
  </div>`;
}

/** An offer that stands, with the answers that this screen can give. */
function offer({ words, controller, connection, game }: ViewContext, type: Offer): unknown {
  const from = game.offers[type];
  if (!from || game.next || connection.colors.length > 1) return nothing;
  const text = fill(words.offers[type], { name: nameOf(game.players[from], from, words) });
  const decline = (): Promise<void> => controller.run(connection.send({ type, decline: true }));
  if (!connection.activeColor) return prompt(text);
  if (connection.activeColor === from)
    return prompt(words.offered[type], button(words.withdraw, decline));
  const accept = button(words.accept, () => controller.run(connection.offer(type)), "primary");
  return prompt(text, accept, button(words.decline, decline));
}

function absence({ words, controller, connection }: ViewContext): unknown {
  const left = controller.wait.victoryIn;
  if (left === null || connection.state !== "open") return nothing;
  const claim = (): Promise<void> => controller.run(connection.send({ type: "claim-victory" }));
  if (left === 0) return prompt(words.opponentLeft, button(words.claimVictory, claim, "primary"));
  const time = html`<rookery-clock role="timer" aria-live="off" lang=${words.locale}
    .reading=${{ left, running: true }}></rookery-clock>`;
  return prompt([words.opponentLeft, " ", fill(words.victoryIn, { time })]);
}

function lateStart({ words, controller }: ViewContext): unknown {
  if (!controller.wait.isFirstMoveLate || !controller.credentials.sought) return nothing;
  const seekAgain = button(words.seekAgain, () => controller.leaveForAnother(), "primary");
  return prompt(words.noFirstMove, seekAgain);
}
