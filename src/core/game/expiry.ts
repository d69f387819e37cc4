import { type Color, type GameResult, opposite, winFor } from "../../protocol/chess.ts";
import type { Command } from "../../protocol/game.ts";
import { DAY, HOUR, SECOND } from "../../protocol/time.ts";
import { timeoutResult } from "../chess/index.ts";
import { clocksAt, runningClock } from "./clock.ts";
import { timeAfter } from "./downtime.ts";
import type { Ended } from "./events.ts";
import { flagDelay, lagOf } from "./lag.ts";
import { bothHaveMoved, type GameState, isComputer, positionOf, turnOf } from "./state.ts";

const TIME_TO_START = 7 * DAY;
const TIME_TO_MOVE_WITHOUT_CLOCK = 30 * DAY;

export function unplayed(reason: "aborted" | "abandoned" | "forfeit"): GameResult {
  return { score: "*", winner: null, reason };
}

/** The side whose flag can fall. The computer's cannot: it may be waiting for other games' searches. */
function sideAtRisk(game: GameState): Color | null {
  const running = runningClock(game);
  return running && !isComputer(game, running) ? running : null;
}

/** When the game ends by itself if nobody acts. Never, once it is over. */
export function expiresAt(game: GameState): number {
  if (game.result) return Infinity;
  const after = (duration: number, start = game.turnStartedAt): number =>
    timeAfter(start, duration, game.downtime);
  if (!bothHaveMoved(game)) {
    const grace = game.settings.tournament?.grace;
    if (grace) return after(grace * SECOND);
    // An old game that is taken back to its start gets its week again.
    const restart = game.events.findLast((event) => event.type === "takeback");
    return after(TIME_TO_START, restart?.at ?? game.createdAt);
  }
  const side = sideAtRisk(game);
  if (!side || !game.clocks) return after(TIME_TO_MOVE_WITHOUT_CLOCK);
  return after(game.clocks[side] + flagDelay(game, side));
}

/** Whether it is a tournament's game that nobody has begun. Only coming to it earns its point. */
export function awaitsPlayers({ settings, moves, result }: GameState): boolean {
  return Boolean(settings.tournament) && moves.length === 0 && !result;
}

/**
 * The ending that is overdue, if one is: a fallen flag or a stale game. `hasOpponentCome` is about
 * the player who is waiting for the first move.
 */
export function expire(
  game: GameState,
  now: number,
  hasOpponentCome = (): boolean => false,
): Ended | null {
  if (now < expiresAt(game)) return null;
  const isDoubleForfeit = awaitsPlayers(game) && !hasOpponentCome();
  return {
    type: "end",
    at: now,
    result: isDoubleForfeit ? unplayed("forfeit") : resultOfExpiry(game),
  };
}

/** A flag waits only for a move that was made in time. Whatever else its player sends brings it down. */
export function flagBefore(
  game: GameState,
  by: Color,
  command: Command,
  now: number,
): Ended | null {
  if (sideAtRisk(game) !== by) return null;
  const lag = command.type === "move" ? lagOf(game, command.spent, now) : 0;
  if (clocksAt(game, now, lag)?.[by] !== 0) return null;
  return { type: "end", at: now, result: resultOfExpiry(game) };
}

function resultOfExpiry(game: GameState): GameResult {
  const flagged = sideAtRisk(game);
  if (flagged) return timeoutResult(positionOf(game), flagged);
  if (bothHaveMoved(game)) return unplayed("abandoned");
  return game.settings.tournament ? winFor(opposite(turnOf(game)), "forfeit") : unplayed("aborted");
}

/** The end of the hour in which a finished game can get a rematch. */
export function rematchClosesAt(game: GameState): number {
  if (!game.result) return Infinity;
  return game.endedAt === null ? game.updatedAt : game.endedAt + HOUR;
}
