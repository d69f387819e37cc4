// The results of single boards: the organiser's, and those that rooms report.
import type { GameResult } from "../../protocol/chess.ts";
import type { Refusal } from "../../protocol/errors.ts";
import { ok, type Result } from "../../protocol/result.ts";
import type { BoardPosition, BoardResult } from "../../protocol/tournament.ts";
import { playsAt } from "../pairing/cards.ts";
import type { Change, Decision, Place } from "./events.ts";
import { noSuch, notAllowed, notInSystem } from "./refusals.ts";
import { agree, boardResultOf } from "./results.ts";
import { type Board, findGame, type Round, type TournamentState } from "./state.ts";
import { systemOf } from "./systems/index.ts";
import { winnerOfMatch } from "./systems/knockout.ts";

/** A null round means the games of an arena or a ladder. */
export interface BoardAddress {
  readonly round: number | null;
  readonly board: number;
}

interface Found {
  readonly round: Round;
  readonly board: Board;
}

export function boardAt(
  tournament: TournamentState,
  address: BoardAddress,
): Result<Found, Refusal> {
  if (address.round === null && systemOf(tournament).rounds) {
    return notInSystem(tournament.settings.system, "games outside its rounds");
  }
  const round = tournament.rounds.at((address.round ?? 1) - 1);
  if (!round && address.round) return noSuch("round", address.round);
  const board = round?.boards.find((each) => each.board === address.board);
  return round && board ? ok({ round, board }) : noSuch("board", address.board);
}

export function placeOf({ round, board }: Found): Place {
  return { round: round.number, board: board.board };
}

export function rule(
  tournament: TournamentState,
  address: BoardAddress,
  result: BoardResult,
): Decision {
  const found = boardAt(tournament, address);
  if (!found.ok) return found;
  const { board } = found.value;
  const gameAgrees = !board.game || !board.report || agree(result, board.report.result);
  if (board.ruled && board.result === result && gameAgrees) return ok(null);
  const keepsBracket = checkBracket(tournament, found.value, { ...board, result });
  return keepsBracket.ok ? ok({ type: "rule", ...placeOf(found.value), result }) : keepsBracket;
}

/** Once a knockout's next round is paired, a correction cannot send the other player through. */
function checkBracket(
  tournament: TournamentState,
  found: Found,
  corrected: Board,
): Result<null, Refusal> {
  const next = tournament.rounds.at(found.round.number);
  if (!next || !systemOf(tournament).bracket) return ok(null);
  const boards = matchOf(found).map((each) => (each.board === corrected.board ? corrected : each));
  if (next.boards.some((each) => playsAt(each, winnerOfMatch(boards)))) return ok(null);
  const detail = `That would change who plays in round ${next.number}. Undo that round first.`;
  return notAllowed("later-round-paired", detail, { round: next.number });
}

/** All the boards of one pair in a knockout's round. */
function matchOf({ round, board }: Found): Board[] {
  return round.boards.filter((each) => playsAt(each, board.white));
}

/** Decides a knockout's pair after a draw or a double forfeit. Null takes that back. */
export function nameWinner(
  tournament: TournamentState,
  place: Place,
  player: number | null,
): Decision {
  if (!systemOf(tournament).bracket)
    return notInSystem(tournament.settings.system, "named winners");
  const found = boardAt(tournament, place);
  if (!found.ok) return found;
  const [first, ...later] = matchOf(found.value);
  if ((first.winner ?? null) === player) return ok(null);
  if (player !== null && !playsAt(first, player)) {
    return notAllowed("player-not-paired", `Player ${player} is not at that board.`, { player });
  }
  const named = { ...first, winner: player ?? undefined };
  if (player !== null && (!first.result || winnerOfMatch([named, ...later]) !== player)) {
    const detail =
      "A winner is named only after a draw or a double forfeit. Enter a result instead.";
    return notAllowed("not-drawn", detail);
  }
  const keepsBracket = checkBracket(tournament, found.value, named);
  return keepsBracket.ok
    ? ok({ type: "winner", round: place.round, board: first.board, player })
    : keepsBracket;
}

/** Takes a game out of an arena or a ladder, with its online game and its ratings. */
export function removeGame(tournament: TournamentState, board: number): Decision {
  const found = boardAt(tournament, { round: null, board });
  if (found.ok) return ok({ type: "remove-board", ...placeOf(found.value) });
  const wasRemoved =
    found.error.code === "not-found" && board <= (tournament.rounds.at(0)?.lastBoard ?? 0);
  return wasRemoved ? ok(null) : found;
}

export interface GameReport {
  readonly result: GameResult;
  readonly position: BoardPosition;
  readonly endedAt?: number;
}

/**
 * A board follows its game's newest report, so that the two agree whoever corrected either last.
 * Only while the organiser's result is still on its way to the room does hers stand against it.
 * Null for a repeat, a late copy, or a game whose pairing has been undone.
 */
export function hearResult(
  tournament: TournamentState,
  { result, position, endedAt }: GameReport,
  isRulingOnItsWay: boolean,
): Change | null {
  const found = findGame(tournament, position.game);
  if (!found) return null;
  const { report, ruled, result: entered } = found.board;
  const newest =
    report && report.position.seq >= position.seq
      ? report
      : { result: boardResultOf(result), position, endedAt };
  const overrules = ruled && entered && !isRulingOnItsWay && !agree(entered, newest.result);
  if (overrules) return { type: "report", ...placeOf(found), ...newest, overrules };
  return newest === report ? null : { type: "report", ...placeOf(found), ...newest };
}

/** A result stays without its game. A board that has none can be played again. */
export function hearDeletion(tournament: TournamentState, game: string): Change | null {
  const found = findGame(tournament, game);
  if (!found) return null;
  const isKept = found.board.result || systemOf(tournament).rounds;
  return { type: isKept ? "game-deleted" : "remove-board", ...placeOf(found) };
}
