import { ok } from "../../protocol/result.ts";
import {
  type Absence,
  type BoardResult,
  type PairingChange,
  TOURNAMENT_LIMITS,
  type TournamentChange,
} from "../../protocol/tournament.ts";
import { clearResult, type Plies, rule, setPairing, undoRound } from "./boards.ts";
import type { Decision, Entrant, Place, PlayerEdit } from "./events.ts";
import { editPlayer, enter } from "./players.ts";
import { notAllowed } from "./refusals.ts";
import { editTournament, setAbsence, startRound } from "./rounds.ts";
import type { TournamentState } from "./state.ts";

/** What the organiser can do. Each says how things should be, so a repeat changes nothing. */
export type TournamentCommand =
  | { type: "start-round"; round: number; absent: Absence[] }
  | { type: "undo-round"; round: number }
  | ({ type: "absence"; round: number } & Absence)
  | ({ type: "result"; result: BoardResult } & Place)
  | ({ type: "clear-result" } & Place)
  | ({ type: "pairing"; change: PairingChange } & Place)
  | { type: "enter"; entrant: Entrant }
  | { type: "edit-player"; player: number; edit: PlayerEdit }
  | { type: "edit"; edit: TournamentChange }
  | { type: "organiser"; tokenHash: string };

export interface Circumstances {
  readonly plies: Plies;
  /** From 0 up to 1. */
  readonly chance: number;
}

export function decide(
  tournament: TournamentState,
  command: TournamentCommand,
  { plies, chance }: Circumstances,
): Decision {
  if (tournament.seq >= TOURNAMENT_LIMITS.events) {
    const detail = `A tournament takes at most ${TOURNAMENT_LIMITS.events} changes.`;
    return notAllowed("too-many-changes", detail);
  }
  switch (command.type) {
    case "start-round":
      return startRound(tournament, command.round, command.absent, chance);
    case "undo-round":
      return undoRound(tournament, command.round, plies);
    case "absence":
      return setAbsence(tournament, command);
    case "result":
      return rule(tournament, command, command.result);
    case "clear-result":
      return clearResult(tournament, command, plies);
    case "pairing":
      return setPairing(tournament, command, command.change, plies);
    case "enter":
      return enter(tournament, command.entrant);
    case "edit-player":
      return editPlayer(tournament, command.player, command.edit);
    case "edit":
      return editTournament(tournament, command.edit);
    case "organiser":
      return ok(command.tokenHash === tournament.organiserHash ? null : command);
  }
}
