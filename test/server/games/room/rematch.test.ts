import { runInDurableObject } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { DAY, HOUR, MINUTE } from "../../../../src/protocol/time.ts";
import { sha256 } from "../../../../src/server/platform/secrets.ts";
import { call } from "../../../support/api.ts";
import {
  advance,
  expectProblem,
  FOOLS_MATE,
  newGame,
  TestGame,
  useStoppedClock,
} from "../../../support/games.ts";
import { captureLog } from "../../../support/log.ts";
import { TestSocket } from "../../../support/socket.ts";

useStoppedClock();

describe("a rematch", () => {
  async function offered(settings) {
    const game = await newGame(settings);
    await game.post("white", "resign");
    await game.post("white", "rematch");
    return game;
  }

  test("swaps the colours and keeps the settings, the start position and the tokens", async () => {
    const game = await offered({
      variant: "chess960",
      timeControl: { initial: 60 },
      label: "Club",
      visibility: "public",
    });
    const watcher = await TestSocket.open(game);
    const answers = await Promise.all(
      [1, 2, 3].map(async () => (await game.post("black", "rematch", { seq: 2 })).body.state),
    );
    const { next } = answers[0];
    expect(answers).toMatchObject(
      Array(3).fill({ seq: 3, next: expect.stringMatching(next), offers: { rematch: null } }),
    );
    await watcher.drain();
    expect(watcher.events).toMatchObject([{ event: "rematch", state: { next } }]);

    const { variant, initialFen, timeControl, label, visibility, players } = await game.read();
    expect(
      (await call("GET", `/v1/games/${next}`, { token: game.seats.white.token })).body,
    ).toMatchObject({
      ...{ variant, initialFen, timeControl, label, visibility },
      status: "active",
      you: "black",
      players: { white: players.black, black: players.white },
    });
    expectProblem(await game.decline("white", "rematch"), 409, "not-allowed");
    await game.wait(DAY);
    expect((await game.read()).next).toBe(next);
  });

  test("is announced only once its game exists, which the alarm sees to", async () => {
    const game = await offered();
    // With the id known beforehand, a table in the way makes the real room's creation fail.
    const next = new TestGame("ab".repeat(12));
    const inNextRoom = (sql) =>
      runInDurableObject(next.room, (_, { storage }) => void storage.sql.exec(sql));
    await inNextRoom("CREATE VIEW LOG AS SELECT 1");
    vi.spyOn(crypto, "getRandomValues").mockImplementationOnce((bytes) => bytes.fill(0xab));
    captureLog();
    onTestFinished(() => vi.restoreAllMocks());

    expectProblem(await game.post("black", "rematch"), 503, "unavailable");
    advance(2 * HOUR);
    await game.ringAlarm();
    expect(await game.read()).toMatchObject({ seq: 2, next: null });

    await inNextRoom("DROP VIEW LOG");
    await game.evict();
    await game.wait(10 * MINUTE);
    expect((await game.read()).next).toBe(next.id);
    expect((await next.read()).status).toBe("active");
  });

  test("that is not announced yet is deleted with its game", async () => {
    const game = await offered();
    const next = new TestGame("cd".repeat(12));
    const tokenHash = await sha256(game.seats.black.token);
    onTestFinished(() => vi.restoreAllMocks());
    // In one turn of the room, so that the deletion falls between agreeing and announcing.
    const answer = await runInDurableObject(game.room, async (room) => {
      const agreed = Promise.withResolvers();
      vi.spyOn(crypto, "getRandomValues").mockImplementationOnce((bytes) => {
        agreed.resolve();
        return bytes.fill(0xcd);
      });
      const accepting = room.command(tokenHash, { type: "rematch" });
      await agreed.promise;
      await room.wipe();
      return await accepting;
    });
    expect(answer).toMatchObject({ ok: false, error: { code: "not-found" } });
    await next.wait(0);
    expectProblem(await call("GET", next.path), 404, "not-found");
    expect([await game.hasStorage(), await next.hasStorage()]).toEqual([false, false]);
  });

  test("counts as a new game for the address that agrees to it, by HTTP or socket", async () => {
    const headers = { "CF-Connecting-IP": "192.0.2.7" };
    const game = await offered();
    const limit = vi.spyOn(env.NEW_GAMES, "limit").mockResolvedValue({ success: false });
    onTestFinished(() => vi.restoreAllMocks());
    const { token } = game.seats.black;
    const answer = await call("POST", `${game.path}/rematch`, { token, headers });
    expectProblem(answer, 429, "rate-limited", "rematches");
    const socket = await TestSocket.open(game, headers);
    await socket.ask({ type: "hello", token });
    expect((await socket.ask({ type: "rematch" })).code).toBe("rate-limited");
    // Repeating an offer starts no game, so it costs nothing.
    expect((await game.post("white", "rematch")).status).toBe(200);
    expect(limit.mock.calls).toEqual(Array(2).fill([{ key: "192.0.2.7" }]));
    expect((await game.read()).next).toBeNull();
  });

  test("needs a finished game, an opponent, and less than an hour since the end", async () => {
    const game = await newGame();
    expectProblem(await game.post("white", "rematch"), 409, "not-allowed", "game-not-over");
    await game.play(...FOOLS_MATE);
    await game.post("white", "rematch");
    advance(HOUR);
    expect((await game.read()).offers.rematch).toBeNull();
    expectProblem(await game.post("black", "rematch"), 409, "not-allowed", "rematch-expired");

    const lonely = await newGame({ black: "open" });
    await lonely.post("white", "abort");
    expectProblem(await lonely.post("white", "rematch"), 409, "not-allowed", "no-opponent");
  });
});
