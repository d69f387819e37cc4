import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import ruleSets from "../data/house-rules.json";
import { inOrder, pipeInto } from "./terminal.ts";

const cwd = mkdtempSync(join(tmpdir(), "rookery-rules-"));
afterAll(() => rmSync(cwd, { recursive: true }));

const [{ rules: KNIGHTMATE, perft }] = ruleSets;
const TEXT = JSON.stringify(KNIGHTMATE, null, 2);
const write = (name, contents) => writeFileSync(join(cwd, name), contents);
write("knightmate.json", TEXT);

async function run(args, lines = []) {
  const { code, stdout, stderr } = await pipeInto(args, lines, { cwd });
  expect({ code, stderr }).toEqual({ code: 0, stderr: "" });
  return stdout;
}

test("perft reads a rules file, also as Notepad saves it", async () => {
  write("notepad.json", `\ufeff${TEXT.replaceAll("\n", "\r\n")}`);
  expect(await run(["perft", "3", "--rules", "notepad.json"])).toBe(`${perft[2]}\n`);
});

test.each([
  ["wide.json", Buffer.from(`\ufeff${TEXT}`, "utf16le"), "it must be saved as UTF-8"],
  ["wrong.json", '{"name":"A","pieces":{"n":{"moves":"Y"}}}', 'pieces.n.moves has "Y"'],
  ["long.json", " ".repeat(100_000), "16384 characters at most"],
])("%s is refused with its cause", async (name, contents, cause) => {
  write(name, contents);
  const { code, stderr } = await pipeInto(["perft", "1", "--rules", name], [], { cwd });
  expect(code).toBe(1);
  expect(stderr).toMatch(inOrder(name, cause));
});

test("an exercise for one is not played as a game, from its rules or from PGN", async () => {
  const rules = JSON.stringify({
    name: "A",
    start: "3/3/R2",
    solo: true,
    goals: [{ type: "lose-all" }],
  });
  write("solo.json", rules);
  write("solo.pgn", `[Rules ${JSON.stringify(rules)}]\n\n1. Ra2 *`);
  for (const flags of [
    ["--rules", "solo.json"],
    ["--load", "solo.pgn"],
  ]) {
    expect((await pipeInto(["play", ...flags], [], { cwd })).stderr).toContain(
      "an exercise for one",
    );
  }
});

test("a large board with hands is drawn, and asked about", async () => {
  write(
    "large.json",
    JSON.stringify({
      name: "Large",
      start: "k9/10/10/10/10/10/10/10/10/K9[N]",
      drops: true,
      stalemate: "loss",
    }),
  );
  expect(await run(["play", "--rules", "large.json"], ["N@j10", "Kb9", "moves j10"])).toMatch(
    inOrder("White's hand: N", "10 | k |", "moved to J10 (1. N@j10)", "on j10 can play: Nh9 Ni8"),
  );
});

test("house rules are explained, played, saved and loaded again", async () => {
  const flags = ["--rules", "knightmate.json", "--fen", "7k/P7/8/8/8/8/7p/K7 w", "--unicode"];
  expect(await run(["play", ...flags], ["rules", "a8", "commoner", "save a.pgn"])).toMatch(
    inOrder(
      "Knightmate.",
      "Commoner (M)",
      "Queen (q), rook (r), bishop (b) or Commoner (m).",
      "8 | M |",
      "(1. a8=M)",
    ),
  );
  expect(
    await run(["play", "--load", "a.pgn", "--computer", "1", "--color", "white"], ["moves a8"]),
  ).toMatch(inOrder("Knightmate", "Loaded a.pgn.", "(1... ", "The Commoner on a8 "));
});

test.each([
  ["KINGOFTHEHILL", "7k/8/8/8/8/3K4/8/8 w", "Kd4", "White wins by reaching the goal. 1-0"],
  ["three-check", "7k/8/8/8/8/8/Q7/K7 w", "Qb2+", "Checks given: White 1, Black 0."],
  ["antichess", "8/8/8/8/8/8/p7/R7 w", "Rxa2", "Black wins by losing every piece. 0-1"],
  ["antichess", "8/8/8/8/p7/8/P7/8 w", "a3", "Stalemate! Black wins. 0-1"],
  ["horde", "4k3/8/8/r7/8/P7/8/8 b", "Rxa3", "Black wins by leaving the opponent"],
  ["racingKings", "8/k6K/8/8/8/8/8/8 w", "Kh8 Ka8", "Draw by both sides reaching the goal."],
  ["crazyhouse", "7k/8/8/8/8/8/p7/R6K w", "Rxa2", "White's hand: P"],
  ["atomic", "7k/7p/8/8/8/8/8/K6R w", "Rxh7", "White wins by blowing up the king. 1-0"],
])("--variant %s from %s", async (variant, fen, moves, ending) => {
  expect(await run(["play", "--variant", variant, "--fen", fen], moves.split(" "))).toContain(
    ending,
  );
});
