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

/** An answer's text, without the server's address. */
async function read({ url, ownerKey }, path, { token = ownerKey, json, method = "POST" } = {}) {
  const headers = { Authorization: `Bearer ${token}`, "X-Visitor": "a-visitor-of-the-quiz" };
  const sent = json && { method, body: JSON.stringify(json) };
  const response = await fetch(`${url}/v1/${path}`, { headers, ...sent });
  const text = await response.text();
  expect(response.status, `${path}: ${text.slice(0, 200)}`).toBeLessThan(300);
  return text.replaceAll(url, "");
}

const ask = async (...args) => JSON.parse(await read(...args));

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

/** Something of all that a club has. Gives the owner's paths at which it is read. */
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

  const post = (path, json, token) => ask(server, path, { json, token });
  const put = (path, json) => ask(server, path, { json, method: "PUT" });
  const [ada, bob, cy, dee] = members.map(({ member }) => member.id);
  await post("results", { white: ada, black: bob, result: "1/2-1/2" });
  await post("challenges", { opponent: bob }, members[0].token);
  await put("club", { name: "Peón \\n Pasado", about: "One\n\ntwo", events: [event] });
  const group = `groups/${(await post("groups", { name: "5a" })).id}`;
  await put(`${group}/members/${cy}`, { role: "pupil" });
  await put(`${group}/members/${dee}`, { role: "teacher" });
  const puzzles = '[FEN "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1"] 1. Ra8#';
  const homework = `homework/${(await post(`${group}/homework`, { title: "Mate", puzzles })).id}`;
  await post(`${homework}/attempts`, { puzzle: 0, moves: ["a1a8"] }, members[2].token);
  await club.remove((await club.add({ name: "Gone" })).value.member.id);
  await post("lucky/quiz/tries", { number: "1441" });
  await put("doors", { publicBots: true });
  await put("doors/labels", { label: "quiet", addGames: "members" });

  const under = (path, ...ends) => [path, ...ends.map((end) => `${path}/${end}`)];
  const paths = [
    ...under(`games/${live}`, "game.pgn", "board.svg"),
    ...under(`tournaments/${event}`, "report.trf", "standings.csv", "games.pgn"),
    ...under(group, "homework"),
    ...under(homework, "results"),
    ...under("doors", "labels"),
    ...under("lucky/quiz", `${new Date().toISOString().slice(0, 7)}/results`),
    ...[ada, bob, cy, dee].map((id) => `members/${id}`),
    "games?label=quiet",
    "games?player=Player 7",
    "removed-members",
    "tournaments",
    "groups",
    "club",
  ];
  return { members, live, paths, finish };
}

test("a busy club of 20,000 games moves to another server", { timeout: 600_000 }, async () => {
  const [source, target] = await Promise.all([serverForTest(), serverForTest()]);
  await importMany(source, GAMES, () => "1. e4 {it's; -- \\n fine} e5");
  const { members, live, paths, finish } = await settleIn(source);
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

  const onBoth = (work) => Promise.all([source, target].map(work));
  const lists = await onBoth((server) => allGames(server, "archive"));
  expect(lists[1]).toHaveLength(GAMES);
  // Compared as booleans, since a diff of this much text would take minutes.
  expect(JSON.stringify(lists[1]) === JSON.stringify(lists[0])).toBe(true);
  const exports = await onBoth(async (server) =>
    (await run(server, "export", "--label", "archive")).stdout.replaceAll(server.url, ""),
  );
  expect(exports[1].match(/\\n fine/g)).toHaveLength(GAMES);
  expect(exports[1] === exports[0]).toBe(true);
  const own = ["me", "me/games", "me/ratings", "me/homework", "challenges"];
  const answers = await onBoth((server) =>
    Promise.all([
      ...paths.map((path) => read(server, path)),
      ...members
        .slice(0, 4)
        .flatMap(({ token }) => own.map((path) => read(server, path, { token }))),
    ]),
  );
  expect(answers[1]).toEqual(answers[0]);
  const signIn = { json: { code: members[2].code } };
  expect(await read(target, "sign-in", signIn)).toContain(members[2].member.id);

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
