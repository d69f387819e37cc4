import { apply, begin } from "../../core/game/apply.ts";
import type { GameEvent } from "../../core/game/events.ts";
import { type GameState, isFull } from "../../core/game/state.ts";
import { viewGame, viewState } from "../../core/game/view.ts";
import type { Game } from "../../protocol/game.ts";
import type { Env } from "../platform/env.ts";
import type { Delivery } from "../platform/outbox.ts";
import { type Webhook, webhookDeliveries } from "./send.ts";

const NOBODY = { online: { white: false, black: false }, goneSince: {} };

export function toWebhooks(game: GameState, env: Env): Delivery[] {
  return webhookDeliveries(env, () => webhooksOf(game));
}

/** Every webhook that a game's events call for, the oldest first. */
function webhooksOf(game: GameState): Webhook[] {
  const control = game.settings.timeControl;
  const takesDays = control !== null && "daysPerMove" in control;
  const firstSeq = game.seq - game.events.length + 1;
  return game.events.flatMap((event, index) => {
    const isEnd = "result" in event;
    if (!isEnd && !(takesDays && beginsTurn(game, event))) return [];
    return {
      id: `${game.id}-${firstSeq + index}`,
      type: isEnd ? "game.ended" : "game.turn",
      subject: game.id,
      at: event.at,
      data: () => ({ game: viewAfter(game, index, firstSeq + index) }),
    };
  });
}

function beginsTurn(game: GameState, event: GameEvent): boolean {
  if (event.type === "created") return isFull(event.seats);
  if (event.type !== "join") return "fen" in event;
  return isFull(game.seats) && event === game.events.findLast(({ type }) => type === "join");
}

/** The game as that event left it. */
function viewAfter(game: GameState, index: number, seq: number): Game {
  const [first, ...later] = game.events.slice(0, index + 1);
  if (first.type !== "created") {
    // A reopened game's log has no moves to replay. Its only webhooks are for corrected results.
    const event = game.events[index];
    const result = event.type === "end" ? event.result : game.result;
    return viewGame({ ...game, seq, result, updatedAt: event.at });
  }
  const then = later
    .filter((event) => event.type !== "created")
    .reduce(apply, begin(first, game.downtime));
  // A name that has been erased since must not go out again with a retry.
  const renamed = { ...then, seats: game.seats };
  return viewGame(renamed, viewState(renamed, then.updatedAt, NOBODY));
}
