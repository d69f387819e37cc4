import * as z from "zod";
import { TOURNAMENT_LIMITS } from "../../../protocol/tournament.ts";
import { CREDENTIALS } from "../../access/credentials.ts";
import { route, routeGroup } from "../../platform/route.ts";
import { jsonBody } from "../../platform/schemas.ts";
import { answerCommand, commandResponses } from "../objects.ts";
import {
  absenceSchema,
  boardParams,
  playerIdSchema,
  playerParams,
  resultSchema,
  roundParams,
  TOURNAMENT_TAGS,
} from "../schemas.ts";

const shared = {
  credentials: CREDENTIALS.organiser,
  tags: TOURNAMENT_TAGS,
  responses: commandResponses,
} as const;

export const roundRoutes = routeGroup();

const newRoundSchema = z.strictObject({
  absent: z
    .array(absenceSchema.extend({ points: absenceSchema.shape.points.default(0) }))
    .max(TOURNAMENT_LIMITS.players)
    .default([])
    .meta({ description: "Who sits this round out. In a round robin they forfeit their games." }),
});

roundRoutes.openapi(
  route({
    ...shared,
    method: "put",
    path: "/v1/tournaments/{id}/rounds/{round}",
    operationId: "startRound",
    summary: "Pair a round and start it",
    description:
      "Safe to repeat. Every earlier board needs a result. When no legal pairing exists, the reason is `no-legal-pairing` and nothing changes.",
    request: { params: roundParams, body: jsonBody(newRoundSchema, { absent: [] }) },
  }),
  (c) => {
    const { id, round } = c.req.valid("param");
    return answerCommand(c, id, { type: "start-round", round, ...c.req.valid("json") });
  },
);

roundRoutes.openapi(
  route({
    ...shared,
    method: "delete",
    path: "/v1/tournaments/{id}/rounds/{round}",
    operationId: "undoRound",
    summary: "Undo the latest round's pairing",
    description: "Only while no board has a move or a result. Its games are deleted.",
    request: { params: roundParams },
  }),
  (c) => {
    const { id, round } = c.req.valid("param");
    return answerCommand(c, id, { type: "undo-round", round });
  },
);

roundRoutes.openapi(
  route({
    ...shared,
    method: "put",
    path: "/v1/tournaments/{id}/rounds/{round}/boards/{board}",
    operationId: "setBoardResult",
    summary: "Enter or correct a result",
    description:
      "In any round. It ends or corrects the board's online game, ratings included, and no later result from that game replaces it.",
    request: {
      params: boardParams,
      body: jsonBody(z.strictObject({ result: resultSchema }), { result: "1-0" }),
    },
  }),
  (c) => {
    const { id, ...place } = c.req.valid("param");
    return answerCommand(c, id, { type: "result", ...place, ...c.req.valid("json") });
  },
);

roundRoutes.openapi(
  route({
    ...shared,
    method: "delete",
    path: "/v1/tournaments/{id}/rounds/{round}/boards/{board}/result",
    operationId: "clearBoardResult",
    summary: "Take back a result in the latest round",
    description:
      "For a result on the wrong board, or a no-show who has come after all. An online board gets a new game, unless both players had moved in the old one.",
    request: { params: boardParams },
  }),
  (c) => {
    const { id, ...place } = c.req.valid("param");
    return answerCommand(c, id, { type: "clear-result", ...place });
  },
);

const pairingSchema = z.strictObject({
  white: playerIdSchema.optional(),
  black: playerIdSchema.optional(),
  online: z.boolean().optional().meta({ description: "False takes the game to a real board" }),
});

roundRoutes.openapi(
  route({
    ...shared,
    method: "put",
    path: "/v1/tournaments/{id}/rounds/{round}/boards/{board}/pairing",
    operationId: "setPairing",
    summary: "Swap players or colours, or play a game over the board",
    description:
      "Whoever is put out of this board takes the place of the player who comes to it, which may be the bye. " +
      "The boards that change must have no move and no result, and get new games.",
    request: { params: boardParams, body: jsonBody(pairingSchema, { online: false }) },
  }),
  (c) => {
    const { id, ...place } = c.req.valid("param");
    return answerCommand(c, id, { type: "pairing", ...place, change: c.req.valid("json") });
  },
);

roundRoutes.openapi(
  route({
    ...shared,
    method: "put",
    path: "/v1/tournaments/{id}/rounds/{round}/absences/{player}",
    operationId: "setAbsence",
    summary: "Set the points for a round that a player missed",
    description: "Such as a half point for a late entry's first round.",
    request: {
      params: roundParams.extend(playerParams.shape),
      body: jsonBody(absenceSchema.pick({ points: true }), { points: 0.5 }),
    },
  }),
  (c) => {
    const { id, ...absence } = c.req.valid("param");
    return answerCommand(c, id, { type: "absence", ...absence, ...c.req.valid("json") });
  },
);
