import { runInDurableObject } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { expect, test } from "vitest";
import migration from "../../../migrations/schema_011_tournament_members.sql?raw";
import { tournamentsOf } from "../../../src/server/tournaments/store.ts";
import { call } from "../../support/api.ts";
import { expectProblem, FOOLS_MATE, useStoppedClock } from "../../support/games.ts";
import { asOwner } from "../../support/history.ts";
import { newMember } from "../../support/members.ts";
import { TestSocket } from "../../support/socket.ts";
import { createTournament, newTournament } from "../../support/tournaments.ts";

useStoppedClock();

const ratingOf = async (member) => (await member.call("GET", "/v1/me")).body.member.rating;

/** Ada plays Cy on board 1, and a guest plays Bo on board 2. */
async function clubNight() {
  const [ada, bo, cy] = [await newMember("Ada"), await newMember("Bo"), await newMember("Cy")];
  const players = [...[ada, bo, cy].map(({ id }) => ({ member: id })), { name: "Guest" }];
  const event = await newTournament({ players, rated: true });
  const games = (await event.start(1)).boards.map((board) => event.gameAt(board));
  return { ada, bo, cy, event, games };
}

test("a member plays with her own token too, and is rated against members only", async () => {
  const { ada, bo, cy, event, games } = await clubNight();
  expect((await ada.call("GET", event.path)).body).toMatchObject({
    you: 1,
    rated: true,
    players: [{ name: "Ada", rating: 1500, member: ada.id }, {}, {}, { member: null }],
  });
  expectProblem(await ada.call("PUT", `${event.path}/rounds/2`), 403, "forbidden");
  games[0].seats.white = ada;
  for (const game of games) {
    await game.play(...FOOLS_MATE);
    await game.ringAlarm();
  }
  expect(await ratingOf(cy)).toMatchObject({ rating: 1662, games: 1 });
  expect(await ratingOf(bo)).toMatchObject({ rating: 1500, games: 0 });

  await event.result(1, 1, "1-0");
  expect(await ratingOf(ada)).toMatchObject({ rating: 1662, games: 1 });
  await event.result(1, 1, "+/-");
  expect(await ratingOf(ada)).toMatchObject({ rating: 1500, games: 0 });
});

test("an event in which no game could be rated is refused", async () => {
  const players = [{ member: (await newMember()).id }, { member: (await newMember()).id }];
  for (const [reason, settings] of Object.entries({
    "rated-players": { players: [players[0], { name: "Guest" }] },
    "rated-variant": { players, variant: "zebra" },
    "repeated-member": { players: [...players, players[0]] },
  })) {
    const answer = await createTournament({ rated: true, ...settings });
    expectProblem(answer, 400, "invalid-request", reason);
  }
});

test("the owner enrols a member late and once, and erasing her reaches the event", async () => {
  const event = await newTournament({ online: false });
  const late = await newMember("Late Comer");
  const enrol = () => asOwner("POST", `${event.path}/players`, { member: late.id });
  expect((await enrol()).body.player.id).toBe(5);
  expectProblem(await enrol(), 409, "not-allowed", "already-entered");
  await asOwner("DELETE", `/v1/members/${late.id}?erase=true`);
  expect((await event.read()).players[4].name).toBe("Player 5");
  expectProblem(await call("GET", event.path, { token: late.token }), 401, "unauthorized");
});

test("an erased name is left neither in the event's log nor in its copy", async () => {
  const [first, late] = [await newMember("Zelda First"), await newMember("Zelda Late")];
  const players = [
    { member: first.id, fideId: 987654321, birthDate: "2014-05-06" },
    { name: "Guest" },
  ];
  const event = await newTournament({ players, online: false });
  await asOwner("POST", `${event.path}/players`, { member: late.id });
  expect((await asOwner("PUT", `${event.path}/players/1`, { name: "Zelda Anew" })).status).toBe(
    200,
  );
  for (const { id } of [first, late]) await asOwner("DELETE", `/v1/members/${id}?erase=true`);

  const log = await runInDurableObject(env.TOURNAMENTS.getByName(event.id), (_, { storage }) => [
    ...storage.sql.exec("SELECT entry FROM log"),
    ...storage.kv.list(),
  ]);
  const copy = await env.DB.prepare("SELECT event FROM tournament_events").all();
  for (const rows of [log, copy.results]) {
    expect(JSON.stringify(rows)).toContain("Guest");
    expect(JSON.stringify(rows)).not.toMatch(/Zelda|987654321|2014-05/);
  }
  const names = (await event.read()).players.map(({ name }) => name);
  expect(names).toEqual(["Player 1", "Guest", "Player 3"]);
});

test("a game on a real board is rated once, and follows its corrections", async () => {
  const [ada, bo] = [await newMember("Ada"), await newMember("Bo")];
  const players = [{ member: ada.id }, { member: bo.id }];
  const event = await newTournament({ players, rated: true, online: false });
  await event.start(1);
  for (const _ of ["first", "repeat"]) await event.result(1, 1, "1-0");
  expect(await ratingOf(ada)).toMatchObject({ rating: 1662, games: 1 });
  await event.result(1, 1, "0-1");
  expect(await ratingOf(bo)).toMatchObject({ rating: 1662, games: 1 });
  await event.do("DELETE", "/rounds/1/boards/1/result");
  expect(await ratingOf(bo)).toMatchObject({ rating: 1500, games: 0 });

  const ladder = await newTournament({ system: "ladder", players, rated: true });
  await ladder.do("POST", "/games", { white: 1, black: 2, result: "1/2-1/2" });
  expect(await ratingOf(ada)).toMatchObject({ games: 1 });
  await ladder.do("DELETE", "/games/1");
  expect(await ratingOf(ada)).toMatchObject({ games: 0 });
});

test("a member enters herself while entries are open, and withdraws", async () => {
  const [ada, bo, cy] = [await newMember("Ada"), await newMember("Bo"), await newMember("Cy")];
  const event = await newTournament({ players: [], entriesOpen: true, online: false });
  const hers = async ({ id }) =>
    (await tournamentsOf(env.DB, id)).filter((each) => each.id === event.id);
  expect(await hers(ada)).toMatchObject([{ entriesOpen: true, entry: null }]);
  const socket = await TestSocket.open(event);
  socket.raw.send(JSON.stringify({ type: "hello", token: ada.token }));
  for (const member of [ada, bo, ada]) {
    expect((await member.call("PUT", `${event.path}/entry`)).status).toBe(200);
  }
  expect(await socket.hear(({ type }) => type === "you")).toMatchObject({ you: 1 });

  await event.do("PUT", "", { entriesOpen: false });
  expectProblem(await cy.call("PUT", `${event.path}/entry`), 409, "not-allowed", "entries-closed");
  expect((await cy.call("GET", event.path)).body.players).toHaveLength(2);
  expect(await hers(cy)).toEqual([]);

  await event.start(1);
  await bo.call("DELETE", `${event.path}/entry`);
  expect(await hers(bo)).toMatchObject([
    { entry: { player: 2, withdrawn: true, round: 1, board: 1 } },
  ]);
  await event.result(1, 1, "1-0");
  expect(await hers(ada)).toEqual([]);
});

test("the migration finds the members of events that were there before it", async () => {
  const [first, late] = [await newMember(), await newMember()];
  const event = await newTournament({ players: [{ name: "Guest" }, { member: first.id }] });
  await asOwner("POST", `${event.path}/players`, { member: late.id });
  const found = () => Promise.all([first, late].map(({ id }) => tournamentsOf(env.DB, id)));
  const before = await found();
  await env.DB.exec("DELETE FROM tournament_members");
  await env.DB.prepare(migration.slice(migration.indexOf("INSERT"))).run();
  expect(await found()).toEqual(before);
  expect(before[1][0].entry.player).toBe(3);
});
