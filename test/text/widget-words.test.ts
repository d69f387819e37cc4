import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { placeholdersOf, readLanguages } from "../../scripts/texts/read.js";

test("every reason for refusing a move is translated, using only the params that come with it", () => {
  const source = readFileSync(
    new URL("../../src/core/chess/notation/move-errors.ts", import.meta.url),
    "utf8",
  );
  const [declared] = /interface MoveErrorParams \{.*?\n\}/s.exec(source);
  const reasons = [...declared.matchAll(/"([\w-]+)": (.*)/g)];
  expect(reasons.length).toBeGreaterThan(10);
  const languages = readLanguages("src/locales");
  for (const [, reason, type] of reasons) {
    const params =
      `name ${type.replace("Attempt", "piece from to").replace("PieceParams", "piece")}`.match(
        /\w+/g,
      );
    for (const { areas } of languages) {
      const { refusals } = areas.game;
      expect(refusals).toHaveProperty(reason);
      const used = placeholdersOf(refusals[reason]).map(({ arg }) => arg);
      expect(params).toEqual(expect.arrayContaining(used));
    }
  }
});
