import { Task } from "@lit/task";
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
import { type Field, Panel, type Section } from "./desk.ts";

function doorsIn(field: Field): Doors {
  return {
    startGames: field("startGames") as AccessLevel,
    publicMembers: field("publicMembers") !== "",
    publicBots: field("publicBots") !== "",
  };
}

class DoorsPanel extends Panel {
  static override properties = { saved: { state: true }, edited: { state: true } };

  declare private saved: Doors | undefined;
  /** What the form says, once she has changed it. */
  declare private edited: Doors | undefined;
  readonly #labels = new Task(this, {
    args: () => [this.visits],
    task: async () => {
      const { desk } = this;
      const doors = await desk.run(desk.client.owner.getDoors());
      if (!doors.ok) return doors;
      this.saved = doors.value;
      return await desk.run(desk.client.owner.listLabelDoors());
    },
  });

  override get unsavedWork(): string | undefined {
    const { saved, edited } = this;
    const isChanged = Object.entries(edited ?? {}).some(
      ([door, value]) => saved?.[door as keyof Doors] !== value,
    );
    return isChanged ? this.words.doors.unsaved : undefined;
  }

  protected override render(): unknown {
    const doors = this.edited ?? this.saved;
    if (!doors) return nothing;
    const words = this.words.doors;
    const labels = this.#labels.value?.ok ? this.#labels.value.value.labels : [];
    const row = (each: LabelDoors): TemplateResult => html`<li class="entry">
      <span class="grow"><b><bdi>${each.label}</bdi></b><br />
        <span class="muted">${words.addGames}: ${words.audiences[each.addGames]}<br />
          ${words.listUnlisted}: ${words.audiences[each.listUnlisted]}
          ${each.listImports ? html`<br />${words.importsListed}` : nothing}</span></span>
      ${button(words.change, () => this.#editLabel(each))}
    </li>`;
    const edit = ({ currentTarget }: Event): void => {
      const data = new FormData(currentTarget as HTMLFormElement);
      this.edited = doorsIn((name) => `${data.get(name) ?? ""}`);
    };
    return html`<form class="stack" @input=${edit} @submit=${onSubmit((field) => this.#save(doorsIn(field)))}>
        ${this.#levelField("startGames", doors.startGames)}
        ${checkField("publicMembers", words.publicMembers, doors.publicMembers)}
        ${checkField("publicBots", words.publicBots, doors.publicBots)}
        <button class="primary" part="button">${this.words.save}</button>
        <p class="error" role="status">${this.unsavedWork}</p>
      </form>
      <h2 class="title">${words.labels}</h2>
      <p class="muted">${words.labelsHint}</p>
      <ul class="items">${labels.map(row)}</ul>
      ${button(words.closeLabel, () => this.#editLabel({ label: "", addGames: "members", listUnlisted: "anyone" }))}`;
  }

  #levelField(door: "startGames" | "addGames" | "listUnlisted", chosen: AccessLevel): unknown {
    const words = this.words.doors;
    const options = ACCESS_LEVELS.map((key): Option => [key, words.audiences[key]]);
    return selectField(door, words[door], options, chosen);
  }

  async #save(doors: Doors): Promise<void> {
    const { desk } = this;
    if (!(await desk.run(desk.client.owner.setDoors(doors))).ok) return;
    this.saved = doors;
    if (!this.unsavedWork) this.edited = undefined;
    desk.say(this.words.done);
  }

  #editLabel({ label, addGames, listUnlisted, listImports }: LabelDoors): void {
    const { desk, words } = this;
    desk.ask({
      title: label || words.doors.closeLabel,
      body: (
        field,
      ) => html`${label ? nothing : textField("label", words.label, { required: true, maxlength: LIMITS.nameCharacters })}
        ${this.#levelField("addGames", addGames)} ${this.#levelField("listUnlisted", listUnlisted)}
        <div ?hidden=${(field("listUnlisted") || listUnlisted) !== "anyone"}>${checkField("listImports", words.doors.listImports, listImports)}</div>`,
      action: words.save,
      act: (field) =>
        desk.client.owner.setLabelDoors({
          label: label || field("label"),
          addGames: field("addGames") as AccessLevel,
          listUnlisted: field("listUnlisted") as AccessLevel,
          listImports: field("listImports") !== "",
        }),
      done: () => this.#labels.run(),
    });
  }
}

export const DOORS: Section = {
  id: "doors",
  title: (words) => words.doors.title,
  panel: DoorsPanel,
};
