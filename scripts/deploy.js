import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { stopWithNpm } from "../bin/launcher/tether.js";
import { build } from "./build/index.js";
import { ROOT, readMigrations, readWranglerConfig, runTool } from "./project.js";

const CAPTURE = ["ignore", "pipe", "inherit"];
// As Wrangler makes it.
const MIGRATIONS_TABLE =
  "CREATE TABLE IF NOT EXISTS d1_migrations (id INTEGER PRIMARY KEY AUTOINCREMENT, " +
  "name TEXT UNIQUE, applied_at TIMESTAMP DEFAULT CURRENT_TIMESTAMP NOT NULL)";

const args = process.argv.slice(2);
const [database] = readWranglerConfig().d1_databases;

const deploy = () => runTool("wrangler", ["deploy", ...args]);
const execute = (flags, stdio) =>
  runTool("wrangler", ["d1", "execute", database.binding, "--remote", "--yes", ...flags], stdio);

/**
 * Does the work of `d1 migrations apply`, which sends the SQL through a parser in Cloudflare's API
 * that trips over triggers and over apostrophes in comments. A file is imported instead: SQLite
 * itself reads it, and all of it takes effect or none.
 */
async function migrate() {
  await execute(["--command", MIGRATIONS_TABLE]);
  const json = await execute(["--json", "--command", "SELECT name FROM d1_migrations"], CAPTURE);
  const applied = JSON.parse(json)[0].results.map(({ name }) => name);
  const scripts = readMigrations()
    .filter(({ name }) => !applied.includes(name))
    .map(({ name, sql }) => `${sql}\nINSERT INTO d1_migrations (name) VALUES ('${name}');\n`);
  if (scripts.length === 0) return;
  const file = join(ROOT, ".wrangler/new-migrations.sql");
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, scripts.join("\n"));
  await execute(["--file", file]);
}

async function databaseExists() {
  // Wrangler offers to log in and to pick an account only while it has the terminal.
  await runTool("wrangler", ["d1", "list"]);
  const json = await runTool("wrangler", ["d1", "list", "--json"], CAPTURE);
  return JSON.parse(json).some(
    ({ name, uuid }) => name === database.database_name || uuid === database.database_id,
  );
}

const retargeting = args.find((arg) =>
  /^(-[ec]|--(env|env-file|config|cwd|profile)(=|$))/.test(arg),
);
if (retargeting) {
  console.error(`${retargeting} could migrate the wrong database. Edit wrangler.toml instead.`);
  process.exit(2);
}

// `npm run deploy --dry-run`, without the `--`, gives the flag to npm, which still runs this.
if (process.env.npm_config_dry_run === "true" && !args.includes("--dry-run"))
  args.push("--dry-run");

stopWithNpm();
await build();
if (args.some((arg) => /^(--dry-run(=true)?|--help|-h)$/.test(arg))) {
  await deploy();
} else if (await databaseExists()) {
  // New code must never meet an old schema, and a failed migration must leave the old code running.
  await migrate();
  await deploy();
} else {
  // The first deploy is what creates the database.
  await deploy();
  await migrate();
}
