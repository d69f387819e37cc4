// The one place where a credential becomes a principal: who is asking, whatever she sent.

import { type Refusal, refuse } from "../../protocol/errors.ts";
import { SHORTEST_OWNER_KEY } from "../../protocol/limits.ts";
import { type Member, parseMemberToken } from "../../protocol/members.ts";
import { fail, ok, type Result } from "../../protocol/result.ts";
import type { Env } from "../platform/env.ts";
import { withDatabase } from "../platform/outages.ts";
import { sha256 } from "../platform/secrets.ts";
import type { Roles } from "./groups.ts";
import { memberWithSecret } from "./members.ts";
import { isLiveSession, isSessionToken } from "./owner-sessions.ts";

/** Plain data, so that a socket can keep it while its object hibernates. */
export type Principal =
  | { readonly type: "visitor" }
  | { readonly type: "owner"; readonly bySession?: true }
  | { readonly type: "member"; readonly member: Member; readonly groups: Roles }
  /** Any other secret. Only a game or a tournament that has stored its hash knows whose it is. */
  | { readonly type: "token"; readonly hash: string };

export type KeysEnv = Pick<Env, "DB" | "OWNER_KEY">;

export const VISITOR: Principal = { type: "visitor" };

export const REVOKED: Refusal = {
  code: "unauthorized",
  detail: "That member's link no longer works. Ask the club for a new one.",
  reason: "revoked-token",
};

/** The server's owner key, or why it has none that can be used. */
export function ownerKeyOf(env: KeysEnv): Result<string, Refusal> {
  // A secret piped in from a file often ends in a newline, which no header could carry.
  const key = env.OWNER_KEY?.trim() ?? "";
  if (key.length >= SHORTEST_OWNER_KEY) return ok(key);
  const advice = `Set the OWNER_KEY secret to ${SHORTEST_OWNER_KEY} characters or more.`;
  return key === ""
    ? refuse("unauthorized", `This server has no owner key. ${advice}`, "owner-key-unset")
    : refuse("unauthorized", `This server's key is too short. ${advice}`, "owner-key-too-short");
}

/**
 * Refuses a member's token that has been revoked. Only that, or a desk's session, costs a query.
 * It awaits, so a Durable Object calls it before reading its own state.
 */
export async function principalOf(
  env: KeysEnv,
  token?: string,
): Promise<Result<Principal, Refusal>> {
  if (token === undefined) return ok(VISITOR);
  const parts = parseMemberToken(token);
  if (parts) {
    const found = await withDatabase(() => memberWithSecret(env.DB, parts.id, parts.secret));
    if (!found.ok) return found;
    return found.value ? ok({ type: "member", ...found.value }) : fail(REVOKED);
  }
  const hash = await sha256(token);
  const key = ownerKeyOf(env);
  // The time that comparing two hashes takes says nothing about the key, not even its length.
  if (key.ok && hash === (await sha256(key.value))) return ok({ type: "owner" });
  if (!key.ok || !isSessionToken(token)) return ok({ type: "token", hash });
  const isLive = await withDatabase(() => isLiveSession(env.DB, token, key.value));
  if (!isLive.ok) return isLive;
  if (isLive.value) return ok({ type: "owner", bySession: true });
  return refuse("unauthorized", "The desk's session has ended. Sign in again.", "session-ended");
}
