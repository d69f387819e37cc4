// How a ladder gets its games: from challenges, or from the organiser after they were played.
import type { Refusal } from "../../protocol/errors.ts";
import { ok, type Result } from "../../protocol/result.ts";
import { type PlayedGame, TOURNAMENT_LIMITS } from "../../protocol/tournament.ts";
import { playsAt } from "../pairing/cards.ts";
import type { Decision } from "./events.ts";
import { checkRequests } from "./players.ts";
import {
  hasWithdrawn,
  IS_OVER,
  noSuch,
  notAllowed,
  notInSystem,
  SAME_PLAYER,
  unknownPlayer,
} from "./refusals.ts";
import { addBoards, gamesOf, isInProgress, type TournamentState } from "./state.ts";
import { resultsOf } from "./systems/index.ts";
import { withinReach } from "./systems/ladder.ts";
import { tablesOf } from "./systems/tables.ts";

/** Whether two players may have a game. If so, gives whether one is within the other's reach. */
function checkPair(
  tournament: TournamentState,
  pair: readonly [number, number],
): Result<(from: number, to: number) => boolean, Refusal> {
  const { settings, players, rounds, isEnded } = tournament;
  const { reach, system } = settings;
  if (!reach) return notInSystem(system, "challenges or recorded games");
  if (isEnded) return IS_OVER;
  for (const id of pair) {
    if (id > players.length) return unknownPlayer(id);
    if (players[id - 1].withdrawn) return hasWithdrawn(id);
  }
  if (pair[0] === pair[1]) return SAME_PLAYER;
  const most = TOURNAMENT_LIMITS.games;
  if ((rounds.at(0)?.lastBoard ?? 0) >= most) {
    return notAllowed("too-many-games", `A ladder takes at most ${most} games.`, { most });
  }
  const { standings } = tablesOf("ladder", resultsOf(tournament));
  return ok((from, to) => withinReach(standings, reach, from).includes(to));
}

function outOfReach({ settings: { reach = 0 } }: TournamentState): Result<never, Refusal> {
  const detail = `A player can challenge someone up to ${reach} places above her.`;
  return notAllowed("out-of-reach", detail, { reach });
}

function hasChallenge({ challenges }: TournamentState, from: number, to: number): boolean {
  return challenges.some((each) => each.from === from && each.to === to);
}

export function challenge(tournament: TournamentState, from: number, to: number): Decision {
  if (hasChallenge(tournament, from, to)) return ok(null);
  const reaches = checkPair(tournament, [from, to]);
  if (!reaches.ok) return reaches;
  if (!reaches.value(from, to)) return outOfReach(tournament);
  const busy = [
    ...tournament.challenges.flatMap((each) => [each.from, each.to]),
    ...gamesOf(tournament)
      .filter(isInProgress)
      .flatMap(({ white, black }) => [white, black]),
  ];
  const player = [from, to].find((id) => busy.includes(id));
  if (player) {
    const detail = `Player ${player} has a challenge or a game already.`;
    return notAllowed("player-is-busy", detail, { player });
  }
  const mayAsk = checkRequests(tournament.players[from - 1]);
  return mayAsk.ok ? ok({ type: "challenge", from, to }) : mayAsk;
}

function isRepeat({ rounds }: TournamentState, key: string): boolean {
  return rounds.at(0)?.keys?.includes(key) ?? false;
}

/** The challenger has White. */
export function acceptChallenge(tournament: TournamentState, id: number): Decision {
  const key = `challenge ${id}`;
  if (isRepeat(tournament, key)) return ok(null);
  const open = tournament.challenges.find((each) => each.id === id);
  if (!open) return noSuch("challenge", id);
  return ok(addBoards(tournament, [{ white: open.from, black: open.to, key }]));
}

export function withdrawChallenge({ challenges }: TournamentState, id: number): Decision {
  return ok(challenges.some((each) => each.id === id) ? { type: "withdraw-challenge", id } : null);
}

/** It settles a challenge between the two, if they have one. */
export function recordGame(tournament: TournamentState, game: PlayedGame, key?: string): Decision {
  const { white, black, result } = game;
  if (key && isRepeat(tournament, key)) return ok(null);
  const reaches = checkPair(tournament, [white, black]);
  if (!reaches.ok) return reaches;
  const open = gamesOf(tournament).find(
    (each) => isInProgress(each) && playsAt(each, white) && playsAt(each, black),
  );
  if (open) {
    const detail = `These two are at board ${open.board}. Enter the result there.`;
    return notAllowed("game-is-open", detail, { board: open.board });
  }
  // A challenge holds even if other games have moved its players apart.
  const mayMeet = (from: number, to: number): boolean =>
    hasChallenge(tournament, from, to) || reaches.value(from, to);
  if (!mayMeet(white, black) && !mayMeet(black, white)) return outOfReach(tournament);
  return ok(addBoards(tournament, [{ white, black, result, key }]));
}
