import { env } from "cloudflare:workers";
import { beforeEach, expect, test } from "vitest";
import { parsePgn } from "../../../src/core/pgn/index.ts";
import { HOUR, SECOND } from "../../../src/protocol/time.ts";
import { app } from "../../../src/server/app.ts";
import { call } from "../../support/api.ts";
import { advance, expectProblem, newGame, useStoppedClock } from "../../support/games.ts";
import { asOwner, importPgn, rounds, watchedDatabase } from "../../support/history.ts";

useStoppedClock();
beforeEach(() => env.DB.exec("DELETE FROM games"));

const pgnOf = async (game) => (await call("GET", `${game.path}/game.pgn`)).body;
const read = (pgn) => [...parsePgn(pgn)].map(({ value }) => value);

async function* pages(first) {
  for (let path = first; path; ) {
    const { body, headers } = await asOwner("GET", path);
    yield read(body).map(({ tags }) => Number(tags.Round));
    path = /^<https:\/\/rookery\.test(.*)>; rel="next"$/.exec(headers.get("Link"))?.[1];
  }
}

test("a live game's PGN is current, and the same once it is archived", async () => {
  const game = await newGame({ label: "Cup", timeControl: { initial: 300, increment: 3 } });
  await game.play("e4", "e5");
  advance(10.5 * SECOND);
  await game.play("Nf3");
  const { body, headers } = await call("GET", `${game.path}/game.pgn`);
  expect(headers.get("Content-Type")).toBe("application/x-chess-pgn; charset=utf-8");
  expect(body).toBe(`[Event "Cup"]
[Site "https://rookery.test/play/${game.id}"]
[Date "2100.01.01"]
[Round "-"]
[White "John Doe"]
[Black "Jane Q. Roe"]
[Result "*"]
[Termination "unterminated"]
[TimeControl "300+3"]
[UTCDate "2100.01.01"]
[UTCTime "00:00:00"]

1. e4 {[%clk 0:05:00]} 1... e5 {[%clk 0:05:00]} 2. Nf3 {[%clk 0:04:52]} *

`);

  await game.wait(310 * SECOND);
  const ended = await pgnOf(game);
  expect(read(ended)[0].tags).toMatchObject({ Result: "1-0", Termination: "time forfeit" });
  await game.wait(2 * HOUR);
  expect(await game.hasStorage()).toBe(false);
  expect(await pgnOf(game)).toBe(ended);
  expect((await call("GET", "/v1/games.pgn?label=Cup")).body).toBe(ended);
});

test.each(["chess960", "zebra"])("a %s game comes back as it went out", async (variant) => {
  const name = 'A\\"] [Result "1-0"] {';
  const timeControl = { daysPerMove: 3 };
  const game = await newGame({ variant, timeControl, white: { name }, label: "\\" });
  await game.play("e4", "e5");
  const { fen, initialFen } = await game.read();
  const fromElsewhere = (await pgnOf(game)).replace(game.id, "elsewhere");
  const [{ id }] = (await importPgn(fromElsewhere)).body.games;
  expect((await call("GET", `/v1/games/${id}`)).body).toMatchObject({
    ...{ variant, fen, initialFen, timeControl },
    players: { white: { name } },
    result: { score: "*" },
  });
});

test("an export shows what a list would show", async () => {
  await importPgn('[Round "1"]');
  await importPgn('[Round "2"]', { visibility: "public" });
  expect(read((await call("GET", "/v1/games.pgn")).body)).toMatchObject([{ tags: { Round: "2" } }]);
  expect(await call("GET", "/v1/games.pgn?variant=zebra")).toMatchObject({ status: 200, body: "" });
  expectProblem(await call("GET", "/v1/games.pgn", { token: "wrong" }), 401, "unauthorized");
  expectProblem(await call("GET", "/v1/games.pgn?limit=1001"), 400, "invalid-request");
  expectProblem(await call("GET", "/v1/games/%22%0D%0A/game.pgn"), 404, "not-found");
});

test("Link leads through every game once, while more are added", async () => {
  const label = 'شب >; rel="x" &';
  await importPgn(rounds(2100), { label, visibility: "public" });
  const seen = [];
  for await (const page of pages(`/v1/games.pgn?${new URLSearchParams({ label })}`)) {
    seen.push(page);
    await importPgn(`[Round "${5000 + seen.length}"]`, { label, visibility: "public" });
  }
  expect(seen.map((page) => page.length)).toEqual([1000, 1000, 100]);
  expect(seen.flat()).toEqual(Array.from({ length: 2100 }, (_, index) => 2100 - index));

  const { db, usage } = watchedDatabase();
  await app.request(`/v1/games.pgn?${new URLSearchParams({ label })}`, {}, { ...env, DB: db });
  expect(usage.calls).toBe(4);
  expect(usage.parameters).toBeLessThanOrEqual(100);
});

test("large games make a page shorter, and none is lost", async () => {
  for (const move of ["e4", "d4"]) await importPgn(rounds(10, `${move} {${"x".repeat(5e5)}} *`));
  const seen = await Array.fromAsync(pages("/v1/games.pgn"));
  expect(seen.map((page) => page.length)).toEqual([16, 4]);
  expect(seen[1]).toEqual([4, 3, 2, 1]);
});
