// One press starts an arena or a single round for the pupils who are present.
import { html, type TemplateResult } from "lit";
import type { Answer } from "../../client/index.ts";
import { refuse } from "../../protocol/errors.ts";
import type { Group } from "../../protocol/groups.ts";
import type { Member } from "../../protocol/members.ts";
import { TOURNAMENT_LIMITS } from "../../protocol/tournament.ts";
import { sliceGraphemes } from "../../text/graphemes.ts";
import { formatDate } from "../../text/locale.ts";
import { parseTimeControl } from "../../text/time-control.ts";
import { numberField, numberIn } from "../base/fields.ts";
import { joined } from "../base/language.ts";
import { clockField } from "../members/match-form.ts";
import type { Desk, Field, Words } from "./desk.ts";
import { rulesFields, rulesIn } from "./rules-fields.ts";
import { keepLinks } from "./tournaments.ts";

const USUAL_MINUTES = 20;
/** Leaves room for the date in the event's name. */
const GROUP_NAME_CHARACTERS = 60;

export function playNowFields(words: Words, variant: string): TemplateResult {
  const minutes = { min: 1, max: TOURNAMENT_LIMITS.arenaMinutes, value: USUAL_MINUTES };
  return html`${rulesFields(words, variant)}
    <div class="fields">${clockField(words.game, "5+3")} ${numberField("minutes", words.groups.minutes, minutes)}</div>`;
}

/** Equal ratings are paired in the order of entry, so each round would otherwise have the same pairs. */
function shuffled(pupils: readonly Member[]): Member[] {
  const drawn = pupils.map((pupil) => ({ pupil, lot: Math.random() }));
  return drawn.sort((a, b) => a.lot - b.lot).map(({ pupil }) => pupil);
}

export async function playNow(
  desk: Desk,
  group: Group,
  pupils: readonly Member[],
  kind: "arena" | "round",
  field: Field,
): Answer<unknown> {
  if (pupils.length < 2)
    return refuse("invalid-request", "Too few are present.", "too-few-present");
  const rules = rulesIn(field);
  if (!rules.ok) return rules;
  const { locale } = desk.words;
  const { tournaments } = desk.client;
  const when = formatDate(locale, new Date().toISOString(), {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const created = await tournaments.create({
    name: joined(locale, [sliceGraphemes(group.name, 0, GROUP_NAME_CHARACTERS), when]).join(""),
    ...(kind === "arena"
      ? { system: "arena", minutes: numberIn(field("minutes")) ?? USUAL_MINUTES, entriesOpen: true }
      : { system: "swiss", roundCount: 1 }),
    group: group.id,
    players: shuffled(pupils).map(({ id }) => ({ member: id })),
    timeControl: parseTimeControl(field("clock")),
    ...rules.value,
  });
  if (!created.ok) return created;
  keepLinks(desk, created.value);
  return await tournaments.organise(created.value.tournament.id).start();
}
