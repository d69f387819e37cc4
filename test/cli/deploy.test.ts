// `npm run deploy` against a stand-in for Wrangler that prints what it is asked.
import { mkdirSync, readdirSync, symlinkSync, unlinkSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { PROJECT, startProcess } from "../support/server.ts";
import { probeProject, rebuild } from "./probe/project.ts";

const WRANGLER = `
const asked = process.argv.slice(2).join(" ").replace(/ --file .*/, " --file");
if (asked === "d1 list --json") console.log(JSON.stringify([{ name: process.env.HAS, uuid: "1" }]));
else if (asked.includes("SELECT")) console.log('[{ "results": [] }]');
else if (!asked.includes("CREATE")) console.log(asked);
if (asked === process.env.FAILS) process.exit(7);
`;
const MIGRATE = "d1 execute DB --remote --yes --file";

let project: string;
beforeAll(async () => {
  project = await probeProject();
  unlinkSync(join(project, "node_modules"));
  mkdirSync(join(project, "node_modules"));
  for (const name of readdirSync(join(PROJECT, "node_modules"))) {
    if (name === "wrangler") continue;
    symlinkSync(join(PROJECT, "node_modules", name), join(project, "node_modules", name));
  }
  await rebuild(project, {
    "node_modules/wrangler/package.json": '{ "bin": { "wrangler": "index.js" } }',
    "node_modules/wrangler/index.js": WRANGLER,
  });
});

test.each([
  ["a first deploy makes the database", [], { HAS: "other" }, 0, ["d1 list", "deploy", MIGRATE]],
  ["an upgrade migrates first", [], { HAS: "probe" }, 0, ["d1 list", MIGRATE, "deploy"]],
  ["a failed migration stops it", [], { HAS: "probe", FAILS: MIGRATE }, 7, ["d1 list", MIGRATE]],
  ["a dry run asks the account nothing", ["--dry-run"], {}, 0, ["deploy --dry-run"]],
  ["nor does npm's own dry run", [], { npm_config_dry_run: "true" }, 0, ["deploy --dry-run"]],
  ["another environment is refused", ["--env", "staging"], {}, 2, []],
])("%s", async (_, args, env, exitCode, calls) => {
  const command = [join(project, "scripts/deploy.js"), ...args];
  const { code, stdout } = await startProcess(process.execPath, command, env).ended;
  expect([code, stdout.split("\n").filter(Boolean)]).toEqual([exitCode, calls]);
});
