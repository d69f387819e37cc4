// What the owner can do to a member, and a teacher to her pupil.
import { html, nothing, type TemplateResult } from "lit";
import type { Answer } from "../../client/index.ts";
import { LIMITS } from "../../protocol/limits.ts";
import { MEMBER_LIMITS, type Member } from "../../protocol/members.ts";
import { ok } from "../../protocol/result.ts";
import { checkField, numberField, numberIn, selectField, textField } from "../base/fields.ts";
import { button } from "../base/forms.ts";
import { fill, joined } from "../base/language.ts";
import type { Page, Pages } from "../base/pages.ts";
import {
  matchFields,
  memberOptions,
  ratingText,
  readMatch,
  readMembers,
} from "../members/match-form.ts";
import { usernameField } from "./add-members.ts";
import type { Desk } from "./desk.ts";
import { forgetLink, issueLinks } from "./member-links.ts";

export function byName(members: readonly Member[]): Member[] {
  return members.toSorted((a, b) => a.name.localeCompare(b.name));
}

/** All members for the owner, and her own pupils for a teacher. */
export async function readOwnMembers(desk: Desk): Answer<Page<Member>> {
  if (desk.isOwner) return await readMembers(desk.members);
  const listed = await desk.groups.list();
  if (!listed.ok) return listed;
  const pupils = new Map<string, Member>();
  for (const { id } of listed.value.groups) {
    const group = await desk.groups.get(id);
    if (!group.ok) return group;
    for (const { member, role } of group.value.members)
      if (role === "pupil") pupils.set(member.id, member);
  }
  return ok({ items: byName([...pupils.values()]), cursor: null });
}

interface RowParts {
  /** In front of her name. */
  readonly lead?: unknown;
  readonly moreActions?: unknown;
}

/** A member of `list`, with her buttons. */
export function memberRow(
  desk: Desk,
  list: Pages<Member>,
  member: Member,
  parts: RowParts = {},
): TemplateResult {
  const { words } = desk;
  const { name, username, bot, rating } = member;
  const facts = [bot ? words.members.bot : ratingText(rating, words.members), username];
  const showGames = (): void => {
    desk.gamesOf = member;
    desk.open("games");
  };
  return html`<li class="entry">
    ${parts.lead ?? nothing}
    <span class="grow"><b><bdi>${name}</bdi></b> <span class="muted">${joined(words.locale, facts)}</span></span>
    <div class="wrap actions" role="group" aria-label=${name}>
      ${button(words.people.games, showGames)}
      ${button(words.newLink, () => issueLinks(desk, [member]))}
      ${button(words.rename, () => rename(desk, list, member))}
      ${bot || rating.games > 0 ? nothing : button(words.people.rating, () => setRating(desk, list, member))}
      ${button(words.people.revoke, () => revoke(desk, member))}
      ${parts.moreActions ?? nothing}
      ${button(words.people.remove, () => remove(desk, list, member))}
    </div>
  </li>`;
}

function replace(desk: Desk, list: Pages<Member>, changed: Member): void {
  list.items = list.items.map((each) => (each.id === changed.id ? changed : each));
  desk.say(desk.words.done);
}

function rename(desk: Desk, list: Pages<Member>, { id, name, username }: Member): void {
  const { words } = desk;
  desk.ask({
    title: words.rename,
    body: () => html`${textField("name", words.name, { value: name, required: true, maxlength: LIMITS.nameCharacters })}
      ${usernameField(words, username)}`,
    action: words.save,
    act: (field) =>
      desk.members.change(id, { name: field("name"), username: field("username") || null }),
    done: (changed) => {
      desk.links = desk.links.map((link) =>
        link.key === id ? { ...link, name: changed.name } : link,
      );
      replace(desk, list, changed);
    },
  });
}

function setRating(desk: Desk, list: Pages<Member>, { id, name, rating }: Member): void {
  const words = desk.words.people;
  const range = { min: MEMBER_LIMITS.lowestRating, max: MEMBER_LIMITS.highestRating };
  desk.ask({
    title: html`<bdi>${name}</bdi>`,
    body: () => html`${numberField("rating", words.rating, { ...range, value: rating.provisional ? "" : rating.rating })}
      <p class="muted">${words.ratingHint}</p>`,
    action: desk.words.save,
    act: (field) => desk.members.change(id, { rating: numberIn(field("rating")) ?? null }),
    done: (changed) => replace(desk, list, changed),
  });
}

function revoke(desk: Desk, { id, name }: Member): void {
  const words = desk.words.people;
  desk.ask({
    title: fill(words.revokeOne, { name }),
    body: () => html`<p>${words.revokeHint}</p>`,
    action: words.revoke,
    isDestructive: true,
    act: () => desk.members.revokeTokens(id),
    done: () => {
      forgetLink(desk, id);
      desk.say(desk.words.done);
    },
  });
}

function remove(desk: Desk, list: Pages<Member>, { id, name }: Member): void {
  const words = desk.words.people;
  desk.ask({
    title: fill(words.removeOne, { name }),
    body: () => html`<p>${words.removeHint}</p>${checkField("erase", words.erase)}`,
    action: words.remove,
    isDestructive: true,
    act: (field) => desk.members.remove(id, { erase: field("erase") !== "" }),
    done: () => {
      forgetLink(desk, id);
      list.items = list.items.filter((each) => each.id !== id);
      desk.say(desk.words.done);
    },
  });
}

/** Offers those who were removed earlier, and whose names are still in their games. */
export async function eraseRemoved(desk: Desk): Promise<void> {
  const words = desk.words.people;
  const removed = await desk.run(desk.members.removed());
  if (!removed.ok) return;
  const { members } = removed.value;
  if (members.length === 0) return desk.say(words.noneRemoved);
  desk.ask({
    title: words.eraseRemoved,
    body: () => html`${selectField(
      "member",
      desk.words.name,
      members.map(({ id, name }) => [id, name]),
    )}
      <p>${words.eraseHint}</p>`,
    action: words.eraseNow,
    isDestructive: true,
    act: (field) => desk.members.remove(field("member"), { erase: true }),
    done: () => desk.say(desk.words.done),
  });
}

export function pair(desk: Desk, members: readonly Member[], done?: () => void): void {
  const { words } = desk;
  const options = memberOptions(members, words.members);
  desk.ask({
    title: words.people.pair,
    body: () => html`${selectField("white", words.game.colors.white, options)}
      ${selectField("black", words.game.colors.black, options, members[1].id)}
      ${matchFields(words.game)}
      ${desk.isOwner ? textField("label", words.label, { maxlength: LIMITS.nameCharacters }) : nothing}`,
    action: words.game.start,
    act: (field) =>
      desk.members.createGame({
        ...readMatch(field),
        white: { member: field("white") },
        black: { member: field("black") },
        label: field("label") || undefined,
      }),
    done: () => {
      desk.say(words.people.paired);
      done?.();
    },
  });
}
