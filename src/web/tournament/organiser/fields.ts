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

/** A member can wait on her own page, which the event does not see, so only a guest is known to be away. */
export function isAway({ tournament, live }: Control, player: number): boolean {
  return !live?.online.includes(player) && !tournament.players[player - 1].member;
}

export function presence(control: Control, player: number): unknown {
  const {
    tournament,
    live,
    words: { organiser: words },
  } = control;
  if (!tournament.online) return nothing;
  if (isAway(control, player)) return html`<span class="presence muted">${words.offline}</span>`;
  if (!live?.online.includes(player)) return nothing;
  return html`<span class="presence muted on">${tournament.players[player - 1].paused ? words.paused : words.online}</span>`;
}
