import { html, type TemplateResult } from "lit";
import type { Answer } from "../../client/index.ts";
import { personKey, type RosterEntry } from "../../core/roster/roster.ts";
import { refuse } from "../../protocol/errors.ts";
import type { Group } from "../../protocol/groups.ts";
import { LIMITS } from "../../protocol/limits.ts";
import { MEMBER_LIMITS, type Member, type NewMember } from "../../protocol/members.ts";
import { ok } from "../../protocol/result.ts";
import { toAsciiDigits } from "../../text/digits.ts";
import { nameKey } from "../../text/spellings.ts";
import { textField } from "../base/fields.ts";
import type { Pages } from "../base/pages.ts";
import { peopleIn, rosterField } from "../roster/roster-field.ts";
import type { Desk, Words } from "./desk.ts";
import { showMemberLinks } from "./member-links.ts";

export function usernameField(words: Words, value: string | null = null): TemplateResult {
  const pattern = "[A-Za-z0-9][\\w\\-]{1,29}";
  return textField("username", words.people.username, { value: value ?? "", pattern });
}

/**
 * Gives the function that adds people for one dialog. A try can get through although its answer is
 * lost. The next try then finds those members in the list, and makes their links again.
 */
function enroller(desk: Desk, list: Pages<Member>): (people: readonly NewMember[]) => Answer<void> {
  const before = new Set(list.items.map(({ id }) => id));
  let isRetry = false;

  async function withoutThoseAdded(people: readonly NewMember[]): Answer<NewMember[]> {
    await list.reload();
    if (list.error) return { ok: false, error: list.error };
    const waiting = [...people];
    for (const member of list.items.filter(({ id }) => !before.has(id))) {
      const index = waiting.findIndex((person) => personKey(person) === personKey(member));
      if (index < 0) continue;
      waiting.splice(index, 1);
      if (desk.links.some(({ key }) => key === member.id)) continue;
      const link = await desk.members.issueToken(member.id);
      if (!link.ok) return link;
      showMemberLinks(desk, [link.value]);
    }
    return ok(waiting);
  }

  return async (people) => {
    const waiting = isRetry ? await withoutThoseAdded(people) : ok([...people]);
    if (!waiting.ok) return waiting;
    isRetry = true;
    while (waiting.value.length > 0) {
      const made = await desk.members.addMany(waiting.value.splice(0, MEMBER_LIMITS.batch));
      if (!made.ok) {
        // If she gives up here, the list still shows who did get in.
        list.reload();
        return made;
      }
      showMemberLinks(desk, made.value.members);
      list.items = [...list.items, ...made.value.members.map(({ member }) => member)];
    }
    return ok(undefined);
  };
}

/** A class list and a keyboard often differ in their digits. */
const classKey = (name: string): string => toAsciiDigits(nameKey(name));

/** Each person with her group's id. The owner's list makes the groups that it names. */
async function withGroups(
  desk: Desk,
  people: readonly RosterEntry[],
  usual?: Group,
): Answer<NewMember[]> {
  const listed = people.some(({ group }) => group) ? await desk.groups.list() : ok({ groups: [] });
  if (!listed.ok) return listed;
  const groups = [...listed.value.groups];

  async function groupCalled(group: string): Answer<Group> {
    const found = groups.filter(({ name }) => classKey(name) === classKey(group));
    // A guess could hand a class to another class's teacher.
    if (found.length > 1)
      return refuse("invalid-request", "Groups share that name.", "same-class-name", { group });
    if (found.length === 1) return ok(found[0]);
    if (!desk.isOwner)
      return refuse("forbidden", "That group is not hers.", "not-your-class", { group });
    const made = await desk.groups.create(group);
    if (made.ok) groups.push(made.value);
    return made;
  }

  const members: NewMember[] = [];
  for (const { name, username, rating, group } of people) {
    const hers = group ? await groupCalled(group) : ok(usual);
    if (!hers.ok) return hers;
    members.push({ name, username, rating, group: hers.value?.id });
  }
  return ok(members);
}

interface Adding {
  readonly title: string;
  /** Each then needs a group, since the whole club sees a member who has none. */
  readonly arePupils?: boolean;
  /** The group of those for whom the list names none. */
  readonly group?: Group;
  done?(): void;
}

export function addMembers(desk: Desk, list: Pages<Member>, adding: Adding): void {
  const { title, arePupils, group, done } = adding;
  const { people: words, roster, groups } = desk.words;
  const known = list.items;
  const enrol = enroller(desk, list);
  const extras = ["username", "rating", "group"] as const;
  desk.ask<number>({
    title,
    body: () => html`${rosterField(roster, { label: words.list, extras, known, required: true })}
      <p class="muted">${groups.listHint}</p>`,
    action: words.addThem,
    act: async (_field, { form }) => {
      const people = peopleIn(form);
      if (!people.ok) return people;
      const name = arePupils && !group && people.value.find((each) => !each.group)?.name;
      if (name) return refuse("invalid-request", "A pupil has no class.", "no-class", { name });
      const members = await withGroups(desk, people.value, group);
      const added = members.ok ? await enrol(members.value) : members;
      return added.ok ? ok(people.value.length) : added;
    },
    done: (count) => {
      done?.();
      if (count === 0) desk.say(words.nobodyNew);
      scrollTo({ top: 0 });
    },
  });
}

export function addBot(desk: Desk, list: Pages<Member>): void {
  const { words } = desk;
  const enrol = enroller(desk, list);
  desk.ask({
    title: words.people.addBot,
    body: () => html`${textField("name", words.name, { required: true, maxlength: LIMITS.nameCharacters })}
      ${usernameField(words)}
      <p>${words.people.botHint}</p>
      <p>${words.people.botCost}</p>`,
    action: words.people.addThem,
    act: (field) =>
      enrol([{ name: field("name"), username: field("username") || null, bot: true }]),
    done: () => scrollTo({ top: 0 }),
  });
}
