import { cpSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { PROJECT, scratchFolder, startServer } from "../../support/server.ts";

/** The stored games live in this year, so that they do not expire as real time passes. */
export const STORED_AT = Date.UTC(2100, 0, 15);

/** The real `rookery serve`, from a copy of the build whose Worker's clock stands still. */
export function startServerAt(time, data) {
  const project = scratchFolder();
  for (const part of ["bin", "dist", "package.json"]) {
    cpSync(join(PROJECT, part), join(project, part), { recursive: true });
  }
  symlinkSync(join(PROJECT, "node_modules"), join(project, "node_modules"), "junction");
  const worker = join(project, "dist/worker.js");
  // The runtime keeps real time, so an alarm that is due by this clock is set for the real present.
  const stopClock = `const realNow = Date.now;
    Date.now = () => ${time};
    const inRealTime = (at) => (at <= ${time} + 1000 ? Math.min(at, realNow() + 100) : at);`;
  const code = readFileSync(worker, "utf8").replace(
    /setAlarm\(([^)]*)\)/g,
    "setAlarm(inRealTime($1))",
  );
  writeFileSync(worker, `${stopClock}\n${code}`);
  return startServer({ project, data, env: { OWNER_KEY: "the-owner-key-of-the-stored-data" } });
}
