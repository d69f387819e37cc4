import { evictDurableObject, runInDurableObject } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { expect, test, vi } from "vitest";
import { Arbiter } from "../../../src/server/tournaments/arbiter.ts";
import { Snapshot } from "../../../src/server/tournaments/snapshot.ts";
import { TestSocket } from "../../support/socket.ts";
import { field, newTournament } from "../../support/tournaments.ts";

test.each(["swiss", "round-robin", "knockout", "ladder"])(
  "a message about one result in a %s of 256 is under 1 kB",
  { timeout: 60_000 },
  async (system) => {
    const event = await newTournament({ system, online: false, players: field(256) });
    await event.do("POST", "/start");
    const viewer = await TestSocket.open(event);
    await viewer.hear(({ type }) => type === "tournament");
    if (system === "ladder")
      await event.do("POST", "/games", { white: 2, black: 1, result: "1-0" });
    const { seq } = await event.result(1, 1, "1/2-1/2");
    await viewer.hear((message) => message.seq === seq);
    for (const message of viewer.messages.slice(1))
      expect(JSON.stringify(message).length).toBeLessThan(1000);
  },
);

test("a wake reads a snapshot and the end of the log, however long the log is", {
  timeout: 60_000,
}, async () => {
  const event = await newTournament({ system: "ladder", online: false });
  for (let game = 0; game < 60; game++)
    await event.do("POST", "/games", { white: 2, black: 1, result: "1-0" });
  const before = await event.read();
  const rowsRead = await runInDurableObject(event.hall, (_, state) => {
    const queries = vi.spyOn(state.storage.sql, "exec");
    expect(new Arbiter(state).ledger.tournament.seq).toBe(before.seq);
    const rows = queries.mock.results.reduce((total, { value }) => total + value.rowsRead, 0);
    queries.mockRestore();
    return rows;
  });
  expect(rowsRead).toBeLessThan(50);

  // The copy in D1 is made whole from the log, not from what the object has in memory.
  await env.DB.exec("DELETE FROM tournament_events; DELETE FROM tournaments");
  await evictDurableObject(event.hall);
  expect(await event.read()).toEqual(before);
  const renamed = await event.do("PUT", "", { name: "Renamed" });
  await runInDurableObject(event.hall, (_, { storage }) => storage.deleteAll());
  await evictDurableObject(event.hall);
  expect(await event.read()).toEqual(renamed);
});

test("a snapshot can be larger than one stored value", async () => {
  await runInDurableObject((await newTournament()).hall, (_, { storage }) => {
    const snapshot = new Snapshot(storage);
    for (const text of ["🙂".repeat(1_000_000), "short"]) {
      snapshot.write(text);
      expect(snapshot.read() === text).toBe(true);
    }
    expect([...storage.kv.list()]).toHaveLength(2);
  });
});
