import * as fc from "fast-check";
import { expect, it } from "vitest";
import {
  generateCaptures,
  generateMoves,
  MAX_MOVES,
} from "../../../src/core/chess/engine/generate.ts";
import { NULL_MOVE, promotionOf } from "../../../src/core/chess/engine/move-code.ts";
import { formatFen, startPosition } from "../../../src/core/chess/index.ts";
import { boardOf, Position } from "../../../src/core/chess/position.ts";
import { RULES_LIMITS } from "../../../src/protocol/rules.ts";
import { lineOf, position, ucisOf } from "./helpers.ts";

const hashOf = (board) => `${board.hashLow} ${board.hashHigh}`;
const fenOf = (board) => formatFen(new Position(board));
const snapshot = (board) => `${fenOf(board)} ${hashOf(board)}`;

function list(generate, board) {
  const moves = new Int32Array(MAX_MOVES);
  return [...moves.subarray(0, generate(board, moves, 0))];
}

const starts = fc.constantFrom(
  startPosition("zebra"),
  startPosition("atomic"),
  position("r3k2r/1P1p1p2/8/2Pq~P3/3p1p2/8/1pP1P1P1/R3K2R[PNnq] w KQkq", "crazyhouse"),
  startPosition({
    name: "Large",
    start: "r4k3r/1P8/10/10/4q5/3Q6/10/10/7p2/R4K3R w KQkq",
    drops: true,
  }),
  position("r3k2r/1P1p1p2/8/2P1P3/3p1p2/8/1pP1P1P1/R3K2R w KQkq"),
  position("1rk4r/3p1p2/8/2P1P3/3p1p2/8/2P1P1P1/R4KR1 w KQkq", "chess960"),
);

/** Makes the chosen moves, calling `visit` before each. */
function forRandomWalks(visit) {
  const choices = fc.array(fc.nat(999), { minLength: 30, maxLength: 30 });
  const property = fc.property(starts, choices, (start, picks) => {
    const board = boardOf(start).clone();
    for (const pick of picks) {
      const moves = list(generateMoves, board);
      if (moves.length === 0) break;
      visit(board, moves, start.rules);
      board.make(moves[pick % moves.length]);
    }
  });
  return fc.assert(property, { seed: 64, numRuns: 30 });
}

it("unmake restores the board after any move, and after passing", () => {
  return forRandomWalks((board, moves) => {
    const before = snapshot(board);
    const after = [...moves, NULL_MOVE].map((move) => {
      board.make(move);
      board.unmake();
      return snapshot(board);
    });
    expect(new Set(after)).toEqual(new Set([before]));
  });
});

it("keeps the hash that the position has when read afresh", () => {
  return forRandomWalks((board, _, variant) => {
    expect(hashOf(board)).toBe(hashOf(boardOf(position(fenOf(board), variant))));
  });
});

it("generates just the captures and promotions when asked", () => {
  return forRandomWalks((board, moves) => {
    const takes = (move) => !board.isCastling(move) && board.squares[board.takenSquare(move)];
    const expected = moves.filter((move) => takes(move) || promotionOf(move));
    expect(list(generateCaptures, board)).toEqual(expected);
  });
});

it("hashes the turn, the rights and en passant, but not the counters", () => {
  const hash = (fields) => hashOf(boardOf(position(`4k3/8/8/3pP3/8/8/8/4K2R ${fields}`)));
  expect(new Set(["w", "b", "w K", "w - d6"].map(hash)).size).toBe(4);
  expect(hash("w - - 9 30")).toBe(hash("w"));
});

it("hashes every count of checks that rules may ask for", () => {
  const { checks } = RULES_LIMITS;
  const rules = { name: "Many checks", goals: [{ type: "checks", count: checks }] };
  const hashes = ["w", "b"].flatMap((turn) =>
    Array.from({ length: 2 * checks + 1 }, (_, given) => {
      const counts = `+${(given + 1) >> 1}+${given >> 1}`;
      return hashOf(boardOf(position(`4k3/8/8/8/8/8/8/4K2R ${turn} - - ${counts}`, rules)));
    }),
  );
  expect(new Set(hashes).size).toBe(hashes.length);
});

it("lists each promotion, and castling", () => {
  expect(ucisOf(position("r1n4k/1P6/8/8/8/8/7P/4K2R w K"))).toBe(
    "b7a8b b7a8n b7a8q b7a8r b7b8b b7b8n b7b8q b7b8r b7c8b b7c8n b7c8q b7c8r e1d1 e1d2 e1e2 e1f1 e1f2 e1g1 h1f1 h1g1 h2h3 h2h4",
  );
});

it("passing gives up the turn and en passant", () => {
  const board = boardOf(lineOf("e4 a6 e5 d5").position).clone();
  board.make(NULL_MOVE);
  expect(fenOf(board)).toMatch(/ b KQkq - 1 3$/);
  expect(hashOf(board)).toBe(hashOf(boardOf(position(fenOf(board)))));
});
