import { COLORS } from "../../../protocol/chess.ts";
import {
  CHECK_RULES,
  DOUBLE_STEPS,
  RULES_LIMITS,
  type Rules,
  STALEMATE_RULES,
} from "../../../protocol/rules.ts";

type Schema = Readonly<Record<string, unknown>>;

function object(properties: Record<string, Schema>, required: string[]): Schema {
  return { type: "object", properties, required, additionalProperties: false };
}

function text(maxLength: number, description: string, pattern = "\\S"): Schema {
  return { type: "string", maxLength, pattern, description };
}

function flag(description: string): Schema {
  return { type: "boolean", description };
}

/**
 * The JSON Schema of a rule document. It checks fields, types and sizes. Only `parseRules` checks
 * what they mean together, such as whether `start` is a position in these rules.
 */
export function rulesSchema(): Schema {
  const { nameLength, startLength, minSide, maxSide, movesLength, kinds, goals, checks } =
    RULES_LIMITS;
  const letter = { type: "string", pattern: "^[a-z]$" };
  const squares = {
    type: "array",
    maxItems: maxSide ** 2,
    items: { type: "string", pattern: "^[a-j]([1-9]|10)$" },
  };
  const betza = "^[\\smcnpgfblrvsh]*[WFDNAHCLZJGKRBQ][\\s\\dmcnpgfblrvshWFDNAHCLZJGKRBQ]*$";
  const piece = object(
    {
      moves: text(movesLength, "In Betza notation, such as RN or mRcpR.", betza),
      rightHalf: text(
        movesLength,
        "Replaces moves on the half of the board to the mover's right.",
        betza,
      ),
      name: text(nameLength, "Shown to players, as text."),
    },
    ["moves"],
  );
  const lastReply = flag("Whether Black draws by arriving on the move after White.");
  const count = { type: "integer", minimum: 1, maximum: checks };
  const goal = (type: string, fields: Record<string, Schema>, required: string[] = []): Schema =>
    object({ type: { const: type }, ...fields }, ["type", ...required]);

  const fields: Record<keyof Rules | "$schema", Schema> = {
    $schema: text(2048, "For editors. It is ignored."),
    name: text(nameLength, "Shown to players, as text."),
    start: text(
      startLength,
      `A FEN, whose size is the board's: ${minSide} to ${maxSide} files and ranks. The usual start by default.`,
    ),
    shuffle: flag("Whether the pieces start in one of the 960 arrangements. False by default."),
    pieces: {
      type: "object",
      propertyNames: letter,
      additionalProperties: piece,
      maxProperties: kinds,
      description: `By letter: changes a usual piece or adds one, up to ${kinds} kinds in all.`,
    },
    promoteTo: text(kinds, "The letters that a pawn may become. qrbn by default.", "^[a-z]+$"),
    castling: flag("True by default, unless pieces has k or there are under eight files."),
    doubleStep: { enum: DOUBLE_STEPS, description: "True by default, unless pieces has p." },
    enPassant: flag("True by default, unless pieces has p."),
    check: {
      enum: CHECK_RULES,
      description: "none makes the king an ordinary piece. forbidden allows no move to give check.",
    },
    kingless: { enum: COLORS, description: "The side that plays without a king." },
    mustCapture: flag("Whether a side that can capture must. False by default."),
    stalemate: { enum: STALEMATE_RULES, description: "The result for the side that cannot move." },
    drops: flag("Whether a captured piece goes to the captor's hand. False by default."),
    explosions: flag("Whether captures explode, as in Atomic. False by default."),
    solo: flag("Whether only the side that starts moves, in an exercise. False by default."),
    goals: {
      type: "array",
      maxItems: goals,
      description: "Further ways to win, judged before mate. The first that is met decides.",
      items: {
        oneOf: [
          goal("reach", { piece: letter, white: squares, black: squares, lastReply }, [...COLORS]),
          goal("checks", { count }, ["count"]),
          goal("capture-all", { piece: letter }),
          goal("lose-all", {}),
          goal("bare-king", {}),
        ],
      },
    },
  };
  return {
    $schema: "https://json-schema.org/draft/2020-12/schema",
    title: "Rookery rule document",
    ...object(fields, ["name"]),
  };
}
