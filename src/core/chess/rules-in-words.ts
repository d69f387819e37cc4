// A rule document in sentences, in any language: for the API, the terminal, the game's help and
// the editor. `help.ts` has the same as data, for diagrams.
import type { GameWords } from "#texts/game";
import type { HelpWords } from "#texts/help";
import type { Goal } from "../../protocol/rules.ts";
import { listOf } from "../../text/locale.ts";
import { ANY_DISTANCE, type Ray } from "./rules/betza.ts";
import { groupRays, sidesOf } from "./rules/ray-groups.ts";
import { movesKey, type PieceKind, type RuleSet, USUAL_LETTERS } from "./rules/rule-set.ts";
import { ROLES, type UsualRole } from "./vocabulary.ts";

export type RuleWords = GameWords & { readonly help: HelpWords };

type Offset = Pick<Ray, "files" | "ranks">;

function roleOf(letter: string): UsualRole | undefined {
  return ROLES[USUAL_LETTERS.indexOf(letter)];
}

function givenName(letter: string, { pieces }: RuleSet): string | undefined {
  return pieces.find((kind) => kind.letter === letter)?.name;
}

/** A piece's name as a heading or a label. */
export function kindName(letter: string, rules: RuleSet, words: GameWords): string {
  const role = roleOf(letter);
  return givenName(letter, rules) ?? (role ? words.roles[role] : letter.toUpperCase());
}

/** The same inside a sentence. */
function kindNoun(letter: string, rules: RuleSet, { nouns }: GameWords): string {
  const role = roleOf(letter);
  const usual = role ? nouns[role] : nouns.lettered({ letter: letter.toUpperCase() });
  return givenName(letter, rules) ?? usual;
}

/** How a piece moves, castling and a pawn's own moves included. */
export function describePiece(
  kind: Pick<PieceKind, "letter" | "usual" | "rays">,
  rules: RuleSet,
  words: RuleWords,
): string {
  const role = kind.usual && roleOf(kind.letter);
  const moves = role ? [words.help.usual[role]] : describeHalves(kind.rays, rules, words);
  return [...moves, ...describeSpecialMoves(kind.letter, rules, words)].join(" ");
}

function describeHalves(
  [left, right]: PieceKind["rays"],
  { files }: RuleSet,
  words: RuleWords,
): string[] {
  const isOnBoth = (ray: Ray): boolean =>
    [left, right].every((rays) => rays.some((other) => movesKey([other]) === movesKey([ray])));
  const onlyOn = (rays: readonly Ray[]): Ray[] => rays.filter((ray) => !isOnBoth(ray));
  return [
    ...describeMoves(left.filter(isOnBoth), words),
    ...describeMoves(onlyOn(left), words, files === 8 ? "left" : "leftHalf"),
    ...describeMoves(onlyOn(right), words, files === 8 ? "right" : "rightHalf"),
  ];
}

/** A sentence for each set of rays that differ only in direction. */
export function describeMoves(
  rays: readonly Ray[],
  { help, locale }: RuleWords,
  half: "left" | "right" | "leftHalf" | "rightHalf" | "both" = "both",
): string[] {
  return groupRays(rays).map((group) => {
    const [ray] = group;
    const { moveRange, captureRange } = ray;
    const purpose = moveRange === captureRange ? "both" : moveRange ? "move" : "capture";
    const range = Math.max(moveRange, captureRange);
    const anyWay = help.purpose({ purpose, move: describeRay(ray, range, help) });
    const directions = listOf(locale, directionsOf(group, help), "disjunction");
    const move = directions ? help.butOnly({ move: anyWay, directions }) : anyWay;
    const sentence = help.sentence({ half, move });
    return sentence[0].toLocaleUpperCase(locale) + sentence.slice(1);
  });
}

function isOblique({ files, ranks }: Offset): boolean {
  return files !== 0 && ranks !== 0 && Math.abs(files) !== Math.abs(ranks);
}

function describeRay(ray: Ray, range: number, help: HelpWords): string {
  const [long, short] = sidesOf(ray);
  const line = short ? "diagonal" : "straight";
  const squares = help.squares({ count: long });
  const leap = isOblique(ray)
    ? help.leapsAcross({ squares, across: help.number({ count: short }) })
    : help.leaps({ squares, line });
  if (ray.way === "lame") return help.ways.lame({ move: leap });
  if (range === 1) return long > 1 ? leap : help.steps({ line });
  const isEndless = range === ANY_DISTANCE;
  const slide = isEndless
    ? help.slides({ line })
    : help.slidesUpTo({ line, squares: help.squares({ count: range }) });
  const ride = isEndless ? help.repeats({ leap }) : help.repeatsUpTo({ leap, count: range });
  const move = long > 1 ? ride : slide;
  return ray.way === "plain" ? move : help.ways[ray.way]({ move });
}

/** None, if the rays go every way that they could. */
function directionsOf(rays: readonly Ray[], help: HelpWords): string[] {
  const [{ files, ranks }] = rays;
  const all = isOblique(rays[0]) ? 8 : 4;
  if (rays.length === all) return [];
  const isHalf = files !== 0 && ranks !== 0 && rays.length === all / 2;
  if (isHalf && rays.every((ray) => ray.files * files > 0)) {
    return [files > 0 ? help.toTheRight : help.toTheLeft];
  }
  if (isHalf && rays.every((ray) => ray.ranks * ranks > 0)) {
    return [ranks > 0 ? help.directions.forward : help.directions.back];
  }
  return rays.map((ray) => describeDirection(ray, help, isOblique(ray)));
}

/** Such as "two forward and one left". */
export function describeOffset(offset: Offset, help: HelpWords): string {
  return describeDirection(offset, help, true);
}

function describeDirection({ files, ranks }: Offset, help: HelpWords, isCounted: boolean): string {
  const { forward, back, left, right } = help.directions;
  const part = (squares: number, direction: string): string =>
    isCounted
      ? help.distance({ number: help.number({ count: Math.abs(squares) }), direction })
      : direction;
  const along = part(ranks, ranks > 0 ? forward : back);
  const across = part(files, files > 0 ? right : left);
  if (ranks && files) return help.bothDirections({ along, across });
  return ranks ? along : across;
}

function describeSpecialMoves(letter: string, rules: RuleSet, words: RuleWords): string[] {
  const { help, locale } = words;
  const { castling, shuffle, doubleStep, enPassant, promoteTo } = rules;
  const way = shuffle ? "shuffled" : rules.files > 8 ? "wide" : "usual";
  if (letter === "k") return [help.castling[castling ? way : "none"]];
  if (letter !== "p") return [];
  const nouns = [...promoteTo].map((each) => kindNoun(each, rules, words));
  return [
    doubleStep && help.doubleStep[doubleStep === true ? "second-rank" : doubleStep],
    doubleStep && enPassant && help.enPassant,
    help.promotes({ pieces: listOf(locale, nouns, "disjunction") }),
  ].filter((sentence) => sentence !== false);
}

/** `placeOf` names the squares to reach. By default it lists them. */
function describeGoal(
  goal: Goal,
  rules: RuleSet,
  words: RuleWords,
  placeOf?: (squares: readonly string[]) => string | undefined,
): string {
  const { help, locale } = words;
  if (goal.type === "lose-all") return help.loseAll;
  if (goal.type === "bare-king") return help.bareKing;
  if (goal.type === "checks") return help.checks({ count: goal.count });
  const piece = goal.piece ? kindNoun(goal.piece, rules, words) : words.nouns.any;
  if (goal.type === "capture-all") return help.captureAll({ piece });
  const [white, black] = [goal.white, goal.black].map(
    (squares) => placeOf?.(squares) ?? listOf(locale, squares, "disjunction"),
  );
  const sentences = Object.entries(white === black ? { either: white } : { white, black })
    .filter(([, squares]) => squares)
    .map(([side, squares]) => help.reach({ side, piece, squares }));
  return [...sentences, ...(goal.lastReply ? [help.lastReply] : [])].join(" ");
}

function describeOtherRules(rules: RuleSet, { help }: RuleWords): string[] {
  const { check, kingless, mustCapture, stalemate, drops, explosions, solo } = rules;
  return [
    solo && help.solo,
    drops && help.drops,
    explosions && help.explosions,
    check !== "normal" && help.check[check],
    kingless !== null && help.kingless[kingless],
    mustCapture && help.mustCapture,
    !solo && stalemate !== "draw" && help.stalemate[stalemate],
  ].filter((sentence) => sentence !== false);
}

/** The goals, and the other rules that are not those of chess. */
export function describeDifferences(rules: RuleSet, words: RuleWords): string[] {
  const goals = rules.goals.map((goal) => describeGoal(goal, rules, words));
  return [...goals, ...describeOtherRules(rules, words)];
}

/** The same for a player, who is also told what stays as it is in chess. */
export function describeWinning(rules: RuleSet, words: RuleWords): string[] {
  const { help } = words;
  const wholeRank = (squares: readonly string[]): string | undefined => {
    const ranks = new Set(squares.map((square) => Number(square.slice(1))));
    const [rank] = ranks;
    return ranks.size === 1 && new Set(squares).size === rules.files
      ? help.rank({ rank })
      : undefined;
  };
  const hasKings = /k/i.test(rules.start.trim().split(" ")[0] + rules.promoteTo);
  return [
    ...rules.goals.map((goal) => describeGoal(goal, rules, words, wholeRank)),
    !rules.solo && hasKings && rules.check === "normal" && help.check.normal,
    ...describeOtherRules(hasKings ? rules : { ...rules, check: "normal", kingless: null }, words),
    !rules.solo && rules.stalemate === "draw" && help.stalemate.draw,
  ].filter((sentence) => sentence !== false);
}
