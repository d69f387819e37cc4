import { describe, expect, it } from "vitest";
import {
  describeRules,
  describeVariant,
  formatBoard,
  formatFen,
  formatSan,
  parseFen,
  parseMove,
  startPosition,
} from "../../../src/core/chess/index.ts";
import { readStoredFen } from "../../../src/core/chess/notation/parse-fen.ts";
import { formatBoardSvg } from "../../../src/core/chess/picture/board-svg.ts";
import { lineOf, position, rulesOf, ucisOf } from "./helpers.ts";

const ODD = rulesOf({
  pieces: { c: { moves: "RN", name: "Chancellor" }, x: { moves: "K" } },
  promoteTo: "qx",
});

describe("added pieces", () => {
  const start = position("7k/4P3/8/8/4p3/3X4/C1P2P2/K7 w", ODD);

  it.each([
    ["Xxe4", "d3e4", "Xxe4"],
    ["xxe4", "d3e4", "Xxe4"],
    ["xd4", "d3d4", "Xd4"],
    ["e7e8x", "e7e8x", "e8=X"],
    ["e8=X", "e7e8x", "e8=X"],
    ["C3", "c2c3", "c3"],
    ["Cc3", "a2c3", "Cc3"],
    ["cb4", "a2b4", "Cb4"],
    ["C2C4", "c2c4", "c4"],
  ])("%s is %s, written %s", (text, uci, san) => {
    const move = parseMove(start, text).value;
    expect([move.uci, formatSan(start, move)]).toEqual([uci, san]);
  });

  it("go by their letter, in values, refusals and pictures", () => {
    expect(start.pieceAt("a2")).toEqual({
      color: "white",
      role: "c",
      letter: "c",
      name: "Chancellor",
    });
    expect(parseMove(start, "e8x").value.promotion).toBe("x");
    expect(parseMove(start, "Cb3").error.detail).toMatch(/^A Chancellor does not move/);
    expect(parseMove(start, "e8=R").error.detail).toMatch(/to Q, X\.$/);
    expect(formatBoard(start)).toContain("2 | C |");
    expect(formatBoardSvg(start)).toMatch(/id="white-c".*?>C<\/text>.*id="white-x".*?>X<\/text>/);
  });
});

it("changing the pawn or the king turns off their special moves, and changing the rook does not", () => {
  const fen = "4k3/8/8/8/8/8/P7/4K2R w K";
  const moves = (pieces) => ucisOf(position(fen, rulesOf({ pieces })));
  expect(moves({ p: { moves: "fW" } })).not.toContain("a2a4");
  expect(moves({ k: { moves: "W" } })).not.toContain("e1g1");
  expect(moves({ r: { moves: "N" } })).toMatch(/a2a4.*e1g1/);
});

it("a king that can leap to g1 castles by taking its rook", () => {
  const start = position(
    "4k3/8/8/8/8/8/8/4K2R w K",
    rulesOf({ pieces: { k: { moves: "KD" } }, castling: true }),
  );
  expect(["e1g1", "O-O"].map((text) => lineOf(text, start).moves[0])).toMatchObject([
    { uci: "e1g1", san: "Kg1" },
    { uci: "e1h1", san: "O-O" },
  ]);
});

it("only a pawn's move that cannot be undone resets the halfmove clock", () => {
  const start = position(
    "4k3/8/8/8/8/P7/8/4K3 w - - 9 9",
    rulesOf({ pieces: { p: { moves: "fsW" } } }),
  );
  expect(["a3b3", "a3a4"].map((move) => lineOf(move, start).position.halfmoves)).toEqual([10, 0]);
});

it("promoting the last pawn loses a capture-all of pawns, unless an earlier goal is met", () => {
  const lastPawn = { type: "capture-all", piece: "p" };
  const crown = { type: "reach", piece: "q", white: ["a8"], black: [] };
  const resultOf = (goals) =>
    lineOf("a8=Q", position("8/P6p/8/7k/8/8/8/4K3 w", rulesOf({ goals }))).result;
  expect(resultOf([lastPawn, crown])).toMatchObject({ winner: "black", reason: "capture-all" });
  expect(resultOf([crown, lastPawn])).toMatchObject({ winner: "white", reason: "reach" });
});

it.each([
  ["antichess", "8/8/8/3p4/4P3/8/8/8 w", "e5", "must-capture"],
  ["racingKings", "8/8/8/8/8/k7/7R/7K w", "Rh3", "gives-check"],
  ["kingOfTheHill", "4k3/8/8/8/4K3/8/8/8 b", "Kd8", "goal-met"],
])("%s explains why, in %s, %s is refused", (variant, fen, move, reason) => {
  expect(parseMove(position(fen, variant), move).error.reason).toBe(reason);
});

describe("checks given", () => {
  const board = "4k3/8/8/8/8/8/8/R3K3 w - -";

  it.each([`${board} 1+3 4 9`, `${board} 4 9 +2+0`])("are read from %s", (fen) => {
    const start = position(fen, "threeCheck");
    expect([formatFen(start), start.checksGiven]).toEqual([
      `${board} 1+3 4 9`,
      { white: 2, black: 0 },
    ]);
  });

  it("are refused beyond the goal, and where they are not counted", () => {
    expect(parseFen(`${board} 4+3 0 1`, "threeCheck").error.reason).toBe("bad-checks");
    expect(parseFen(`${board} 3+3 0 1`, "standard").ok).toBe(false);
  });

  it("make a position another one", () => {
    const start = position(board, "threeCheck");
    expect(lineOf("Ra8 Ke7 Ra1 Ke8", start).repetitions).toBe(1);
    expect(lineOf("Ra2 Ke7 Ra1 Ke8", start).repetitions).toBe(2);
  });
});

it("a side may have no king, or many, only where the rules say so", () => {
  expect(startPosition("horde").kingSquares("white")).toEqual([]);
  expect(position("8/8/8/8/8/8/p7/K1K5 w", "antichess").kingSquares("white")).toEqual(["a1", "c1"]);
  expect(parseFen(formatFen(startPosition("standard")), "horde").error.reason).toBe("king-count");
});

it.each(["P3k3/8/8/8/8/8/8/4K3 w - - 0 1", "4k3/8/8/8/8/8/4R3/8 w - - 0 1"])(
  "the stored FEN %s opens although it would be refused",
  (fen) => {
    expect(parseFen(fen, "standard").ok).toBe(false);
    expect(formatFen(readStoredFen(fen, "standard"))).toBe(fen);
  },
);

describe("help", () => {
  it("draws only the pieces in play, with something for a hopper to jump", () => {
    const rules = rulesOf({ start: "r3k3/8/8/8/8/8/8/R3K3", pieces: { r: { moves: "fmRfcpR" } } });
    const { pieces } = describeRules(rules);
    expect(pieces.map(({ letter, usual }) => [letter, usual])).toEqual([
      ["r", false],
      ["k", true],
    ]);
    expect(pieces[0].diagrams).toEqual([
      { from: "d4", hurdles: [], moves: ["d5", "d6", "d7", "d8"], captures: [] },
      { from: "d4", hurdles: ["d6"], moves: ["d5"], captures: ["d7", "d8"] },
    ]);
  });

  it("says in English what a document adds", () => {
    expect(describeVariant({ ...ODD, goals: [{ type: "checks", count: 2 }] })).toMatchObject({
      key: "custom",
      pieces: {
        c: "Slides any distance straight. Leaps two squares one way and one at right angles.",
        x: "Steps one square straight. Steps one square diagonally.",
      },
      notes: ["An added piece is called Chancellor (C).", "Win by giving check 2 times."],
    });
  });
});
