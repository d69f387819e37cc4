import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { LIMITS } from "../../../protocol/limits.ts";
import { textField } from "../../base/fields.ts";
import { textOf } from "../../base/forms.ts";
import type { Control } from "./control.ts";

export function nameField(label: string, value = ""): TemplateResult {
  return textField("name", label, { value, required: true, maxlength: LIMITS.nameCharacters });
}

export type Choice = readonly [value: string | number, label: string];

/** Acts as soon as it is changed, and shows `chosen` again if that is refused. */
export function select(
  caption: unknown,
  options: readonly Choice[],
  chosen: string | number,
  change: (value: string) => void,
): TemplateResult {
  return html`<label><span class="caption">${caption}</span><select part="input" @change=${(event: Event) => change(textOf(event))}>
    ${options.map(([value, label]) => html`<option value=${value} .selected=${live(value === chosen)}>${label}</option>`)}
  </select></label>`;
}

/** The button that opens the further choices for one board or player. */
export function moreButton(control: Control, key: string, label: string): TemplateResult {
  return html`<button type="button" part="button" aria-expanded=${control.isOpen(key)}
    @click=${() => control.toggle(key)}>${label}</button>`;
}

export function presence({ tournament, live, words }: Control, player: number): unknown {
  if (!tournament.online) return nothing;
  const isOnline = live?.online.includes(player);
  const here = tournament.players[player - 1].paused
    ? words.organiser.paused
    : words.organiser.online;
  return html`<span class="presence muted ${isOnline ? "on" : ""}">${isOnline ? here : words.organiser.offline}</span>`;
}
