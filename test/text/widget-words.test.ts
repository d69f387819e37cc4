import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { MOVE_REFUSALS } from "../../src/text/move-refusals.ts";

const placeholdersOf = (message) => (message.match(/\{\w+\}/g) ?? []).sort();

function expectSamePlaceholders(english, translated) {
  if (typeof english === "function") return;
  if (typeof english === "string")
    expect(placeholdersOf(translated), english).toEqual(placeholdersOf(english));
  else
    for (const key of Object.keys(english)) expectSamePlaceholders(english[key], translated[key]);
}

test.for(["fa", "ar"])(
  "every message in %s has the placeholders of the English one",
  async (locale) => {
    const entries = readdirSync(new URL("../../src/text", import.meta.url), {
      withFileTypes: true,
    });
    const catalogues = entries.filter((entry) => entry.isDirectory()).map(({ name }) => name);
    expect(catalogues).toContain("game");
    for (const name of catalogues) {
      const load = async (language) =>
        (await import(`../../src/text/${name}/${language}.ts`)).WORDS;
      expectSamePlaceholders(await load("en"), await load(locale));
    }
  },
);

test("every reason for refusing a move is translated, using only the params that come with it", () => {
  const source = readFileSync(
    new URL("../../src/core/chess/notation/move-errors.ts", import.meta.url),
    "utf8",
  );
  const [declared] = /interface MoveErrorParams \{.*?\n\}/s.exec(source);
  const reasons = [...declared.matchAll(/"([\w-]+)": (.*)/g)];
  expect(reasons.length).toBeGreaterThan(10);
  for (const [, reason, type] of reasons) {
    const params =
      `nickname ${type.replace("Attempt", "piece from to").replace("PieceParams", "piece")}`
        .match(/\w+/g)
        .map((name) => `{${name}}`);
    for (const errors of [MOVE_REFUSALS.fa, MOVE_REFUSALS.ar]) {
      expect(errors).toHaveProperty(reason);
      expect(params).toEqual(expect.arrayContaining(placeholdersOf(errors[reason])));
    }
  }
});
