import { applyD1Migrations } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { beforeEach, expect, test } from "vitest";
import { LIMITS } from "../../../src/protocol/limits.ts";
import { nameKey } from "../../../src/text/spellings.ts";
import { asOwner } from "../../support/history.ts";

beforeEach(() => env.DB.exec("DELETE FROM games"));

/** Stores a game for each pair of names as the first release does, knowing nothing of `names`. */
function store(...pairs) {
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
  await store(["Ana"], ["Ana"]);
  await env.DB.exec("UPDATE games SET black_key = 'MUÑOZ, INÉS' WHERE id = '1'");
  expect(await found("Ines Munoz")).toEqual([1]);
  await env.DB.exec("UPDATE games SET black_key = 'BEA' WHERE id = '1'");
  expect(await storedNames()).toEqual(expect.arrayContaining(["ANA", "BEA"]));
  await env.DB.exec("DELETE FROM games WHERE id = '1'");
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

test("the migration takes in the names of the games that were there before it", async () => {
  await env.DB.exec(
    `${["insert", "update", "delete"].map((each) => `DROP TRIGGER names_after_${each};`).join("")}
     DROP TABLE names; DELETE FROM d1_migrations WHERE name = 'schema_002_search.sql'`,
  );
  await store(...Array.from({ length: 2500 }, (_, i) => [`Muñoz, ${i}`, `Zoë ${i}`]));
  await applyD1Migrations(env.DB, env.MIGRATIONS);
  expect([await found("zoe 999"), await found("7 Munoz")]).toEqual([[999], [7]]);
});
