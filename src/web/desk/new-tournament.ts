import { html, nothing, type TemplateResult } from "lit";
import { parseRules } from "../../core/chess/rules/parse-rules.ts";
import { VARIANTS } from "../../protocol/chess.ts";
import { type Refusal, refuse } from "../../protocol/errors.ts";
import { LIMITS } from "../../protocol/limits.ts";
import type { Member } from "../../protocol/members.ts";
import { ok, type Result } from "../../protocol/result.ts";
import { MINUTE, SECOND } from "../../protocol/time.ts";
import {
  type CreatedTournament,
  mostRounds,
  type NewPlayer,
  type NewTournament,
  TOURNAMENT_LIMITS,
} from "../../protocol/tournament.ts";
import { parseTimeControl } from "../../text/time-control.ts";
import {
  checkField,
  numberField,
  numberIn,
  type Option,
  selectField,
  textField,
} from "../base/fields.ts";
import { fill, joined } from "../base/language.ts";
import { readMembers } from "../members/match-form.ts";
import { peopleIn, rosterField } from "../roster/roster-field.ts";
import type { Desk, Field, Words } from "./desk.ts";

const SECONDS_IN_A_MINUTE = MINUTE / SECOND;

/** Asks for the players and the settings, and shows whom it has read before anything is made. */
export async function newTournament(
  desk: Desk,
  done: (created: CreatedTournament) => void,
): Promise<void> {
  const { tournaments: words, game, roster } = desk.words;
  const page = await desk.run(readMembers(desk.members));
  const members = page.ok ? page.value.items : [];
  const pickedIn = (field: Field): Member[] => members.filter(({ id }) => field(id));
  const variants = [...VARIANTS, "custom" as const].map((key): Option => [key, game.variants[key]]);

  const memberChoices = (field: Field): TemplateResult => {
    const count = pickedIn(field).length;
    return html`<details><summary>${joined(game.locale, [words.pickMembers, count && words.count({ count })])}</summary>
      <div class="fields">${members.map(({ id, name }) => checkField(id, name))}</div></details>`;
  };
  desk.ask({
    title: words.new,
    body: (
      field,
    ) => html`${textField("name", desk.words.name, { required: true, maxlength: LIMITS.nameCharacters })}
      ${members.length > 0 ? memberChoices(field) : nothing}
      ${rosterField(roster, { label: words.list, extras: ["rating"], known: pickedIn(field) })}
      <p class="muted">${words.listHint}</p>
      ${settingsFields(desk.words, field("system") || "swiss")}
      ${selectField("variant", game.fields.variant, variants)}
      <label ?hidden=${field("variant") !== "custom"}><span class="caption">${words.rules}</span>
        <textarea class="input" name="rules" rows="4" dir="ltr" spellcheck="false" ?required=${field("variant") === "custom"}></textarea></label>
      ${members.length > 1 ? checkField("rated", words.rated) : nothing}`,
    action: words.create,
    act: async (field, { form }) => {
      const guests = peopleIn(form);
      if (!guests.ok) return guests;
      const request = requestOf(field, [
        ...pickedIn(field).map(({ id }) => ({ member: id })),
        ...guests.value.map(({ name, rating }) => ({ name, rating })),
      ]);
      return request.ok ? await desk.client.tournaments.create(request.value) : request;
    },
    done,
  });
}

function settingsFields(
  { tournaments: words, tournament: shared, game }: Words,
  system: string,
): TemplateResult {
  const placeholder = words.usual;
  const systems: Option[] = [...Object.entries(shared.systems), ["double", words.double]];
  const places: Option[] = [
    ["online", words.online],
    ["board", shared.overTheBoard],
  ];
  return html`<div class="fields">
      ${selectField("system", words.system, systems)} ${numberField("rounds", shared.rounds, { placeholder, min: 1, max: mostRounds(system) })}
      ${selectField("place", words.place, places)} ${textField("clock", game.fields.clock, { value: "10+5" })}
    </div>
    <p class="muted">${fill(words.clockHint, { blitz: "10+5", days: "3d" })}</p>
    ${numberField("grace", words.grace, { placeholder, min: 1, max: TOURNAMENT_LIMITS.graceSeconds / SECONDS_IN_A_MINUTE })}`;
}

/** The rule editor's link has the document in its fragment. */
function documentIn(text: string): string {
  const fragment = /^https?:[^#]*#(.*)/.exec(text)?.[1];
  return new URLSearchParams(fragment).get("rules") ?? text;
}

function requestOf(field: Field, players: NewPlayer[]): Result<NewTournament, Refusal> {
  const invalid = (reason: string, params = {}): Result<never, Refusal> =>
    refuse("invalid-request", "The form cannot be sent.", reason, params);
  const most = TOURNAMENT_LIMITS.players;
  if (players.length < 2 || players.length > most) return invalid("player-count", { most });
  const timeControl = parseTimeControl(field("clock") || "none");
  if (timeControl === undefined) return invalid("unreadable-clock", { text: field("clock") });
  const grace = numberIn(field("grace"));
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
