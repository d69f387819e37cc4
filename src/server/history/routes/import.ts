import * as z from "zod";
import { decodeFile } from "../../../core/pgn/decode-file.ts";
import { PIECE_LETTERS_RULE, parsePieceLetters } from "../../../core/pgn/index.ts";
import { type Refusal, refuse } from "../../../protocol/errors.ts";
import { IMPORT_LIMITS } from "../../../protocol/import-limits.ts";
import { ok, type Result } from "../../../protocol/result.ts";
import { AmbiguousEncodingError, isEncoding } from "../../../text/encoding.ts";
import { CREDENTIALS } from "../../access/credentials.ts";
import { visibilitySchema } from "../../games/schemas.ts";
import { readBody } from "../../platform/body.ts";
import { problem, problems } from "../../platform/problem.ts";
import { route, routeGroup } from "../../platform/route.ts";
import { growingEnum, jsonAnswer, nameSchema } from "../../platform/schemas.ts";
import { importGames } from "../importer.ts";
import { pgnContent } from "./export.ts";

const importedSchema = z.object({
  id: z.string().nullable().meta({
    description: "For a duplicate, the stored game's. Null for a game that a dry run would store.",
  }),
  ply: z.int(),
  fen: z.string(),
  fingerprint: z
    .string()
    .optional()
    .meta({ description: "Only for a new game in a dry run. It is equal for copies of one game." }),
});

const failedSchema = z.object({
  error: z.object({
    code: growingEnum(
      [
        "invalid-pgn",
        "unknown-variant",
        "invalid-rules",
        "null-move",
        "invalid-fen",
        "illegal-move",
      ],
      "Any 422 code, or one of the first three examples.",
    ),
    detail: z.string(),
    line: z.int().meta({ description: "Where in the file, from 1" }),
    move: z.string().optional().meta({ description: "The move at fault, such as `12... Nf6`" }),
    reason: z.string().optional(),
    params: z.record(z.string(), z.union([z.string(), z.number()])).optional(),
  }),
});

const reportSchema = z
  .object({
    imported: z.int(),
    duplicates: z.int(),
    failed: z.int(),
    games: z.array(z.union([importedSchema, failedSchema])).meta({ description: "In file order" }),
  })
  .meta({ id: "ImportReport" });

export const encodingParam = z
  .string()
  .refine(isEncoding, "must be the name of an encoding, such as windows-1251")
  .optional()
  .meta({
    description:
      "Without it, UTF-8, UTF-16 and Windows-1252 are detected, and a file that seems to be in another code page is refused as `ambiguous-encoding`.",
    example: "utf-8",
  });

export async function decodeBody(
  bytes: Uint8Array,
  encoding?: string,
): Promise<Result<string, Refusal>> {
  try {
    return ok(await decodeFile(bytes, encoding));
  } catch (error) {
    if (error instanceof AmbiguousEncodingError) {
      const [likeliest, western] = error.readings;
      const detail = `${error.message} Nothing was stored. Name the right one as \`encoding\`.`;
      const params = { ...likeliest, westernSample: western.sample };
      return refuse("invalid-request", detail, "ambiguous-encoding", params);
    }
    if (!encoding) throw error;
    const detail = `The body is not in ${encoding}. Name another encoding, or leave it out.`;
    return refuse("invalid-request", detail, "wrong-encoding");
  }
}

export const importRoutes = routeGroup().openapi(
  route({
    method: "post",
    path: "/v1/imports",
    operationId: "importGames",
    tags: ["History"],
    summary: "Add the games of a PGN file to history",
    description:
      "The body is the file's bytes: at most 5 MiB and 5,000 games. A bad game does not stop the rest. " +
      "A game with the same tags and main line as a stored import is skipped, so the request is safe to repeat.",
    credentials: CREDENTIALS.owner,
    middleware: readBody(IMPORT_LIMITS.requestBytes),
    request: {
      query: z.strictObject({
        label: nameSchema.optional(),
        visibility: visibilitySchema.default("unlisted"),
        dryRun: z.enum(["true", "false"]).default("false").meta({ description: "Store nothing" }),
        replace: z.enum(["true", "false"]).default("false").meta({
          description:
            "A duplicate takes the file's comments, glyphs and variations. It keeps its id, label and visibility, and still counts in `duplicates`.",
        }),
        encoding: encodingParam,
        pieceLetters: z
          .string()
          .refine((text) => parsePieceLetters(text) !== null, `must be ${PIECE_LETTERS_RULE}`)
          .optional()
          .meta({
            description: `If the moves are not in English: ${PIECE_LETTERS_RULE}.`,
            example: "KQRBN",
          }),
      }),
      body: { content: pgnContent },
    },
    responses: {
      200: jsonAnswer("What became of each game", reportSchema),
      ...problems("invalid-request", "unauthorized", "too-large", "unavailable"),
    },
  }),
  async (c) => {
    const {
      label = null,
      visibility,
      dryRun,
      replace,
      encoding,
      pieceLetters,
    } = c.req.valid("query");
    const text = await decodeBody(await c.req.bytes(), encoding);
    if (!text.ok) return problem(text.error);
    const filing = { label, visibility, now: Date.now() };
    const options = { dryRun: dryRun === "true", replace: replace === "true", pieceLetters };
    const report = await importGames(c.env.DB, text.value, filing, options);
    return report.ok ? c.json(report.value, 200) : problem(report.error);
  },
);
