import * as z from "zod";
import { type Color, SCORES, type Score } from "../../../protocol/chess.ts";
import type { ErrorCode } from "../../../protocol/errors.ts";
import { formatGameLink } from "../../../protocol/links.ts";
import { CREDENTIALS } from "../../access/credentials.ts";
import { permit } from "../../access/permissions.ts";
import { orUnavailable } from "../../platform/outages.ts";
import { problem, problems } from "../../platform/problem.ts";
import { route, routeGroup } from "../../platform/route.ts";
import { colorSchema, jsonAnswer, jsonBody } from "../../platform/schemas.ts";
import { newSecret, sha256 } from "../../platform/secrets.ts";
import { amendGame, amendSeat } from "../rooms.ts";
import { GAME_TAGS, gameSchema, idParams, playerSchema } from "../schemas.ts";

const COMMON = { tags: GAME_TAGS, credentials: CREDENTIALS.owner };
const PROBLEMS: ErrorCode[] = ["invalid-request", "unauthorized", "not-found", "unavailable"];
const WINNERS: Partial<Record<Score, Color>> = { "1-0": "white", "0-1": "black" };

const seatParams = idParams.extend({ color: colorSchema });
const gameAnswer = jsonAnswer("The game after it", gameSchema);

export const amendRoutes = routeGroup();

amendRoutes.openapi(
  route({
    ...COMMON,
    method: "put",
    credentials: CREDENTIALS.teacher,
    path: "/v1/games/{id}/result",
    operationId: "setResult",
    summary: "End a game, or correct its result",
    description:
      "The reason becomes `adjudication`, unless the game's first score is put back, and `*` leaves the game without a result. " +
      "The score that a game has already changes nothing, unless it was a forfeit.",
    request: {
      params: idParams,
      body: jsonBody(z.strictObject({ score: z.enum(SCORES) }), { score: "1/2-1/2" }),
    },
    responses: {
      200: gameAnswer,
      ...problems(...PROBLEMS, "forbidden", "not-started", "too-large"),
    },
  }),
  async (c) => {
    const allowed = await orUnavailable(() =>
      permit(c.var.caller, "rule-on-game", c.env.DB, c.req.valid("param").id),
    );
    if (!allowed.ok) return problem(allowed.error);
    const { score } = c.req.valid("json");
    const result = { score, winner: WINNERS[score] ?? null, reason: "adjudication" } as const;
    const game = await amendGame(c.env, c.req.valid("param").id, { type: "result", result });
    return game.ok ? c.json(game.value, 200) : problem(game.error);
  },
);

amendRoutes.openapi(
  route({
    ...COMMON,
    method: "post",
    path: "/v1/games/{id}/seats/{color}",
    operationId: "reissueSeat",
    summary: "Give a player a new link",
    description:
      "The old token stops working in this game and its rematches, and its sockets go on as watchers. A member's own tokens work until they are revoked.",
    request: { params: seatParams },
    responses: {
      200: jsonAnswer("Shown only this once", z.object({ token: z.string(), url: z.string() })),
      ...problems(...PROBLEMS, "not-allowed"),
    },
  }),
  async (c) => {
    const { id, color } = c.req.valid("param");
    const token = newSecret();
    const game = await amendSeat(c.env, id, {
      type: "token",
      color,
      tokenHash: await sha256(token),
    });
    if (!game.ok) return problem(game.error);
    return c.json({ token, url: formatGameLink({ server: c.req.url, id, token }) }, 200);
  },
);

amendRoutes.openapi(
  route({
    ...COMMON,
    method: "put",
    path: "/v1/games/{id}/players/{color}",
    operationId: "renamePlayer",
    summary: "Change a player's name in a game and its rematches",
    description: "The nickname, the PGN and searches follow. `{}` makes the player anonymous.",
    request: { params: seatParams, body: jsonBody(playerSchema, { name: "Jane Roe" }) },
    responses: { 200: gameAnswer, ...problems(...PROBLEMS, "not-allowed", "too-large") },
  }),
  async (c) => {
    const { id, color } = c.req.valid("param");
    const game = await amendSeat(c.env, id, { type: "name", color, player: c.req.valid("json") });
    return game.ok ? c.json(game.value, 200) : problem(game.error);
  },
);
