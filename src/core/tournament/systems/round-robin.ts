// A round robin, by FIDE's Berger tables, with the tie-breaks of FIDE's C.07 (March 2026).
import type { Standing } from "../../../protocol/tournament.ts";
import {
  type CardEntry,
  cardOf,
  type Pair,
  playsAt,
  pointsOf,
  type RoundPairing,
  sum,
} from "../../pairing/cards.ts";
import { ranked, splitBy, type Unranked } from "../../pairing/ranking.ts";
import type { Paired } from "../events.ts";
import { fixedSeeding, isComplete, type TournamentState } from "../state.ts";
import type { Results, SystemRules } from "./system.ts";

/** In an odd field everyone sits out once. */
const BYE_POINTS = 0;

export const roundRobin: SystemRules = {
  rounds: {
    isFixed: true,
    byePoints: BYE_POINTS,
    count: roundCountOf,
    most: (playerCount) => 2 * cycleLength(playerCount),
    pair(tournament) {
      const { rounds } = tournament;
      const seeding = fixedSeeding(tournament);
      const length = cycleLength(seeding.length);
      const planned = roundCountOf(tournament) > length ? "swapped" : "rotated";
      const schedule = rounds.length > 0 ? rounds[0].schedule : planned;
      return { ...bergerTable(seeding, tableFor(rounds.length, length, schedule)), schedule };
    },
  },
  seeding: fixedSeeding,
  isFinished: (tournament) =>
    tournament.rounds.length >= roundCountOf(tournament) && tournament.rounds.every(isComplete),
  reportType(tournament) {
    const isDouble = roundCountOf(tournament) > cycleLength(fixedSeeding(tournament).length);
    if (!isDouble) return ["Round-Robin", "FIDE_ROUNDROBIN"];
    const { schedule } = tournament.rounds.at(0) ?? { schedule: "swapped" };
    return [
      "Double Round-Robin",
      schedule === "swapped" ? "FIDE_DOUBLEROUNDROBIN" : "CUSTOM_ROUNDROBIN",
    ];
  },
};

/** An odd field gets an extra, empty place. Whoever meets it sits the round out. */
export function cycleLength(playerCount: number): number {
  return playerCount + (playerCount % 2) - 1;
}

function roundCountOf(tournament: TournamentState): number {
  const { roundCount, cycles } = tournament.settings;
  return roundCount ?? cycles * cycleLength(Math.max(fixedSeeding(tournament).length, 2));
}

/**
 * Which table a round plays, both counted from 0. In their plain order, someone gets one colour
 * three times running as the second cycle begins. So FIDE swaps the first cycle's last two rounds.
 * If the second cycle is added later, it begins with its second round, to the same effect.
 */
function tableFor(round: number, length: number, schedule: Paired["schedule"]): number {
  if (schedule === "rotated" && round >= length) return length + ((round + 1) % length);
  if (schedule !== "swapped" || length === 1) return round;
  if (round === length - 2) return round + 1;
  return round === length - 1 ? round - 1 : round;
}

/** The last place stays put while the others turn around it. A second cycle swaps the colours. */
function bergerTable(seeding: readonly number[], table: number): RoundPairing {
  const turning = cycleLength(seeding.length);
  const half = (turning + 1) / 2;
  const round = table % turning;
  const isReturnCycle = Math.floor(table / turning) % 2 === 1;
  const around = (steps: number) => seeding[(round * half + steps + turning) % turning];
  const pair = (first: number, second: number, isSwapped: boolean): Pair =>
    isSwapped ? { white: second, black: first } : { white: first, black: second };

  const boards: Pair[] = [];
  for (let step = 1; step < half; step++) {
    boards.push(pair(around(step), around(-step), isReturnCycle));
  }
  if (seeding.length === turning) return { bye: around(0), boards };
  const topBoard = pair(around(0), seeding[turning], isReturnCycle !== (round % 2 === 1));
  return { bye: null, boards: [topBoard, ...boards] };
}

/** The schedule that an imported event's rounds follow, or null if they follow none of ours. */
export function scheduleOf(
  size: number,
  rounds: readonly RoundPairing[],
  roundCount: number,
): Pick<Paired, "schedule"> | null {
  const seeding = Array.from({ length: size }, (_, index) => index + 1);
  const length = cycleLength(size);
  const follows = (schedule: Paired["schedule"]): boolean =>
    rounds.every(({ boards }, round) =>
      bergerTable(seeding, tableFor(round, length, schedule)).boards.every(({ white, black }) =>
        boards.some((board) => playsAt(board, white) && playsAt(board, black)),
      ),
    );
  const likeliest = roundCount > length ? "swapped" : "rotated";
  const fitting = ([likeliest, "rotated", undefined] as const).filter(follows);
  return fitting.length > 0 ? { schedule: fitting[0] } : null;
}

type Cards = (player: number) => readonly CardEntry[];

/**
 * The results of a player who left before half of her games count for nobody (FIDE's General
 * Regulations, 6.6). She comes last.
 */
export function standings({ players, seeding, rounds, roundCount }: Results): Standing[] {
  const full = new Map(seeding.map((player) => [player, cardOf(player, rounds, BYE_POINTS)]));
  const gamesEach = (roundCount * (seeding.length - 1)) / cycleLength(seeding.length);
  const hasLeftEarly = (player: number): boolean =>
    players[player - 1].withdrawn &&
    (full.get(player) ?? []).filter(({ kind }) => kind === "game").length < gamesEach / 2;
  const annulled = seeding.filter(hasLeftEarly);
  const counts = (player: number | null): boolean => !player || !annulled.includes(player);
  const counted = new Map(
    seeding
      .filter(counts)
      .map((id) => [id, full.get(id)?.filter(({ opponent }) => counts(opponent))]),
  );
  const cards: Cards = (player) => counted.get(player) ?? [];
  const scores = new Map(seeding.map((player) => [player, pointsOf(cards(player))]));
  const score = (player: number | null): number => scores.get(player ?? 0) ?? 0;

  // Pairings are fixed in advance, so a forfeit counts like a game.
  const rowOf = (player: number, directEncounter: number): Unranked => ({
    player,
    points: score(player),
    tiebreaks: {
      directEncounter,
      wins: cards(player).filter(({ points }) => points === 1).length,
      sonnebornBerger: sum(cards(player).map(({ opponent, points }) => points * score(opponent))),
    },
  });
  const groups = splitBy(seeding.filter(counts), score).flatMap((level) => {
    const haveMet = haveAllMet(level, cards);
    return splitByDirectEncounter(level, cards).map((tied) =>
      tied.map((player) => rowOf(player, haveMet ? directScore(player, level, cards) : 0)),
    );
  });
  return ranked([...groups, annulled.map((player) => ({ ...rowOf(player, 0), annulled: true }))]);
}

function meetings(card: readonly CardEntry[], rival: number): CardEntry[] {
  return card.filter(({ kind, opponent }) => opponent === rival && kind !== "pending");
}

function haveAllMet(tied: readonly number[], cards: Cards): boolean {
  return tied.every((player) =>
    tied.every((rival) => rival === player || meetings(cards(player), rival).length > 0),
  );
}

/** Two games against one rival count as their average. */
function directScore(player: number, tied: readonly number[], cards: Cards): number {
  const encounters = tied.map((rival) => meetings(cards(player), rival));
  return sum(encounters.map((games) => pointsOf(games) / Math.max(games.length, 1)));
}

/** It is applied again to those whom it leaves tied, until it separates nobody. */
function splitByDirectEncounter(tied: number[], cards: Cards): number[][] {
  if (!haveAllMet(tied, cards)) return [tied];
  const groups = splitBy(tied, (player) => directScore(player, tied, cards));
  return groups.length === 1
    ? groups
    : groups.flatMap((rest) => splitByDirectEncounter(rest, cards));
}
