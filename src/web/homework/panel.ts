// The desk's tab of homework: a group's sets. Making one, and its results, are loaded late.
import { Task } from "@lit/task";
import { html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { HomeworkClient } from "../../client/homework.ts";
import type { Group } from "../../protocol/groups.ts";
import type { HomeworkSummary } from "../../protocol/homework.ts";
import { type Option, selectField } from "../base/fields.ts";
import { button, textOf } from "../base/forms.ts";
import { joined } from "../base/language.ts";
import { importOnce } from "../base/on-demand.ts";
import { Panel, type Section } from "../desk/desk.ts";
import { dueText } from "./due.ts";
import type { Place } from "./screen.ts";

const loadScreens = importOnce(() => Promise.all([import("./builder.ts"), import("./results.ts")]));

class HomeworkPanel extends Panel {
  static override properties = { place: { state: true } };

  declare private place: Place;

  readonly #groups = new Task(this, {
    args: () => [this.visits],
    task: () => this.desk.run(this.desk.groups.list()),
  });

  readonly #sets = new Task(this, {
    args: (): [string | undefined, number] => [
      this.place.set ? undefined : this.#group?.id,
      this.visits,
    ],
    task: async ([group]) => (group ? await this.desk.run(this.#client.list(group)) : undefined),
  });

  readonly #screens = new Task(this, {
    args: () => [Boolean(this.place.set)] as const,
    task: async ([isNeeded]) => isNeeded && (await loadScreens()),
  });

  get #client(): HomeworkClient {
    return new HomeworkClient(this.desk.server, this.desk.ownerKey);
  }

  get #all(): readonly Group[] {
    return this.#groups.value?.ok ? this.#groups.value.value.groups : [];
  }

  get #group(): Group | undefined {
    return this.#all.find(({ id }) => id === this.place.group) ?? this.#all[0];
  }

  protected override willUpdate(changed: Map<string, unknown>): void {
    if (changed.has("visits")) this.place = history.state?.homework ?? {};
  }

  /** A screen that has done its job is replaced, so that Back does not return to it. */
  #go(place: Place, how: "pushState" | "replaceState" = "pushState"): void {
    history[how]({ ...history.state, homework: place }, "");
    this.place = place;
    this.desk.say(null);
    scrollTo({ top: 0 });
  }

  protected override render(): unknown {
    const { desk, words, place } = this;
    const group = this.#group;
    if (!group) return this.#groups.value?.ok ? html`<p>${words.homework.noGroups}</p>` : nothing;
    if (!place.set) return this.#listView(group);
    const back = html`<div>${button(words.homework.back, () => this.#go({ group: group.id }))}</div>`;
    if (!this.#screens.value) return [back, html`<p class="muted">${words.game.loading}</p>`];
    const go = ({ detail }: CustomEvent<Place>): void =>
      this.#go(detail, detail.set === "new" ? "pushState" : "replaceState");
    const screen =
      place.set === "new"
        ? html`<rookery-homework-builder class="stack" .desk=${desk} .words=${words} .client=${this.#client}
            .groups=${this.#all} .group=${group.id} @go=${go}></rookery-homework-builder>`
        : html`<rookery-homework-results class="stack" .desk=${desk} .words=${words} .client=${this.#client}
            .setId=${place.set} .groupName=${group.name} @go=${go}></rookery-homework-results>`;
    return [back, keyed(place.set, screen)];
  }

  #listView({ id: group }: Group): TemplateResult {
    const words = this.words.homework;
    const answer = this.#sets.value;
    const sets = answer?.ok ? answer.value.homework : undefined;
    const row = ({
      id,
      title,
      due,
      puzzleCount: count,
    }: HomeworkSummary): unknown => html`<li class="entry">
      <p class="grow"><b><bdi>${title}</bdi></b><br />
        <span class="muted">${joined(words.locale, [words.puzzleCount({ count }), dueText(due, words)])}</span></p>
      ${button(html`${words.results.title}<span class="unseen">: ${title}</span>`, () => this.#go({ group, set: id }))}
    </li>`;
    const options = this.#all.map(({ id, name }): Option => [id, name]);
    return html`<div class="fields" @change=${(event: Event) => this.#go({ group: textOf(event) }, "replaceState")}>
        ${keyed(group, selectField("group", words.group, options, group))}
        ${button(words.builder.title, () => this.#go({ group, set: "new" }), "primary")}
      </div>
      ${sets?.length === 0 ? html`<p class="muted">${words.none}</p>` : nothing}
      <ul class="items">${sets?.filter((set) => set.group === group).map(row)}</ul>`;
  }
}

export const HOMEWORK: Section = {
  id: "homework",
  title: (words) => words.homework.title,
  panel: HomeworkPanel,
  forTeachers: true,
};
