import { html, nothing, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import type { Answer } from "../../client/index.ts";
import { LIMITS } from "../../protocol/limits.ts";
import type { Member, MemberLink, MemberPage } from "../../protocol/members.ts";
import { ok } from "../../protocol/result.ts";
import { nameKey, wordsOf } from "../../text/spellings.ts";
import { checkField, selectField, textField } from "../base/fields.ts";
import { button, textOf } from "../base/forms.ts";
import { fill, inDigitsOf } from "../base/language.ts";
import { matchFields, memberOptions, readMatch, readMembers } from "../members/match-form.ts";
import { addBot, addMembers, usernameField } from "./add-members.ts";
import type { Desk, Panel, Section } from "./desk.ts";
import { linksView, type NamedLink, revealLinks } from "./links.ts";

function isFound(name: string, typed: readonly string[]): boolean {
  const letters = typed.length > 0 ? wordsOf(nameKey(name)).join("") : "";
  return typed.every((word) => letters.includes(word));
}

class Members implements Panel {
  readonly #desk: Desk;
  #page: MemberPage | undefined;
  /** The words that have been typed to find someone. */
  #filter: string[] = [];
  /** The newest link of each member, by her id. The server cannot show them again. */
  readonly #links = new Map<string, NamedLink>();

  constructor(desk: Desk) {
    this.#desk = desk;
  }

  refresh(earlier?: MemberPage): void {
    this.#desk.run(this.#read(earlier));
  }

  async #read(earlier?: MemberPage): Answer<MemberPage> {
    const page = await readMembers(this.#desk.members, earlier);
    if (page.ok) this.#page = page.value;
    return page;
  }

  view(): TemplateResult {
    const desk = this.#desk;
    const words = desk.words.people;
    const { members = [], cursor } = this.#page ?? {};
    const shown = members.filter(({ name, username }) =>
      isFound(`${name} ${username ?? ""}`, this.#filter),
    );
    const filter = (event: Event): void => {
      this.#filter = wordsOf(nameKey(textOf(event)));
      desk.redraw();
    };
    const list = { known: () => this.#page?.members ?? [], read: () => this.#read() };
    return html`${linksView(desk, this.#links)}
      <div class="wrap">
        ${button(words.add, () => addMembers(desk, list, this.#added), "primary")}
        ${button(words.addBot, () => addBot(desk, this.#added))}
        ${members.length > 1 ? button(words.pair, () => this.#pair(members)) : nothing}
        ${shown.length > 1 ? button(words.linksForAll, () => this.#issueLinks(shown)) : nothing}
      </div>
      ${this.#page && members.length === 0 ? html`<p class="muted">${words.none}</p>` : nothing}
      <div ?hidden=${members.length === 0} @input=${filter}>${textField("find", words.find)}</div>
      <ul class="items">${repeat(
        shown,
        ({ id }) => id,
        (member) => this.#row(member),
      )}</ul>
      ${cursor ? button(desk.words.members.more, () => this.refresh(this.#page)) : nothing}`;
  }

  #row(member: Member): TemplateResult {
    const { words, locale } = this.#desk;
    const { name, username, bot, rating } = member;
    const facts = [bot ? words.members.bot : inDigitsOf(locale, rating.rating), username];
    return html`<li class="entry">
      <span class="grow"><b><bdi>${name}</bdi></b> <bdi class="muted">${facts.filter(Boolean).join(" · ")}</bdi></span>
      <div class="wrap actions" role="group" aria-label=${name}>
        ${button(words.newLink, () => this.#issueLink(member))}
        ${button(words.rename, () => this.#rename(member))}
        ${button(words.people.revoke, () => this.#revoke(member))}
        ${button(words.people.remove, () => this.#remove(member))}
      </div>
    </li>`;
  }

  #keep({ member, token, url }: MemberLink): void {
    const { locale } = this.#desk;
    // The page then opens in the desk's language, whatever the member's phone is set to.
    const link = locale === "en" ? url : url.replace("#", `?lang=${locale}#`);
    this.#links.set(member.id, { name: member.name, url: member.bot ? token : link });
    revealLinks(this.#desk);
  }

  readonly #added = (links: readonly MemberLink[]): void => {
    for (const link of links) this.#keep(link);
    this.#page?.members.push(...links.map(({ member }) => member));
  };

  async #issueLink({ id }: Member): Promise<void> {
    const link = await this.#desk.run(this.#desk.members.issueToken(id));
    if (link) this.#keep(link);
  }

  #issueLinks(members: readonly Member[]): void {
    const desk = this.#desk;
    const words = desk.words.people;
    desk.ask({
      title: words.linksForAll,
      body: () =>
        html`<p>${fill(words.linksHint, { count: inDigitsOf(desk.locale, members.length) })}</p>`,
      action: desk.words.links.make,
      act: async () => {
        for (const { id } of members.filter(({ id }) => !this.#links.has(id))) {
          const link = await desk.members.issueToken(id);
          if (!link.ok) return link;
          this.#keep(link.value);
        }
        return ok(undefined);
      },
    });
  }

  async #rename({ id, name, username }: Member): Promise<void> {
    const desk = this.#desk;
    const { words } = desk;
    const isDone = await desk.ask({
      title: words.rename,
      body: () => html`${textField("name", words.name, { value: name, required: true, maxlength: LIMITS.nameCharacters })}
        ${usernameField(desk, username)}`,
      action: words.save,
      act: async (field) => {
        const changes = { name: field("name"), username: field("username") || null };
        const changed = await desk.members.change(id, changes);
        const link = this.#links.get(id);
        if (changed.ok && link) this.#links.set(id, { ...link, name: changed.value.name });
        return changed;
      },
    });
    if (isDone) this.refresh();
  }

  async #revoke({ id, name }: Member): Promise<void> {
    const desk = this.#desk;
    const words = desk.words.people;
    const isDone = await desk.ask({
      title: fill(words.revokeOne, { name }),
      body: () => html`<p>${words.revokeHint}</p>`,
      action: words.revoke,
      isDestructive: true,
      act: () => desk.members.revokeTokens(id),
    });
    if (!isDone) return;
    this.#links.delete(id);
    desk.say(desk.words.done);
  }

  async #remove({ id, name }: Member): Promise<void> {
    const desk = this.#desk;
    const words = desk.words.people;
    const isDone = await desk.ask({
      title: fill(words.removeOne, { name }),
      body: () => html`<p>${words.removeHint}</p>${checkField("erase", words.erase)}`,
      action: words.remove,
      isDestructive: true,
      act: (field) => desk.members.remove(id, { erase: field("erase") !== "" }),
    });
    if (!isDone) return;
    this.#links.delete(id);
    this.refresh();
  }

  async #pair(members: readonly Member[]): Promise<void> {
    const desk = this.#desk;
    const { words } = desk;
    const options = memberOptions(members, words.members);
    const isDone = await desk.ask({
      title: words.people.pair,
      body: () => html`${selectField("white", words.game.colors.white, options)}
        ${selectField("black", words.game.colors.black, options, members[1].id)}
        ${matchFields(words.members)}
        ${textField("label", words.label, { maxlength: LIMITS.nameCharacters })}`,
      action: words.game.start,
      act: (field) =>
        desk.client.createGame({
          ...readMatch(field),
          white: { member: field("white") },
          black: { member: field("black") },
          label: field("label") || undefined,
        }),
    });
    if (isDone) desk.say(words.people.paired);
  }
}

export const MEMBERS: Section = {
  id: "members",
  title: ({ words }) => words.people.title,
  open: (desk) => new Members(desk),
};
