// Glicko-2, with each game as its own rating period.
import glicko2 from "glicko2-lite";
import { DAY } from "../protocol/time.ts";

const TAU = 0.5;
/** Glickman's factor between his two scales. */
const SCALE = 173.7178;
const UNKNOWN_DEVIATION = 350;
/** Each of these without a rated game is an empty rating period. */
const IDLE_PERIOD = 7 * DAY;

export interface Strength {
  readonly rating: number;
  readonly deviation: number;
  readonly volatility: number;
}

/** How uncertain a rating has become since her last rated game, if she has had one. */
export function deviationAt(
  now: number,
  { deviation, volatility, rated_at }: Omit<Strength, "rating"> & { rated_at: number | null },
): number {
  const periods = Math.max(Math.floor((now - (rated_at ?? now)) / IDLE_PERIOD), 0);
  const grown = Math.sqrt(deviation ** 2 + periods * (volatility * SCALE) ** 2);
  return Math.min(grown, UNKNOWN_DEVIATION);
}

export function afterGame(player: Strength, opponent: Strength, points: number): Strength {
  const games: glicko2.Opponent[] = [[opponent.rating, opponent.deviation, points]];
  const after = glicko2(player.rating, player.deviation, player.volatility, games, { tau: TAU });
  return { rating: after.rating, deviation: after.rd, volatility: after.vol };
}
