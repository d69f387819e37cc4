// What every script needs to know about the project. Scripts run on Node 20.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parse } from "smol-toml";
import { launch } from "../bin/launcher/launch.js";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));
export const DIST = join(ROOT, "dist");

export function readWranglerConfig() {
  return parse(readFileSync(join(ROOT, "wrangler.toml"), "utf8"));
}

/** D1's migrations, in the order in which they run. */
export function readMigrations() {
  const folder = join(ROOT, "migrations");
  return readdirSync(folder)
    .filter((name) => name.endsWith(".sql"))
    .sort()
    .map((name) => ({ name, sql: readFileSync(join(folder, name), "utf8") }));
}

/** The script behind a command that an installed package provides. */
export function binOf(packageName, command = packageName) {
  const folder = join(ROOT, "node_modules", packageName);
  const { bin } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  return join(folder, bin[command]);
}

/** Runs an installed tool on a Node that is new enough. If the tool fails, so does the script. */
export async function runTool(name, args, stdio) {
  const { code, interrupted, stdout } = await launch([binOf(name), ...args], stdio);
  if (code !== 0 || interrupted) process.exit(code);
  return stdout;
}
