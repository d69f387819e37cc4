import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { LIMITS } from "../../protocol/limits.ts";
import type { Member } from "../../protocol/members.ts";
import { nameKey, wordsOf } from "../../text/spellings.ts";
import { checkField, selectField, textField } from "../base/fields.ts";
import { button, textOf } from "../base/forms.ts";
import { fill, inDigitsOf, joined } from "../base/language.ts";
import { Pages } from "../base/pages.ts";
import { matchFields, memberOptions, readMatch, readMembers } from "../members/match-form.ts";
import { addBot, addMembers, usernameField } from "./add-members.ts";
import { Panel, type Section } from "./desk.ts";
import { forgetLink, issueLinks } from "./member-links.ts";

function isFound({ name, username }: Member, typed: readonly string[]): boolean {
  const letters = typed.length > 0 ? wordsOf(nameKey(`${name} ${username ?? ""}`)).join("") : "";
  return typed.every((word) => letters.includes(word));
}

class MembersPanel extends Panel {
  static override properties = { filter: { state: true } };

  /** The words that have been typed to find someone. */
  declare private filter: string[] | undefined;
  readonly #list = new Pages<Member>(this, {
    load: (cursor) => this.desk.run(readMembers(this.desk.members, cursor)),
  });

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has("visits")) this.#list.reload();
  }

  protected override render(): unknown {
    const { desk } = this;
    const list = this.#list;
    const words = this.words.people;
    // Nobody is added before the list has come, since repeats could not be told.
    if (list.items.length === 0 && !list.isEmpty) return nothing;
    const members = list.items.toSorted((a, b) => a.name.localeCompare(b.name));
    const shown = members.filter((member) => isFound(member, this.filter ?? []));
    const find = (event: Event): void => {
      this.filter = wordsOf(nameKey(textOf(event)));
    };
    return html`<div class="wrap">
        ${button(words.add, () => addMembers(desk, list), "primary")}
        ${button(words.addBot, () => addBot(desk, list))}
        ${members.length > 1 ? button(words.pair, () => this.#pair(members)) : nothing}
        ${members.length > 1 ? html`<button part="button" ?disabled=${shown.length === 0} @click=${() => issueLinks(desk, shown)}>${words.linksForAll}</button>` : nothing}
      </div>
      ${list.isEmpty ? html`<p class="muted">${words.none}</p>` : nothing}
      <div ?hidden=${list.isEmpty} @input=${find}>${textField("find", words.find)}</div>
      <ul class="items">${repeat(
        shown,
        ({ id }) => id,
        (member) => this.#row(member),
      )}</ul>
      ${list.moreButton(this.words.game.more)}`;
  }

  #row(member: Member): TemplateResult {
    const { words } = this;
    const { name, username, bot, rating } = member;
    const facts = [bot ? words.members.bot : inDigitsOf(words.locale, rating.rating), username];
    return html`<li class="entry">
      <span class="grow"><b><bdi>${name}</bdi></b> <span class="muted">${joined(words.locale, facts)}</span></span>
      <div class="wrap actions" role="group" aria-label=${name}>
        ${button(words.newLink, () => issueLinks(this.desk, [member]))}
        ${button(words.rename, () => this.#rename(member))}
        ${button(words.people.revoke, () => this.#revoke(member))}
        ${button(words.people.remove, () => this.#remove(member))}
      </div>
    </li>`;
  }

  #rename({ id, name, username }: Member): void {
    const { desk, words } = this;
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
        this.#list.items = this.#list.items.map((each) => (each.id === id ? changed : each));
        desk.say(words.done);
      },
    });
  }

  #revoke({ id, name }: Member): void {
    const { desk } = this;
    const words = this.words.people;
    desk.ask({
      title: fill(words.revokeOne, { name }),
      body: () => html`<p>${words.revokeHint}</p>`,
      action: words.revoke,
      isDestructive: true,
      act: () => desk.members.revokeTokens(id),
      done: () => {
        forgetLink(desk, id);
        desk.say(this.words.done);
      },
    });
  }

  #remove({ id, name }: Member): void {
    const { desk } = this;
    const words = this.words.people;
    desk.ask({
      title: fill(words.removeOne, { name }),
      body: () => html`<p>${words.removeHint}</p>${checkField("erase", words.erase)}`,
      action: words.remove,
      isDestructive: true,
      act: (field) => desk.members.remove(id, { erase: field("erase") !== "" }),
      done: () => {
        forgetLink(desk, id);
        this.#list.items = this.#list.items.filter((each) => each.id !== id);
        desk.say(this.words.done);
      },
    });
  }

  #pair(members: readonly Member[]): void {
    const { desk, words } = this;
    const options = memberOptions(members, words.members);
    desk.ask({
      title: words.people.pair,
      body: () => html`${selectField("white", words.game.colors.white, options)}
        ${selectField("black", words.game.colors.black, options, members[1].id)}
        ${matchFields(words.game)}
        ${textField("label", words.label, { maxlength: LIMITS.nameCharacters })}`,
      action: words.game.start,
      act: (field) =>
        desk.client.createGame({
          ...readMatch(field),
          white: { member: field("white") },
          black: { member: field("black") },
          label: field("label") || undefined,
        }),
      done: () => desk.say(words.people.paired),
    });
  }
}

export const MEMBERS: Section = {
  id: "members",
  title: (words) => words.people.title,
  panel: MembersPanel,
};
