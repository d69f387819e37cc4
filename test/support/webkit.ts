// WebKitGTK, driven over classic WebDriver. It has no headless mode, so it gets a display of its own.
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { expect, onTestFinished, vi } from "vitest";
import { findProgram } from "../../scripts/browsers.js";
import { scratchFolder, startProcess } from "./server.ts";
import type { Point, StockBrowser, Tab } from "./tab.ts";

type Send = (path: string, body?: object) => Promise<unknown>;

/** This WebDriver reports no errors of a page, so they are read, unbuffered, from its output. */
const ARGS = ["--automation", "--enable-write-console-messages-to-stdout=true"];
const FAULT = /.*CONSOLE (JS|SECURITY) ERROR.*/g;
const ENTER = "\ue007";

async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), "close");
  return port;
}

function senderTo(base: string): Send {
  return async (path, body) => {
    const response = await fetch(
      base + path,
      body && { method: "POST", body: JSON.stringify(body) },
    );
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  };
}

export async function startWebKit(): Promise<StockBrowser> {
  const program = findProgram(["WebKitWebDriver"], "ROOKERY_WEBKIT");
  const screen = startProcess("Xvfb", ["-displayfd", "1", "-screen", "0", "1280x1200x24"]);
  const [, display] = await screen.waitFor(/^(\d+)\n/);
  const port = await freePort();
  const driver = startProcess("stdbuf", ["-oL", program, `--port=${port}`], {
    DISPLAY: `:${display}`,
    HOME: scratchFolder(),
    // Without a graphics card, compositing only costs time.
    WEBKIT_DISABLE_COMPOSITING_MODE: "1",
  });
  const close = () => Promise.all([driver.kill(), screen.stop()]);

  const sendToDriver = senderTo(`http://127.0.0.1:${port}`);
  await vi.waitFor(() => sendToDriver("/status"), { timeout: 60_000 });
  const capabilities = { alwaysMatch: { "webkitgtk:browserOptions": { args: ARGS } } };
  const { sessionId } = await sendToDriver("/session", { capabilities });
  const send = senderTo(`http://127.0.0.1:${port}/session/${sessionId}`);
  return {
    close,
    async visit(url) {
      const faults = () => driver.output().match(FAULT) ?? [];
      const earlier = faults().length;
      onTestFinished(async () => {
        const found = faults().slice(earlier);
        await send("/url", { url: "about:blank" });
        expect(found).toEqual([]);
      });
      await send("/url", { url });
      return tabOf(send);
    },
  };
}

function tabOf(send: Send): Tab {
  const act = async (type: string, actions: object[]) => {
    await send("/actions", { actions: [{ type, id: type, actions }] });
  };
  const moveTo = (point: Point) => ({ type: "pointerMove", ...point });
  const [down, up] = ["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 }));
  const strike = (value: string) => ["keyDown", "keyUp"].map((type) => ({ type, value }));
  return {
    evaluate: (script) => send("/execute/sync", { script: `return ${script}`, args: [] }),
    reload: () => send("/refresh", {}),
    click: (at) => act("pointer", [moveTo(at), down, up]),
    drag: (from, to) => act("pointer", [moveTo(from), down, moveTo(to), up]),
    enter: (text) => act("key", [...`${text}\n`.replaceAll("\n", ENTER)].flatMap(strike)),
  };
}
