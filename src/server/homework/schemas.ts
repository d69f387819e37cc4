import * as z from "zod";
import { HOMEWORK_LIMITS } from "../../protocol/homework.ts";
import { nameSchema } from "../platform/schemas.ts";

export const HOMEWORK_TAGS = ["Homework"];

export const idParams = z.object({ id: z.string() });

const due = z
  .union([z.iso.date(), z.iso.datetime({ offset: true }).max(40)], {
    error: "must be an ISO 8601 date or time, such as 2026-12-25 or 2026-12-25T18:00:00Z",
  })
  .nullish()
  .meta({ description: "Later attempts still count" });

export const newHomeworkSchema = z.strictObject({
  title: nameSchema,
  puzzles: z.string().meta({ description: "PGN or CSV text, as `<rookery-puzzle>` reads it" }),
  due,
});

export const changeSchema = z.strictObject({ title: nameSchema.optional(), due });

export const attemptSchema = z.strictObject({
  puzzle: z.int().min(0).meta({ description: "From 0" }),
  moves: z
    .array(
      z
        .string()
        .regex(/^([a-j](10|[1-9])|[A-Z]@)[a-j](10|[1-9])[a-z]?$/, "must be in UCI, such as e2e4"),
    )
    .max(HOMEWORK_LIMITS.moves)
    .meta({ description: "Her own, from the puzzle's start, without the replies" }),
  hints: z.int().min(0).max(HOMEWORK_LIMITS.hints).optional().meta({ description: "All so far" }),
  sawSolution: z.boolean().optional().meta({ description: "It can then no longer be solved" }),
});

export const summarySchema = z
  .object({
    id: z.string(),
    group: z.string(),
    title: z.string(),
    due: z.string().nullable(),
    createdAt: z.string(),
    puzzleCount: z.int(),
  })
  .meta({ id: "HomeworkSummary" });

export const resultSchema = z
  .object({
    tried: z.boolean(),
    solved: z.boolean(),
    mistakes: z.int().meta({
      description: `The same mistake counts once, and only the first ${HOMEWORK_LIMITS.mistakes} count`,
    }),
    hints: z.int(),
    sawSolution: z.boolean(),
    wrong: z
      .array(z.array(z.string()))
      .meta({ description: "For each mistake, her own moves, of which the last is the wrong one" }),
  })
  .meta({ id: "PuzzleResult" });
