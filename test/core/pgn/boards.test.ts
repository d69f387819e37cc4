import { expect, test } from "vitest";
import { SOLO_EXAMPLES } from "../../../src/core/chess/rules/examples.ts";
import { formatPgn, pgnOfLine, startPosition } from "../../../src/core/library.ts";
import cases from "../../data/board-rules.json";
import { lineOf, position } from "../chess/helpers.ts";
import { outline, read } from "./reading.ts";

const sansOf = (line) => line.moves.map(({ san }) => san).join(" ");

test.each(cases)("$rules.name is read back, wherever its lines break", ({ rules, games }) => {
  for (const { moves } of games) {
    const line = lineOf(moves, startPosition(rules));
    const pgn = formatPgn(pgnOfLine(line));
    const [tags, movetext] = pgn.split("\n\n");
    const wordByWord = `${tags}\n\n${movetext.replaceAll(" ", "\n")}`;
    const unnumbered = `${tags}\n\n${sansOf(line)} *`;
    for (const text of [pgn, wordByWord, unnumbered]) expect(outline(text)).toEqual([sansOf(line)]);
  }
});

test.each([
  ["1. P@e4 N@f6 2. N@f3 *", {}],
  ["1.@e4 N@f6 2.N@f3!? *", {}],
  ["1. @e4 S@f6 2. S@f3 *", { pieceLetters: "KDTLS" }],
  ["1. @e4 C@f6 2. C@f3 *", { pieceLetters: "RDTAC" }],
])("drops are read from %s", (movetext, options) => {
  const tags = '[Variant "Crazyhouse"]\n[FEN "k7/8/8/8/8/8/8/K7/NPn w - - 0 1"]';
  expect(outline(`${tags}\n\n${movetext}`, options)).toEqual(["@e4 N@f6 N@f3"]);
});

test.each([
  ["w", "R7", "1. Ra8 2. Rh8 1-0"],
  ["b", "r7", "1... Ra8 2... Rh8 0-1"],
])("each move of an exercise for one has its number: %s", (turn, rank, movetext) => {
  const rules = {
    ...SOLO_EXAMPLES.rookToCorner,
    goals: [{ type: "reach", white: ["h8"], black: ["h8"] }],
  };
  const pgn = formatPgn(
    pgnOfLine(lineOf("Ra8 Rh8", position(`8/8/8/8/8/8/8/${rank} ${turn}`, rules))),
  );
  expect(pgn).toContain(`\n\n${movetext}\n`);
  expect(formatPgn(read(pgn)[0].value)).toBe(pgn);
});

test.each([
  ["a5N Kd5 2. c2N", ["a5=N", "Kd5", "c2 146"]],
  ["a5=(N) Kd5", ["a5=N", "Kd5"]],
  ["Kb2N", ["Kb2 146"]],
])("an N on a small board's last rank is a knight, and elsewhere a novelty: %s", (text, moves) => {
  const start = "4k/P4/5/5/K1P2 w - - 0 1";
  const tags = `[Rules ${JSON.stringify(JSON.stringify({ name: "Small", start }))}] [FEN "${start}"]`;
  const [{ value }] = read(`${tags}\n\n1. ${text} *`);
  expect(value?.moves.map(({ san, nags = [] }) => [san, ...nags].join(" "))).toEqual(moves);
});
