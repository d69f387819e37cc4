import { cpSync, mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect } from "vitest";
import { PROJECT, scratchFolder, startProcess } from "../../support/server.ts";

const WRANGLER_TOML = `
main = "worker.js"
compatibility_date = "2026-12-01"
vars = { GREETING = "hello", ALLOWED_ORIGINS = "https://club.example" }
assets = { directory = "public", binding = "ASSETS", run_worker_first = ["/api/*"] }
durable_objects.bindings = [{ name = "TIMERS", class_name = "Timer" }, { name = "FEEDS", class_name = "Feed" }]
d1_databases = [{ binding = "DB", database_name = "probe" }]
ratelimits = [{ name = "LIMIT", namespace_id = "1", simple = { limit = 2, period = 60 } }]
`;

const BUILD_ONLY_THE_SERVER = `
import { writeTexts } from "../texts/write.js";
import { buildCli } from "./cli.js";
import { publish } from "./publish.js";
import { buildManifest, buildWorker } from "./worker.js";
export async function build() {
  writeTexts();
  publish((await Promise.all([buildCli(), buildManifest(), buildWorker()])).flat());
}
`;

/** A built copy of the project's command and scripts, around the probe Worker. */
export async function probeProject(files = {}) {
  const project = scratchFolder();
  for (const path of ["package.json", "tsconfig.json", "bin", "scripts", "src"]) {
    cpSync(join(PROJECT, path), join(project, path), { recursive: true });
  }
  cpSync(join(import.meta.dirname, "worker.js"), join(project, "worker.js"));
  symlinkSync(join(PROJECT, "node_modules"), join(project, "node_modules"));
  await rebuild(project, {
    "wrangler.toml": WRANGLER_TOML,
    "scripts/build/index.js": BUILD_ONLY_THE_SERVER,
    "migrations/schema.sql": "CREATE TABLE notes (text TEXT);",
    "public/hello.txt": "first",
    "public/api/feed": "a file that the Worker goes before",
    ...files,
  });
  return project;
}

/** Writes these files into the project and builds it. */
export async function rebuild(project, files) {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(project, path)), { recursive: true });
    writeFileSync(join(project, path), text);
  }
  const build = startProcess(process.execPath, [join(project, "scripts/build.js")]);
  expect(await build.ended).toMatchObject({ code: 0, stderr: "" });
}

export async function query(server, sql) {
  return (await fetch(`${server.url}/sql`, { method: "POST", body: sql })).json();
}
