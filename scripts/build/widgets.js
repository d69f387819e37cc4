import { readFileSync } from "node:fs";
import { join } from "node:path";
import { build, transform } from "esbuild";
import { rolldown } from "rolldown";
import { DIST, ROOT } from "../project.js";

export const PUBLIC = join(DIST, "public");

/** Each element's source, in src/web. */
export const ELEMENTS = {
  "rookery-game": "game/game-widget.ts",
  "rookery-rules": "rules/rules-widget.ts",
  "rookery-games": "list/games-widget.ts",
  "rookery-pgn": "study/pgn-widget.ts",
  "rookery-puzzle": "study/puzzle-widget.ts",
  "rookery-member": "members/member-widget.ts",
  "rookery-ranking": "members/ranking-widget.ts",
  "rookery-tournament": "tournament/tournament-widget.ts",
  "rookery-organiser": "tournament/organiser/organiser-widget.ts",
  "rookery-nickname": "numbers/nickname-widget.ts",
  "rookery-slots": "numbers/slots-widget.ts",
  "rookery-palindrome": "numbers/palindrome-widget.ts",
  "rookery-number": "numbers/number-field.ts",
  "rookery-quiz": "numbers/quiz-widget.ts",
};

export const TARGET = ["chrome111", "firefox121", "safari16.4"];

/** An element imports its styles as text, which no bundler minifies. */
const cssPlugin = {
  name: "css",
  async load(path) {
    if (!path.endsWith(".css")) return null;
    const options = { loader: "css", minify: true, target: TARGET };
    const { code } = await transform(readFileSync(path, "utf8"), options);
    return { code, moduleType: "text" };
  },
};

/** A minifier leaves templates as they are, and HTML has no use for their indentation. */
const unindentPlugin = {
  name: "unindent",
  transform: (code, path) =>
    code.includes("html`") && path.endsWith(".ts") ? code.replace(/^ +/gm, "") : null,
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

/** Small modules that several elements use go in one file. The bundler splits the rest by who uses it. */
const COMMON =
  /[\\/](@?lit|@messageformat|make-plural|texts.game|src.(text|protocol|web.base|web.game.keys|client.http))\b/;

/** The elements' files. With Rolldown, since esbuild cannot be told what to keep together. */
export async function bundleElements() {
  const sources = Object.values(ELEMENTS).map((source) => join(ROOT, "src/web", source));
  const bundle = await rolldown({
    cwd: ROOT,
    input: sources,
    platform: "browser",
    // The number field has its English at once, since a form may be sent before its words come.
    checks: { ineffectiveDynamicImport: false },
    preserveEntrySignatures: false,
    // A failed import is tried again by its address, so that file must export what its module does.
    experimental: { chunkOptimization: { mergeCommonChunks: false } },
    transform: { target: TARGET },
    plugins: [cssPlugin, unindentPlugin],
  });
  const { output } = await bundle.generate({
    entryFileNames: "[name]-[hash].js",
    codeSplitting: { groups: [{ name: "common", test: COMMON, minShareCount: 3 }] },
    minify: true,
    // An app that bundles these again needs the hints on their imports.
    comments: { annotation: true, jsdoc: false, legal: false },
  });
  await bundle.close();
  const fileOf = (source) =>
    output.find((chunk) => chunk.isEntry && chunk.facadeModuleId === source).fileName;
  const entries = Object.keys(ELEMENTS).map((tag, index) => [tag, fileOf(sources[index])]);
  return { chunks: output, entries };
}

/** A file, and then all that it imports, directly or through others. */
function withImports(file, chunks) {
  const files = new Set([file]);
  for (const name of files)
    for (const imported of chunks.find(({ fileName }) => fileName === name).imports)
      files.add(imported);
  return [...files];
}

export async function buildWidgets() {
  const { chunks, entries } = await bundleElements();
  const urls = Object.fromEntries(
    entries.map(([tag, file]) => [
      tag,
      withImports(file, chunks).map((name) => `./assets/${name}`),
    ]),
  );
  const { code: room } = await cssPlugin.load(join(ROOT, "src/web/room.css"));
  const loader = await bundleForBrowsers(["embed.ts"], {
    outdir: PUBLIC,
    entryNames: "[name]",
    define: { WIDGET_URLS: JSON.stringify(urls), ROOM_STYLES: JSON.stringify(room) },
    banner: { js: "/*! Rookery. Licences and credits: /third-party-notices.txt */" },
  });
  return [
    ...loader.outputFiles,
    { path: join(PUBLIC, "embed.css"), contents: room },
    ...chunks.map(({ fileName, code }) => ({
      path: join(PUBLIC, "assets", fileName),
      contents: code,
    })),
  ];
}
