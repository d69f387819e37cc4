import { expect, test } from "vitest";
import { BOARD_EXAMPLES } from "../../../src/core/chess/rules/examples.ts";
import { choose, gameFrom, playOut } from "./games.ts";

/** The evaluation for the side to move: a search of no nodes gives it unchanged. */
const standing = (variant, fen) => choose(gameFrom(variant, fen), 8, 1, 0).score;

const swapCase = (text) =>
  text.replace(/[a-z]/gi, (letter) => (letter < "a" ? letter.toLowerCase() : letter.toUpperCase()));

/** The same position with the colours swapped, and with no rights on either side. */
function bothColours(fen) {
  const [placement, turn] = fen.split(" ");
  const mirrored = swapCase(placement).split("/").reverse().join("/");
  return [`${placement} ${turn} -`, `${mirrored} ${turn === "w" ? "b" : "w"} -`];
}

test.each([
  ["standard", undefined],
  ["standard", "r3r1k1/1b3ppp/p1n1p3/1p1P4/8/1BN2N2/PP3PP1/R4K1R w"],
  ["kingOfTheHill", undefined],
  ["antichess", undefined],
  ["atomic", "r3k3/1b3ppp/p1n1p3/1p1P4/8/1BN5/PP3PP1/R4K2 w"],
  [BOARD_EXAMPLES.capablanca, undefined],
  [BOARD_EXAMPLES.losAlamos, undefined],
])("favours neither colour in %s from %s", (variant, start) => {
  const fens = [];
  // One game of Atomic may be over in a few moves.
  for (let seed = 1; fens.length < 20; seed++) {
    const game = gameFrom(variant, start);
    playOut(game, { white: 3, seed, plies: 80 });
    fens.push(...game.fens.slice(0, -1));
  }
  for (const fen of fens) {
    const [one, other] = bothColours(fen).map((each) => standing(variant, each));
    expect(one, fen).toBe(other);
  }
});

test("favours neither colour in zebra", () => {
  expect(standing("zebra", "r2q1rk1/1b3ppp/p1n1p3/1p1P4/8/1BN2N2/PP3PP1/R2Q1K1R w -")).toBe(
    standing("zebra", "r2q1k1r/pp3pp1/1bn2n2/8/1P1p4/P1N1P3/1B3PPP/R2Q1RK1 b -"),
  );
});

test("values a piece by how it moves in the rule set", () => {
  const lead = (variant, army) => standing(variant, `4k3/pppppppp/8/8/8/8/PPPPPPPP/${army} w`);
  expect(lead("zebra", "1N2K3")).toBeLessThan(lead("standard", "1N2K3") - 40);
  expect(lead("zebra", "3QK3")).toBeGreaterThan(lead("standard", "3QK3") + 100);
});

test.each([
  [
    "an attack on a bare king's wing",
    "r1bq1rk1/pppp1p2/2n5/6NQ/8/3B4/PPPP1P2/R1B1K3 w",
    "r1bq1rk1/pppp1p2/2n5/8/8/8/PPPP1P2/RNBQKB2 w",
  ],
  [
    "a passed pawn with a free way",
    "n5k1/6pp/3P4/8/8/8/6PP/N5K1 w",
    "3n2k1/3p2p1/3P4/8/8/8/6PP/N5K1 w",
  ],
  ["a pawn that the king cannot catch", "8/8/8/P7/7k/8/8/6K1 w", "8/1k6/8/P7/8/8/8/6K1 w"],
])("likes %s", (_, better, worse) => {
  expect(standing("standard", better)).toBeGreaterThan(standing("standard", worse) + 100);
});

test("where there is no king, a passed pawn runs free whoever is to move", () => {
  const rules = { name: "Pawns", check: "none", start: "8/7p/8/8/8/8/P6P/8 w - - 0 1" };
  expect(standing(rules, "8/7p/8/8/8/8/P6P/8 w")).toBeGreaterThan(250);
  expect(standing(rules, "8/7p/8/8/8/8/P6P/8 b")).toBeLessThan(-250);
});
