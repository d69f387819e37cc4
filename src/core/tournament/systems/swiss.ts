// A Swiss, paired by FIDE's Dutch system, with the tie-breaks of FIDE's C.07 (March 2026).
import type { Standing } from "../../../protocol/tournament.ts";
import { TOURNAMENT_LIMITS } from "../../../protocol/tournament.ts";
import { type CardEntry, cardOf, countedAhead, pointsOf, sum } from "../../pairing/cards.ts";
import { pairSwiss } from "../../pairing/dutch.ts";
import { ranked } from "../../pairing/ranking.ts";
import { byRating, isComplete, type TournamentState } from "../state.ts";
import type { Results, SystemRules } from "./system.ts";

const BYE_POINTS = 1;

export const swiss: SystemRules = {
  rounds: {
    isFixed: false,
    byePoints: BYE_POINTS,
    count: roundCountOf,
    most: () => TOURNAMENT_LIMITS.swissRounds,
    pair(tournament, playing) {
      const { players, rounds, settings } = tournament;
      return pairSwiss({
        seeding: byRating(players),
        rounds,
        playing,
        roundCount: roundCountOf(tournament),
        firstColor: settings.firstColor,
      });
    },
  },
  seeding: ({ players }) => byRating(players),
  isFinished: (tournament) =>
    tournament.rounds.length >= roundCountOf(tournament) && tournament.rounds.every(isComplete),
  reportType: () => ["Swiss-System", "FIDE_DUTCH"],
};

export function standings({ seeding, rounds, plannedAbsences }: Results): Standing[] {
  const cards = new Map(seeding.map((player) => [player, cardOf(player, rounds, BYE_POINTS)]));
  const adjusted = new Map(Array.from(cards, ([player, card]) => [player, adjustedScore(card)]));
  const rows = Array.from(cards, ([player, card]) => ({
    player,
    points: pointsOf(card) + countedAhead(plannedAbsences, player),
    tiebreaks: tiebreaksOf(card, adjusted),
  }));
  return ranked([rows]);
}

/** By default, enough for one winner, and no more than its first players can play without meeting twice. */
function roundCountOf({ settings, players }: TournamentState): number {
  const size = Math.max(2, players.filter(({ enteredLate }) => !enteredLate).length);
  return settings.roundCount ?? Math.min(Math.ceil(Math.log2(size)), size - 1);
}

/** A round that the player gave up herself. */
function isVoluntary({ kind, points }: CardEntry): boolean {
  return (kind === "absence" || kind === "forfeit") && points < 1;
}

/** The score that her opponents' tie-breaks see. Rounds after she stopped coming count as draws. */
function adjustedScore(card: readonly CardEntry[]): number {
  const lastAttended = card.findLastIndex((entry) => !isVoluntary(entry));
  return sum(
    card.map(({ kind, points }, round) =>
      kind === "absence" && round > lastAttended ? 0.5 : points,
    ),
  );
}

function tiebreaksOf(
  card: readonly CardEntry[],
  adjustedScores: ReadonlyMap<number | null, number>,
): Record<string, number> {
  const rounds = card.map((entry) => {
    const opposition = adjustedScores.get(entry.opponent) ?? card.length / 2;
    const isPlayed = entry.kind === "game" || entry.kind === "pending";
    // An unplayed round counts as a game against someone with her own score, up to a cap.
    return { ...entry, value: isPlayed ? opposition : Math.min(pointsOf(card), opposition) };
  });
  const buchholz = sum(rounds.map(({ value }) => value));
  const cuttable = rounds.some(isVoluntary) ? rounds.filter(isVoluntary) : rounds;
  return {
    buchholzCut1: buchholz - Math.min(buchholz, ...cuttable.map(({ value }) => value)),
    buchholz,
    sonnebornBerger: sum(rounds.map(({ value, points }) => value * points)),
  };
}
