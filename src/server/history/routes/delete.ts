import * as z from "zod";
import { NO_SUCH_GAME } from "../../../core/game/refusals.ts";
import type { Deletion } from "../../../protocol/desk.ts";
import type { Refusal } from "../../../protocol/errors.ts";
import { LIMITS } from "../../../protocol/limits.ts";
import { ok, type Result } from "../../../protocol/result.ts";
import { CREDENTIALS } from "../../access/credentials.ts";
import { permit } from "../../access/permissions.ts";
import { deleteGame } from "../../games/archive/store.ts";
import { withRoom } from "../../games/rooms.ts";
import { idParams } from "../../games/schemas.ts";
import type { Env } from "../../platform/env.ts";
import { orUnavailable, withDatabase } from "../../platform/outages.ts";
import { problem, problems } from "../../platform/problem.ts";
import { route, routeGroup } from "../../platform/route.ts";
import { jsonAnswer, nameSchema } from "../../platform/schemas.ts";
import { isGameId } from "../../platform/secrets.ts";
import { listGames, type Search } from "../search.ts";
import { filterParams } from "./list.ts";

async function deleteEverywhere(env: Env, id: string): Promise<Result<void, Refusal>> {
  if (!isGameId(id)) return NO_SUCH_GAME;
  // History first: its tombstone turns away any write that the room still has on the way.
  const deleted = await withDatabase(() => deleteGame(env.DB, id), id);
  return deleted.ok ? await withRoom(env, id, (room) => room.wipe(), true) : deleted;
}

/** Deletes one page of a search, game by game, within the 50 queries that a free request has. */
async function deleteFound(
  env: Env,
  filters: Pick<Search, "label" | "player" | "loose" | "cursor">,
): Promise<Result<Deletion, Refusal>> {
  const search: Search = { ...filters, limit: LIMITS.gamesPerDeletion, caller: { type: "owner" } };
  const page = await withDatabase(() => listGames(env.DB, search));
  if (!page.ok) return page;
  for (const { id, status } of page.value.games) {
    // Once its row is gone, a repeated request would not find a room that it failed to reach.
    // A finished game's room deletes itself within the hour, but this one could stay for weeks.
    const closed = status === "over" ? null : await withRoom(env, id, (room) => room.wipe(), true);
    if (closed && !closed.ok) return closed;
    const deleted = await deleteEverywhere(env, id);
    if (!deleted.ok) return deleted;
  }
  return ok({ deleted: page.value.games.length, cursor: page.value.cursor });
}

export const deleteRoutes = routeGroup();

deleteRoutes.openapi(
  route({
    method: "delete",
    path: "/v1/games",
    operationId: "deleteGames",
    tags: ["History"],
    summary: "Delete a label's or a player's games for good",
    description:
      `It deletes up to ${LIMITS.gamesPerDeletion} of the games that the same search lists. ` +
      "Repeat it with `cursor` until that is null, and after a 503 repeat the same request.",
    credentials: CREDENTIALS.owner,
    request: {
      query: z.strictObject({
        label: nameSchema.optional(),
        player: filterParams.player,
        loose: filterParams.loose,
        cursor: filterParams.cursor,
      }),
    },
    responses: {
      200: jsonAnswer(
        "How many games this step deleted",
        z.object({ deleted: z.int(), cursor: z.string().nullable() }),
      ),
      ...problems("invalid-request", "unauthorized", "unavailable"),
    },
  }),
  async (c) => {
    const filters = c.req.valid("query");
    if (filters.label === undefined && filters.player === undefined) {
      const detail = "Say whose games to delete: give `label`, `player` or both.";
      return problem({ code: "invalid-request", detail, reason: "no-filter" });
    }
    const step = await deleteFound(c.env, filters);
    return step.ok ? c.json(step.value, 200) : problem(step.error);
  },
);

deleteRoutes.openapi(
  route({
    method: "delete",
    path: "/v1/games/{id}",
    operationId: "deleteGame",
    tags: ["History"],
    summary: "Delete a game for good",
    description: "Its sockets close with code 4404. It is safe to repeat, and after a 503 must be.",
    credentials: CREDENTIALS.teacher,
    request: { params: idParams },
    responses: {
      204: { description: "The game is gone from its room and from history" },
      ...problems("invalid-request", "unauthorized", "forbidden", "not-found", "unavailable"),
    },
  }),
  async (c) => {
    const { id } = c.req.valid("param");
    const allowed = await orUnavailable(() => permit(c.var.caller, "rule-on-game", c.env.DB, id));
    const deleted = allowed.ok ? await deleteEverywhere(c.env, id) : allowed;
    return deleted.ok ? c.body(null, 204) : problem(deleted.error);
  },
);
