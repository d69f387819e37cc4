import { runInDurableObject } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { DAY, HOUR, MINUTE, SECOND } from "../../../../src/protocol/time.ts";
import { call } from "../../../support/api.ts";
import {
  advance,
  breakHistory,
  expectProblem,
  FOOLS_MATE,
  JANE,
  newGame,
  useStoppedClock,
} from "../../../support/games.ts";
import { captureLog } from "../../../support/log.ts";

async function outage() {
  const logged = captureLog();
  const mend = await breakHistory();
  onTestFinished(mend);
  return { logged, mend };
}

test("with D1 failing play goes on, and history catches up by itself afterwards", async () => {
  const { logged, mend } = await outage();
  const game = await newGame();
  const { state } = await game.play(...FOOLS_MATE);
  await vi.waitFor(
    () => expect(logged).toHaveBeenCalledWith(expect.objectContaining({ gameId: game.id })),
    60_000,
  );
  expect(await game.historyRow()).toBeNull();

  await mend();
  await expect
    .poll(() => game.historyRow(), { timeout: 60_000 })
    .toMatchObject({ stage: "over", fen: state.fen });
});

describe("as time passes", () => {
  useStoppedClock();

  test("history has a new status at once, and moves within five minutes", async () => {
    const game = await newGame();
    await game.wait(0);
    expect(await game.historyRow()).toMatchObject({ stage: "active", ply: 0 });
    await game.play("e4", "e5");
    await game.wait(MINUTE);
    expect((await game.historyRow()).ply).toBe(0);
    await game.wait(4 * MINUTE);
    expect((await game.historyRow()).ply).toBe(2);
    await game.post("white", "resign");
    await game.wait(0);
    expect(await game.historyRow()).toMatchObject({ stage: "over", seq: 3 });
  });

  test("history has a new game and a new player by the time of the answer", async () => {
    const game = await newGame({ black: "open" });
    expect(await game.historyRow()).toMatchObject({ seq: 0 });
    await game.join({ player: JANE });
    expect(await game.historyRow()).toMatchObject({ stage: "active", seq: 1 });
    await game.wait(0);
    expect(await game.alarmTime()).toBeGreaterThan(Date.now() + MINUTE);
  });

  test("a new game that history could not take is tried again at once", async () => {
    const { mend } = await outage();
    const game = await newGame();
    await mend();
    await game.evict();
    await game.wait(SECOND);
    expect(await game.historyRow()).toMatchObject({ stage: "active" });
  });

  test("a room that hibernates between moves keeps history within five minutes", async () => {
    const game = await newGame();
    for (const [ply, move] of ["e4", "e5", "Nf3", "Nc6", "Bb5", "a6"].entries()) {
      await game.evict();
      await game.play(move);
      await game.evict();
      await game.wait(2.5 * MINUTE);
      expect((await game.historyRow()).ply).toBeGreaterThanOrEqual(ply);
    }
    await game.wait(2.5 * MINUTE);
    expect((await game.historyRow()).ply).toBe(6);
    expect(await game.alarmTime()).toBeGreaterThan(Date.now() + DAY);
  });

  test("moves that an outage held back reach history though the room hibernates", async () => {
    const game = await newGame();
    const { mend } = await outage();
    await game.play("e4", "e5");
    for (const step of [() => {}, mend]) {
      await game.evict();
      await step();
      await game.wait(5 * MINUTE);
    }
    expect((await game.historyRow()).ply).toBe(2);
  });

  test.each([
    ["deleted", (storage) => storage.deleteAlarm()],
    ["long overdue", () => {}],
  ])("an alarm that is %s is set again by the next request", async (_, loseAlarm) => {
    const game = await newGame();
    await game.play(...FOOLS_MATE);
    await runInDurableObject(game.room, (_, { storage }) => loseAlarm(storage));
    await game.evict();
    advance(3 * DAY);
    await game.read();
    expect(await game.alarmTime()).toBeGreaterThanOrEqual(Date.now());
    await game.wait(5 * MINUTE);
    expect(await game.hasStorage()).toBe(false);
  });

  test("a room outlasts a long outage, backing off, and only then deletes itself", async () => {
    const { logged, mend } = await outage();
    const game = await newGame();
    await game.play(...FOOLS_MATE);
    await game.wait(2 * HOUR);
    const attempts = logged.mock.calls.filter(([line]) => line.gameId === game.id).length;
    expect(attempts).toBeGreaterThan(20);
    expect(attempts).toBeLessThan(40);
    expect(await game.hasStorage()).toBe(true);

    await mend();
    await game.evict();
    await game.wait(5 * MINUTE);
    expect(await game.hasStorage()).toBe(false);
    expect((await game.read()).result.reason).toBe("checkmate");
  });

  test("a game reads the same before and after its room has deleted itself", async () => {
    const game = await newGame({
      variant: "zebra",
      label: "Club night",
      timeControl: { initial: 60, increment: 2 },
    });
    for (const move of ["e4", "e5", "exe5", "Qe6"]) {
      await game.play(move);
      await game.wait(1234);
    }
    await game.post("black", "resign");
    const readings = () =>
      Promise.all(
        ["", "/board.txt", "/board.txt?ply=2&orientation=black"].map(
          async (suffix) =>
            (await call("GET", game.path + suffix, { token: game.seats.black.token })).body,
        ),
      );
    await game.wait(HOUR - SECOND);
    expect(await game.hasStorage()).toBe(true);
    const before = await readings();

    await game.wait(SECOND);
    expect(await game.hasStorage()).toBe(false);
    expect(await readings()).toEqual(before);
    expect(before[0]).toMatchObject({ you: "black", ply: 4 });
    expect(await game.hasStorage()).toBe(false);
  });

  test("an archived game has no offers, and answers commands with game-over", async () => {
    const game = await newGame();
    await game.play(...FOOLS_MATE);
    await game.post("white", "rematch");
    await game.wait(DAY);
    expect((await game.read()).offers.rematch).toBeNull();
    expectProblem(await game.post("black", "rematch"), 409, "game-over");
    expectProblem(await game.join({}), 409, "game-over");
    expectProblem(
      await call("POST", `${game.path}/resign`, { token: "wrong" }),
      401,
      "unauthorized",
    );
  });

  test("an archived game that D1 cannot give is 503, never 404", async () => {
    const game = await newGame();
    await game.play(...FOOLS_MATE);
    await game.wait(DAY);
    captureLog();
    await env.DB.exec("ALTER TABLE games RENAME TO elsewhere");
    onTestFinished(() => env.DB.exec("ALTER TABLE elsewhere RENAME TO games"));
    for (const path of [game.path, "/v1/games"]) {
      const answer = await call("GET", path);
      expectProblem(answer, 503, "unavailable");
      expect(answer.headers.get("Retry-After")).toMatch(/^\d+$/);
    }
  });
});
