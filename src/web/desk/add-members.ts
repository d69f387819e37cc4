import { html, nothing, type TemplateResult } from "lit";
import type { Answer } from "../../client/index.ts";
import { parseRoster, type RosterEntry } from "../../core/roster/roster.ts";
import { LIMITS } from "../../protocol/limits.ts";
import { MEMBER_LIMITS, type Member, type MemberLink } from "../../protocol/members.ts";
import { ok } from "../../protocol/result.ts";
import { nameKey } from "../../text/spellings.ts";
import { checkField, textField } from "../base/fields.ts";
import { textOf } from "../base/forms.ts";
import { fill, inDigitsOf } from "../base/language.ts";
import type { Desk } from "./desk.ts";

type Added = (links: readonly MemberLink[]) => void;

interface MemberList {
  known(): readonly Member[];
  /** Brings `known` up to date. */
  read(): Answer<unknown>;
}

export function usernameField({ words }: Desk, value: string | null = null): TemplateResult {
  const pattern = "[A-Za-z0-9][\\w\\-]{1,29}";
  return textField("username", words.people.username, { value: value ?? "", pattern });
}

/** The entries whose name a member has, or an earlier line. */
function repeatsIn(entries: readonly RosterEntry[], members: readonly Member[]): Set<RosterEntry> {
  const seen = new Set(members.map(({ name }) => nameKey(name)));
  const repeats = new Set<RosterEntry>();
  for (const entry of entries) {
    if (seen.has(nameKey(entry.name))) repeats.add(entry);
    seen.add(nameKey(entry.name));
  }
  return repeats;
}

/** Asks for a list, and shows what it reads in it before anyone is added. */
export function addMembers(desk: Desk, list: MemberList, added: Added): void {
  const words = desk.words.people;
  let roster: ReturnType<typeof parseRoster> = ok([]);
  /** So that trying again after a failure does not add the earlier batches twice. */
  const sent = new Set<RosterEntry>();
  const read = (event: Event): void => {
    roster = parseRoster(textOf(event));
    desk.redraw();
  };
  const preview = (): unknown => {
    if (!roster.ok) return html`<p class="muted">${desk.explain(roster.error)}</p>`;
    const entries = roster.value.filter((entry) => !sent.has(entry));
    if (entries.length === 0) return nothing;
    const repeats = repeatsIn(entries, list.known());
    const row = (entry: RosterEntry): TemplateResult =>
      html`<li><bdi>${entry.name}</bdi> <span class="muted">${entry.username} ${repeats.has(entry) ? words.repeat : nothing}</span></li>`;
    const found = fill(words.found, { count: inDigitsOf(desk.locale, entries.length) });
    return html`<p class="caption" id="found">${found}</p>
      <ol class="preview" tabindex="0" aria-labelledby="found">${entries.map(row)}</ol>
      ${repeats.size > 0 ? checkField("repeats", words.addRepeats) : nothing}
      ${entries.some(({ rating }) => rating) ? html`<p class="muted">${words.ratingsHint}</p>` : nothing}`;
  };
  desk.ask({
    title: words.add,
    body: () => html`<label><span class="caption">${words.list}</span>
        <textarea class="input" rows="6" dir="auto" required spellcheck="false" @input=${read}></textarea></label>
      <p class="muted">${words.listHint}</p>
      ${preview()}`,
    action: words.addThem,
    act: async (field) => {
      // An earlier try may have got through although its answer was lost.
      const current = await list.read();
      if (!current.ok) return current;
      if (!roster.ok) return roster;
      const repeats = field("repeats") ? new Set() : repeatsIn(roster.value, list.known());
      const waiting = roster.value.filter((entry) => !sent.has(entry) && !repeats.has(entry));
      if (waiting.length === 0) desk.say(words.nobodyNew);
      while (waiting.length > 0) {
        const batch = waiting.splice(0, MEMBER_LIMITS.batch);
        const made = await desk.members.addMany(
          batch.map(({ name, username }) => ({ name, username })),
        );
        if (!made.ok) return made;
        for (const entry of batch) sent.add(entry);
        added(made.value.members);
      }
      return ok(undefined);
    },
  });
}

export function addBot(desk: Desk, added: Added): void {
  const { words } = desk;
  desk.ask({
    title: words.people.addBot,
    body: () => html`${textField("name", words.name, { required: true, maxlength: LIMITS.nameCharacters })}
      ${usernameField(desk)}
      <p>${words.people.botHint}</p>
      <p>${words.people.botCost}</p>`,
    action: words.people.addThem,
    act: async (field) => {
      const username = field("username") || null;
      const made = await desk.members.add({ name: field("name"), username, bot: true });
      if (made.ok) added([made.value]);
      return made;
    },
  });
}
