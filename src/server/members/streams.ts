// How the Worker and the rooms reach the object that holds the streams.
import type { Refusal } from "../../protocol/errors.ts";
import type { Member } from "../../protocol/members.ts";
import { ok, type Result } from "../../protocol/result.ts";
import { findMembers } from "../access/members.ts";
import type { RoomEnv } from "../games/room/game-room.ts";
import { withDatabase, withObject } from "../platform/outages.ts";

const NAME = "streams";

/** Every call to it is safe to repeat. */
export function withStreams<Value>(
  env: RoomEnv,
  call: (streams: ReturnType<RoomEnv["STREAMS"]["getByName"]>) => Promise<Value>,
): Promise<Result<Value, Refusal>> {
  return withObject("streams", NAME, () => call(env.STREAMS.getByName(NAME)), true);
}

export function onlineMembers(env: RoomEnv): Promise<Result<string[], Refusal>> {
  return withStreams<string[]>(env, (streams) => streams.online());
}

/** By name. */
export async function onlineBots(env: RoomEnv): Promise<Result<Member[], Refusal>> {
  const ids = await onlineMembers(env);
  if (!ids.ok) return ids;
  const members = await withDatabase(() => findMembers(env.DB, ids.value));
  if (!members.ok) return members;
  const bots = [...members.value.values()].filter(({ bot }) => bot);
  return ok(bots.sort((a, b) => a.name.localeCompare(b.name)));
}
