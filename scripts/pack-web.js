// Writes rookery-web-VERSION.tgz: the elements, the client and the chess library, without the
// server. Any arguments go to `npm pack`.
import { execFileSync } from "node:child_process";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, relative } from "node:path";
import { buildLibrary, EXPORTS } from "./build/cli.js";
import { bundleElements } from "./build/widgets.js";
import { describeElements } from "./pack-web/describe.js";
import { declarations, manifest } from "./pack-web/types.js";
import { ROOT } from "./project.js";
import { writeTexts } from "./texts/write.js";

const read = (path) => fs.readFileSync(join(ROOT, path), "utf8");
const json = (value) => `${JSON.stringify(value, null, 2)}\n`;

/** A server's bundler can ask for `browser` too, so its own conditions come first. */
function onlyInBrowsers(file) {
  const empty = "./elements/none.js";
  const servers = ["workerd", "worker", "edge-light", "node"].map((name) => [name, empty]);
  return { types: "./contract/elements.d.ts", ...Object.fromEntries(servers), default: file };
}

function packageJson() {
  const { version, license, engines, exports, dependencies } = JSON.parse(read("package.json"));
  return {
    name: "rookery-web",
    version,
    description: "Rookery's elements, client and chess library, for an app of your own",
    license,
    type: "module",
    engines,
    sideEffects: ["./elements/*"],
    customElements: "custom-elements.json",
    exports: {
      ...exports,
      "./elements": onlyInBrowsers("./elements/index.js"),
      "./elements/*": onlyInBrowsers("./elements/rookery-*.js"),
      "./elements.css": "./elements/room.css",
      "./custom-elements.json": "./custom-elements.json",
    },
    dependencies: { ws: dependencies.ws },
  };
}

/** Each file's contents, by its path in the package. */
async function packageFiles(scratch) {
  const { chunks, entries } = await bundleElements();
  const elements = await describeElements(scratch);
  // jschardet is bundled, since most of its own package is not code that we use.
  const library = await buildLibrary({
    external: ["ws"],
    conditions: ["browser"],
    mainFields: ["browser", "module", "main"],
  });
  const copied = [
    "LICENSE",
    "THIRD-PARTY-NOTICES.md",
    ...Object.keys(EXPORTS).map((name) => `contract/${name}.d.ts`),
  ];
  return Object.fromEntries([
    ["package.json", json(packageJson())],
    ["README.md", read("docs/apps.md")],
    ["custom-elements.json", json(manifest(elements))],
    ["contract/elements.d.ts", declarations(elements)],
    ["contract/api.d.ts", read("src/web/api.ts").replace("../client/index.ts", "./client.js")],
    ["elements/index.js", entries.map(([tag]) => `import "./${tag}.js";\n`).join("")],
    ["elements/none.js", "// A server has no elements to define.\nexport {};\n"],
    ["elements/room.css", read("src/web/room.css")],
    ...entries.map(([tag, file]) => [`elements/${tag}.js`, `import "./${file}";\n`]),
    ...chunks.map(({ fileName, code }) => [`elements/${fileName}`, code]),
    ...library.map(({ path, contents }) => [relative(ROOT, path), contents]),
    ...copied.map((path) => [path, read(path)]),
  ]);
}

writeTexts();
const scratch = fs.mkdtempSync(join(tmpdir(), "rookery-web-"));
try {
  const folder = join(scratch, "package");
  for (const [name, contents] of Object.entries(await packageFiles(scratch))) {
    fs.mkdirSync(dirname(join(folder, name)), { recursive: true });
    fs.writeFileSync(join(folder, name), contents);
  }
  const pack = [
    process.env.npm_execpath,
    "pack",
    folder,
    "--loglevel=warn",
    ...process.argv.slice(2),
  ];
  execFileSync(process.execPath, pack, { stdio: "inherit" });
} finally {
  fs.rmSync(scratch, { recursive: true, force: true });
}
