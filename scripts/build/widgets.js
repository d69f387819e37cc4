import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { gzipSync } from "node:zlib";
import { build, transform } from "esbuild";
import { rolldown } from "rolldown";
import { viteDynamicImportVarsPlugin, viteImportGlobPlugin } from "rolldown/experimental";
import { DIST, ROOT } from "../project.js";
import { CHUNK_GROUPS, copiesPlugin, copyOf, pathOf } from "./copies.js";

export const PUBLIC = join(DIST, "public");

/** Each element's source, and the most that it may download with the loader: bytes, gzipped. */
const ELEMENTS = {
  "rookery-game": ["game/game-widget.ts", 55_000],
  "rookery-rules": ["rules/rules-widget.ts", 75_000],
  "rookery-games": ["list/games-widget.ts", 20_000],
  "rookery-pgn": ["study/pgn-widget.ts", 45_000],
  "rookery-puzzle": ["study/puzzle-widget.ts", 45_000],
  "rookery-member": ["members/member-widget.ts", 25_000],
  "rookery-ranking": ["members/ranking-widget.ts", 20_000],
  "rookery-tournament": ["tournament/tournament-widget.ts", 30_000],
  "rookery-organiser": ["tournament/organiser/organiser-widget.ts", 35_000],
  "rookery-nickname": ["numbers/nickname-widget.ts", 15_000],
  "rookery-slots": ["numbers/slots-widget.ts", 15_000],
  "rookery-palindrome": ["numbers/palindrome-widget.ts", 15_000],
  "rookery-number": ["numbers/number-field.ts", 15_000],
  "rookery-quiz": ["numbers/quiz-widget.ts", 15_000],
};

export const TARGET = ["chrome111", "firefox121", "safari16.4"];

/** An element imports its styles as text, which no bundler minifies. */
const cssPlugin = {
  name: "css",
  async load(id) {
    const path = pathOf(id);
    if (!path.endsWith(".css")) return null;
    const options = { loader: "css", minify: true, target: TARGET };
    const { code } = await transform(readFileSync(path, "utf8"), options);
    return { code, moduleType: "text" };
  },
};

/** Bundles the loader or the pages. Names carry a hash of the contents, so they can be cached for good. */
export function bundleForBrowsers(sources, options = {}) {
  return build({
    absWorkingDir: ROOT,
    entryPoints: sources.map((source) => `src/web/${source}`),
    outdir: join(PUBLIC, "assets"),
    entryNames: "[name]-[hash]",
    bundle: true,
    splitting: true,
    format: "esm",
    target: TARGET,
    minify: true,
    charset: "utf8",
    legalComments: "none",
    metafile: true,
    write: false,
    logLevel: "silent",
    ...options,
  });
}

/** The output that a source became, as a key of the metafile's `outputs`. */
export function outputOf({ metafile: { outputs } }, source) {
  return Object.keys(outputs).find((path) => outputs[path].entryPoint === `src/web/${source}`);
}

/** With Rolldown, since esbuild cannot be told which modules go in one file. */
async function bundleElements() {
  const bundle = await rolldown({
    cwd: ROOT,
    input: Object.fromEntries(
      Object.entries(ELEMENTS).map(([tag, [source]]) => [
        basename(source, ".ts"),
        copyOf(join(ROOT, "src/web", source), tag),
      ]),
    ),
    platform: "browser",
    // The game's review needs at once what the viewer alone fetches later.
    checks: { ineffectiveDynamicImport: false },
    preserveEntrySignatures: false,
    transform: { target: TARGET },
    // The first two make a file of each language that an `import()` with a variable can name.
    plugins: [viteDynamicImportVarsPlugin(), viteImportGlobPlugin(), cssPlugin, copiesPlugin],
  });
  const { output } = await bundle.generate({
    entryFileNames: "[name]-[hash].js",
    codeSplitting: { groups: CHUNK_GROUPS },
    minify: true,
    comments: false,
  });
  await bundle.close();
  return Object.fromEntries(output.map((chunk) => [chunk.fileName, chunk]));
}

const gzipped = (contents) => gzipSync(contents).length;

/** What a visitor downloads at first, in the largest language. Other dynamic imports come later. */
function downloadOf(chunks, entry) {
  const sizeIn = (language) => {
    const isWords = (file) => chunks[file].facadeModuleId?.endsWith(`/${language}.ts`);
    const needed = new Set([entry]);
    for (const file of needed) {
      const { imports, dynamicImports } = chunks[file];
      for (const next of [...imports, ...dynamicImports.filter(isWords)]) needed.add(next);
    }
    return [...needed].reduce((total, file) => total + gzipped(chunks[file].code), 0);
  };
  return Math.max(...["en", "fa", "ar"].map(sizeIn));
}

/** Resolves to the files, and to what each element downloads. */
export async function bundleWidgets() {
  const chunks = await bundleElements();
  const elements = Object.entries(ELEMENTS).map(([tag, [source, budget]]) => {
    const isEntry = (chunk) => chunk.isEntry && chunk.name === basename(source, ".ts");
    const { fileName } = Object.values(chunks).find(isEntry);
    return { tag, url: `./assets/${fileName}`, budget, bytes: downloadOf(chunks, fileName) };
  });
  const files = Object.values(chunks).map(({ fileName, code }) => ({
    path: join(PUBLIC, "assets", fileName),
    contents: Buffer.from(code),
  }));
  const urls = Object.fromEntries(elements.map(({ tag, url }) => [tag, url]));
  const { outputFiles } = await bundleForBrowsers(["embed.ts"], {
    outdir: PUBLIC,
    entryNames: "[name]",
    define: { WIDGET_URLS: JSON.stringify(urls) },
    banner: { js: "/*! Rookery. Licences and credits: /third-party-notices.txt */" },
  });
  const [loader] = outputFiles;
  return {
    files: [...files, loader],
    downloads: elements.map(({ tag, budget, bytes }) => ({
      tag,
      budget,
      bytes: bytes + gzipped(loader.contents),
    })),
  };
}

/** A test holds them to their budgets. An install must not fail because its zlib packs less well. */
export async function buildWidgets() {
  return (await bundleWidgets()).files;
}
