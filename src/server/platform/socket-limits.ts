import { type Refusal, refuse } from "../../protocol/errors.ts";
import { LIMITS } from "../../protocol/limits.ts";
import type { Result } from "../../protocol/result.ts";
import { MINUTE, SECOND } from "../../protocol/time.ts";

// What a room sends waits in its memory until the client reads it, and the platform does not say how
// much is waiting. So all that a socket can ask for is counted.

/** What a socket has had. */
export interface Usage {
  /** When the minute began in which the next three are counted. */
  readonly since: number;
  readonly refusals: number;
  readonly syncs: number;
  /** Messages that caused no event. Those that do are bounded by the game's own limits. */
  readonly idle: number;
  readonly syncsEver: number;
}

export function usageNow(stored: Usage | undefined, now: number): Usage {
  if (stored && now < stored.since + MINUTE) return stored;
  return { since: now, refusals: 0, syncs: 0, idle: 0, syncsEver: stored?.syncsEver ?? 0 };
}

/** The refusal for a socket that has had its share of these this minute, else null. */
export function refuseOverLimit(
  usage: Usage,
  what: "refusals" | "syncs",
  now: number,
): Result<never, Refusal> | null {
  if (usage[what] < LIMITS[`${what}PerMinute`]) return null;
  const retryAfter = Math.ceil((usage.since + MINUTE - now) / SECOND);
  const things = what === "syncs" ? "syncs" : "refused messages";
  const detail = `Too many ${things}. Slow down for ${retryAfter} s.`;
  return refuse("rate-limited", detail, what, { retryAfter });
}

/** Whether the socket must close. A client that was only busy opens another. */
export function isSpent({ idle, syncsEver }: Usage): boolean {
  return idle >= LIMITS.idleMessagesPerMinute || syncsEver >= LIMITS.syncsPerSocket;
}
