// The routes that show members to each other, and to the public if the owner chooses so.

import type { Context } from "hono";
import * as z from "zod";
import type { Refusal } from "../../../protocol/errors.ts";
import { ok, type Result } from "../../../protocol/result.ts";
import { CREDENTIALS } from "../../access/credentials.ts";
import { findMembers, NO_SUCH_MEMBER, toMember, toProfile } from "../../access/members.ts";
import { permit } from "../../access/permissions.ts";
import type { AppEnv } from "../../platform/env.ts";
import { orUnavailable } from "../../platform/outages.ts";
import { problem, problems } from "../../platform/problem.ts";
import { route, routeGroup } from "../../platform/route.ts";
import { jsonAnswer } from "../../platform/schemas.ts";
import { type RankingCursor, readRanking } from "../ratings.ts";
import {
  booleanParam,
  cursorParam,
  limitParam,
  MEMBER_TAGS,
  memberParams,
  memberSchema,
  nextCursor,
  usernameSchema,
} from "../schemas.ts";
import { listMembers } from "../store.ts";

const COMMON = {
  method: "get" as const,
  tags: MEMBER_TAGS,
  credentials: CREDENTIALS.optionalMember,
  description:
    "For the owner and members, and for anyone if the owner shows members' names. A pupil sees, and is seen by, only those who share a group with her.",
};
const PROBLEMS = ["invalid-request", "unauthorized", "unavailable"] as const;

/** Reads members, if the caller may see their names. */
function ifAllowed<Value>(
  c: Context<AppEnv>,
  read: () => Promise<Result<Value, Refusal>>,
  onlyBots: boolean = false,
): Promise<Result<Value, Refusal>> {
  return orUnavailable(async () => {
    const allowed = await permit(c.var.caller, "see-members", c.env.DB, onlyBots);
    return allowed.ok ? await read() : allowed;
  });
}

export const directoryRoutes = routeGroup();

directoryRoutes.openapi(
  route({
    ...COMMON,
    path: "/v1/members",
    operationId: "listMembers",
    summary: "The members, in the order in which they were added",
    request: {
      query: z.strictObject({
        username: usernameSchema.optional().meta({ description: "In any case" }),
        bot: booleanParam
          .optional()
          .meta({ description: "Anyone may ask for `true` if the owner shows bots" }),
        limit: limitParam,
        cursor: cursorParam(/^\d{1,15}$/, ([serial]) => Number(serial)),
      }),
    },
    responses: {
      200: jsonAnswer("A page", z.object({ members: z.array(memberSchema), cursor: nextCursor })),
      ...problems(...PROBLEMS),
    },
  }),
  async (c) => {
    const search = c.req.valid("query");
    const view = permit(c.var.caller, "administer", c.env).ok ? toMember : toProfile;
    const page = await ifAllowed(
      c,
      async () => ok(await listMembers(c.env.DB, c.var.caller, search, view)),
      search.bot,
    );
    return page.ok ? c.json(page.value, 200) : problem(page.error);
  },
);

directoryRoutes.openapi(
  route({
    ...COMMON,
    path: "/v1/members/{id}",
    operationId: "getMember",
    summary: "A member",
    request: { params: memberParams },
    responses: {
      200: jsonAnswer("The member", memberSchema),
      ...problems(...PROBLEMS, "not-found"),
    },
  }),
  async (c) => {
    const { id } = c.req.valid("param");
    const member = await ifAllowed(c, async () => {
      const view = permit(c.var.caller, "see-external-id", id).ok ? toMember : toProfile;
      const found = (await findMembers(c.env.DB, [id], view, c.var.caller)).get(id);
      return found ? ok(found) : NO_SUCH_MEMBER;
    });
    return member.ok ? c.json(member.value, 200) : problem(member.error);
  },
);

directoryRoutes.openapi(
  route({
    ...COMMON,
    path: "/v1/ranking",
    operationId: "getRanking",
    summary: "The members who have played a rated game: best first, and provisional ratings last",
    request: {
      query: z.strictObject({
        limit: limitParam,
        cursor: cursorParam<RankingCursor>(
          /^\d{1,15}_\d{1,15}_-?\d{1,9}(\.\d+)?_[01]$/,
          ([rank, serial, rating, established]) => [+rank, +serial, +rating, +established],
        ),
      }),
    },
    responses: {
      200: jsonAnswer(
        "A page",
        z.object({
          ranking: z.array(z.object({ rank: z.int(), member: memberSchema })),
          cursor: nextCursor,
        }),
      ),
      ...problems(...PROBLEMS),
    },
  }),
  async (c) => {
    const { limit, cursor } = c.req.valid("query");
    const page = await ifAllowed(c, async () =>
      ok(await readRanking(c.env.DB, c.var.caller, limit, cursor)),
    );
    return page.ok ? c.json(page.value, 200) : problem(page.error);
  },
);
