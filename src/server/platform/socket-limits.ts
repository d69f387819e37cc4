import { type Refusal, refuse } from "../../protocol/errors.ts";
import { LIMITS } from "../../protocol/limits.ts";
import type { Result } from "../../protocol/result.ts";
import { MINUTE, SECOND } from "../../protocol/time.ts";

// What an object sends waits in its memory until the client reads it, and the platform does not say
// how much is waiting. So all that a socket can ask for is counted, in the socket's attachment.

interface Usage {
  /** The start of the minute that the per-minute counts are for. */
  readonly since: number;
  readonly refusals: number;
  readonly syncs: number;
  /** Messages that caused no event. Those that do are bounded by the game's own limits. */
  readonly idle: number;
  readonly syncsEver: number;
}

function usageOf(socket: WebSocket): Usage {
  const stored: Usage | undefined = socket.deserializeAttachment()?.usage;
  const now = Date.now();
  if (stored && now < stored.since + MINUTE) return stored;
  return { since: now, refusals: 0, syncs: 0, idle: 0, syncsEver: stored?.syncsEver ?? 0 };
}

export function count(socket: WebSocket, what: Exclude<keyof Usage, "since">): void {
  const usage = usageOf(socket);
  const counted = { ...usage, [what]: usage[what] + 1 };
  socket.serializeAttachment({ ...socket.deserializeAttachment(), usage: counted });
}

/** The refusal for a socket that has reached this minute's limit, else null. */
export function rateLimitOf(
  socket: WebSocket,
  what: "refusals" | "syncs",
): Result<never, Refusal> | null {
  const usage = usageOf(socket);
  if (usage[what] < LIMITS[`${what}PerMinute`]) return null;
  const retryAfter = Math.ceil((usage.since + MINUTE - Date.now()) / SECOND);
  const things = what === "syncs" ? "syncs" : "refused messages";
  const detail = `Too many ${things}. Slow down for ${retryAfter} s.`;
  return refuse("rate-limited", detail, what, { retryAfter });
}

/** Whether the socket must close. A client that was only busy opens another. */
export function hasAskedTooMuch(socket: WebSocket): boolean {
  const { idle, syncsEver } = usageOf(socket);
  return idle >= LIMITS.idleMessagesPerMinute || syncsEver >= LIMITS.syncsPerSocket;
}
