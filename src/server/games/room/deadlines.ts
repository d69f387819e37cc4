import { hasShortClock } from "../../../core/game/clock.ts";
import { expiresAt } from "../../../core/game/expiry.ts";
import { flagDelay } from "../../../core/game/lag.ts";
import {
  bothHaveMoved,
  type GameState,
  isComputer,
  statusOf,
  turnOf,
} from "../../../core/game/state.ts";
import { opposite } from "../../../protocol/chess.ts";
import { SECOND } from "../../../protocol/time.ts";
import { nextAttempt } from "../../platform/outbox.ts";
import { ARCHIVE_LAG } from "./deliveries.ts";

// Every deadline is derived from the log, so none is lost with the room's memory.

/** A restart cuts the computer's search short. The alarm wakes the room, which starts it again. */
const RESUME_SEARCH_AFTER = 10 * SECOND;

/** When play needs the alarm. The outbox has its own deadlines. */
export function playDeadline(game: GameState, now: number): number {
  const isSearching = statusOf(game) === "active" && isComputer(game, turnOf(game));
  const resumeAt = isSearching ? game.turnStartedAt + RESUME_SEARCH_AFTER : Infinity;
  return Math.min(nextAttempt(expiresAt(game), now), nextAttempt(resumeAt, now));
}

/**
 * The earliest deadline that the next move could bring in a game with a short clock. An alarm that
 * must be set anyway is set no later, which saves bringing it forward a moment afterwards.
 */
export function soonestAfterMove(game: GameState, now: number): number {
  if (!hasShortClock(game) || !game.clocks || statusOf(game) !== "active") return Infinity;
  if (now - game.updatedAt > ARCHIVE_LAG / 2) return Infinity;
  const waiting = opposite(turnOf(game));
  const left = bothHaveMoved(game) ? game.clocks[waiting] + flagDelay(game, waiting) : Infinity;
  return now + Math.min(ARCHIVE_LAG, Math.max(left, SECOND));
}
