import { env } from "cloudflare:workers";
import { afterEach, expect, onTestFinished, test } from "vitest";
import { LIMITS } from "../../../src/protocol/limits.ts";
import { call } from "../../support/api.ts";
import { expectProblem, newGame, TestGame } from "../../support/games.ts";
import { asOwner, importPgn } from "../../support/history.ts";
import { newMember } from "../../support/members.ts";
import { newTournament } from "../../support/tournaments.ts";

const start = (body = {}) => call("POST", "/v1/games", { body });
const setLabel = (doors) => asOwner("PUT", "/v1/doors/labels", doors);

afterEach(() => env.DB.exec("DELETE FROM doors; DELETE FROM label_doors"));

test("a new server lets anyone play, and shows no members", async () => {
  expect((await call("GET", "/v1/doors")).body).toEqual({
    startGames: "anyone",
    publicMembers: false,
    publicBots: false,
  });
  expect((await start({ label: "club" })).status).toBe(201);
});

test("a door that is left out stays as it is", async () => {
  await asOwner("PUT", "/v1/doors", { startGames: "members", publicBots: true });
  const { body } = await asOwner("PUT", "/v1/doors", { publicMembers: true, publicBots: false });
  expect(body).toEqual({ startGames: "members", publicMembers: true, publicBots: false });
  expect((await asOwner("PUT", "/v1/doors", {})).body).toEqual(body);
});

test("where only members may start games, a visitor may not and the owner may", async () => {
  await asOwner("PUT", "/v1/doors", { startGames: "members" });
  expect((await start()).body).toMatchObject({ status: 403, reason: "games-closed" });
  expect((await asOwner("POST", "/v1/games")).status).toBe(201);
});

test("a closed label takes no visitor's game, however it is typed, until it is opened", async () => {
  const doors = { label: "café", addGames: "owner", listUnlisted: "anyone" };
  await setLabel({ label: "café", addGames: "owner" });
  expect((await asOwner("GET", "/v1/doors/labels")).body).toEqual({ labels: [doors] });
  for (const label of ["café", " cafe\u0301 ", "\u202ecafé"]) {
    expect((await start({ label })).body).toMatchObject({ status: 403, reason: "label-closed" });
  }
  expect((await start({ label: "another" })).status).toBe(201);
  await setLabel({ label: "café" });
  expect((await start({ label: "café" })).status).toBe(201);
  expect((await asOwner("GET", "/v1/doors/labels")).body).toEqual({ labels: [] });
});

test("a rematch passes the doors as whoever started the first game would", async () => {
  const settings = { white: { name: "Rude" }, black: { computer: 1 }, label: "club" };
  const gameOf = ({ body }) => new TestGame(body.game.id, body.seats);
  const visitors = gameOf(await start(settings));
  const members = gameOf(await (await newMember()).call("POST", "/v1/games", settings));
  const owners = await newGame(settings);
  for (const game of [visitors, members, owners]) await game.post("white", "resign");

  await setLabel({ label: "club", addGames: "members" });
  expectProblem(await visitors.post("white", "rematch"), 403, "forbidden", "label-closed");
  const { next } = (await members.post("white", "rematch")).body.state;
  const second = new TestGame(next, { black: members.seats.white });
  await second.post("black", "resign");
  await asOwner("PUT", "/v1/doors", { startGames: "owner" });
  expectProblem(await second.post("black", "rematch"), 403, "forbidden", "games-closed");
  expect((await owners.post("white", "rematch")).status).toBe(200);
});

test("at the most closed labels, one can be changed and none added", async () => {
  const labels = Array.from({ length: LIMITS.closedLabels - 1 }, (_, i) => `label ${i}`);
  await env.DB.prepare(
    "INSERT INTO label_doors SELECT value, 'owner', 'owner', 0 FROM json_each(?)",
  )
    .bind(JSON.stringify(labels))
    .run();
  expect((await setLabel({ label: "last", addGames: "owner" })).status).toBe(200);
  expect((await setLabel({ label: "last", addGames: "members" })).status).toBe(200);
  expect((await setLabel({ label: "more", addGames: "owner" })).body.reason).toBe(
    "too-many-labels",
  );
});

test("while the doors cannot be read, only a rematch or a game that no list shows can start", async () => {
  const { body } = await start({ white: {}, black: { computer: 1 }, label: "club" });
  const played = new TestGame(body.game.id, body.seats);
  await played.post("white", "resign");
  await env.DB.exec("ALTER TABLE doors RENAME TO gone");
  try {
    expect((await played.post("white", "rematch")).status).toBe(200);
    expect((await start()).status).toBe(201);
    expect((await start({ label: "club" })).status).toBe(503);
    expect((await start({ visibility: "public" })).status).toBe(503);
  } finally {
    await env.DB.exec("ALTER TABLE gone RENAME TO doors");
  }
});

test("the owner's key can be checked, and a server without one says so", async () => {
  const key = env.OWNER_KEY;
  const check = (token) => call("GET", "/v1/owner", { token });
  expect((await check(key)).status).toBe(204);
  expect((await check("guess")).body.reason).toBe("wrong-key");
  env.OWNER_KEY = "";
  onTestFinished(() => {
    env.OWNER_KEY = key;
  });
  expect((await check()).body.reason).toBe("owner-key-unset");
});

test("strangers see unlisted imports and events' games only under a label that is opened", async () => {
  const label = "backup";
  const casual = await newGame({ label });
  await importPgn('[White "Jane Roe"]\n1. e4 *', { label });
  const event = await newTournament({ label, players: [{ name: "A" }, { name: "B" }] });
  await asOwner("PUT", `${event.path}/rounds/1`, {});
  const listed = async (token) =>
    (await call("GET", `/v1/games?label=${label}`, { token })).body.games.map(({ id }) => id);
  await expect.poll(() => listed(env.OWNER_KEY)).toHaveLength(3);

  expect(await listed()).toEqual([casual.id]);
  expect((await call("GET", `/v1/games.pgn?label=${label}`)).body).not.toContain("Jane Roe");
  expect(await listed((await newMember()).token)).toHaveLength(3);
  await setLabel({ label, addGames: "owner" });
  expect(await listed()).toEqual([casual.id]);
  expect((await setLabel({ label, listUnlisted: "anyone" })).body.listImports).toBe(true);
  expect(await listed()).toHaveLength(3);
  await setLabel({ label, listUnlisted: "anyone", listImports: false });
  expect(await listed()).toEqual([casual.id]);
});
