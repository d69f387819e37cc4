// Installs the package as a user would, and uses it, on the Node that runs this script.
import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";
import { tether } from "../bin/launcher/tether.js";
import { binOf, ROOT } from "./project.js";
import { tryWebPackage } from "./test-web-package.js";

const TIMEOUT = 10 * 60 * 1000;
const ROOKERY = "node_modules/.bin/rookery";

// `npm run` hands its own project's settings down, and a user's shell has none of them.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(package|lifecycle)_|npm_config_local_prefix$|GIT_(DIR|INDEX))/.test(name),
  ),
);

const scratch = fs.mkdtempSync(join(tmpdir(), "rookery-package-"));
try {
  await tryPackage("npm pack", pack(), (server) => tryWebPackage(scratch, server, run));
  await tryPackage("a git URL", commit());
} finally {
  fs.rmSync(scratch, { recursive: true, force: true, maxRetries: 3 });
}

function run(cwd, [program, ...args], input = "") {
  const options = { cwd, env, input, encoding: "utf8", timeout: TIMEOUT };
  const { status, stdout, stderr, error } = spawnSync(program, args, options);
  assert.equal(status, 0, `${program} ${args.join(" ")}\n${error ?? stdout + stderr}`);
  return stdout;
}

function pack() {
  run(ROOT, ["npm", "pack", "--pack-destination", scratch]);
  const tarball = fs.readdirSync(scratch).find((name) => name.endsWith(".tgz"));
  return join(scratch, tarball);
}

/** A repository of the files as they are now, committed or not, with nothing built. */
function commit() {
  const repository = join(scratch, "rookery.git");
  run(scratch, ["git", "init", "--bare", repository]);
  const settings = ["user.name=Test", "user.email=test@example.com", "commit.gpgsign=false"];
  const git = ["git", `--git-dir=${repository}`, `--work-tree=${ROOT}`];
  run(ROOT, [...git, "add", "--all"]);
  run(ROOT, [...git, ...settings.flatMap((each) => ["-c", each]), "commit", "-m", "Test"]);
  return `git+${pathToFileURL(repository)}`;
}

async function tryPackage(origin, address, alsoWithServer) {
  console.log(`Installing from ${origin} on Node ${process.versions.node}`);
  const folder = fs.mkdtempSync(join(scratch, "user-"));
  fs.writeFileSync(join(folder, "package.json"), '{ "private": true, "type": "module" }');
  run(folder, ["npm", "install", "--no-audit", "--no-fund", "--prefer-offline", address]);

  compileProgram(folder);
  await checkBrowserBundle(folder);
  assert.match(run(folder, [ROOKERY, "play"], "f3\ne5\ng4\nQh4\n"), /Checkmate/);
  await whileServing(folder, async (server) => {
    const online = [ROOKERY, "play", "--server", server, "--computer", "1"];
    assert.match(run(folder, online, "e4\n"), /WHITE moved to E4.*COMPUTER moved/s);
    checkProgram(folder, server);
    await alsoWithServer?.(server);
  });
  checkPlayNeedsNoServer(folder);
  console.log("  It serves, plays, type-checks and runs.");
}

/** With neither Node's types nor the DOM's, since the exports must ask for neither. */
function compileProgram(folder) {
  fs.copyFileSync(join(ROOT, "test/package/program.ts"), join(folder, "program.ts"));
  for (const [module, moduleResolution] of [
    ["preserve", "bundler"],
    ["nodenext", "nodenext"],
  ]) {
    const strict = { strict: true, skipLibCheck: false, types: [], lib: ["es2022"] };
    const compilerOptions = { ...strict, target: "es2022", module, moduleResolution };
    const config = JSON.stringify({ compilerOptions, files: ["program.ts"] });
    fs.writeFileSync(join(folder, "tsconfig.json"), config);
    run(folder, [process.execPath, binOf("typescript", "tsc")]);
  }
}

function checkProgram(folder, server) {
  const script = `import { main } from "./program.js";
    console.log(JSON.stringify(await main(${JSON.stringify(server)})));`;
  assert.deepEqual(JSON.parse(run(folder, [process.execPath, "--input-type=module"], script)), {
    message: "JOOE moved to D4",
    agreesWithServer: true,
    perft: 400,
    nickname: "JAOE",
    sum: "130",
    palindrome: true,
  });
}

async function checkBrowserBundle(folder) {
  const { metafile } = await build({
    absWorkingDir: folder,
    entryPoints: ["program.js"],
    platform: "browser",
    format: "esm",
    bundle: true,
    write: false,
    metafile: true,
  });
  // The output's inputs, since the bundler also reads the modules that it then drops.
  const [{ inputs }] = Object.values(metafile.outputs);
  const packages = Object.keys(inputs).flatMap(
    (path) => /node_modules\/([^/]+)/.exec(path)?.[1] ?? [],
  );
  assert.deepEqual(new Set(packages), new Set(["rookery"]));
}

function checkPlayNeedsNoServer(folder) {
  fs.rmSync(join(folder, "node_modules/miniflare"), { recursive: true });
  assert.match(run(folder, [ROOKERY, "play", "--computer", "1"], "e4\n"), /COMPUTER moved/);
}

async function whileServing(folder, use) {
  const stdio = ["ignore", "pipe", "inherit"];
  const options = { cwd: folder, env, stdio, timeout: TIMEOUT };
  const server = spawn(ROOKERY, ["serve", "--port", "0"], options);
  tether(server, "TERM");
  const ended = once(server, "exit");
  try {
    for await (const line of createInterface({ input: server.stdout })) {
      const url = /ready at (\S+)/.exec(line)?.[1];
      if (url) return await use(url);
    }
    assert.fail("rookery serve ended before it was ready");
  } finally {
    server.kill("SIGTERM");
    await ended;
  }
}
