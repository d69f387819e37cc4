import { env } from "cloudflare:workers";
import { beforeEach, expect, onTestFinished, test } from "vitest";
import { app } from "../../../src/server/app.ts";
import cases from "../../data/pgn-cases.json";
import { call } from "../../support/api.ts";
import { breakHistory, expectProblem } from "../../support/games.ts";
import { asOwner, importPgn, rounds, storedCount, watchedDatabase } from "../../support/history.ts";

beforeEach(() => env.DB.exec("DELETE FROM games"));

const ANNOTATED = `[Event "Club \\"A\\" night"]
[Site "Shiraz"]
[Date "2024.03.09"]
[Round "2"]
[White "Sara Karimi"]
[Black "Émile Roy"]
[Result "0-1"]
[Annotator "Sara"]
[TimeControl "300+3"]

{A short one.} 1. f3 $2 {[%clk 0:04:58]} (1. e4 {is better} 1... e5 (1... c5))
1... e5 2. g4 $4 Qh4# 0-1

`;

async function importOne(pgn) {
  const [entry] = (await importPgn(pgn)).body.games;
  return (await call("GET", `/v1/games/${entry.id}`)).body;
}

test("an imported game is listed, read, replayed and exported like any other", async () => {
  const { body } = await importPgn(ANNOTATED, { label: "Spring" });
  const fen = "rnb1kbnr/pppp1ppp/8/4p3/6Pq/5P2/PPPPP2P/RNBQKBNR w KQkq - 1 3";
  const games = [{ id: expect.any(String), ply: 4, fen }];
  expect(body).toEqual({ imported: 1, duplicates: 0, failed: 0, games });

  const path = `/v1/games/${body.games[0].id}`;
  const { body: game } = await call("GET", path);
  expect(game).toMatchObject({
    status: "over",
    result: { score: "0-1", winner: "black", reason: "checkmate" },
    players: { white: { name: "Sara Karimi", nickname: "SAMI" } },
    timeControl: { initial: 300, increment: 3 },
    visibility: "unlisted",
    playedOn: "2024-03-09",
  });
  expect(game.moves[0]).toMatchObject({ san: "f3", clock: 298_000, message: "SAMI moved to F3" });
  expect((await call("GET", "/v1/games")).body.games).toEqual([]);
  await asOwner("PUT", "/v1/doors/labels", { label: "Spring", listImports: true });
  const listed = await call("GET", "/v1/games?label=Spring&player=émile+roy&status=over");
  expect(listed.body.games).toMatchObject([{ id: game.id, playedOn: "2024-03-09" }]);
  expect((await call("GET", `${path}/board.txt?ply=1`)).body).toContain(
    "3 |   |   |   |   |   | P",
  );
  expect((await call("GET", `${path}/game.pgn`)).body).toBe(ANNOTATED);
  expect((await call("GET", "/v1/games.pgn?label=Spring")).body).toBe(ANNOTATED);
});

const SHUFFLE = "Nf3 Nf6 Ng1 Ng8 ";

test.each([
  ["1. e4 *", "*", null, "imported"],
  ["1. e4 1-0", "1-0", "white", "imported"],
  ["1. e4 ½-½", "1/2-1/2", null, "imported"],
  ['[Result "0-1"]', "0-1", "black", "imported"],
  ["1. f3 e5 2. g4 Qh4#", "0-1", "black", "checkmate"],
  ["1. f3 e5 2. g4 Qh4# 1-0", "1-0", "white", "imported"],
  [`${SHUFFLE.repeat(4)} 1/2-1/2`, "1/2-1/2", null, "fivefold-repetition"],
  [`${SHUFFLE.repeat(5)} e4 1-0`, "1-0", "white", "imported"],
])("%s is over", async (pgn, score, winner, reason) => {
  expect(await importOne(pgn)).toMatchObject({ status: "over", result: { score, winner, reason } });
});

test("names are cut to the limits, and the tags stay whole", async () => {
  const long = "👩‍👩‍👧".repeat(120);
  const game = await importOne(`[White " A\tB\x1b "]\n[Black "${long}"]\n*`);
  expect(game.players.white.name).toBe("A B");
  expect(game.players.black.name).toBe("👩‍👩‍👧".repeat(100));
  expect((await call("GET", `/v1/games/${game.id}/game.pgn`)).body).toContain(long);
  expect((await importOne('[White "?"]')).players.white).toMatchObject({ name: null });
});

const exportOf = async ({ id }) => (await call("GET", `/v1/games/${id}/game.pgn`)).body;

test.each(cases)("$id", async ({ input: { pgn, ...query }, want }) => {
  const [entry] = (await importPgn(pgn, query)).body.games;
  if (want.orRefused) return expect(entry.error.detail).toContain("pieceLetters");
  const { moves } = (await call("GET", `/v1/games/${entry.id}`)).body;
  expect(moves.map(({ san }) => san).join(" ")).toBe(want.moves);
  expect(await exportOf(entry)).toMatch(new RegExp(want.exportMatches ?? "Club night"));
});

test("a name loses its direction overrides, and an invisible one is none", async () => {
  const { players } = await importOne('[White "\u202eSara"]\n[Black "\u2800"]\n*');
  expect(players).toMatchObject({ white: { name: "Sara" }, black: { name: null } });
});

test("an encoding can be named, and a wrong one is refused", async () => {
  const bytes = Uint8Array.from('[White "\xd3\xc7\xd1\xc7"]\n*', (sign) => sign.charCodeAt(0));
  for (const [query, name] of [
    [{ encoding: "windows-1256" }, "سارا"],
    [{ encoding: "windows-1251" }, "УЗСЗ"],
  ]) {
    expect(await exportOf((await importPgn(bytes, query)).body.games[0])).toContain(name);
  }
  for (const query of [{ encoding: "utf-8" }, { encoding: "morse" }, { pieceLetters: "KD" }]) {
    expectProblem(await importPgn(bytes, query), 400, "invalid-request");
  }
});

test.each([
  ["سارا", "\xd3\xc7\xd1\xc7"],
  ["پگاه حسن", "\x81\x90\xc7\xe5 \xcd\xd3\xe4"],
  ["Wójcik, Łucja", "W\xf3jcik, \xa3ucja"],
  ["Таль, М.", "\xd2\xe0\xeb\xfc, \xcc."],
])("%s in an unnamed code page is refused, not stored garbled", async (text, name) => {
  const file = `[White "Smith"]\n1. d4 *\n\n[Black "${name}"]\n1. e4 *`;
  const answer = await importPgn(Uint8Array.from(file, (sign) => sign.charCodeAt(0)));
  expectProblem(answer, 400, "invalid-request", "ambiguous-encoding");
  expect(answer.body.detail).toContain(`"${text}" in windows-125`);
  expect(answer.body.params).toMatchObject({ sample: text, westernSample: expect.any(String) });
  expect(await storedCount()).toBe(0);
});

test("a duplicate is replaced only when asked, and keeps its id and label", async () => {
  const [stored] = (await importPgn(ANNOTATED, { label: "Spring" })).body.games;
  const corrected = ANNOTATED.replace("short", "quick").replace("04:58", "04:50");
  await importPgn(corrected);
  await importPgn(corrected, { replace: true, dryRun: true });
  expect(await exportOf(stored)).toBe(ANNOTATED);
  const { body } = await importPgn(`${corrected}1. d4 *`, { replace: true });
  expect(body).toMatchObject({ imported: 1, duplicates: 1, games: [stored, {}] });
  expect(await exportOf(stored)).toBe(corrected);
  const { body: game } = await call("GET", `/v1/games/${stored.id}`);
  expect([game.label, game.moves[0].clock]).toEqual(["Spring", 290_000]);
});

test("after a replacement an amended game agrees with its PGN again", async () => {
  const [stored] = (await importPgn(ANNOTATED)).body.games;
  const path = `/v1/games/${stored.id}`;
  await asOwner("PUT", `${path}/players/white`, { name: "Somebody Else" });
  await asOwner("PUT", `${path}/result`, { score: "1-0" });
  await importPgn(ANNOTATED, { replace: true });
  expect(await exportOf(stored)).toBe(ANNOTATED);
  expect((await call("GET", path)).body).toMatchObject({
    players: { white: { name: "Sara Karimi" } },
    result: { score: "0-1" },
  });
  expect((await asOwner("GET", "/v1/games?player=Sara Karimi")).body.games).toHaveLength(1);
});

const FEN_TAG = '[FEN "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1"]\n';

test.each([
  [
    "size",
    (more) => `${`${"Nf3! Nf6 Ng1 Ng8 ".repeat(50)}{`.padEnd(2 ** 19 - 3 + more, "word ")}} *`,
  ],
  [
    "tag",
    (more) =>
      `${FEN_TAG}${Array.from({ length: 256 + more }, (_, i) => `[T${i} "x"]\n`).join("")}e4 *`,
  ],
])("a game at the %s limit comes in again from its export", async (_, gameOf) => {
  const { games } = (await importPgn(gameOf(0))).body;
  expect((await importPgn(await exportOf(games[0]))).body).toMatchObject({ duplicates: 1, games });
  expect((await importPgn(gameOf(1))).body.games).toMatchObject([
    { error: { code: "invalid-pgn" } },
  ]);
});

const MIXED = `${ANNOTATED}[White "Bad"]\n\n1. e4 e5\n2. Ke3 *\n\n${ANNOTATED}1. d4 *\n`;

test("a bad game and a repeated one do not stop the rest", async () => {
  const { body } = await importPgn(MIXED);
  expect(body).toMatchObject({ imported: 2, duplicates: 1, failed: 1 });
  expect(body.games[1].error).toMatchObject({ code: "illegal-move", line: 17, move: "2. Ke3" });
  expect(body.games[2]).toEqual(body.games[0]);
  expect((await importPgn(MIXED)).body).toEqual({ ...body, imported: 0, duplicates: 3 });
  expect(await storedCount()).toBe(2);
});

test("a dry run reports as a real one would, and stores nothing", async () => {
  const [stored] = (await importPgn("1. d4 *")).body.games;
  const { body: dry } = await importPgn(MIXED, { dryRun: true });
  expect(await storedCount()).toBe(1);
  expect(dry.games.map(({ id }) => id)).toEqual([null, undefined, null, stored.id]);
  const { body: real } = await importPgn(MIXED);
  const withoutIds = ({ games, ...counts }) => [counts, games.map((g) => g.error ?? g.fen)];
  expect(withoutIds(dry)).toEqual(withoutIds(real));
});

test("a duplicate has the same tags and main line, however it was saved", async () => {
  const { body } = await importPgn(
    [
      '[White "Zoë"]\n[Date "2024.03.09"]\n1. e4 e5 *',
      '[Date "9 March 2024"]\r\n[Site "?"]\r\n[White "Zoe\u0308 "]\r\n1.e2e4 {new} e7-e5! *',
      '[White "Zoë"]\n[Date "2024.03.10"]\n1. e4 e5 *',
      '[White "Zoë"]\n[Date "2024.03.09"]\n1. e4 e5 1-0',
      '[White "Zoë"]\n[Date "2024.03.09"]\n[Variant "zebra"]\n1. e4 e5 *',
    ].join("\n"),
  );
  expect(body).toMatchObject({ imported: 4, duplicates: 1 });
  expect(body.games[1].id).toBe(body.games[0].id);
  const exported = (await asOwner("GET", "/v1/games.pgn")).body;
  expect((await importPgn(exported)).body).toMatchObject({ imported: 0, duplicates: 4 });
});

test("two imports of one file at once store it once", async () => {
  const [first, second] = await Promise.all([importPgn(rounds(200)), importPgn(rounds(200))]);
  expect(first.body.imported + second.body.imported).toBe(200);
  expect(first.body.games).toEqual(second.body.games);
  expect(await storedCount()).toBe(200);
});

test("a refused import stores nothing", async () => {
  expectProblem(await call("POST", "/v1/imports", { body: "1. e4 *" }), 401, "unauthorized");
  expectProblem(await importPgn("1. e4 *", { dryRun: "yes" }), 400, "invalid-request");
  expectProblem(await importPgn(rounds(5001)), 413, "too-large", "games");
  expectProblem(await importPgn("1. e4 *".padEnd(5 * 2 ** 20 + 1)), 413, "too-large", "body");
  onTestFinished(await breakHistory());
  expectProblem(await importPgn("1. e4 *"), 503, "unavailable");
  expect(await storedCount()).toBe(0);
});

test("a game's size is counted in bytes, and one too large fails alone", async () => {
  const persian = `1. e4 {${"ش".repeat(270_000)}} *\n`;
  const quotes = `[Event "${'a"'.repeat(250_000)}"]\n${SHUFFLE} *\n`;
  const { body } = await importPgn(`${persian}${quotes}1. d4 *`);
  expect(body.games).toMatchObject([{ error: { reason: "too-large" } }, { ply: 4 }, { ply: 1 }]);
});

test.each([
  ["5,000 games", 5000, `1. e4 {${"é".repeat(500)}} *`],
  ["10 of the longest games", 10, `${SHUFFLE.repeat(5000)}*`],
  ["10 of the largest games", 10, `1. e4 {${'"\\'.repeat(260_000)}} *`],
])("an import of %s stays within D1's limits", async (_, count, movetext) => {
  const { db, usage } = watchedDatabase();
  const headers = { Authorization: `Bearer ${env.OWNER_KEY}` };
  const request = { method: "POST", headers, body: rounds(count, movetext) };
  const response = await app.request("/v1/imports", request, { ...env, DB: db });
  expect(await response.json()).toMatchObject({ imported: count, failed: 0 });
  expect(await storedCount()).toBe(count);
  expect(usage.calls).toBeLessThan(50);
  expect(usage.parameters).toBeLessThanOrEqual(100);
  expect(usage.valueBytes).toBeLessThanOrEqual(2_000_000);
});
