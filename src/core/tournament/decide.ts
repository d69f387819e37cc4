import { ok } from "../../protocol/result.ts";
import {
  type Absence,
  type BoardResult,
  type PairingChange,
  type PlayedGame,
  TOURNAMENT_LIMITS,
  type TournamentChange,
} from "../../protocol/tournament.ts";
import { type Downtime, timeBetween } from "../game/downtime.ts";
import { rulesOf } from "../game/replay.ts";
import { drawStart } from "../game/start.ts";
import { type BoardAddress, nameWinner, removeGame, rule } from "./boards.ts";
import { acceptChallenge, challenge, recordGame, withdrawChallenge } from "./challenges.ts";
import type { AbsenceChange, Change, Decision, Entrant, Place, PlayerEdit } from "./events.ts";
import { editPlayer, enter, enterHerself, setReady } from "./players.ts";
import { NOT_A_PLAYER, notAllowed, notInSystem } from "./refusals.ts";
import { clearResult, type Plies, setPairing, undoRound } from "./repairs.ts";
import { editTournament, end, setAbsence, start, startRound } from "./rounds.ts";
import { NEW_GAME, type TournamentState } from "./state.ts";
import { nextDeadline, systemOf } from "./systems/index.ts";

type RoundCommand =
  | { type: "start-round"; round: number; absent?: Absence[] }
  | { type: "undo-round"; round: number }
  | ({ type: "absence" } & AbsenceChange)
  | ({ type: "clear-result" } & Place)
  | ({ type: "pairing"; change: PairingChange } & Place);

/** Each says how things should be, so a repeat changes nothing. */
export type TournamentCommand =
  | RoundCommand
  | { type: "start" }
  | { type: "end" }
  | ({ type: "result"; result: BoardResult } & BoardAddress)
  | ({ type: "winner"; player: number | null } & Place)
  | { type: "record-game"; game: PlayedGame; key?: string }
  | { type: "remove-game"; board: number }
  | { type: "ready"; player: number; isReady: boolean }
  | { type: "challenge"; from?: number; to: number }
  | { type: "accept-challenge"; id: number }
  | { type: "withdraw-challenge"; id: number }
  | { type: "enter" | "enter-herself"; entrant: Entrant }
  | { type: "withdraw-herself" }
  | { type: "edit-player"; player: number; edit: PlayerEdit }
  | { type: "edit"; edit: TournamentChange }
  | { type: "organiser"; tokenHash: string };

/** A command as that player may give it, or null if it is not her own business. */
export function asPlayer(
  { challenges }: TournamentState,
  player: number,
  command: TournamentCommand,
): TournamentCommand | null {
  switch (command.type) {
    case "withdraw-herself":
      return { type: "edit-player", player, edit: { withdrawn: true } };
    case "ready":
      return command.player === player ? command : null;
    case "challenge":
      return (command.from ?? player) === player ? { ...command, from: player } : null;
    case "accept-challenge":
    case "withdraw-challenge": {
      const open = challenges.find(({ id }) => id === command.id);
      const whose = command.type === "accept-challenge" ? open?.to : open?.from;
      // Once it is settled, the command changes nothing.
      return !open || whose === player ? command : null;
    }
    default:
      return null;
  }
}

/** The randomness that a change may need. */
export interface Chance {
  /** From 0 up to 1. */
  readonly chance: number;
  /** Random, so that one game's id leads to no other. */
  newId(): string;
}

export interface Circumstances extends Chance {
  readonly plies: Plies;
}

export function decide(
  tournament: TournamentState,
  command: TournamentCommand,
  { plies, ...chance }: Circumstances,
): Decision {
  if (tournament.seq >= TOURNAMENT_LIMITS.events) {
    const detail = `A tournament takes at most ${TOURNAMENT_LIMITS.events} changes.`;
    return notAllowed("too-many-changes", detail);
  }
  const decision = decideCommand(tournament, command, plies);
  return decision.ok && decision.value
    ? ok(withDraws(tournament, decision.value, chance))
    : decision;
}

/** What the event has to do by itself by now, if anything. Ask again after each change. */
export function dueChange(
  tournament: TournamentState,
  now: number,
  downtime: Downtime,
  chance: Chance,
): Change | null {
  const { updatedAt, endsAt, challenges, isEnded } = tournament;
  const duration = now - updatedAt - timeBetween(updatedAt, now, downtime);
  const isTimed = !isEnded && (endsAt !== null || challenges.length > 0);
  if (isTimed && duration > 0) return { type: "downtime", duration };
  const deadline = nextDeadline(tournament);
  return deadline && deadline.at <= now
    ? withDraws(tournament, deadline.change(now), chance)
    : null;
}

/** Draws the ids of new games, and in Chess960 one position for the boards that are paired together. */
function withDraws(
  { settings }: TournamentState,
  change: Change,
  { chance, newId }: Chance,
): Change {
  if (!("boards" in change)) return change;
  const boards = change.boards.map((each) =>
    each.game === NEW_GAME ? { ...each, game: newId() } : each,
  );
  if (change.type === "re-pair" || !settings.game.drawnStart) return { ...change, boards };
  return { ...change, boards, initialFen: drawStart(rulesOf(settings.game), chance) };
}

function decideCommand(
  tournament: TournamentState,
  command: TournamentCommand,
  plies: Plies,
): Decision {
  switch (command.type) {
    case "start":
      return start(tournament);
    case "end":
      return end(tournament);
    case "result":
      return rule(tournament, command, command.result);
    case "winner":
      return nameWinner(tournament, command, command.player);
    case "record-game":
      return recordGame(tournament, command.game, command.key);
    case "remove-game":
      return removeGame(tournament, command.board);
    case "ready":
      return setReady(tournament, command.player, command.isReady);
    case "challenge":
      return command.from ? challenge(tournament, command.from, command.to) : NOT_A_PLAYER;
    case "accept-challenge":
      return acceptChallenge(tournament, command.id);
    case "withdraw-challenge":
      return withdrawChallenge(tournament, command.id);
    case "enter":
      return enter(tournament, command.entrant);
    case "enter-herself":
      return enterHerself(tournament, command.entrant);
    case "withdraw-herself":
      return NOT_A_PLAYER;
    case "edit-player":
      return editPlayer(tournament, command.player, command.edit);
    case "edit":
      return editTournament(tournament, command.edit);
    case "organiser":
      return ok(command.tokenHash === tournament.organiserHash ? null : command);
    default:
      return decideInRound(tournament, command, plies);
  }
}

function decideInRound(tournament: TournamentState, command: RoundCommand, plies: Plies): Decision {
  const rules = systemOf(tournament).rounds;
  if (!rules) return notInSystem(tournament.settings.system, "rounds");
  switch (command.type) {
    case "start-round":
      return startRound(tournament, rules, command.round, command.absent);
    case "undo-round":
      return undoRound(tournament, command.round, plies);
    case "absence":
      return setAbsence(tournament, rules, command);
    case "clear-result":
      return clearResult(tournament, command, plies);
    case "pairing":
      return setPairing(tournament, rules, command, command.change, plies);
  }
}
