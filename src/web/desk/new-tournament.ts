import { html, nothing, type TemplateResult } from "lit";
import { parseRules } from "../../core/chess/rules/parse-rules.ts";
import { parseRoster } from "../../core/roster/roster.ts";
import { VARIANTS } from "../../protocol/chess.ts";
import { type Refusal, refuse } from "../../protocol/errors.ts";
import { LIMITS } from "../../protocol/limits.ts";
import type { Member } from "../../protocol/members.ts";
import { ok, type Result } from "../../protocol/result.ts";
import { MINUTE, SECOND } from "../../protocol/time.ts";
import {
  type CreatedTournament,
  type NewPlayer,
  type NewTournament,
  TOURNAMENT_LIMITS,
} from "../../protocol/tournament.ts";
import { nameKey } from "../../text/spellings.ts";
import { parseTimeControl } from "../../text/time-control.ts";
import {
  checkField,
  numberField,
  numberIn,
  type Option,
  selectField,
  textField,
} from "../base/fields.ts";
import { textOf } from "../base/forms.ts";
import { fill, inDigitsOf } from "../base/language.ts";
import { readMembers } from "../members/match-form.ts";
import type { Desk } from "./desk.ts";

const SECONDS_IN_A_MINUTE = MINUTE / SECOND;

/** Asks for the players and the settings, and shows whom it has read before anything is made. */
export async function newTournament(
  desk: Desk,
  made: (created: CreatedTournament) => void,
): Promise<void> {
  const words = desk.words.tournaments;
  const { members = [] } = (await desk.run(readMembers(desk.members))) ?? {};
  const picked = new Set<Member>();
  let roster: ReturnType<typeof parseRoster> = ok([]);
  let hasHouseRules = false;

  const paste = (event: Event): void => {
    roster = textOf(event).trim() ? parseRoster(textOf(event)) : ok([]);
    desk.redraw();
  };
  const pick = (member: Member): void => {
    if (!picked.delete(member)) picked.add(member);
    desk.redraw();
  };
  const chooseRules = (event: Event): void => {
    hasHouseRules = textOf(event) === "custom";
    desk.redraw();
  };
  const memberChoice = (member: Member): TemplateResult =>
    html`<div @change=${() => pick(member)}>${checkField("member", member.name)}</div>`;
  const { game } = desk.words;
  const variants = [...VARIANTS, "custom" as const].map((key): Option => [key, game.variants[key]]);

  desk.ask({
    title: words.new,
    body: () => html`${textField("name", desk.words.name, { required: true, maxlength: LIMITS.nameCharacters })}
      <label><span class="caption">${words.list}</span>
        <textarea class="input" rows="5" dir="auto" spellcheck="false" @input=${paste}></textarea></label>
      <p class="muted">${words.listHint}</p>
      ${members.length > 0 ? html`<details><summary>${words.pickMembers}</summary><div class="fields">${members.map(memberChoice)}</div></details>` : nothing}
      ${roster.ok ? preview(desk, picked, roster.value) : html`<p class="error">${desk.explain(roster.error)}</p>`}
      ${settingsFields(desk)}
      <div @change=${chooseRules}>${selectField("variant", game.fields.variant, variants)}</div>
      <label ?hidden=${!hasHouseRules}><span class="caption">${words.rules}</span>
        <textarea class="input" name="rules" rows="4" dir="ltr" spellcheck="false" ?required=${hasHouseRules}></textarea></label>
      ${members.length > 1 ? checkField("rated", words.rated) : nothing}`,
    action: words.create,
    act: async (field) => {
      if (!roster.ok) return roster;
      const request = requestOf(field, [
        ...[...picked].map(({ id }) => ({ member: id })),
        ...roster.value.map(({ name, rating }) => ({ name, rating })),
      ]);
      const created = request.ok ? await desk.client.tournaments.create(request.value) : request;
      if (created.ok) made(created.value);
      return created;
    },
  });
}

function preview(
  { words: { tournaments: words }, locale }: Desk,
  members: ReadonlySet<Member>,
  guests: readonly { name: string; rating: number | null }[],
): unknown {
  const players = [...[...members].map(({ name }) => ({ name, rating: null })), ...guests];
  if (players.length === 0) return nothing;
  const names = players.map(({ name }) => nameKey(name));
  const rows = players.map(({ name, rating }, index) => {
    const isRepeat = names.indexOf(names[index]) < index;
    return html`<li><bdi>${name}</bdi>
      <span class="muted">${inDigitsOf(locale, rating ?? "")} ${isRepeat ? words.twice : nothing}</span></li>`;
  });
  return html`<p class="caption" id="entrants">${fill(words.count, { count: inDigitsOf(locale, players.length) })}</p>
    <ol class="preview" tabindex="0" aria-labelledby="entrants">${rows}</ol>`;
}

function settingsFields({ words: { tournaments: words, game } }: Desk): TemplateResult {
  const { shared, usual: placeholder } = words;
  const systems: Option[] = [...Object.entries(shared.systems), ["double", words.double]];
  const places: Option[] = [
    ["online", words.online],
    ["board", shared.overTheBoard],
  ];
  return html`<div class="fields">
      ${selectField("system", words.system, systems)} ${numberField("rounds", shared.rounds, { placeholder })}
      ${selectField("place", words.place, places)} ${textField("clock", game.fields.clock, { value: "10+5" })}
    </div>
    <p class="muted">${fill(words.clockHint, { blitz: "10+5", days: "3d" })}</p>
    ${numberField("grace", words.grace, { placeholder })}`;
}

/** The rule editor's link has the document in its fragment. */
function documentIn(text: string): string {
  const fragment = /^https?:[^#]*#(.*)/.exec(text)?.[1];
  return new URLSearchParams(fragment).get("rules") ?? text;
}

function requestOf(
  field: (name: string) => string,
  players: NewPlayer[],
): Result<NewTournament, Refusal> {
  const invalid = (reason: string, params = {}): Result<never, Refusal> =>
    refuse("invalid-request", "The form cannot be sent.", reason, params);
  const most = TOURNAMENT_LIMITS.players;
  if (players.length < 2 || players.length > most) return invalid("player-count", { most });
  const timeControl = parseTimeControl(field("clock") || "none");
  if (timeControl === undefined) return invalid("unreadable-clock", { text: field("clock") });
  const grace = numberIn(field("grace"));
  const longest = TOURNAMENT_LIMITS.graceSeconds / SECONDS_IN_A_MINUTE;
  if (grace === 0 || (grace ?? 0) > longest) return invalid("grace-range", { most: longest });
  const rated = field("rated") !== "";
  if (rated && players.filter((each) => "member" in each).length < 2) return invalid("rated-event");
  const variant = VARIANTS.find((key) => key === field("variant"));
  const rules = variant ? ok(undefined) : parseRules(documentIn(field("rules")));
  if (!rules.ok) return invalid("unusable-rules", { detail: rules.error.detail });
  return ok({
    name: field("name"),
    system: field("system") === "swiss" ? "swiss" : "round-robin",
    double: field("system") === "double",
    roundCount: numberIn(field("rounds")),
    online: field("place") === "online",
    graceSeconds: grace && grace * SECONDS_IN_A_MINUTE,
    players,
    timeControl,
    variant,
    rules: rules.value,
    rated,
  });
}
