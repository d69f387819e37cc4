// Other sizes, drops, explosions and exercises for one, as a program sees them.
import { describe, expect, it } from "vitest";
import {
  describeVariant,
  formatBoard,
  formatFen,
  parseMove,
  parseRules,
  startPosition,
} from "../../../src/core/chess/index.ts";
import { formatBoardSvg } from "../../../src/core/chess/picture/board-svg.ts";
import { BOARD_EXAMPLES, SOLO_EXAMPLES } from "../../../src/core/chess/rules/examples.ts";
import { lineOf, position, rulesOf, ucisOf } from "./helpers.ts";

const { capablanca, gardner, shatranj } = BOARD_EXAMPLES;

it.each(Object.values({ ...BOARD_EXAMPLES, ...SOLO_EXAMPLES }))(
  "$name is a good document",
  (rules) => {
    expect(parseRules(rules).value).toEqual(rules);
  },
);

it("castles to the c-file and to the last file but one", () => {
  const line = lineOf("O-O O-O-O", position("r4k3r/10/10/10/10/10/10/R4K3R w KQkq", capablanca));
  expect(line.moves.map(({ uci }) => uci)).toEqual(["f1i1", "f8c8"]);
  expect(formatFen(line.position)).toBe("2kr5r/10/10/10/10/10/10/R6RK1 w - - 2 2");
});

it.each([
  [gardner, undefined, "e6", "target-off-board", "from a1 to e5"],
  ["standard", undefined, "N@f3", "no-drops", "no piece is dropped"],
  ["crazyhouse", undefined, "N@f3", "not-in-hand", "no knight in hand"],
  ["crazyhouse", "k7/8/8/8/8/8/8/K7[N] w", "N@a8", "square-taken", "a8"],
  ["crazyhouse", "k7/8/8/8/8/8/8/K7[P] w", "@h8", "pawn-drop-rank", "last rank"],
  ["crazyhouse", "kr6/8/8/8/8/8/8/1K6[N] w", "N@h4", "drop-in-check", "in check"],
  ["atomic", "k7/8/8/8/8/8/1p5R/2K5 w", "Rxb2", "explodes-own-king", "your own king"],
  ["atomic", "k7/8/8/8/8/8/2p5/2K5 w", "Kxc2", "explodes-own-king", "your own king"],
])("refuses, in case %#, with the cause", (rules, fen, text, reason, words) => {
  const { error } = parseMove(fen ? position(fen, rules) : startPosition(rules), text);
  expect(error).toMatchObject({ reason, detail: expect.stringContaining(words) });
});

describe("drops", () => {
  it("give a promoted piece back as a pawn", () => {
    const line = lineOf("b8=Q+", position("r3k3/1P6/8/8/8/8/8/4K3[] w", "crazyhouse"));
    expect(formatFen(line.position)).toMatch(/^rQ~2k3/);
    line.play("Rxb8");
    expect(line.position.hand("black")).toEqual([
      { piece: { color: "black", role: "pawn", letter: "p" }, count: 1 },
    ]);
  });

  it.each(["N@f3", "n@F3", "♘@f3", "N @ f۳+"])("are read from %s", (text) => {
    const { value } = parseMove(position("k7/8/8/8/8/8/8/K7/N w", "crazyhouse"), text);
    expect(value).toEqual({ from: null, to: "f3", drop: "knight", promotion: null, uci: "N@f3" });
  });

  it("let a position recur across captures", () => {
    const swap = position("7k/8/8/8/8/8/8/K7[Pp] w", "crazyhouse");
    const cycle = "@g7+ Kxg7 Kb1 @b2 Kxb2 Kg8 Ka1 Kh8";
    expect(lineOf(cycle, swap).repetitions).toBe(2);
  });

  it("show in the pictures", () => {
    const held = position("2k/3/3/K2[PPNq] w", rulesOf({ start: "2k/3/3/K2", drops: true }));
    expect(formatBoard(held)).toMatch(
      /^ {2}Black's hand: q\n.*4 \| {3}\| {3}\| k \|\n.*White's hand: 2P N\n$/s,
    );
    expect(formatBoardSvg(held)).toMatch(
      /viewBox="0 0 300 600".*#white-knight.*#black-queen.*>2<\/text>/s,
    );
  });
});

it("an explosion spares pawns, and wins by reaching the king", () => {
  const before = lineOf("Nf3 a6 Ne5 a5", startPosition("atomic")).position;
  expect(before.explodedBy("e5f7")).toEqual(["f7", "e8", "f8", "g8"]);
  expect(before.explodedBy("e5g4")).toEqual([]);
  const line = lineOf("Nxf7", before);
  expect([line.moves[0].san, line.position.kingSquare("black")]).toEqual(["Nxf7#", null]);
  expect(line.result).toEqual({ score: "1-0", winner: "white", reason: "explosion" });
});

it.each([
  ["7k/8/8/8/8/8/n7/R3K3 w", "Rxa2", "1-0"],
  ["8/8/8/8/8/1k6/n7/R3K3 w", "Rxa2 Kxa2", "1/2-1/2"],
  ["8/8/8/8/8/1k6/n7/R3K3 w", "Rxa2 Kc3", "1-0"],
])("a bare king in shatranj: %s %s is %s", (fen, moves, score) => {
  expect(lineOf(moves, position(fen, shatranj)).result).toMatchObject({
    score,
    reason: "bare-king",
  });
});

describe("an exercise for one", () => {
  it("is won by its goal, with every move the same side's", () => {
    const line = lineOf("Ra8", startPosition(SOLO_EXAMPLES.rookToCorner));
    expect([formatFen(line.position), line.result]).toEqual(["R7/8/8/8/8/8/8/8 w - - 1 2", null]);
    line.play("Rh8");
    expect(line.result).toEqual({ score: "1-0", winner: "white", reason: "reach" });
  });

  it("keeps a king out of check, and takes none", () => {
    const goals = [{ type: "reach", white: ["c3"], black: [] }];
    const start = startPosition(rulesOf({ start: "k2/2r/R1K w", solo: true, goals }));
    expect(ucisOf(start)).toBe("c1b1 c1c2");
    expect(ucisOf(lineOf("Kb1", start).position)).toBe("a1a2 b1c2");
  });
});

it("describes castling on a wide board, and the three switches", () => {
  expect(describeVariant(capablanca).pieces.king).toContain("last file but one");
  const notes = ["crazyhouse", "atomic", SOLO_EXAMPLES.rookToCorner].map((rules) =>
    describeVariant(rules).notes.at(-1),
  );
  expect(notes.join()).toMatch(/goes to your hand.*blows up both.*Only the side that starts/);
});
