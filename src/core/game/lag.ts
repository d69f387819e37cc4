import type { Color } from "../../protocol/chess.ts";
import type { TimeControl } from "../../protocol/game.ts";
import { SECOND } from "../../protocol/time.ts";
import { runningClock, timeInTurn } from "./clock.ts";
import { type GameState, isComputer } from "./state.ts";

// A move's time on the network is given back to the player. The client reports it and could lie, so
// it comes out of a limited quota.

const STARTING_GAINS = 3;
const MOST_GAINS = 7;
const LONGEST_FLAG_DELAY = 2 * SECOND;

/** What a quota gains with each move. A game of days has none. */
function gainOf(control: TimeControl | null): number {
  if (!control || "daysPerMove" in control) return 0;
  return Math.min(SECOND, 150 + 4 * (control.initial + 40 * (control.increment ?? 0)));
}

export function startingQuota(control: TimeControl | null): number {
  return STARTING_GAINS * gainOf(control);
}

export function quotaAfterMove(game: GameState, by: Color, lag: number): number {
  const gain = gainOf(game.settings.timeControl);
  return Math.min(MOST_GAINS * gain, game.lagQuota[by] - lag + gain);
}

/** How long a flag waits for a move that may be on its way. */
export function flagDelay(game: GameState, color: Color): number {
  return Math.min(game.lagQuota[color], LONGEST_FLAG_DELAY);
}

/** What to give back for a move made now. The computer gets all of its wait in the queue. */
export function lagOf(game: GameState, spent: number | undefined, now: number): number {
  const mover = runningClock(game);
  if (!mover || spent === undefined) return 0;
  const lag = Math.max(0, timeInTurn(game, now) - Math.round(spent));
  return isComputer(game, mover) ? lag : Math.min(lag, game.lagQuota[mover]);
}
