import type { ByColor, Color } from "../../protocol/chess.ts";
import type { TimeControl } from "../../protocol/game.ts";
import { DAY, SECOND } from "../../protocol/time.ts";
import { timeBetween } from "./downtime.ts";
import { bothHaveMoved, type GameState, moverOf, turnOf } from "./state.ts";

/** As on Lichess, a clock of 0 seconds starts with its increment, and with no less than this. */
const LEAST_FROM_ZERO = 3;

export function startingClocks(control: TimeControl | null): ByColor<number> | null {
  if (!control) return null;
  const time =
    "daysPerMove" in control
      ? control.daysPerMove * DAY
      : (control.initial || Math.max(control.increment ?? 0, LEAST_FROM_ZERO)) * SECOND;
  return { white: time, black: time };
}

/** Whether the players sit at the board, as opposed to taking days or having no clock. */
export function hasShortClock({ timeControl }: { timeControl: TimeControl | null }): boolean {
  return timeControl !== null && "initial" in timeControl;
}

export function runningClock(game: GameState): Color | null {
  return game.clocks && !game.result && bothHaveMoved(game) ? turnOf(game) : null;
}

/** How long the present turn has lasted. */
export function timeInTurn(game: GameState, now: number): number {
  return timeBetween(game.turnStartedAt, now, game.downtime);
}

/** `lag` is given back to the side to move. */
export function clocksAt(game: GameState, now: number, lag = 0): ByColor<number> | null {
  const running = runningClock(game);
  if (!game.clocks || !running) return game.clocks;
  const spent = Math.max(0, timeInTurn(game, now) - lag);
  return { ...game.clocks, [running]: Math.max(0, game.clocks[running] - spent) };
}

/** What the side to move would have left after moving now. */
export function clockAfterMove(game: GameState, now: number, lag: number): number | null {
  const control = game.settings.timeControl;
  const clocks = clocksAt(game, now, lag);
  if (!control || !clocks) return null;
  if ("daysPerMove" in control) return control.daysPerMove * DAY;
  const earned = bothHaveMoved(game) ? (control.increment ?? 0) * SECOND : 0;
  return clocks[turnOf(game)] + earned;
}

/** Both clocks just after `ply` was played. */
export function clocksAfterPly(game: GameState, ply: number): ByColor<number> | null {
  const clocks = startingClocks(game.settings.timeControl);
  if (!clocks) return null;
  for (const recent of [ply - 1, ply]) {
    const mover = moverOf(game, recent);
    clocks[mover] = game.moves[recent - 1]?.clock ?? clocks[mover];
  }
  return clocks;
}
