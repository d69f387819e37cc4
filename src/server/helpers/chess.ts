import * as z from "zod";
import {
  describeVariant,
  formatFen,
  Line,
  parseFen,
  startPosition,
  VARIANT_RULES,
} from "../../core/chess/index.ts";
import { rulesSchema } from "../../core/chess/rules/schema.ts";
import { rulesOf } from "../../core/game/replay.ts";
import { DRAW_CLAIMS, VARIANTS } from "../../protocol/chess.ts";
import type { Refusal } from "../../protocol/errors.ts";
import { LIMITS } from "../../protocol/limits.ts";
import { ok } from "../../protocol/result.ts";
import { CREDENTIALS } from "../access/credentials.ts";
import { chooseRules, RULES_FIELDS, rulesDocumentSchema } from "../games/rules.ts";
import { type ProblemResponse, problem, problems } from "../platform/problem.ts";
import { cacheable, route, routeGroup } from "../platform/route.ts";
import {
  colorSchema,
  jsonAnswer,
  jsonBody,
  listSchema,
  resultSchema,
  variantAnswerSchema,
} from "../platform/schemas.ts";

const tags = ["Rules"];

const variantDescription = z.object({
  key: variantAnswerSchema,
  name: z.string(),
  startFen: z.string(),
  pieces: z.record(z.string(), z.string()).meta({
    description: "How each piece moves, in English.",
    example: { rook: "Slides any distance along a rank or file." },
  }),
  rules: rulesDocumentSchema.meta({ description: "Its document, to start house rules from" }),
  notes: z.array(z.string()).readonly().optional().meta({
    description: "The goals and the other rules that differ from chess, in English.",
  }),
});

const MOVE_TEXT = {
  accepts: (value: unknown): value is string => typeof value === "string",
  complaint: "must be a string",
  jsonSchema: { type: "string" },
};

const positionRequest = z.strictObject({
  ...RULES_FIELDS,
  fen: z.string().optional().meta({ description: "Without it, the rules' own start." }),
  moves: listSchema(MOVE_TEXT, 0, LIMITS.plies)
    .default([])
    .meta({ default: [], description: "In SAN or UCI, read generously." }),
});

const positionAnswer = z.object({
  fen: z.string(),
  turn: colorSchema,
  check: z.boolean(),
  legalMoves: z.array(z.string()).meta({ description: "In UCI." }),
  claimable: z.enum(DRAW_CLAIMS).nullable(),
  result: resultSchema.nullable(),
  moves: z.array(z.object({ uci: z.string(), san: z.string() })),
});

function refusedMove(refusal: Refusal, index: number): ProblemResponse {
  const detail = `The move at index ${index}: ${refusal.detail}`;
  return problem({ ...refusal, detail, params: { ...refusal.params, index }, index });
}

export const chessRoutes = routeGroup();

chessRoutes.openapi(
  route({
    method: "get",
    path: "/v1/variants",
    credentials: CREDENTIALS.none,
    operationId: "listVariants",
    tags,
    summary: "The rule sets, and how their pieces move",
    responses: {
      200: jsonAnswer("Every rule set", z.object({ variants: z.array(variantDescription) })),
      ...problems(),
    },
  }),
  (c) =>
    cacheable(c, {
      variants: VARIANTS.map((key) => ({ ...describeVariant(key), rules: VARIANT_RULES[key] })),
    }),
);

chessRoutes.openapi(
  route({
    method: "get",
    path: "/v1/rules.schema.json",
    credentials: CREDENTIALS.none,
    operationId: "getRulesSchema",
    tags,
    summary: "The JSON Schema of a rule document",
    description: "Give this address as a document's `$schema`, and an editor will check it.",
    responses: {
      200: jsonAnswer(
        "The schema, in draft 2020-12",
        z.object({}).meta({ additionalProperties: true }),
      ),
      ...problems(),
    },
  }),
  (c) => cacheable(c, rulesSchema()),
);

chessRoutes.openapi(
  route({
    method: "post",
    path: "/v1/positions",
    credentials: CREDENTIALS.none,
    operationId: "analysePosition",
    tags,
    summary: "The position after some moves",
    description:
      "For analysis, so it plays on past automatic draws. A refused move's problem has its `index` in `moves`, from 0.",
    request: { body: jsonBody(positionRequest, { moves: ["f3", "e5", "g2g4", "Qh4"] }) },
    responses: {
      200: jsonAnswer("The final position, and the moves in canonical form", positionAnswer, {
        fen: "rnb1kbnr/pppp1ppp/8/4p3/6Pq/5P2/PPPPP2P/RNBQKBNR w KQkq - 1 3",
        turn: "white",
        check: true,
        legalMoves: [],
        claimable: null,
        result: { score: "0-1", winner: "black", reason: "checkmate" },
        moves: [
          { uci: "f2f3", san: "f3" },
          { uci: "e7e5", san: "e5" },
          { uci: "g2g4", san: "g4" },
          { uci: "d8h4", san: "Qh4#" },
        ],
      }),
      ...problems(
        "invalid-request",
        "too-large",
        "invalid-rules",
        "invalid-fen",
        "unreadable-move",
        "invalid-square",
        "ambiguous-move",
        "promotion-required",
        "illegal-move",
      ),
    },
  }),
  (c) => {
    const { fen, moves, ...request } = c.req.valid("json");
    const chosen = chooseRules(request);
    if (!chosen.ok) return problem(chosen.error);
    const variant = rulesOf(chosen.value);
    const start = fen === undefined ? ok(startPosition(variant)) : parseFen(fen, variant);
    if (!start.ok) return problem(start.error);
    const line = new Line(start.value);
    for (const [index, text] of moves.entries()) {
      const played = line.play(text);
      if (!played.ok) return refusedMove(played.error, index);
    }
    const { position, result, claimable } = line;
    const answer = {
      fen: formatFen(position),
      turn: position.turn,
      check: position.check,
      legalMoves: position.legalMoves().map(({ uci }) => uci),
      claimable,
      result,
      moves: line.moves.map(({ uci, san }) => ({ uci, san })),
    };
    return c.json(answer, 200);
  },
);
