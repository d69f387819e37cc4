import * as z from "zod";
import { STATUSES } from "../../protocol/game.ts";
import {
  BOARD_RESULTS,
  FIDE_TITLES,
  SYSTEMS,
  TOURNAMENT_LIMITS,
} from "../../protocol/tournament.ts";
import { rulesAnswerSchema } from "../games/rules.ts";
import { timeControlSchema } from "../games/schemas.ts";
import {
  jsonAnswer,
  nameSchema,
  variantAnswerSchema,
  wholeNumberParam,
} from "../platform/schemas.ts";

export const TOURNAMENT_TAGS = ["Tournaments"];

export const idParams = z.object({ id: z.string().meta({ description: "The tournament's id" }) });
export const roundParams = idParams.extend({ round: wholeNumberParam(1) });
export const boardParams = roundParams.extend({ board: wholeNumberParam(1) });
export const playerParams = idParams.extend({ player: wholeNumberParam(1) });

export const playerIdSchema = z.int().min(1).max(TOURNAMENT_LIMITS.players);

export const ratingSchema = z
  .int()
  .min(0)
  .max(TOURNAMENT_LIMITS.rating)
  .nullable()
  .meta({ description: "For seeding. Equal ratings rank in the order of entry." });

const federationSchema = z
  .string()
  .regex(/^[A-Z]{3}$/, "must be three capital letters, such as ESP");

export const playerDetails = {
  fideId: z.int().min(1).max(TOURNAMENT_LIMITS.fideId).nullish(),
  title: z.enum(FIDE_TITLES).nullish(),
  federation: federationSchema.nullish(),
  birthDate: z
    .string()
    .refine(
      (text) => /^(19|20)\d\d$/.test(text) || z.iso.date().safeParse(text).success,
      "must be a date such as 2012-03-31, or a year",
    )
    .nullish()
    .meta({ description: "`YYYY-MM-DD` or `YYYY`. Shown only to the organiser and the owner." }),
  sex: z
    .enum(["m", "w"])
    .nullish()
    .meta({ description: "Shown only to the organiser and the owner" }),
};

export const eventDetails = {
  city: nameSchema.nullish(),
  federation: federationSchema.nullish(),
  chiefArbiter: nameSchema.nullish(),
  roundDates: z
    .array(z.iso.date().nullable())
    .max(2 * TOURNAMENT_LIMITS.players)
    .nullish()
    .meta({
      description: "For the report file. By default, the day on which each round was started.",
    }),
  entriesOpen: z.boolean().optional().meta({ description: "Members can enter themselves" }),
};

export const guestSchema = z.strictObject({
  name: nameSchema,
  rating: ratingSchema.optional(),
  ...playerDetails,
});
export const memberSchema = z.strictObject({
  member: z.string().meta({ description: "A member's id. Only the owner enrols members." }),
  ...playerDetails,
});

export const absenceSchema = z.strictObject({
  player: playerIdSchema,
  points: z.literal([0, 0.5, 1]),
});

export const resultSchema = z.enum(BOARD_RESULTS).meta({
  description: "`+/-`, `-/+` and `-/-` are forfeits. The last two are an arbiter's penalties.",
});

const linkNumberSchema = z
  .int()
  .meta({ description: "Rises with each new link. Only the newest works." });

export const secretSchema = z.object({
  token: z.string(),
  url: z.string(),
  linkNumber: linkNumberSchema,
});
export const playerSecretSchema = secretSchema.extend({ id: z.int() });

const summaryFields = {
  group: z.string().optional().meta({ description: "The id of the group that it is for" }),
  id: z.string(),
  name: z.string(),
  system: z.enum(SYSTEMS),
  status: z.enum(STATUSES).meta({ description: "`over` once it is decided or ended" }),
  playerCount: z.int(),
  roundCount: z.int().meta({ description: "0 in an arena or a ladder" }),
  entriesOpen: z.literal(true).optional(),
  createdAt: z.string().meta({ format: "date-time" }),
};

export const summarySchema = z.object(summaryFields).meta({ id: "TournamentSummary" });

const challengeSchema = z.object({
  id: z.int(),
  from: z.int(),
  to: z.int(),
  expiresAt: z.string().meta({ format: "date-time", description: "When `to` forfeits" }),
});

export const memberTournamentSchema = z.object({
  ...summaryFields,
  entry: z
    .object({
      player: z.int(),
      withdrawn: z.boolean(),
      round: z.int(),
      board: z.int().nullable().meta({ description: "Her board, while it has no result" }),
      challenge: challengeSchema.nullable(),
    })
    .nullable()
    .meta({ description: "Null for an event that she could enter" }),
});

const boardSchema = z.object({
  board: z.int(),
  white: z.int(),
  black: z.int(),
  game: z.string().nullable().meta({ description: "Null for a game over the board" }),
  result: resultSchema.nullable(),
  opening: z.literal(true).optional().meta({ description: "Its game is being made" }),
  winner: z.int().optional().meta({ description: "In a knockout: whom the organiser has named" }),
  order: z.int().optional().meta({ description: "In `games`: the `seq` of its first result" }),
  plies: z
    .int()
    .optional()
    .meta({ description: "In `games`: the length of a finished online game" }),
  late: z
    .literal(true)
    .optional()
    .meta({ description: "It ended after the event, and does not count" }),
});

const absenceAnswerSchema = z.object({ player: z.int(), points: z.number() });

const roundSchema = z.object({
  number: z.int(),
  bye: z.int().nullable().meta({ description: "Scores 1 in a Swiss, and 0 in a round robin" }),
  byes: z.array(z.int()).optional().meta({ description: "In a knockout" }),
  absent: z.array(absenceAnswerSchema),
  boards: z.array(boardSchema),
});

const matchSchema = z.object({
  players: z.array(z.int().nullable()).length(2),
  bye: z.boolean(),
  boards: z.array(z.int()).meta({ description: "The numbers of its boards in that round" }),
  winner: z.int().nullable(),
});

const standingSchema = z.object({
  player: z.int(),
  rank: z.int().meta({ description: "Shared by players whom no tie-break separates" }),
  points: z.number(),
  tiebreaks: z.record(z.string(), z.number()).meta({
    description:
      "In the order in which they apply. Swiss: `buchholzCut1`, `buchholz`, `sonnebornBerger`. " +
      "Round robin: `directEncounter`, `wins`, `sonnebornBerger`. Arena: `wins`.",
  }),
  annulled: z.literal(true).optional().meta({
    description: "She left a round robin before half of her games, so they count for nobody",
  }),
  scores: z.array(z.number()).optional().meta({ description: "In an arena: each game's points" }),
  streak: z.boolean().optional().meta({ description: "In an arena: her next points are doubled" }),
});

export const tournamentSchema = z
  .object({
    ...summaryFields,
    seq: z.int().meta({ description: "Rises by one with every change" }),
    online: z.boolean(),
    variant: variantAnswerSchema,
    rules: rulesAnswerSchema,
    timeControl: timeControlSchema.nullable(),
    rated: z.boolean(),
    graceSeconds: z.int(),
    city: z.string().nullish(),
    federation: z.string().nullish(),
    chiefArbiter: z.string().nullish(),
    roundDates: z.array(z.string().nullable()).nullish(),
    minutes: z.int().optional(),
    endsAt: z
      .string()
      .nullish()
      .meta({ format: "date-time", description: "An arena's, once it has started" }),
    reach: z.int().optional(),
    challengeDays: z.int().optional(),
    challenges: z.array(challengeSchema).optional(),
    organiserLinkNumber: linkNumberSchema,
    players: z.array(
      z.object({
        id: z.int().meta({ description: "1, 2, ... in the order of entry" }),
        name: z.string(),
        rating: z.int().nullable(),
        member: z.string().nullable(),
        withdrawn: z.boolean(),
        linkNumber: linkNumberSchema,
        ready: z.boolean().optional().meta({ description: "She is in an arena's queue" }),
        paused: z.boolean().optional(),
        ...playerDetails,
      }),
    ),
    seeding: z.array(z.int()).meta({ description: "The players' ids, the top seed first" }),
    rounds: z.array(roundSchema),
    plannedAbsences: z
      .array(absenceAnswerSchema.extend({ round: z.int(), counted: z.literal(true).optional() }))
      .meta({ description: "For rounds that are not paired yet" }),
    games: z
      .array(boardSchema)
      .optional()
      .meta({ description: "An arena's or a ladder's, oldest first" }),
    bracket: z.array(z.array(matchSchema)).optional().meta({
      description:
        "A knockout's matches in each round. Matches 0 and 1 feed the next round's match 0.",
    }),
    standings: z.array(standingSchema),
    you: z
      .union([z.literal("organiser"), z.int()])
      .optional()
      .meta({ description: "Whose token asked: the organiser's, or that player's" }),
  })
  .meta({ id: "Tournament" });

export const tournamentAnswer = jsonAnswer("The tournament as it is now", tournamentSchema);

export const createdAnswer = jsonAnswer(
  "The tournament, and everyone's link. The secrets are shown only this once.",
  z.object({
    tournament: tournamentSchema,
    url: z.string(),
    organiser: secretSchema,
    players: z.array(playerSecretSchema),
  }),
);
