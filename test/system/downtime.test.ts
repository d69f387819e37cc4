import { setTimeout } from "node:timers/promises";
import { expect, test } from "vitest";
import { requestJson } from "../../src/client/http.ts";
import { RookeryClient } from "../../src/client/index.ts";
import { serverForTest } from "../support/test-server.ts";

const SECONDS = 10;

test.each(["stop", "kill"])(
  "clocks and first-move times stand still after a %s, and then run on",
  async (end) => {
    const before = await serverForTest();
    const client = new RookeryClient(before.url);
    const asOwner = async (method, path, json) =>
      (await requestJson(before.url, { method, path, json, bearer: before.ownerKey })).value;
    const read = async (id) => (await client.getGame(id)).value;

    const { tournament } = await asOwner("POST", "/v1/tournaments", {
      name: "Cup",
      system: "round-robin",
      players: [{ name: "Ada" }, { name: "Bea" }],
      graceSeconds: SECONDS,
    });
    const { rounds } = await asOwner("PUT", `/v1/tournaments/${tournament.id}/rounds/1`, {});
    const [{ boards }] = rounds;
    const timeControl = { initial: SECONDS };
    const { game, seats } = (await client.createGame({ white: {}, black: {}, timeControl })).value;
    await client.send(game.id, seats.white.token, { type: "move", move: "e4" });
    await client.send(game.id, seats.black.token, { type: "move", move: "e5" });
    const clock = async () => (await read(game.id)).clock.white;
    await expect.poll(clock, { timeout: 30_000 }).toBeLessThan(SECONDS * 1000 - 2500);
    await before[end]();

    // Longer than the clock, with the wait for a late move.
    await setTimeout((SECONDS + 1) * 1000);
    await serverForTest({ data: before.data, port: before.port });
    const games = () => Promise.all([read(game.id), read(boards[0].game)]);
    const [timed, paired] = await games();
    expect([timed.status, paired.status]).toEqual(["active", "active"]);
    // What she had used before the stop stays used.
    expect(timed.clock.white).toBeLessThan(SECONDS * 1000 - 1000);

    const reasons = async () => (await games()).map(({ result }) => result?.reason);
    await expect.poll(reasons, { timeout: 30_000 }).toEqual(["timeout", "forfeit"]);
  },
);
