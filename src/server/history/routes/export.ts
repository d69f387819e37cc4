import * as z from "zod";
import { formatGamePgn } from "../../../core/game/pgn.ts";
import { viewGame } from "../../../core/game/view.ts";
import type { Refusal } from "../../../protocol/errors.ts";
import type { Game } from "../../../protocol/game.ts";
import { IMPORT_LIMITS } from "../../../protocol/import-limits.ts";
import { formatGameLink } from "../../../protocol/links.ts";
import { ok, type Result } from "../../../protocol/result.ts";
import { CREDENTIALS } from "../../access/credentials.ts";
import { findImportedPgn } from "../../games/archive/imported-pgn.ts";
import { atGame } from "../../games/rooms.ts";
import { cacheHeaders } from "../../games/routes/caching.ts";
import { GAME_TAGS, idParams } from "../../games/schemas.ts";
import type { Env } from "../../platform/env.ts";
import { withDatabase } from "../../platform/outages.ts";
import { problem, problems } from "../../platform/problem.ts";
import { route, routeGroup } from "../../platform/route.ts";
import { wholeNumberParam } from "../../platform/schemas.ts";
import { exportGames } from "../export.ts";
import { checkSearch } from "../search.ts";
import { filterParams } from "./list.ts";

const PGN_TYPE = "application/x-chess-pgn";
export const pgnContent = { [PGN_TYPE]: { schema: z.string() } };

export function pgnHeaders(fileName: string): Record<string, string> {
  return {
    "Content-Type": `${PGN_TYPE}; charset=utf-8`,
    "Content-Disposition": `attachment; filename="${fileName}.pgn"`,
  };
}

export async function readPgn(
  env: Env,
  id: string,
  server: string,
): Promise<Result<{ game: Game; pgn: string }, Refusal>> {
  const found = await atGame<{ game: Game; isLive: boolean }>(env, id, {
    repeatable: true,
    readOnly: true,
    live: async (room) => {
      const game = await room.read();
      return game.ok ? ok({ game: game.value, isLive: true }) : game;
    },
    archived: (record) => ok({ game: viewGame(record), isLive: false }),
  });
  if (!found.ok) return found;
  const { game, isLive } = found.value;
  // An imported game has a room too, while it is being amended.
  const imported = game.result ? await withDatabase(() => findImportedPgn(env.DB, id), id) : null;
  if (imported?.ok === false && !isLive) return imported;
  const stored = imported?.ok ? imported.value : null;
  return ok({ game, pgn: stored ?? formatGamePgn(game, formatGameLink({ server, id })) });
}

export const exportRoutes = routeGroup();

exportRoutes.openapi(
  route({
    method: "get",
    path: "/v1/games/{id}/game.pgn",
    credentials: CREDENTIALS.none,
    operationId: "getGamePgn",
    tags: GAME_TAGS,
    summary: "The game as PGN",
    request: { params: idParams },
    responses: {
      200: { description: "PGN export format, with clock comments", content: pgnContent },
      ...problems("not-found", "unavailable"),
    },
  }),
  async (c) => {
    const { id } = c.req.valid("param");
    const found = await readPgn(c.env, id, new URL(c.req.url).origin);
    if (!found.ok) return problem(found.error);
    return c.body(found.value.pgn, 200, { ...pgnHeaders(id), ...cacheHeaders(found.value.game) });
  },
);

exportRoutes.openapi(
  route({
    method: "get",
    path: "/v1/games.pgn",
    operationId: "exportGames",
    tags: ["History"],
    summary: "The games of a search as PGN, newest first",
    description: "A page ends early at about 8 MiB. Only a page with no `Link` is the last.",
    credentials: CREDENTIALS.search,
    request: {
      query: z.strictObject({
        ...filterParams,
        limit: wholeNumberParam(1, IMPORT_LIMITS.gamesPerExport).default(
          IMPORT_LIMITS.gamesPerExport,
        ),
      }),
    },
    responses: {
      200: {
        description: "A page of games",
        headers: {
          Link: { description: 'The next page, as `rel="next"`', schema: { type: "string" } },
        },
        content: pgnContent,
      },
      ...problems("invalid-request", "unauthorized", "forbidden", "unavailable"),
    },
  }),
  async (c) => {
    const url = new URL(c.req.url);
    const search = { ...c.req.valid("query"), caller: c.var.caller };
    const allowed = await checkSearch(c.env.DB, search);
    if (!allowed.ok) return problem(allowed.error);
    const page = await withDatabase(() => exportGames(c.env.DB, search, url.origin));
    if (!page.ok) return problem(page.error);
    const { pgn, cursor } = page.value;
    if (cursor) {
      url.searchParams.set("cursor", cursor);
      c.header("Link", `<${url.href}>; rel="next"`);
    }
    return c.body(pgn, 200, pgnHeaders("games"));
  },
);
