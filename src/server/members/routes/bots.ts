import type { Context } from "hono";
import * as z from "zod";
import type { Refusal } from "../../../protocol/errors.ts";
import type { Member } from "../../../protocol/members.ts";
import { ok, type Result } from "../../../protocol/result.ts";
import { CREDENTIALS } from "../../access/credentials.ts";
import { permit } from "../../access/permissions.ts";
import type { AppEnv } from "../../platform/env.ts";
import { orUnavailable } from "../../platform/outages.ts";
import { problem, problems } from "../../platform/problem.ts";
import { route, routeGroup } from "../../platform/route.ts";
import { jsonAnswer } from "../../platform/schemas.ts";
import { MEMBER_TAGS, memberSchema } from "../schemas.ts";
import { onlineBots } from "../streams.ts";

/** The bots that are online, if the caller may play them. */
export function visibleBots(c: Context<AppEnv>): Promise<Result<Member[], Refusal>> {
  return orUnavailable(async () => {
    const shown = await permit(c.var.caller, "see-online-bots", c.env.DB);
    return shown.ok ? await onlineBots(c.env, c.var.caller) : ok([]);
  });
}

export const botRoutes = routeGroup().openapi(
  route({
    method: "get",
    path: "/v1/bots",
    credentials: CREDENTIALS.optionalMember,
    operationId: "listOnlineBots",
    tags: MEMBER_TAGS,
    summary: "The bots that are online",
    description:
      "A bot is online while it holds the event stream of Lichess's API. A visitor gets an empty list unless the owner shows bots.",
    responses: {
      200: jsonAnswer("By name", z.object({ bots: z.array(memberSchema) })),
      ...problems("unauthorized", "unavailable"),
    },
  }),
  async (c) => {
    const bots = await visibleBots(c);
    return bots.ok ? c.json({ bots: bots.value }, 200) : problem(bots.error);
  },
);
