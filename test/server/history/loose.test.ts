import { expect, test } from "vitest";
import { call } from "../../support/api.ts";
import { expectProblem } from "../../support/games.ts";
import { asOwner, importPgn } from "../../support/history.ts";

const gamesOf = (names) => names.map((name) => `[White "${name}"]\n1. e4 *\n\n`).join("");

async function whites(query) {
  const search = new URLSearchParams({ ...query, loose: true, limit: 100 });
  const { games } = (await asOwner("GET", `/v1/games?${search}`)).body;
  return games.map(({ players }) => players.white.name).sort();
}

test("the owner finds games by a surname alone, however many share it", async () => {
  const smiths = Array.from({ length: 40 }, (_, i) => `Smith, Child${i}`).sort();
  await importPgn(
    gamesOf(["Müller, Jan", "Eva Muller", "Mullerova, Ida", "سارا كريمي", ...smiths]),
  );
  expect(await whites({ player: "muller" })).toEqual(["Eva Muller", "Müller, Jan"]);
  expect(await whites({ player: "کریمی" })).toEqual(["سارا كريمي"]);
  expect(await whites({ player: "SMITH" })).toEqual(smiths);
  expectProblem(await call("GET", "/v1/games?player=muller&loose=true"), 403, "forbidden");
});

test("the owner finds a label in any case", async () => {
  await importPgn(gamesOf(["A"]), { label: "Été Cup" });
  await importPgn(gamesOf(["B"]), { label: "été cup" });
  await importPgn(gamesOf(["C"]), { label: "été" });
  expect(await whites({ label: "ÉTÉ CUP" })).toEqual(["A", "B"]);
  expect(await whites({ label: "ÉTÉ CUP", player: "b" })).toEqual(["B"]);
});
