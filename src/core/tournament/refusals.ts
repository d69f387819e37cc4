import { type Refusal, type RefusalParams, refuse } from "../../protocol/errors.ts";
import type { Result } from "../../protocol/result.ts";
import type { System } from "../../protocol/tournament.ts";

type Refused = Result<never, Refusal>;

export const NO_SUCH_TOURNAMENT = refuse("not-found", "There is no tournament with that id.");

export const WRONG_TOKEN = refuse(
  "unauthorized",
  "That token is not for this tournament, or a new link has replaced it.",
  "wrong-token",
);

export const IS_OVER = notAllowed("tournament-over", "The tournament is over.");

export const NOT_A_PLAYER = notAllowed("not-a-player", "That takes a player's token.");

export const SAME_PLAYER = notAllowed("same-player", "A game needs two players.");

export function noSuch(what: "player" | "round" | "board" | "challenge", number: number): Refused {
  return refuse("not-found", `There is no ${what} ${number}.`, `no-such-${what}`, { number });
}

export function notAllowed(reason: string, detail: string, params?: RefusalParams): Refused {
  return refuse("not-allowed", detail, reason, params);
}

/** For a body that names someone who has not entered. */
export function unknownPlayer(player: number): Refused {
  return refuse("invalid-request", `There is no player ${player}.`, "no-such-player", { player });
}

export function hasWithdrawn(player: number): Refused {
  return notAllowed("player-withdrawn", `Player ${player} has withdrawn.`, { player });
}

/** For a command that belongs to another system. */
export function notInSystem(system: System, what: string): Refused {
  const detail = `This tournament's system, ${system}, has no ${what}.`;
  return notAllowed("wrong-system", detail, { system });
}
