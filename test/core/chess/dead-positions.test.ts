import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { generateMoves, MAX_MOVES } from "../../../src/core/chess/engine/generate.ts";
import { endingOf, parseFen, timeoutResult } from "../../../src/core/chess/index.ts";
import { boardOf } from "../../../src/core/chess/position.ts";
import { lineOf, position, rulesOf } from "./helpers.ts";

function fenOf(pieces, fields) {
  const cells = Object.assign(Array(64).fill("1"), pieces);
  return `${cells.join("").match(/.{8}/g).reverse().join("/")} ${fields}`;
}

/** Whether a mate, a capture or a pawn's move can ever follow. It visits every position until then. */
function canProgress(start) {
  const moves = new Int32Array(MAX_MOVES);
  const boards = new Map([["", boardOf(start)]]);
  for (const board of boards.values()) {
    const count = generateMoves(board, moves, 0);
    if (count === 0 && board.inCheck()) return true;
    for (const move of moves.subarray(0, count)) {
      const after = board.clone();
      after.apply(move);
      if (after.halfmoves === 0) return true;
      const key = `${after.hashLow} ${after.hashHigh}`;
      if (!boards.has(key)) boards.set(key, after);
    }
  }
  return false;
}

describe("kings and locked pawns", () => {
  it("end the game with the move that closes the wall", () => {
    const start = position("4k3/8/8/1p1p1p1p/1P1P1P2/7P/8/4K3 w");
    expect(endingOf(start)).toBeNull();
    expect(lineOf("h4", start).result).toEqual({
      score: "1/2-1/2",
      winner: null,
      reason: "dead-position",
    });
  });

  it.each([
    ["a gap", "4k3/8/8/1p1p1p2/1P1P1P2/8/8/4K3 w", "standard"],
    ["a king behind the wall", "K3k3/8/8/1p1p1p1p/1P1P1P1P/8/8/8 w", "standard"],
    ["en passant", "4k3/8/1p6/pP1p1p1p/P2P1P1P/8/8/4K3 w - a6", "standard"],
    ["a bishop", "4k3/8/8/1p1p1p1p/1P1P1P1P/8/8/4KB2 w", "standard"],
    ["pawns that take straight ahead", "4k3/8/8/1p1p1p1p/1P1P1P1P/8/8/4K3 w", "zebra"],
    ["a hill in reach", "4k3/8/p1p1p1p1/P1P1P1P1/8/8/8/4K3 w", "kingOfTheHill"],
  ])("play on with %s", (_, fen, variant) => {
    expect(endingOf(position(fen, variant))).toBeNull();
  });

  it("are never declared dead where a search finds progress", async () => {
    const walls = fc.record({
      // The rank of White's pawn on each file, with Black's just ahead. 0 leaves the file open.
      ranks: fc.constantFrom("03030303", "34343434", "30303434", "23432343", "43034304"),
      changes: fc.array(fc.tuple(fc.integer({ min: 8, max: 55 }), fc.constantFrom(..."Pp1")), {
        maxLength: 2,
      }),
      kings: fc.tuple(fc.nat(39), fc.integer({ min: 24, max: 63 })),
      turn: fc.constantFrom("w", "b"),
    });
    let dead = 0;
    for (const { ranks, changes, kings, turn } of await fc.sample(fc.noBias(walls), {
      seed: 522,
      numRuns: 600,
    })) {
      const pawns = [...ranks].flatMap((rank, file) =>
        rank > 0
          ? [
              [8 * rank + file, "P"],
              [8 * rank + file + 8, "p"],
            ]
          : [],
      );
      const pieces = Object.fromEntries([...pawns, ...changes, [kings[0], "K"], [kings[1], "k"]]);
      const { value: start } = parseFen(fenOf(pieces, turn), "standard");
      if (!start || endingOf(start)?.reason !== "dead-position") continue;
      dead++;
      expect(canProgress(start), fenOf(pieces, turn)).toBe(false);
    }
    expect(dead).toBeGreaterThan(40);
  });
});

describe("insufficient material", () => {
  const withX = (moves, fields) => rulesOf({ pieces: { x: { moves } }, ...fields });

  /** Tries the piece on every square, against a king on the edge with the other king close by. */
  function hasMate(rules) {
    const kings = [0, 1, 2, 3].flatMap((king) =>
      [2, 10, 16, 17, 18].map((gap) => [king, king + gap]),
    );
    return kings.some(([black, white]) =>
      [...Array(64).keys()].some((square) => {
        const { value } = parseFen(
          fenOf({ [square]: "X", [black]: "k", [white]: "K" }, "b"),
          rules,
        );
        return value && endingOf(value)?.reason === "checkmate";
      }),
    );
  }

  it.each(["W", "F", "N", "Z", "C", "BDD", "WN", "K", "R2", "NN", "WD", "mRcN"])(
    "is declared for a lone %s only if it has no mate",
    (moves) => {
      const rules = withX(moves);
      const declared = endingOf(position("4k3/8/8/8/8/8/8/X3K3 b", rules)) !== null;
      expect(declared).toBe(!["K", "R2", "NN", "WD"].includes(moves));
      expect(declared && hasMate(rules)).toBe(false);
    },
  );

  it("has a search that does find mates", () => {
    expect(hasMate(withX("K"))).toBe(true);
  });

  it.each([
    ["a king that leaps", { pieces: { k: { moves: "N" } } }],
    ["a knight that is a rook", { pieces: { n: { moves: "R" } } }],
    ["a stalemate that loses", { stalemate: "loss" }],
    ["a goal of checks", { goals: [{ type: "checks", count: 2 }] }],
    ["a king that can be taken", { check: "none", goals: [{ type: "capture-all" }] }],
  ])("is not declared for king and knight with %s", (_, fields) => {
    const start = position("4k3/8/8/8/8/8/8/1N2K3 b", rulesOf(fields));
    expect([endingOf(start), timeoutResult(start, "black").winner]).toEqual([null, "white"]);
  });
});

it.each([
  ["a lone pawn", "4k3/8/8/8/8/8/3P4/8 w", null],
  ["bishop and knight", "4k3/8/8/8/8/8/3BN3/8 w", null],
  ["a pawn, and a rook to hem the king in", "r3k3/8/8/8/8/8/3P4/8 w", "white"],
  ["two pawns", "4k3/8/8/8/8/8/3PP3/8 w", "white"],
])("a horde of %s wins on time only if it could mate", (_, fen, winner) => {
  expect(timeoutResult(position(fen, "horde"), "black").winner).toBe(winner);
});

it("a kingless side's lone pawn wins on time if it may become a piece that mates alone", () => {
  const rules = rulesOf({
    start: "4k3/8/8/8/8/8/3P4/8 w",
    kingless: "white",
    pieces: { a: { moves: "QN" } },
    promoteTo: "a",
  });
  expect(timeoutResult(position(rules.start, rules), "black").winner).toBe("white");
});
