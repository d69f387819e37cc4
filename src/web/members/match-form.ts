// What a member's challenge and the owner's pairing both ask for.
import { html, type TemplateResult } from "lit";
import type { GameWords } from "#texts/game";
import type { MembersWords } from "#texts/members";
import type { Answer } from "../../client/http.ts";
import type { MemberClient } from "../../client/members.ts";
import { VARIANTS } from "../../protocol/chess.ts";
import { MEMBER_LIMITS, type Member, type Rating } from "../../protocol/members.ts";
import type { NewGame } from "../../protocol/requests.ts";
import { ok } from "../../protocol/result.ts";
import { parseTimeControl } from "../../text/time-control.ts";
import { checkField, type Option, selectField } from "../base/fields.ts";
import { describeTimeControl } from "../base/game-text.ts";
import { inDigitsOf, joined } from "../base/language.ts";
import type { Page } from "../base/pages.ts";

const CLOCKS = ["none", "3+2", "5+3", "10+5", "15+10", "30+0", "1d", "3d", "7d"];
/** Each is a request, and a site with its own logins can have any number of members. */
const PAGES_AT_A_TIME = 10;

/** Up to a thousand members, sorted by name. */
export async function readMembers(client: MemberClient, from?: string): Answer<Page<Member>> {
  const items: Member[] = [];
  let cursor = from ?? null;
  for (let pages = 0; pages === 0 || (cursor && pages < PAGES_AT_A_TIME); pages++) {
    const page = await client.list({ limit: MEMBER_LIMITS.perPage, cursor: cursor ?? undefined });
    if (!page.ok) return page;
    items.push(...page.value.members);
    cursor = page.value.cursor;
  }
  return ok({ items: items.sort((a, b) => a.name.localeCompare(b.name)), cursor });
}

/** A provisional rating has a question mark. */
export function ratingText({ rating, provisional }: Rating, words: MembersWords): string {
  const digits = inDigitsOf(words.locale, rating);
  return provisional ? words.provisional({ rating: digits }) : digits;
}

export function memberOptions(members: readonly Member[], words: MembersWords): Option[] {
  return members.map(({ id, name, bot, rating }) => [
    id,
    joined(words.locale, [name, bot ? words.bot : inDigitsOf(words.locale, rating.rating)]).join(
      "",
    ),
  ]);
}

export function clockField(game: GameWords, chosen?: string): TemplateResult {
  const clockName = (key: string): string =>
    describeTimeControl(parseTimeControl(key) ?? null, game);
  const clocks = CLOCKS.map((key): Option => [key, clockName(key)]);
  return selectField("clock", game.fields.clock, clocks, chosen);
}

export function matchFields(game: GameWords): TemplateResult {
  const variants = VARIANTS.map((key): Option => [key, game.variants[key]]);
  return html`<div class="fields">
      ${clockField(game)}
      ${selectField("variant", game.fields.variant, variants)}
    </div>
    ${checkField("rated", game.rated)}`;
}

export function readMatch(
  field: (name: string) => string,
): Pick<NewGame, "timeControl" | "variant" | "rated"> {
  return {
    timeControl: parseTimeControl(field("clock")),
    variant: VARIANTS.find((key) => key === field("variant")),
    rated: field("rated") !== "",
  };
}
