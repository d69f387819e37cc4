import * as z from "zod";
import { DRAW_CLAIMS } from "../../protocol/chess.ts";
import { STATUSES, VISIBILITIES } from "../../protocol/game.ts";
import { LIMITS } from "../../protocol/limits.ts";
import {
  colorSchema,
  growingEnum,
  nameSchema,
  resultSchema,
  variantAnswerSchema,
} from "../platform/schemas.ts";
import { rulesAnswerSchema } from "./rules.ts";

export const GAME_TAGS = ["Games"];

export const idParams = z.object({ id: z.string().meta({ description: "The game's id" }) });

export const visibilitySchema = z.enum(VISIBILITIES);

export const timeControlSchema = z
  .union([
    z
      .strictObject({
        initial: z.int().min(0).max(LIMITS.initialSeconds).meta({
          description:
            "In seconds. With 0, each side starts with its increment, or 3 seconds if that is more.",
        }),
        increment: z
          .int()
          .min(0)
          .max(LIMITS.incrementSeconds)
          .optional()
          .meta({ description: "In seconds" }),
      })
      .refine(({ initial, increment = 0 }) => initial + increment > 0, {
        path: ["initial"],
        error: "must be at least 1 when there is no increment",
      }),
    z.strictObject({ daysPerMove: z.int().min(1).max(LIMITS.daysPerMove) }),
  ])
  .meta({ id: "TimeControl" });

export const playerSchema = z
  .union([
    z.strictObject({ firstName: nameSchema, lastName: nameSchema }),
    z.strictObject({ name: nameSchema }),
    z.strictObject({}).meta({ description: "Anonymous" }),
  ])
  .meta({ id: "Player" });

export const memberSeatSchema = z.strictObject({
  member: z.string().meta({ description: "A member's id, from the owner or with her own token" }),
});

const milliseconds = z.int().meta({ description: "In milliseconds" });

export const moveSchema = z
  .object({
    ply: z.int().meta({ description: "1 for the game's first move" }),
    uci: z.string(),
    san: z.string(),
    message: z.string(),
    clock: milliseconds.nullable(),
  })
  .meta({ id: "Move" });

const seatedPlayer = z
  .object({
    name: z.string().nullable(),
    nickname: z.string(),
    computer: z.int().nullable().meta({ description: "The computer's level" }),
    member: z.string().optional().meta({ description: "A member's id" }),
    online: z
      .boolean()
      .meta({ description: "Whether a socket holds the seat. Lists do not know." }),
    claimableIn: z.int().optional().meta({
      description: "While this player is gone: the milliseconds until victory can be claimed",
    }),
  })
  .meta({ id: "SeatedPlayer" })
  .nullable();

const instant = z.string().meta({ format: "date-time" });

const offeredBy = colorSchema.nullable();

const stateFields = {
  seq: z.int().meta({ description: "Rises by one with every event" }),
  status: z.enum(STATUSES),
  players: z.object({ white: seatedPlayer, black: seatedPlayer }),
  open: z.array(colorSchema).meta({ description: "The seats that anyone may take" }),
  fen: z.string(),
  turn: colorSchema,
  ply: z.int(),
  check: z.boolean(),
  legalMoves: z.array(z.string()).meta({ description: "In UCI. Empty unless active." }),
  claimable: growingEnum(DRAW_CLAIMS, "The draw that either player may claim.").nullable(),
  offers: z.object({ draw: offeredBy, takeback: offeredBy, rematch: offeredBy }),
  clock: z
    .object({ white: milliseconds, black: milliseconds, running: colorSchema.nullable() })
    .nullable(),
  result: resultSchema.nullable(),
  next: z.string().nullable().meta({ description: "The rematch's id" }),
};

export const stateSchema = z.object(stateFields).meta({ id: "State" });

const summaryFields = {
  id: z.string(),
  variant: variantAnswerSchema,
  rules: rulesAnswerSchema,
  status: stateFields.status,
  players: stateFields.players,
  open: stateFields.open,
  result: stateFields.result,
  ply: stateFields.ply,
  fen: stateFields.fen,
  timeControl: timeControlSchema.nullable(),
  label: z.string().nullable(),
  createdAt: instant,
  playedOn: z
    .string()
    .optional()
    .meta({ description: "An imported game's PGN date, or the day of a game on a real board" }),
};

export const summarySchema = z.object(summaryFields).meta({ id: "GameSummary" });

export const gameSchema = z
  .object({
    ...summaryFields,
    ...stateFields,
    initialFen: z.string(),
    visibility: visibilitySchema,
    updatedAt: instant,
    tournament: z
      .object({
        id: z.string().optional().meta({
          description: "For its players and the owner, and for anyone if members are public",
        }),
        name: z.string(),
        round: z.int(),
        board: z.int(),
        grace: z.int().nullable().meta({ description: "The seconds for each side's first move" }),
      })
      .optional()
      .meta({ description: "A tournament game has no abort, takeback or rematch" }),
    rated: z.boolean().optional().meta({ description: "A rated game has no takebacks" }),
    moves: z.array(moveSchema),
    you: colorSchema.optional().meta({ description: "The seat of the token that asked" }),
  })
  .meta({ id: "Game" });
