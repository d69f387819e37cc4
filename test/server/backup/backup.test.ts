// One server stands for both: it is backed up, emptied, and restored.
import { runDurableObjectAlarm } from "cloudflare:test";
import { env, exports } from "cloudflare:workers";
import { beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { restoreBackup, takeBackup } from "../../../src/client/backup.ts";
import { DAY, MINUTE, SECOND } from "../../../src/protocol/time.ts";
import { startSession } from "../../../src/server/access/owner-sessions.ts";
import { OBJECTS } from "../../../src/server/backup/contents.ts";
import { call } from "../../support/api.ts";
import { advance, expectProblem, newGame, useStoppedClock } from "../../support/games.ts";
import { asOwner } from "../../support/history.ts";
import { waitAtInbox } from "../../support/home.ts";
import { captureLog } from "../../support/log.ts";
import { memberGame, newMember } from "../../support/members.ts";
import { newTournament } from "../../support/tournaments.ts";

useStoppedClock();

const job = { server: "https://rookery.test", ownerKey: env.OWNER_KEY };
/** Runs before each of the client's requests, and may answer in the server's place. */
let intercept = null;

const column = async (sql) => (await env.DB.prepare(sql).raw()).flat();
const TABLES = await column(
  `SELECT name FROM sqlite_master WHERE type = 'table' AND name <> 'd1_migrations'
   AND name NOT GLOB '_cf_*' AND name NOT GLOB 'sqlite_*' ORDER BY instr(sql, 'REFERENCES') > 0, rowid`,
);
/** Apart from the server's own list, so that leaving a table out takes a decision here too. */
const LEFT_OUT = ["open_homes", "owner_sessions", "push_keys", "push_subscriptions", "seeks"];
const COVERED = TABLES.filter((name) => !LEFT_OUT.includes(name));
const schema = async () =>
  (await column("SELECT sql FROM sqlite_master WHERE sql NOT NULL ORDER BY name")).map((sql) =>
    sql.replaceAll('"', ""),
  );

async function contents() {
  const rowsOf = async (name) =>
    (await env.DB.prepare(`SELECT * FROM ${name}`).raw()).map((row) => JSON.stringify(row)).sort();
  return Object.fromEntries(
    await Promise.all(COVERED.map(async (name) => [name, await rowsOf(name)])),
  );
}

async function empty() {
  for (const id of await column("SELECT id FROM tournaments"))
    await env.TOURNAMENTS.getByName(id).wipe();
  for (const id of await column("SELECT id FROM games WHERE fingerprint IS NULL"))
    await env.ROOMS.getByName(id).wipe();
  await env.DB.batch(TABLES.toReversed().map((name) => env.DB.prepare(`DELETE FROM ${name}`)));
}

/** `meanwhile` runs once the backup has begun, before that many of its requests for parts. */
async function backUp(meanwhile = async () => {}, steps = 0) {
  intercept = async (path) =>
    void (path.endsWith("/parts") && steps-- === 0 && (await meanwhile()));
  let file = null;
  const taken = await takeBackup(job, async (bytes) => {
    file = await new Response(bytes).blob();
  });
  expect(taken).toEqual({ ok: true });
  intercept = null;
  return file;
}

async function restore(file) {
  expect(await restoreBackup(job, file)).toMatchObject({ ok: true });
}

beforeEach(async () => {
  vi.stubGlobal(
    "fetch",
    async (url, { signal: _, ...init }) =>
      (await intercept?.(url.pathname)) ?? exports.default.fetch(url.href, init),
  );
  intercept = null;
  onTestFinished(() => vi.unstubAllGlobals());
  await empty();
});

test("every table and every class of Durable Objects is covered, value for value", async () => {
  const classes = Object.keys(env).filter((name) =>
    /DurableObjectNamespace/.test(String(env[name])),
  );
  expect(Object.keys(OBJECTS).sort()).toEqual(classes.sort());

  // The same text everywhere, so that rows refer to each other.
  const VALUES = {
    TEXT: JSON.stringify("a\\n\n'😀"),
    INTEGER: 2 ** 52 + 1,
    REAL: 0.1 + 0.2,
    BLOB: [0, 255],
  };
  for (const name of COVERED.filter((each) => each !== "tombstones")) {
    const { results } = await env.DB.prepare(`PRAGMA table_info(${name})`).all();
    await env.DB.prepare(`REPLACE INTO ${name} VALUES (${results.map(() => "?")})`)
      .bind(...results.map(({ type }) => VALUES[type]))
      .run();
  }
  await env.DB.prepare("INSERT INTO tombstones VALUES (?)").bind("line\nbreak\0nul").run();
  const [before, schemaBefore] = [await contents(), await schema()];
  expect(Object.keys(before).filter((name) => before[name].length === 0)).toEqual([]);

  // SQLite runs no trigger for the row that a REPLACE deletes.
  const file = await backUp(() =>
    env.DB.batch(
      TABLES.map((name) => env.DB.prepare(`REPLACE INTO ${name} SELECT * FROM ${name}`)),
    ),
  );
  await empty();
  await restore(file);
  expect(await contents()).toEqual(before);
  expect(await schema()).toEqual(schemaBefore);
});

test.each([0, 3, 6])(
  "whatever changes after %i requests, the file shows the moment it began",
  async (steps) => {
    const [ada, bob] = [await newMember("Ada"), await newMember("Bob")];
    const long = `{${'\\n "😀" '.repeat(25_000)}}`;
    const pgn = ["e4", "d4", "c4"]
      .map((move) => `[White "Long"]\n\n${long} 1. ${move} *\n`)
      .join("\n");
    expect((await asOwner("POST", "/v1/imports?label=long", pgn)).body.imported).toBe(3);
    await asOwner("PUT", "/v1/doors", { publicMembers: true });
    await asOwner("PUT", "/v1/club", { name: "Rooks", privacy: "We keep names." });
    const before = await contents();

    const file = await backUp(async () => {
      await asOwner("PUT", "/v1/club", { name: "Knights", about: "Tuesdays" });
      await asOwner("DELETE", "/v1/games?label=long");
      await asOwner("PUT", `/v1/members/${ada.id}`, { name: "Ada King" });
      await asOwner("DELETE", `/v1/members/${bob.id}`);
      await asOwner("PUT", "/v1/doors", { publicMembers: false, publicBots: true });
      await newMember("Cy");
      expect(await contents()).not.toEqual(before);
    }, steps);
    await empty();
    await restore(file);
    expect(await contents()).toEqual(before);
  },
);

test("games go on with their clocks as they stood, also through a second backup", async () => {
  const game = await newGame({ timeControl: { initial: 60 } });
  await game.play("e4", "e5");
  for (const left of [50_000, 40_000]) {
    advance(10 * SECOND);
    const file = await backUp();
    await empty();
    advance(DAY);
    await restore(file);
    await game.evict();
    expect((await game.read()).clock).toEqual({ white: left, black: 60_000, running: "white" });
  }
  await game.play("Nf3");
  await game.wait(65 * SECOND);
  expect((await game.read()).result).toMatchObject({ winner: "white", reason: "timeout" });
});

test("a result that was on its way reaches its board and ratings, and a later one does not", async () => {
  const members = [];
  for (const name of ["Ada", "Bob", "Cy", "Dee"]) members.push(await newMember(name));
  const event = await newTournament({
    rated: true,
    players: members.map(({ id }) => ({ member: id })),
  });
  const games = (await event.start(1)).boards.map((board) => event.gameAt(board));
  for (const game of games) await game.play("e4", "e5");
  await games[0].post("black", "resign");

  const file = await backUp(async () => {
    advance(SECOND);
    await games[1].post("black", "resign");
    for (const game of games) await game.wait(SECOND);
  });
  await empty();
  await restore(file);
  for (const game of games) await game.wait(SECOND);
  const results = await Promise.all(games.map(async (game) => (await game.read()).result?.score));
  expect(results).toEqual(["1-0", undefined]);
  expect((await event.read()).rounds[0].boards.map(({ result }) => result)).toEqual(["1-0", null]);
  expect((await column("SELECT rated_games FROM members")).sort()).toEqual([0, 0, 1, 1]);
  expect((await games[1].post("white", "resign")).status).toBe(200);
});

test("a result that its event had not heard for a day reaches its board", async () => {
  captureLog();
  const event = await newTournament({ players: [{ name: "Ada" }, { name: "Bob" }] });
  const game = event.gameAt((await event.start(1)).boards[0]);
  await game.play("e4", "e5");
  const outage = vi.spyOn(env.TOURNAMENTS, "getByName").mockImplementation(() => {
    throw new Error("Network connection lost");
  });
  await game.post("black", "resign");
  await game.wait(DAY);
  outage.mockRestore();
  const resultOf = async () => (await event.read()).rounds[0].boards[0].result;
  expect(await resultOf()).toBe(null);

  const file = await backUp();
  await empty();
  await restore(file);
  await runDurableObjectAlarm(event.hall);
  await game.wait(SECOND);
  expect(await resultOf()).toBe("1-0");
});

test("a backup has an event's games that D1 had not heard of", async () => {
  captureLog();
  const event = await newTournament({ players: [{ name: "Ada" }, { name: "Bob" }] });
  await env.DB.exec(
    "CREATE TRIGGER outage BEFORE INSERT ON games BEGIN SELECT RAISE(ABORT, 'outage'); END",
  );
  const game = event.gameAt((await event.start(1)).boards[0]);
  await game.play("e4");
  await env.DB.exec("DROP TRIGGER outage");

  const file = await backUp();
  await env.ROOMS.getByName(game.id).wipe();
  await empty();
  await restore(file);
  expect((await game.read()).ply).toBe(1);
});

test("a challenge that was accepted, and had no game yet, gets it after a restore", async () => {
  const [ada, bob] = [await newMember(), await newMember()];
  const { id } = (await ada.call("POST", "/v1/challenges", { opponent: bob.id })).body.challenge;
  await env.DB.exec("UPDATE challenges SET stage = 'agreed'");
  const file = await backUp();
  await empty();
  await restore(file);
  await waitAtInbox(bob, MINUTE);
  expect(await column("SELECT id FROM games")).toEqual([id]);
});

test("a restore that runs out of allowance keeps the club closed, and goes on", async () => {
  const [ada, bob] = [await newMember("Ada"), await newMember("Bob")];
  const game = await memberGame(ada, bob, { timeControl: { initial: 60 } });
  await game.play("e4", "e5");
  const file = await backUp();
  await empty();

  const sent = [];
  const spent = () =>
    Response.json(
      { code: "unavailable", detail: "" },
      { status: 503, headers: { "Retry-After": "60" } },
    );
  intercept = (path) => (path.endsWith("/parts/2") ? spent() : undefined);
  expect((await restoreBackup(job, file)).error.code).toBe("unavailable");
  expectProblem(await ada.call("GET", "/v1/me"), 503, "unavailable");
  expectProblem(await call("GET", game.path), 503, "unavailable");
  expect((await asOwner("GET", "/v1/backups")).body.isRestoring).toBe(true);

  advance(DAY);
  intercept = (path) => void sent.push(/parts\/(\d+)/.exec(path)?.[1]);
  await restore(file);
  expect(sent.find(Boolean)).toBe("2");
  expect((await game.play("Nf3")).state.clock.white).toBe(60_000);
  expect((await asOwner("GET", "/v1/backups")).body.isRestoring).toBe(false);
});

test("another file takes the place of an unfinished restore", async () => {
  await newMember("Ada");
  const [game, event] = [await newGame(), await newTournament()];
  const first = await backUp();
  await empty();
  await newMember("Bob");
  const second = await backUp();
  await empty();
  intercept = (path) => (path.endsWith("/end") ? new Response(null, { status: 400 }) : undefined);
  expect((await restoreBackup(job, first)).ok).toBe(false);
  intercept = null;
  await restore(second);
  expect(await column("SELECT name FROM members")).toEqual(["Bob"]);
  expectProblem(await call("GET", game.path), 404, "not-found");
  expectProblem(await call("GET", `/v1/tournaments/${event.id}`), 404, "not-found");
});

test("a server on which she has tried things out is empty again once she has deleted them", async () => {
  await newMember("Ada");
  const file = await backUp();
  await empty();
  const [cy, dee] = [await newMember("Cy"), await newMember("Dee")];
  const game = await memberGame(cy, dee);
  await cy.call("POST", "/v1/challenges", { opponent: dee.id });
  await asOwner("PUT", "/v1/lucky/quiz/2030-01", { pattern: "primes" });
  for (const path of [game.path, `/v1/members/${cy.id}`, `/v1/members/${dee.id}`]) {
    expect((await restoreBackup(job, file)).error.reason).toBe("not-empty");
    await asOwner("DELETE", path);
  }
  await restore(file);
  expect(await column("SELECT name FROM members UNION SELECT name FROM removed_members")).toEqual([
    "Ada",
  ]);
});

test("a restore whose file goes away says so, and goes on when it is back", async () => {
  await newMember("Ada");
  const file = await backUp();
  await empty();
  const onAStick = new Blob([file]);
  intercept = () => {
    onAStick.slice = () => ({ arrayBuffer: () => Promise.reject(new Error("Unplugged")) });
  };
  expect((await restoreBackup(job, onAStick)).error.detail).toContain("no longer be read");
  await restore(file);
  expect(await column("SELECT name FROM members")).toEqual(["Ada"]);
});

test("a file that is not whole, or a server that is not empty, is refused before any write", async () => {
  await newMember();
  const file = await backUp();
  expect((await restoreBackup(job, file)).error.reason).toBe("not-empty");
  await empty();

  const gzip = (text) =>
    new Response(new Blob([text]).stream().pipeThrough(new CompressionStream("gzip"))).blob();
  const text = await new Response(
    file.stream().pipeThrough(new DecompressionStream("gzip")),
  ).text();
  const flipped = new Uint8Array(await file.arrayBuffer());
  flipped[flipped.length - 6] ^= 1;
  const cases = [
    [file.slice(0, file.size - 1), "backup-damaged"],
    [new Blob([flipped]), "backup-damaged"],
    [await gzip(text.replace(/^\{"table".*\n/m, "")), "backup-damaged"],
    [await gzip(text.replace('"rows":[[', '"rows":[[0,')), "backup-damaged"],
    [await gzip(text.replace('{"table":"', '{"table":"no_')), "backup-damaged"],
    [await gzip(text.replace('{"table"', '{ "table"')), "backup-damaged"],
    [await gzip(text.replace('"format":1', '"format":2')), "backup-too-new"],
    [await gzip(text.replace('"schema.sql"', '"schema_999.sql"')), "backup-too-new"],
    [new Blob(["1. e4 *"]), "not-a-backup"],
    [new Blob([]), "not-a-backup"],
  ];
  for (const [bad, reason] of cases)
    expect((await restoreBackup(job, bad)).error?.reason).toBe(reason);
  expect((await asOwner("GET", "/v1/members")).body.members).toEqual([]);
});

test("an abandoned backup leaves nothing behind, and only a finished one is noted", async () => {
  const before = await schema();
  await backUp();
  const lastTakenAt = new Date().toISOString();
  advance(DAY);
  await asOwner("POST", "/v1/backups");
  expect(await schema()).not.toEqual(before);
  advance(5 * MINUTE);
  await runDurableObjectAlarm(env.BACKUPS.getByName("backups"));
  expect(await schema()).toEqual(before);
  expect((await asOwner("GET", "/v1/backups")).body).toEqual({ lastTakenAt, isRestoring: false });
});

test("a desk's session is not enough", async () => {
  const token = await startSession(env.DB, env.OWNER_KEY);
  expect((await call("GET", "/v1/backups", { token })).status).toBe(200);
  expectProblem(await call("POST", "/v1/backups", { token }), 401, "unauthorized");
  expectProblem(await call("POST", "/v1/restores", { token }), 401, "unauthorized");
});
