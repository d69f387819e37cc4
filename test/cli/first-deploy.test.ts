// `npm run deploy` with the real Wrangler and wrangler.toml, against a stand-in for an empty account.
import { spawnSync } from "node:child_process";
import { cpSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseEnv } from "node:util";
import { convertV4MiniflareOptions, Miniflare } from "miniflare";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { readMigrations } from "../../scripts/project.js";
import { PROJECT, scratchFolder, startProcess } from "../support/server.ts";
import { startAccount } from "./probe/account.ts";

const MIGRATIONS = readMigrations().map(({ name }) => name);
const FILES = ["package.json", "tsconfig.json", "wrangler.toml"];
const FOLDERS = ["contract", "bin", "migrations", "scripts", "src"];

const project = scratchFolder();
const account = await startAccount();
afterAll(account.close);

function startDeploy(to) {
  const env = { ...to.env, XDG_CONFIG_HOME: join(project, "config") };
  return startProcess(process.execPath, ["scripts/deploy.js"], env, project);
}

async function deploy(to = account) {
  const run = startDeploy(to);
  expect((await run.ended).code, run.output()).toBe(0);
  return run.output();
}

const column = (sql) => account.databases[0].sqlite.prepare(sql).all().flatMap(Object.values);

let printed: string;
beforeAll(async () => {
  for (const path of [...FILES, ...FOLDERS, "THIRD-PARTY-NOTICES.md"]) {
    cpSync(join(PROJECT, path), join(project, path), { recursive: true });
  }
  symlinkSync(join(PROJECT, "node_modules"), join(project, "node_modules"));
  printed = await deploy();
});

test("a deploy keeps the variables that were set in the dashboard", () => {
  expect(account.uploads[0].metadata.keep_bindings).toContain("plain_text");
});

test("a first deploy makes the database, binds it and gives it its tables", () => {
  const [{ metadata }] = account.uploads;
  expect(account.databases).toMatchObject([{ name: "rookery" }]);
  expect(metadata.bindings).toContainEqual({
    name: "DB",
    type: "d1",
    database_id: account.databases[0].uuid,
  });
  expect(metadata.migrations.steps).toEqual([
    { new_sqlite_classes: ["GameRoom"] },
    { new_sqlite_classes: ["TournamentHall"] },
    { new_sqlite_classes: ["LichessStreams"] },
    { new_sqlite_classes: ["Registrar"] },
    { new_sqlite_classes: ["Backups"] },
    { new_sqlite_classes: ["MemberInbox"] },
    { new_sqlite_classes: ["HomeworkMarker"] },
  ]);
  expect(column("SELECT name FROM sqlite_master WHERE type = 'table'")).toContain("games");
  expect(printed).toContain("https://rookery.club.workers.dev");
});

test("wrangler.toml stays as it is", () => {
  const read = (folder) => readFileSync(join(folder, "wrangler.toml"), "utf8");
  expect(read(project)).toBe(read(PROJECT));
});

test("the minified script that was uploaded plays a move", async () => {
  const [{ metadata, code }] = account.uploads;
  const ownerKey = "k".repeat(32);
  const miniflare = new Miniflare({
    ...convertV4MiniflareOptions({
      script: code,
      modules: true,
      compatibilityDate: metadata.compatibility_date,
      bindings: { OWNER_KEY: ownerKey },
      d1Databases: ["DB"],
      durableObjects: { ROOMS: { className: "GameRoom", useSQLite: true } },
    }),
    cf: false,
    telemetry: { enabled: false },
  });
  onTestFinished(() => miniflare.dispose());
  const db = await miniflare.getD1Database("DB");
  for (const { sql } of readMigrations()) await db.prepare(sql).run();
  const post = async (path, bearer, json) => {
    const headers = { Authorization: `Bearer ${bearer}` };
    const init = { method: "POST", headers, body: JSON.stringify(json) };
    return (await miniflare.dispatchFetch(`http://127.0.0.1/v1/games${path}`, init)).json();
  };

  const { game, seats } = await post("", ownerKey, { white: {}, black: {} });
  const play = (json) => post(`/${game.id}/moves`, seats.white.token, json);
  expect(await play({ mvoe: "e4" })).toMatchObject({ reason: "unknown-field" });
  expect(await play({ move: "e4" })).toMatchObject({ move: { uci: "e2e4" } });
});

test("an upgrade keeps the database, and applies only what is new", async () => {
  writeFileSync(
    join(project, "migrations/schema_999_notes.sql"),
    "CREATE TABLE notes (text TEXT);",
  );
  await deploy();
  expect([account.databases.length, account.uploads.length]).toEqual([1, 2]);
  expect(column("SELECT name FROM d1_migrations")).toEqual([...MIGRATIONS, "schema_999_notes.sql"]);
  expect(account.uploads[1].metadata.migrations).toBeUndefined();
});

test("a migration that fails changes nothing, and the old code stays", async () => {
  const file = join(project, "migrations/schema_999_typo.sql");
  writeFileSync(file, "CREATE TABLE half (text TEXT); INSERT INTO missing VALUES (1);");
  onTestFinished(() => rmSync(file));
  const uploads = account.uploads.length;
  const run = startDeploy(account);
  expect((await run.ended).code).not.toBe(0);
  expect(run.output()).toContain("no such table: missing");
  expect(column("SELECT name FROM sqlite_master")).not.toContain("half");
  expect(account.uploads).toHaveLength(uploads);
});

test("a database that was made beforehand, to restore a dump into, is the one that is bound", async () => {
  const other = await startAccount();
  onTestFinished(other.close);
  const { uuid } = other.createDatabase("rookery");
  await deploy(other);
  expect(other.databases).toHaveLength(1);
  expect(other.uploads[0].metadata.bindings).toContainEqual({
    name: "DB",
    type: "d1",
    database_id: uuid,
  });
});

/** What the deploy button does before it runs `npm run deploy`, by its documentation. */
async function pressButton(options) {
  const fresh = await startAccount(options);
  const { uuid } = fresh.createDatabase("our-club");
  const config = readFileSync(join(PROJECT, "wrangler.toml"), "utf8");
  const chosen = `database_name = "our-club"\ndatabase_id = "${uuid}"`;
  writeFileSync(
    join(project, "wrangler.toml"),
    config.replace('database_name = "rookery"', chosen),
  );
  onTestFinished(() => {
    fresh.close();
    writeFileSync(join(project, "wrangler.toml"), config);
  });
  return { ...fresh, env: { ...fresh.env, CI: "true", WORKERS_CI: "1" } };
}

test("the button's database is migrated and bound, under the name that its user chose", async () => {
  const fresh = await pressButton();
  await deploy(fresh);
  expect(fresh.databases).toHaveLength(1);
  const [{ uuid, sqlite }] = fresh.databases;
  const applied = sqlite.prepare("SELECT name FROM d1_migrations").all().flatMap(Object.values);
  expect(applied).toEqual(expect.arrayContaining(MIGRATIONS));
  expect(fresh.uploads[0].metadata.bindings).toContainEqual(
    expect.objectContaining({ name: "DB", database_id: uuid }),
  );
});

test("a build whose token may not use D1 fails, and deploys nothing", async () => {
  const fresh = await pressButton({ mayUseD1: false });
  const run = startDeploy(fresh);
  expect((await run.ended).code).not.toBe(0);
  expect(run.output()).toContain("Authentication error");
  expect(fresh.uploads).toEqual([]);
});

test("the button asks for the owner key alone, and suggests none", () => {
  const example = ".dev.vars.example";
  expect({ ...parseEnv(readFileSync(join(PROJECT, example), "utf8")) }).toEqual({ OWNER_KEY: "" });
  const ignored = spawnSync("git", ["check-ignore", "--no-index", example, ".dev.vars"], {
    cwd: PROJECT,
    encoding: "utf8",
  });
  expect(ignored.stdout).not.toContain(example);
});
