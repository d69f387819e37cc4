import { html, nothing, type TemplateResult } from "lit";
import {
  ACCESS_LEVELS,
  type AccessLevel,
  type Doors,
  type LabelDoors,
} from "../../protocol/doors.ts";
import { LIMITS } from "../../protocol/limits.ts";
import { checkField, type Option, selectField, textField } from "../base/fields.ts";
import { button, onSubmit } from "../base/forms.ts";
import type { Desk, Panel, Section } from "./desk.ts";

class DoorsPanel implements Panel {
  readonly #desk: Desk;
  #doors: Doors | undefined;
  #labels: LabelDoors[] = [];

  constructor(desk: Desk) {
    this.#desk = desk;
  }

  async refresh(): Promise<void> {
    const desk = this.#desk;
    this.#doors = undefined;
    this.#doors = await desk.run(desk.client.owner.getDoors());
    await this.#readLabels();
  }

  view(): unknown {
    if (!this.#doors) return nothing;
    const desk = this.#desk;
    const words = desk.words.doors;
    const { startGames, publicMembers, publicBots } = this.#doors;
    const row = (doors: LabelDoors): TemplateResult => html`<li class="entry">
      <span class="grow"><b><bdi>${doors.label}</bdi></b><br />
        <span class="muted">${words.addGames}: ${words.audiences[doors.addGames]}<br />
          ${words.listUnlisted}: ${words.audiences[doors.listUnlisted]}</span></span>
      ${button(words.change, () => this.#editLabel(doors))}
    </li>`;
    return html`<form class="stack" @submit=${onSubmit((field) => this.#save(field))}>
        ${this.#audienceField("startGames", startGames)}
        ${checkField("publicMembers", words.publicMembers, publicMembers)}
        ${checkField("publicBots", words.publicBots, publicBots)}
        <button class="primary">${desk.words.save}</button>
      </form>
      <h2 class="title">${words.labels}</h2>
      <p class="muted">${words.labelsHint}</p>
      <ul class="items">${this.#labels.map(row)}</ul>
      ${button(words.closeLabel, () => this.#editLabel({ label: "", addGames: "members", listUnlisted: "anyone" }))}`;
  }

  #audienceField(door: "startGames" | "addGames" | "listUnlisted", chosen: AccessLevel): unknown {
    const words = this.#desk.words.doors;
    const options = ACCESS_LEVELS.map((key): Option => [key, words.audiences[key]]);
    return selectField(door, words[door], options, chosen);
  }

  async #readLabels(): Promise<void> {
    const desk = this.#desk;
    this.#labels = (await desk.run(desk.client.owner.listLabelDoors()))?.labels ?? this.#labels;
  }

  async #save(field: (name: string) => string): Promise<void> {
    const desk = this.#desk;
    const doors = {
      startGames: field("startGames") as AccessLevel,
      publicMembers: field("publicMembers") !== "",
      publicBots: field("publicBots") !== "",
    };
    if (await desk.run(desk.client.owner.setDoors(doors))) desk.say(desk.words.done);
  }

  async #editLabel({ label, addGames, listUnlisted }: LabelDoors): Promise<void> {
    const desk = this.#desk;
    const { words } = desk;
    const isDone = await desk.ask({
      title: label || words.doors.closeLabel,
      body: () => html`${label ? nothing : textField("label", words.label, { required: true, maxlength: LIMITS.nameCharacters })}
        ${this.#audienceField("addGames", addGames)} ${this.#audienceField("listUnlisted", listUnlisted)}`,
      action: words.save,
      act: (field) =>
        desk.client.owner.setLabelDoors({
          label: label || field("label"),
          addGames: field("addGames") as AccessLevel,
          listUnlisted: field("listUnlisted") as AccessLevel,
        }),
    });
    if (isDone) this.#readLabels();
  }
}

export const DOORS: Section = {
  id: "doors",
  title: ({ words }) => words.doors.title,
  open: (desk) => new DoorsPanel(desk),
};
