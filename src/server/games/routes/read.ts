import * as z from "zod";
import { formatBoard } from "../../../core/chess/index.ts";
import { formatBoardSvg } from "../../../core/chess/picture/board-svg.ts";
import { positionAtPly } from "../../../core/game/replay.ts";
import { withoutTournamentId } from "../../../core/game/view.ts";
import type { Game } from "../../../protocol/game.ts";
import { CREDENTIALS } from "../../access/credentials.ts";
import { permit } from "../../access/permissions.ts";
import type { Principal } from "../../access/principal.ts";
import { orUnavailable } from "../../platform/outages.ts";
import { problem, problems } from "../../platform/problem.ts";
import { route, routeGroup } from "../../platform/route.ts";
import { colorSchema, jsonAnswer, wholeNumberParam } from "../../platform/schemas.ts";
import { readGame } from "../rooms.ts";
import { GAME_TAGS, gameSchema, idParams } from "../schemas.ts";
import { cacheHeaders } from "./caching.ts";

/** While D1 is out, a watcher still gets the game, without its tournament's id. */
async function shownTo(caller: Principal, db: D1Database, game: Game): Promise<Game> {
  if (!game.tournament) return game;
  const allowed = await orUnavailable(() => permit(caller, "follow-to-tournament", db, game));
  return allowed.ok ? game : withoutTournamentId(game);
}

export const readRoutes = routeGroup();

readRoutes.openapi(
  route({
    method: "get",
    path: "/v1/games/{id}",
    operationId: "getGame",
    tags: GAME_TAGS,
    summary: "A game, live or archived",
    credentials: CREDENTIALS.optionalSeat,
    request: { params: idParams },
    responses: {
      200: jsonAnswer("The game. With a seat token, `you` names its seat.", gameSchema),
      ...problems("unauthorized", "not-found", "unavailable"),
    },
  }),
  async (c) => {
    // A program that sends the owner key with every call reads as a watcher does.
    const key = permit(c.var.caller, "play");
    const game = await readGame(c.env, c.req.valid("param").id, key.ok ? key.value : undefined);
    if (!game.ok) return problem(game.error);
    return c.json(await shownTo(c.var.caller, c.env.DB, game.value), 200, cacheHeaders(game.value));
  },
);

const boardQuery = z.strictObject({
  ply: wholeNumberParam(0).optional().meta({ description: "0 is the start. The default is now." }),
  orientation: colorSchema.default("white").meta({ description: "The side at the bottom" }),
});

readRoutes.openapi(
  route({
    method: "get",
    path: "/v1/games/{id}/board.txt",
    credentials: CREDENTIALS.none,
    operationId: "getTextBoard",
    tags: GAME_TAGS,
    summary: "The board as text",
    request: { params: idParams, query: boardQuery },
    responses: {
      200: { description: "The board", content: { "text/plain": { schema: z.string() } } },
      ...problems("invalid-request", "not-found", "unavailable"),
    },
  }),
  async (c) => {
    const { ply, orientation } = c.req.valid("query");
    const game = await readGame(c.env, c.req.valid("param").id);
    if (!game.ok) return problem(game.error);
    const position = positionAtPly(game.value, ply);
    return position.ok
      ? c.text(formatBoard(position.value, orientation), 200, cacheHeaders(game.value))
      : problem(position.error);
  },
);

readRoutes.openapi(
  route({
    method: "get",
    path: "/v1/games/{id}/board.svg",
    credentials: CREDENTIALS.none,
    operationId: "getBoardPicture",
    tags: GAME_TAGS,
    summary: "The board as a picture, for an `<img>`",
    description: "It marks the last move, and a king in check.",
    request: { params: idParams, query: boardQuery },
    responses: {
      200: { description: "The board", content: { "image/svg+xml": { schema: z.string() } } },
      ...problems("invalid-request", "not-found", "unavailable"),
    },
  }),
  async (c) => {
    const game = await readGame(c.env, c.req.valid("param").id);
    if (!game.ok) return problem(game.error);
    const { ply = game.value.ply, orientation } = c.req.valid("query");
    const position = positionAtPly(game.value, ply);
    if (!position.ok) return problem(position.error);
    const lastMove = game.value.moves[ply - 1]?.uci;
    return c.body(formatBoardSvg(position.value, { orientation, lastMove }), 200, {
      ...cacheHeaders(game.value),
      "Content-Type": "image/svg+xml",
      "Content-Security-Policy": "default-src 'none'",
    });
  },
);
