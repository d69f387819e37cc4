// The tags that say which rules a game has: `Variant`, and for house rules the document itself.
import type { NamedVariant, Variant } from "../../protocol/chess.ts";
import { fail, ok, type Result } from "../../protocol/result.ts";
import type { Rules } from "../../protocol/rules.ts";
import { excerpt } from "../chess/notation/typed-text.ts";
import type { Position } from "../chess/position.ts";
import type { RulesError } from "../chess/rules/errors.ts";
import type { PgnError } from "./errors.ts";
import { isUnknown, type PgnTags } from "./game.ts";

export type RulesParser = (json: string) => Result<Rules, RulesError>;

/** As Lichess writes them. */
const VARIANT_TAGS: Record<Variant, string> = {
  standard: "Standard",
  chess960: "Chess960",
  zebra: "Zebra",
  kingOfTheHill: "King of the Hill",
  threeCheck: "Three-check",
  antichess: "Antichess",
  horde: "Horde",
  racingKings: "Racing Kings",
  crazyhouse: "Crazyhouse",
  atomic: "Atomic",
  custom: "Custom",
};

/** In lower case, without spaces, punctuation or the word "chess". */
const VARIANT_SPELLINGS: Record<NamedVariant, RegExp> = {
  standard: /^(?:standard|std|normal|classic|classical|orthodox|regular|fide|fromposition|)$/,
  chess960: /^(?:fi?sc?hers?r?andom|fischer|frc|freestyle|wildfr|960|9lx){1,2}$/,
  zebra: /^zebra$/,
  kingOfTheHill: /^(?:kingof(?:the)?hill|koth)$/,
  threeCheck: /^(?:three|3)checks?$/,
  antichess: /^(?:anti|giveaway|losing|suicide)$/,
  horde: /^horde$/,
  racingKings: /^(?:racingkings?|racing|race|kingsrace)$/,
  crazyhouse: /^(?:crazyhouse|zh)$/,
  atomic: /^atom(?:ic)?$/,
};

const NAMED = Object.keys(VARIANT_SPELLINGS) as NamedVariant[];

const SHREDDER_RIGHTS = /^\S+ [wb] (?=\S*[a-hA-H])[A-HKQ]{0,2}[a-hkq]{0,2}(?: |$)/;
const SHUFFLED_START = /^(?!rnbqkbnr)([rnbqk]{8})\/p{8}\/8\/8\/8\/8\/P{8}\/\1 w KQkq/i;

/** PGN allows a line 255 characters, and escaping can double a value. */
const PART_OF_DOCUMENT = /.{1,120}/gsu;

/** The document is cut into the tags `Rules`, `Rules2`, `Rules3` and so on. */
function partName(index: number): string {
  return index === 0 ? "Rules" : `Rules${index + 1}`;
}

export function mayHoldRules(text: string): boolean {
  return /\[\s*Rules\b/.test(text);
}

export function holdsRules(name: string, start: Position): boolean {
  return start.variant === "custom" && /^Rules\d*$/.test(name);
}

export function rulesTags({ variant, rules }: Position): PgnTags {
  const parts = (variant === "custom" && JSON.stringify(rules).match(PART_OF_DOCUMENT)) || [];
  return {
    Variant: VARIANT_TAGS[variant],
    ...Object.fromEntries(parts.map((part, index) => [partName(index), part])),
  };
}

/** The variant that a name means, in any of its usual spellings. */
export function variantNamed(name: string): NamedVariant | undefined {
  const key = name.toLowerCase().replace(/chess|[\s\p{P}]/gu, "");
  return NAMED.find((variant) => VARIANT_SPELLINGS[variant].test(key));
}

/** The rules that tags carry or name, or that their FEN implies. */
export function rulesOfTags(
  tags: PgnTags,
  lineOf: (tag: string) => number,
  parseRules?: RulesParser,
): Result<Variant | Rules, PgnError> {
  const { Variant: written = "", FEN: fen = "", Rules: firstPart = "" } = tags;
  // Other programs' files may have a `Rules` tag in words.
  if (parseRules && /^\s*\{\s*"/.test(firstPart)) {
    let text = "";
    for (let index = 0; partName(index) in tags; index++) text += tags[partName(index)];
    const rules = parseRules(text);
    return rules.ok ? rules : fail({ ...rules.error, line: lineOf("Rules") });
  }
  if (isUnknown(written)) {
    return ok(SHREDDER_RIGHTS.test(fen) || SHUFFLED_START.test(fen) ? "chess960" : "standard");
  }
  const variant = variantNamed(written);
  if (variant) return ok(variant);
  const name = excerpt(written);
  const known = NAMED.map((each) => VARIANT_TAGS[each]).join(", ");
  const detail = `The variant "${name}" is not one of ${known}, and no Rules tag has its rules.`;
  return fail({ code: "unknown-variant", detail, params: { name }, line: lineOf("Variant") });
}
