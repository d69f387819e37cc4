import type { Context, TypedResponse } from "hono";
import * as z from "zod";
import { COLORS } from "../../../protocol/chess.ts";
import type { Refusal } from "../../../protocol/errors.ts";
import { CHALLENGE_STATUSES, type Challenge, DECLINE_REASONS } from "../../../protocol/members.ts";
import type { Result } from "../../../protocol/result.ts";
import { CREDENTIALS } from "../../access/credentials.ts";
import { permit } from "../../access/permissions.ts";
import { rateLimit } from "../../access/rate-limit.ts";
import { rulesAnswerSchema } from "../../games/rules.ts";
import { playerSchema, timeControlSchema } from "../../games/schemas.ts";
import { settingsSchema } from "../../games/settings.ts";
import type { AppEnv } from "../../platform/env.ts";
import { orUnavailable, withDatabase } from "../../platform/outages.ts";
import { type ProblemResponse, problem, problems } from "../../platform/problem.ts";
import { route, routeGroup } from "../../platform/route.ts";
import {
  colorSchema,
  growingEnum,
  jsonAnswer,
  jsonBody,
  variantAnswerSchema,
} from "../../platform/schemas.ts";
import { answerChallenge, createChallenge, listChallenges, readChallenge } from "../challenges.ts";
import { instantSchema, memberSchema } from "../schemas.ts";

const tags = ["Challenges"];
const PROBLEMS = ["invalid-request", "unauthorized", "unavailable"] as const;

const params = z.object({ id: z.string().meta({ description: "The challenge's id" }) });

const askedColor = z.enum([...COLORS, "random"]).meta({ description: "The challenger's" });

const newChallengeSchema = settingsSchema.extend({
  opponent: z.string().meta({ description: "A member's id" }),
  color: askedColor.default("random"),
  rated: z.boolean().default(false),
  player: playerSchema.optional(),
});

const challengeSchema = z
  .object({
    id: z.string().meta({ description: "Once it is accepted, also the id of its game" }),
    status: z.enum(CHALLENGE_STATUSES),
    challenger: z.union([
      memberSchema,
      z.object({ id: z.null(), name: z.string().nullable() }).meta({ description: "A visitor" }),
    ]),
    opponent: memberSchema,
    color: askedColor,
    seat: colorSchema.meta({ description: "The challenger's colour as it was drawn" }),
    variant: variantAnswerSchema,
    rules: rulesAnswerSchema,
    initialFen: z.string(),
    timeControl: timeControlSchema.nullable(),
    rated: z.boolean(),
    declineReason: growingEnum(DECLINE_REASONS, "Why it was declined.").nullable(),
    createdAt: instantSchema,
    expiresAt: instantSchema,
  })
  .meta({ id: "Challenge" });

const ANSWERS = {
  200: jsonAnswer("The challenge", challengeSchema),
  ...problems(...PROBLEMS, "forbidden", "not-found", "not-allowed"),
};

async function asPlayer(
  c: Context<AppEnv>,
  act: (key: string) => Promise<Result<Challenge, Refusal>>,
): Promise<ProblemResponse | (Response & TypedResponse<Challenge, 200, "json">)> {
  const key = permit(c.var.caller, "play");
  const challenge = key.ok ? await orUnavailable(() => act(key.value)) : key;
  return challenge.ok ? c.json(challenge.value, 200) : problem(challenge.error);
}

export const challengeRoutes = routeGroup();

challengeRoutes.openapi(
  route({
    method: "post",
    path: "/v1/challenges",
    credentials: CREDENTIALS.optionalMember,
    operationId: "createChallenge",
    tags,
    summary: "Challenge a member",
    description:
      "A visitor, who has no member's token, can challenge only a bot, and only if the owner shows bots. She names herself in `player`, and gets a `token` that reads and cancels the challenge, and then plays her seat.",
    middleware: rateLimit("NEW_GAMES", "new games"),
    request: {
      body: jsonBody(newChallengeSchema, {
        opponent: "5f0c8a1be2d4476390ab12cd",
        timeControl: { initial: 600, increment: 5 },
      }),
    },
    responses: {
      201: jsonAnswer(
        "The challenge",
        z.object({ challenge: challengeSchema, token: z.string().optional() }),
      ),
      ...problems(
        ...PROBLEMS,
        "forbidden",
        "not-allowed",
        "too-large",
        "invalid-rules",
        "invalid-fen",
        "rate-limited",
      ),
    },
  }),
  async (c) => {
    const created = await orUnavailable(() =>
      createChallenge(c.env, c.var.caller, c.req.valid("json")),
    );
    return created.ok ? c.json(created.value, 201) : problem(created.error);
  },
);

challengeRoutes.openapi(
  route({
    method: "get",
    path: "/v1/challenges",
    credentials: CREDENTIALS.member,
    operationId: "listChallenges",
    tags,
    summary: "Her challenges",
    responses: {
      200: jsonAnswer(
        "Newest first: those that wait for her answer, and hers that wait or were declined",
        z.object({ incoming: z.array(challengeSchema), outgoing: z.array(challengeSchema) }),
      ),
      ...problems("unauthorized", "unavailable"),
    },
  }),
  async (c) => {
    const lists = await withDatabase(() => listChallenges(c.env, c.var.member.id));
    return lists.ok ? c.json(lists.value, 200) : problem(lists.error);
  },
);

challengeRoutes.openapi(
  route({
    method: "get",
    path: "/v1/challenges/{id}",
    credentials: CREDENTIALS.seat,
    operationId: "getChallenge",
    tags,
    summary: "A challenge and its answer, for either of its players",
    request: { params },
    responses: ANSWERS,
  }),
  (c) => asPlayer(c, (key) => readChallenge(c.env, c.req.valid("param").id, key)),
);

challengeRoutes.openapi(
  route({
    method: "post",
    path: "/v1/challenges/{id}/accept",
    credentials: CREDENTIALS.member,
    operationId: "acceptChallenge",
    tags,
    summary: "Accept a challenge",
    description: "Its game then exists, under the same id. It is safe to repeat.",
    request: { params },
    responses: ANSWERS,
  }),
  (c) =>
    asPlayer(c, (key) =>
      answerChallenge(c.env, c.req.valid("param").id, key, { status: "accepted" }),
    ),
);

challengeRoutes.openapi(
  route({
    method: "post",
    path: "/v1/challenges/{id}/decline",
    credentials: CREDENTIALS.member,
    operationId: "declineChallenge",
    tags,
    summary: "Decline a challenge",
    request: {
      params,
      body: jsonBody(z.strictObject({ reason: z.enum(DECLINE_REASONS).default("generic") }), {
        reason: "later",
      }),
    },
    responses: ANSWERS,
  }),
  (c) => {
    const answer = { status: "declined", ...c.req.valid("json") } as const;
    return asPlayer(c, (key) => answerChallenge(c.env, c.req.valid("param").id, key, answer));
  },
);

challengeRoutes.openapi(
  route({
    method: "delete",
    path: "/v1/challenges/{id}",
    credentials: CREDENTIALS.seat,
    operationId: "cancelChallenge",
    tags,
    summary: "Cancel one's own challenge",
    request: { params },
    responses: ANSWERS,
  }),
  (c) =>
    asPlayer(c, (key) =>
      answerChallenge(c.env, c.req.valid("param").id, key, { status: "cancelled" }),
    ),
);
