import type { Context } from "hono";
import * as z from "zod";
import { type Refusal, refuse } from "../../protocol/errors.ts";
import { ROLES } from "../../protocol/groups.ts";
import { ok, type Result } from "../../protocol/result.ts";
import { CREDENTIALS } from "../access/credentials.ts";
import { permit } from "../access/permissions.ts";
import type { AppEnv } from "../platform/env.ts";
import { orUnavailable } from "../platform/outages.ts";
import { GUARDED_PROBLEMS, problem, problems } from "../platform/problem.ts";
import { route, routeGroup } from "../platform/route.ts";
import { jsonBody } from "../platform/schemas.ts";
import { GROUP_TAGS, groupAnswer, groupParams } from "./schemas.ts";
import { movePupils, readGroup, setRole, takeOut } from "./store.ts";

const params = groupParams.extend({ member: z.string().meta({ description: "The member's id" }) });
const CHANGE_PROBLEMS = problems(...GUARDED_PROBLEMS, "not-allowed", "too-large");

/** Only the owner can let a pupil out of her last group, since the whole club then sees her. */
async function leave(
  c: Context<AppEnv>,
  group: string,
  member: string,
): Promise<Result<void, Refusal>> {
  const { caller } = c.var;
  const teaches = permit(caller, "teach", group);
  const roles = teaches.ok ? await permit(caller, "manage-member", c.env.DB, member) : teaches;
  if (!roles.ok) return roles;
  if (caller.type !== "owner" && Object.keys(roles.value).every((each) => each === group)) {
    return refuse("not-allowed", "This is her only group. Remove her instead.", "only-group");
  }
  return ok(await takeOut(c.env.DB, group, member));
}

export const groupMemberRoutes = routeGroup();

groupMemberRoutes.openapi(
  route({
    method: "put",
    path: "/v1/groups/{id}/members/{member}",
    credentials: CREDENTIALS.owner,
    operationId: "setGroupRole",
    tags: GROUP_TAGS,
    summary: "Put a member in a group, as a pupil or a teacher",
    description: "A teacher cannot do this, since she could then sign in as that member.",
    request: {
      params,
      body: jsonBody(z.strictObject({ role: z.enum(ROLES) }), { role: "teacher" }),
    },
    responses: { 200: groupAnswer, ...CHANGE_PROBLEMS },
  }),
  async (c) => {
    const { id, member } = c.req.valid("param");
    const group = await orUnavailable(async () => {
      const set = await setRole(c.env.DB, id, member, c.req.valid("json").role);
      return set.ok ? await readGroup(c.env.DB, id) : set;
    });
    return group.ok ? c.json(group.value, 200) : problem(group.error);
  },
);

groupMemberRoutes.openapi(
  route({
    method: "delete",
    path: "/v1/groups/{id}/members/{member}",
    credentials: CREDENTIALS.teacher,
    operationId: "leaveGroup",
    tags: GROUP_TAGS,
    summary: "Take a member out of a group",
    description: "A teacher can take out a pupil who is in another group too.",
    request: { params },
    responses: {
      204: { description: "She is not in the group" },
      ...problems(...GUARDED_PROBLEMS, "not-allowed"),
    },
  }),
  async (c) => {
    const { id, member } = c.req.valid("param");
    const left = await orUnavailable(() => leave(c, id, member));
    return left.ok ? c.body(null, 204) : problem(left.error);
  },
);

groupMemberRoutes.openapi(
  route({
    method: "post",
    path: "/v1/groups/{id}/move",
    credentials: CREDENTIALS.owner,
    operationId: "movePupils",
    tags: GROUP_TAGS,
    summary: "Move all of a group's pupils on to another",
    description: "They keep their cards, games and ratings. Its teachers stay. Safe to repeat.",
    request: {
      params: groupParams,
      body: jsonBody(
        z.strictObject({ to: z.string().meta({ description: "The other group's id" }) }),
        {
          to: "5f0c8a1be2d4476390ab12cd",
        },
      ),
    },
    responses: { 200: groupAnswer, ...CHANGE_PROBLEMS },
  }),
  async (c) => {
    const { to } = c.req.valid("json");
    const group = await orUnavailable(async () => {
      const moved = await movePupils(c.env.DB, c.req.valid("param").id, to);
      return moved.ok ? await readGroup(c.env.DB, to) : moved;
    });
    return group.ok ? c.json(group.value, 200) : problem(group.error);
  },
);
