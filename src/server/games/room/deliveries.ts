import type { GameEvent } from "../../../core/game/events.ts";
import { rematchOf } from "../../../core/game/start.ts";
import { eventsAfter, type GameState, isReopened } from "../../../core/game/state.ts";
import type { ByColor } from "../../../protocol/chess.ts";
import { MINUTE } from "../../../protocol/time.ts";
import type { Env } from "../../platform/env.ts";
import type { Delivery, Outbox } from "../../platform/outbox.ts";
import { amendImportedPgn } from "../archive/imported-pgn.ts";
import { saveGame } from "../archive/store.ts";

/** A move must reach history within five minutes, and an alarm can be a minute late. */
const ARCHIVE_LAG = 4 * MINUTE;

export const HISTORY = "history";

/** Lists what a feature must be told of a game. It runs at every request, so do the work in `send`. */
export type Recipient = (
  game: GameState,
  env: Env,
  outbox: Outbox,
  online: ByColor<boolean>,
) => Delivery[];

/** The other features that hear from rooms. worker.ts names them, so that a room imports none. */
export interface Recipients {
  /** Told before the answer to a request that starts a game or ends a rated one. */
  readonly prompt: readonly Recipient[];
  /** Told by the alarm. */
  readonly background: readonly Recipient[];
  readonly tournament: {
    /** Takes each move, once the room has been asked to relay them. Answers whether to go on. */
    relayMove(game: GameState, env: Env): Promise<boolean>;
    /** Whether a game that was put on hold is to be played after all. */
    keepsGame(game: GameState, env: Env): Promise<boolean>;
    /** Is called before a room deletes its game. If it throws, the room stays. */
    loseGame(game: GameState, env: Env): Promise<void>;
  };
}

/** Whether lists or links would be wrong until history has this event. */
function isUrgent(event: GameEvent): boolean {
  return event.type === "move"
    ? "result" in event
    : event.type !== "offer" && event.type !== "takeback";
}

/** Writes the game's row. `wipe` is for a game that turns out to have been deleted. */
export function toHistory(
  game: GameState,
  env: Env,
  outbox: Outbox,
  wipe: () => Promise<void>,
): Delivery[] {
  const unsaved = eventsAfter(game, outbox.confirmed(HISTORY));
  if (unsaved.length === 0) return [];
  // Use the latest urgent event, so that it is sent at once even while an older write is backing off.
  const dueAt = unsaved.findLast(isUrgent)?.at ?? unsaved[0].at + ARCHIVE_LAG;
  const send = async (): Promise<void> => {
    if ((await saveGame(env.DB, game)) === "deleted") await wipe();
    else if (isReopened(game)) await amendImportedPgn(env.DB, game);
  };
  return [{ to: HISTORY, seq: game.seq, dueAt, send }];
}

/** Announces `next` only once that game exists, so that no client opens a missing game. */
export function toRematch(game: GameState, env: Env, announce: () => void): Delivery[] {
  if (!game.agreedRematch) return [];
  const { next, at } = game.agreedRematch;
  const send = async (): Promise<void> => {
    await env.ROOMS.getByName(next).create(rematchOf(game, next, Math.random()));
    announce();
  };
  return [{ to: "rematch", seq: game.seq, dueAt: at, send }];
}
