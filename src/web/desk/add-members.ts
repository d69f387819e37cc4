import { html, type TemplateResult } from "lit";
import type { Answer } from "../../client/index.ts";
import { personKey } from "../../core/roster/roster.ts";
import { LIMITS } from "../../protocol/limits.ts";
import { MEMBER_LIMITS, type Member, type NewMember } from "../../protocol/members.ts";
import { ok } from "../../protocol/result.ts";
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

export function addMembers(desk: Desk, list: Pages<Member>): void {
  const { people: words, roster } = desk.words;
  const known = list.items;
  const enrol = enroller(desk, list);
  desk.ask({
    title: words.add,
    body: () =>
      rosterField(roster, { label: words.list, extras: ["username"], known, required: true }),
    action: words.addThem,
    act: async (_field, { form }) => {
      const people = peopleIn(form);
      if (!people.ok) return people;
      if (people.value.length === 0) desk.say(words.nobodyNew);
      return await enrol(people.value.map(({ name, username }) => ({ name, username })));
    },
    done: () => scrollTo({ top: 0 }),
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
