import * as z from "zod";
import { type Refusal, refuse } from "../../protocol/errors.ts";
import { LIMITS } from "../../protocol/limits.ts";
import type { QuizSettings } from "../../protocol/quiz.ts";
import { MOST_GUESSES } from "../../protocol/quiz.ts";
import { ok, type Result } from "../../protocol/result.ts";
import { CREDENTIALS } from "../access/credentials.ts";
import { withDatabase } from "../platform/outages.ts";
import { problem, problems } from "../platform/problem.ts";
import { route, routeGroup } from "../platform/route.ts";
import { jsonAnswer, jsonBody } from "../platform/schemas.ts";
import {
  DEFAULT_LIMITS,
  monthAt,
  purgeGuesses,
  readMonth,
  readResults,
  setMonth,
} from "./store.ts";
import { monthSchema, patternSchema, QUIZ_TAGS } from "./visitor-routes.ts";

const COMMON = {
  // The pattern keeps `tries` and `attempts` from being taken for months.
  path: "/v1/lucky/quiz/:month{[\\d-]+}",
  tags: QUIZ_TAGS,
  credentials: CREDENTIALS.owner,
};

const monthParams = z.object({ month: monthSchema });
const limit = z.int().min(1).max(MOST_GUESSES);
const settingsFields = {
  month: z.string(),
  pattern: z.string(),
  tries: z.int(),
  attempts: z.int(),
};
const settingsAnswer = jsonAnswer("The month's settings", z.object(settingsFields));

async function findMonth(db: D1Database, month: string): Promise<Result<QuizSettings, Refusal>> {
  const settings = await withDatabase(() => readMonth(db, month, Date.now()));
  if (!settings.ok) return settings;
  if (settings.value) return ok(settings.value);
  const detail = `${month} has no pattern. One is drawn on a month's first visit, unless PUT sets it.`;
  return refuse("not-found", detail, "no-such-month");
}

export const quizOwnerRoutes = routeGroup();

quizOwnerRoutes.openapi(
  route({
    ...COMMON,
    method: "get",
    operationId: "getQuizMonth",
    summary: "A month's pattern and limits",
    request: { params: monthParams },
    responses: {
      200: settingsAnswer,
      ...problems("invalid-request", "unauthorized", "not-found", "unavailable"),
    },
  }),
  async (c) => {
    const settings = await findMonth(c.env.DB, c.req.valid("param").month);
    return settings.ok ? c.json(settings.value, 200) : problem(settings.error);
  },
);

quizOwnerRoutes.openapi(
  route({
    ...COMMON,
    method: "put",
    operationId: "setQuizMonth",
    summary: "Set a month's pattern and limits",
    description: "A new pattern clears what that month's visitors have tried.",
    request: {
      params: monthParams,
      body: jsonBody(
        z.strictObject({
          pattern: patternSchema,
          tries: limit.default(DEFAULT_LIMITS.tries),
          attempts: limit.default(DEFAULT_LIMITS.attempts),
        }),
        { pattern: "primes", tries: 10 },
      ),
    },
    responses: {
      200: settingsAnswer,
      ...problems("invalid-request", "unauthorized", "too-large", "unavailable"),
    },
  }),
  async (c) => {
    const settings = { ...c.req.valid("param"), ...c.req.valid("json") };
    const stored = await withDatabase(() => setMonth(c.env.DB, settings));
    return stored.ok ? c.json(settings, 200) : problem(stored.error);
  },
);

quizOwnerRoutes.openapi(
  route({
    ...COMMON,
    method: "get",
    path: `${COMMON.path}/results`,
    operationId: "getQuizResults",
    summary: "How a month went",
    description: "It counts the guesses that are stored, so a purged month has none.",
    request: { params: monthParams },
    responses: {
      200: jsonAnswer(
        "The month's settings and counts",
        z.object({
          ...settingsFields,
          visitors: z.int().meta({ description: "How many made a guess" }),
          tried: z.int().meta({ description: "How many numbers they tried" }),
          solved: z.int().meta({ description: "How many named the pattern" }),
          named: z
            .array(z.object({ pattern: z.string(), visitors: z.int() }))
            .meta({ description: "The patterns that were named, the commonest first" }),
        }),
      ),
      ...problems("invalid-request", "unauthorized", "not-found", "unavailable"),
    },
  }),
  async (c) => {
    const settings = await findMonth(c.env.DB, c.req.valid("param").month);
    if (!settings.ok) return problem(settings.error);
    const results = await withDatabase(() => readResults(c.env.DB, settings.value));
    return results.ok ? c.json(results.value, 200) : problem(results.error);
  },
);

quizOwnerRoutes.openapi(
  route({
    ...COMMON,
    method: "delete",
    path: "/v1/lucky/quiz/guesses",
    operationId: "purgeQuizGuesses",
    summary: "Delete the guesses of past months",
    description: `It deletes up to ${LIMITS.guessesPerPurge} at a time: repeat it until \`done\`. The months' patterns stay.`,
    request: {
      query: z.strictObject({
        before: monthSchema
          .optional()
          .meta({ description: "The first month to keep. The current month is always kept." }),
      }),
    },
    responses: {
      200: jsonAnswer("What this step did", z.object({ deleted: z.int(), done: z.boolean() })),
      ...problems("invalid-request", "unauthorized", "unavailable"),
    },
  }),
  async (c) => {
    const current = monthAt(Date.now());
    const { before = current } = c.req.valid("query");
    const [firstKept] = [before, current].sort();
    const step = await withDatabase(() => purgeGuesses(c.env.DB, firstKept));
    return step.ok ? c.json(step.value, 200) : problem(step.error);
  },
);
