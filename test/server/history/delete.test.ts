import { env } from "cloudflare:workers";
import { expect, test } from "vitest";
import { LIMITS } from "../../../src/protocol/limits.ts";
import { HOUR } from "../../../src/protocol/time.ts";
import { app } from "../../../src/server/app.ts";
import { deleteGame, findGame, saveGame } from "../../../src/server/games/archive/store.ts";
import { call } from "../../support/api.ts";
import {
  expectProblem,
  FOOLS_MATE,
  newGame,
  TestGame,
  useStoppedClock,
} from "../../support/games.ts";
import { asOwner, importPgn, rounds, watchedDatabase } from "../../support/history.ts";
import { TestSocket } from "../../support/socket.ts";

useStoppedClock();

async function expectGone(game) {
  for (const part of ["", "/game.pgn", "/board.svg"]) {
    expectProblem(await call("GET", game.path + part), 404, "not-found");
  }
  expect(await game.historyRow()).toBeNull();
  expect(await game.hasStorage()).toBe(false);
}

async function expectDeleted(game) {
  for (const _ of ["once", "again"]) expect((await asOwner("DELETE", game.path)).status).toBe(204);
  await expectGone(game);
}

test("only the owner deletes", async () => {
  const game = await newGame();
  for (const token of [undefined, game.seats.white.token]) {
    expectProblem(await call("DELETE", game.path, { token }), 401, "unauthorized");
  }
  expect((await game.read()).status).toBe("active");
  expectProblem(await asOwner("DELETE", "/v1/games/typo"), 404, "not-found");
});

test("a flag that the route does not have is refused, not ignored", async () => {
  const game = await newGame();
  const { body } = await asOwner("DELETE", `${game.path}?dryRun=true`);
  expect(body).toMatchObject({ reason: "unknown-field", params: { field: "dryRun" } });
  expect((await game.read()).status).toBe("active");
});

test("a live game goes, and its sockets close for good", async () => {
  const game = await newGame();
  await game.wait(0);
  const socket = await TestSocket.open(game);
  await expectDeleted(game);
  expect(await socket.closed).toBe(4404);
  expectProblem(await game.post("white", "moves", { move: "e4" }), 404, "not-found");
});

test("an archived game goes", async () => {
  const game = await newGame();
  await game.play(...FOOLS_MATE);
  await game.wait(2 * HOUR);
  await expectDeleted(game);
});

test("an import goes, and can be imported again", async () => {
  const [{ id }] = (await importPgn("1. a3 *")).body.games;
  await expectDeleted(new TestGame(id));
  expect((await importPgn("1. a3 *")).body.imported).toBe(1);
});

test("a write that arrives late does not bring a game back", async () => {
  const game = await newGame();
  await game.play("e4");
  await game.wait(0);
  const onTheWay = { ...(await findGame(env.DB, game.id)), seq: 2 };
  await expectDeleted(game);
  expect(await saveGame(env.DB, onTheWay)).toBe("deleted");
  await expectGone(game);
});

test("a room that a deletion did not reach wipes itself at its next write", async () => {
  const game = await newGame();
  await deleteGame(env.DB, game.id);
  await game.post("white", "resign");
  await game.wait(0);
  await expectGone(game);
});

test("a whole label goes in steps that fit the free plan, live games too", async () => {
  const label = "Rude";
  await importPgn(rounds(LIMITS.gamesPerDeletion), { label });
  const [live, spared] = [await newGame({ label }), await newGame({ label: "Polite" })];
  await live.wait(0);
  await spared.wait(0);
  const socket = await TestSocket.open(live);

  const { db, usage } = watchedDatabase();
  const request = { method: "DELETE", headers: { Authorization: `Bearer ${env.OWNER_KEY}` } };
  const path = `/v1/games?label=${label}`;
  const first = await (await app.request(path, request, { ...env, DB: db })).json();
  expect(first.deleted).toBe(LIMITS.gamesPerDeletion);
  expect(usage.calls).toBeLessThan(50);
  const second = await asOwner("DELETE", `${path}&cursor=${first.cursor}`);
  expect(second.body).toEqual({ deleted: 1, cursor: null });

  expect((await asOwner("GET", path)).body.games).toEqual([]);
  expect(await socket.closed).toBe(4404);
  await expectGone(live);
  expect(await spared.historyRow()).not.toBeNull();
});

test("a player's games go under any spelling, and nobody else's", async () => {
  const pgn = ["Rudé, Mr", "Mr Rude", "Mr Dure"].map((name) => `[Black "${name}"]\n\n1. e4 *\n\n`);
  const { games } = (await importPgn(pgn.join(""))).body;
  expect((await asOwner("DELETE", "/v1/games?player=mr+rude")).body.deleted).toBe(2);
  const rows = await Promise.all(games.map(({ id }) => new TestGame(id).historyRow()));
  expect(rows.map(Boolean)).toEqual([false, false, true]);
});

test.each(["", "?label=", "?player=+", "?cursor=1.1", "?status=over"])(
  "deleting by %j is refused, not taken to mean every game",
  async (query) => {
    expectProblem(await asOwner("DELETE", `/v1/games${query}`), 400, "invalid-request");
  },
);
