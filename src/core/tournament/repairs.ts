// Pairing the latest round again: all of it, or single boards. The games that this replaces are deleted.
import type { Refusal } from "../../protocol/errors.ts";
import { ok, type Result } from "../../protocol/result.ts";
import type { PairingChange } from "../../protocol/tournament.ts";
import { cardOf, hasFreePoint, isForfeit, playsAt } from "../pairing/cards.ts";
import { boardAt } from "./boards.ts";
import type { Decision, Pairing, Place } from "./events.ts";
import { notAllowed, SAME_PLAYER, unknownPlayer } from "./refusals.ts";
import {
  type Board,
  changesNothing,
  NEW_GAME,
  pairedIn,
  type Round,
  type TournamentState,
} from "./state.ts";
import type { RoundRules } from "./systems/system.ts";

/** How far each unfinished game has got, which only its room knows. */
export type Plies = ReadonlyMap<string | null, number>;

function pliesAt(board: Board, plies: Plies): number {
  return board.plies ?? plies.get(board.game) ?? 0;
}

function refuseBegun({ board }: Board): Result<never, Refusal> {
  return notAllowed("board-has-begun", `Board ${board} has a move or a result.`, { board });
}

function refuseEarlier({ rounds }: TournamentState): Result<never, Refusal> {
  const detail = `Only the latest round, round ${rounds.length}, can be paired again.`;
  return notAllowed("not-latest-round", detail, { round: rounds.length });
}

export function undoRound(tournament: TournamentState, number: number, plies: Plies): Decision {
  const { rounds } = tournament;
  if (number > rounds.length) return ok(null);
  if (number < rounds.length) return refuseEarlier(tournament);
  // A forfeit that came with the pairing goes with it.
  const started = rounds[number - 1].boards.find(
    (board) =>
      board.ruled ||
      board.report?.result ||
      (board.result && !isForfeit(board.result)) ||
      pliesAt(board, plies) > 0,
  );
  return started ? refuseBegun(started) : ok({ type: "undo" });
}

/** For a result on the wrong board, a no-show who has come after all, or a game that was lost. */
export function clearResult(tournament: TournamentState, place: Place, plies: Plies): Decision {
  const found = boardAt(tournament, place);
  if (!found.ok) return found;
  const { round, board } = found.value;
  if (!board.result && !board.report && !board.gameDeleted) return ok(null);
  if (round.number < tournament.rounds.length) return refuseEarlier(tournament);
  // One move before a forfeit is no game to keep, and nor is one that the organiser cut short.
  if (board.result && board.playedOut && pliesAt(board, plies) > 1) {
    const detail = "That game has been played. Enter another result instead.";
    return notAllowed("game-was-played", detail, { board: board.board });
  }
  // A forfeit that came with the pairing left the board without the game that it would have had.
  const missedItsGame = tournament.settings.online && !board.ruled;
  const boards = [afresh(board, board.game !== null || board.gameDeleted || missedItsGame)];
  return ok({ type: "re-pair", round: round.number, bye: round.bye, boards });
}

function afresh({ board, white, black }: Pairing, online: boolean): Pairing {
  return { board, white, black, game: online ? NEW_GAME : null, result: null };
}

/** The round with two players in each other's places. */
function swap(round: Round, one: number, other: number): Round {
  const seat = (id: number): number => (id === one ? other : id === other ? one : id);
  return {
    ...round,
    bye: round.bye && seat(round.bye),
    boards: round.boards.map((each) => ({
      ...each,
      white: seat(each.white),
      black: seat(each.black),
    })),
  };
}

export function setPairing(
  tournament: TournamentState,
  rules: RoundRules,
  place: Place,
  { secondBye, ...change }: PairingChange,
  plies: Plies,
): Decision {
  const found = boardAt(tournament, place);
  if (!found.ok) return found;
  const { round, board } = found.value;
  const wasOnline = board.game !== null;
  if (changesNothing(change, { ...board, online: wasOnline })) return ok(null);
  if (round.number < tournament.rounds.length) return refuseEarlier(tournament);
  if (change.white && change.white === change.black) return SAME_PLAYER;

  // A pair's earlier boards in a knockout keep their colours.
  let swapped: Round = rules.isFixed ? { ...round, boards: [board] } : round;
  const before = swapped.boards;
  for (const color of ["white", "black"] as const) {
    const player = change[color];
    if (player === undefined) continue;
    if (player > tournament.players.length) return unknownPlayer(player);
    if (!pairedIn(round).includes(player)) {
      const detail = `Player ${player} is not paired in this round. Undo it, and start it again.`;
      return notAllowed("player-not-paired", detail, { player });
    }
    if (rules.isFixed && !playsAt(board, player)) {
      return notAllowed("table-is-fixed", "Who meets whom is fixed. Only colours can be swapped.");
    }
    swapped = swap(swapped, swapped.boards[before.indexOf(board)][color], player);
  }

  const boards: Pairing[] = [];
  for (const [index, after] of swapped.boards.entries()) {
    const old = before[index];
    if (old !== board && changesNothing(after, old)) continue;
    if (old.result || pliesAt(old, plies) > 0) return refuseBegun(old);
    const mayMeet = checkOpponents(tournament, old, after);
    if (!mayMeet.ok) return mayMeet;
    const online = old === board ? (change.online ?? wasOnline) : old.game !== null;
    boards.push(afresh(after, online));
  }
  const { bye } = swapped;
  if (
    bye &&
    bye !== round.bye &&
    !secondBye &&
    hasFreePoint(cardOf(bye, tournament.rounds, rules.byePoints))
  ) {
    const detail = `Player ${bye} has had a point without playing already. To give her the bye all the same, add "secondBye": true.`;
    return notAllowed("second-bye", detail, { player: bye });
  }
  return ok({ type: "re-pair", round: round.number, bye, boards });
}

function checkOpponents(
  { rounds }: TournamentState,
  before: Board,
  { white, black }: Board,
): Result<null, Refusal> {
  const hasBoth = (board: Board): boolean => playsAt(board, white) && playsAt(board, black);
  if (hasBoth(before)) return ok(null);
  const met = rounds.find(({ boards }) =>
    boards.some((board) => board.result && !isForfeit(board.result) && hasBoth(board)),
  );
  if (!met) return ok(null);
  const detail = `Players ${white} and ${black} have met already, in round ${met.number}.`;
  return notAllowed("already-met", detail, { white, black, round: met.number });
}
