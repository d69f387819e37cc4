// How a request carries its credential, and the kinds that a route can ask for.

import type { Context, MiddlewareHandler } from "hono";
import type { Refusal } from "../../protocol/errors.ts";
import type { Member } from "../../protocol/members.ts";
import { ok, type Result } from "../../protocol/result.ts";
import type { AppEnv } from "../platform/env.ts";
import { problem } from "../platform/problem.ts";
import type { Credentials } from "../platform/route.ts";
import { cookieTokens, resolveStandIn } from "./cookies.ts";
import { permit } from "./permissions.ts";
import { type Principal, principalOf } from "./principal.ts";

declare module "hono" {
  interface ContextVariableMap {
    /** Set on every route whose `credentials` has a guard. */
    caller: Principal;
    /** Set on a route for members. */
    member: Member;
  }
}

export const SECURITY_SCHEMES = {
  seatToken: "Lets one player act in a game. It comes from creating or joining the game.",
  memberToken: "From a member's link. It also works wherever the token of one of her seats would.",
  organiserToken: "Runs one tournament. It comes from making the tournament.",
  playerToken: "One player's, in one tournament. It is also her seat token in each of its games.",
  ownerKey: "The server's `OWNER_KEY` secret.",
};

/** The secret in `Authorization: Bearer ...`, if there is one, or the cookie that it stands for. */
export function bearerOf(c: Context): string | undefined {
  const sent = c.req.header("Authorization")?.match(/^Bearer +(\S.*)$/i)?.[1];
  return sent && resolveStandIn(sent, cookieTokens(c));
}

export function callerOf(c: Context<AppEnv>): Promise<Result<Principal, Refusal>> {
  return principalOf(c.env, bearerOf(c));
}

/** Sets `caller`, and answers in the handler's place if `check` refuses her. */
function guard(
  check?: (caller: Principal, c: Context<AppEnv>) => Result<unknown, Refusal>,
): MiddlewareHandler<AppEnv> {
  return async (c, next) => {
    const caller = await callerOf(c);
    if (!caller.ok) return problem(caller.error);
    const verdict = check?.(caller.value, c);
    if (verdict?.ok === false) return problem(verdict.error);
    c.set("caller", caller.value);
    return await next();
  };
}

export const anyCaller = guard();

export const memberOnly = guard((caller, c) => {
  const member = permit(caller, "act-as-member");
  if (member.ok) c.set("member", member.value);
  return member;
});

type Scheme = keyof typeof SECURITY_SCHEMES;

function anyOf(...schemes: (Scheme | "nothing")[]): Credentials["security"] {
  return schemes.map((scheme) => (scheme === "nothing" ? {} : { [scheme]: [] }));
}

/** The values of a route's `credentials`. */
export const CREDENTIALS = {
  none: {},
  owner: {
    security: anyOf("ownerKey"),
    guard: guard((caller, c) => permit(caller, "administer", c.env)),
  },
  ownerKeyItself: {
    security: anyOf("ownerKey"),
    guard: guard((caller, c) => permit(caller, "move-club", c.env)),
  },
  /** The owner, or a teacher of any group. The handler asks whether this is hers. */
  teacher: {
    security: anyOf("ownerKey", "memberToken"),
    guard: guard((caller, c) => permit(caller, "use-desk", c.env)),
  },
  /** The owner or any member. The handler asks what she may do. */
  insider: {
    security: anyOf("ownerKey", "memberToken"),
    guard: guard((caller, c) =>
      caller.type === "member" ? ok(undefined) : permit(caller, "administer", c.env),
    ),
  },
  member: { security: anyOf("memberToken"), guard: memberOnly },
  optionalMember: { security: anyOf("nothing", "memberToken", "ownerKey"), guard: anyCaller },
  search: {
    security: anyOf("nothing", "memberToken", "ownerKey"),
    guard: guard((caller, c) => permit(caller, "search-games", c.env)),
  },
  seat: { security: anyOf("seatToken", "memberToken"), guard: anyCaller },
  optionalSeat: { security: anyOf("nothing", "seatToken", "memberToken"), guard: anyCaller },
  // Only a tournament's object knows its tokens, so these hand it `bearerOf`, as a socket does.
  organiser: { security: anyOf("organiserToken", "ownerKey") },
  participant: { security: anyOf("playerToken", "memberToken", "organiserToken", "ownerKey") },
  optionalParticipant: {
    security: anyOf("nothing", "playerToken", "memberToken", "organiserToken", "ownerKey"),
  },
} satisfies Record<string, Credentials>;
