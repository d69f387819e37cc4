import * as z from "zod";
import type { Refusal } from "../../protocol/errors.ts";

const TYPE_NAMES: Partial<Record<string, string>> = {
  int: "a whole number",
  boolean: "true or false",
  array: "an array",
  object: "an object",
  record: "an object",
};

const UNITS: Partial<Record<string, string>> = { string: " characters", array: " items" };

const MISSING = "is required";
/** How much of an unknown field's name a refusal repeats. */
const LONGEST_ECHO = 200;

function typeName(type: string): string {
  return TYPE_NAMES[type] ?? `a ${type}`;
}

function anyOf(choices: readonly string[]): string {
  const last = choices[choices.length - 1];
  return choices.length > 1 ? `${choices.slice(0, -1).join(", ")} or ${last}` : last;
}

function quoted(values: readonly unknown[]): string[] {
  return values.map((value) => JSON.stringify(value));
}

function bound(words: string, limit: number | bigint, origin: string): string {
  const unit = UNITS[origin] ?? "";
  return `must ${unit ? "have" : "be"} ${words} ${limit}${unit}`;
}

/** What to fix, worded to follow a field's name. A message given in a schema comes before these. */
function wordIssue(issue: z.core.$ZodRawIssue): string {
  if (issue.input === undefined) return MISSING;
  switch (issue.code) {
    case "invalid_type":
      return issue.expected === "string" && Array.isArray(issue.input)
        ? "must be a single string"
        : `must be ${typeName(issue.expected)}`;
    case "invalid_value":
      return `must be ${anyOf(quoted(issue.values))}`;
    case "too_small":
      if (issue.minimum === 1 && UNITS[issue.origin]) return "must not be empty";
      return bound(issue.inclusive ? "at least" : "more than", issue.minimum, issue.origin);
    case "too_big":
      return bound(issue.inclusive ? "at most" : "less than", issue.maximum, issue.origin);
    case "invalid_format":
      return issue.format === "regex"
        ? `must match ${issue.pattern}`
        : `must be a valid ${issue.format}`;
    default:
      return "is not valid";
  }
}

type Schema = z.core.$ZodType;

interface Fault {
  readonly path: readonly PropertyKey[];
  readonly words: string;
  readonly reason: "unknown-field" | "missing-field" | "invalid-field";
}

const isRecord = (value: unknown): value is Record<PropertyKey, unknown> =>
  typeof value === "object" && value !== null;

/** The schema that first meets the input, without `optional`, `default` and the like. */
function unwrap(schema: Schema): Schema {
  if (schema instanceof z.ZodPipe) return unwrap(schema.in);
  const isWrapper =
    schema instanceof z.ZodOptional ||
    schema instanceof z.ZodNullable ||
    schema instanceof z.ZodDefault;
  return isWrapper ? unwrap(schema.unwrap()) : schema;
}

function choicesOf(schema: Schema): Schema[] {
  const inner = unwrap(schema);
  return inner instanceof z.ZodUnion ? inner.options.flatMap(choicesOf) : [inner];
}

function fieldsOf(schema: Schema): string[] {
  return schema instanceof z.ZodObject ? Object.keys(schema.shape) : [];
}

function childOf(schema: Schema, key: PropertyKey): Schema | undefined {
  if (schema instanceof z.ZodArray) return schema.element;
  return schema instanceof z.ZodObject ? schema.shape[String(key)] : undefined;
}

function unknownField(key: string, choices: readonly Schema[]): Fault {
  const known = [...new Set(choices.flatMap(fieldsOf))];
  const advice = known.length > 0 ? `use ${anyOf(known)}` : "leave it out";
  const words = known.includes(key)
    ? "cannot be combined with the fields beside it"
    : `is not a known field: ${advice}`;
  return { path: [key.slice(0, LONGEST_ECHO)], words, reason: "unknown-field" };
}

/** Of a union's choices, the object that knows most of the given fields. */
function meantChoice(choices: readonly Schema[], value: unknown): Schema | undefined {
  if (choices.length === 1) return choices[0];
  if (!isRecord(value) || Array.isArray(value)) return undefined;
  const shared = (choice: Schema): number => fieldsOf(choice).filter((key) => key in value).length;
  return choices
    .filter((one) => one instanceof z.ZodObject)
    .sort((a, b) => shared(b) - shared(a))[0];
}

function noChoiceFits(choices: readonly Schema[], value: unknown): Fault {
  if (value === undefined) return { path: [], words: MISSING, reason: "missing-field" };
  const kinds = choices.flatMap((choice) => {
    if (choice instanceof z.ZodEnum) return quoted(choice.options);
    if (choice instanceof z.ZodLiteral) return quoted([...choice.values]);
    return choice instanceof z.ZodType ? typeName(choice.type) : [];
  });
  return { path: [], words: `must be ${anyOf([...new Set(kinds)])}`, reason: "invalid-field" };
}

// Zod's report on a union can come from a choice that the sender never meant: it calls the only
// field of `{firstName}` unknown, since `{}` is a player too. So the schema is walked here.
function findFault(schema: Schema, value: unknown): Fault | undefined {
  if (z.safeParse(schema, value).success) return undefined;
  const choices = choicesOf(schema);
  const meant = meantChoice(choices, value);
  if (!meant) return noChoiceFits(choices, value);
  const { error } = z.safeParse(choices.length > 1 ? meant : schema, value, { error: wordIssue });
  if (!error) return undefined;

  // A misspelt field explains a missing one, so it is named first.
  for (const issue of error.issues) {
    if (issue.code === "unrecognized_keys" && issue.path.length === 0) {
      return unknownField(issue.keys[0], choices);
    }
  }
  const [{ path, message }] = error.issues;
  const child = path.length > 0 ? childOf(meant, path[0]) : undefined;
  const inner = child && isRecord(value) ? findFault(child, value[path[0]]) : undefined;
  if (inner) return { ...inner, path: [path[0], ...inner.path] };
  return { path, words: message, reason: message === MISSING ? "missing-field" : "invalid-field" };
}

/** As in `white.name` or `a[2]`. Zod would also put a lone `X-Visitor` in brackets. */
function nameOf(path: readonly PropertyKey[]): string {
  return z.core.toDotPath(path).replace(/^\["([\w-]+)"\]/, "$1");
}

/**
 * For input that `schema` refused, says which field to fix and how. `part` names the whole, such as
 * "body". A schema's own messages follow a field's name, so they read "must be ...".
 */
export function explainInput(schema: Schema, input: unknown, part: string): Refusal {
  const fault = findFault(schema, input);
  const field = nameOf(fault?.path ?? []);
  const detail = `${field || `The ${part}`} ${fault?.words ?? "is not valid"}.`;
  const reason = fault?.reason ?? "invalid-field";
  return { code: "invalid-request", detail, reason, params: { field: field || part } };
}
