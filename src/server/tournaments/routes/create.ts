import * as z from "zod";
import type { TournamentSetup } from "../../../core/tournament/events.ts";
import { checkRoundCount, usualSwissRounds } from "../../../core/tournament/rounds.ts";
import { GAME_PREFIX_LENGTH } from "../../../core/tournament/state.ts";
import { type Refusal, refuse } from "../../../protocol/errors.ts";
import type { TimeControl } from "../../../protocol/game.ts";
import type { Member } from "../../../protocol/members.ts";
import type { Result } from "../../../protocol/result.ts";
import { DAY, MINUTE, SECOND } from "../../../protocol/time.ts";
import {
  formatTournamentLink,
  SYSTEMS,
  TOURNAMENT_LIMITS,
  type Tournament,
} from "../../../protocol/tournament.ts";
import { CREDENTIALS } from "../../access/credentials.ts";
import { checkRated } from "../../games/seating.ts";
import { settingsOf, settingsSchema } from "../../games/settings.ts";
import { problem, problems } from "../../platform/problem.ts";
import { route, routeGroup } from "../../platform/route.ts";
import { colorSchema, jsonAnswer, jsonBody, nameSchema } from "../../platform/schemas.ts";
import { newGameId, newSecret, sha256 } from "../../platform/secrets.ts";
import { atTournament } from "../objects.ts";
import {
  guestSchema,
  memberSchema,
  playerSecretSchema,
  secretSchema,
  TOURNAMENT_TAGS,
  tournamentSchema,
} from "../schemas.ts";
import { entrantOf, membersAmong } from "./entrants.ts";

const newTournamentSchema = z
  .strictObject({
    name: nameSchema,
    system: z.enum(SYSTEMS),
    players: z
      .array(z.union([guestSchema, memberSchema]))
      .min(2)
      .max(TOURNAMENT_LIMITS.players),
    roundCount: z
      .int()
      .min(1)
      .optional()
      .meta({
        description: `By default, enough for one winner in a Swiss, which can have ${TOURNAMENT_LIMITS.swissRounds}, and all of a round robin`,
      }),
    double: z.boolean().default(false).meta({ description: "A round robin of two cycles" }),
    online: z
      .boolean()
      .default(true)
      .meta({ description: "False is over the board, with no games" }),
    firstColor: colorSchema
      .optional()
      .meta({ description: "The top seed's colour in round 1 of a Swiss. Drawn by default." }),
    graceSeconds: z.int().min(1).max(TOURNAMENT_LIMITS.graceSeconds).optional().meta({
      description:
        "Whoever takes longer over her first move forfeits. By default 5 minutes with a clock, one move's days, or a day with no clock.",
    }),
    ...settingsSchema.shape,
  })
  .refine(({ system, double }) => system === "round-robin" || !double, {
    path: ["double"],
    error: "is only for a round robin",
  });

/** Each game between two members is rated, so an event needs one such game to be possible. */
function checkRatedEvent(
  request: z.output<typeof newTournamentSchema>,
  members: ReadonlyMap<string, Member>,
): Result<unknown, Refusal> {
  if (!request.online) {
    return refuse("invalid-request", "Only online games can be rated.", "rated-offline");
  }
  const [one, other] = [...members.values()].filter(({ bot }) => !bot);
  return checkRated(request, [one, other]);
}

function usualGrace(control: TimeControl | null): number {
  if (!control) return DAY / SECOND;
  return ("daysPerMove" in control ? control.daysPerMove * DAY : 5 * MINUTE) / SECOND;
}

export const createTournamentRoutes = routeGroup().openapi(
  route({
    method: "post",
    path: "/v1/tournaments",
    credentials: CREDENTIALS.owner,
    operationId: "createTournament",
    tags: TOURNAMENT_TAGS,
    summary: "Make a tournament",
    description:
      "The fields that it shares with a new game hold for each of its games, but `rated` only for those between two members.",
    request: {
      body: jsonBody(newTournamentSchema, {
        name: "Friday blitz",
        system: "swiss",
        roundCount: 3,
        timeControl: { initial: 300, increment: 3 },
        players: [
          { name: "Ada", rating: 1800 },
          { name: "Omid" },
          { name: "Lina" },
          { name: "Bo" },
        ],
      }),
    },
    responses: {
      201: jsonAnswer(
        "The tournament, and everyone's link. The secrets are shown only this once.",
        z.object({
          tournament: tournamentSchema,
          url: z.string(),
          organiser: secretSchema,
          players: z.array(playerSecretSchema),
        }),
      ),
      ...problems(
        "invalid-request",
        "unauthorized",
        "too-large",
        "invalid-rules",
        "invalid-fen",
        "unavailable",
      ),
    },
  }),
  async (c) => {
    const request = c.req.valid("json");
    const { name, system, players, online } = request;
    const game = settingsOf(request);
    if (!game.ok) return problem(game.error);
    const fits = checkRoundCount(system, players.length, request.roundCount ?? 1);
    if (!fits.ok) return problem(fits.error);
    const members = await membersAmong(c.env.DB, players);
    if (!members.ok) return problem(members.error);
    const ratable = request.rated ? checkRatedEvent(request, members.value) : undefined;
    if (ratable?.ok === false) return problem(ratable.error);

    const id = newGameId();
    const organiser = newSecret();
    const tokens = players.map(newSecret);
    const setup: TournamentSetup = {
      id,
      gamePrefix: newGameId().slice(0, GAME_PREFIX_LENGTH),
      settings: {
        name,
        system,
        roundCount:
          request.roundCount ?? (system === "swiss" ? usualSwissRounds(players.length) : null),
        cycles: request.double ? 2 : 1,
        online,
        firstColor: request.firstColor ?? (Math.random() < 0.5 ? "white" : "black"),
        graceSeconds: request.graceSeconds ?? usualGrace(request.timeControl),
        game: game.value,
      },
      organiserHash: await sha256(organiser),
      players: await Promise.all(
        players.map((player, index) => entrantOf(player, members.value, tokens[index])),
      ),
    };
    const made = await atTournament<Tournament>(c.env, id, (hall) => hall.create(setup));
    if (!made.ok) return problem(made.error);

    const link = { server: c.req.url, id };
    return c.json(
      {
        tournament: made.value,
        url: formatTournamentLink(link),
        organiser: { token: organiser, url: formatTournamentLink({ ...link, organiser }) },
        players: tokens.map((token, index) => ({
          id: index + 1,
          token,
          url: formatTournamentLink({ ...link, token }),
        })),
      },
      201,
      { Location: `/v1/tournaments/${id}` },
    );
  },
);
