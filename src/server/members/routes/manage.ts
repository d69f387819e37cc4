// The owner's routes, and a teacher's for her own pupils.

import type { Context } from "hono";
import * as z from "zod";
import type { Refusal } from "../../../protocol/errors.ts";
import {
  formatMemberLink,
  MEMBER_LIMITS,
  type MemberLink,
  type NewMember,
} from "../../../protocol/members.ts";
import type { Result } from "../../../protocol/result.ts";
import { CREDENTIALS } from "../../access/credentials.ts";
import { NO_SUCH_MEMBER } from "../../access/members.ts";
import { permit } from "../../access/permissions.ts";
import type { AppEnv } from "../../platform/env.ts";
import { orUnavailable, withDatabase } from "../../platform/outages.ts";
import { GUARDED_PROBLEMS, problem, problems } from "../../platform/problem.ts";
import { route, routeGroup } from "../../platform/route.ts";
import { jsonAnswer, jsonBody, nameSchema } from "../../platform/schemas.ts";
import { followNames } from "../follow-names.ts";
import { listRemoved, removeMember, wasEverMember } from "../removed.ts";
import { revoke } from "../rooms.ts";
import {
  booleanParam,
  instantSchema,
  MEMBER_TAGS,
  memberParams,
  memberSchema,
  usernameSchema,
} from "../schemas.ts";
import { addMembers, changeMember } from "../store.ts";
import { type IssuedToken, issueToken } from "../tokens.ts";

const COMMON = { tags: MEMBER_TAGS, credentials: CREDENTIALS.teacher };

const changeable = {
  name: nameSchema,
  username: usernameSchema.nullish(),
  externalId: z
    .string()
    .min(1)
    .max(MEMBER_LIMITS.externalIdCharacters)
    .refine((text) => !/[\p{Cc}\p{Cs}]/u.test(text), "must not contain control characters")
    .nullish()
    .meta({ description: "Her id on a site with its own logins" }),
  rating: z
    .int()
    .min(MEMBER_LIMITS.lowestRating)
    .max(MEMBER_LIMITS.highestRating)
    .nullish()
    .meta({ description: "Her starting rating. It can be set until her first rated game." }),
};

const newMemberSchema = z.strictObject({
  ...changeable,
  bot: z.boolean().default(false).meta({ description: "A program. Its games are never rated." }),
  group: z
    .string()
    .min(1)
    .optional()
    .meta({ description: "The group in which she is a pupil. A teacher must name one of hers." }),
});

const linkSchema = z
  .object({
    member: memberSchema,
    token: z.string(),
    url: z.string(),
    code: z.string().meta({ description: "To type in place of opening the link" }),
  })
  .meta({ id: "MemberLink", description: "The token and the code are shown only this once." });

function withLink(c: Context, issued: IssuedToken): MemberLink {
  return { ...issued, url: formatMemberLink(c.req.url, issued.token) };
}

function add(c: Context<AppEnv>, members: NewMember[]): Promise<Result<IssuedToken[], Refusal>> {
  const { caller } = c.var;
  const verdicts = members.flatMap((member) => [
    permit(caller, "teach", member.group),
    permit(caller, "set-fields", member),
  ]);
  const refused = verdicts.find((verdict) => !verdict.ok);
  return orUnavailable(async () => refused ?? (await addMembers(c.env.DB, members)));
}

/** Acts on the member whom the path names, if she is the caller's to manage. */
function ifHers<Value>(
  c: Context<AppEnv>,
  act: (id: string) => Promise<Result<Value, Refusal>>,
  action: "manage-member" | "remove-member" = "manage-member",
): Promise<Result<Value, Refusal>> {
  const id = c.req.param("id") ?? "";
  return orUnavailable(async () => {
    const allowed = await permit(c.var.caller, action, c.env.DB, id);
    return allowed.ok ? await act(id) : allowed;
  });
}

export const manageMemberRoutes = routeGroup();

manageMemberRoutes.openapi(
  route({
    ...COMMON,
    method: "post",
    path: "/v1/members",
    operationId: "addMember",
    summary: "Add a member",
    description:
      "A known `externalId` gives that member again, unchanged, with a new token. So a site with its own logins can call this at each sign-in.",
    request: { body: jsonBody(newMemberSchema, { name: "Jane Roe" }) },
    responses: {
      201: jsonAnswer("The member and her link", linkSchema),
      ...problems(...GUARDED_PROBLEMS, "not-allowed", "too-large"),
    },
  }),
  async (c) => {
    const added = await add(c, [c.req.valid("json")]);
    return added.ok ? c.json(withLink(c, added.value[0]), 201) : problem(added.error);
  },
);

manageMemberRoutes.openapi(
  route({
    ...COMMON,
    method: "post",
    path: "/v1/members/batch",
    operationId: "addMembers",
    summary: "Add many members",
    description: "All are added, or none.",
    request: {
      body: jsonBody(
        z.strictObject({ members: z.array(newMemberSchema).min(1).max(MEMBER_LIMITS.batch) }),
        { members: [{ name: "Jane Roe" }, { name: "John Doe" }] },
      ),
    },
    responses: {
      201: jsonAnswer("In the order given", z.object({ members: z.array(linkSchema) })),
      ...problems(...GUARDED_PROBLEMS, "not-allowed", "too-large"),
    },
  }),
  async (c) => {
    const added = await add(c, c.req.valid("json").members);
    if (!added.ok) return problem(added.error);
    return c.json({ members: added.value.map((each) => withLink(c, each)) }, 201);
  },
);

manageMemberRoutes.openapi(
  route({
    ...COMMON,
    method: "put",
    path: "/v1/members/{id}",
    operationId: "changeMember",
    summary: "Rename a member, or give her a starting rating",
    description:
      "A field that is left out stays, and null clears one. Her games and events follow her name. After a 503, repeat it.",
    request: {
      params: memberParams,
      body: jsonBody(z.strictObject(changeable).partial(), { name: "Jane Doe" }),
    },
    responses: {
      200: jsonAnswer("The member", memberSchema),
      ...problems(...GUARDED_PROBLEMS, "not-allowed", "too-large"),
    },
  }),
  async (c) => {
    const { id } = c.req.valid("param");
    const changes = c.req.valid("json");
    const allowed = permit(c.var.caller, "set-fields", changes);
    const member = allowed.ok
      ? await ifHers(c, () => changeMember(c.env.DB, id, changes))
      : allowed;
    if (!member.ok) return problem(member.error);
    const followed =
      "name" in changes || "username" in changes ? await followNames(c.env, [id]) : member;
    return followed.ok ? c.json(member.value, 200) : problem(followed.error);
  },
);

manageMemberRoutes.openapi(
  route({
    ...COMMON,
    method: "delete",
    path: "/v1/members/{id}",
    operationId: "removeMember",
    summary: "Remove a member",
    description:
      "Her tokens, challenges and rating go. Her games stay, and so do her opponents' ratings. After a 503, repeat it.",
    request: {
      params: memberParams,
      query: z.strictObject({
        erase: booleanParam.optional().meta({
          description:
            "Also makes her an anonymous player in all her games and tournaments, even if she was removed earlier",
        }),
      }),
    },
    responses: {
      204: { description: "She is removed" },
      ...problems(...GUARDED_PROBLEMS),
    },
  }),
  async (c) => {
    const { erase } = c.req.valid("query");
    const remove = async (id: string): Promise<Result<unknown, Refusal>> => {
      if (!erase) return await removeMember(c.env, id);
      const isKnown = await wasEverMember(c.env.DB, id);
      return isKnown ? await followNames(c.env, [id], { erase }) : NO_SUCH_MEMBER;
    };
    const removed = await ifHers(c, remove, "remove-member");
    return removed.ok ? c.body(null, 204) : problem(removed.error);
  },
);

manageMemberRoutes.openapi(
  route({
    ...COMMON,
    method: "get",
    credentials: CREDENTIALS.owner,
    path: "/v1/removed-members",
    operationId: "listRemovedMembers",
    summary: "The members who were removed, and not erased",
    responses: {
      200: jsonAnswer(
        `The latest ${MEMBER_LIMITS.removedListed}`,
        z.object({
          members: z.array(
            z.object({ id: z.string(), name: z.string(), removedAt: instantSchema }),
          ),
        }),
      ),
      ...problems("unauthorized", "unavailable"),
    },
  }),
  async (c) => {
    const members = await withDatabase(() => listRemoved(c.env.DB));
    return members.ok ? c.json({ members: members.value }, 200) : problem(members.error);
  },
);

manageMemberRoutes.openapi(
  route({
    ...COMMON,
    method: "post",
    path: "/v1/members/{id}/tokens",
    operationId: "issueMemberToken",
    summary: "Give a member another link",
    description: `Her newest ${MEMBER_LIMITS.tokens} work.`,
    request: { params: memberParams },
    responses: {
      201: jsonAnswer("The member and her new link", linkSchema),
      ...problems(...GUARDED_PROBLEMS),
    },
  }),
  async (c) => {
    const issued = await ifHers(c, (id) => issueToken(c.env.DB, id));
    return issued.ok ? c.json(withLink(c, issued.value), 201) : problem(issued.error);
  },
);

manageMemberRoutes.openapi(
  route({
    ...COMMON,
    method: "delete",
    path: "/v1/members/{id}/tokens",
    operationId: "revokeMemberTokens",
    summary: "Revoke all of a member's links",
    description:
      "Her open sockets lose their seats. It is safe to repeat, and after a 503 must be.",
    request: { params: memberParams },
    responses: {
      204: { description: "None of her tokens works" },
      ...problems(...GUARDED_PROBLEMS),
    },
  }),
  async (c) => {
    const revoked = await ifHers(c, (id) => revoke(c.env, id));
    return revoked.ok ? c.body(null, 204) : problem(revoked.error);
  },
);
