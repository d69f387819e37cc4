// A rule document in sentences, for the game's help and for the editor.

import type { GameWords } from "#texts/game";
import { ANY_DISTANCE, type Ray } from "../../core/chess/rules/betza.ts";
import { groupRays, sidesOf } from "../../core/chess/rules/ray-groups.ts";
import { type RuleSet, USUAL_LETTERS } from "../../core/chess/rules/rule-set.ts";
import { ROLES } from "../../core/chess/vocabulary.ts";
import { opposite } from "../../protocol/chess.ts";
import type { Goal } from "../../protocol/rules.ts";
import { HELP_WORDS } from "../../text/help-words.ts";
import type { Locale } from "../../text/locale.ts";
import { fillText, inDigitsOf } from "../base/language.ts";

export function kindName(letter: string, { pieces }: RuleSet, words: GameWords): string {
  const name = pieces.find((kind) => kind.letter === letter)?.name;
  return name ?? words.roles[ROLES[USUAL_LETTERS.indexOf(letter)]] ?? letter.toUpperCase();
}

function anyOf(items: readonly string[], locale: Locale): string {
  return new Intl.ListFormat(locale === "en" ? "en-GB" : locale, { type: "disjunction" }).format(
    items,
  );
}

/** Such as "2 forward and 1 to the left". */
export function describeOffset(
  { files, ranks }: Pick<Ray, "files" | "ranks">,
  locale: Locale,
): string {
  const { directions, and } = HELP_WORDS[locale];
  const parts = [
    ranks && `${Math.abs(ranks)} ${ranks > 0 ? directions.forward : directions.back}`,
    files && `${Math.abs(files)} ${files > 0 ? directions.right : directions.left}`,
  ];
  return inDigitsOf(locale, parts.filter(Boolean).join(and));
}

/** For rays along ranks and files, or along diagonals. */
function describeLines(rays: Ray[], locale: Locale): string {
  const { directions, and, straight, diagonally } = HELP_WORDS[locale];
  const isDiagonal = rays[0].files !== 0 && rays[0].ranks !== 0;
  if (rays.length === 4) return isDiagonal ? diagonally : straight;
  const has = (files: number, ranks: number): boolean =>
    isDiagonal && rays.some((ray) => ray.files === files && ray.ranks === ranks);
  // Two neighbouring diagonals go by the direction that they share.
  const names = rays.map(({ files, ranks }) => {
    const along = ranks && (ranks > 0 ? directions.forward : directions.back);
    const across = files && (files > 0 ? directions.right : directions.left);
    if (has(-files, ranks)) return `${along}`;
    return has(files, -ranks) ? `${across}` : [along, across].filter(Boolean).join(and);
  });
  const list = anyOf([...new Set(names)], locale);
  return isDiagonal ? `${diagonally} ${list}` : list;
}

function describeGroup(rays: Ray[], locale: Locale): string {
  const help = HELP_WORDS[locale];
  const [{ way, moveRange, captureRange }] = rays;
  const range = Math.max(moveRange, captureRange);
  const [long, short] = sidesOf(rays[0]);
  const isOblique = short !== 0 && short !== long;
  const byRange = (one: string, some: string, any: string): string =>
    range === 1 ? one : range < ANY_DISTANCE ? some : any;
  const obliqueLeap = rays.length === 8 ? help.leapsAcross : help.leapsTo;
  const leap = isOblique ? obliqueLeap : help.leaps;
  const clauses = [
    long === 1 ? byRange(help.steps, help.slidesUpTo, help.slides) : leap,
    long > 1 && byRange("", help.repeatsUpTo, help.repeats),
    way !== "plain" && help.ways[way],
    !moveRange && help.capturesOnly,
    !captureRange && help.neverCaptures,
  ];
  const offsets = rays.map((ray) => describeOffset(ray, locale));
  const where = isOblique ? anyOf(offsets, locale) : describeLines(rays, locale);
  const sentence = `${clauses.filter(Boolean).join(help.comma)}.`;
  return inDigitsOf(locale, fillText(sentence, { long, short, range, where }));
}

export function describeMoves(rays: readonly Ray[], locale: Locale): string[] {
  return groupRays(rays).map((group) => describeGroup(group, locale));
}

/** Castling, and what only a pawn does. */
export function describeSpecialMoves(letter: string, rules: RuleSet, words: GameWords): string[] {
  const help = HELP_WORDS[words.locale];
  if (letter === "k") return [rules.castling ? help.castles : help.noCastling];
  if (letter !== "p") return [];
  const names = [...rules.promoteTo].map((each) => kindName(each, rules, words));
  return [
    help.doubleStep[`${rules.doubleStep}`],
    rules.enPassant && rules.doubleStep ? help.enPassant : "",
    fillText(help.promotes, { pieces: anyOf(names, words.locale) }),
  ].filter(Boolean);
}

function describeGoal(goal: Goal, rules: RuleSet, words: GameWords): string {
  const { locale } = words;
  const help = HELP_WORDS[locale];
  if (goal.type === "lose-all") return help.loseAll;
  if (goal.type === "checks")
    return fillText(help.checks, { count: inDigitsOf(locale, goal.count) });
  const piece = goal.piece && kindName(goal.piece, rules, words);
  if (goal.type === "capture-all")
    return piece ? fillText(help.captureKind, { piece }) : help.captureAll;
  const squaresOf = (squares: readonly string[]): string => {
    const rank = squares[0][1];
    const isRank = new Set(squares).size === 8 && squares.every((square) => square[1] === rank);
    return isRank
      ? fillText(help.rank, { rank: inDigitsOf(locale, rank) })
      : anyOf(squares, locale);
  };
  const sentences = (["white", "black"] as const)
    .filter((color) => goal[color].length > 0)
    .map((color) =>
      fillText(piece ? help.reachWith : help.reach, {
        color: words.colors[color],
        piece,
        squares: squaresOf(goal[color]),
      }),
    );
  return [...sentences, ...(goal.lastReply ? [help.lastReply] : [])].join(" ");
}

/** In the order in which the referee judges them. */
export function describeWinning(rules: RuleSet, words: GameWords): string[] {
  const help = HELP_WORDS[words.locale];
  const { check, kingless } = rules;
  const sides = kingless && {
    color: words.colors[kingless],
    other: words.colors[opposite(kingless)],
  };
  const hasKings = /k/i.test(rules.start.trim().split(" ")[0] + rules.promoteTo);
  const checks = sides && check === "normal" ? fillText(help.kingless, sides) : help.check[check];
  return [
    ...rules.goals.map((goal) => describeGoal(goal, rules, words)),
    hasKings ? checks : "",
    help.stalemate[rules.stalemate],
    rules.mustCapture ? help.mustCapture : "",
  ].filter(Boolean);
}
