// What FIDE's Dutch system needs to know of each player, and how it gives out colours.
import { type Color, opposite } from "../../protocol/chess.ts";
import {
  type CardEntry,
  cardOf,
  hasFreePoint,
  type Pair,
  pointsOf,
  type RoundResults,
} from "./cards.ts";

export interface SwissState {
  /** Everyone who has entered, best first. */
  readonly seeding: readonly number[];
  readonly rounds: readonly RoundResults[];
  /** Those to pair in the next round. */
  readonly playing: readonly number[];
  readonly roundCount: number;
  /** The colour of the best-ranked player who is paired in round 1. */
  readonly firstColor: Color;
}

export const MILD = 1;
export const STRONG = 2;
export const ABSOLUTE = 3;

export interface Entrant {
  readonly id: number;
  /** Counted among those who have been paired in any round, this one included. */
  readonly number: number;
  readonly score: number;
  readonly opponents: ReadonlySet<number>;
  /** Of the games that were played, the latest first. */
  readonly colors: readonly Color[];
  readonly preference: { readonly color: Color; readonly strength: number } | null;
  /** For each round, the latest first. */
  readonly floats: readonly ("up" | "down" | null)[];
  readonly unplayedRounds: number;
  readonly mayHaveBye: boolean;
  readonly isTopscorer: boolean;
}

/** Those who play the next round, in order of rank. */
export function entrantsOf({ seeding, rounds, playing, roundCount }: SwissState): Entrant[] {
  const cards = new Map(seeding.map((id) => [id, cardOf(id, rounds, 1)]));
  const card = (id: number): CardEntry[] => cards.get(id) ?? [];
  const scoreBefore = (id: number, round: number): number => pointsOf(card(id).slice(0, round));

  const entrantOf = (id: number, index: number): Entrant => {
    const games = card(id).filter(({ kind }) => kind === "game");
    const colors = games.flatMap(({ color }) => color ?? []).reverse();
    const score = pointsOf(card(id));
    const floats = card(id).map(({ kind, opponent, points }, round) => {
      if (kind !== "game" || opponent === null) return points > 0 ? "down" : null;
      const lead = scoreBefore(id, round) - scoreBefore(opponent, round);
      if (lead === 0) return null;
      return lead > 0 ? "down" : "up";
    });
    return {
      id,
      number: index + 1,
      score,
      opponents: new Set(games.flatMap(({ opponent }) => opponent ?? [])),
      colors,
      preference: preferenceOf(colors),
      floats: floats.reverse(),
      unplayedRounds: rounds.length - games.length,
      mayHaveBye: !hasFreePoint(card(id)),
      isTopscorer: rounds.length + 1 === roundCount && score > rounds.length / 2,
    };
  };

  return seeding
    .filter((id) => playing.includes(id) || card(id).some(({ kind }) => kind !== "absence"))
    .map(entrantOf)
    .filter(({ id }) => playing.includes(id))
    .sort(byRank);
}

export function byRank(a: Entrant, b: Entrant): number {
  return b.score - a.score || a.number - b.number;
}

/** Whites less Blacks. */
export function balanceOf(colors: readonly Color[]): number {
  return 2 * colors.filter((color) => color === "white").length - colors.length;
}

function preferenceOf(colors: readonly Color[]): Entrant["preference"] {
  if (colors.length === 0) return null;
  const balance = balanceOf(colors);
  const rarer = balance > 0 ? "black" : "white";
  if (Math.abs(balance) > 1) return { color: rarer, strength: ABSOLUTE };
  if (colors[0] === colors[1]) return { color: opposite(colors[0]), strength: ABSOLUTE };
  if (balance !== 0) return { color: rarer, strength: STRONG };
  return { color: opposite(colors[0]), strength: MILD };
}

/** Criteria C1 and C3. */
export function mayMeet(a: Entrant, b: Entrant): boolean {
  const needSameColor =
    a.preference?.strength === ABSOLUTE &&
    b.preference?.strength === ABSOLUTE &&
    a.preference.color === b.preference.color;
  return !a.opponents.has(b.id) && (!needSameColor || a.isTopscorer || b.isTopscorer);
}

/** The colour of a pair's better-ranked player. */
export function colorOfHigher(higher: Entrant, lower: Entrant, firstColor: Color): Color {
  const [own, other] = [higher.preference, lower.preference];
  if (!own && other) return opposite(other.color);
  if (!own) return higher.number % 2 === 1 ? firstColor : opposite(firstColor);
  if (own.color !== other?.color) return own.color;

  const imbalance = ({ colors }: Entrant) => Math.abs(balanceOf(colors));
  const lead = own.strength - other.strength || imbalance(higher) - imbalance(lower);
  if (lead !== 0) return lead > 0 ? own.color : opposite(own.color);
  const lastDifferent = higher.colors.find((color, ago) => lower.colors[ago] === opposite(color));
  return lastDifferent ? opposite(lastDifferent) : own.color;
}

export function seat(higher: Entrant, lower: Entrant, firstColor: Color): Pair {
  return colorOfHigher(higher, lower, firstColor) === "white"
    ? { white: higher.id, black: lower.id }
    : { white: lower.id, black: higher.id };
}
