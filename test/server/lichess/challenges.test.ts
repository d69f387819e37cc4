import { beforeEach, describe, expect, test } from "vitest";
import { call } from "../../support/api.ts";
import { advance, useStoppedClock } from "../../support/games.ts";
import { asOwner } from "../../support/history.ts";
import { expectError, expectOk, newUser, openLines } from "../../support/lichess.ts";

const BLITZ = { "clock.limit": 180, "clock.increment": 2 };
const ENDGAME = "4k3/8/8/8/8/8/4P3/4K3 b - - 0 1";

let bot = null;
let ada = null;
let events = null;
const challenge = (body) => ada.post(`/challenge/${bot.username.toLowerCase()}`, body);

beforeEach(async () => {
  [bot, ada] = [await newUser({ bot: true }), await newUser()];
  events = await bot.stream("/stream/event");
});

test("a challenge is heard and accepted, and its game starts and finishes under its id", async () => {
  const nulls = { days: null, color: null, variant: null, fen: null };
  const { body: made } = await challenge({ rated: false, ...BLITZ, ...nulls });
  expect(events.headers.get("Content-Type")).toBe("application/x-ndjson");
  expect(await events.next()).toEqual({ type: "challenge", challenge: made });
  expect(made).toEqual({
    id: expect.any(String),
    url: `https://rookery.test/play/${made.id}`,
    status: "created",
    challenger: { id: ada.username.toLowerCase(), name: ada.username, rating: 1500 },
    destUser: { id: bot.username.toLowerCase(), name: bot.username, rating: 1500, title: "BOT" },
    variant: { key: "standard", name: "Standard" },
    rated: false,
    speed: "blitz",
    perf: { name: "Blitz", icon: "♞" },
    timeControl: { type: "clock", limit: 180, increment: 2, show: "3+2" },
    color: "random",
    finalColor: expect.stringMatching(/^(white|black)$/),
  });
  expect(await bot.get("/challenge")).toEqual({ in: [made], out: [] });

  expectOk(await bot.post(`/challenge/${made.id}/accept`));
  expectOk(await bot.post(`/challenge/${made.id}/accept`));
  const { type, game } = await events.next();
  expect(type).toBe("gameStart");
  expect(game).toMatchObject({
    id: made.id,
    gameId: made.id,
    speed: "blitz",
    color: made.finalColor === "white" ? "black" : "white",
    isMyTurn: made.finalColor === "black",
    secondsLeft: 180,
    opponent: { username: ada.username },
  });
  expect(await bot.get("/account/playing")).toEqual({ nowPlaying: [game] });

  expectOk(await ada.post(`/board/game/${made.id}/abort`));
  expect(await events.next()).toMatchObject({
    type: "gameFinish",
    game: { id: made.id, status: { id: 25, name: "aborted" } },
  });
});

test("a decline carries its reason, and a challenge that is gone is a 404", async () => {
  const hers = await ada.stream("/stream/event");
  const { id } = (await challenge("clock.limit=60&clock.increment=0&rated=False")).body;
  expectOk(await bot.post(`/challenge/${id}/decline`, "reason=tooFast"));
  expect((await hers.next()).type).toBe("challenge");
  expect(await hers.next()).toMatchObject({
    type: "challengeDeclined",
    challenge: {
      id,
      speed: "bullet",
      declineReason: "That clock is too fast.",
      declineReasonKey: "toofast",
    },
  });
  expect((await ada.call("GET", `/v1/challenges/${id}`)).body.declineReason).toBe("too-fast");

  const second = (await challenge()).body;
  expectOk(await ada.post(`/challenge/${second.id}/cancel`));
  await hers.next();
  expect(await hers.next()).toMatchObject({
    type: "challengeCanceled",
    challenge: { id: second.id },
  });
  expectError(await bot.post(`/challenge/${second.id}/accept`), 404);
});

test("a new event stream replaces the old, and is told what stands", async () => {
  const { id } = (await challenge({ days: 3 })).body;
  await bot.post(`/challenge/${id}/accept`);
  const waiting = (await challenge()).body;
  const again = await bot.stream("/stream/event");
  expect(await again.next()).toMatchObject({
    type: "gameStart",
    game: { id, speed: "correspondence", secondsLeft: 3 * 86_400 },
  });
  expect(await again.next()).toEqual({ type: "challenge", challenge: waiting });
  expect(waiting.timeControl).toEqual({ type: "unlimited" });
  expect((await events.next()).challenge.timeControl.daysPerTurn).toBe(3);
  while (await events.next());
  expect(await bot.get(`/users/status?ids=${bot.username}`)).toMatchObject([{ online: true }]);
});

test.each([
  ["standard", "Standard"],
  ["chess960", "Chess960", /^\w{8}\/p{8}\//],
  ["fromPosition", "From Position", ENDGAME],
  ["kingOfTheHill", "King of the Hill"],
  ["threeCheck", "Three-check"],
  ["antichess", "Antichess"],
  ["horde", "Horde"],
  ["racingKings", "Racing Kings"],
])("%s goes by Lichess's names", async (key, name, start = "startpos") => {
  const { body } = await challenge({ variant: key, fen: start === ENDGAME ? start : null });
  expect(body.variant).toEqual({ key, name });
  expect(body.initialFen ?? "startpos").toMatch(start);
  await bot.post(`/challenge/${body.id}/accept`);
  const full = await (await bot.stream(`/bot/game/stream/${body.id}`)).next();
  expect(full).toMatchObject({ variant: { key, name }, initialFen: body.initialFen ?? start });
});

test("rules that Lichess lacks can only be declined", async () => {
  await ada.call("POST", "/v1/challenges", { opponent: bot.id, variant: "zebra" });
  const { id, variant } = (await events.next()).challenge;
  expect(variant.key).toBe("custom");
  expectError(await bot.post(`/challenge/${id}/accept`), 400, "rules");
  await bot.call("POST", `/v1/challenges/${id}/accept`);
  expect(await bot.get("/account/playing")).toEqual({ nowPlaying: [] });
  expectError(await bot.call("GET", `/api/bot/game/stream/${id}`), 400, "rules");
});

test("a visitor cannot pass for the bot by taking its name", async () => {
  await asOwner("PUT", "/v1/doors", { publicBots: true });
  const body = { opponent: bot.id, color: "white", player: { name: bot.username } };
  await call("POST", "/v1/challenges", { body });
  const { id, challenger } = (await events.next()).challenge;
  const name = `${bot.username} (guest)`;
  expect(challenger).toEqual({ id: name.toLowerCase(), name });
  await bot.post(`/challenge/${id}/accept`);
  const { white, black } = await (await bot.stream(`/bot/game/stream/${id}`)).next();
  expect([white.name, black.name]).toEqual([challenger.name, bot.username]);
});

test("two people play a rated game", async () => {
  const bea = await newUser();
  const { body } = await ada.post(`/challenge/${bea.username}`, {
    rated: true,
    color: "white",
    ...BLITZ,
  });
  expect(body.rated).toBe(true);
  await bea.post(`/challenge/${body.id}/accept`);
  await ada.post(`/board/game/${body.id}/move/e2e4`);
  await bea.post(`/board/game/${body.id}/move/e7e5`);
  await bea.post(`/board/game/${body.id}/resign`);
  expect((await ada.get("/account")).perfs.blitz.rating).toBeGreaterThan(1500);
});

test("a clock of 0 starts with its increment, and her list has the last move", async () => {
  const { body } = await challenge({ "clock.limit": 0, "clock.increment": 5, color: "white" });
  expect(body.timeControl).toEqual({ type: "clock", limit: 0, increment: 5, show: "0+5" });
  await bot.post(`/challenge/${body.id}/accept`);
  expect((await ada.get("/account/playing")).nowPlaying[0].lastMove).toBe("");
  expectOk(await ada.post(`/board/game/${body.id}/move/e2e4`));
  const { nowPlaying } = await bot.get("/account/playing");
  expect(nowPlaying).toMatchObject([{ lastMove: "e2e4", secondsLeft: 5 }]);
});

test("cancelling an accepted challenge aborts its game, until both have moved", async () => {
  for (const moves of [[], ["e2e4", "e7e5"]]) {
    const { id } = (await challenge({ ...BLITZ, color: "white" })).body;
    await bot.post(`/challenge/${id}/accept`);
    for (const [ply, move] of moves.entries()) {
      await [ada, bot][ply].post(`/board/game/${id}/move/${move}`);
    }
    const { status } = await ada.post(`/challenge/${id}/cancel`);
    const { result } = (await call("GET", `/v1/games/${id}`)).body;
    expect([status, result?.reason]).toEqual(
      moves.length > 0 ? [400, undefined] : [200, "aborted"],
    );
  }
});

describe("a challenge to a bot", () => {
  useStoppedClock();
  const keptAlive = () =>
    openLines(`/api/challenge/${bot.username}`, ada.token, { ...BLITZ, keepAliveStream: true });

  test("expires in 20 s if its clock is in minutes", async () => {
    const [quick, slow] = [await challenge(BLITZ), await challenge({ days: 1 })];
    advance(19_999);
    expect((await bot.get("/challenge")).in).toHaveLength(2);
    advance(1);
    expectError(await bot.post(`/challenge/${quick.body.id}/accept`), 404, "expired");
    expectOk(await bot.post(`/challenge/${slow.body.id}/accept`));
  });

  test.each([
    ["accept", "accepted"],
    ["decline", "declined"],
  ])("is kept alive by its stream, which tells of an answer: %s", async (answer, done) => {
    const stream = await keptAlive();
    const { id, status } = await stream.next();
    expect(status).toBe("created");
    advance(60_000);
    expectOk(await bot.post(`/challenge/${id}/${answer}`));
    expect([await stream.next(), await stream.next()]).toEqual([{ done }, null]);
  });

  test("has 20 s left once its stream has closed", async () => {
    const stream = await keptAlive();
    const { id } = await stream.next();
    await stream.close();
    const life = async () =>
      Date.parse((await ada.call("GET", `/v1/challenges/${id}`)).body.expiresAt) - Date.now();
    await expect.poll(life, { timeout: 60_000, interval: 500 }).toBeLessThanOrEqual(20_000);
  });
});

test("our computer takes a challenge, and moves", async () => {
  const { status, body } = await bot.post("/challenge/ai", { level: 1, color: "black" });
  expect(status).toBe(201);
  expect(await events.next()).toMatchObject({ game: { id: body.id, opponent: { ai: 1 } } });
  const game = await bot.stream(`/bot/game/stream/${body.id}`);
  const { white, state } = await game.next();
  expect(white.aiLevel).toBe(1);
  expect(state.moves || (await game.next()).moves).toMatch(/^\w{4}$/);
});

test.each([
  [{ variant: "bughouse" }, "variant"],
  [{ variant: "horde", fen: ENDGAME }, "fen"],
  [{ fen: "nonsense" }, "FEN"],
  [{ "clock.limit": 0, "clock.increment": 0 }, "clock.limit"],
  [{ "clock.increment": 1 }, "clock.limit"],
  [{ rated: true }, "bot"],
  ["{broken", "JSON"],
])("%j is refused", async (body, words) => {
  expectError(await challenge(body), 400, words);
});
