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
    .optional()
    .meta({
      description:
        "Who sits this round out, in place of `plannedAbsences`. In a round robin or a knockout they forfeit their games.",
    }),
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
    description:
      "Only while no board has a move or a result. Its games are deleted, and its absences become planned ones.",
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
      "In any round. It ends or corrects the board's online game, ratings included. A board and its game agree, whichever was corrected last.",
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
      "For a result on the wrong board, or a no-show who has come after all. An online board gets a new game, unless the old one was played to its end.",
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
  secondBye: z.boolean().optional().meta({
    description: "Lets the bye go to a player who has had a point without playing already",
  }),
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
    summary: "Set the points for a round that a player misses",
    description: "For a round that is not paired yet, this plans her absence.",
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

roundRoutes.openapi(
  route({
    ...shared,
    method: "delete",
    path: "/v1/tournaments/{id}/rounds/{round}/absences/{player}",
    operationId: "clearAbsence",
    summary: "Take back an absence",
    request: { params: roundParams.extend(playerParams.shape) },
  }),
  (c) => {
    const { id, ...absence } = c.req.valid("param");
    return answerCommand(c, id, { type: "absence", ...absence, points: null });
  },
);

roundRoutes.openapi(
  route({
    ...shared,
    method: "put",
    path: "/v1/tournaments/{id}/rounds/{round}/boards/{board}/winner",
    operationId: "nameWinner",
    summary: "Say who goes through in a knockout",
    description:
      "After a draw or a double forfeit. The pair's unfinished board is removed. Null takes it back.",
    request: {
      params: boardParams,
      body: jsonBody(z.strictObject({ player: playerIdSchema.nullable() }), { player: null }),
    },
  }),
  (c) => {
    const { id, ...place } = c.req.valid("param");
    return answerCommand(c, id, { type: "winner", ...place, ...c.req.valid("json") });
  },
);
