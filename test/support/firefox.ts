// Firefox, driven over WebDriver BiDi.
import puppeteer, { type Page } from "puppeteer-core";
import { expect, onTestFinished } from "vitest";
import { findProgram } from "../../scripts/browsers.js";
import type { StockBrowser, Tab } from "./tab.ts";

// Puppeteer's new profile turns off updates and telemetry. The tests use only 127.0.0.1, so
// having no name lookups and no proxy stops the rest.
const NO_CALLS_HOME = {
  "network.dns.disabled": true,
  "network.trr.mode": 5,
  "network.proxy.type": 0,
  "network.captive-portal-service.enabled": false,
  "dom.push.connection.enabled": false,
};

export async function startFirefox(): Promise<StockBrowser> {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: findProgram(["firefox-esr", "firefox"], "ROOKERY_FIREFOX"),
    // The host page's CSP would block Firefox's own request for an icon.
    extraPrefsFirefox: { ...NO_CALLS_HOME, "browser.chrome.site_icons": false },
    defaultViewport: { width: 1000, height: 1000 },
    networkEnabled: false,
    timeout: 0,
  });
  return {
    close: () => browser.close(),
    async visit(url) {
      const page = await browser.newPage();
      const faults: string[] = [];
      page.on("pageerror", (error) => faults.push(String(error)));
      onTestFinished(async () => {
        await page.close();
        expect(faults).toEqual([]);
      });
      await page.goto(url);
      return tabOf(page);
    },
  };
}

function tabOf(page: Page): Tab {
  const { mouse, keyboard } = page;
  return {
    evaluate: (script) => page.evaluate(script),
    reload: () => page.reload(),
    click: ({ x, y }) => mouse.click(x, y),
    async drag(from, to) {
      await mouse.move(from.x, from.y);
      await mouse.down();
      await mouse.move(to.x, to.y, { steps: 3 });
      await mouse.up();
    },
    async enter(text) {
      await keyboard.type(text);
      await keyboard.press("Enter");
    },
  };
}
