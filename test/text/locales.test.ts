import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { deskArea } from "#texts/desk";
import { placeholdersOf, readLanguages } from "../../scripts/texts/read.js";
import { formatDate, LOCALES, parseLocale } from "../../src/text/locale.ts";

test.each(LOCALES)("%s is found with any region, in any case", (locale) => {
  const tags = [locale, `${locale}-AT`, `${locale}-BR`, ` ${locale.toUpperCase()}_ch`];
  expect(tags.map(parseLocale)).toEqual(tags.map(() => locale));
  expect(parseLocale(`${locale}x`)).toBeUndefined();
});

test("plurals, numbers and dates are the language's own", async () => {
  const [de, ru] = [(await deskArea.de()).default, (await deskArea.ru()).default];
  expect([1, 2, 5, 21].map((count) => ru.tournaments.count({ count }))).toEqual([
    "1 участник",
    "2 участника",
    "5 участников",
    "21 участник",
  ]);
  expect(de.results.entered({ count: 12_345 })).toBe("Eingetragen: 12.345");
  expect(formatDate("de", "2026-03-05T12:00")).toBe("05.03.2026");
});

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
