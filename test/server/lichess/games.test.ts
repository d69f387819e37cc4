import { runInDurableObject } from "cloudflare:test";
import { beforeEach, expect, test } from "vitest";
import { STREAM_LIMITS } from "../../../src/protocol/lichess.ts";
import { call } from "../../support/api.ts";
import { advance, useStoppedClock } from "../../support/games.ts";
import { asOwner } from "../../support/history.ts";
import { expectError, expectOk, newUser } from "../../support/lichess.ts";
import { memberGame } from "../../support/members.ts";

useStoppedClock();

let ada = null;
let bot = null;
let game = null;
let stream = null;
let full = null;
const white = (path, body) => ada.post(`/board/game/${game.id}/${path}`, body);
const black = (path, body) => bot.post(`/bot/game/${game.id}/${path}`, body);

/** Plays from White's turn, and gives the last state that the bot hears. */
async function play(...moves) {
  let state = null;
  for (const [index, move] of moves.entries()) {
    expectOk(await (index % 2 ? black : white)(`move/${move}`));
    state = await stream.next();
  }
  return state;
}

async function start(settings) {
  game = await memberGame(ada, bot, settings);
  stream = await bot.stream(`/bot/game/stream/${game.id}`);
  full = JSON.parse(await stream.nextLine());
}

beforeEach(async () => {
  [ada, bot] = [await newUser(), await newUser({ bot: true })];
  await start({ timeControl: { initial: 600, increment: 5 } });
});

test("the stream gives the game, then each state, and closes after the last", async () => {
  const clocks = { wtime: 600_000, btime: 600_000, winc: 5000, binc: 5000 };
  expect(full).toEqual({
    type: "gameFull",
    id: game.id,
    createdAt: Date.now(),
    variant: { key: "standard", name: "Standard" },
    speed: "rapid",
    perf: { name: "Rapid" },
    rated: false,
    clock: { initial: 600_000, increment: 5000 },
    initialFen: "startpos",
    white: { id: ada.username.toLowerCase(), name: ada.username, rating: 1500 },
    black: { id: bot.username.toLowerCase(), name: bot.username, rating: 1500, title: "BOT" },
    state: { type: "gameState", moves: "", ...clocks, status: "started" },
  });
  expectOk(await black("chat", "room=player&text=Hi"));
  expect(await bot.get(`/bot/game/${game.id}/chat`)).toEqual([]);

  const last = await play("f2f3", "e7e5", "g2g4", "d8h4");
  expect(last).toMatchObject({ moves: "f2f3 e7e5 g2g4 d8h4", wtime: 605_000 });
  expect(last).toMatchObject({ type: "gameState", status: "mate", winner: "black" });
  expect(await stream.next()).toBeNull();
  expectOk(await black("move/d8h4"));
  expectOk(await black("chat", { room: "spectator", text: "Good game" }));

  const late = await ada.stream(`/board/game/stream/${game.id}`);
  expect((await late.next()).state).toEqual(last);
  expect(await late.next()).toBeNull();
  expect((await call("GET", `/game/export/${game.id}?clocks=true`)).body).toMatch(/Qh4#.*0-1/s);
});

test("a repeated move is played once, even after the reply to it", async () => {
  const [first, second] = await Promise.all([white("move/e2e4"), white("move/e2e4")]);
  expectOk(first);
  expectOk(second);
  expectError(await white("move/d2d4"), 400, "turn");
  expectOk(await black("move/e7e5?offeringDraw=false"));
  expectOk(await white("move/e2e4"));
  expectError(await white("move/e2e5"), 400);
  expect((await game.read()).ply).toBe(2);
});

test("a castling that leaves the king on its square is not played again as a king's move", async () => {
  await start({ variant: "chess960", fen: "r5kr/pppppppp/8/8/8/8/PPPPPPPP/R5KR w KQkq - 0 1" });
  await play("g1h1", "e7e5");
  advance(2100);
  expectOk(await white("move/g1h1"));
  expect((await game.read()).ply).toBe(2);

  advance(3000);
  expect(await play("g1h1")).toMatchObject({ moves: "g1h1 e7e5 g1h1" });
});

test("a game without a clock still has numbers, and Chess960 castles onto the rook", async () => {
  await start({ variant: "chess960", fen: "rk5r/pppppppp/8/8/8/8/PPPPPPPP/RK5R w KQkq - 0 1" });
  expect(full).not.toHaveProperty("clock");
  expect(await play("b1h1")).toMatchObject({ moves: "b1h1", wtime: 2 ** 31 - 1, binc: 0 });
});

test("draws are offered, declined and agreed, also with a move", async () => {
  await play("e2e4", "e7e5");
  expectOk(await black("draw/yes"));
  expect((await stream.next()).bdraw).toBe(true);
  expectOk(await white("draw/no"));
  expect(await stream.next()).not.toHaveProperty("bdraw");
  await play("g1f3?offeringDraw=true");
  expect((await stream.next()).wdraw).toBe(true);
  expectOk(await black("move/b8c6?offeringDraw=true"));
  expect((await stream.next()).status).toBe("draw");
});

test("asking for a draw claims a repetition", async () => {
  const there = ["g1f3", "g8f6", "f3g1", "f6g8"];
  await play(...there, ...there);
  expectOk(await white("draw/yes"));
  expect((await stream.next()).status).toBe("draw");
});

test("a takeback shortens the moves", async () => {
  await play("e2e4", "e7e5", "d1h5");
  expectOk(await white("takeback/yes"));
  expect((await stream.next()).wtakeback).toBe(true);
  expectOk(await black("takeback/yes"));
  expect((await stream.next()).moves).toBe("e2e4 e7e5");
});

test.each([
  ["resign", () => white("resign"), "black"],
  ["outoftime", () => game.wait(700_000), "black"],
  ["aborted", () => asOwner("DELETE", game.path), undefined],
])("the status %s ends the stream", async (status, end, winner) => {
  await play("e2e4", "e7e5");
  await end();
  const last = await stream.next();
  expect([last.status, last.winner]).toEqual([status, winner]);
  expect(await stream.next()).toBeNull();
});

test("a player is present on her stream, and gone when it closes", async () => {
  const hers = await ada.stream(`/board/game/stream/${game.id}`);
  await hers.next();
  await play("e2e4", "e7e5");
  expect((await game.read()).players.white.online).toBe(true);
  expectError(await black("claim-victory"), 400);

  await hers.close();
  expect(await stream.next()).toEqual({ type: "opponentGone", gone: true, claimWinInSeconds: 60 });
  advance(60_000);
  expectOk(await black("claim-victory/"));
  expect(await stream.next()).toMatchObject({ status: "timeout", winner: "black" });
});

test("a draw can be claimed in place of that victory", async () => {
  const hers = await ada.stream(`/board/game/stream/${game.id}`);
  await hers.next();
  await play("e2e4", "e7e5");
  await hers.close();
  await stream.next();
  expectError(await black("claim-draw"), 400);
  advance(60_000);
  expectOk(await black("claim-draw"));
  expect((await game.read()).result).toEqual({ score: "1/2-1/2", winner: null, reason: "left" });
});

test("the stream outlasts its room's hibernation, and the loss of its socket", async () => {
  await game.evict();
  expect((await play("e2e4")).moves).toBe("e2e4");
  await runInDurableObject(game.room, (_, state) => {
    for (const socket of state.getWebSockets()) socket.close(1012);
  });
  expectOk(await black("move/e7e5"));
  expect((await stream.next()).moves).toMatch(/^e2e4/);
  await expect.poll(async () => (await game.read()).players.black.online).toBe(true);
});

test("revoking a member's tokens ends her streams", async () => {
  const events = await bot.stream("/stream/event");
  await events.next();
  await asOwner("DELETE", `/v1/members/${bot.id}/tokens`);
  expect([await events.next(), await stream.next()]).toEqual([null, null]);
});

test("a member has one stream for a game, and a limited number of games", async () => {
  const first = stream;
  await bot.stream(`/bot/game/stream/${game.id}`);
  expect(await first.next()).toBeNull();
  for (let open = 1; open < STREAM_LIMITS.gameStreams; open++) await start();
  const { id } = await memberGame(ada, bot);
  expectError(await bot.call("GET", `/api/bot/game/stream/${id}`), 429, "20 games");
});

test("a quiet stream gets blank lines", async () => {
  expect(await stream.nextLine()).toBe("");
});

test.each([
  ["crazyhouse", "Crazyhouse", "e2e4 d7d5 e4d5 d8d5 P@e4", "started"],
  ["atomic", "Atomic", "g1f3 a7a6 f3e5 a6a5 e5f7", "variantEnd"],
])("%s is played under Lichess's name for it", async (variant, name, moves, status) => {
  await start({ variant });
  expect(full).toMatchObject({ variant: { key: variant, name }, initialFen: "startpos" });
  expect(await play(...moves.split(" "))).toMatchObject({ moves, status });
});
