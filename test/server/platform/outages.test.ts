import { env } from "cloudflare:workers";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { HOUR } from "../../../src/protocol/time.ts";
import { app } from "../../../src/server/app.ts";
import { FOOLS_MATE, newGame, useStoppedClock } from "../../support/games.ts";

useStoppedClock();

let log = null;
beforeEach(() => {
  log = vi.spyOn(console, "error").mockImplementation(() => {});
});
afterEach(() => log.mockRestore());

const NO_REQUESTS = "Exceeded allowed volume of requests in Durable Objects free tier.";

/** A request to a Worker whose every room fails with this message. */
function withRoomsFailing(message, path, init = {}) {
  const fail = () => Promise.reject(Object.assign(new Error(message), { remote: true }));
  const ROOMS = { getByName: () => new Proxy({}, { get: () => fail }) };
  return app.request(path, init, { ...env, ROOMS });
}

const bearing = (token, method) => ({ method, headers: { Authorization: `Bearer ${token}` } });

test.each([
  ["Exceeded allowed rows written in Durable Objects free tier.", "rows written"],
  ["Exceeded allowed rows written", "rows written"],
  ["Exceeded allowed duration in Durable Objects free tier.", "duration"],
  [NO_REQUESTS, "volume of requests"],
])("%j is a 503, and the log names the allowance", async (message, allowance) => {
  const response = await withRoomsFailing(message, "/v1/games", { method: "POST" });
  expect([response.status, response.headers.get("Retry-After")]).toEqual([503, "60"]);
  expect(log.mock.calls).toMatchObject([
    [{ message: `An allowance of Durable Objects ran out: ${allowance}` }],
  ]);
});

test.each([
  ["Durable Object reset because its code was updated.", 503],
  ["Durable Object's isolate exceeded its memory limit and was reset.", 503],
  ["internal error; reference = abc", 503],
  ["Cannot read properties of undefined (reading 'white')", 500],
])("%j from inside a room is a %i", async (message, status) => {
  expect((await withRoomsFailing(message, "/v1/games", { method: "POST" })).status).toBe(status);
});

test("D1's allowances are named too", async () => {
  const error = new Error(
    "D1_ERROR: Your account has exceeded D1's free tier daily row read limit.",
  );
  const DB = {
    prepare() {
      throw error;
    },
  };
  expect((await app.request("/v1/games", {}, { ...env, DB })).status).toBe(503);
  expect(log.mock.calls).toMatchObject([
    [{ message: "An allowance of D1 ran out: daily row read" }],
  ]);
});

test("without rooms a finished game can be read, and one in progress is not given up", async () => {
  const [finished, live] = [await newGame(), await newGame()];
  await finished.play(...FOOLS_MATE);
  await finished.wait(0);
  await live.wait(0);
  const status = async (...request) => (await withRoomsFailing(NO_REQUESTS, ...request)).status;
  for (const part of ["", "/game.pgn", "/board.svg", "/board.txt"]) {
    expect([await status(finished.path + part), await status(live.path + part)]).toEqual([
      200, 503,
    ]);
  }
  expect(await status(`/v1/games/${"0".repeat(24)}`)).toBe(503);

  const rematch = [`${finished.path}/rematch`, bearing(finished.seats.white.token, "POST")];
  const socket = [`${finished.path}/socket`, { headers: { Upgrade: "websocket" } }];
  expect([await status(...rematch), await status(...socket)]).toEqual([503, 503]);
  await finished.wait(HOUR);
  expect([await status(...rematch), await status(...socket)]).toEqual([409, 101]);
});

test("deleting a label loses track of no room that it could not reach", async () => {
  const game = await newGame({ label: "Rude" });
  await game.wait(0);
  const request = ["/v1/games?label=Rude", bearing(env.OWNER_KEY, "DELETE")];
  expect((await withRoomsFailing(NO_REQUESTS, ...request)).status).toBe(503);
  expect(await (await app.request(...request, env)).json()).toEqual({ deleted: 1, cursor: null });
  expect(await game.hasStorage()).toBe(false);
});
