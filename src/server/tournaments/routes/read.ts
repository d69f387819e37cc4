import type { Context } from "hono";
import * as z from "zod";
import type { Refusal } from "../../../protocol/errors.ts";
import { fail, ok } from "../../../protocol/result.ts";
import type { Tournament } from "../../../protocol/tournament.ts";
import { COOKIE_TOKENS_HEADER, cookieTokens } from "../../access/cookies.ts";
import { bearerOf, CREDENTIALS } from "../../access/credentials.ts";
import type { AppEnv } from "../../platform/env.ts";
import { answerHandshake } from "../../platform/handshake.ts";
import { problem, problems } from "../../platform/problem.ts";
import { route, routeGroup } from "../../platform/route.ts";
import { wholeNumberParam } from "../../platform/schemas.ts";
import type { TournamentFile } from "../files.ts";
import { atTournament } from "../objects.ts";
import { idParams, TOURNAMENT_TAGS, tournamentAnswer } from "../schemas.ts";

export const readTournamentRoutes = routeGroup();

readTournamentRoutes.openapi(
  route({
    method: "get",
    path: "/v1/tournaments/{id}",
    credentials: CREDENTIALS.optionalParticipant,
    operationId: "getTournament",
    tags: TOURNAMENT_TAGS,
    summary: "A tournament's players, rounds and standings",
    description: "Whoever has the id sees the players' names, those of members too.",
    request: { params: idParams },
    responses: { 200: tournamentAnswer, ...problems("unauthorized", "not-found", "unavailable") },
  }),
  async (c) => {
    const { id } = c.req.valid("param");
    const found = await atTournament<Tournament>(c.env, id, (hall) => hall.read(bearerOf(c)));
    return found.ok ? c.json(found.value, 200) : problem(found.error);
  },
);

readTournamentRoutes.openapi(
  route({
    method: "get",
    path: "/v1/tournaments/{id}/socket",
    credentials: CREDENTIALS.none,
    operationId: "openTournamentSocket",
    tags: TOURNAMENT_TAGS,
    summary: "The tournament's WebSocket",
    description:
      "Sends `tournament` at once and after each change, or a short message that leaves the standings to the client: " +
      "`result` has one board, and `update` the boards, players and challenges that have changed in a knockout, an arena or a ladder. " +
      "`opened` then gives those boards their games. " +
      '`{"type": "watch", "boards": true}` brings `positions` for every move of the latest round. ' +
      '`{"type": "hello", "token": ...}` is answered by `you`. It shows a player as online, and brings the organiser `presence`. ' +
      "Do not reconnect after close code 4403 (origin not allowed) or 4404 (no such tournament).",
    request: { params: idParams },
    responses: {
      101: { description: "The socket is open" },
      ...problems("invalid-request", "unavailable"),
    },
  }),
  (c) =>
    answerHandshake(c, () =>
      atTournament(c.env, c.req.valid("param").id, async (hall) => {
        const headers = { Upgrade: "websocket", [COOKIE_TOKENS_HEADER]: cookieTokens(c) };
        const response = await hall.fetch(c.req.url, { headers });
        if (response.webSocket) return ok(response);
        return fail(await response.json<Refusal>());
      }),
    ),
);

const TYPES: Record<TournamentFile["name"], string> = {
  "report.trf": "text/plain",
  "standings.csv": "text/csv",
  "games.pgn": "application/x-chess-pgn",
};

function fileResponses(name: TournamentFile["name"], description: string) {
  return {
    200: { description, content: { [TYPES[name]]: { schema: z.string() } } },
    ...problems("invalid-request", "not-found", "unavailable"),
  };
}

async function answerFile(c: Context<AppEnv>, id: string, file: TournamentFile): Promise<Response> {
  const token = file.name === "report.trf" ? bearerOf(c) : undefined;
  const text = await atTournament<string>(c.env, id, (hall) => hall.file(file, token));
  if (!text.ok) return problem(text.error);
  return c.body(text.value, 200, {
    "Content-Type": `${TYPES[file.name]}; charset=utf-8`,
    "Content-Disposition": `attachment; filename="${file.name}"`,
  });
}

const shared = { method: "get", credentials: CREDENTIALS.none, tags: TOURNAMENT_TAGS } as const;

readTournamentRoutes.openapi(
  route({
    ...shared,
    path: "/v1/tournaments/{id}/report.trf",
    operationId: "getTournamentReport",
    credentials: CREDENTIALS.optionalParticipant,
    summary: "FIDE's tournament report file",
    description:
      "A round in progress is left out. Only the organiser and the owner get birth dates.",
    request: { params: idParams },
    responses: fileResponses("report.trf", "TRF26, in which players are numbered by seeding"),
  }),
  (c) => answerFile(c, c.req.valid("param").id, { name: "report.trf" }),
);

readTournamentRoutes.openapi(
  route({
    ...shared,
    path: "/v1/tournaments/{id}/standings.csv",
    operationId: "getTournamentStandings",
    summary: "The standings and the cross-table, for a spreadsheet",
    description:
      "A name that would be run as a formula gets an apostrophe before it. " +
      "A round's cell has the opponent's id, the colour and the report file's result code, as in `7w1`.",
    request: { params: idParams },
    responses: fileResponses("standings.csv", "One row for each player, best first"),
  }),
  (c) => answerFile(c, c.req.valid("param").id, { name: "standings.csv" }),
);

readTournamentRoutes.openapi(
  route({
    ...shared,
    path: "/v1/tournaments/{id}/games.pgn",
    operationId: "getTournamentGames",
    summary: "The games as PGN, with Event, Round and Board",
    description: "A game over the board has its tags and its result, and no moves.",
    request: {
      params: idParams,
      query: z.object({
        round: wholeNumberParam(1).optional().meta({ description: "Only this round's games" }),
        page: wholeNumberParam(1)
          .optional()
          .meta({ description: "For more than 3,000 games: which 3,000" }),
      }),
    },
    responses: fileResponses("games.pgn", "In the order of rounds and boards"),
  }),
  (c) => {
    const part = c.req.valid("query");
    const server = new URL(c.req.url).origin;
    return answerFile(c, c.req.valid("param").id, { name: "games.pgn", server, ...part });
  },
);
