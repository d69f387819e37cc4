import * as fc from "fast-check";
import document from "../../contract/openapi.json";
import { operationsOf } from "../support/openapi.ts";

// Requests made from the OpenAPI document: valid ones, and ones that are wrong in one place.

export const operations = operationsOf(document);

const PGN = '[White "A"]\n[Black "B"]\n\n1. e4 {best} e5 (1... c5 $1) 2. Nf3 1-0\n';

/** Values that a schema allows and that mean something, which chance alone would never hit. */
const MEANINGFUL = {
  move: ["e4", "e5", "Nf3", "Nf6", "O-O", "e2-Z9", "a8"],
  moves: [
    ["e4", "e5"],
    ["e4", "e4"],
  ],
  fen: ["4k3/P7/8/8/8/8/8/4K3 w - - 0 1", "8/8/8/8/8/8/8/8 w"],
  since: ["2020-01-01", "2020-01-01T10:00:00+03:30"],
  until: ["2200-01-01"],
  cursor: ["zzzzzzzz.zz"],
  seq: [0, 1, 2],
  ply: [0, 1],
};

const ODD = [
  null,
  true,
  -1,
  0,
  1.5,
  1e308,
  2 ** 53,
  "",
  " ",
  "\u0000",
  "\ud800",
  "۱۲",
  "'; --",
  "<b>",
  "x".repeat(101),
  "9".repeat(10_001),
  [],
  [[]],
  {},
  { a: 1 },
];

function valid(schema, name) {
  if (name in MEANINGFUL)
    return fc.oneof(
      { weight: 4, arbitrary: fc.constantFrom(...MEANINGFUL[name]) },
      { weight: 1, arbitrary: valid(schema) },
    );
  if (schema.$ref) return valid(document.components.schemas[schema.$ref.split("/").at(-1)]);
  const choices = schema.anyOf ?? schema.oneOf ?? schema.allOf;
  if (choices) return fc.oneof(...choices.map((choice) => valid(choice)));
  if (schema.enum) return fc.constantFrom(...schema.enum);
  return fc.oneof(...[schema.type ?? "string"].flat().map((type) => validOfType[type](schema)));
}

const validOfType = {
  null: () => fc.constant(null),
  boolean: () => fc.boolean(),
  integer: ({ minimum = 0, maximum = 2 ** 31 }) =>
    fc.integer({ min: minimum, max: Math.min(maximum, 2 ** 31) }),
  number: ({ minimum = 0, maximum = 2 ** 31 }) =>
    fc.double({ min: minimum, max: maximum, noNaN: true }),
  array: ({ items, minItems = 0 }) => fc.array(valid(items), { minLength: minItems, maxLength: 8 }),
  object: ({ properties = {}, required = [] }) =>
    fc.record(
      Object.fromEntries(
        Object.entries(properties).map(([name, schema]) => [name, valid(schema, name)]),
      ),
      { requiredKeys: required, noNullPrototype: true },
    ),
  string: ({ pattern, example, minLength = 0, maxLength = 30 }) => {
    const any = pattern
      ? fc
          .stringMatching(new RegExp(pattern))
          .filter((text) => text.length <= Math.max(maxLength, 128))
      : fc.string({ unit: "grapheme", minLength, maxLength: Math.min(maxLength, 30) });
    return example === undefined ? any : fc.oneof(any, fc.constant(example));
  },
};

/** The value with one part, at any depth, replaced, removed or joined by a stranger. */
function spoiled(value) {
  const odd = fc.constantFrom(...ODD);
  if (typeof value !== "object" || value === null || Array.isArray(value)) return odd;
  const inside = Object.keys(value).flatMap((key) => [
    spoiled(value[key]).map((part) => ({ ...value, [key]: part })),
    fc.constant({ ...value, [key]: undefined }),
  ]);
  return fc.oneof(odd, fc.constant({ ...value, stranger: 1 }), ...inside);
}

/** `{ path, query, header, body }`. A game's id and the secrets are for the caller to fill in. */
export function requestsFor({ parameters = [], requestBody }) {
  const group = (place) => {
    const here = parameters.filter((parameter) => parameter.in === place);
    return validOfType.object({
      properties: Object.fromEntries(here.map(({ name, schema }) => [name, schema])),
      required: here.filter(({ required }) => required).map(({ name }) => name),
    });
  };
  const json = requestBody?.content["application/json"];
  const text = fc.oneof(
    fc.constant(PGN),
    fc.nat(PGN.length).map((end) => PGN.slice(0, end)),
  );
  const body = json ? valid(json.schema) : requestBody ? text : fc.constant(undefined);
  const whole = fc.record({
    path: group("path"),
    query: group("query"),
    header: group("header"),
    body,
  });
  const places = [
    ...new Set(parameters.map((parameter) => parameter.in)),
    ...(requestBody ? ["body"] : []),
  ];
  if (places.length === 0) return whole;
  const nearly = fc
    .tuple(whole, fc.constantFrom(...places))
    .chain(([request, place]) =>
      spoiled(request[place]).map((part) => ({ ...request, [place]: part })),
    );
  return fc.oneof(whole, nearly);
}

/** The document's own example, which is sure to get past the checks. */
export function exampleFor({ parameters = [], requestBody }) {
  const required = parameters.filter((parameter) => parameter.in === "query" && parameter.required);
  const [[type, content] = []] = Object.entries(requestBody?.content ?? {});
  return {
    path: { id: "", round: 1, board: 1, player: 1, month: new Date().toISOString().slice(0, 7) },
    query: Object.fromEntries(required.map(({ name, schema }) => [name, schema.example])),
    header: { "X-Visitor": "a-visitor-of-the-quiz" },
    body: content && (content.example ?? (type === "application/json" ? {} : PGN)),
  };
}
