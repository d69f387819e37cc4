import * as z from "zod";
import { type Refusal, refuse } from "../../protocol/errors.ts";
import { PATTERN_KEYS, QUIZ_NUMBER_DIGITS, type Quiz } from "../../protocol/quiz.ts";
import type { Result } from "../../protocol/result.ts";
import { toAsciiDigits } from "../../text/digits.ts";
import { CREDENTIALS } from "../access/credentials.ts";
import { rateLimit } from "../access/rate-limit.ts";
import type { Env } from "../platform/env.ts";
import { withDatabase } from "../platform/outages.ts";
import { problem, problems } from "../platform/problem.ts";
import { route, routeGroup } from "../platform/route.ts";
import { digitsSchema, jsonAnswer, jsonBody } from "../platform/schemas.ts";
import { sha256 } from "../platform/secrets.ts";
import { type Guess, monthAt, playQuiz } from "./store.ts";

export const QUIZ_TAGS = ["Quiz"];

export const monthSchema = z
  .string()
  .regex(/^\d{4}-(0[1-9]|1[0-2])$/, "must be a month, such as 2026-12");

export const patternSchema = z.enum(PATTERN_KEYS);

const COMMON = {
  tags: QUIZ_TAGS,
  credentials: CREDENTIALS.none,
  middleware: rateLimit("QUIZ_CALLS", "quiz calls"),
};
const COMMON_PROBLEMS = ["invalid-request", "rate-limited", "unavailable"] as const;

const visitorHeaders = z.object({
  "X-Visitor": z
    .string()
    .regex(/^[\w.~-]{16,64}$/, "must be 16 to 64 URL-safe characters")
    .meta({ description: "A random id that the visitor keeps. A new id has new limits." }),
});

const shownMonthSchema = monthSchema
  .optional()
  .meta({ description: "The month on show. Refused once it is over." });

async function quizFor(
  env: Env,
  visitorId: string,
  shownMonth?: string,
  guess?: Guess,
): Promise<Result<Quiz, Refusal>> {
  const month = monthAt(Date.now());
  if (shownMonth && shownMonth !== month) {
    return refuse(
      "not-allowed",
      `The quiz is now the one of ${month}. Read it again.`,
      "other-month",
      { month },
    );
  }
  const visitor = await sha256(visitorId);
  return await withDatabase(() => playQuiz(env.DB, { month, visitor }, guess));
}

export const quizRoutes = routeGroup();

quizRoutes.openapi(
  route({
    ...COMMON,
    method: "get",
    path: "/v1/lucky/quiz",
    operationId: "getQuiz",
    summary: "This month's quiz, as one visitor has played it",
    request: { headers: visitorHeaders },
    responses: {
      200: jsonAnswer(
        "The quiz",
        z.object({
          month: z.string(),
          choices: z.array(z.object({ key: z.string(), label: z.string() })),
          tries: z.array(z.object({ number: z.string(), lucky: z.boolean() })),
          attempts: z.array(z.object({ pattern: z.string(), correct: z.boolean() })),
          triesLeft: z.int(),
          attemptsLeft: z.int(),
          solved: z.boolean(),
        }),
      ),
      ...problems(...COMMON_PROBLEMS),
    },
  }),
  async (c) => {
    const quiz = await quizFor(c.env, c.req.valid("header")["X-Visitor"]);
    return quiz.ok ? c.json(quiz.value, 200) : problem(quiz.error);
  },
);

quizRoutes.openapi(
  route({
    ...COMMON,
    method: "post",
    path: "/v1/lucky/quiz/tries",
    operationId: "tryNumber",
    summary: "Ask whether a number is lucky",
    request: {
      headers: visitorHeaders,
      body: jsonBody(
        z.strictObject({ number: digitsSchema(QUIZ_NUMBER_DIGITS), month: shownMonthSchema }),
        {
          number: "1441",
        },
      ),
    },
    responses: {
      200: jsonAnswer(
        "A repeated number costs nothing",
        z.object({ lucky: z.boolean(), triesLeft: z.int() }),
      ),
      ...problems(...COMMON_PROBLEMS, "no-tries-left", "not-allowed", "too-large"),
    },
  }),
  async (c) => {
    const { number, month } = c.req.valid("json");
    const guess = String(Number(toAsciiDigits(number)));
    const quiz = await quizFor(c.env, c.req.valid("header")["X-Visitor"], month, {
      kind: "tries",
      guess,
    });
    if (!quiz.ok) return problem(quiz.error);
    const tried = quiz.value.tries.find((each) => each.number === guess);
    if (!tried)
      return problem({ code: "no-tries-left", detail: "This month's tries are used up." });
    return c.json({ lucky: tried.lucky, triesLeft: quiz.value.triesLeft }, 200);
  },
);

quizRoutes.openapi(
  route({
    ...COMMON,
    method: "post",
    path: "/v1/lucky/quiz/attempts",
    operationId: "namePattern",
    summary: "Name the month's pattern",
    request: {
      headers: visitorHeaders,
      body: jsonBody(z.strictObject({ pattern: patternSchema, month: shownMonthSchema }), {
        pattern: "primes",
      }),
    },
    responses: {
      200: jsonAnswer(
        "A repeated pattern costs nothing",
        z.object({ correct: z.boolean(), attemptsLeft: z.int() }),
      ),
      ...problems(...COMMON_PROBLEMS, "no-attempts-left", "not-allowed", "too-large"),
    },
  }),
  async (c) => {
    const { pattern: guess, month } = c.req.valid("json");
    const quiz = await quizFor(c.env, c.req.valid("header")["X-Visitor"], month, {
      kind: "attempts",
      guess,
    });
    if (!quiz.ok) return problem(quiz.error);
    const named = quiz.value.attempts.find((each) => each.pattern === guess);
    if (!named)
      return problem({ code: "no-attempts-left", detail: "This month's attempts are used up." });
    return c.json({ correct: named.correct, attemptsLeft: quiz.value.attemptsLeft }, 200);
  },
);
