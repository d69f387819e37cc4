import { describe, expect, it } from "vitest";
import { outline } from "./reading.ts";

describe("a bad game is reported, and its neighbours are read", () => {
  const nested = (depth) => `1. e4 ${"(1. d4 ".repeat(depth)}${")".repeat(depth)} *`;

  it.each([
    ["1. e4 e5\n2. Ke3 *", { code: "illegal-move", line: 5, move: "2. Ke3" }],
    ["1. e4 Sf6 *", { code: "unreadable-move", move: "1... Sf6" }],
    ["1. e4\nSf6", { code: "unreadable-move", line: 5 }],
    ["1. e4 e5\n2. Sf3 Sc6", { code: "unreadable-move", line: 5 }],
    ["1. e4 e5\nthen Nf3", { code: "unreadable-move", line: 5 }],
    ["1. e4 e5\n\nthen 2. Nf3", { code: "unreadable-move", line: 6 }],
    ["not a game *", { code: "unreadable-move" }],
    ["1. e9 *", { code: "invalid-square" }],
    ["1. d4 d5 2. Nf3 e6 3. Nd2 *", { code: "ambiguous-move" }],
    ['[FEN "4k3/1P6/8/8/8/8/8/4K3"]\n1. b8 *', { code: "promotion-required" }],
    ["1. e4 -- 2. d4 *", { code: "null-move", move: "1... --" }],
    ['[FEN "8/8 w"]\n1. e4 *', { code: "invalid-fen", line: 4 }],
    ['[Variant "Bughouse"]\n1. e4 *', { code: "unknown-variant", line: 4 }],
    ["1. e4\n{open e5 *", { code: "invalid-pgn", reason: "unclosed-comment", line: 5 }],
    ["{open 1. e4 *", { reason: "unclosed-comment" }],
    ["1. e4 {a {b} c} *", { reason: "unopened-comment" }],
    ["1. e4\n(1. d4 *", { reason: "unclosed-variation", line: 5 }],
    ["1. e4 ) e5 *", { reason: "unopened-variation" }],
    [nested(101), { reason: "too-deep" }],
    [`1. e4 {${"x".repeat(2 ** 19)}} *`, { reason: "too-large", line: 3 }],
    [`${"Nf3 Nf6 Ng1 Ng8 ".repeat(5000)} e4 *`, { reason: "too-many-moves" }],
    [`${'[Note "x"]\n'.repeat(256)} 1. e4 *`, { reason: "too-many-tags" }],
  ])("case %#", (text, error) => {
    const file = `[Event "A"]\n1. a3 *\n[Event "B"]\n${text}\n\n[Event "C"]\n1. h3 {fine} *`;
    expect(outline(file)).toMatchObject(["a3", error, "h3"]);
  });

  it("and variations may be nested up to the limit", () => {
    expect(outline(nested(100))).toEqual(["e4"]);
  });
});
