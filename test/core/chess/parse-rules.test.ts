import { Ajv2020 } from "ajv/dist/2020.js";
import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { tablesOf } from "../../../src/core/chess/engine/tables.ts";
import {
  parseRules,
  perft,
  rulesKey,
  rulesSchema,
  startPosition,
  VARIANT_RULES,
} from "../../../src/core/chess/index.ts";
import boardCases from "../../data/board-rules.json" with { type: "json" };
import cases from "../../data/house-rules.json" with { type: "json" };
import { rulesOf } from "./helpers.ts";

const fitsSchema = new Ajv2020().compile(rulesSchema());
const GOOD = [
  ...Object.values(VARIANT_RULES),
  ...[...cases, ...boardCases].map(({ rules }) => rules),
];
const added = (letters, moves) =>
  Object.fromEntries([...letters].map((letter) => [letter, { moves }]));

const MISSHAPEN = [
  [{ name: undefined }, "name", "missing-field"],
  [{ name: " " }, "name", "empty"],
  [{ name: "x".repeat(61) }, "name", "too-long"],
  [{ castle: false }, "castle", "unknown-field"],
  [JSON.parse('{"__proto__": {}}'), "__proto__", "unknown-field"],
  [{ castling: "false" }, "castling", "not-a-choice"],
  [{ pieces: [] }, "pieces", "wrong-type"],
  [{ pieces: { M: { moves: "K" } } }, "pieces", "bad-letter"],
  [{ pieces: { m: "K" } }, "pieces.m", "wrong-type"],
  [{ pieces: { m: {} } }, "pieces.m.moves", "missing-field"],
  [{ pieces: { m: { moves: "KX" } } }, "pieces.m.moves", "unknown-letter"],
  [{ promoteTo: "Q" }, "promoteTo", "bad-letter"],
  [{ goals: [{ type: "mate" }] }, "goals[0].type", "not-a-choice"],
  [{ goals: [{ type: "checks", count: 0 }] }, "goals[0].count", "out-of-range"],
  [{ goals: [{ type: "reach", white: ["a11"], black: [] }] }, "goals[0].white[0]", "bad-square"],
  [{ goals: Array(9).fill({ type: "lose-all" }) }, "goals", "too-many"],
];

const MEANINGLESS = [
  [{ name: "a\u001b[2J" }, "name", "control-character"],
  [{ name: "\u2800" }, "name", "control-character"],
  [{ pieces: { n: { moves: "N", name: "\u202eHorse" } } }, "pieces.n.name", "control-character"],
  [{ pieces: added("acdefgh", "W") }, "pieces", "too-many-kinds"],
  [{ pieces: added("acdefg", "KDNAHCZG") }, "pieces", "too-many-directions"],
  [{ promoteTo: "qm" }, "promoteTo", "unknown-piece"],
  [{ promoteTo: "qk" }, "promoteTo", "bad-promotion"],
  [{ promoteTo: "qq" }, "promoteTo", "repeated"],
  [{ goals: [{ type: "capture-all", piece: "m" }] }, "goals[0].piece", "unknown-piece"],
  [{ check: "none", goals: [{ type: "checks", count: 3 }] }, "goals[0]", "conflict"],
  [{ goals: [{ type: "reach", white: ["a9"], black: [] }] }, "goals[0].white[0]", "bad-square"],
  [{ start: "k1/2/2/1K" }, "start", "bad-size"],
  [{ start: `k2/${"3/".repeat(9)}2K` }, "start", "bad-size"],
  [{ start: "k55/11/55K" }, "start", "bad-size"],
  [{ start: "k4/5/5/5/4K", castling: true }, "castling", "conflict"],
  [{ start: "k4/5/5/5/4K", shuffle: true }, "shuffle", "conflict"],
  [{ start: "k4/5/5/5/4K[Q]" }, "start", "bad-start"],
  [{ start: `k4/5/5/5/4K[${"Q".repeat(119)}]`, drops: true }, "start", "bad-start"],
  [{ drops: true, explosions: true }, "drops", "conflict"],
  [{ solo: true }, "goals", "needs-goal"],
  [{ doubleStep: "first-move" }, "castling", "conflict"],
  [{ start: "8/pppppppp/8/8/8/8/PPPPPPPP/8" }, "start", "bad-start"],
  [{ start: "4k3/8/8/8/8/8/8/M3K3" }, "start", "bad-start"],
  [
    { start: "4k3/8/8/8/8/8/P7/4K3", goals: [{ type: "capture-all", piece: "p" }] },
    "start",
    "already-over",
  ],
];

describe("parseRules", () => {
  it.each(GOOD)("gives back $name as it was written, and the schema allows it", (rules) => {
    expect(parseRules(rules).value).toEqual(rules);
    expect(fitsSchema(rules)).toBe(true);
  });

  it.each([...MISSHAPEN, ...MEANINGLESS])("refuses %j", (fields, field, reason) => {
    expect(parseRules({ name: "Test", ...fields }).error).toMatchObject({
      code: "invalid-rules",
      reason,
      params: { field },
      detail: expect.stringContaining(field),
    });
  });

  it.each(MISSHAPEN)("has a schema that refuses %j too", (fields) => {
    expect(fitsSchema({ name: "Test", ...fields })).toBe(false);
  });

  it("reads a file's text, with its byte order mark and its schema", () => {
    expect(parseRules('\ufeff{"$schema": "x", "name": "A"}\r\n').value).toEqual({ name: "A" });
    expect(parseRules('{"name": "A",}').error.reason).toBe("not-json");
    expect(parseRules(" ".repeat(20_000)).error.reason).toBe("too-long");
  });

  it("either refuses a damaged document, or gives a playable one that fits the schema", () => {
    const fields = fc.constantFrom(...Object.keys(rulesSchema().properties));
    const values = fc.oneof(fc.jsonValue(), fc.constantFrom(...GOOD.flatMap(Object.values)));
    const property = fc.property(
      fc.constantFrom(...GOOD),
      fields,
      values,
      (rules, field, value) => {
        const parsed = parseRules({ ...rules, [field]: value });
        if (!parsed.ok) return !/undefined|\{\w+\}/.test(parsed.error.detail);
        return fitsSchema(parsed.value) && perft(startPosition(parsed.value), 1) > 0;
      },
    );
    return fc.assert(property, { seed: 422, numRuns: 1500 });
  });
});

describe("rulesKey", () => {
  const keyOf = (fields) => rulesKey(rulesOf(fields));

  it("is the same however a document is spelled", () => {
    const start = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR  w KQkq";
    expect(keyOf({ castling: true, start, promoteTo: "nbrq", pieces: added("xa", "QN") })).toBe(
      keyOf({ pieces: added("ax", "N WW B") }),
    );
  });

  it("differs for different rules under one name", () => {
    const keys = GOOD.map((rules) => keyOf({ ...rules, name: "Same" }));
    // Giveaway is Antichess.
    expect(new Set(keys).size).toBe(GOOD.length - 1);
  });
});

it("compiles equal documents once, and remembers only the recent ones", () => {
  const first = tablesOf({ name: "First" });
  expect(tablesOf({ name: "First" }) === first).toBe(true);
  for (let nth = 0; nth < 16; nth++) tablesOf({ name: `Another ${nth}` });
  expect(tablesOf({ name: "First" }) === first).toBe(false);
});
