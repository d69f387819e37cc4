import type { Match, PlannedAbsence, RoundBoard } from "../../../protocol/tournament.ts";
import type { RoundPairing, RoundResults } from "../../pairing/cards.ts";
import type { Change, Paired } from "../events.ts";
import type { TournamentState } from "../state.ts";

/** What standings are worked out from. The server has it in its state, and a client in its copy. */
export interface Results {
  readonly players: readonly { readonly id: number; readonly withdrawn: boolean }[];
  readonly seeding: readonly number[];
  readonly roundCount: number;
  readonly plannedAbsences: readonly PlannedAbsence[];
  /** An arena or a ladder has all its games in one. */
  readonly rounds: readonly RoundResults<RoundBoard>[];
}

/** Something that an event does by itself, once its time has come. */
export interface Deadline {
  readonly at: number;
  change(now: number): Change;
}

/** How a system pairs the rounds that the organiser starts. */
export interface RoundRules {
  /**
   * Round 1 fixes who takes part and who meets whom. Nobody enters after it, and whoever is away
   * forfeits her game.
   */
  readonly isFixed: boolean;
  readonly byePoints: number;
  count(tournament: TournamentState): number;
  /** The most that the organiser can ask for. Without it, the number is not hers to choose. */
  most?(playerCount: number): number;
  /** The next round, or null if it has no legal pairing. `playing` are those who are there. */
  pair(
    tournament: TournamentState,
    playing: readonly number[],
  ): (RoundPairing & Pick<Paired, "byes" | "schedule">) | null;
}

/** All that differs between a Swiss, a round robin, a knockout, an arena and a ladder. */
export interface SystemRules {
  /** Null for a system that adds its games one by one. */
  readonly rounds: RoundRules | null;
  /** The ids of those who take part, the top seed first. */
  seeding(tournament: TournamentState): number[];
  bracket?(results: Results): Match[][];
  /** Whether its results have decided it. Without this, it runs until it is ended. */
  isFinished?(tournament: TournamentState): boolean;
  nextDeadline?(tournament: TournamentState): Deadline | null;
  /** What FIDE's report file calls it, in words and as a code. */
  reportType(tournament: TournamentState): [string, string];
}
