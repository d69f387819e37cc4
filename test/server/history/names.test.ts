import { env } from "cloudflare:workers";
import { beforeEach, expect, test } from "vitest";
import { LIMITS } from "../../../src/protocol/limits.ts";
import { addNames } from "../../../src/server/games/archive/names.ts";
import { nameKey } from "../../../src/text/spellings.ts";
import { call } from "../../support/api.ts";
import { create } from "../../support/games.ts";
import { asOwner, importPgn } from "../../support/history.ts";

beforeEach(() => env.DB.exec("DELETE FROM games; DELETE FROM names"));

async function store(...pairs) {
  await storeUnindexed(pairs);
  await addNames(env.DB, pairs.flat().map(nameKey)).run();
}

/** A game for each pair of names, with its place in the list as its id. */
function storeUnindexed(pairs) {
  return env.DB.prepare(
    `INSERT INTO games (id, format, seq, stage, visibility, variant, white_key, black_key,
       created_at, updated_at, initial_fen, seats, ply, fen, moves)
     SELECT key, 1, 0, 'over', 'public', 'standard', value ->> 0, value ->> 1, 0, 0, '', ?2, 0, '', '[]'
     FROM json_each(?1)`,
  )
    .bind(
      JSON.stringify(pairs.map((names) => names.map(nameKey))),
      JSON.stringify({ white: { player: null }, black: { player: null } }),
    )
    .run();
}

async function found(player) {
  const { body } = await asOwner("GET", `/v1/games?${new URLSearchParams({ player })}`);
  return body.games.map(({ id }) => Number(id));
}

const storedNames = async () => (await env.DB.prepare("SELECT key FROM names").raw()).flat();

test.each([
  ["نگار حسن\u200cزاده", "نگار حسن زاده"],
  ["نگار حسن\u200cزاده", "نگار حسنزاده"],
  ["حسن\u200cزاده، نگار", "نگار حسنزاده"],
  ["أحمد سالم", "احمد سالم"],
  ["مُحَمَّد عبد الله", "عبدالله محمد"],
  ["فاطمة مصطفى", "فاطمه مصطفی"],
  ["آرش رضائی", "ارش رضايي"],
  ["محـــمد ۱۲", "محمد 12"],
  ["Inés Muñoz", "Ines Munoz"],
  ["Karimi, Sara", "Sara Karimi"],
  ["Karimi,Sara", "sarakarimi"],
  ["Abdul Rahman, Mohammadreza", "Mohammad Reza Abdulrahman"],
  ["Nguyễn Đức Hòa", "Hoa Duc Nguyen"],
  ["Vachier-Lagrave, Maxime", "Maxime Vachier Lagrave"],
  ["Søren O’Brien", "Soren O'Brien"],
  ["Łukasz Wałęsa", "Lukasz Walesa"],
  ["Пётр Свидлер", "свидлер петр"],
  ["Γιώργος", "ΓΙΩΡΓΟΣ"],
  ["שָׂרָה", "שרה"],
  ["\u202eSara\u202c Karimi", "Sara Karimi"],
])("%s and %s find each other", async (one, other) => {
  await store([one], ["Someone Else", other], [one, other], ["Someone Else"]);
  expect([await found(one), await found(other)]).toEqual([
    [2, 1, 0],
    [2, 1, 0],
  ]);
});

test.each([
  ["Amir Karimi", "Mira Karimi"],
  ["Sara Karimi", "Sara"],
  ["Player 12", "Player 21"],
  ["राम", "रम"],
  ["???", "!!!"],
])("%s is not %s", async (stored, typed) => {
  await store([stored]);
  expect([await found(stored), await found(typed)]).toEqual([[0], []]);
});

test("a name comes with a join, and goes with its last game", async () => {
  await create({ white: { name: "Ana" }, black: "invite", visibility: "public" });
  const { id } = (await create({ white: { name: "Ana" }, black: "open" })).body.game;
  await call("POST", `/v1/games/${id}/join`, { body: { player: { name: "Muñoz, Inés" } } });
  expect(await found("Ines Munoz")).toHaveLength(1);
  await asOwner("PUT", `/v1/games/${id}/players/black`, { name: "Bea" });
  expect(await storedNames()).toEqual(["ANA", "BEA"]);
  await asOwner("DELETE", `/v1/games/${id}`);
  expect(await storedNames()).toEqual(["ANA"]);
});

test("an import indexes only the names that it stores, and one that it replaces goes", async () => {
  const pgn = '[White "Ana"]\n\n1. e4 *';
  await importPgn(pgn, { dryRun: true });
  expect(await storedNames()).toEqual([]);
  const [{ id }] = (await importPgn(pgn)).body.games;
  await asOwner("PUT", `/v1/games/${id}/players/white`, { name: "Bea" });
  await importPgn(pgn);
  expect(await storedNames()).toEqual(["BEA"]);
  await importPgn(pgn, { replace: true });
  expect(await storedNames()).toEqual(["ANA"]);
});

test("up to the most spellings all are found, and past it the one that was typed", async () => {
  const spellings = Array.from({ length: LIMITS.spellings + 1 }, (_, i) => `Ana${".".repeat(i)}`);
  await store(...spellings.slice(0, -1).map((name) => [name]));
  expect(await found("Ana")).toHaveLength(LIMITS.spellings);
  await env.DB.exec("DELETE FROM games");
  await store(...spellings.map((name) => [name]));
  const games = await found(spellings.at(-1));
  expect([games.length, games[0]]).toEqual([LIMITS.spellings, LIMITS.spellings]);
});

test("names that an earlier release left without their letters are found too", async () => {
  await storeUnindexed(Array.from({ length: 2500 }, (_, i) => [`Muñoz, ${i}`, `Zoë ${i}`]));
  await env.DB.exec(
    "INSERT INTO names (key) SELECT white_key FROM games UNION SELECT black_key FROM games",
  );
  expect([await found("zoe 999"), await found("7 Munoz")]).toEqual([[999], [7]]);
});
