// A step is a function that resolves to its files, each `{ path, contents }` with a path inside
// dist/. That is the shape of esbuild's `outputFiles`. To add a step, write a file and list it here.
import { writeTexts } from "../texts/write.js";
import { buildCli } from "./cli.js";
import { publish } from "./publish.js";
import { buildSite } from "./site.js";
import { buildWidgets } from "./widgets.js";
import { buildManifest, buildWorker } from "./worker.js";

const STEPS = [buildWorker, buildManifest, buildCli, buildWidgets, buildSite];

/** Rebuilds dist/. If a step fails, it leaves dist/ as it was and ends the process. */
export async function build() {
  writeTexts();
  try {
    publish((await Promise.all(STEPS.map((step) => step()))).flat());
  } catch (error) {
    console.error(error.message);
    process.exit(1);
  }
}
