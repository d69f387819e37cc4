import { runInDurableObject } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { DAY, MINUTE } from "../../../../src/protocol/time.ts";
import { call } from "../../../support/api.ts";
import {
  advance,
  expectProblem,
  FOOLS_MATE,
  newGame,
  TestGame,
  useStoppedClock,
} from "../../../support/games.ts";
import { TestSocket } from "../../../support/socket.ts";

useStoppedClock();

const isPresence = ({ type }) => type === "presence";

describe("a socket", () => {
  test("gets the game, then every event in order, from HTTP and sockets alike", async () => {
    const game = await newGame({ black: "open" });
    const watcher = await TestSocket.open(game);
    expect(await watcher.hear(Boolean)).toEqual({ type: "game", game: await game.read() });

    game.seats.black = (await game.join({})).body;
    const black = await TestSocket.seated(game, "black");
    for (const [ply, move] of FOOLS_MATE.entries()) {
      if (ply % 2 === 0) await game.play(move);
      else expect((await black.ask({ type: "move", move })).type).toBe("ok");
    }
    await watcher.drain();
    expect(
      watcher.events.map(({ event, move, state }) => [state.seq, event, move?.san, state.status]),
    ).toEqual([
      [1, "join", undefined, "active"],
      [2, "move", "f3", "active"],
      [3, "move", "e5", "active"],
      [4, "move", "g4", "active"],
      [5, "move", "Qh4#", "over"],
    ]);
    expect(await game.read()).toMatchObject(watcher.events.at(-1).state);
    const { game: synced } = await watcher.exchange('{"type": "sync"}', "game");
    expect(synced).toEqual(await game.read());
  });

  test("cannot act without a seat", async () => {
    const game = await newGame();
    const watcher = await TestSocket.open(game);
    expect(await watcher.ask({ type: "hello", token: "wrong" })).toMatchObject({
      code: "unauthorized",
    });
    expect(await watcher.ask({ type: "resign" })).toMatchObject({
      type: "error",
      code: "unauthorized",
    });
    expect((await game.read()).seq).toBe(0);
  });

  test("may send a move right behind its hello", async () => {
    const game = await newGame();
    const socket = await TestSocket.open(game);
    await game.evict();
    const answers = await Promise.all([
      socket.ask({ type: "hello", token: game.seats.white.token }),
      socket.ask({ type: "move", move: "e4" }),
    ]);
    expect(answers.map(({ type }) => type)).toEqual(["ok", "ok"]);
  });

  test("keeps its seat across hibernation", async () => {
    const game = await newGame();
    const white = await TestSocket.seated(game, "white");
    await game.evict();
    expect((await game.read()).players.white.online).toBe(true);
    await game.evict();
    expect((await white.ask({ type: "move", move: "e4" })).type).toBe("ok");
    await game.evict();
    expect((await white.ask({ type: "move", move: "e5" })).code).toBe("not-your-turn");
  });

  test("has its ping answered by the platform, not the room", async () => {
    const game = await newGame();
    const socket = await TestSocket.open(game);
    await game.evict();
    await socket.drain();
    const answeredAt = await runInDurableObject(game.room, (_, ctx) =>
      ctx.getWebSocketAutoResponseTimestamp(ctx.getWebSockets()[0]),
    );
    expect(answeredAt).toBeInstanceOf(Date);
  });

  test("whose pings have stopped does not keep its player present", async () => {
    const game = await newGame();
    const dead = await TestSocket.seated(game, "black");
    // The platform stamps the ping with the real time, which the stopped clock is far ahead of.
    await dead.drain();
    await (await TestSocket.seated(game, "black")).close();
    expect(await dead.closed).toBe(1000);
    expect((await game.read()).players.black.online).toBe(false);
  });

  test("shows a player as present until their last socket has gone", async () => {
    const game = await newGame();
    const watcher = await TestSocket.open(game);
    const tabs = [await TestSocket.seated(game, "black"), await TestSocket.seated(game, "black")];
    await tabs[0].close();
    await game.evict();
    await tabs[1].close();
    await watcher.hear((message) => isPresence(message) && !message.black);
    expect(watcher.messages.filter(isPresence)).toEqual([
      { type: "presence", white: false, black: true },
      { type: "presence", white: false, black: false },
    ]);
    expect(await game.read()).toMatchObject({ seq: 0, players: { black: { online: false } } });
  });
});

test("an idle game holds no timer", async () => {
  const timers = [vi.spyOn(globalThis, "setTimeout"), vi.spyOn(globalThis, "setInterval")];
  const cleared = vi.spyOn(globalThis, "clearTimeout");
  const waits = vi.spyOn(scheduler, "wait");
  onTestFinished(() => vi.restoreAllMocks());

  const game = await newGame({ timeControl: { initial: 300 } });
  const white = await TestSocket.seated(game, "white");
  await white.ask({ type: "move", move: "e4" });
  await game.play("e5");
  await game.wait(MINUTE);

  // The room shares this isolate. The one timer that it set was its patience with D1.
  const started = timers.flatMap(({ mock }) => mock.results.map(({ value }) => value));
  expect(started).not.toHaveLength(0);
  expect(cleared.mock.calls.flat()).toEqual(expect.arrayContaining(started));
  expect(waits).not.toHaveBeenCalled();
});

describe("a bad message", () => {
  test.each([
    ["broken JSON", '{"type": "move"', "invalid-request"],
    ["nothing", "", "invalid-request"],
    ["null", "null", "invalid-request"],
    ["an array", "[]", "invalid-request"],
    ["an unknown type", '{"type": "constructor"}', "invalid-request"],
    ["an unknown field", '{"type": "resign", "__proto__": 1}', "invalid-request"],
    ["a missing field", '{"type": "move"}', "invalid-request"],
    ["a wrong seq", '{"type": "resign", "seq": -1}', "invalid-request"],
    ["a wrong id", '{"type": "resign", "id": {}}', "invalid-request"],
    ["binary data", new TextEncoder().encode('{"type": "resign"}'), "invalid-request"],
    ["too many characters", `{"type": "resign"}${" ".repeat(66_000)}`, "too-large"],
    ["too many bytes", `{"type": "move", "move": "${"♞".repeat(22_000)}"}`, "too-large"],
    ["too much binary data", new Uint8Array(66_000), "too-large"],
  ])("of %s gets an error and harms nothing", async (_, data, code) => {
    const game = await newGame();
    const [white, watcher] = [await TestSocket.seated(game, "white"), await TestSocket.open(game)];
    expect(await white.exchange(data, "error")).toMatchObject({
      id: null,
      code,
      detail: expect.any(String),
    });
    expect((await white.ask({ type: "move", move: "e4", seq: 0 })).type).toBe("ok");
    await watcher.drain();
    expect(watcher.messages.map(({ type }) => type)).toEqual(["game", "event", "pong"]);
  });

  test("too often is limited for a minute, though what is valid still stands", async () => {
    const game = await newGame();
    const white = await TestSocket.seated(game, "white");
    for (let count = 0; count < 60; count++) {
      expect((await white.ask({ type: "move", move: "e5" })).code).toBe("illegal-move");
    }
    await game.evict();
    expect((await white.ask({ type: "move", move: "e5" })).code).toBe("rate-limited");
    expect((await white.ask({ type: "hello", token: game.seats.white.token })).code).toBe(
      "rate-limited",
    );
    for (const message of [{ type: "move", move: "e4" }, { type: "sync" }, { type: "resign" }]) {
      expect((await white.ask(message)).type).toBe("ok");
    }
    advance(MINUTE);
    expect((await white.ask({ type: "draw" })).code).toBe("game-over");
  });
});

describe("what a socket can make the room send", () => {
  const snapshots = ({ messages }) => messages.filter(({ type }) => type === "game").length - 1;

  test("is 20 snapshots a minute, and 100 in all", async () => {
    const game = await newGame();
    const watcher = await TestSocket.open(game);
    for (let minute = 0; minute < 5; minute++) {
      for (let count = 0; count < 20; count++) await watcher.ask({ type: "sync" });
      if (minute === 4) break;
      await game.evict();
      expect(await watcher.ask({ type: "sync" })).toMatchObject({
        code: "rate-limited",
        reason: "syncs",
      });
      advance(MINUTE);
    }
    expect([await watcher.closed, snapshots(watcher)]).toEqual([1008, 100]);
  });

  test("ends with a flood, and the game goes on", async () => {
    const game = await newGame();
    const white = await TestSocket.seated(game, "white");
    const start = white.messages.length;
    for (let id = 0; id < 1100; id++)
      white.raw.send(JSON.stringify({ type: "draw", decline: true, id }));
    expect(await white.closed).toBe(1008);
    // The hello was the first of its 1,000.
    expect(white.messages.slice(start).filter(({ type }) => type === "ok")).toHaveLength(999);
    expect((await game.play("e4")).state.players.white.online).toBe(false);
  });
});

describe("close codes", () => {
  test("4404 for a game that does not exist, which stores nothing", async () => {
    const game = new TestGame("f".repeat(24));
    expect(await (await TestSocket.open(game)).closed).toBe(4404);
    expect(await game.hasStorage()).toBe(false);
  });

  test("4000 after the game, when it is archived and for whoever comes later", async () => {
    const game = await newGame();
    const present = await TestSocket.seated(game, "white");
    await game.play(...FOOLS_MATE);
    await game.wait(DAY);
    for (const socket of [present, await TestSocket.open(game)]) {
      expect(await socket.closed).toBe(4000);
      expect(socket.messages.at(-1)).toEqual({ type: "game", game: await game.read() });
    }
    expect(await game.hasStorage()).toBe(false);
  });

  test("4403 for an origin that is not allowed", async () => {
    const game = await newGame();
    env.ALLOWED_ORIGINS = "https://club.example";
    onTestFinished(() => {
      env.ALLOWED_ORIGINS = undefined;
    });
    const stranger = await TestSocket.open(game, { Origin: "https://other.example" });
    expect([await stranger.closed, stranger.messages]).toEqual([4403, []]);
    for (const headers of [{ Origin: "https://club.example" }, {}]) {
      expect((await (await TestSocket.open(game, headers)).hear(Boolean)).type).toBe("game");
    }
  });

  test("a plain request is told that the address is a socket", async () => {
    expectProblem(await call("GET", `${(await newGame()).path}/socket`), 400, "invalid-request");
  });
});
