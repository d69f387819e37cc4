import { type ByColor, COLORS, type Color } from "../../protocol/chess.ts";
import { MINUTE } from "../../protocol/time.ts";
import { hasShortClock } from "./clock.ts";
import { bothHaveMoved, type GameState, statusOf } from "./state.ts";

const TIME_TO_COME_BACK = MINUTE;

/** Who is at the board. */
export interface Attendance {
  /** Whether a socket holds the seat. */
  readonly online: ByColor<boolean>;
  /** For a player who was on a socket and is not now. */
  readonly goneSince: Partial<ByColor<number>>;
}

/** Claims a draw, where a victory over a player who has left could be claimed. */
export interface DrawClaimOnLeaver {
  readonly type: "claim-victory";
  readonly takesDraw: true;
}

/** Whether its players are expected to stay: on a clock in minutes, or as strangers with no clock. */
export function isOneSitting({ settings, seats }: GameState): boolean {
  if (settings.timeControl) return hasShortClock(settings);
  return settings.sought === true || COLORS.some((color) => seats[color].access === "open");
}

/** The player whose request for an opponent is waiting in this game. */
export function seekerOf(game: GameState): Color | undefined {
  const isWaiting = game.settings.sought && statusOf(game) === "waiting";
  return isWaiting ? COLORS.find((color) => game.seats[color].player) : undefined;
}

/** For each player who has left: how long until her opponent may claim victory. */
export function claimableIn(
  game: GameState,
  { goneSince }: Attendance,
  now: number,
): Partial<ByColor<number>> {
  const waits: Partial<ByColor<number>> = {};
  if (!isOneSitting(game) || !bothHaveMoved(game) || game.result) return waits;
  const begunAt = game.moves[1].at ?? 0;
  for (const color of COLORS) {
    const since = goneSince[color];
    if (since === undefined) continue;
    waits[color] = Math.max(0, Math.max(since, begunAt) + TIME_TO_COME_BACK - now);
  }
  return waits;
}
