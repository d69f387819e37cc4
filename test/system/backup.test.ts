// The backups in docs/backup.md that need no account: each is restored into an empty place.
import { execFileSync } from "node:child_process";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test, vi } from "vitest";
import { RookeryClient } from "../../src/client/index.ts";
import { MemberClient } from "../../src/client/members.ts";
import { PROJECT, rookery, scratchFolder, startProcess, startServer } from "../support/server.ts";
import { serverForTest } from "../support/test-server.ts";

const env = { OWNER_KEY: "the-owner-key-of-the-backed-up-data" };
const HEADERS = { Authorization: `Bearer ${env.OWNER_KEY}`, "X-Visitor": "a-visitor-of-the-quiz" };

/** The second game's moves, and its PGN, are each longer than a statement to D1 may be. */
const PGN = `[White "O'Brien"]\n\n1. e4 {it's; -- fine} e5 (1... c5 $1) 1-0\n
[White "سارا"]\n\n{${"'' 😀 ش' ".repeat(15_000)}} ${"Nf3 Nf6 Ng1 Ng8 ".repeat(1200)} *\n`;

/** A place where Wrangler's local database is the one in `rookery serve`'s data folder. */
function newPlace() {
  const folder = scratchFolder();
  const config =
    'd1_databases = [{ binding = "DB", database_name = "rookery", database_id = "rookery" }]';
  writeFileSync(join(folder, "wrangler.toml"), config);
  async function d1(command, ...flags) {
    const args = [join(PROJECT, "scripts/wrangler.js"), "d1", command, "rookery", "--local"];
    const logs = { WRANGLER_LOG_PATH: folder };
    const wrangler = startProcess(process.execPath, [...args, ...flags], logs, folder);
    expect((await wrangler.ended).code, wrangler.output()).toBe(0);
  }
  return { data: join(folder, ".wrangler/state/v3"), d1 };
}

async function ask(server, path, method = "GET", body = undefined) {
  const response = await fetch(`${server.url}/v1/${path}`, { method, body, headers: HEADERS });
  expect(response.status, path).toBe(200);
  return (await response.text()).replaceAll(server.url, "");
}

/** All that history, the members, a tournament and the quiz hold, and of the game in progress only its summary. */
const readAll = (server) =>
  Promise.all(
    [
      "games",
      "games.pgn?status=over",
      "members",
      "ranking",
      "lucky/quiz",
      "tournaments",
      `tournaments/${event}`,
    ].map((path) => ask(server, path)),
  );

const original = newPlace();
let live = null;
let readings = null;
let rated = null;
let event = null;

beforeAll(async () => {
  const server = await startServer({ data: original.data, env });
  const client = new RookeryClient(server.url, { ownerKey: env.OWNER_KEY });
  const settings = { white: { name: "John Doe" }, black: {}, label: "Cup" };
  const newGame = async () => (await client.createGame(settings)).value;
  const count = async (status) =>
    (await client.listGames({ label: "Cup", status })).value.games.length;

  live = await newGame();
  const { game, seats } = await newGame();
  await client.send(game.id, seats.white.token, { type: "move", move: "e4", seq: 0 });
  await client.send(game.id, seats.black.token, { type: "resign", seq: 1 });
  const bothAreListed = async () =>
    expect([await count("active"), await count("over")]).toEqual([1, 1]);
  await vi.waitFor(bothAreListed, 60_000);
  await client.send(live.game.id, live.seats.white.token, { type: "move", move: "d4", seq: 0 });
  expect(JSON.parse(await ask(server, "imports", "POST", PGN)).imported).toBe(2);
  await ask(server, "lucky/quiz/tries", "POST", '{"number": "1441"}');

  const club = new MemberClient(server.url, env.OWNER_KEY);
  const [ada, bob] = (await club.addMany([{ name: "Ada" }, { name: "Bob" }])).value.members;
  const pairing = {
    white: { member: ada.member.id },
    black: { member: bob.member.id },
    rated: true,
    label: "Cup",
  };
  rated = { id: (await club.createGame(pairing)).value.game.id, winner: ada.token };
  await client.send(rated.id, ada.token, { type: "move", move: "e4", seq: 0 });
  await client.send(rated.id, bob.token, { type: "move", move: "e5", seq: 1 });
  await client.send(rated.id, bob.token, { type: "resign", seq: 2 });
  await vi.waitFor(async () => expect(await count("over")).toBe(2), 60_000);

  const { tournaments } = client;
  const players = [{ member: ada.member.id }, { name: "O'Neil \\n" }];
  const made = await tournaments.create({ name: "Cup", system: "swiss", online: false, players });
  event = made.value.tournament.id;
  await tournaments.organise(event).startRound(1);
  expect((await tournaments.organise(event).setResult(1, 1, "1-0")).value.status).toBe("over");

  readings = await readAll(server);
  await server.stop();
});

function playOn(server) {
  const reply = { type: "move", move: "d5", seq: 1 };
  return new RookeryClient(server.url).send(live.game.id, live.seats.black.token, reply);
}

function serveCopy() {
  const data = scratchFolder();
  cpSync(original.data, data, { recursive: true });
  return serverForTest({ data, env });
}

test("a copy of the data folder has everything, and its games play on", async () => {
  const server = await serveCopy();
  expect(await readAll(server)).toEqual(readings);
  expect((await playOn(server)).value.state.ply).toBe(2);
});

test("a D1 dump restores history, members and the quiz, large games included, but no room", async () => {
  const [backup, restore] = ["backup.sql", "restore.sql"].map((name) =>
    join(scratchFolder(), name),
  );
  await original.d1("export", "--output", backup);
  const options = { input: readFileSync(backup), maxBuffer: 2 ** 24 };
  writeFileSync(
    restore,
    execFileSync(process.execPath, [join(PROJECT, "scripts/split-dump.js")], options),
  );
  const { data, d1 } = newPlace();
  await d1("execute", "--file", restore);

  // It would not start if the dump had lost the record of which migrations have run.
  const server = await serverForTest({ data, env });
  expect(await readAll(server)).toEqual(readings);
  expect(JSON.parse(await ask(server, "imports", "POST", PGN)).duplicates).toBe(2);
  expect((await playOn(server)).error.code).toBe("game-over");
  expect(JSON.parse(await ask(server, `games/${live.game.id}`))).toMatchObject({
    status: "over",
    result: { score: "*", reason: "abandoned" },
  });

  // Her link still works, and so do the triggers that keep her rating.
  const rating = async () =>
    (await new MemberClient(server.url, rated.winner).me()).value.member.rating;
  expect(await rating()).toMatchObject({ rating: 1662, games: 1 });
  await fetch(`${server.url}/v1/games/${rated.id}`, { method: "DELETE", headers: HEADERS });
  expect(await rating()).toMatchObject({ rating: 1500, games: 0 });
});

test("a PGN export restores each finished game's tags, moves and comments", async () => {
  const [source, target] = [await serveCopy(), await serverForTest({ env })];
  const run = (server, ...args) => rookery([...args, "--server", server.url], { env }).ended;
  const gamesIn = (pgn) => pgn.split(/^(?=\[Event )/m);
  const file = join(scratchFolder(), "games.pgn");
  await run(source, "export", "--status", "over", "--out", file);
  expect((await run(target, "import", file)).stdout).toContain("4 games imported");
  expect(gamesIn((await run(target, "export")).stdout).toReversed()).toEqual(
    gamesIn(readFileSync(file, "utf8")),
  );
});
