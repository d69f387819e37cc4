import type { Context } from "hono";
import * as z from "zod";
import { type Refusal, refuse } from "../../../protocol/errors.ts";
import { ok, type Result } from "../../../protocol/result.ts";
import { CODE_LENGTH, parseCode } from "../../../protocol/sign-in.ts";
import { setMemberCookies } from "../../access/cookies.ts";
import { CREDENTIALS } from "../../access/credentials.ts";
import { permit } from "../../access/permissions.ts";
import { principalOf } from "../../access/principal.ts";
import type { AppEnv } from "../../platform/env.ts";
import { clientNetwork } from "../../platform/network.ts";
import { orUnavailable } from "../../platform/outages.ts";
import { problem, problems } from "../../platform/problem.ts";
import { route, routeGroup } from "../../platform/route.ts";
import { jsonAnswer, jsonBody } from "../../platform/schemas.ts";
import { memberSchema } from "../schemas.ts";
import { tokenOfCode } from "../tokens.ts";

declare module "../../platform/env.ts" {
  interface Env {
    readonly SIGN_INS: RateLimit;
  }
}

const COMMON = { tags: ["Signing in"], path: "/v1/sign-in", credentials: CREDENTIALS.none };

const remember = z.boolean().default(true).meta({
  description: "Whether one of the server's own pages keeps the sign-in, in an HttpOnly cookie",
});

const signInSchema = z.union([
  z.strictObject({
    code: z.string().max(100).meta({ description: "In any case, with any spacing" }),
    remember,
  }),
  z.strictObject({ token: z.string().max(100).meta({ description: "From her link" }), remember }),
]);

/** Right codes count towards the limit too, or a guesser could go on until she met one. */
async function redeem(c: Context<AppEnv>, typed: string): Promise<Result<string, Refusal>> {
  if (!(await c.env.SIGN_INS.limit({ key: clientNetwork(c) })).success) {
    const detail = "Too many codes from this address. Wait a minute and try again.";
    return refuse("rate-limited", detail, "address");
  }
  const code = parseCode(typed);
  if (!code) {
    return refuse("unauthorized", `A code has ${CODE_LENGTH} letters and digits.`, "not-a-code");
  }
  const token = await tokenOfCode(c.env.DB, code);
  return token ? ok(token) : refuse("unauthorized", "No member has that code.", "wrong-code");
}

export const signInRoutes = routeGroup();

signInRoutes.openapi(
  route({
    ...COMMON,
    method: "post",
    operationId: "signIn",
    summary: "Sign a member in, by the code on her card",
    description: "The token is that of the card's link, so signing in uses up nothing.",
    request: { body: jsonBody(signInSchema, { code: "7KQ2-M9XD-4TBW" }) },
    responses: {
      200: jsonAnswer("She and her token", z.object({ member: memberSchema, token: z.string() })),
      ...problems("invalid-request", "unauthorized", "too-large", "rate-limited", "unavailable"),
    },
  }),
  async (c) => {
    const given = c.req.valid("json");
    const found =
      "code" in given ? await orUnavailable(() => redeem(c, given.code)) : ok(given.token);
    if (!found.ok) return problem(found.error);
    const token = found.value;
    const caller = await principalOf(c.env, token);
    const member = caller.ok ? permit(caller.value, "act-as-member") : caller;
    if (!member.ok) return problem(member.error);
    setMemberCookies(c, given.remember ? { id: member.value.id, token } : null);
    return c.json({ member: member.value, token }, 200);
  },
);

signInRoutes.openapi(
  route({
    ...COMMON,
    method: "delete",
    operationId: "signOut",
    summary: "Sign a member out of the server's own pages",
    description: "It deletes the cookie. Her card goes on working.",
    responses: { 204: { description: "She is signed out" }, ...problems("invalid-request") },
  }),
  (c) => {
    setMemberCookies(c, null);
    return c.body(null, 204);
  },
);
