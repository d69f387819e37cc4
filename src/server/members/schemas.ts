import * as z from "zod";
import { MEMBER_LIMITS } from "../../protocol/members.ts";
import { wholeNumberParam } from "../platform/schemas.ts";

export const MEMBER_TAGS = ["Members"];

export const memberParams = z.object({ id: z.string().meta({ description: "The member's id" }) });

export const usernameSchema = z
  .string()
  .trim()
  .regex(/^[A-Za-z0-9][\w-]{1,29}$/, "must be 2 to 30 English letters, digits, _ or -")
  .meta({ description: "Unique without regard to case" });

export const memberSchema = z
  .object({
    id: z.string(),
    name: z.string(),
    username: z.string().nullable(),
    externalId: z
      .string()
      .nullable()
      .optional()
      .meta({ description: "Shown only to the owner and to the member herself" }),
    bot: z.boolean(),
    rating: z
      .object({ rating: z.int(), deviation: z.int(), games: z.int(), provisional: z.boolean() })
      .meta({
        description:
          "Glicko-2, rounded. `games` counts the rated ones. It is provisional until there are five, unless she had a starting rating.",
      }),
  })
  .meta({ id: "Member" });

export const instantSchema = z.string().meta({ format: "date-time" });

export const booleanParam = z.enum(["true", "false"]).transform((text) => text === "true");

export const limitParam = wholeNumberParam(1, MEMBER_LIMITS.perPage).default(50);

export const nextCursor = z.string().nullable().meta({ description: "Null on the last page" });

/** A cursor whose parts are joined by `_`. */
export function cursorParam<Cursor>(
  shape: RegExp,
  read: (parts: string[]) => Cursor,
): z.ZodType<Cursor | undefined, string | undefined> {
  return z
    .string()
    .refine((text) => shape.test(text), "must be the cursor of an earlier page")
    .transform((text) => read(text.split("_")))
    .optional();
}
