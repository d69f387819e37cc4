import { html, type TemplateResult } from "lit";
import type { Answer } from "../../client/index.ts";
import { personKey, type RosterEntry } from "../../core/roster/roster.ts";
import { refuse } from "../../protocol/errors.ts";
import type { Group } from "../../protocol/groups.ts";
import { LIMITS } from "../../protocol/limits.ts";
import { MEMBER_LIMITS, type Member, type NewMember } from "../../protocol/members.ts";
import { ok } from "../../protocol/result.ts";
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

/** Each person with her group's id. The owner's list makes the groups that it names. */
async function withGroups(
  desk: Desk,
  people: readonly RosterEntry[],
  usual?: Group,
): Answer<NewMember[]> {
  const listed = people.some(({ group }) => group) ? await desk.groups.list() : ok({ groups: [] });
  if (!listed.ok) return listed;
  const ids = new Map(listed.value.groups.map(({ id, name }) => [nameKey(name), id]));
  const members: NewMember[] = [];
  for (const { name, username, rating, group } of people) {
    if (group && !ids.has(nameKey(group))) {
      const made = desk.isOwner
        ? await desk.groups.create(group)
        : refuse("forbidden", "That group is not hers.", "not-your-class", { group });
      if (!made.ok) return made;
      ids.set(nameKey(group), made.value.id);
    }
    members.push({ name, username, rating, group: group ? ids.get(nameKey(group)) : usual?.id });
  }
  return ok(members);
}

interface Adding {
  readonly title: string;
  /** The group of those for whom the list names none. */
  readonly group?: Group;
  done?(): void;
}

export function addMembers(desk: Desk, list: Pages<Member>, { title, group, done }: Adding): void {
  const { people: words, roster, groups } = desk.words;
  const known = list.items;
  const enrol = enroller(desk, list);
  const extras = ["username", "rating", "group"] as const;
  desk.ask({
    title,
    body: () => html`${rosterField(roster, { label: words.list, extras, known, required: true })}
      <p class="muted">${groups.listHint}</p>`,
    action: words.addThem,
    act: async (_field, { form }) => {
      const people = peopleIn(form);
      if (!people.ok) return people;
      if (people.value.length === 0) desk.say(words.nobodyNew);
      const members = await withGroups(desk, people.value, group);
      return members.ok ? await enrol(members.value) : members;
    },
    done: () => {
      done?.();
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
