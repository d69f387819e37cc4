import { NO_SUCH_GAME } from "../../../core/game/refusals.ts";
import { gameMessage, viewGame } from "../../../core/game/view.ts";
import { ok } from "../../../protocol/result.ts";
import { COOKIE_TOKENS_HEADER, cookieTokens } from "../../access/cookies.ts";
import { CREDENTIALS } from "../../access/credentials.ts";
import { answerHandshake, openAndClose } from "../../platform/handshake.ts";
import { clientNetwork } from "../../platform/network.ts";
import { problems } from "../../platform/problem.ts";
import { route, routeGroup } from "../../platform/route.ts";
import { NETWORK_HEADER } from "../room/sockets.ts";
import { atGame } from "../rooms.ts";
import { GAME_TAGS, idParams } from "../schemas.ts";

export const socketRoutes = routeGroup().openapi(
  route({
    method: "get",
    path: "/v1/games/{id}/socket",
    credentials: CREDENTIALS.none,
    operationId: "openSocket",
    tags: GAME_TAGS,
    summary: "The game's WebSocket",
    description:
      "Sends the game at once, then every event. A player sends `hello` with a seat token, then commands. " +
      "Do not reconnect after close code 4000 (archived), 4403 (origin not allowed) or 4404 (no such game).",
    request: { params: idParams },
    responses: {
      101: { description: "The socket is open" },
      ...problems("invalid-request", "unavailable"),
    },
  }),
  (c) =>
    answerHandshake(c, () =>
      atGame(c.env, c.req.valid("param").id, {
        repeatable: true,
        live: async (room) => {
          const headers = {
            Upgrade: "websocket",
            [NETWORK_HEADER]: clientNetwork(c),
            [COOKIE_TOKENS_HEADER]: cookieTokens(c),
          };
          const response = await room.fetch(c.req.url, { headers });
          return response.webSocket ? ok(response) : NO_SUCH_GAME;
        },
        archived: (game) => ok(openAndClose("archived", gameMessage(viewGame(game)))),
      }),
    ),
);
