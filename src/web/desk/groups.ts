import { Task } from "@lit/task";
import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { repeat } from "lit/directives/repeat.js";
import type { Group, GroupWithMembers, Role } from "../../protocol/groups.ts";
import type { Member } from "../../protocol/members.ts";
import { ok } from "../../protocol/result.ts";
import { button, onSubmit, textOf } from "../base/forms.ts";
import { Pages } from "../base/pages.ts";
import { readStorage, writeStorage } from "../base/storage.ts";
import { addMembers } from "./add-members.ts";
import { type Field, Panel, type Section } from "./desk.ts";
import {
  addExisting,
  addTeacher,
  eraseGroup,
  moveOn,
  newGroup,
  renameGroup,
  takeOut,
} from "./group-actions.ts";
import { Lesson } from "./lesson.ts";
import { byName, memberRow, pair, readOwnMembers } from "./member-actions.ts";
import { issueLinks } from "./member-links.ts";
import { newTournament } from "./new-tournament.ts";
import { playNow, playNowFields } from "./play-now.ts";
import { runTournament } from "./tournaments.ts";

const CHOSEN = "desk:group";

class GroupsPanel extends Panel {
  static override properties = {
    chosen: { state: true },
    group: { state: true },
    ticks: { state: true },
    variant: { state: true },
    isStarting: { state: true },
  };

  /** The id of the group that she last opened. */
  declare private chosen: string | null;
  declare private group: GroupWithMembers | undefined;
  /** Whom she has marked as present or absent. The others are present while their page is open. */
  declare private ticks: Readonly<Record<string, boolean>>;
  declare private variant: string | undefined;
  declare private isStarting: boolean | undefined;
  readonly #lesson = new Lesson(this);
  readonly #groups = new Task(this, {
    args: () => [this.visits],
    task: async () => {
      const listed = await this.desk.run(this.desk.groups.list());
      return listed.ok ? listed.value.groups : undefined;
    },
  });
  readonly #pupils = new Pages<Member>(this, {
    args: () => [this.#current?.id, this.visits],
    load: async (_cursor, signal) => {
      const id = this.#current?.id;
      this.#lesson.follow(id);
      const group = id ? await this.desk.run(this.desk.groups.get(id)) : ok(undefined);
      if (!group.ok) return group;
      if (!signal.aborted) this.group = group.value;
      return ok({ items: withRole(group.value, "pupil"), cursor: null });
    },
  });
  /** Everyone whom a pasted name could repeat. */
  readonly #known = new Pages<Member>(this, {
    load: () => this.desk.run(readOwnMembers(this.desk)),
  });

  constructor() {
    super();
    this.chosen = readStorage("tab", CHOSEN);
    this.ticks = {};
  }

  get #current(): Group | undefined {
    const groups = this.#groups.value ?? [];
    return groups.find(({ id }) => id === this.chosen) ?? groups.at(0);
  }

  protected override render(): unknown {
    const { desk, group } = this;
    const words = this.words.groups;
    const [groups, current] = [this.#groups.value, this.#current];
    if (!groups) return nothing;
    const choice = ({ id, name }: Group): TemplateResult =>
      html`<button part="button" aria-current=${id === current?.id} @click=${() => this.#choose({ id })}><bdi>${name}</bdi></button>`;
    return html`${groups.length === 0 ? html`<p class="muted">${words.none}</p>` : nothing}
      <div class="wrap" role="group" aria-label=${words.title}>
        ${groups.map(choice)}
        ${groups.length === 0 ? button(words.addPupils, () => this.#addPupils(), "primary") : nothing}
        ${desk.isOwner ? button(words.new, () => newGroup(desk, this.#changed), "quiet") : nothing}
      </div>
      ${group && group.id === current?.id ? this.#groupView(group, groups) : nothing}`;
  }

  #groupView(group: GroupWithMembers, groups: readonly Group[]): TemplateResult {
    const { desk } = this;
    const { groups: words, people, tournaments } = this.words;
    const pupils = byName(this.#pupils.items);
    const others = groups.filter(({ id }) => id !== group.id);
    const together = html`${button(people.linksForAll, () => issueLinks(desk, pupils))}
      ${button(people.pair, () => pair(desk, pupils, () => this.#lesson.look()))}
      ${button(tournaments.new, () => newTournament(desk, (made) => runTournament(desk, made), { id: group.id, pupils }))}`;
    const yearsEnd = html`${button(words.move, () => moveOn(desk, group, others, this.#changed))}
      ${button(words.erase, () => eraseGroup(desk, group, this.#changed))}`;
    return html`<h2 class="title"><bdi>${group.name}</bdi></h2>
      <div class="wrap">
        ${button(words.addPupils, () => this.#addPupils(), "primary")}
        ${desk.isOwner ? button(words.addTeacher, () => addTeacher(desk, group, this.#changed)) : nothing}
        ${pupils.length > 1 ? together : nothing}
      </div>
      ${pupils.length > 1 ? this.#playNowView(group, pupils) : nothing}
      ${this.#lesson.view()}
      <h3 class="title">${words.pupils({ count: pupils.length })}</h3>
      <ul class="items">${repeat(
        pupils,
        ({ id }) => id,
        (pupil) => this.#pupilRow(group, pupil),
      )}</ul>
      ${this.#teachersView(group)}
      <div class="wrap actions">
        ${button(words.rename, () => renameGroup(desk, group, this.#changed))}
        ${desk.isOwner ? html`${button(words.addExisting, () => addExisting(desk, group, this.#changed))} ${yearsEnd}` : nothing}
      </div>`;
  }

  #playNowView(group: Group, pupils: readonly Member[]): TemplateResult {
    const words = this.words.groups;
    const submit = (event: SubmitEvent): void => {
      const kind = event.submitter?.getAttribute("value") === "arena" ? "arena" : "round";
      onSubmit((field) => this.#playNow(group, kind, field))(event);
    };
    const noteRules = (event: Event): void => {
      if ((event.target as HTMLInputElement).name === "variant") this.variant = textOf(event);
    };
    const count = pupils.filter((pupil) => this.#isPresent(pupil)).length;
    return html`<form class="stack box" aria-label=${words.playNow} @submit=${submit} @input=${noteRules}>
      <h3 class="title">${words.playNow}</h3>
      <p class="muted">${words.presentCount({ count })}</p>
      ${playNowFields(this.words, this.variant ?? "")}
      <div class="wrap">
        <button part="button" value="round" aria-disabled=${Boolean(this.isStarting)}>${words.startRound}</button>
        <button part="button" value="arena" aria-disabled=${Boolean(this.isStarting)}>${words.startArena}</button>
      </div>
    </form>`;
  }

  #pupilRow(group: Group, pupil: Member): TemplateResult {
    const words = this.words.groups;
    const isPresent = this.#isPresent(pupil);
    const tick = (): void => {
      this.ticks = { ...this.ticks, [pupil.id]: !isPresent };
    };
    return memberRow(this.desk, this.#pupils, pupil, {
      lead: html`<label class="check"><input type="checkbox" aria-label=${words.isPresent({ name: pupil.name })}
        .checked=${live(isPresent)} @change=${tick} /></label>`,
      moreActions: button(words.takeOut, () => takeOut(this.desk, group, pupil, this.#changed)),
    });
  }

  #teachersView(group: GroupWithMembers): unknown {
    const { desk, words } = this;
    const teachers = withRole(group, "teacher");
    const actions = (teacher: Member): TemplateResult =>
      html`<div class="wrap actions" role="group" aria-label=${teacher.name}>
        ${button(words.newLink, () => issueLinks(desk, [teacher]))}
        ${button(words.groups.takeOut, () => takeOut(desk, group, teacher, this.#changed))}</div>`;
    const row = (teacher: Member): TemplateResult =>
      html`<li class="entry"><b class="grow"><bdi>${teacher.name}</bdi></b> ${desk.isOwner ? actions(teacher) : nothing}</li>`;
    return html`<h3 class="title">${words.groups.teachers({ count: teachers.length })}</h3>
      <ul class="items">${teachers.map(row)}</ul>`;
  }

  #isPresent({ id }: Member): boolean {
    return this.ticks[id] ?? this.#lesson.present.includes(id);
  }

  #choose({ id }: { id: string }): void {
    this.chosen = id;
    writeStorage("tab", CHOSEN, id);
  }

  /** Reads everything again, and shows the group that a change has led to. */
  readonly #changed = (group?: Group): void => {
    if (group) this.#choose(group);
    this.#groups.run();
    this.#pupils.reload();
    this.desk.say(this.words.done);
  };

  async #addPupils(): Promise<void> {
    await this.#known.reload();
    if (this.#known.error) return;
    const adding = { title: this.words.groups.addPupils, arePupils: true, group: this.#current };
    addMembers(this.desk, this.#known, { ...adding, done: () => this.#changed() });
  }

  async #playNow(group: Group, kind: "arena" | "round", field: Field): Promise<void> {
    if (this.isStarting) return;
    const { desk } = this;
    this.isStarting = true;
    await this.#lesson.look(true);
    const present = this.#pupils.items.filter((pupil) => this.#isPresent(pupil));
    const started = await desk.run(playNow(desk, group, present, kind, field));
    this.isStarting = false;
    if (!started.ok) return;
    desk.say(this.words.groups.started({ count: present.length }));
    this.#lesson.expectGames();
  }
}

function withRole(group: GroupWithMembers | undefined, role: Role): Member[] {
  return group?.members.flatMap((each) => (each.role === role ? each.member : [])) ?? [];
}

export const GROUPS: Section = {
  id: "groups",
  title: (words) => words.groups.title,
  panel: GroupsPanel,
  forTeachers: true,
};
