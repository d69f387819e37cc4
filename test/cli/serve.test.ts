import { execFileSync } from "node:child_process";
import { statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, onTestFinished, test } from "vitest";
import { READY, rookery, scratchFolder, startProcess } from "../support/server.ts";
import { serverForTest } from "../support/test-server.ts";
import { probeProject, query, rebuild } from "./probe/project.ts";

const PATIENTLY = { timeout: 60_000 };

let project: string;
beforeAll(async () => {
  project = await probeProject();
});

const start = (options = {}) => serverForTest({ project, ...options });

async function expectOneLineFailure(flags, message, inProject = project) {
  const { code, stderr } = await rookery(["serve", ...flags], { project: inProject }).ended;
  expect(stderr).toMatch(/^rookery: .*\n$/);
  expect(stderr).toMatch(message);
  expect(code).toBe(1);
}

/** The living processes that a started program has led to. */
function groupOf({ pid }) {
  return execFileSync("ps", ["-A", "-o", "pid=,pgid=,stat=,comm="], { encoding: "utf8" })
    .split("\n")
    .map((line) => line.trim().split(/\s+/))
    .filter(([, group, state]) => Number(group) === pid && !state.startsWith("Z"))
    .map(([id, , , name]) => ({ pid: Number(id), name }));
}

const getJson = async (server, path) => (await fetch(server.url + path)).json();

test("the project's own Worker and schema start, and the Worker answers", async () => {
  const server = await serverForTest();
  expect((await fetch(`${server.url}/v1/health`)).status).toBe(200);
});

test("bindings come from wrangler.toml, and secrets and origins from the environment", async () => {
  const env = { OWNER_KEY: "k".repeat(32), ALLOWED_ORIGINS: "https://school.example" };
  const server = await start({ env });
  expect(await getJson(server, "/vars")).toEqual({ GREETING: "hello", ...env });
  expect(server.output()).not.toContain(env.OWNER_KEY);

  // Five calls exceed a limit of two even if a new period starts among them.
  const passed = [];
  for (let call = 0; call < 5; call++) passed.push((await getJson(server, "/limited")).success);
  expect(passed[0]).toBe(true);
  expect(passed).toContain(false);
});

test("the owner key is made once, shown, and kept private", async () => {
  const first = await start();
  expect(first.output()).toContain(first.ownerKey);
  expect(first.ownerKey.length).toBeGreaterThanOrEqual(32);
  expect(statSync(join(first.data, "owner-key")).mode & 0o777).toBe(0o600);
  await first.stop();

  const second = await start({ data: first.data });
  expect((await getJson(second, "/vars")).OWNER_KEY).toBe(first.ownerKey);
  expect(second.output()).not.toContain(first.ownerKey);
});

test("a later build does not disturb a running server", async () => {
  const own = await probeProject();
  const server = await start({ project: own });
  await rebuild(own, { "public/hello.txt": "second", "worker.js": "export default {};" });
  for (const path of ["/hello.txt", "/asset"]) {
    expect(await (await fetch(server.url + path)).text()).toBe("first");
  }
});

test("migrations run in order, once each, and wholly or not at all", async () => {
  const own = await probeProject({
    "migrations/schema_2.sql": `-- A comment; with a semicolon.
      CREATE TRIGGER echo AFTER INSERT ON notes WHEN new.text = 'a;b' BEGIN
        INSERT INTO notes VALUES ('echo');
      END;
      INSERT INTO notes VALUES ('a;b') -- and no semicolon at the end`,
    "migrations/schema_3.sql": "INSERT INTO notes VALUES ('half'); INSERT INTO missing VALUES (1);",
  });
  const data = scratchFolder();
  await expectOneLineFailure(["--port=0", "--data", data], /schema_3\.sql.*missing/, own);

  await rebuild(own, {
    "migrations/schema_3.sql": "INSERT INTO notes VALUES ('whole');\n-- The end.\n",
  });
  const server = await start({ project: own, data });
  expect((await query(server, "SELECT text FROM notes")).flat()).toEqual(["a;b", "echo", "whole"]);
  expect(await query(server, "SELECT id, name FROM d1_migrations ORDER BY id")).toEqual([
    [1, "schema.sql"],
    [2, "schema_2.sql"],
    [3, "schema_3.sql"],
  ]);
});

test("a folder in use, a busy port and an unusable folder each get one line", async () => {
  const server = await start();
  const file = join(scratchFolder(), "file");
  writeFileSync(file, "");
  await Promise.all([
    expectOneLineFailure(["--port=0", "--data", server.data], /Another server is using/),
    expectOneLineFailure([`--port=${server.port}`, "--data", scratchFolder()], /already in use/),
    expectOneLineFailure(["--port=0", "--data", join(file, "data")], /Cannot write/),
  ]);
  expect(await query(server, "SELECT 1")).toEqual([[1]]);
});

test.each([
  ["Ctrl-C", ({ pid }) => process.kill(-pid, "SIGINT")],
  ["SIGTERM", ({ pid }) => process.kill(pid, "SIGTERM")],
])("%s stops it cleanly, with a socket open", async (_, signal) => {
  const server = await start();
  const socket = new WebSocket(`${server.url}/socket`);
  await new Promise((resolve) => socket.addEventListener("open", resolve));
  signal(server);
  expect(await server.ended).toMatchObject({ code: 0, stderr: "" });
  await expect.poll(() => groupOf(server), PATIENTLY).toEqual([]);
});

test.each([
  ["the whole group", (server) => server.kill()],
  ["only the server's process", ({ pid }) => process.kill(pid, "SIGKILL")],
])("after SIGKILL to %s, a new server has the data and fires the alarms", async (_, kill) => {
  const first = await start();
  await query(first, "INSERT INTO notes VALUES ('kept')");
  await fetch(`${first.url}/alarm`);
  kill(first);
  await expect.poll(() => groupOf(first), PATIENTLY).toEqual([]);

  const second = await start({ data: first.data, env: { ALLOWED_ORIGINS: "ring" } });
  const notes = async () => (await query(second, "SELECT DISTINCT text FROM notes")).flat();
  await expect.poll(notes, PATIENTLY).toEqual(["kept", "rang"]);
});

test("when workerd dies, the server gets a new one", async () => {
  const server = await start();
  process.kill(groupOf(server).find(({ name }) => name.endsWith("workerd")).pid, "SIGKILL");
  await server.waitFor(/restarted/);
  await expect.poll(() => query(server, "SELECT 1"), PATIENTLY).toEqual([[1]]);
});

test.each(["SIGTERM", "SIGKILL"])("%s to npm alone ends what npm start began", async (signal) => {
  const flags = ["--port", "0", "--data", scratchFolder()];
  const npm = startProcess("npm", ["start", "--", ...flags], {}, project);
  onTestFinished(npm.kill);
  await npm.waitFor(READY);
  process.kill(npm.pid, signal);
  await expect.poll(() => groupOf(npm), PATIENTLY).toEqual([]);
});
