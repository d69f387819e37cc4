import type { Amendment } from "../../core/game/amend.ts";
import { unplayed } from "../../core/game/expiry.ts";
import { GAME_OVER, NO_SUCH_GAME } from "../../core/game/refusals.ts";
import { seatOfToken } from "../../core/game/seats.ts";
import type { GameRecord } from "../../core/game/state.ts";
import { viewGame } from "../../core/game/view.ts";
import { opposite } from "../../protocol/chess.ts";
import type { Refusal } from "../../protocol/errors.ts";
import type { Game } from "../../protocol/game.ts";
import { ok, type Result } from "../../protocol/result.ts";
import { HOUR } from "../../protocol/time.ts";
import type { Env } from "../platform/env.ts";
import { withDatabase, withObject } from "../platform/outages.ts";
import { isGameId } from "../platform/secrets.ts";
import { findGame } from "./archive/store.ts";
import type { GameRoom } from "./room/game-room.ts";

/** Calls a game's room. `repeatable` says whether the call may be sent again after an outage. */
export function withRoom<Value>(
  env: Env,
  id: string,
  call: (room: DurableObjectStub<GameRoom>) => Promise<Value>,
  repeatable: boolean,
): Promise<Result<Value, Refusal>> {
  return withObject("room", id, () => call(env.ROOMS.getByName(id)), repeatable);
}

interface Lookup<Value> {
  readonly live: (room: DurableObjectStub<GameRoom>) => Promise<Result<Value, Refusal>>;
  readonly archived: (game: GameRecord) => Result<Value, Refusal>;
  /** Whether `live` is safe to run again when it may or may not have arrived. */
  readonly repeatable: boolean;
  /** Whether it only shows the game, so that history can stand in as soon as the game is over. */
  readonly readOnly?: boolean;
}

/** Asks the game's room or, once the room has deleted itself or while rooms are out, history. */
export async function atGame<Value>(
  env: Env,
  id: string,
  lookup: Lookup<Value>,
): Promise<Result<Value, Refusal>> {
  if (!isGameId(id)) return NO_SUCH_GAME;
  const reached = await withRoom(env, id, lookup.live, lookup.repeatable);
  if (!reached.ok) {
    const stored = await withDatabase(() => findGame(env.DB, id), id);
    const game = stored.ok ? stored.value : null;
    if (!game?.result) return reached;
    // For an hour its room may still take a rematch, which history would wrongly refuse.
    const isArchived = Date.now() >= game.updatedAt + HOUR;
    return lookup.readOnly || isArchived ? lookup.archived(game) : reached;
  }
  const answer = reached.value;
  if (answer.ok || answer.error.code !== "not-found") return answer;

  const stored = await withDatabase(() => findGame(env.DB, id), id);
  if (!stored.ok) return stored;
  if (!stored.value) return NO_SUCH_GAME;
  // After Time Travel, history can hold a game in progress whose room is gone. It cannot go on.
  return lookup.archived({ ...stored.value, result: stored.value.result ?? unplayed("abandoned") });
}

export function readGame(env: Env, id: string, tokenHash?: string): Promise<Result<Game, Refusal>> {
  return atGame<Game>(env, id, {
    repeatable: true,
    readOnly: true,
    live: (room) => room.read(tokenHash),
    archived: (game) => {
      if (tokenHash === undefined) return ok(viewGame(game));
      const seat = seatOfToken(game.seats, tokenHash);
      return seat.ok ? ok({ ...viewGame(game), you: seat.value }) : seat;
    },
  });
}

/** An archived game's answer to any command. */
export function refuseArchived(game: GameRecord, tokenHash: string): Result<never, Refusal> {
  const seat = seatOfToken(game.seats, tokenHash);
  return seat.ok ? GAME_OVER : seat;
}

/** Changes a game's result, or a seat's name or token, live or archived. Safe to repeat. */
export async function amendGame(
  env: Env,
  id: string,
  amendment: Amendment,
): Promise<Result<Game, Refusal>> {
  if (!isGameId(id)) return NO_SUCH_GAME;
  const reached = await withRoom<Result<Game, Refusal>>(
    env,
    id,
    (room) => room.amend(id, amendment),
    true,
  );
  return reached.ok ? reached.value : reached;
}

/** A rematch has a copy of each seat, on the other side, so it follows. Gives the first game. */
export async function amendSeat(
  env: Env,
  id: string,
  amendment: Exclude<Amendment, { type: "result" }>,
): Promise<Result<Game, Refusal>> {
  const game = await amendGame(env, id, amendment);
  if (!game.ok || !game.value.next) return game;
  const color = opposite(amendment.color);
  const rematch = await amendSeat(env, game.value.next, { ...amendment, color });
  return rematch.ok || rematch.error.code === "not-found" ? game : rematch;
}
