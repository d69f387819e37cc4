import { env } from "cloudflare:workers";
import { Webhook } from "standardwebhooks";
import { expect, onTestFinished, test, vi } from "vitest";
import { DAY, HOUR, MINUTE, SECOND } from "../../../src/protocol/time.ts";
import { call } from "../../support/api.ts";
import { advance, FOOLS_MATE, newGame, useStoppedClock } from "../../support/games.ts";
import { asOwner, importPgn } from "../../support/history.ts";
import { captureLog } from "../../support/log.ts";

useStoppedClock();

const SECRET = `whsec_${btoa("a key of thirty-two bytes, truly")}`;

/** Stands in for the network. It keeps each webhook, once the library has checked its signature. */
function receiver(answer = () => new Response(), settings = {}) {
  Object.assign(
    env,
    { WEBHOOK_URL: "http://127.0.0.1/hook?key=hidden", WEBHOOK_SECRET: SECRET },
    settings,
  );
  const heard = [];
  const spy = vi.spyOn(globalThis, "fetch").mockImplementation(async (_, { body, headers }) => {
    const webhook = new Webhook(SECRET).verify(body, headers);
    heard.push({ id: headers["webhook-id"], heardAt: Date.now(), ...webhook });
    return await answer(webhook);
  });
  onTestFinished(() => {
    spy.mockRestore();
    Object.assign(env, { WEBHOOK_URL: undefined, WEBHOOK_SECRET: undefined });
  });
  return heard;
}

const failing = () => new Response(null, { status: 500 });
const status = async () => (await asOwner("GET", "/v1/webhooks")).body;

test("a secret that has lost its padding signs in the same way", async () => {
  const heard = receiver(undefined, { WEBHOOK_SECRET: SECRET.replace(/=$/, "") });
  const game = await newGame();
  await game.play(...FOOLS_MATE);
  await game.wait(0);
  expect(heard).toMatchObject([{ type: "game.ended" }]);
});

test("a game's end is told once, and so is a correction after it is archived", async () => {
  const heard = receiver();
  const game = await newGame({ timeControl: { initial: 300 } });
  await game.play(...FOOLS_MATE);
  await game.wait(0);
  await game.evict();
  await game.wait(DAY);
  expect(heard).toMatchObject([{ type: "game.ended", timestamp: "2100-01-01T00:00:00.000Z" }]);
  expect(heard[0].data).toEqual({ game: await game.read() });
  await asOwner("PUT", `${game.path}/result`, { score: "1-0" });
  expect(heard[1].data.game.result.score).toBe("1-0");
  expect(heard[1].id).not.toBe(heard[0].id);
});

test("two corrections of an archived game are each retried with their own result", async () => {
  captureLog();
  let answer = () => new Response();
  const heard = receiver(() => answer());
  const game = await newGame();
  await game.post("white", "resign");
  await game.wait(DAY);
  answer = failing;
  for (const score of ["1-0", "1/2-1/2"]) await asOwner("PUT", `${game.path}/result`, { score });
  answer = () => new Response();
  await game.wait(MINUTE);
  const told = heard.map(
    ({ id, data }) => `${id.slice(-1)} ${data.game.seq} ${data.game.result.score}`,
  );
  expect([...new Set(told)]).toEqual(["1 1 0-1", "2 2 1-0", "3 3 1/2-1/2"]);
});

test("a game of days tells each turn as it was, from when both seats are taken", async () => {
  const heard = receiver();
  const game = await newGame({ timeControl: { daysPerMove: 3 }, black: "open" });
  game.seats.black = (await game.join({})).body;
  await game.play(...FOOLS_MATE);
  await game.wait(0);
  const told = heard.map(({ type, data }) => `${data.game.ply} ${type}`).sort();
  expect(told).toEqual([
    "0 game.turn",
    "1 game.turn",
    "2 game.turn",
    "3 game.turn",
    "4 game.ended",
  ]);
});

test("a dead receiver is tried for a day under one id, and the room stays until then", async () => {
  const logged = captureLog();
  const heard = receiver(failing);
  const game = await newGame();
  await game.post("white", "resign");
  await game.wait(23 * HOUR);
  expect(await game.hasStorage()).toBe(true);
  await game.evict();
  await game.wait(2 * HOUR);
  expect(await game.hasStorage()).toBe(false);

  const times = heard.map(({ heardAt }) => heardAt - heard[0].heardAt);
  expect([times[1], times.at(-1), times.length]).toEqual([SECOND, DAY, 26]);
  expect(new Set(heard.map(({ id }) => id)).size).toBe(1);
  expect((await status()).failures).toContainEqual(
    expect.objectContaining({
      subject: game.id,
      attempts: 26,
      error: "The receiver answered 500.",
    }),
  );
  expect(JSON.stringify(logged.mock.calls)).not.toContain("hidden");
});

test("one that is refused holds up no other, and shows as delivered once it is", async () => {
  captureLog();
  let isPicky = true;
  const heard = receiver(({ type }) =>
    isPicky && type === "game.turn" ? failing() : new Response(),
  );
  const game = await newGame({ timeControl: { daysPerMove: 1 } });
  await game.post("white", "resign");
  await game.wait(MINUTE);
  expect(heard.filter(({ type }) => type === "game.ended")).toHaveLength(1);
  isPicky = false;
  await game.wait(MINUTE);
  expect((await status()).failures.filter(({ subject }) => subject === game.id)).toMatchObject([
    { type: "game.turn", deliveredAt: expect.any(String) },
  ]);
});

test("a receiver that hangs holds up neither a move nor a flag", async () => {
  captureLog();
  let hangs = true;
  receiver(async () => {
    while (hangs) await scheduler.wait(10);
    return new Response();
  });
  const game = await newGame({ timeControl: { daysPerMove: 1 } });
  await game.play("e4", "e5");
  advance(DAY - 1);
  await game.ringAlarm();
  advance(1);
  await game.ringAlarm();
  expect((await game.historyRow()).result).toContain("timeout");
  hangs = false;
});

test.each([
  [{ WEBHOOK_URL: "http://club.example/hook" }, /WEBHOOK_URL/],
  [{ WEBHOOK_URL: "http://127.0.0.1.example/" }, /WEBHOOK_URL/],
  [{ WEBHOOK_URL: "club.example" }, /WEBHOOK_URL/],
  [{ WEBHOOK_SECRET: undefined }, /WEBHOOK_SECRET/],
  [{ WEBHOOK_SECRET: "not base64!" }, /WEBHOOK_SECRET/],
])("with %o nothing is sent, and the owner is told why", async (settings, problem) => {
  const heard = receiver(undefined, settings);
  const game = await newGame();
  await game.post("white", "resign");
  await game.wait(HOUR);
  expect([heard, await game.hasStorage()]).toEqual([[], false]);
  expect(await status()).toMatchObject({ enabled: false, problem: expect.stringMatching(problem) });
});

test("a retry does not carry a name that has been taken out meanwhile", async () => {
  captureLog();
  const heard = receiver(failing);
  const game = await newGame({ white: { name: "Zelda Child" } });
  await game.play(...FOOLS_MATE);
  await game.wait(0);
  await asOwner("PUT", `${game.path}/players/white`, {});
  await game.wait(10 * SECOND);
  const names = [heard[0], heard.at(-1)].map(({ data }) => data.game.players.white.name);
  expect(names).toEqual(["Zelda Child", null]);
});

test("an import keeps its notes while a dead receiver holds its room open", async () => {
  captureLog();
  receiver(failing);
  const [{ id }] = (await importPgn("1. e4 {Best by test} e5 1-0")).body.games;
  await asOwner("PUT", `/v1/games/${id}/result`, { score: "0-1" });
  const pgn = (await call("GET", `/v1/games/${id}/game.pgn`)).body;
  expect(pgn).toContain("{Best by test} 1... e5 0-1");
});
