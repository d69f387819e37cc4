import { html, nothing } from "lit";
import { repeat } from "lit/directives/repeat.js";
import type { BoardResult, LadderChallenge } from "../../../protocol/tournament.ts";
import type { Option } from "../../base/fields.ts";
import { button, onSubmit } from "../../base/forms.ts";
import { inDigitsOf } from "../../base/language.ts";
import { openChallengesView } from "../challenges-view.ts";
import { playerName } from "../screen.ts";
import type { Control } from "./control.ts";
import { describeResult } from "./result-controls.ts";

/** For a ladder's game that was played on a real board. */
export function recordGameView(control: Control): unknown {
  const { tournament, words, locale } = control;
  if (tournament.status === "over") return nothing;
  const players = tournament.standings
    .filter(({ player }) => !tournament.players[player - 1].withdrawn)
    .map(
      ({ player, rank }): Option => [
        `${player}`,
        `${playerName(control, player)} (${inDigitsOf(locale, rank)})`,
      ],
    );
  const record = onSubmit(async (read, form) => {
    const game = {
      white: Number(read("white")),
      black: Number(read("black")),
      result: read("result") as BoardResult,
    };
    const done = words.organiser.recorded({ result: describeResult(control, game, game.result) });
    if (await control.add(game, (organiser, key) => organiser.recordGame(game, key), done))
      form.reset();
  });
  return html`<form class="notice row unprinted" aria-label=${words.organiser.record} @submit=${record}>
    ${choiceField("white", words.game.colors.white, players)} ${choiceField("black", words.game.colors.black, players)}
    ${choiceField("result", words.result, Object.entries(words.organiser.outcomes))}
    <button class="primary" part="button">${words.organiser.record}</button>
  </form>`;
}

/** She must choose, since a default would record a game that nobody played. Her choice outlasts a new order. */
function choiceField(name: string, label: string, options: readonly Option[]): unknown {
  return html`<label class="grow"><span class="caption">${label}</span>
    <select part="input" name=${name} required><option value=""></option>
      ${repeat(
        options,
        ([value]) => value,
        ([value, text]) => html`<option value=${value}>${text}</option>`,
      )}
    </select></label>`;
}

export function challengesView(control: Control): unknown {
  const { game, organiser: words } = control.words;
  const controls = ({ id, to }: LadderChallenge): unknown => html`<span class="line unprinted">
    ${button(words.acceptFor({ name: playerName(control, to) }), () => control.run((organiser) => organiser.acceptChallenge(id)))}
    ${button(game.withdraw, () => control.run((organiser) => organiser.withdrawChallenge(id)))}
  </span>`;
  return openChallengesView(control, controls);
}
