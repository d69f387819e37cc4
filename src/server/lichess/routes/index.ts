// Lichess's API. It has its own reference, so these routes stay out of our OpenAPI document.
import { pgnHeaders, readPgn } from "../../history/routes/export.ts";
import { problem } from "../../platform/problem.ts";
import { routeGroup } from "../../platform/route.ts";
import { challengeRoutes } from "./challenges.ts";
import { gameRoutes } from "./games.ts";
import { userRoutes } from "./users.ts";

export const lichessRoutes = routeGroup();

lichessRoutes.route("/", userRoutes);
lichessRoutes.route("/", challengeRoutes);
lichessRoutes.route("/api/board/game", gameRoutes);
lichessRoutes.route("/api/bot/game", gameRoutes);

lichessRoutes.get("/game/export/:id", async (c) => {
  if (c.req.header("Accept") === "application/json") {
    const detail = "Games are exported only as PGN. Send `Accept: application/x-chess-pgn`.";
    return problem({ code: "invalid-request", detail });
  }
  const id = c.req.param("id");
  const found = await readPgn(c.env, id, new URL(c.req.url).origin);
  return found.ok ? c.body(found.value.pgn, 200, pgnHeaders(id)) : problem(found.error);
});
