import * as z from "zod";
import { type Refusal, refuse } from "../../protocol/errors.ts";
import type { Lesson } from "../../protocol/groups.ts";
import { ok, type Result } from "../../protocol/result.ts";
import { CREDENTIALS } from "../access/credentials.ts";
import { permit } from "../access/permissions.ts";
import type { Principal } from "../access/principal.ts";
import { summarySchema } from "../games/schemas.ts";
import { followNames } from "../members/follow-names.ts";
import { membersPresent } from "../members/news.ts";
import { booleanParam } from "../members/schemas.ts";
import type { Env } from "../platform/env.ts";
import { orUnavailable, withDatabase } from "../platform/outages.ts";
import { GUARDED_PROBLEMS, problem, problems } from "../platform/problem.ts";
import { route, routeGroup } from "../platform/route.ts";
import { jsonAnswer, jsonBody, nameSchema } from "../platform/schemas.ts";
import { GROUP_TAGS, groupAnswer, groupParams, groupSchema } from "./schemas.ts";
import {
  createGroup,
  deleteGroup,
  listGroups,
  pupilsOnlyIn,
  readGroup,
  renameGroup,
  unfinishedGamesIn,
} from "./store.ts";

const OWNER = { tags: GROUP_TAGS, credentials: CREDENTIALS.owner };
const TEACHER = { tags: GROUP_TAGS, credentials: CREDENTIALS.teacher };

const nameBody = jsonBody(z.strictObject({ name: nameSchema }), { name: "Class 5a" });

/** A pupil who was left in no group would be seen by the whole club. */
async function dissolve(env: Env, id: string, erase?: boolean): Promise<Result<unknown, Refusal>> {
  const group = await readGroup(env.DB, id);
  if (!group.ok) return group;
  const pupils = await pupilsOnlyIn(env.DB, id);
  if (erase) {
    const erased = await followNames(
      env,
      pupils.map((pupil) => pupil.id),
      { erase },
    );
    if (!erased.ok) return erased;
  } else if (pupils.some(({ isMember }) => isMember)) {
    const detail = "It has pupils who are in no other group. Move them on, or add `erase=true`.";
    return refuse("not-allowed", detail, "group-has-pupils");
  }
  return ok(await deleteGroup(env.DB, group.value));
}

async function readLesson(
  env: Env,
  who: Principal,
  id: string,
  withPresent?: boolean,
): Promise<Result<Lesson, Refusal>> {
  const games = await unfinishedGamesIn(env.DB, who, id);
  if (!withPresent) return ok({ games });
  const group = await readGroup(env.DB, id);
  if (!group.ok) return group;
  const pupils = group.value.members.flatMap(({ member, role }) =>
    role === "pupil" ? member.id : [],
  );
  return ok({ games, present: await membersPresent(env, pupils) });
}

export const groupRoutes = routeGroup();

groupRoutes.openapi(
  route({
    ...OWNER,
    method: "post",
    path: "/v1/groups",
    operationId: "createGroup",
    summary: "Make a group, such as a class",
    request: { body: nameBody },
    responses: {
      201: jsonAnswer("The group", groupSchema),
      ...problems("invalid-request", "unauthorized", "not-allowed", "too-large", "unavailable"),
    },
  }),
  async (c) => {
    const group = await orUnavailable(() => createGroup(c.env.DB, c.req.valid("json").name));
    return group.ok ? c.json(group.value, 201) : problem(group.error);
  },
);

groupRoutes.openapi(
  route({
    ...TEACHER,
    method: "get",
    path: "/v1/groups",
    operationId: "listGroups",
    summary: "All groups, or those that a teacher teaches",
    responses: {
      200: jsonAnswer("By name", z.object({ groups: z.array(groupSchema) })),
      ...problems("unauthorized", "unavailable"),
    },
  }),
  async (c) => {
    const groups = await withDatabase(() => listGroups(c.env.DB, c.var.caller));
    return groups.ok ? c.json({ groups: groups.value }, 200) : problem(groups.error);
  },
);

groupRoutes.openapi(
  route({
    ...TEACHER,
    method: "get",
    path: "/v1/groups/{id}",
    operationId: "getGroup",
    summary: "A group's pupils and teachers",
    request: { params: groupParams },
    responses: { 200: groupAnswer, ...problems(...GUARDED_PROBLEMS) },
  }),
  async (c) => {
    const { id } = c.req.valid("param");
    const allowed = permit(c.var.caller, "teach", id);
    const group = allowed.ok ? await orUnavailable(() => readGroup(c.env.DB, id)) : allowed;
    return group.ok ? c.json(group.value, 200) : problem(group.error);
  },
);

groupRoutes.openapi(
  route({
    ...TEACHER,
    method: "get",
    path: "/v1/groups/{id}/lesson",
    operationId: "getLesson",
    summary: "What goes on in a group now",
    request: {
      params: groupParams,
      query: z.strictObject({
        present: booleanParam.optional().meta({
          description: "Also asks whose home is open, which costs a call for each of them",
        }),
      }),
    },
    responses: {
      200: jsonAnswer(
        "Its pupils' unfinished games, newest first",
        z.object({ games: z.array(summarySchema), present: z.array(z.string()).optional() }),
      ),
      ...problems(...GUARDED_PROBLEMS),
    },
  }),
  async (c) => {
    const { id } = c.req.valid("param");
    const allowed = permit(c.var.caller, "teach", id);
    const { present } = c.req.valid("query");
    const lesson = allowed.ok
      ? await orUnavailable(() => readLesson(c.env, c.var.caller, id, present))
      : allowed;
    return lesson.ok ? c.json(lesson.value, 200) : problem(lesson.error);
  },
);

groupRoutes.openapi(
  route({
    ...TEACHER,
    method: "put",
    path: "/v1/groups/{id}",
    operationId: "renameGroup",
    summary: "Rename a group",
    request: { params: groupParams, body: nameBody },
    responses: {
      200: jsonAnswer("The group", groupSchema),
      ...problems(...GUARDED_PROBLEMS, "too-large"),
    },
  }),
  async (c) => {
    const [{ id }, { name }] = [c.req.valid("param"), c.req.valid("json")];
    const allowed = permit(c.var.caller, "teach", id);
    const group = allowed.ok ? await orUnavailable(() => renameGroup(c.env.DB, id, name)) : allowed;
    return group.ok ? c.json(group.value, 200) : problem(group.error);
  },
);

groupRoutes.openapi(
  route({
    ...OWNER,
    method: "delete",
    path: "/v1/groups/{id}",
    operationId: "deleteGroup",
    summary: "Delete a group, or erase it whole",
    description:
      "Its teachers stay members, and so do pupils who are in another group too. After a 503, repeat it.",
    request: {
      params: groupParams,
      query: z.strictObject({
        erase: booleanParam.optional().meta({
          description: "Removes and erases the other pupils. Without it, there must be none.",
        }),
      }),
    },
    responses: {
      204: { description: "The group is gone" },
      ...problems(...GUARDED_PROBLEMS, "not-allowed"),
    },
  }),
  async (c) => {
    const [{ id }, { erase }] = [c.req.valid("param"), c.req.valid("query")];
    const gone = await orUnavailable(() => dissolve(c.env, id, erase));
    return gone.ok ? c.body(null, 204) : problem(gone.error);
  },
);
