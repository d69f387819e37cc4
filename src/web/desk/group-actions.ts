// What the owner can do to a group. Each asks first.
import { html, nothing } from "lit";
import type { Answer } from "../../client/index.ts";
import type { Group, GroupWithMembers, Role } from "../../protocol/groups.ts";
import { LIMITS } from "../../protocol/limits.ts";
import type { Member } from "../../protocol/members.ts";
import { ok } from "../../protocol/result.ts";
import { checkField, type Option, selectField, textField } from "../base/fields.ts";
import { fill } from "../base/language.ts";
import { readMembers } from "../members/match-form.ts";
import type { Desk } from "./desk.ts";
import { forgetLink, showMemberLinks } from "./member-links.ts";

function nameField(label: string, value?: string): unknown {
  return textField("name", label, { value, required: true, maxlength: LIMITS.nameCharacters });
}

export function newGroup(desk: Desk, done: (group: Group) => void): void {
  const { words } = desk;
  desk.ask({
    title: words.groups.new,
    body: () => nameField(words.name),
    action: words.tournaments.create,
    act: (field) => desk.groups.create(field("name")),
    done,
  });
}

export function renameGroup(desk: Desk, group: Group, done: (group: Group) => void): void {
  const { words } = desk;
  desk.ask({
    title: words.groups.rename,
    body: () => nameField(words.name, group.name),
    action: words.save,
    act: (field) => desk.groups.rename(group.id, field("name")),
    done,
  });
}

/** The members who do not have this role in the group. */
async function candidates(
  desk: Desk,
  group: GroupWithMembers,
  role: Role,
): Promise<Member[] | undefined> {
  const page = await desk.run(readMembers(desk.members));
  const isIn = ({ id }: Member): boolean =>
    group.members.some(
      (each) => each.member.id === id && (each.role === role || role === "teacher"),
    );
  return page.ok ? page.value.items.filter((member) => !isIn(member)) : undefined;
}

export async function addTeacher(
  desk: Desk,
  group: GroupWithMembers,
  done: () => void,
): Promise<void> {
  const words = desk.words.groups;
  const members = await candidates(desk, group, "teacher");
  if (!members) return;
  const options = members.map(({ id, name }): Option => [id, name]);
  /** After a failure, trying again does not add her twice. */
  let added: string | undefined;
  async function newMember(name: string): Answer<string> {
    const link = await desk.members.add({ name });
    if (!link.ok) return link;
    showMemberLinks(desk, [link.value]);
    added = link.value.member.id;
    return ok(added);
  }
  desk.ask({
    title: words.addTeacher,
    body: (
      field,
    ) => html`${selectField("member", words.teacher, [["", words.newTeacher], ...options])}
      ${field("member") ? nothing : nameField(desk.words.name)}
      <p class="muted">${words.teacherHint}</p>`,
    action: desk.words.people.addThem,
    act: async (field) => {
      const known = field("member") || added;
      const id = known ? ok(known) : await newMember(field("name"));
      return id.ok ? await desk.groups.setRole(group.id, id.value, "teacher") : id;
    },
    done: () => {
      done();
      scrollTo({ top: 0 });
    },
  });
}

export async function addExisting(
  desk: Desk,
  group: GroupWithMembers,
  done: () => void,
): Promise<void> {
  const words = desk.words.groups;
  const members = await candidates(desk, group, "pupil");
  if (!members) return;
  if (members.length === 0) return desk.say(words.nobodyElse);
  desk.ask({
    title: words.addExisting,
    body: () => html`<p class="muted">${words.existingHint}</p>
      <div class="fields">${members.map(({ id, name }) => checkField(id, name))}</div>`,
    action: desk.words.people.addThem,
    act: async (field) => {
      for (const { id } of members.filter(({ id }) => field(id))) {
        const set = await desk.groups.setRole(group.id, id, "pupil");
        if (!set.ok) return set;
      }
      return ok(undefined);
    },
    done,
  });
}

export function takeOut(desk: Desk, group: Group, { id, name }: Member, done: () => void): void {
  const words = desk.words.groups;
  desk.ask({
    title: fill(words.takeOutOne, { name, group: group.name }),
    body: () => html`<p>${desk.isOwner ? words.takeOutHint : words.takeOutHintForTeacher}</p>`,
    action: words.takeOut,
    isDestructive: true,
    act: () => desk.groups.takeOut(group.id, id),
    done,
  });
}

export function moveOn(
  desk: Desk,
  group: Group,
  others: readonly Group[],
  done: (to: Group) => void,
): void {
  const words = desk.words.groups;
  const options = others.map(({ id, name }): Option => [id, name]);
  /** After a failure, trying again does not make the group twice. */
  let made: string | undefined;
  desk.ask({
    title: fill(words.moveOne, { group: group.name }),
    body: (field) => html`${selectField("to", words.moveTo, [["", words.new], ...options])}
      ${field("to") ? nothing : nameField(desk.words.name)}
      <p class="muted">${words.moveHint}</p>`,
    action: words.move,
    act: async (field) => {
      if (!field("to") && !made) {
        const created = await desk.groups.create(field("name"));
        if (!created.ok) return created;
        made = created.value.id;
      }
      return await desk.groups.movePupils(group.id, field("to") || `${made}`);
    },
    done,
  });
}

export function eraseGroup(desk: Desk, group: GroupWithMembers, done: () => void): void {
  const words = desk.words.groups;
  const pupils = group.members.filter(({ role }) => role === "pupil");
  desk.ask({
    title: fill(words.eraseOne, { group: group.name }),
    body: () => html`<p>${words.eraseHint({ count: pupils.length })}</p>`,
    action: words.erase,
    isDestructive: true,
    act: () => desk.groups.delete(group.id, { erase: true }),
    done: () => {
      for (const { member } of pupils) forgetLink(desk, member.id);
      done();
    },
  });
}
