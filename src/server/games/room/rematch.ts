import type { GameState } from "../../../core/game/state.ts";
import { type Refusal, refuse } from "../../../protocol/errors.ts";
import { ok, type Result } from "../../../protocol/result.ts";
import { checkMayStart } from "../../access/doors.ts";
import type { Env } from "../../platform/env.ts";

/**
 * A rematch is a new game. It counts against the rate limit of the address that accepts it, and
 * needs the permission of whoever started the first game.
 */
export async function admitRematch(
  env: Env,
  { settings }: GameState,
  network: string = "",
): Promise<Result<void, Refusal>> {
  if (!(await env.NEW_GAMES.limit({ key: network })).success) {
    const detail = "Too many new games from this address. Wait a minute and try again.";
    return refuse("rate-limited", detail, "rematches");
  }
  const admitted = await checkMayStart(env.DB, settings.startedBy ?? "anyone", settings);
  // These players have been let in once, so they play on while D1 is out.
  return admitted.ok || admitted.error.code === "unavailable" ? ok(undefined) : admitted;
}
