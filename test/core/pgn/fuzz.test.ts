import * as fc from "fast-check";
import { expect, it } from "vitest";
import {
  decodePgn,
  formatFen,
  formatPgn,
  Line,
  lineOfPgn,
  parsePgn,
  pgnOfLine,
  startPosition,
} from "../../../src/core/library.ts";
import { SCORES, VARIANTS } from "../../../src/protocol/chess.ts";
import { lineOf, randomGame } from "../chess/helpers.ts";

const SEED = 20261225;

const choices = fc.array(fc.nat(), { maxLength: 120, size: "max" });
const remark = fc.array(fc.constantFrom("a", "(b", "1-0", "é", ";", "e4)", "$1", '"'), {
  minLength: 1,
  maxLength: 40,
});
const tagValue = fc.string({ unit: fc.constantFrom(...'a "\\[]{}%;“ش😀') });

function playOut(start, numbers) {
  const line = new Line(start);
  for (const number of numbers) {
    const moves = line.position.legalMoves();
    if (moves.length > 0) line.play(moves[number % moves.length]);
  }
  return pgnOfLine(line).moves;
}

/** Moves picked by the numbers, some with a glyph, a comment or a variation of their own. */
function annotated(start, numbers, comment) {
  const positions = randomGame(start, numbers);
  return playOut(start, numbers).map((move, ply) => {
    const number = numbers[ply];
    const others = numbers.slice(ply + 1, ply + 5);
    const hasVariation = number % 7 === 0 && others.length > 0;
    return {
      ...move,
      ...(number % 3 === 0 && { nags: [number % 256] }),
      ...(number % 5 === 0 && { comments: [comment] }),
      ...(hasVariation && { variations: [{ moves: annotated(positions[ply], others, comment) }] }),
    };
  });
}

const gameIn = (variant) =>
  fc
    .tuple(fc.nat(959), choices, choices, remark, tagValue, fc.constantFrom(...SCORES))
    .map(([number, opening, numbers, words, White, score]) => {
      const start = randomGame(startPosition(variant, number), opening.slice(0, number % 30)).at(
        -1,
      );
      return { tags: { White }, start, moves: annotated(start, numbers, words.join(" ")), score };
    });

it.each(VARIANTS)("a %s game that is written and read is the same game", async (variant) => {
  const survives = (game) => {
    const pgn = formatPgn(game);
    const [{ value: read }, ...others] = parsePgn(decodePgn(Buffer.from(pgn)));
    expect(others).toEqual([]);
    expect(read.moves).toEqual(game.moves);
    expect(read).toMatchObject({ tags: game.tags, score: game.score, start: { variant } });
    expect(formatFen(read.start)).toBe(formatFen(game.start));
    expect(formatFen(read.end)).toBe(formatFen(lineOfPgn(game).position));
    expect(formatPgn(read)).toBe(pgn);
    expect(pgn.split("\n\n")[1]).not.toMatch(/.{80}/);
  };
  await fc.assert(fc.property(gameIn(variant), survives), { seed: SEED, numRuns: 60 });
});

it.each(VARIANTS)("a %s move in PGN means what it means when typed", async (variant) => {
  const agrees = (number, numbers) => {
    const start = randomGame(startPosition(variant, number), numbers).at(-1);
    const header = `[Variant "${variant}"][FEN "${formatFen(start)}"] 1.`;
    const targets = new Set([...start.legalMoves().map(({ to }) => to), "a1", "d5", "g8"]);
    for (const to of targets) {
      for (const word of ["", "x", "b", "ex", "N", "Nb", "B", "R", "R1", "Q", "K"].map(
        (s) => s + to,
      )) {
        const typed = new Line(start).play(word);
        const [read] = parsePgn(`${header} ${word} *`);
        expect(read.value?.moves[0].san ?? read.error.code).toBe(
          typed.value?.san ?? typed.error.code,
        );
      }
    }
  };
  await fc.assert(fc.property(fc.nat(959), choices, agrees), { seed: SEED, numRuns: 20 });
});

it("no comment can break out, wherever its lines wrap", async () => {
  const signs = fc.constantFrom(
    "}",
    "{",
    "\n",
    " ",
    "%",
    '[Event "x"]',
    "1-0",
    "padding ".repeat(4),
  );
  const staysInside = (comment) => {
    const game = pgnOfLine(lineOf("e4"));
    const pgn = formatPgn({ ...game, moves: [{ ...game.moves[0], comments: [comment, "next"] }] });
    expect([...parsePgn(pgn)]).toMatchObject([{ value: { moves: [{ san: "e4" }], score: "*" } }]);
    expect(pgn.slice(1)).not.toMatch(/\n(?:%|\[Event)/);
  };
  await fc.assert(
    fc.property(fc.string({ unit: signs, maxLength: 30, size: "max" }), staysInside),
    {
      seed: SEED,
    },
  );
});

/** Whatever is read must also come through being written and read again. */
function expectNoCrash(text) {
  for (const game of parsePgn(text)) {
    if (game.ok) {
      const pgn = formatPgn(game.value);
      expect([...parsePgn(pgn)].map(({ value }) => formatPgn(value))).toEqual([pgn]);
    } else expect(game.error.line).toBeGreaterThan(0);
  }
}

function textOf(file) {
  try {
    return decodePgn(file);
  } catch (error) {
    expect(error.name).toBe("AmbiguousEncodingError");
    return decodePgn(file, error.readings[0].encoding);
  }
}

it("random bytes are read, or their encoding is asked for", async () => {
  const bytes = fc.uint8Array({ maxLength: 400, size: "max" });
  await fc.assert(
    fc.property(bytes, (file) => expectNoCrash(textOf(file))),
    { seed: SEED, numRuns: 500 },
  );
});

it("damaged games never throw", async () => {
  const splinter = fc.constantFrom("", ...'{}()[]";%$\\\n.*0-x/ ', "--", "1-0", '[FEN "', "\ud800");
  const cuts = fc.array(fc.tuple(fc.nat(), fc.nat(6), splinter), { minLength: 1 });
  const damage = (text, [at, length, put]) =>
    text.slice(0, at % text.length) + put + text.slice((at % text.length) + length);
  const game = fc.constantFrom(...VARIANTS).chain(gameIn);
  await fc.assert(
    fc.property(game, cuts, (whole, all) => expectNoCrash(all.reduce(damage, formatPgn(whole)))),
    { seed: SEED, numRuns: 300 },
  );
});

// A reader that went back over its text would need hours for these.
it.each([
  "{",
  "(",
  "[",
  '[a "',
  '[a "b"]',
  "[a “b”] ",
  "1",
  "1.",
  "x 1. e4 1-0 ",
  "\\",
  "!",
  "x\n",
  '{\n[a "b"]\n',
])("half a megabyte of %j does not hang", (unit) => {
  for (const opening of ["", "1. e4 ", '[Event "']) {
    const text = opening + unit.repeat(500_000 / unit.length);
    expect([...parsePgn(text)].length).toBeGreaterThan(0);
  }
});
