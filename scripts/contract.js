// Writes contract/, the public surface, which is committed so that a change to it shows in a diff.
// With --check, it only says whether contract/ is up to date.
import { execFileSync } from "node:child_process";
import * as fs from "node:fs";
import { join } from "node:path";
import { launch, nodeIsNewEnough } from "../bin/launcher/launch.js";
import { binOf, ROOT } from "./project.js";

if (!nodeIsNewEnough()) process.exit((await launch(process.argv.slice(1))).code);

(await import("./texts/write.js")).writeTexts();

// A part is a function that resolves to its files, each `{ name, text }`.
const PARTS = [
  (await import("./contract/types.js")).publicTypes,
  (await import("./contract/openapi.js")).openApi,
];

const folder = join(ROOT, "contract");
const files = (await Promise.all(PARTS.map((part) => part()))).flat();
const wanted = new Map(files.map(({ name, text }) => [name, formatted(name, text)]));
const present = fs.existsSync(folder) ? fs.readdirSync(folder) : [];
const committed = (name) =>
  present.includes(name)
    ? fs.readFileSync(join(folder, name), "utf8").replaceAll("\r\n", "\n")
    : undefined;
const stale = [...new Set([...wanted.keys(), ...present])].filter(
  (name) => committed(name) !== wanted.get(name),
);

if (process.argv.includes("--check")) {
  for (const name of stale) console.error(`contract/${name} is out of date. Run: npm run api`);
  if (stale.length > 0) process.exitCode = 1;
} else {
  fs.mkdirSync(folder, { recursive: true });
  for (const name of stale) {
    if (wanted.has(name)) fs.writeFileSync(join(folder, name), wanted.get(name));
    else fs.rmSync(join(folder, name));
    console.log(`Updated contract/${name}`);
  }
}

/** As Biome wants it, since Biome checks contract/ too. */
function formatted(name, text) {
  const biome = [
    binOf("@biomejs/biome", "biome"),
    "check",
    "--write",
    `--stdin-file-path=contract/${name}`,
  ];
  return execFileSync(process.execPath, biome, { cwd: ROOT, input: text, encoding: "utf8" });
}
