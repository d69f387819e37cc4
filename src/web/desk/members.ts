import { html, nothing, type PropertyValues } from "lit";
import { repeat } from "lit/directives/repeat.js";
import type { Member } from "../../protocol/members.ts";
import { nameKey, wordsOf } from "../../text/spellings.ts";
import { textField } from "../base/fields.ts";
import { button, textOf } from "../base/forms.ts";
import { Pages } from "../base/pages.ts";
import { readMembers } from "../members/match-form.ts";
import { addBot, addMembers } from "./add-members.ts";
import { Panel, type Section } from "./desk.ts";
import { byName, eraseRemoved, memberRow, pair } from "./member-actions.ts";
import { issueLinks } from "./member-links.ts";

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
    const members = byName(list.items);
    const shown = members.filter((member) => isFound(member, this.filter ?? []));
    // A bot has no card, and a new token would stop its program.
    const people = shown.filter(({ bot }) => !bot);
    const find = (event: Event): void => {
      this.filter = wordsOf(nameKey(textOf(event)));
    };
    return html`<div class="wrap">
        ${button(words.add, () => addMembers(desk, list, { title: words.add }), "primary")}
        ${button(words.addBot, () => addBot(desk, list))}
        ${members.length > 1 ? button(words.pair, () => pair(desk, members)) : nothing}
        ${members.length > 1 ? html`<button part="button" ?disabled=${people.length === 0} @click=${() => issueLinks(desk, people)}>${words.linksForAll}</button>` : nothing}
      </div>
      ${list.isEmpty ? html`<p class="muted">${words.none}</p>` : nothing}
      <div ?hidden=${list.isEmpty} @input=${find}>${textField("find", words.find)}</div>
      <ul class="items">${repeat(
        shown,
        ({ id }) => id,
        (member) => memberRow(desk, list, member),
      )}</ul>
      ${list.moreButton(this.words.game.more)}
      ${button(words.eraseRemoved, () => eraseRemoved(desk), "quiet")}`;
  }
}

export const MEMBERS: Section = {
  id: "members",
  title: (words) => words.people.title,
  panel: MembersPanel,
};
