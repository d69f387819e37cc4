// Builds the two apps of docs/apps.md against rookery-web, as their developers would: type-checked,
// rendered on a server, and then hydrated and played in a browser.
import assert from "node:assert/strict";
import { once } from "node:events";
import * as fs from "node:fs";
import { createServer } from "node:http";
import { createRequire } from "node:module";
import { join } from "node:path";
import { build } from "esbuild";
import { chromium } from "playwright-core";
import { findChromium } from "./browsers.js";
import { binOf, ROOT } from "./project.js";

const MOST_BYTES = 5_000_000;

/** `wrong` must fail the type check in its first `faults` elements, and in no other. */
const APPS = [
  {
    file: "App.tsx",
    packages: ["react@19.3.1", "react-dom@19.3.1", "@types/react@19.3.4"],
    check: [process.execPath, binOf("typescript", "tsc")],
    wrong: `export const wrong = [
      <rookery-game exercise="yes" />,
      <rookery-games onrookery-select={(event) => event.detail.move} />,
      <rookery-puzzle theme="blue" />,
      <rookery-tournament nicknames projector />,
    ];`,
    faults: 3,
    imports: 'import { createElement } from "react"; import { App } from "./App.tsx";',
    render: `import { renderToString } from "react-dom/server";
      console.log(renderToString(createElement(App, props)));`,
    hydrate: `import { hydrateRoot } from "react-dom/client";
      hydrateRoot(document.getElementById("app"), createElement(App, props));`,
  },
  {
    file: "App.vue",
    // vue-tsc needs a TypeScript that is written in JavaScript.
    packages: ["vue@3.5.48", "vue-tsc@3.4.5", "typescript@5.9.3"],
    check: ["node_modules/.bin/vue-tsc"],
    wrong: `<script setup lang="ts"></script><template>
      <rookery-game exercise="yes" />
      <rookery-games @rookery-select="(event) => event.detail.move" />
      <rookery-puzzle theme="blue" />
    </template>`,
    faults: 3,
    imports: 'import { createSSRApp } from "vue"; import App from "./App.vue";',
    render: `import { renderToString } from "vue/server-renderer";
      renderToString(createSSRApp(App, props)).then(console.log);`,
    hydrate: 'createSSRApp(App, props).mount("#app");',
  },
];

/** `run(folder, command)` gives what the command printed, and throws if it failed. */
export async function tryWebPackage(scratch, server, run) {
  const folder = fs.mkdtempSync(join(scratch, "web-"));
  run(ROOT, ["npm", "run", "pack:web", "--", "--pack-destination", folder]);
  const tarball = join(folder, fs.readdirSync(folder)[0]);
  const browser = await chromium.launch({ executablePath: findChromium() });
  try {
    for (const app of APPS) {
      const home = fs.mkdtempSync(join(folder, "app-"));
      install(home, app, tarball, run);
      checkTypes(home, app, run);
      await play(await buildPage(home, app, server, run), browser);
      console.log(`  ${app.file} type-checks, hydrates and plays.`);
    }
  } finally {
    await browser.close();
  }
}

function install(home, { packages }, tarball, run) {
  const npmInstall = ["npm", "install", "--no-audit", "--no-fund", "--prefer-offline"];
  fs.writeFileSync(join(home, "package.json"), '{ "private": true, "type": "module" }');
  run(home, [...npmInstall, tarball]);
  const bytes = fs
    .readdirSync(home, { recursive: true })
    .reduce((sum, path) => sum + fs.statSync(join(home, path)).size, 0);
  assert.ok(bytes < MOST_BYTES, `rookery-web takes ${bytes} bytes`);
  const program = `import "rookery-web/elements"; import "rookery-web/client";
    import { decodePgn } from "rookery-web/chess"; console.log(typeof decodePgn);`;
  assert.match(run(home, [process.execPath, "--input-type=module"], program), /function/);
  run(home, [...npmInstall, ...packages]);
}

function checkTypes(home, { file, check, wrong, faults }, run) {
  const kind = file.split(".")[1];
  const manual = fs.readFileSync(join(ROOT, "docs/apps.md"), "utf8");
  fs.writeFileSync(join(home, file), manual.split(`\`\`\`${kind}\n`)[1].split("```")[0]);
  fs.writeFileSync(join(home, "css.d.ts"), 'declare module "*.css";');
  const compilerOptions = {
    strict: true,
    noEmit: true,
    skipLibCheck: false,
    types: [],
    target: "es2022",
    module: "preserve",
    jsx: kind === "tsx" ? "react-jsx" : "preserve",
  };
  fs.writeFileSync(join(home, "tsconfig.json"), JSON.stringify({ compilerOptions }));
  run(home, check);
  fs.writeFileSync(join(home, `Wrong.${kind}`), wrong);
  assert.throws(
    () => run(home, check),
    ({ message }) => message.match(/^Wrong.* error TS/gm)?.length === faults,
  );
}

function vuePlugin(home, ssr) {
  const compile = ({ path }) => {
    const { compileScript, parse } = createRequire(path)("vue/compiler-sfc");
    const compilerOptions = { isCustomElement: (tag) => tag.startsWith("rookery-") };
    const { descriptor } = parse(fs.readFileSync(path, "utf8"), {
      templateParseOptions: compilerOptions,
    });
    const options = {
      id: path,
      inlineTemplate: true,
      templateOptions: { ssr, ssrCssVars: [], compilerOptions },
    };
    return { contents: compileScript(descriptor, options).content, loader: "ts", resolveDir: home };
  };
  return { name: "vue", setup: (plugin) => plugin.onLoad({ filter: /\.vue$/ }, compile) };
}

/** The page's files, by their paths. */
async function buildPage(home, app, server, run) {
  const bundle = (code, platform, outfile) =>
    build({
      absWorkingDir: home,
      stdin: {
        contents: `${app.imports} const props = ${JSON.stringify({ server })}; ${code}`,
        resolveDir: home,
      },
      bundle: true,
      format: platform === "node" ? "cjs" : "esm",
      platform,
      outfile,
      plugins: [vuePlugin(home, platform === "node")],
    });
  await Promise.all([
    bundle(app.render, "node", "server.cjs"),
    bundle(app.hydrate, "browser", "page.js"),
  ]);
  const markup = run(home, [process.execPath, "server.cjs"]).trim();
  assert.match(markup, /<rookery-game/);
  const read = (name) => fs.readFileSync(join(home, name));
  return {
    "/": [
      "text/html",
      `<!doctype html><meta charset="utf-8"><link rel="stylesheet" href="/page.css">
      <div id="app">${markup}</div><script type="module" src="/page.js"></script>`,
    ],
    "/page.js": ["text/javascript", read("page.js")],
    "/page.css": ["text/css", read("page.css")],
  };
}

async function play(files, browser) {
  const host = createServer(({ url }, response) => {
    const [type, body] = files[url] ?? ["text/plain", ""];
    response.writeHead(200, { "Content-Type": type }).end(body);
  });
  await once(host.listen(0, "127.0.0.1"), "listening");
  try {
    const page = await browser.newPage();
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on(
      "console",
      (message) => /Hydration|hydrated/.test(message.text()) && faults.push(message.text()),
    );
    await page.goto(`http://127.0.0.1:${host.address().port}/`);
    await page.getByRole("button", { name: "Start game" }).click();
    await page.getByLabel("Type a move").fill("e4");
    await page.keyboard.press("Enter");
    await page.locator("output", { hasText: "e4" }).waitFor();
    assert.deepEqual(faults, []);
  } finally {
    host.close().closeAllConnections();
  }
}
