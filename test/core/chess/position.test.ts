import { describe, expect, it } from "vitest";
import {
  describeVariant,
  formatBoard,
  formatFen,
  formatSan,
  perft,
  startPosition,
} from "../../../src/core/chess/index.ts";
import { replayMove } from "../../../src/core/chess/position.ts";
import { lineOf, position } from "./helpers.ts";

const start = startPosition("standard");

describe("a position", () => {
  it("tells what stands where", () => {
    expect(start).toMatchObject({ variant: "standard", turn: "white", check: false, fullmoves: 1 });
    expect(start.pieceAt("d8")).toEqual({ color: "black", role: "queen", letter: "q" });
    expect(start.pieceAt("e4")).toBeNull();
    expect(start.kingSquare("black")).toBe("e8");
  });

  it("is not changed by what is done with it", () => {
    const before = formatFen(start);
    start.play(start.legalMoves().pop());
    perft(start, 2);
    expect([formatFen(start), start.legalMoves().length]).toEqual([before, 20]);
  });

  it("throws for a move of another position", () => {
    const { move } = lineOf("e4 e5 Qh5").moves[2];
    expect(move.uci).toBe("d1h5");
    expect(() => start.play(move)).toThrow("d1h5 is not legal");
    expect(() => formatSan(start, move)).toThrow("d1h5 is not legal");
  });

  it("may have more than 256 moves", () => {
    const queens = position("QQQQQQnk/Q4Qpp/Q5QQ/Q6Q/Q6Q/Q6Q/Q6Q/KQQQQQQQ w");
    expect(new Set(queens.legalMoves().map(({ uci }) => uci)).size).toBeGreaterThan(256);
  });
});

describe("replayMove", () => {
  it.each([
    ["standard", "4k3/8/8/8/8/8/8/4K1N1 w", "g1g5", "4k3/8/8/6N1/8/8/8/4K3 b - - 1 1"],
    ["standard", "4k3/8/8/8/8/8/8/4K2R w -", "e1g1", "4k3/8/8/8/8/8/8/5RK1 b - - 1 1"],
    ["standard", "4k3/8/8/3pP3/8/8/8/4K3 w - -", "e5d6", "4k3/8/3P4/8/8/8/8/4K3 b - - 0 1"],
    ["chess960", "4k3/8/8/8/8/8/8/1RK5 w -", "c1b1", "4k3/8/8/8/8/8/8/2KR4 b - - 1 1"],
  ])("%s: applies %s %s although it is illegal", (variant, fen, uci, after) => {
    expect(formatFen(replayMove(position(fen, variant), uci))).toBe(after);
  });

  it.each(["", "e4", "e2e2", "e2e9", "e3e4", "e2e4k", "z2e4"])("throws for %j", (uci) => {
    expect(() => replayMove(start, uci)).toThrow("is not a move");
  });
});

describe("start positions", () => {
  const backRank = (number) => formatFen(startPosition("chess960", number)).slice(0, 8);

  it("follow Scharnagl's numbering", () => {
    expect([0, 1, 518, 959].map(backRank)).toEqual([
      "bbqnnrkr",
      "bqnbnrkr",
      "rnbqkbnr",
      "rkrnnqbb",
    ]);
  });

  it("are 960, each with unlike bishops and the king between the rooks", () => {
    const ranks = Array.from({ length: 960 }, (_, number) => backRank(number));
    const sound = ranks.filter((rank) => /r.*k.*r/.test(rank) && /b(..)*b/.test(rank));
    expect(new Set(sound).size).toBe(960);
  });

  it.each([-1, 960, 1.5, Number.NaN])("have no number %d", (number) => {
    expect(() => startPosition("chess960", number)).toThrow(RangeError);
  });

  it("are described with their rule set", () => {
    expect(describeVariant("zebra")).toMatchObject({
      key: "zebra",
      startFen: "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w ABCDEFGHabcdefgh - 0 1",
      pieces: { knight: expect.stringContaining("three"), rook: expect.stringContaining("rank") },
    });
  });
});

describe("the text board", () => {
  const afterE4 = lineOf("e4").position;

  it("has rank 8 on top", () => {
    expect(`\n${formatBoard(afterE4)}`).toBe(`
  +---+---+---+---+---+---+---+---+
8 | r | n | b | q | k | b | n | r |
  +---+---+---+---+---+---+---+---+
7 | p | p | p | p | p | p | p | p |
  +---+---+---+---+---+---+---+---+
6 |   |   |   |   |   |   |   |   |
  +---+---+---+---+---+---+---+---+
5 |   |   |   |   |   |   |   |   |
  +---+---+---+---+---+---+---+---+
4 |   |   |   |   | P |   |   |   |
  +---+---+---+---+---+---+---+---+
3 |   |   |   |   |   |   |   |   |
  +---+---+---+---+---+---+---+---+
2 | P | P | P | P |   | P | P | P |
  +---+---+---+---+---+---+---+---+
1 | R | N | B | Q | K | B | N | R |
  +---+---+---+---+---+---+---+---+
    a   b   c   d   e   f   g   h
`);
  });

  it("turns round for Black, and lets the caller draw a cell", () => {
    const decorate = ({ square, piece, text }) => (piece?.role === "king" ? `${square}!` : text);
    const rows = formatBoard(afterE4, "black", decorate).split("\n");
    expect(rows[1]).toBe("1 | R | N | B |e1!| Q | B | N | R |");
    expect(rows[17]).toBe("    h   g   f   e   d   c   b   a");
  });
});
