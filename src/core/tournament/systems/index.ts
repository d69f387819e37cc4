import type { Status } from "../../../protocol/game.ts";
import type { System } from "../../../protocol/tournament.ts";
import type { TournamentState } from "../state.ts";
import { arena } from "./arena.ts";
import { knockout } from "./knockout.ts";
import { ladder } from "./ladder.ts";
import { roundRobin } from "./round-robin.ts";
import { swiss } from "./swiss.ts";
import type { Deadline, Results, SystemRules } from "./system.ts";

export const SYSTEM_RULES: Record<System, SystemRules> = {
  swiss,
  "round-robin": roundRobin,
  knockout,
  arena,
  ladder,
};

export function systemOf({ settings }: TournamentState): SystemRules {
  return SYSTEM_RULES[settings.system];
}

export function seedingOf(tournament: TournamentState): number[] {
  return systemOf(tournament).seeding(tournament);
}

export function roundCountOf(tournament: TournamentState): number {
  return systemOf(tournament).rounds?.count(tournament) ?? 0;
}

export function statusOf(tournament: TournamentState): Status {
  if (tournament.isEnded) return "over";
  if (tournament.rounds.length === 0) return "waiting";
  return systemOf(tournament).isFinished?.(tournament) ? "over" : "active";
}

export function nextDeadline(tournament: TournamentState): Deadline | null {
  return tournament.isEnded ? null : (systemOf(tournament).nextDeadline?.(tournament) ?? null);
}

export function resultsOf(tournament: TournamentState): Results {
  const { players, rounds, plannedAbsences } = tournament;
  return {
    players,
    rounds,
    plannedAbsences,
    seeding: seedingOf(tournament),
    roundCount: roundCountOf(tournament),
  };
}
