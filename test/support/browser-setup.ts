// Vitest's global set-up for the browser tests, which share one Chromium and one server.
import { mkdtempSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "playwright-core";
import { findChromium, NO_CALLS_HOME } from "../../scripts/browsers.js";
import { startServer } from "./server.ts";

export default async function setUp({ provide }) {
  const browser = await chromium.launchServer({
    executablePath: findChromium(),
    args: NO_CALLS_HOME,
    host: "127.0.0.1",
  });
  const data = mkdtempSync(join(process.env.ROOKERY_TEST_SCRATCH as string, "data-"));
  const server = await startServer({ data });
  provide("browser", browser.wsEndpoint());
  provide("server", { url: server.url, ownerKey: server.ownerKey });
  return async () => {
    await Promise.all([browser.close(), server.stop()]);
  };
}
