import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { RookeryClient } from "../../src/client/index.ts";
import { MemberClient } from "../../src/client/members.ts";
import { importMany } from "../support/big-club.ts";
import { rookery, scratchFolder } from "../support/server.ts";
import { serverForTest } from "../support/test-server.ts";

const GAMES = 20_000;

function run({ url, ownerKey }, ...args) {
  return rookery([...args, "--server", url], { env: { OWNER_KEY: ownerKey } }).ended;
}

async function ask({ url, ownerKey }, path, { token = ownerKey, ...init } = {}) {
  const headers = { Authorization: `Bearer ${token}`, "X-Visitor": "a-visitor-of-the-quiz" };
  const response = await fetch(`${url}/v1/${path}`, { headers, ...init });
  expect(response.status, path).toBeLessThan(300);
  return JSON.parse((await response.text()).replaceAll(url, ""));
}

async function allGames(server, label) {
  const games = [];
  for (let cursor = ""; cursor !== null; ) {
    const page = await ask(
      server,
      `games?label=${label}&limit=100${cursor && `&cursor=${cursor}`}`,
    );
    games.push(...page.games);
    cursor = page.cursor;
  }
  return games;
}

/** Members, a rated game, an event in mid-round, a game in progress and a try at the quiz. */
async function settleIn(server) {
  const client = new RookeryClient(server.url, { ownerKey: server.ownerKey });
  const club = new MemberClient(server.url, server.ownerKey);
  const names = ["Ada", "Bob", "Cy", "Dee", "Eve", "Flo"].map((name) => ({ name }));
  const members = (await club.addMany(names)).value.members;
  const seats = members.map(({ member }) => ({ member: member.id }));
  const pair = async (white, black, label) =>
    (await club.createGame({ white: seats[white], black: seats[black], rated: true, label })).value
      .game.id;
  const play = async (id, white, black) => {
    await client.send(id, members[white].token, { type: "move", move: "e4", seq: 0 });
    await client.send(id, members[black].token, { type: "move", move: "e5", seq: 1 });
  };
  const finish = async (white, black, label) => {
    const id = await pair(white, black, label);
    await play(id, white, black);
    await client.send(id, members[black].token, { type: "resign", seq: 2 });
  };
  await finish(0, 1, "quiet");
  const live = await pair(1, 0, "quiet");
  await play(live, 1, 0);
  const settings = { name: "Cup", system: "swiss", players: seats.slice(0, 4) };
  const event = (await client.tournaments.create(settings)).value.tournament.id;
  await client.tournaments.organise(event).startRound(1);
  await client.tournaments.organise(event).setResult(1, 1, "1-0");
  await ask(server, "lucky/quiz/tries", { method: "POST", body: '{"number": "1441"}' });
  return { members, live, event, finish };
}

test("a busy club of 20,000 games moves to another server", { timeout: 600_000 }, async () => {
  const [source, target] = [await serverForTest(), await serverForTest()];
  await importMany(source, GAMES, () => "1. e4 {it's; -- \\n fine} e5");
  const { members, live, event, finish } = await settleIn(source);
  const file = join(scratchFolder(), "club.rookery");

  // Eve beats Flo again and again for as long as the backup takes.
  let backup = null;
  run(source, "backup", "--out", file).then((ended) => {
    backup = ended;
  });
  while (!backup) await finish(4, 5, "busy");
  expect(backup.code, backup.stderr).toBe(0);
  expect(statSync(file).mode & 0o077).toBe(0);
  const restored = await run(target, "restore", file);
  expect(restored.code, restored.stderr).toBe(0);

  const archive = await allGames(target, "archive");
  expect(archive).toHaveLength(GAMES);
  expect(JSON.stringify(archive)).toBe(JSON.stringify(await allGames(source, "archive")));
  const exportOf = async (server) =>
    (await run(server, "export", "--label", "archive")).stdout.replaceAll(server.url, "");
  expect((await exportOf(target)) === (await exportOf(source))).toBe(true);
  const paths = [
    `games/${live}`,
    "games?player=Player 7",
    "tournaments",
    `tournaments/${event}`,
    "lucky/quiz",
    "doors",
  ];
  const readAll = (server) =>
    Promise.all([
      ...paths.map((path) => ask(server, path)),
      ...members
        .slice(0, 4)
        .flatMap(({ token }) =>
          ["me", "me/games", "me/ratings"].map((path) => ask(server, path, { token })),
        ),
    ]);
  expect(await readAll(target)).toEqual(await readAll(source));

  const disagreement = async () => {
    const won = (await allGames(target, "busy")).filter(({ result }) => result).length;
    const homes = members.slice(4).map(({ token }) => ask(target, "me", { token }));
    return (await Promise.all(homes)).map(({ member }) => member.rating.games - won);
  };
  await expect.poll(disagreement, { timeout: 30_000 }).toEqual([0, 0]);
  const move = { type: "move", move: "Nf3", seq: 2 };
  expect((await new RookeryClient(target.url).send(live, members[1].token, move)).ok).toBe(true);
});

test("the commands say why they cannot, and spoil no earlier backup", async () => {
  const server = await serverForTest();
  const folder = scratchFolder();
  const file = join(folder, "club.rookery");
  const refusal = async (...args) => {
    const { code, stderr } = await run(...args);
    return code === 0 ? "" : stderr;
  };
  expect(await refusal(server, "backup", "--out", file)).toBe("");
  const good = readFileSync(file);
  expect(await refusal({ ...server, ownerKey: "wrong" }, "backup", "--out", file)).toContain(
    "owner key",
  );
  expect(await refusal(server, "backup", "--out", join(folder, "no/such"))).toContain(
    "Cannot write",
  );
  expect([readdirSync(folder), readFileSync(file)]).toEqual([["club.rookery"], good]);

  expect(await refusal(server, "restore", folder)).toContain("Cannot read");
  writeFileSync(file, good.subarray(0, -9));
  expect(await refusal(server, "restore", file)).toContain("cut short");
});
