import type { Refusal } from "../../protocol/errors.ts";
import { ok, type Result } from "../../protocol/result.ts";
import { TOURNAMENT_LIMITS } from "../../protocol/tournament.ts";
import type { Decision, Entrant, PlayerEdit } from "./events.ts";
import { hasWithdrawn, IS_OVER, noSuch, notAllowed, notInSystem } from "./refusals.ts";
import {
  changesNothing,
  gamesOf,
  type Player,
  playerOfMember,
  playerOfToken,
  type TournamentState,
} from "./state.ts";
import { seedingOf, statusOf, systemOf } from "./systems/index.ts";

const TABLE_IS_FIXED = notAllowed(
  "table-is-fixed",
  "The players and their order are fixed by the first round. Undo that round first.",
);

function isTableFixed(tournament: TournamentState): boolean {
  return Boolean(systemOf(tournament).rounds?.isFixed) && tournament.rounds.length > 0;
}

export function enter(tournament: TournamentState, entrant: Entrant): Decision {
  const { players } = tournament;
  if (playerOfToken(tournament, entrant.tokenHash)) return ok(null);
  if (entrant.tokenHash === tournament.organiserHash) {
    return notAllowed("token-in-use", "token is the organiser's. Leave it out, or make a new one.");
  }
  const same = entrant.member && playerOfMember(tournament, entrant.member.id);
  if (same) {
    const detail = `That member has entered already, as player ${same.id}.`;
    return notAllowed("already-entered", detail, { player: same.id });
  }
  if (isTableFixed(tournament)) return TABLE_IS_FIXED;
  if (tournament.isEnded) return IS_OVER;
  if (statusOf(tournament) === "over") {
    return notAllowed("tournament-over", "The tournament is over. Add a round first.");
  }
  const most = TOURNAMENT_LIMITS.players;
  if (players.length >= most) {
    return notAllowed("too-many-players", `A tournament takes at most ${most} players.`, { most });
  }
  return ok({ type: "enter", entrant });
}

/** A member enters herself, or comes back after withdrawing. */
export function enterHerself(tournament: TournamentState, entrant: Entrant): Decision {
  const player = entrant.member && playerOfMember(tournament, entrant.member.id);
  if (player && !player.withdrawn) return ok(null);
  if (!takesEntries(tournament)) {
    return notAllowed(
      "entries-closed",
      "This tournament is not open for entries. Ask its organiser.",
    );
  }
  if (!player) return enter(tournament, entrant);
  const mayAsk = checkRequests(player);
  return mayAsk.ok ? editPlayer(tournament, player.id, { withdrawn: false }) : mayAsk;
}

export function takesEntries(tournament: TournamentState): boolean {
  const { entriesOpen = false } = tournament.settings;
  return entriesOpen && !isTableFixed(tournament) && statusOf(tournament) !== "over";
}

/** A withdrawal counts from the next round on: a game that is paired still needs its result. */
export function editPlayer(tournament: TournamentState, id: number, edit: PlayerEdit): Decision {
  const player = tournament.players.at(id - 1);
  if (!player) return noSuch("player", id);
  if (changesNothing(edit, player)) return ok(null);
  const isRerated = edit.rating !== undefined && edit.rating !== player.rating;
  if (isRerated && tournament.settings.reach && gamesOf(tournament).length > 0) {
    return notAllowed("table-is-fixed", "A ladder's seeding is fixed by its first game.");
  }
  if (isTableFixed(tournament)) {
    const isNewcomer = edit.withdrawn === false && !seedingOf(tournament).includes(id);
    if (isRerated || isNewcomer) return TABLE_IS_FIXED;
  }
  return ok({ type: "edit-player", player: id, edit });
}

/** One player must not be able to use up the changes that an event can take. */
export function checkRequests({ requests }: Player): Result<null, Refusal> {
  const most = TOURNAMENT_LIMITS.requestsPerPlayer;
  if (requests < most) return ok(null);
  return notAllowed("too-many-changes", `A player can make ${most} changes in one tournament.`);
}

/** Puts a player in an arena's queue, or pauses her. During a game, it holds for afterwards. */
export function setReady(tournament: TournamentState, id: number, isReady: boolean): Decision {
  const { settings, players, isEnded } = tournament;
  if (!settings.minutes) return notInSystem(settings.system, "queue");
  const player = players.at(id - 1);
  if (!player) return noSuch("player", id);
  const change = { type: "ready", player: id, isReady } as const;
  if (!isReady) return ok(player.paused || isEnded ? null : change);
  if (isEnded) return IS_OVER;
  if (player.withdrawn) return hasWithdrawn(id);
  if (player.readyAt !== undefined) return ok(null);
  const mayAsk = checkRequests(player);
  return mayAsk.ok ? ok(change) : mayAsk;
}
