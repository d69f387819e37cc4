import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "../../scripts/project.js";
import { BUGS } from "../simulation/bugs.ts";

function simulate(...args) {
  const options = { cwd: ROOT, encoding: "utf8", timeout: 110_000 };
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    ["test/simulation/main.ts", ...args],
    options,
  );
  expect(status, stdout + stderr).toBe(0);
  return stdout;
}

test("the invariants hold through faults in the real runtime", () => {
  const report = simulate("--host=workerd", "--seed=1", "--steps=600");
  // The seed must go on reaching what the test is for.
  for (const fault of ["D1: answer lost", "call: repeated", "alarm: doubled", "object: evicted"]) {
    expect(report).toContain(fault);
  }
  expect(report).not.toMatch(/ 0 (rated games|tournament rounds|webhooks)/);
});

test("on the stand-in they hold too, and a seed replays its episode exactly", () => {
  const fingerprint = (report) => report.match(/fingerprint is (\w+)/)[1];
  const second = simulate("--seed=1", "--steps=2300");
  for (const part of ["moves by socket", "pages compared", "homework attempts", "restores"]) {
    expect(second).toContain(part);
  }
  expect(fingerprint(simulate("--seed=2", "--steps=300"))).toBe(fingerprint(second));
});

test("each bug of --plant still has its place in the source", () => {
  for (const { file, right } of BUGS)
    expect(readFileSync(join(ROOT, file), "utf8"), file).toContain(right);
});
