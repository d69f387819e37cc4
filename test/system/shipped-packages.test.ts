// The tests have every package at hand, and a user has only the package's dependencies.
import { globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { PROJECT } from "../support/server.ts";

const read = (path: string) => readFileSync(join(PROJECT, path), "utf8");
const PACKAGE = String.raw`((?:@[\w.-]+/)?\w[\w.-]*)`;

function namesIn(files: string, pattern: string): string[] {
  const code = globSync(files, { cwd: PROJECT }).map(read).join("\n");
  return [...new Set(Array.from(code.matchAll(new RegExp(pattern, "gm")), ([, name]) => name))];
}

test("the library and the command import exactly the package's dependencies", () => {
  const imported = namesIn("dist/{library,cli}/*.js", `^(?:import .*|}) from "${PACKAGE}["/]`);
  expect(imported.sort()).toEqual(Object.keys(JSON.parse(read("package.json")).dependencies));
});

test("each package in the Worker, the command and the library is credited, and is not GPL", () => {
  const bundled = namesIn("dist/{worker,library/*,cli/*}.js", `^// .*node_modules/${PACKAGE}`);
  expect(bundled).toContain("hono");
  for (const name of bundled) {
    expect(read("THIRD-PARTY-NOTICES.md").toLowerCase()).toContain(name);
    expect(JSON.parse(read(`node_modules/${name}/package.json`)).license).not.toMatch(/GPL/);
  }
});
