import { expect, test } from "vitest";
import { formatFen } from "../../../src/core/chess/index.ts";
import { formatPuzzle, readPuzzles } from "../../../src/core/study/puzzle-file.ts";
import { Attempt, replayAttempt } from "../../../src/core/study/solving.ts";

const FEN = "6k1/p4ppp/8/8/8/8/5PPP/3RR1K1 b - - 0 1";
const ROW = `a1,${FEN},a7a6 e1e7 a6a5 d1d8,1200`;
const HEADER = "PuzzleId,FEN,Moves,Rating";
const read = (text) => [...readPuzzles(text)].map((found) => found.read());
const attemptAt = (text) => new Attempt(read(text)[0].value);

const verdict = (attempt) => (attempt ? (attempt.isSolved ? "solved" : "right") : "wrong");

test("the solver starts after the opponent's move, and a wrong move is not played", () => {
  const attempt = attemptAt(ROW);
  expect(verdict(attempt.play("h2h3"))).toBe("wrong");
  expect(attempt.position).toBe(attempt.puzzle.start);
  const next = attempt.play("e1e7");
  expect(verdict(next)).toBe("right");
  expect(next.isSolversTurn).toBe(false);
  expect(verdict(next.advance().play("d1d8"))).toBe("solved");
});

test("any move that wins at once solves it, under any rules", () => {
  const mate = attemptAt(ROW).play("e1e8");
  expect(verdict(mate)).toBe("solved");
  expect(mate.expected).toBeUndefined();
  const hill = '[Variant "King of the Hill"]\n[FEN "7k/p7/8/8/8/4K3/P7/8 w - - 0 1"]\n1. Ke4 *';
  expect(verdict(attemptAt(hill).play("e3d4"))).toBe("solved");
  expect(verdict(attemptAt(hill).play("e3f4"))).toBe("wrong");
});

test("a stalemate is no solution, and a closing reply need not be waited for", () => {
  const pgn = '[FEN "7k/8/8/6Q1/8/8/8/K7 w - - 0 1"]\n1. Kb2 Kh7 *';
  expect(verdict(attemptAt(pgn).play("g5g6"))).toBe("wrong");
  expect(verdict(attemptAt(pgn).play("a1b2"))).toBe("solved");
});

test.for([
  ["1... a6 2. Rd8# 1-0", "white"],
  ["1... a6 2. Rd8# *", "white"],
  ["1... a6 2. Rd7 1-0", "white"],
  ["1... a6?? 2. Rd7 a5 *", "white"],
  ["1... a6 2. Rd7 *", "black"],
  ["1... a6 2. Rd7 0-1", "black"],
  ["1... a6 2. Rd7 a5 1-0", "black"],
  ["1... a6? 1-0", "black"],
])("the solver plays the side that wins: %s", ([moves, side]) => {
  const { start, opening } = attemptAt(`[FEN "${FEN}"]\n${moves}`).puzzle;
  expect([start.turn, opening?.uci]).toEqual([side, side === "white" ? "a7a6" : undefined]);
});

test.for([
  ["(1. Rb7 Kg8 2. Ra8#)", "right"],
  ["(1. Rc1 (1. Rb7 Kg8 2. Ra8#))", "right"],
  ["(1. Rb7 Kg8 2. Kd1 Kh8 3. Ra8#)", "wrong"],
  ["(1. Rb7 Kg8?? 2. Ra8#)", "wrong"],
  ["(1. Rb7 -- 2. Ra8#)", "wrong"],
  ["(1. Rb7 Kg8)", "wrong"],
])("a variation is a solution if it mates as fast: %s", ([variation, expected]) => {
  const pgn = `[FEN "7k/8/8/8/8/8/R7/1R2K3 w - - 0 1"]\n1. Ra7 ${variation} Kg8 2. Rb8# *`;
  const attempt = attemptAt(pgn).play("b1b7");
  expect(verdict(attempt)).toBe(expected);
  if (attempt) expect(attempt.advance().expected.san).toBe("Ra8#");
});

test.for([
  ROW,
  `\ufeffsep=;\r\n${HEADER}\r\n${ROW}\r\n;;;\r\n`.replaceAll(",", ";"),
  `Club puzzles, 2026\n\n${HEADER}\n${ROW}\n${HEADER}\nTotal,1`,
  `"moves"\t"Rating"\t"fen"\n"a6 Re7 a5 Rd8#"\t"1,200"\t"${FEN}"`,
])("reads CSV as it is saved: %j", (text) => {
  const puzzles = read(text).map(({ value: { start, moves, rating } }) => [
    formatFen(start),
    moves.map(({ san }) => san).join(" "),
    rating,
  ]);
  expect(puzzles).toEqual([["6k1/5ppp/p7/8/8/8/5PPP/3RR1K1 w - - 0 2", "Re7 a5 Rd8#", 1200]]);
});

test("a bad puzzle names its line and its fault, and the rest go on", () => {
  const rows = [HEADER, `b,${FEN},a7a6`, `c,${FEN},a7a3 e1e8`, "d,8/8 w,a7a6 e1e8", ROW];
  const [short, illegal, noBoard, good] = read(rows.join("\n"));
  expect(short.error).toMatchObject({ line: 2, detail: expect.stringContaining("Moves column") });
  expect(illegal.error).toMatchObject({ line: 3, detail: expect.stringContaining("a3") });
  expect(noBoard.error.line).toBe(4);
  expect(good.ok).toBe(true);
  expect(read("1. e4 e5 *")[0].error.detail).toContain("FEN tag");
});

const RULES = {
  name: "Rook",
  start: "5/5/5/5/R4 w - - 0 1",
  solo: true,
  goals: [{ type: "reach", white: ["e5"], black: [] }],
};
const SOLO = `[Rules "${JSON.stringify(RULES).replaceAll('"', '\\"')}"] [FEN "${RULES.start}"] 1. Ra5 2. Re5 *`;

test.for([
  ["a1a5 a5e5", true, undefined],
  ["a1e1 e1e5", true, undefined],
  ["a1b1", false, undefined],
  ["a1b1 b1b5 b5e5", false, "b1b5"],
  ["a1e5", false, "a1e5"],
])("in an exercise for one, any way that is as short is right: %s", ([moves, isSolved, wrong]) => {
  const { attempt, wrongMove } = replayAttempt(read(SOLO)[0].value, moves.split(" "));
  expect([attempt.isSolved, wrongMove]).toEqual([isSolved, wrong]);
});

test("a hint takes back the moves that left the file's way", () => {
  const astray = attemptAt(SOLO).play("a1b1");
  expect([astray.expected, astray.rewind().expected.san]).toEqual([undefined, "Ra5"]);
});

test.for([ROW, SOLO, `[Event "Back rank"] [FEN "${FEN}"] {Look.} 1... a6?? 2. Rd7 (2. Rd8#) a5 *`])(
  "a puzzle that is written and read again is the same: %s",
  (text) => {
    const gist = ({ start, opening, moves, title, rating }) => [
      formatFen(start),
      opening?.uci,
      moves,
      title,
      rating,
    ];
    const puzzle = read(text)[0].value;
    expect(gist(read(formatPuzzle(puzzle))[0].value)).toEqual(gist(puzzle));
  },
);
