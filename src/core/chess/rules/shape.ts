// Whether a value has the fields and types of a rule document. `schema.ts` says the same.
import { COLORS, GOAL_TYPES } from "../../../protocol/chess.ts";
import {
  CHECK_RULES,
  DOUBLE_STEPS,
  type Goal,
  type PieceRules,
  RULES_LIMITS,
  type Rules,
  STALEMATE_RULES,
} from "../../../protocol/rules.ts";
import { cleanName } from "../../../text/names.ts";
import { excerpt } from "../notation/typed-text.ts";
import { parseBetza } from "./betza.ts";
import { type RulesError, rulesError } from "./errors.ts";

type Check = (value: unknown, field: string) => RulesError | undefined;
type Fields = Readonly<Record<string, Check>>;

/** The first fault that `check` finds. */
export function firstError<Item>(
  items: Iterable<Item>,
  check: (item: Item) => RulesError | undefined,
): RulesError | undefined {
  for (const item of items) {
    const error = check(item);
    if (error) return error;
  }
  return undefined;
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function wrongType(field: string, expected: string): RulesError {
  return rulesError("wrong-type", field, { expected });
}

function oneOf(choices: readonly unknown[]): Check {
  const listed = choices.map((choice) => JSON.stringify(choice)).join(", ");
  return (value, field) =>
    choices.includes(value) ? undefined : rulesError("not-a-choice", field, { choices: listed });
}

function text(
  limit: number,
  check?: (text: string, field: string) => RulesError | undefined,
): Check {
  return (value, field) => {
    if (typeof value !== "string") return wrongType(field, "a string");
    if (value.length > 2 * limit || [...value].length > limit) {
      return rulesError("too-long", field, { limit });
    }
    return value.trim() ? check?.(value, field) : rulesError("empty", field);
  };
}

function matching(pattern: RegExp, reason: "bad-letter" | "bad-square", params = {}): Check {
  return (value, field) => {
    if (typeof value !== "string") return wrongType(field, "a string");
    return pattern.test(value)
      ? undefined
      : rulesError(reason, field, { ...params, text: excerpt(value) || " " });
  };
}

function listOf(limit: number, check: Check): Check {
  return (value, field) => {
    if (!Array.isArray(value)) return wrongType(field, "an array");
    if (value.length > limit) return rulesError("too-many", field, { limit });
    return firstError(value.keys(), (index) => check(value[index], `${field}[${index}]`));
  };
}

function objectOf(fields: Fields, required: readonly string[]): Check {
  return (value, field) => {
    if (!isObject(value)) return wrongType(field, "an object");
    const path = (key: string): string => (field ? `${field}.${key}` : key);
    const error = firstError(Object.keys(value), (key) => {
      if (Object.hasOwn(fields, key)) {
        return value[key] === undefined ? undefined : fields[key](value[key], path(key));
      }
      const known = Object.keys(fields).join(", ");
      return rulesError("unknown-field", path(excerpt(key)), { known });
    });
    const missing = required.find((key) => value[key] === undefined);
    return error ?? (missing ? rulesError("missing-field", path(missing)) : undefined);
  };
}

const flag = oneOf([true, false]);
const letter = matching(/^[a-z]$/, "bad-letter");
const squares = listOf(
  RULES_LIMITS.maxSide ** 2,
  matching(/^[a-j](?:[1-9]|10)$/, "bad-square", { last: "j10" }),
);

/** Controls, line breaks, and the overrides that would turn the text after a name round. */
const NOT_IN_A_NAME = /[\p{Cc}\p{Cs}\u2028\u2029\u202d\u202e]/u;
const name = text(RULES_LIMITS.nameLength, (value, field) =>
  NOT_IN_A_NAME.test(value) || !cleanName(value)
    ? rulesError("control-character", field)
    : undefined,
);

const moves = text(RULES_LIMITS.movesLength, (value, field) => {
  const rays = parseBetza(value);
  if (rays.ok) return undefined;
  return rulesError(rays.error.cause, field, { text: excerpt(rays.error.part) });
});

const count: Check = (value, field) => {
  const limit = RULES_LIMITS.checks;
  const fits = Number.isInteger(value) && Number(value) >= 1 && Number(value) <= limit;
  return fits ? undefined : rulesError("out-of-range", field, { limit });
};

const PIECE_FIELDS: Record<keyof PieceRules, Check> = { moves, rightHalf: moves, name };
const piece = objectOf(PIECE_FIELDS, ["moves"]);

const pieces: Check = (value, field) => {
  if (!isObject(value)) return wrongType(field, "an object");
  return firstError(
    Object.keys(value),
    (key) => letter(key, field) ?? piece(value[key], `${field}.${key}`),
  );
};

const type = oneOf(GOAL_TYPES);
const GOALS: Record<Goal["type"], Check> = {
  reach: objectOf({ type, piece: letter, white: squares, black: squares, lastReply: flag }, COLORS),
  checks: objectOf({ type, count }, ["count"]),
  "capture-all": objectOf({ type, piece: letter }, []),
  "lose-all": objectOf({ type }, []),
  "bare-king": objectOf({ type }, []),
};

const goal: Check = (value, field) => {
  if (!isObject(value)) return wrongType(field, "an object");
  const known = GOAL_TYPES.find((each) => each === value.type);
  return known ? GOALS[known](value, field) : type(value.type, `${field}.type`);
};

const FIELDS: Record<keyof Rules | "$schema", Check> = {
  $schema: text(2048),
  name,
  start: text(RULES_LIMITS.startLength),
  shuffle: flag,
  pieces,
  promoteTo: text(RULES_LIMITS.kinds, (value, field) =>
    firstError(value, (each) => letter(each, field)),
  ),
  castling: flag,
  doubleStep: oneOf(DOUBLE_STEPS),
  enPassant: flag,
  check: oneOf(CHECK_RULES),
  kingless: oneOf(COLORS),
  mustCapture: flag,
  stalemate: oneOf(STALEMATE_RULES),
  drops: flag,
  explosions: flag,
  solo: flag,
  goals: listOf(RULES_LIMITS.goals, goal),
};

export function checkShape(document: unknown): RulesError | undefined {
  return objectOf(FIELDS, ["name"])(document, "");
}
