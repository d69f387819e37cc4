import { html, nothing, type TemplateResult } from "lit";
import { GUEST_COLUMNS, guestOf, personKey } from "../../../core/roster/roster.ts";
import {
  type NewPlayer,
  type PlayerChange,
  TOURNAMENT_LIMITS,
  type TournamentPlayer,
} from "../../../protocol/tournament.ts";
import { numberField, numberIn } from "../../base/fields.ts";
import { button, onSubmit } from "../../base/forms.ts";
import { inDigitsOf } from "../../base/language.ts";
import { peopleIn, rosterField } from "../../roster/roster-field.ts";
import type { Control } from "./control.ts";
import { moreButton, nameField, presence } from "./fields.ts";
import { playerDetailsFields, playerDetailsIn } from "./report-fields.ts";

const RATING_RANGE = { min: 0, max: TOURNAMENT_LIMITS.rating };

function addPlayer(control: Control, player: NewPlayer): Promise<boolean> {
  return control.add(player, (organiser, token) => organiser.addPlayer(player, token));
}

export function playersView(control: Control): TemplateResult {
  const { tournament } = control;
  const words = control.words.organiser;
  const enter = onSubmit(async (read, form) => {
    const player = { name: read("name"), rating: numberIn(read("rating")) };
    const known = tournament.players.find((each) => personKey(each) === personKey(player));
    if (known && !confirm(words.confirmRepeat({ known: known.name, name: player.name }))) return;
    if (await addPlayer(control, player)) form.reset();
  });
  return html`<div class="notice stack unprinted">
      <form class="row" aria-label=${words.addPlayer} @submit=${enter}>
        ${nameField(words.name)} ${numberField("rating", words.rating, RATING_RANGE)}
        <button class="primary" part="button">${words.addPlayer}</button>
        ${moreButton(control, "list", words.pasteList)}
      </form>
      ${control.isOpen("list") ? listForm(control) : nothing}
    </div>
    <ul class="players">${tournament.players.map((player) => playerRow(control, player))}</ul>`;
}

function listForm(control: Control): TemplateResult {
  const { tournament, words } = control;
  // After a failure, those who did get in are repeats, so trying again adds only the rest.
  const enterAll = onSubmit(async (_read, form) => {
    const people = peopleIn(form);
    if (!people.ok || people.value.length === 0) return;
    for (const person of people.value) {
      if (!(await addPlayer(control, guestOf(person)))) return;
    }
    if (control.isOpen("list")) control.toggle("list");
  });
  return html`<form class="stack" @submit=${enterAll}>
    ${rosterField(words.roster, { label: words.organiser.list, extras: GUEST_COLUMNS, known: tournament.players })}
    <button class="primary" part="button" ?disabled=${control.isSaving}>${words.organiser.addList}</button>
  </form>`;
}

function playerRow(control: Control, player: TournamentPlayer): TemplateResult {
  const { words, locale } = control;
  const { id, name, rating, withdrawn } = player;
  const key = `player ${id}`;
  const change = (edit: PlayerChange): Promise<boolean> =>
    control.run((organiser) => organiser.changePlayer(id, edit));
  const save = onSubmit(async (read) => {
    const isSaved = await change({
      name: read("name"),
      rating: numberIn(read("rating")) ?? null,
      ...playerDetailsIn(read),
    });
    if (isSaved && control.isOpen(key)) control.toggle(key);
  });
  const editor = (): TemplateResult => html`<form class="row unprinted" @submit=${save}>
    ${nameField(words.organiser.name, name)} ${numberField("rating", words.organiser.rating, { ...RATING_RANGE, value: rating ?? "" })}
    ${playerDetailsFields(control, player)}
    <button part="button">${words.organiser.save}</button>
  </form>`;
  return html`<li class="stack">
    <div class="line">
      <span class="grow">
        <bdi>${name}</bdi> <span class="muted">${inDigitsOf(locale, rating ?? "")}</span>
        ${withdrawn ? html`<span class="muted">${words.withdrawn}</span>` : presence(control, id)}
      </span>
      <span class="line unprinted">
        ${button(withdrawn ? words.organiser.rejoin : words.organiser.withdraw, () => change({ withdrawn: !withdrawn }))}
        ${moreButton(control, key, words.organiser.edit)}
      </span>
    </div>
    ${control.isOpen(key) ? editor() : nothing}
  </li>`;
}
