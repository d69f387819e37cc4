// From opening a page to the first move, on a slow phone that has nothing in its cache.
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { gzipSync } from "node:zlib";
import { type Browser, chromium } from "playwright-core";
import { findChromium, NO_CALLS_HOME } from "../../scripts/browsers.js";
import { bundle } from "../../scripts/build/bundle.js";
import { type Figure, interleave } from "../figure.ts";
import { startServe } from "../server/runtime.ts";

const ROUNDS = 7;
const PHONE = { viewport: { width: 390, height: 720 }, isMobile: true, hasTouch: true };
const NETWORK = {
  offline: false,
  latency: 150,
  downloadThroughput: 1_600_000 / 8,
  uploadThroughput: 750_000 / 8,
};
const CPU_SLOWDOWN = 4;

/** Selectors that reach into shadow roots at each `>>>`. */
interface Board {
  readonly squares: string;
  /** Is found once White can move. */
  readonly ready: string;
  /** Is found once e2-e4 is on the board. */
  readonly moved: string;
}

const BARE: Board = {
  squares: "cg-board",
  ready: "cg-board piece",
  moved: "cg-board .last-move",
};

function boardIn(tag: string): Board {
  const root = `${tag} >>> rookery-board >>> `;
  return {
    squares: `${root}[role="grid"]`,
    ready: `${root}[data-square="e2"].draggable`,
    moved: `${root}[data-square="e4"] .piece`,
  };
}

/**
 * Runs in the page, and notes when each state is first drawn. The time that the driver takes to
 * tap is left out, since it would add the same to both sides of a ratio.
 */
function watch({ squares, ready, moved }: Board): void {
  const find = (path: string) =>
    path
      .split(">>>")
      .reduce((root, part) => (root?.shadowRoot ?? root)?.querySelector(part), document);
  const drawn = (path: string) =>
    new Promise<number>(function look(resolve) {
      requestAnimationFrame(() =>
        find(path) ? setTimeout(() => resolve(performance.now())) : look(resolve),
      );
    });
  let tappedAt = 0;
  addEventListener("pointerdown", ({ timeStamp }) => (tappedAt = timeStamp), true);
  const readyAt = drawn(ready);
  globalThis.box = readyAt.then(() => find(squares).getBoundingClientRect().toJSON());
  globalThis.time = readyAt.then(async (at) => at + (await drawn(moved)) - tappedAt);
}

async function timeToMove(browser: Browser, url: string, board: Board): Promise<number> {
  await using context = await browser.newContext(PHONE);
  const page = await context.newPage();
  const devtools = await context.newCDPSession(page);
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", NETWORK);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: CPU_SLOWDOWN });
  await page.addInitScript(watch, board);
  await page.goto(url, { waitUntil: "commit" });
  const { x, y, width } = await page.evaluate("box");
  for (const row of [6.5, 4.5])
    await page.touchscreen.tap(x + (4.5 * width) / 8, y + (row * width) / 8);
  return await page.evaluate("time");
}

/** A site on another origin than the server. Like the server, it sends its files with gzip. */
async function startSite() {
  const files = new Map<string, { type: string; body: Buffer }>();
  const site = createServer((request, response) => {
    const { type = "text/plain", body = gzipSync("") } = files.get(request.url) ?? {};
    response.writeHead(200, { "Content-Type": type, "Content-Encoding": "gzip" }).end(body);
  }).listen(0, "127.0.0.1");
  await once(site, "listening");
  const add = (type: string, text: string): string => {
    const path = `/${files.size}`;
    files.set(path, { type, body: gzipSync(text) });
    return `http://127.0.0.1:${(site.address() as AddressInfo).port}${path}`;
  };
  const addPage = (script: string, markup: string): string =>
    add(
      "text/html",
      `<!doctype html><html lang="en"><meta name="viewport" content="width=device-width">
      <link rel="icon" href="data:,"><script type="module" src="${script}"></script>${markup}`,
    );
  return { add, addPage, [Symbol.asyncDispose]: () => site[Symbol.asyncDispose]() };
}

export async function* firstMoveBenchmark(): AsyncGenerator<Figure> {
  await using server = await startServe();
  await using site = await startSite();
  await using browser = await chromium.launch({
    executablePath: findChromium(),
    args: NO_CALLS_HOME,
  });

  const [script, style] = await bundle({
    entryPoints: ["bench/page/bare.js"],
    outdir: "bare",
    minify: true,
  });
  const bare = site.addPage(
    site.add("text/javascript", script.text),
    `<link rel="stylesheet" href="${site.add("text/css", style.text)}">
    <div id="board" style="width: 368px; height: 368px"></div>`,
  );
  const open = (tag: string, attributes: string, contents = ""): Promise<number> => {
    const markup = `<${tag} ${attributes}>${contents}</${tag}>`;
    return timeToMove(browser, site.addPage(`${server.url}/embed.js`, markup), boardIn(tag));
  };
  const times = await interleave(ROUNDS, {
    bare: () => timeToMove(browser, bare, BARE),
    async "a live game"() {
      const created = await server.client.createGame({ white: {}, black: {} });
      if (!created.ok) throw new Error(created.error.detail);
      const { game, seats } = created.value;
      return await open("rookery-game", `game="${game.id}" token="${seats.white.token}"`);
    },
    "a puzzle": () =>
      open("rookery-puzzle", "", '[FEN "8/8/8/3k4/8/8/4P3/4K3 w - - 0 1"] 1. e4+ Kd4 2. e5 *'),
  });
  for (const name of ["a live game", "a puzzle"] as const) {
    yield {
      name: `first move on a slow phone, ${name}: times a bare page`,
      value: times[name] / times.bare,
      atMost: 1.5,
      detail: `median ms: Rookery ${Math.round(times[name])}, chessground and chess.js ${Math.round(times.bare)}`,
    };
  }
}
