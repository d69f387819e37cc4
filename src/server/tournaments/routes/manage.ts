import * as z from "zod";
import { TOURNAMENT_LIMITS } from "../../../protocol/tournament.ts";
import { CREDENTIALS } from "../../access/credentials.ts";
import { permit } from "../../access/permissions.ts";
import { orUnavailable, withDatabase } from "../../platform/outages.ts";
import { problem, problems } from "../../platform/problem.ts";
import { route, routeGroup } from "../../platform/route.ts";
import { jsonAnswer, jsonBody, nameSchema, wholeNumberParam } from "../../platform/schemas.ts";
import { answerCommand, atTournament, commandResponses } from "../objects.ts";
import { eventDetails, idParams, summarySchema, TOURNAMENT_TAGS } from "../schemas.ts";
import { CURSOR, groupOfTournament, listTournaments } from "../store.ts";

export const manageTournamentRoutes = routeGroup();

manageTournamentRoutes.openapi(
  route({
    method: "get",
    path: "/v1/tournaments",
    credentials: CREDENTIALS.teacher,
    operationId: "listTournaments",
    tags: TOURNAMENT_TAGS,
    summary: "All tournaments, or those of a teacher's groups, newest first",
    request: {
      query: z.strictObject({
        limit: wholeNumberParam(1, TOURNAMENT_LIMITS.perPage).default(20),
        cursor: z.string().regex(CURSOR, "must be the cursor of an earlier page").optional(),
      }),
    },
    responses: {
      200: jsonAnswer(
        "A page. The last has no cursor.",
        z.object({ tournaments: z.array(summarySchema), cursor: z.string().nullable() }),
      ),
      ...problems("invalid-request", "unauthorized", "unavailable"),
    },
  }),
  async (c) => {
    const { limit, cursor } = c.req.valid("query");
    const page = await withDatabase(() => listTournaments(c.env.DB, c.var.caller, limit, cursor));
    return page.ok ? c.json(page.value, 200) : problem(page.error);
  },
);

const changeSchema = z.strictObject({
  name: nameSchema.optional(),
  roundCount: z.int().min(1).optional().meta({
    description: "The number of rounds paired so far ends the tournament early",
  }),
  ...eventDetails,
});

manageTournamentRoutes.openapi(
  route({
    method: "put",
    path: "/v1/tournaments/{id}",
    credentials: CREDENTIALS.organiser,
    operationId: "changeTournament",
    tags: TOURNAMENT_TAGS,
    summary: "Change a tournament's name, number of rounds or details",
    description: "What is left out stays as it is.",
    request: { params: idParams, body: jsonBody(changeSchema, { roundCount: 2 }) },
    responses: commandResponses,
  }),
  (c) => answerCommand(c, c.req.valid("param").id, { type: "edit", edit: c.req.valid("json") }),
);

manageTournamentRoutes.openapi(
  route({
    method: "post",
    path: "/v1/tournaments/{id}/start",
    credentials: CREDENTIALS.organiser,
    operationId: "startTournament",
    tags: TOURNAMENT_TAGS,
    summary: "Start an arena, or the first round",
    description: "Safe to repeat. A ladder has started when it is made.",
    request: { params: idParams },
    responses: commandResponses,
  }),
  (c) => answerCommand(c, c.req.valid("param").id, { type: "start" }),
);

manageTournamentRoutes.openapi(
  route({
    method: "post",
    path: "/v1/tournaments/{id}/end",
    credentials: CREDENTIALS.organiser,
    operationId: "endTournament",
    tags: TOURNAMENT_TAGS,
    summary: "End a tournament",
    description:
      "A Swiss or a round robin ends with the round that it is in. Any other ends at once, and for good.",
    request: { params: idParams },
    responses: commandResponses,
  }),
  (c) => answerCommand(c, c.req.valid("param").id, { type: "end" }),
);

manageTournamentRoutes.openapi(
  route({
    method: "delete",
    path: "/v1/tournaments/{id}",
    credentials: CREDENTIALS.teacher,
    operationId: "deleteTournament",
    tags: TOURNAMENT_TAGS,
    summary: "Delete a tournament for good",
    description:
      "Its games stay in history. Its sockets close with code 4404. It is safe to repeat, and after a 503 must be.",
    request: { params: idParams },
    responses: {
      204: { description: "The tournament is gone" },
      ...problems("invalid-request", "unauthorized", "forbidden", "not-found", "unavailable"),
    },
  }),
  async (c) => {
    const { id } = c.req.valid("param");
    const allowed = await orUnavailable(async () =>
      permit(c.var.caller, "teach", await groupOfTournament(c.env.DB, id)),
    );
    if (!allowed.ok) return problem(allowed.error);
    const deleted = await atTournament<null>(c.env, id, (hall) => hall.destroy());
    return deleted.ok ? c.body(null, 204) : problem(deleted.error);
  },
);
