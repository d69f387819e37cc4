import { html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { GUEST_COLUMNS, guestOf } from "../../core/roster/roster.ts";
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
  SYSTEMS,
  type System,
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
import { fill, inDigitsOf, joined } from "../base/language.ts";
import { peopleIn, rosterField } from "../roster/roster-field.ts";
import type { Desk, Field, Words } from "./desk.ts";
import { readOwnMembers } from "./member-actions.ts";
import { rulesFields, rulesIn } from "./rules-fields.ts";

const SECONDS_IN_A_MINUTE = MINUTE / SECOND;

/** The form's whole numbers, each from 1. Where there is no usual one, the server chooses. */
const NUMBERS = {
  rounds: { usual: undefined, most: undefined },
  minutes: { usual: 30, most: TOURNAMENT_LIMITS.arenaMinutes },
  reach: { usual: 3, most: TOURNAMENT_LIMITS.players },
  challengeDays: { usual: 7, most: TOURNAMENT_LIMITS.challengeDays },
  grace: { usual: undefined, most: TOURNAMENT_LIMITS.graceSeconds / SECONDS_IN_A_MINUTE },
};
type NumberName = keyof typeof NUMBERS;
const NUMBERS_OF: Record<System, NumberName[]> = {
  swiss: ["rounds"],
  "round-robin": ["rounds"],
  knockout: [],
  arena: ["minutes"],
  ladder: ["reach", "challengeDays"],
};
/** An arena wants many games, and a ladder's two players are seldom online together. */
const USUAL_CLOCKS: Partial<Record<System, string>> = { arena: "3+2", ladder: "3d" };

/** Asks for the players and the settings, and shows whom it has read before anything is made. */
export async function newTournament(
  desk: Desk,
  done: (created: CreatedTournament) => void,
  group?: { id: string; pupils: readonly Member[] },
): Promise<void> {
  const { tournaments: words, game, roster } = desk.words;
  const page = group ? ok({ items: group.pupils }) : await desk.run(readOwnMembers(desk));
  const members = page.ok ? page.value.items : [];
  const pickedIn = (field: Field): Member[] =>
    members.filter(({ id, bot }) => (field("everyone") ? !bot : field(id)));

  const memberChoices = (field: Field): TemplateResult => {
    const count = pickedIn(field).length;
    return html`<details><summary>${joined(game.locale, [words.pickMembers, count && words.count({ count })])}</summary>
      ${checkField("everyone", words.everyone)}
      <div class="fields" ?hidden=${field("everyone") !== ""}>${members.map(({ id, name }) => checkField(id, name))}</div></details>`;
  };
  desk.ask({
    title: words.new,
    body: (
      field,
    ) => html`${textField("name", desk.words.name, { required: true, maxlength: LIMITS.nameCharacters })}
      ${members.length > 0 ? memberChoices(field) : nothing}
      ${rosterField(roster, { label: words.list, extras: GUEST_COLUMNS, known: pickedIn(field) })}
      <p class="muted">${words.listHint}</p>
      ${settingsFields(desk.words, field)}
      ${rulesFields(desk.words, field("variant"))}
      ${members.length > 0 ? checkField("entriesOpen", desk.words.organiser.entriesOpen) : nothing}
      ${members.length > 1 ? checkField("rated", words.rated) : nothing}`,
    action: words.create,
    act: async (field, { form }) => {
      const guests = peopleIn(form);
      if (!guests.ok) return guests;
      const request = requestOf(field, [
        ...pickedIn(field).map(({ id }) => ({ member: id })),
        ...guests.value.map(guestOf),
      ]);
      return request.ok
        ? await desk.client.tournaments.create({ ...request.value, group: group?.id })
        : request;
    },
    done,
  });
}

function systemIn(field: Field): System {
  return field("system") === "double"
    ? "round-robin"
    : (SYSTEMS.find((key) => key === field("system")) ?? "swiss");
}

function settingsFields(
  { tournaments: words, tournament: shared, game }: Words,
  field: Field,
): TemplateResult {
  const system = systemIn(field);
  const systems: Option[] = [...Object.entries(shared.systems), ["double", words.double]];
  const places: Option[] = [
    ["online", words.online],
    ["board", shared.overTheBoard],
  ];
  const isOnline = system === "arena" || field("place") !== "board";
  const number = (name: NumberName): unknown => {
    const { usual, most = mostRounds(system) } = NUMBERS[name];
    return keyed(
      name,
      numberField(name, words.numbers[name], {
        min: 1,
        max: most,
        placeholder: usual ? inDigitsOf(game.locale, usual) : words.usual,
      }),
    );
  };
  return html`${selectField("system", words.system, systems)}
    <p class="muted">${words.about[system]}</p>
    <div class="fields">
      ${NUMBERS_OF[system].map(number)}
      <div ?hidden=${system === "arena"}>${selectField("place", words.place, places)}</div>
      ${textField("clock", game.fields.clock, { value: (isOnline && USUAL_CLOCKS[system]) || "10+5" })}
    </div>
    <p class="muted">${fill(words.clockHint, { blitz: "10+5", days: "3d" })}</p>
    ${isOnline ? number("grace") : nothing}`;
}

function requestOf(field: Field, players: NewPlayer[]): Result<NewTournament, Refusal> {
  const invalid = (reason: string, params = {}): Result<never, Refusal> =>
    refuse("invalid-request", "The form cannot be sent.", reason, params);
  const system = systemIn(field);
  const [entriesOpen, rated] = [field("entriesOpen") !== "", field("rated") !== ""];
  const most = TOURNAMENT_LIMITS.players;
  const canFillLater = entriesOpen || system === "arena" || system === "ladder";
  if ((players.length < 2 && !canFillLater) || players.length > most)
    return invalid("player-count", { most });
  const timeControl = parseTimeControl(field("clock") || "none");
  if (timeControl === undefined) return invalid("unreadable-clock", { text: field("clock") });
  const number = (name: NumberName): number | undefined =>
    numberIn(field(name)) ?? (NUMBERS_OF[system].includes(name) ? NUMBERS[name].usual : undefined);
  const grace = number("grace");
  const members = players.filter((each) => "member" in each);
  if (rated && !entriesOpen && members.length < 2) return invalid("rated-event");
  const rules = rulesIn(field);
  if (!rules.ok) return rules;
  return ok({
    name: field("name"),
    system,
    minutes: number("minutes"),
    reach: number("reach"),
    challengeDays: number("challengeDays"),
    double: field("system") === "double",
    roundCount: number("rounds"),
    online: system === "arena" || field("place") === "online",
    entriesOpen,
    graceSeconds: grace && grace * SECONDS_IN_A_MINUTE,
    players,
    timeControl,
    ...rules.value,
    rated,
  });
}
