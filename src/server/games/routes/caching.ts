import type { Game } from "../../../protocol/game.ts";

/** Short, so that a deletion or a corrected result soon gets through. */
const FINISHED_GAME_SECONDS = 60;

/**
 * The headers that let a browser keep what shows a finished game. An answer to a request with a
 * secret is never stored (create-app.ts), and `Vary` keeps such a request from getting this one.
 */
export function cacheHeaders({ status }: Pick<Game, "status">): Record<string, string> {
  if (status !== "over") return {};
  return { "Cache-Control": `private, max-age=${FINISHED_GAME_SECONDS}`, Vary: "Authorization" };
}
