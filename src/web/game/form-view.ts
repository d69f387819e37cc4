import { html, nothing, type TemplateResult } from "lit";
import type { GameWords } from "#texts/game";
import { formatFen } from "../../core/chess/notation/format-fen.ts";
import { rulesOf } from "../../core/game/replay.ts";
import { seatNickname } from "../../core/players/players.ts";
import { LIMITS } from "../../protocol/limits.ts";
import { parseTimeControl } from "../../text/time-control.ts";
import { onSubmit, textOf } from "../base/forms.ts";
import { describeTimeControl } from "../base/game-text.ts";
import { fill, inDigitsOf } from "../base/language.ts";
import { fenDiagram } from "../board/diagram.ts";
import type { Bots } from "./bots.ts";
import { help } from "./help.ts";
import { type Presets, type Setup, startOf, tidyName } from "./setup.ts";

export interface Form {
  readonly words: GameWords;
  readonly setup: Setup;
  readonly presets: Presets;
  readonly isMember: boolean;
  readonly nicknames: boolean;
  readonly busy: boolean;
  readonly error: unknown;
  readonly bots?: Bots;
  /** Asks the server for them, once. */
  findBots(): void;
  change(field: keyof Setup, value: string): void;
  submit(): void;
}

function nameField(form: Form, field: "name" | "secondName", label: string): TemplateResult {
  const name = tidyName(form.setup[field]);
  return html`<div class="named">
    <label>
      <span class="caption">${label}</span>
      <input class="input" part="input" dir=${name ? "auto" : nothing} maxlength=${LIMITS.nameCharacters}
        autocomplete=${field === "name" ? "name" : "off"} placeholder=${form.words.optional}
        .value=${form.setup[field]} @input=${(event: Event) => form.change(field, textOf(event))} />
    </label>
    <span class="muted">${form.nicknames && name ? fill(form.words.nickname, { nickname: seatNickname(name) }) : nothing}</span>
  </div>`;
}

function ownName(form: Form): TemplateResult {
  const { isMember, words } = form;
  return isMember
    ? html`<p class="muted">${words.asMember}</p>`
    : nameField(form, "name", words.yourName);
}

/** A field in which the page leaves no choice. */
function fixed({ words }: Form, field: keyof GameWords["fields"], value: string): TemplateResult {
  return html`<p class="grow"><span class="caption">${words.fields[field]}</span> <bdi>${value}</bdi></p>`;
}

function choices<Key extends string>(
  form: Form,
  field: "variant" | "opponent",
  keys: readonly Key[],
  labels: Record<Key, string>,
): TemplateResult {
  if (form.setup.choices[field].length === 1 && keys.length === 1)
    return fixed(form, field, labels[keys[0]]);
  const hasBots = field === "opponent" && form.setup.choices.opponent.includes("bot");
  const onLook = hasBots ? form.findBots : nothing;
  return html`<fieldset @focusin=${onLook} @change=${onLook}>
    <legend class="caption">${form.words.fields[field]}</legend>
    <div class="choices ${field}">
      ${keys.map(
        (key) => html`<label class="choice" part="choice">
          <input type="radio" name=${field} .checked=${form.setup[field] === key}
            @change=${() => form.change(field, key)} />${labels[key]}
        </label>`,
      )}
      ${hasBots ? form.bots?.choices() : nothing}
    </div>
  </fieldset>`;
}

function select<Key extends string>(
  form: Form,
  field: "clock" | "side" | "level",
  keys: readonly Key[],
  labelOf: (key: Key) => string,
): TemplateResult {
  if (keys.length === 1) return fixed(form, field, labelOf(keys[0]));
  return html`<label class="grow">
    <span class="caption">${form.words.fields[field]}</span>
    <select part="input" @change=${(event: Event) => form.change(field, textOf(event))}>
      ${keys.map(
        (key) =>
          html`<option value=${key} .selected=${form.setup[field] === key}>${labelOf(key)}</option>`,
      )}
    </select>
  </label>`;
}

function submitButton({ busy }: Form, label: string): TemplateResult {
  return html`<button class="primary" part="button" aria-disabled=${busy}>${label}</button>`;
}

export function newGameView(form: Form, ownGames: unknown): TemplateResult {
  const { words, setup, presets } = form;
  const { opponent, rules } = setup;
  const start = startOf(presets.fen, rulesOf(setup));
  const isShared = opponent === "screen";
  const offered = setup.choices;
  const people = offered.opponent.filter((key) => key !== "bot");
  const clockName = (key: string): string =>
    describeTimeControl(parseTimeControl(key) ?? null, words);
  const sideNames = { random: words.random, ...words.colors };
  const hint = opponent === "anyone" && !presets.label ? "anyoneInPublic" : opponent;

  return html`<div class="layout setup">
    ${ownGames} ${fenDiagram(start.ok ? formatFen(start.value) : "8/8/8/8/8/8/8/8")}
    <form class="stack" part="form" @submit=${onSubmit(form.submit)}>
      <p class="title">${words.newGame}</p>
      ${choices(form, "opponent", people, words.opponents)}
      ${isShared ? nameField(form, "name", words.whiteName) : ownName(form)}
      ${isShared ? nameField(form, "secondName", words.blackName) : nothing}
      ${
        rules
          ? fixed(form, "variant", rules.name)
          : choices(form, "variant", offered.variant, words.variants)
      }
      <div class="row">
        ${select(form, "clock", offered.clock, clockName)}
        ${isShared || opponent === "anyone" ? nothing : select(form, "side", offered.side, (key) => sideNames[key])}
        ${opponent === "computer" ? select(form, "level", offered.level, (key) => inDigitsOf(words.locale, key)) : nothing}
      </div>
      ${submitButton(form, words.start)}
      <p class="error" part="error" role="alert">${form.error}</p>
      <p class="muted" aria-live="polite">${hint === "bot" ? form.bots?.hint(words) : words.hints[hint]}</p>
    </form>
    ${start.ok ? help(start.value, words) : nothing}
  </div>`;
}

export function joinView(form: Form): TemplateResult {
  return html`<form class="notice stack" part="form" @submit=${onSubmit(form.submit)}>
    ${ownName(form)} ${submitButton(form, form.words.join)}
  </form>`;
}
