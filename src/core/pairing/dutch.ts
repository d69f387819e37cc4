// FIDE's Dutch system (C.04.3, February 2026). The rules try a bracket's pairings one by one, which
// can take for ever. A weighted matching of everyone who is still unpaired finds the same one, and
// by being perfect it shows that the lower brackets can still be paired (C4).
import type { Color } from "../../protocol/chess.ts";
import type { RoundPairing } from "./cards.ts";
import {
  type Bracket,
  byeCriterion,
  type Criterion,
  colorCriteria,
  floatCriteria,
  floaterCriteria,
  moverOrder,
  remainderOrder,
} from "./criteria.ts";
import { byRank, type Entrant, entrantsOf, mayMeet, type SwissState, seat } from "./entrants.ts";
import { heaviestPerfectMatching } from "./matching.ts";

type Couple = readonly [higher: Entrant, lower: Entrant];

interface Field {
  /** Still unpaired, in order of rank. */
  readonly players: readonly Entrant[];
  /** The highest score that may have the bye. */
  readonly byeScore: number;
}

/** The next round, or null if no legal pairing exists. Every earlier board must have its result. */
export function pairSwiss(state: SwissState): RoundPairing | null {
  const players = entrantsOf(state);
  const lowestBye: Criterion = (player, lower) => (lower ? 0n : -BigInt(player.score * 2));
  const anyPairing = bestPairing({ players, byeScore: Infinity }, [lowestBye]);
  if (!anyPairing) return null;

  // C5: the bye goes to the lowest score that can have it.
  let field: Field = { players, byeScore: without(players, anyPairing)[0]?.score ?? -Infinity };
  const couples: Couple[] = [];
  const scores = [...new Set(players.map(({ score }) => score))];
  for (const [index, score] of scores.entries()) {
    const paired = pairBracket(field, { score, nextScore: scores[index + 1] }, state.firstColor);
    couples.push(...paired);
    field = { ...field, players: without(field.players, paired) };
  }
  return {
    bye: field.players[0]?.id ?? null,
    boards: couples.sort(byBoard).map(([higher, lower]) => seat(higher, lower, state.firstColor)),
  };
}

function byBoard([higherA, lowerA]: Couple, [higherB, lowerB]: Couple): number {
  return higherB.score - higherA.score || lowerB.score - lowerA.score || byRank(higherA, higherB);
}

function without(players: readonly Entrant[], couples: readonly Couple[]): Entrant[] {
  const paired = new Set(couples.flat());
  return players.filter((player) => !paired.has(player));
}

/** Settles the movers first, since the order of the other residents depends on who is left. */
function pairBracket(field: Field, bracket: Bracket, firstColor: Color): Couple[] {
  const members = field.players.filter(({ score }) => score >= bracket.score);
  const moverCount = members.filter(({ score }) => score > bracket.score).length;
  const solve = (players: readonly Entrant[], decidesBye: boolean, order: Criterion[]) => {
    const criteria = [
      ...floaterCriteria(bracket),
      ...(decidesBye ? [byeCriterion] : []),
      ...colorCriteria(bracket, firstColor),
      ...floatCriteria(bracket),
      ...order,
    ];
    const couples = bestPairing({ ...field, players }, criteria) ?? [];
    return couples.filter(([, lower]) => lower.score >= bracket.score);
  };

  const order = moverOrder(members, moverCount);
  let couples = solve(field.players, false, order);
  const decidesBye = members.length - 2 * couples.length === 1 && bracket.score <= field.byeScore;
  if (decidesBye) couples = solve(field.players, true, order);

  const withMovers = couples.filter(([higher]) => higher.score > bracket.score);
  const rest = without(field.players, withMovers);
  const remainder = rest.filter(({ score }) => score === bracket.score);
  const pairCount = couples.length - withMovers.length;
  return [...withMovers, ...solve(rest, decidesBye, remainderOrder(remainder, pairCount))];
}

/** Pairs the whole field, but for the bye. An earlier criterion outweighs all later ones. */
function bestPairing(
  { players, byeScore }: Field,
  criteria: readonly Criterion[],
): Couple[] | null {
  const places = players.length % 2 === 0 ? players : [...players, null];
  const edges = players.flatMap((higher, from) =>
    places.flatMap((lower, to) => {
      if (to <= from) return [];
      const isLegal = lower
        ? mayMeet(higher, lower)
        : higher.mayHaveBye && higher.score <= byeScore;
      return isLegal ? { higher, lower, from, to, weight: 0n } : [];
    }),
  );

  for (const criterion of criteria) {
    const rewards = edges.map(({ higher, lower }) => criterion(higher, lower));
    const largest = rewards.reduce(largerMagnitude, 0n);
    // More than two pairings can differ by under this criterion.
    const scale = largest * BigInt(places.length) + 1n;
    for (const [index, edge] of edges.entries()) edge.weight = edge.weight * scale + rewards[index];
  }

  const weights = places.map(() => places.map((): bigint | null => null));
  for (const { from, to, weight } of edges) weights[from][to] = weights[to][from] = weight;
  const partners = heaviestPerfectMatching(weights);
  if (!partners) return null;
  return edges.flatMap(({ higher, lower, from, to }) =>
    lower && partners[from] === to ? [[higher, lower] as const] : [],
  );
}

function largerMagnitude(largest: bigint, value: bigint): bigint {
  const magnitude = value < 0n ? -value : value;
  return magnitude > largest ? magnitude : largest;
}
