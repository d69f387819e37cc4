import type { Context, TypedResponse } from "hono";
import * as z from "zod";
import type { Entrant, Paired, TournamentSetup } from "../../../core/tournament/events.ts";
import { checkRoundCount } from "../../../core/tournament/rounds.ts";
import { SYSTEM_RULES } from "../../../core/tournament/systems/index.ts";
import type { Refusal } from "../../../protocol/errors.ts";
import type { Member } from "../../../protocol/members.ts";
import type { Result } from "../../../protocol/result.ts";
import { DAY, MINUTE, SECOND } from "../../../protocol/time.ts";
import {
  type CreatedTournament,
  formatTournamentLink,
  SYSTEMS,
  TOURNAMENT_LIMITS,
  type Tournament,
} from "../../../protocol/tournament.ts";
import { CREDENTIALS } from "../../access/credentials.ts";
import { checkRated } from "../../games/seating.ts";
import { settingsOf, settingsSchema } from "../../games/settings.ts";
import type { AppEnv } from "../../platform/env.ts";
import { type ProblemResponse, problem, problems } from "../../platform/problem.ts";
import { route, routeGroup } from "../../platform/route.ts";
import { colorSchema, jsonBody, nameSchema } from "../../platform/schemas.ts";
import { newGameId, newSecret, sha256 } from "../../platform/secrets.ts";
import { atTournament } from "../objects.ts";
import {
  createdAnswer,
  eventDetails,
  guestSchema,
  memberSchema,
  TOURNAMENT_TAGS,
} from "../schemas.ts";
import { entrantOf, groupOfEvent, membersAmong } from "./entrants.ts";

const newTournamentSchema = z
  .strictObject({
    name: nameSchema,
    system: z.enum(SYSTEMS),
    players: z
      .array(z.union([guestSchema, memberSchema]))
      .max(TOURNAMENT_LIMITS.players)
      .meta({
        description: "At least 2, unless it is open for entries, or is an arena or a ladder",
      }),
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
        "Whoever takes longer over her first move forfeits. By default 5 minutes with a clock, one move's days, or a day with no clock. In an arena it is a minute, and on a ladder `challengeDays`.",
    }),
    minutes: z
      .int()
      .min(1)
      .max(TOURNAMENT_LIMITS.arenaMinutes)
      .optional()
      .meta({ description: "An arena's length" }),
    reach: z.int().min(1).max(TOURNAMENT_LIMITS.players).optional().meta({
      description: "How many places up a ladder a player can challenge. 3 by default.",
    }),
    challengeDays: z.int().min(1).max(TOURNAMENT_LIMITS.challengeDays).optional().meta({
      description:
        "After how many days a ladder's unanswered challenge is forfeited. 7 by default.",
    }),
    group: z.string().optional().meta({
      description:
        "A group's id. Its teachers organise the event, and only its members can enter themselves. A teacher's event is always for a group of hers.",
    }),
    ...eventDetails,
    ...settingsSchema.shape,
  })
  .superRefine((request, context) => {
    const fault = (field: keyof typeof request, message: string): void =>
      context.addIssue({ code: "custom", path: [field], message });
    const { system } = request;
    if (request.double && system !== "round-robin") fault("double", "is only for a round robin");
    if (request.minutes && system !== "arena") fault("minutes", "is only for an arena");
    if (!request.minutes && system === "arena") fault("minutes", "is needed for an arena");
    if (!request.online && system === "arena") fault("online", "must be true for an arena");
    for (const field of ["reach", "challengeDays"] as const) {
      if (request[field] && system !== "ladder") fault(field, "is only for a ladder");
    }
    if (request.players.length < 2 && !request.entriesOpen && SYSTEM_RULES[system].rounds) {
      fault("players", "must have at least 2 items");
    }
  });

type NewEvent = z.output<typeof newTournamentSchema>;

/** Each game between two members is rated, so an event needs one such game to be possible. */
function checkRatedEvent(
  request: NewEvent,
  members: ReadonlyMap<string, Member>,
): Result<unknown, Refusal> {
  const [one, other] = [...members.values()].filter(({ bot }) => !bot);
  return checkRated(request, request.entriesOpen ? [] : [one, other]);
}

/** A ladder's challenger may be away when her challenge is accepted. An arena's players are waiting. */
function usualGrace({ timeControl, minutes }: NewEvent, challengeDays?: number): number {
  if (challengeDays) return challengeDays * DAY;
  if (minutes) return MINUTE;
  if (!timeControl) return DAY;
  return "daysPerMove" in timeControl ? timeControl.daysPerMove * DAY : 5 * MINUTE;
}

type Draft = Pick<TournamentSetup, "settings" | "plannedAbsences"> & {
  readonly players: readonly Omit<Entrant, "tokenHash">[];
};

/** Gives the event its id and everyone a secret, stores it, and answers with their links. */
export async function answerCreated(
  c: Context<AppEnv>,
  draft: Draft,
  played?: readonly Paired[],
): Promise<TypedResponse<CreatedTournament, 201, "json"> | ProblemResponse> {
  const id = newGameId();
  const organiser = newSecret();
  const tokens = draft.players.map(newSecret);
  const [organiserHash, ...hashes] = await Promise.all([organiser, ...tokens].map(sha256));
  const players = draft.players.map((player, index) => ({ ...player, tokenHash: hashes[index] }));
  const setup = { ...draft, id, organiserHash, players };
  const made = await atTournament<Tournament>(c.env, id, (hall) => hall.create(setup, played));
  if (!made.ok) return problem(made.error);

  const link = { server: c.req.url, id };
  const created: CreatedTournament = {
    tournament: made.value,
    url: formatTournamentLink(link),
    organiser: {
      token: organiser,
      url: formatTournamentLink({ ...link, organiser }),
      linkNumber: 1,
    },
    players: tokens.map((token, index) => ({
      id: index + 1,
      token,
      url: formatTournamentLink({ ...link, token }),
      linkNumber: 1,
    })),
  };
  return c.json(created, 201, { Location: `/v1/tournaments/${id}` });
}

export const createTournamentRoutes = routeGroup().openapi(
  route({
    method: "post",
    path: "/v1/tournaments",
    credentials: CREDENTIALS.teacher,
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
      201: createdAnswer,
      ...problems(
        "invalid-request",
        "unauthorized",
        "forbidden",
        "too-large",
        "invalid-rules",
        "invalid-fen",
        "unavailable",
      ),
    },
  }),
  async (c) => {
    const request = c.req.valid("json");
    const { system, players, roundCount = null } = request;
    const game = settingsOf(request);
    if (!game.ok) return problem(game.error);
    const size = request.entriesOpen ? TOURNAMENT_LIMITS.players : players.length;
    const fits = roundCount ? checkRoundCount(system, size, roundCount) : undefined;
    if (fits?.ok === false) return problem(fits.error);
    const group = await groupOfEvent(c.env.DB, c.var.caller, request);
    if (!group.ok) return problem(group.error);
    const members = await membersAmong(c.env.DB, players);
    if (!members.ok) return problem(members.error);
    const ratable = request.rated ? checkRatedEvent(request, members.value) : undefined;
    if (ratable?.ok === false) return problem(ratable.error);

    const { name, online, minutes, entriesOpen, city, federation, chiefArbiter, roundDates } =
      request;
    const { reach = 3, challengeDays = 7 } = request;
    const ladder = system === "ladder" ? { reach, challengeDays } : undefined;
    return await answerCreated(c, {
      settings: {
        ...{ name, system, roundCount, online, minutes, entriesOpen, ...ladder },
        ...{ city, federation, chiefArbiter, roundDates },
        cycles: request.double ? 2 : 1,
        firstColor: request.firstColor ?? (Math.random() < 0.5 ? "white" : "black"),
        graceSeconds: request.graceSeconds ?? usualGrace(request, ladder?.challengeDays) / SECOND,
        game: game.value,
        group: group.value,
        ...(request.rated && { ratesRealBoards: true }),
      },
      players: players.map((player) => entrantOf(player, members.value)),
    });
  },
);
