import { readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { run } from "../bin/launcher/run.js";
import { binOf, ROOT } from "./project.js";

const tsconfigs = readdirSync(join(ROOT, "src"), { recursive: true })
  .filter((path) => /^tsconfig.*\.json$/.test(basename(path)))
  .map((path) => join("src", path));

const checks = [
  [join(ROOT, "scripts/texts.js")],
  [binOf("@biomejs/biome", "biome"), "check", "--error-on-warnings"],
  ...["tsconfig.json", ...tsconfigs].map((path) => [binOf("typescript", "tsc"), "-p", path]),
  [join(ROOT, "scripts/contract.js"), "--check"],
];

// Every check runs, so that one run shows every fault.
for (const check of checks) {
  console.log(`> ${basename(check[0])} ${check.slice(1).join(" ")}`);
  const { code, interrupted } = await run(process.execPath, check, { cwd: ROOT });
  if (code !== 0) process.exitCode = code;
  if (interrupted) break;
}
