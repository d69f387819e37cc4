// How the Worker and members' inboxes reach the object that holds the streams.
import type { Refusal } from "../../protocol/errors.ts";
import type { Member } from "../../protocol/members.ts";
import { ok, type Result } from "../../protocol/result.ts";
import { findMembers, toProfile } from "../access/members.ts";
import type { Principal } from "../access/principal.ts";
import type { Env } from "../platform/env.ts";
import { withDatabase, withObject } from "../platform/outages.ts";
import type { News } from "./news.ts";

/** The object that holds members' open streams. `LichessStreams` implements it. */
export interface MemberStreams extends Rpc.DurableObjectBranded {
  /** The members whose event stream is open. */
  online(): string[];
  /** Answers whether she still has a stream open. */
  tell(member: string, news: News): Promise<boolean>;
  /** For a member whose tokens have been revoked. */
  dismiss(member: string): void;
}

declare module "../platform/env.ts" {
  interface Env {
    readonly STREAMS: DurableObjectNamespace<MemberStreams>;
  }
}

const NAME = "streams";

/** Every call to it is safe to repeat. */
export function withStreams<Value>(
  env: Env,
  call: (streams: DurableObjectStub<MemberStreams>) => Promise<Value>,
): Promise<Result<Value, Refusal>> {
  return withObject("streams", NAME, () => call(env.STREAMS.getByName(NAME)), true);
}

export function onlineMembers(env: Env): Promise<Result<string[], Refusal>> {
  return withStreams<string[]>(env, (streams) => streams.online());
}

/** By name. */
export async function onlineBots(env: Env, who: Principal): Promise<Result<Member[], Refusal>> {
  const ids = await onlineMembers(env);
  if (!ids.ok) return ids;
  const members = await withDatabase(() => findMembers(env.DB, ids.value, toProfile, who));
  if (!members.ok) return members;
  const bots = [...members.value.values()].filter(({ bot }) => bot);
  return ok(bots.sort((a, b) => a.name.localeCompare(b.name)));
}
