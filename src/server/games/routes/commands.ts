import type { Context, TypedResponse } from "hono";
import * as z from "zod";
import type { ErrorCode } from "../../../protocol/errors.ts";
import { type Command, OFFERS } from "../../../protocol/game.ts";
import type { CommandAnswer } from "../../../protocol/requests.ts";
import { CREDENTIALS } from "../../access/credentials.ts";
import { permit } from "../../access/permissions.ts";
import type { AppEnv } from "../../platform/env.ts";
import { clientNetwork } from "../../platform/network.ts";
import { type ProblemResponse, problem, problems } from "../../platform/problem.ts";
import { route, routeGroup } from "../../platform/route.ts";
import { jsonAnswer, jsonBody } from "../../platform/schemas.ts";
import { commandSchema, moveCommandSchema } from "../command-schemas.ts";
import { atGame, refuseArchived } from "../rooms.ts";
import { idParams, moveSchema, stateSchema } from "../schemas.ts";

const COMMON = { tags: ["Playing"], credentials: CREDENTIALS.seat };
const COMMON_PROBLEMS: ErrorCode[] = [
  "invalid-request",
  "unauthorized",
  "not-found",
  "not-started",
  "stale-move",
  "game-over",
  "too-large",
  "unavailable",
];

async function run(
  c: Context<AppEnv>,
  id: string,
  command: Command,
): Promise<ProblemResponse | (Response & TypedResponse<CommandAnswer, 200, "json">)> {
  const seat = permit(c.var.caller, "play");
  if (!seat.ok) return problem(seat.error);
  const tokenHash = seat.value;
  const answer = await atGame<CommandAnswer>(c.env, id, {
    repeatable: command.seq !== undefined,
    live: (room) => room.command(tokenHash, command, clientNetwork(c)),
    archived: (game) => refuseArchived(game, tokenHash),
  });
  return answer.ok ? c.json(answer.value, 200) : problem(answer.error);
}

export const commandRoutes = routeGroup();

commandRoutes.openapi(
  route({
    ...COMMON,
    method: "post",
    path: "/v1/games/{id}/moves",
    operationId: "move",
    summary: "Play a move",
    request: {
      params: idParams,
      body: jsonBody(moveCommandSchema, { move: "e4", seq: 0 }),
    },
    responses: {
      200: jsonAnswer(
        "The move, and the game after it",
        z.object({ move: moveSchema.optional(), state: stateSchema }),
      ),
      ...problems(
        ...COMMON_PROBLEMS,
        "not-your-turn",
        "unreadable-move",
        "invalid-square",
        "ambiguous-move",
        "promotion-required",
        "illegal-move",
      ),
    },
  }),
  (c) => run(c, c.req.valid("param").id, { type: "move", ...c.req.valid("json") }),
);

const stateAnswer = jsonAnswer("The game after it", z.object({ state: stateSchema }));

function addCommand(
  command: Exclude<Command, { type: "move" }>,
  operationId: string,
  summary: string,
  ...codes: ErrorCode[]
): void {
  commandRoutes.openapi(
    route({
      ...COMMON,
      method: "decline" in command ? "delete" : "post",
      path: `/v1/games/{id}/${command.type}`,
      operationId,
      summary,
      request: { params: idParams, body: jsonBody(commandSchema) },
      responses: { 200: stateAnswer, ...problems(...COMMON_PROBLEMS, ...codes) },
    }),
    (c) => run(c, c.req.valid("param").id, { ...command, ...c.req.valid("json") }),
  );
}

addCommand({ type: "resign" }, "resign", "Resign");
addCommand(
  { type: "abort" },
  "abort",
  "Call the game off, until both sides have moved",
  "not-allowed",
);
addCommand(
  { type: "claim" },
  "claimDraw",
  "Claim a draw by repetition or fifty moves",
  "nothing-to-claim",
);
addCommand(
  { type: "claim-victory" },
  "claimVictory",
  "Claim the game from an opponent who has left a running clock for 60 s",
  "nothing-to-claim",
);
for (const type of OFFERS) {
  const name = type[0].toUpperCase() + type.slice(1);
  const doors: ErrorCode[] = type === "rematch" ? ["forbidden"] : [];
  addCommand(
    { type },
    `offer${name}`,
    `Offer or accept a ${type}`,
    "not-allowed",
    "rate-limited",
    ...doors,
  );
  addCommand(
    { type, decline: true },
    `decline${name}`,
    `Decline or withdraw a ${type}`,
    "not-allowed",
  );
}
