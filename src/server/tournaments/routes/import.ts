import * as z from "zod";
import { importReport } from "../../../core/tournament/report/import.ts";
import { DAY, SECOND } from "../../../protocol/time.ts";
import { TOURNAMENT_LIMITS } from "../../../protocol/tournament.ts";
import { CREDENTIALS } from "../../access/credentials.ts";
import { settingsOf, settingsSchema } from "../../games/settings.ts";
import { decodeBody, encodingParam } from "../../history/routes/import.ts";
import { readBody } from "../../platform/body.ts";
import { problem, problems } from "../../platform/problem.ts";
import { route, routeGroup } from "../../platform/route.ts";
import { createdAnswer, TOURNAMENT_TAGS } from "../schemas.ts";
import { answerCreated } from "./create.ts";

const example = [
  "012 Club evening",
  `${"001    1      Ada".padEnd(80)} 1.0    1     2 w 1`,
  `${"001    2      Omid".padEnd(80)} 0.0    2     1 b 0`,
].join("\r\n");

export const importTournamentRoutes = routeGroup().openapi(
  route({
    method: "post",
    path: "/v1/tournaments/import",
    credentials: CREDENTIALS.owner,
    operationId: "importTournament",
    tags: TOURNAMENT_TAGS,
    summary: "Make a tournament from FIDE's report file",
    description:
      "The body is the file's bytes, at most 2 MiB. The event is over the board, and an unfinished one can be paired on. " +
      "A damaged file is refused with its `line` in `params`, and nothing is stored.",
    middleware: readBody(TOURNAMENT_LIMITS.reportBytes),
    request: {
      query: z.strictObject({ encoding: encodingParam }),
      body: { content: { "text/plain": { schema: z.string(), example } } },
    },
    responses: {
      201: createdAnswer,
      ...problems("invalid-request", "unauthorized", "too-large", "unavailable"),
    },
  }),
  async (c) => {
    const text = await decodeBody(await c.req.bytes(), c.req.valid("query").encoding);
    const imported = text.ok ? importReport(text.value) : text;
    if (!imported.ok) return problem(imported.error);
    const game = settingsOf(settingsSchema.parse({}));
    if (!game.ok) return problem(game.error);
    const { settings, rounds, ...others } = imported.value;
    const usual = { online: false, graceSeconds: DAY / SECOND, game: game.value };
    const played = rounds.map((round) => ({ ...round, initialFen: game.value.initialFen }));
    return await answerCreated(c, { ...others, settings: { ...settings, ...usual } }, played);
  },
);
