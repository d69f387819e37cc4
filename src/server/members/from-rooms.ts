// What a game's room owes its members: which games each has, whose move it is, and her rating.
import type { GameEvent } from "../../core/game/events.ts";
import { hasMember } from "../../core/game/seats.ts";
import { eventsAfter, type GameState, isComputer } from "../../core/game/state.ts";
import { viewGame, withoutMoves } from "../../core/game/view.ts";
import { type ByColor, COLORS } from "../../protocol/chess.ts";
import { saveGame } from "../games/archive/store.ts";
import type { Env } from "../platform/env.ts";
import type { Delivery, Outbox } from "../platform/outbox.ts";
import { rateGame } from "../ratings/rate.ts";
import { markStarted } from "./challenge-rows.ts";
import { seatStatements } from "./games.ts";
import { deliverNews } from "./news.ts";

const MEMBERS = "members";

const FIND_ERASED =
  "SELECT id FROM removed_members WHERE name IS NULL AND id IN (SELECT value FROM json_each(?))";

/** A move is no news in a live game: one with a running clock, or with both players at the board. */
function isLive(game: GameState, online: ByColor<boolean>): boolean {
  const control = game.settings.timeControl;
  if (control) return "initial" in control;
  return COLORS.every((color) => online[color] || isComputer(game, color));
}

export function toMembers(
  game: GameState,
  env: Env,
  outbox: Outbox,
  online: ByColor<boolean>,
): Delivery[] {
  if (!hasMember(game.seats)) return [];
  const isNews = (event: GameEvent): boolean => {
    if (event.type === "created" || event.type === "join" || "result" in event) return true;
    if (event.type === "seat") return !game.result;
    return (event.type === "move" || event.type === "takeback") && !isLive(game, online);
  };
  const news = eventsAfter(game, outbox.confirmed(MEMBERS)).findLast(isNews);
  if (!news) return [];
  // Use the sequence number of the event that caused this, not the game's latest. D1 treats a lower
  // number as done, so two tries under different numbers could each leave the rating to the other.
  const seq = game.seq - (game.events.length - 1 - game.events.lastIndexOf(news));
  return [{ to: MEMBERS, seq, dueAt: news.at, send: () => gameChanged(env, game, seq) }];
}

export async function gameChanged(env: Env, game: GameState, seq = game.seq): Promise<void> {
  const members = COLORS.flatMap((color) => game.seats[color].player?.member ?? []);
  const [erased] = await env.DB.batch<{ id: string }>([
    env.DB.prepare(FIND_ERASED).bind(JSON.stringify(members)),
    ...seatStatements(env.DB, game, seq),
    markStarted(env.DB, game.id),
  ]);
  // Her erasure may have come before D1 knew that she plays here.
  for (const { id } of erased.results) await env.ROOMS.getByName(game.id).renameMember(id, null);
  await rateGame(env.DB, { ...game, seq });
  // Her home shows the game as history has it, so that cannot wait for history's own delivery.
  await saveGame(env.DB, game);
  await deliverNews(env, members, { type: "game", game: withoutMoves(viewGame(game)) });
}
