import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const CHROMIUM = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];

export const NO_CALLS_HOME = [
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--disable-quic",
  "--no-first-run",
];

/** The program that the environment variable names, or else the first of these on the path. */
export function findProgram(names, variable) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const onPath = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = process.env[variable] || onPath.find((path) => existsSync(path));
  if (!found) throw new Error(`Install ${names[0]}, or set ${variable} to its program.`);
  return found;
}

/** The headless shell opens a page in a third of the time, but shows no notifications. */
export function findChromium({ withNotifications = false } = {}) {
  const shell = withNotifications ? [] : ["chromium-headless-shell"];
  return findProgram([...shell, ...CHROMIUM], "ROOKERY_CHROMIUM");
}
