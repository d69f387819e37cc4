import type { Context } from "hono";
import * as z from "zod";
import { type Refusal, refuse } from "../../protocol/errors.ts";
import { HOMEWORK_LIMITS, type HomeworkSummary } from "../../protocol/homework.ts";
import { ok, type Result } from "../../protocol/result.ts";
import { COOKIE_TOKENS_HEADER, cookieTokens } from "../access/cookies.ts";
import { CREDENTIALS } from "../access/credentials.ts";
import { permit } from "../access/permissions.ts";
import { readGroup } from "../groups/store.ts";
import { tellMembers } from "../members/news.ts";
import type { AppEnv, Env } from "../platform/env.ts";
import { answerHandshake } from "../platform/handshake.ts";
import { orUnavailable, withDatabase, withObject } from "../platform/outages.ts";
import { GUARDED_PROBLEMS, problem, problems } from "../platform/problem.ts";
import { route, routeGroup } from "../platform/route.ts";
import { jsonAnswer, jsonBody } from "../platform/schemas.ts";
import type { HomeworkMarker } from "./marker.ts";
import {
  attemptSchema,
  changeSchema,
  HOMEWORK_TAGS,
  idParams,
  newHomeworkSchema,
  resultSchema,
  summarySchema,
} from "./schemas.ts";
import {
  addHomework,
  changeHomework,
  deleteHomework,
  findHomework,
  homeworkOfGroup,
  homeworkOfPupil,
  NO_SUCH_HOMEWORK,
  pupilsOf,
  readWork,
  resultsOf,
} from "./store.ts";

const FOR_TEACHERS = { tags: HOMEWORK_TAGS, credentials: CREDENTIALS.teacher };
const FOR_PUPILS = { tags: HOMEWORK_TAGS, credentials: CREDENTIALS.member };
const EXAMPLE = {
  title: "Mate in one",
  puzzles: '[FEN "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1"] 1. Ra8#',
};

/** Does the work if the caller may `teach` the group. */
function withGroup<Value>(
  c: Context<AppEnv>,
  id: string,
  work: () => Promise<Result<Value, Refusal>>,
): Promise<Result<Value, Refusal>> {
  return orUnavailable(async () => {
    const verdict = permit(c.var.caller, "teach", id);
    const group = verdict.ok ? await readGroup(c.env.DB, id) : verdict;
    return group.ok ? await work() : group;
  });
}

/** Does the work if the caller may do one of these in the set's group. */
function withSet<Value>(
  c: Context<AppEnv>,
  actions: readonly ("teach" | "attend")[],
  work: (set: HomeworkSummary) => Promise<Result<Value, Refusal>>,
): Promise<Result<Value, Refusal>> {
  return orUnavailable(async () => {
    const set = await findHomework(c.env.DB, c.req.param("id") ?? "");
    if (!set) return NO_SUCH_HOMEWORK;
    const verdicts = actions.map((action) => permit(c.var.caller, action, set.group));
    const verdict = verdicts.find((each) => each.ok) ?? verdicts[0];
    return verdict.ok ? await work(set) : verdict;
  });
}

/** Has the open homes of a group's pupils list their homework again. */
async function tellPupils({ env }: Context<AppEnv>, group: string): Promise<void> {
  await tellMembers(env, await pupilsOf(env.DB, group), { type: "changed", topic: "homework" });
}

export const homeworkRoutes = routeGroup();

homeworkRoutes.openapi(
  route({
    ...FOR_TEACHERS,
    method: "post",
    path: "/v1/groups/{id}/homework",
    operationId: "setHomework",
    summary: "Set homework",
    description: "One bad puzzle refuses the set, with the reason `bad-puzzle` and its `line`.",
    bodyBytes: HOMEWORK_LIMITS.bytes,
    request: { params: idParams, body: jsonBody(newHomeworkSchema, EXAMPLE) },
    responses: {
      201: jsonAnswer("The set", summarySchema),
      ...problems(...GUARDED_PROBLEMS, "not-allowed", "too-large"),
    },
  }),
  async (c) => {
    const [{ id: group }, body] = [c.req.valid("param"), c.req.valid("json")];
    const set = await withGroup(c, group, async () => {
      const puzzles = await atMarker<string[]>(c.env, group, (marker) => marker.read(body.puzzles));
      const added = puzzles.ok ? await addHomework(c.env.DB, group, body, puzzles.value) : puzzles;
      if (added.ok) await tellPupils(c, group);
      return added;
    });
    return set.ok ? c.json(set.value, 201) : problem(set.error);
  },
);

homeworkRoutes.openapi(
  route({
    ...FOR_TEACHERS,
    method: "get",
    path: "/v1/groups/{id}/homework",
    operationId: "listHomework",
    summary: "A group's homework",
    request: { params: idParams },
    responses: {
      200: jsonAnswer("The newest first", z.object({ homework: z.array(summarySchema) })),
      ...problems(...GUARDED_PROBLEMS),
    },
  }),
  async (c) => {
    const { id } = c.req.valid("param");
    const sets = await withGroup(c, id, async () => ok(await homeworkOfGroup(c.env.DB, id)));
    return sets.ok ? c.json({ homework: sets.value }, 200) : problem(sets.error);
  },
);

homeworkRoutes.openapi(
  route({
    ...FOR_PUPILS,
    method: "get",
    path: "/v1/me/homework",
    operationId: "listOwnHomework",
    summary: "A pupil's homework",
    description: "`finished` counts the puzzles that she has solved, or seen the solution of.",
    responses: {
      200: jsonAnswer(
        "Of all her groups, the newest first",
        z.object({
          homework: z.array(summarySchema.extend({ solved: z.int(), finished: z.int() })),
        }),
      ),
      ...problems("unauthorized", "unavailable"),
    },
  }),
  async (c) => {
    const sets = await withDatabase(() => homeworkOfPupil(c.env.DB, c.var.member.id));
    return sets.ok ? c.json({ homework: sets.value }, 200) : problem(sets.error);
  },
);

homeworkRoutes.openapi(
  route({
    ...FOR_TEACHERS,
    credentials: CREDENTIALS.insider,
    method: "get",
    path: "/v1/homework/{id}",
    operationId: "getHomework",
    summary: "A set's puzzles",
    description: "For its group's pupils and teachers. A pupil gets her own `results` too.",
    request: { params: idParams },
    responses: {
      200: jsonAnswer(
        "`puzzles` is PGN, with the solutions",
        summarySchema.extend({ puzzles: z.string(), results: z.array(resultSchema).optional() }),
      ),
      ...problems(...GUARDED_PROBLEMS),
    },
  }),
  async (c) => {
    const { caller } = c.var;
    const homework = await withSet(c, ["attend", "teach"], async (set) => {
      const isPupil = caller.type === "member" && permit(caller, "attend", set.group).ok;
      const work = await readWork(c.env.DB, set.id, isPupil ? caller.member.id : null);
      if (!work) return NO_SUCH_HOMEWORK;
      return ok({
        ...set,
        puzzles: work.puzzles.join(""),
        ...(isPupil && { results: work.results }),
      });
    });
    return homework.ok ? c.json(homework.value, 200) : problem(homework.error);
  },
);

homeworkRoutes.openapi(
  route({
    ...FOR_PUPILS,
    method: "post",
    path: "/v1/homework/{id}/attempts",
    operationId: "attemptHomework",
    summary: "Try a puzzle",
    description:
      "The moves are replayed up to the first that is wrong, which counts as a mistake. Her result stays as it is once she has solved the puzzle. It is safe to repeat.",
    request: { params: idParams, body: jsonBody(attemptSchema, { puzzle: 0, moves: ["a1a8"] }) },
    responses: {
      200: jsonAnswer("Whether this attempt solves it", z.object({ solved: z.boolean() })),
      ...problems(...GUARDED_PROBLEMS),
    },
  }),
  async (c) => {
    const attempt = c.req.valid("json");
    const solved = await withSet<boolean>(c, ["attend"], async ({ id, group, puzzleCount }) => {
      if (attempt.puzzle < puzzleCount)
        return await atMarker(c.env, group, (marker) => marker.mark(id, c.var.member.id, attempt));
      const detail = `\`puzzle\` must be from 0 to ${puzzleCount - 1} in this set.`;
      return refuse("invalid-request", detail, "no-such-puzzle", { most: puzzleCount - 1 });
    });
    return solved.ok ? c.json({ solved: solved.value }, 200) : problem(solved.error);
  },
);

homeworkRoutes.openapi(
  route({
    ...FOR_TEACHERS,
    method: "get",
    path: "/v1/homework/{id}/results",
    operationId: "getHomeworkResults",
    summary: "Who solved what",
    request: { params: idParams },
    responses: {
      200: jsonAnswer(
        "Each of the group's pupils, with a result for each puzzle",
        z.object({
          pupils: z.array(
            z.object({ member: z.string(), name: z.string(), puzzles: z.array(resultSchema) }),
          ),
        }),
      ),
      ...problems(...GUARDED_PROBLEMS),
    },
  }),
  async (c) => {
    const pupils = await withSet(c, ["teach"], async (set) => ok(await resultsOf(c.env.DB, set)));
    return pupils.ok ? c.json({ pupils: pupils.value }, 200) : problem(pupils.error);
  },
);

homeworkRoutes.openapi(
  route({
    tags: HOMEWORK_TAGS,
    credentials: CREDENTIALS.none,
    method: "get",
    path: "/v1/homework/{id}/socket",
    operationId: "openHomeworkSocket",
    summary: "Hear when the results change",
    description:
      'Send `{"type": "hello", "token": ...}` with a teacher\'s token or the owner key, and nothing more. `{"type": "changed"}` comes at once, and after each change: read the results then.',
    request: { params: idParams },
    responses: {
      101: { description: "The socket is open" },
      ...problems("invalid-request", "unavailable"),
    },
  }),
  (c) =>
    answerHandshake(c, () =>
      orUnavailable(async () => {
        const set = await findHomework(c.env.DB, c.req.valid("param").id);
        if (!set) return NO_SUCH_HOMEWORK;
        const headers = { Upgrade: "websocket", [COOKIE_TOKENS_HEADER]: cookieTokens(c) };
        return await atMarker(c.env, set.group, async (marker) =>
          ok(await marker.fetch(c.req.url, { headers })),
        );
      }),
    ),
);

homeworkRoutes.openapi(
  route({
    ...FOR_TEACHERS,
    method: "put",
    path: "/v1/homework/{id}",
    operationId: "changeHomework",
    summary: "Change a set's title or date",
    description: "A field that is left out stays as it is.",
    request: { params: idParams, body: jsonBody(changeSchema, { due: "2027-01-15" }) },
    responses: { 200: jsonAnswer("The set", summarySchema), ...problems(...GUARDED_PROBLEMS) },
  }),
  async (c) => {
    const changed = await withSet(c, ["teach"], async (before) => {
      const { title = before.title, due = before.due } = c.req.valid("json");
      const set = { ...before, title, due };
      await changeHomework(c.env.DB, set);
      await tellPupils(c, set.group);
      return ok(set);
    });
    return changed.ok ? c.json(changed.value, 200) : problem(changed.error);
  },
);

homeworkRoutes.openapi(
  route({
    ...FOR_TEACHERS,
    method: "delete",
    path: "/v1/homework/{id}",
    operationId: "deleteHomework",
    summary: "Delete a set, with its results",
    request: { params: idParams },
    responses: { 204: { description: "It is gone" }, ...problems(...GUARDED_PROBLEMS) },
  }),
  async (c) => {
    const gone = await withSet(c, ["teach"], async ({ id, group }) => {
      await deleteHomework(c.env.DB, id);
      return ok(await tellPupils(c, group));
    });
    return gone.ok ? c.body(null, 204) : problem(gone.error);
  },
);

/** Calls a group's marker. All of its calls are safe to repeat. */
async function atMarker<Value>(
  env: Env,
  group: string,
  call: (marker: DurableObjectStub<HomeworkMarker>) => Promise<Result<Value, Refusal>>,
): Promise<Result<Value, Refusal>> {
  const reached = await withObject(
    "homework",
    group,
    () => call(env.MARKERS.getByName(group)),
    true,
  );
  return reached.ok ? reached.value : reached;
}
