import type { RouteConfig } from "@hono/zod-openapi";
import type { Context, MiddlewareHandler } from "hono";
import type { Audience } from "../../protocol/doors.ts";
import { type Refusal, refuse } from "../../protocol/errors.ts";
import { SHORTEST_OWNER_KEY } from "../../protocol/limits.ts";
import { type Member, memberKey, parseMemberToken } from "../../protocol/members.ts";
import { ok, type Result } from "../../protocol/result.ts";
import { memberOfToken } from "../members/tokens.ts";
import type { AppEnv, Env } from "../platform/env.ts";
import { orUnavailable } from "../platform/outages.ts";
import { problem } from "../platform/problem.ts";
import { sha256 } from "../platform/secrets.ts";

export const SECURITY_SCHEMES = {
  seatToken: "Lets one player act in a game. It comes from creating or joining the game.",
  memberToken: "From a member's link. It also works wherever the token of one of her seats would.",
  organiserToken: "Runs one tournament. It comes from making the tournament.",
  playerToken: "One player's, in one tournament. It is also her seat token in each of its games.",
  ownerKey: "The server's `OWNER_KEY` secret.",
};

/** The secret in `Authorization: Bearer ...`, if there is one. */
export function bearerOf(c: Context): string | undefined {
  return c.req.header("Authorization")?.match(/^Bearer +(\S.*)$/i)?.[1];
}

async function sameSecret(given: string, known: string): Promise<boolean> {
  // Hashes are of one length, so the comparison does not give away the key's length either.
  const hash = (text: string): Promise<ArrayBuffer> =>
    crypto.subtle.digest("SHA-256", new TextEncoder().encode(text));
  return crypto.subtle.timingSafeEqual(await hash(given), await hash(known));
}

/** Whether the request carries the owner key, and why not. */
export function checkOwner(c: Context<AppEnv>): Promise<Result<true, Refusal>> {
  return checkOwnerKey(c.env, bearerOf(c));
}

export async function checkOwnerKey(env: Env, given?: string): Promise<Result<true, Refusal>> {
  // A secret piped in from a file often ends in a newline, which no header could carry.
  const key = env.OWNER_KEY?.trim() ?? "";
  if (key.length < SHORTEST_OWNER_KEY) {
    const advice = `Set the OWNER_KEY secret to ${SHORTEST_OWNER_KEY} characters or more.`;
    return key === ""
      ? refuse("unauthorized", `This server has no owner key. ${advice}`, "owner-key-unset")
      : refuse("unauthorized", `This server's key is too short. ${advice}`, "owner-key-too-short");
  }
  if (given === undefined) {
    const detail = "Send the owner key in the header `Authorization: Bearer <key>`.";
    return refuse("unauthorized", detail, "missing-key");
  }
  return (await sameSecret(given, key))
    ? ok(true)
    : refuse("unauthorized", "That is not this server's owner key.", "wrong-key");
}

const ownerOnly: MiddlewareHandler<AppEnv> = async (c, next) => {
  const owner = await checkOwner(c);
  return owner.ok ? await next() : problem(owner.error);
};

function missingToken(kind: "seat" | "member's"): Result<never, Refusal> {
  const detail = `Send your ${kind} token in the header \`Authorization: Bearer <token>\`.`;
  return refuse("unauthorized", detail, "missing-token");
}

async function checkMember(c: Context<AppEnv>): Promise<Result<Member, Refusal>> {
  const token = bearerOf(c);
  if (token === undefined) return missingToken("member's");
  return await orUnavailable(() => memberOfToken(c.env.DB, token));
}

declare module "hono" {
  interface ContextVariableMap {
    /** Set on a route whose `credentials` is `member`. */
    member: Member;
  }
}

const memberOnly: MiddlewareHandler<AppEnv> = async (c, next) => {
  const member = await checkMember(c);
  if (!member.ok) return problem(member.error);
  c.set("member", member.value);
  return await next();
};

export interface Caller {
  /** For the doors. */
  readonly audience: Audience;
  readonly owner: boolean;
  readonly member: Member | null;
}

/** A revoked member's token is refused. Any other secret that is not the owner's counts as none. */
export async function callerOf(c: Context<AppEnv>): Promise<Result<Caller, Refusal>> {
  if (!parseMemberToken(bearerOf(c) ?? "")) {
    const owner = (await checkOwner(c)).ok;
    return ok({ audience: owner ? "owner" : "anyone", owner, member: null });
  }
  const member = await checkMember(c);
  return member.ok ? ok({ audience: "members", owner: false, member: member.value }) : member;
}

/** A wrong key is refused, or the owner would take a list without unlisted games for complete. */
export async function searcherOf(c: Context<AppEnv>): Promise<Result<Audience, Refusal>> {
  const caller = await callerOf(c);
  if (!caller.ok) return caller;
  const { audience } = caller.value;
  const known = audience !== "anyone" || bearerOf(c) === undefined ? caller : await checkOwner(c);
  return known.ok ? ok(audience) : known;
}

/**
 * What a room knows the caller by: the hash of her seat token, or her key as a member. Only the
 * room can tell whose seat that is.
 */
export async function seatKey(c: Context<AppEnv>): Promise<Result<string, Refusal>> {
  const token = bearerOf(c);
  if (token === undefined) return missingToken("seat");
  if (!parseMemberToken(token)) return ok(await sha256(token));
  const member = await checkMember(c);
  return member.ok ? ok(memberKey(member.value.id)) : member;
}

export type Credentials =
  | "none"
  | "owner"
  | "member"
  | "optional-member"
  | "seat"
  | "optional-seat"
  | "organiser"
  | "optional-participant";

/** The values of a route's `credentials`: how OpenAPI shows each, and what guards the route. */
export const CREDENTIALS: Record<
  Credentials,
  Pick<RouteConfig, "security"> & { guards: MiddlewareHandler<AppEnv>[] }
> = {
  none: { guards: [] },
  owner: { security: [{ ownerKey: [] }], guards: [ownerOnly] },
  /** The handler finds her in `c.var.member`. */
  member: { security: [{ memberToken: [] }], guards: [memberOnly] },
  /** The handler calls `callerOf` or `searcherOf`. */
  "optional-member": { security: [{}, { memberToken: [] }, { ownerKey: [] }], guards: [] },
  /** The handler gives `seatKey` to the room, which checks it. */
  seat: { security: [{ seatToken: [] }, { memberToken: [] }], guards: [] },
  "optional-seat": { security: [{}, { seatToken: [] }, { memberToken: [] }], guards: [] },
  /** The handler gives the token to the tournament, which checks it. */
  organiser: { security: [{ organiserToken: [] }, { ownerKey: [] }], guards: [] },
  "optional-participant": {
    security: [
      {},
      { playerToken: [] },
      { memberToken: [] },
      { organiserToken: [] },
      { ownerKey: [] },
    ],
    guards: [],
  },
};
