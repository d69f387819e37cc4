// A member's own routes.

import * as z from "zod";
import { MEMBER_LIMITS } from "../../../protocol/members.ts";
import { ok } from "../../../protocol/result.ts";
import { CREDENTIALS } from "../../access/credentials.ts";
import { gameSchema, summarySchema } from "../../games/schemas.ts";
import { orUnavailable, withDatabase } from "../../platform/outages.ts";
import { problem, problems } from "../../platform/problem.ts";
import { route, routeGroup } from "../../platform/route.ts";
import { colorSchema, jsonAnswer } from "../../platform/schemas.ts";
import { memberTournamentSchema } from "../../tournaments/schemas.ts";
import { tournamentsOf } from "../../tournaments/store.ts";
import { listPastGames, type PastGamesCursor } from "../games.ts";
import { ratingHistory } from "../ratings.ts";
import { unfinishedGames } from "../rooms.ts";
import {
  cursorParam,
  instantSchema,
  limitParam,
  MEMBER_TAGS,
  memberSchema,
  nextCursor,
} from "../schemas.ts";

const COMMON = { method: "get" as const, tags: MEMBER_TAGS, credentials: CREDENTIALS.member };

export const meRoutes = routeGroup();

meRoutes.openapi(
  route({
    ...COMMON,
    path: "/v1/me",
    operationId: "getMe",
    summary: "The member whose token this is, with her unfinished games and events",
    description: "Each game is read from its room, so it is up to date, and costs a request there.",
    responses: {
      200: jsonAnswer(
        "Her turn first, and then the games that have waited longest",
        z.object({
          member: memberSchema,
          games: z.array(
            gameSchema
              .omit({ moves: true })
              .extend({ you: colorSchema, lastMove: z.string().nullable() }),
          ),
          tournaments: z
            .array(memberTournamentSchema)
            .meta({ description: "With those that she could enter" }),
        }),
      ),
      ...problems("unauthorized", "unavailable"),
    },
  }),
  async (c) => {
    const { member } = c.var;
    const home = await orUnavailable(async () => {
      const [games, tournaments] = await Promise.all([
        unfinishedGames(c.env, member.id),
        tournamentsOf(c.env.DB, member.id),
      ]);
      return games.ok ? ok({ member, games: games.value, tournaments }) : games;
    });
    return home.ok ? c.json(home.value, 200) : problem(home.error);
  },
);

const pastGameSchema = z.object({
  ...summarySchema.shape,
  you: colorSchema,
  endedAt: instantSchema,
  ratingChange: z.int().nullable().meta({ description: "Null if the game was not rated" }),
});

meRoutes.openapi(
  route({
    ...COMMON,
    path: "/v1/me/games",
    operationId: "listPastGames",
    summary: "Her finished games, latest first",
    request: {
      query: z.strictObject({
        limit: limitParam,
        cursor: cursorParam<PastGamesCursor>(/^\d{1,15}_[0-9a-f]{24}$/, ([endedAt, game]) => [
          Number(endedAt),
          game,
        ]),
      }),
    },
    responses: {
      200: jsonAnswer(
        "A page",
        z.object({
          games: z.array(pastGameSchema),
          tournaments: z
            .array(z.object({ id: z.string(), name: z.string() }))
            .optional()
            .meta({ description: "On the first page: the newest of her events that have ended" }),
          cursor: nextCursor,
        }),
      ),
      ...problems("invalid-request", "unauthorized", "unavailable"),
    },
  }),
  async (c) => {
    const { limit, cursor } = c.req.valid("query");
    const page = await withDatabase(() => listPastGames(c.env.DB, c.var.member.id, limit, cursor));
    return page.ok ? c.json(page.value, 200) : problem(page.error);
  },
);

meRoutes.openapi(
  route({
    ...COMMON,
    path: "/v1/me/ratings",
    operationId: "getRatingHistory",
    summary: "Her rating after each rated game",
    responses: {
      200: jsonAnswer(
        `The latest ${MEMBER_LIMITS.ratingHistory}, oldest first`,
        z.object({
          history: z.array(
            z.object({ game: z.string(), at: instantSchema, rating: z.int(), change: z.int() }),
          ),
        }),
      ),
      ...problems("unauthorized", "unavailable"),
    },
  }),
  async (c) => {
    const history = await withDatabase(() => ratingHistory(c.env.DB, c.var.member.id));
    return history.ok ? c.json(history.value, 200) : problem(history.error);
  },
);
