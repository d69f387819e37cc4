// The routes of an arena and of a ladder, whose games are added one by one.
import * as z from "zod";
import { CREDENTIALS } from "../../access/credentials.ts";
import { problem } from "../../platform/problem.ts";
import { route, routeGroup } from "../../platform/route.ts";
import { jsonBody, wholeNumberParam } from "../../platform/schemas.ts";
import { answerCommand, commandProblems, commandResponses, runCommand } from "../objects.ts";
import {
  idParams,
  playerIdSchema,
  playerParams,
  resultSchema,
  TOURNAMENT_TAGS,
  tournamentAnswer,
} from "../schemas.ts";

const forOrganiser = {
  credentials: CREDENTIALS.organiser,
  tags: TOURNAMENT_TAGS,
  responses: commandResponses,
} as const;
const forPlayer = { ...forOrganiser, credentials: CREDENTIALS.participant } as const;

const gameParams = idParams.extend({ board: wholeNumberParam(1) });
const challengeParams = idParams.extend({ challenge: wholeNumberParam(1) });

export const tournamentGameRoutes = routeGroup();

tournamentGameRoutes.openapi(
  route({
    ...forPlayer,
    method: "put",
    path: "/v1/tournaments/{id}/players/{player}/ready",
    operationId: "joinArenaQueue",
    summary: "Put a player in an arena's queue",
    description:
      "Being paired takes her out of it, so repeat this for each game. Before the start, or during a game, it holds for afterwards.",
    request: { params: playerParams },
  }),
  (c) => {
    const { id, player } = c.req.valid("param");
    return answerCommand(c, id, { type: "ready", player, isReady: true });
  },
);

tournamentGameRoutes.openapi(
  route({
    ...forPlayer,
    method: "delete",
    path: "/v1/tournaments/{id}/players/{player}/ready",
    operationId: "leaveArenaQueue",
    summary: "Pause a player in an arena",
    request: { params: playerParams },
  }),
  (c) => {
    const { id, player } = c.req.valid("param");
    return answerCommand(c, id, { type: "ready", player, isReady: false });
  },
);

const challengeSchema = z.strictObject({
  to: playerIdSchema,
  from: playerIdSchema.optional().meta({ description: "By default, the token's player" }),
});

tournamentGameRoutes.openapi(
  route({
    ...forPlayer,
    method: "post",
    path: "/v1/tournaments/{id}/challenges",
    operationId: "challengeOnLadder",
    summary: "Challenge a player higher up a ladder",
    description: "A player has one challenge or game at a time.",
    request: { params: idParams, body: jsonBody(challengeSchema, { from: 3, to: 2 }) },
  }),
  (c) => answerCommand(c, c.req.valid("param").id, { type: "challenge", ...c.req.valid("json") }),
);

tournamentGameRoutes.openapi(
  route({
    ...forPlayer,
    method: "post",
    path: "/v1/tournaments/{id}/challenges/{challenge}/accept",
    operationId: "acceptOnLadder",
    summary: "Accept a challenge on a ladder",
    description: "The two get a board, at which the challenger has White.",
    request: { params: challengeParams },
  }),
  (c) => {
    const { id, challenge } = c.req.valid("param");
    return answerCommand(c, id, { type: "accept-challenge", id: challenge });
  },
);

tournamentGameRoutes.openapi(
  route({
    ...forPlayer,
    method: "delete",
    path: "/v1/tournaments/{id}/challenges/{challenge}",
    operationId: "withdrawOnLadder",
    summary: "Withdraw one's challenge on a ladder",
    request: { params: challengeParams },
  }),
  (c) => {
    const { id, challenge } = c.req.valid("param");
    return answerCommand(c, id, { type: "withdraw-challenge", id: challenge });
  },
);

const playedGameSchema = z.strictObject({
  white: playerIdSchema,
  black: playerIdSchema,
  result: resultSchema,
  key: z
    .string()
    .regex(/^[\w-]{1,64}$/, "must be 1 to 64 letters, digits or dashes")
    .optional()
    .meta({
      description: "A name of your own for this game, which makes the request safe to repeat",
    }),
});

tournamentGameRoutes.openapi(
  route({
    ...forOrganiser,
    method: "post",
    path: "/v1/tournaments/{id}/games",
    operationId: "recordLadderGame",
    summary: "Record a ladder's game that was played on a real board",
    description: "The two must be within reach of each other. It settles a challenge between them.",
    request: {
      params: idParams,
      body: jsonBody(playedGameSchema, { white: 2, black: 1, result: "1-0" }),
    },
    responses: { 201: tournamentAnswer, ...commandProblems },
  }),
  async (c) => {
    const { key, ...game } = c.req.valid("json");
    const after = await runCommand(c, c.req.valid("param").id, {
      type: "record-game",
      game,
      // The call to the tournament's object is itself repeated after an outage.
      key: key ?? crypto.randomUUID(),
    });
    return after.ok ? c.json(after.value, 201) : problem(after.error);
  },
);

tournamentGameRoutes.openapi(
  route({
    ...forOrganiser,
    method: "put",
    path: "/v1/tournaments/{id}/games/{board}",
    operationId: "setGameResult",
    summary: "Enter or correct a result in an arena or on a ladder",
    description: "A ladder's order is worked out again from its first game.",
    request: {
      params: gameParams,
      body: jsonBody(z.strictObject({ result: resultSchema }), { result: "0-1" }),
    },
  }),
  (c) => {
    const { id, board } = c.req.valid("param");
    return answerCommand(c, id, { type: "result", round: null, board, ...c.req.valid("json") });
  },
);

tournamentGameRoutes.openapi(
  route({
    ...forOrganiser,
    method: "delete",
    path: "/v1/tournaments/{id}/games/{board}",
    operationId: "removeTournamentGame",
    summary: "Take a game out of an arena or a ladder",
    description: "Its online game is deleted, and its ratings are taken back.",
    request: { params: gameParams },
  }),
  (c) => {
    const { id, board } = c.req.valid("param");
    return answerCommand(c, id, { type: "remove-game", board });
  },
);
