import { describe, expect, it } from "vitest";
import { formatFen, Line, parseMove, startPosition } from "../../../src/core/chess/index.ts";
import boardCases from "../../data/board-rules.json" with { type: "json" };
import cases from "../../data/house-rules.json" with { type: "json" };
import { perftCounts, position, rulesOf, ucisOf } from "./helpers.ts";

describe.each([...cases, ...boardCases])("$rules.name", ({ rules, perft, games }) => {
  it("has Fairy-Stockfish's perft counts", () => {
    expect(perftCounts(startPosition(rulesOf(rules)), perft.length)).toEqual(perft);
  });

  it("plays Fairy-Stockfish's games to their results, and reads back its own SAN and FEN", () => {
    for (const { moves, score, legalAfter } of games) {
      const line = new Line(startPosition(rulesOf(rules)));
      for (const [ply, uci] of moves.split(" ").entries()) {
        const before = line.position;
        expect(line.result).toBeNull();
        if (ply in legalAfter) expect(ucisOf(before)).toBe(legalAfter[ply]);
        const { value: played } = line.play(uci);
        expect([played.uci, parseMove(before, played.san).value.uci]).toEqual([uci, uci]);
        expect(formatFen(position(formatFen(before), rules))).toBe(formatFen(before));
      }
      expect(line.result.score).toBe(score);
    }
  });
});
