import * as z from "zod";
import { COLORS, END_REASONS, SCORES, VARIANTS } from "../../protocol/chess.ts";
import { LIMITS } from "../../protocol/limits.ts";
import { withoutDirectionMarks } from "../../text/direction-marks.ts";
import { graphemes } from "../../text/graphemes.ts";
import { cleanName } from "../../text/names.ts";

// Half a surrogate pair counts too: it cannot be stored as UTF-8.
const CONTROL_CHARACTER = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}]/u;

function fitsAName(text: string): boolean {
  if (text.length <= LIMITS.nameCharacters) return true;
  return text.length <= LIMITS.nameCodeUnits && graphemes(text).length <= LIMITS.nameCharacters;
}

/** A player's name or a game's label. */
export const nameSchema = z
  .string()
  .overwrite(cleanName)
  .refine((text) => text !== "", { error: "must not be empty", abort: true })
  .refine(fitsAName, { error: `must be at most ${LIMITS.nameCharacters} characters`, abort: true })
  .refine((text) => !CONTROL_CHARACTER.test(text), "must not contain control characters")
  .meta({ minLength: 1, maxLength: LIMITS.nameCharacters });

/** A whole number as text, so that it is exact at any length. */
export function digitsSchema(mostDigits: number): z.ZodString {
  return z
    .string()
    .overwrite(withoutDirectionMarks)
    .trim()
    .max(mostDigits, `must have at most ${mostDigits} digits`)
    .regex(/^[0-9\u0660-\u0669\u06f0-\u06f9]+$/, "must be a whole number, 0 or more, in digits")
    .meta({ description: "ASCII, Persian or Arabic-Indic digits", example: "1441" });
}

/** For answers: a string with known values, to which later versions may add. */
export function growingEnum(known: readonly string[], description: string): z.ZodString {
  return z.string().meta({
    description: `${description} Version 1 can grow: tolerate values that you do not know.`,
    ...(known.length > 0 && { examples: [...known] }),
  });
}

export const colorSchema = z.enum(COLORS);

/** For requests. Answers use `variantAnswerSchema`. */
export const variantSchema = z.enum([...VARIANTS, "custom"]);
export const variantAnswerSchema = growingEnum(variantSchema.options, "The rule set.");

// No `id`: a named schema that is first used as nullable would itself allow null in the document.
export const resultSchema = z.object({
  score: z.enum(SCORES),
  winner: colorSchema.nullable(),
  reason: growingEnum(END_REASONS, "How the game ended."),
});

interface JsonContent<Schema> {
  content: { "application/json": { schema: Schema } };
}

/** A route's `request.body`. Make objects with `z.strictObject`, which refuses unknown fields. */
export function jsonBody<Schema extends z.ZodType>(
  schema: Schema,
  example?: z.input<Schema>,
): JsonContent<Schema> {
  // Zod prepares a schema when it first parses. This moves that work from a request to start-up.
  if (example) schema.parse(example);
  return { content: { "application/json": { schema, ...(example ? { example } : {}) } } };
}

/** One of a route's `responses`. */
export function jsonAnswer<Schema extends z.ZodType>(
  description: string,
  schema: Schema,
  example?: z.input<Schema>,
): JsonContent<Schema> & { description: string } {
  return { description, ...jsonBody(schema, example) };
}

/** A query's digits as a number. Coercion alone would also read "", "0x10" and "1e2". */
export function wholeNumberParam(min: number, max?: number): z.ZodType<number> {
  const whole = z.int().min(min);
  return z.preprocess(
    (text) => (typeof text === "string" && /^-?\d+$/.test(text) ? Number(text) : text),
    max === undefined ? whole : whole.max(max),
  );
}

/** A day or a time in ISO 8601, as epoch milliseconds. Without an offset, it is in UTC. */
export function instantParam(): z.ZodType<number, string> {
  const formats = [
    z.regexes.date,
    z.regexes.datetime({ offset: true }),
    z.regexes.datetime({ offset: true, precision: z.TimePrecision.Minute }),
  ];
  const isIso = (text: string): boolean => formats.some((format) => format.test(text));
  // An offset's plus sign that was not escaped arrives as a space.
  const withOffset = (text: string): string =>
    text.replace(" ", "+").replace(/^.{10}T[\d:.]+$/, "$&Z");
  return z
    .string()
    .overwrite(withOffset)
    .refine(isIso, "must be an ISO 8601 date or time, such as 2026-12-25 or 2026-12-25T18:00:00Z")
    .transform((text) => Date.parse(text));
}

interface ItemRule<Item> {
  readonly accepts: (value: unknown) => value is Item;
  /** Follows the name of an item that is refused. */
  readonly complaint: string;
  /** The same rule, for the OpenAPI document. */
  readonly jsonSchema: object;
}

/** For long lists. `z.array` reports on every item, and 20,000 bad ones took it 150 ms to refuse. */
export function listSchema<Item>(
  { accepts, complaint, jsonSchema }: ItemRule<Item>,
  fewest: number,
  most: number,
): z.ZodType<Item[], Item[]> {
  return z
    .custom<Item[]>()
    .superRefine((input, context) => {
      if (Array.isArray(input)) return;
      context.addIssue({ code: "invalid_type", expected: "array", input, continue: false });
    })
    .check(z.minLength(fewest), z.maxLength(most))
    .superRefine((list, context) => {
      const index = list.findIndex((item) => !accepts(item));
      if (index >= 0) context.addIssue({ code: "custom", path: [index], message: complaint });
    })
    .meta({
      type: "array",
      items: jsonSchema,
      ...(fewest > 0 && { minItems: fewest }),
      maxItems: most,
    });
}
