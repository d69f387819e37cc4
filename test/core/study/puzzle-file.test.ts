import * as fc from "fast-check";
import { expect, it } from "vitest";
import { readPuzzles } from "../../../src/core/study/puzzle-file.ts";

const FEN = "6k1/5ppp/8/8/8/8/8/R3K3 b - - 0 1";
const FILE = `PuzzleId,FEN,Moves,Rating\na1,${FEN},g8h8 a1a8,900\n"b2","${FEN}","g8f8 a1a8","1,200"\n`;

function expectPuzzlesOrFaults(text, options?) {
  const puzzles = [...readPuzzles(text, options)].map(({ read }) => read());
  for (const { ok, value, error } of puzzles) {
    expect(ok ? value.moves.length : error.line).toBeGreaterThan(0);
  }
  return puzzles.length;
}

it("a damaged table gives puzzles, or faults with their lines", async () => {
  const splinter = fc.constantFrom("", ...',;\t"\n /0k[', "FEN", "[FEN ", "--", "\ud800");
  const cuts = fc.array(fc.tuple(fc.nat(FILE.length), fc.nat(6), splinter), { minLength: 1 });
  const damage = (text, [at, length, put]) => text.slice(0, at) + put + text.slice(at + length);
  expect(expectPuzzlesOrFaults(FILE)).toBe(2);
  await fc.assert(
    fc.property(cuts, (all) => void expectPuzzlesOrFaults(all.reduce(damage, FILE))),
    { seed: 64, numRuns: 500 },
  );
});

// A reader that went back over its text would need minutes for these.
it.each([...'", [', "/a", "\u0301\u0316"])("half a megabyte of %j does not hang", (unit) => {
  const filler = `a${unit.repeat(500_000 / unit.length)}z`;
  for (const moves of [filler, `g8h8 a1a8,${filler}`]) {
    expect(expectPuzzlesOrFaults(`a1,${FEN},${moves}`, { pieceLetters: "KDTLS" })).toBe(1);
  }
});

it("a wide header over many rows does not hang", () => {
  const text = `FEN${",x".repeat(200_000)}\n${"a,b\n".repeat(100_000)}${FEN},x`;
  expect(expectPuzzlesOrFaults(text)).toBe(1);
});
