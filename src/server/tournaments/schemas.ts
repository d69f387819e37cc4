import * as z from "zod";
import { STATUSES } from "../../protocol/game.ts";
import { BOARD_RESULTS, SYSTEMS, TOURNAMENT_LIMITS } from "../../protocol/tournament.ts";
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

export const guestSchema = z.strictObject({ name: nameSchema, rating: ratingSchema.optional() });
export const memberSchema = z.strictObject({
  member: z.string().meta({ description: "A member's id. Only the owner enrols members." }),
});

export const absenceSchema = z.strictObject({
  player: playerIdSchema,
  points: z.literal([0, 0.5, 1]),
});

export const resultSchema = z
  .enum(BOARD_RESULTS)
  .meta({ description: "The last three are forfeits" });

export const secretSchema = z.object({ token: z.string(), url: z.string() });
export const playerSecretSchema = secretSchema.extend({ id: z.int() });

const summaryFields = {
  id: z.string(),
  name: z.string(),
  system: z.enum(SYSTEMS),
  status: z.enum(STATUSES).meta({ description: "`over` once the last round has all its results" }),
  playerCount: z.int(),
  roundCount: z.int(),
  createdAt: z.string().meta({ format: "date-time" }),
};

export const summarySchema = z.object(summaryFields).meta({ id: "TournamentSummary" });

const roundSchema = z.object({
  number: z.int(),
  bye: z.int().nullable().meta({ description: "Scores 1 in a Swiss, and 0 in a round robin" }),
  absent: z.array(z.object({ player: z.int(), points: z.number() })),
  boards: z.array(
    z.object({
      board: z.int(),
      white: z.int(),
      black: z.int(),
      game: z.string().nullable().meta({ description: "Null for a game over the board" }),
      result: resultSchema.nullable(),
    }),
  ),
});

const standingSchema = z.object({
  player: z.int(),
  rank: z.int().meta({ description: "Shared by players whom no tie-break separates" }),
  points: z.number(),
  tiebreaks: z.record(z.string(), z.number()).meta({
    description:
      "In the order in which they apply. Swiss: `buchholzCut1`, `buchholz`, `sonnebornBerger`. " +
      "Round robin: `directEncounter`, `wins`, `sonnebornBerger`.",
  }),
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
    players: z.array(
      z.object({
        id: z.int().meta({ description: "1, 2, ... in the order of entry" }),
        name: z.string(),
        rating: z.int().nullable(),
        member: z.string().nullable(),
        withdrawn: z.boolean(),
      }),
    ),
    rounds: z.array(roundSchema),
    standings: z.array(standingSchema),
    you: z
      .union([z.literal("organiser"), z.int()])
      .optional()
      .meta({ description: "Whose token asked: the organiser's, or that player's" }),
  })
  .meta({ id: "Tournament" });

export const tournamentAnswer = jsonAnswer("The tournament as it is now", tournamentSchema);
