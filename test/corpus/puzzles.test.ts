import { expect, test } from "vitest";
import { readPuzzles } from "../../src/core/study/puzzle-file.ts";
import { Attempt } from "../../src/core/study/solving.ts";
import { readCorpus } from "../support/corpus.ts";

test("every puzzle of Lichess's sample is solved by the moves that its row gives", () => {
  const text = readCorpus("puzzles.csv");
  const rows = text.trim().split("\n").slice(1);
  const found = [...readPuzzles(text)];
  expect(found).toHaveLength(5000);
  for (const [index, row] of rows.entries()) {
    const [id, , moves] = row.split(",");
    const own = moves.split(" ").filter((_, ply) => ply % 2 === 1);
    let attempt = new Attempt(found[index].read().value);
    const verdicts = own.map((uci) => {
      const next = attempt.play(uci);
      attempt = next.advance();
      return next.isSolved ? "solved" : "right";
    });
    expect(verdicts, id).toEqual([...own.slice(1).fill("right"), "solved"]);
  }
});
