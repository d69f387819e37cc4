// Visitors in a stock Firefox, driven over WebDriver BiDi. Playwright needs a build of its own.
// A script error or a CSP violation on any page fails the test.
import puppeteer, { type Browser, type Page } from "puppeteer-core";
import { afterAll, beforeAll, expect, onTestFinished, vi } from "vitest";
import { findProgram } from "../../scripts/browsers.js";

// Puppeteer's new profile turns off updates and telemetry. The tests use only 127.0.0.1, so
// having no name lookups and no proxy stops the rest.
const NO_CALLS_HOME = {
  "network.dns.disabled": true,
  "network.trr.mode": 5,
  "network.proxy.type": 0,
  "network.captive-portal-service.enabled": false,
  "dom.push.connection.enabled": false,
};

let browser: Browser;

beforeAll(async () => {
  browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: findProgram(["firefox-esr", "firefox"], "ROOKERY_FIREFOX"),
    // The host page's CSP would block Firefox's own request for an icon.
    extraPrefsFirefox: { ...NO_CALLS_HOME, "browser.chrome.site_icons": false },
    defaultViewport: { width: 1000, height: 1000 },
    networkEnabled: false,
    timeout: 0,
  });
});

afterAll(() => browser?.close());

/** Opens the address in a new tab. */
export async function visit(url: string) {
  const page = await browser.newPage();
  const faults: string[] = [];
  page.on("pageerror", (error) => faults.push(String(error)));
  onTestFinished(async () => {
    await page.close();
    expect(faults).toEqual([]);
  });
  await page.goto(url);
  return page;
}

const inShadowRoots = (selector: string) => `body >>> :is(${selector})`;

/** Waits for an element that can be used, and that has this label or text if one is given. */
function find(page: Page, selector: string, name?: string) {
  const isReady = (element, name) =>
    element.checkVisibility() &&
    !element.disabled &&
    (!name || name === (element.ariaLabel ?? element.textContent.trim()));
  const look = async () => {
    for (const element of await page.$$(inShadowRoots(selector))) {
      if (await element.evaluate(isReady, name)) return element;
    }
    throw new Error(`The page has no ${selector} ${name ?? ""}`);
  };
  return vi.waitFor(look, { timeout: 30_000 });
}

export async function press(page: Page, name: string) {
  await (await find(page, "button", name)).click();
}

/** Types into a field, with the real keys, and presses Enter. */
export async function enter(page: Page, selector: string, text: string) {
  await (await find(page, selector)).click({ count: 3 });
  await page.keyboard.type(text);
  await page.keyboard.press("Enter");
}

/** Drags a piece with the mouse, once it can be moved. */
export async function dragMove(page: Page, move: string) {
  await find(page, ".draggable");
  const pointAt = async (square: string) => {
    const { x, y } = await (await find(page, `[data-square="${square}"]`)).clickablePoint();
    await page.mouse.move(x, y, { steps: 3 });
  };
  await pointAt(move.slice(0, 2));
  await page.mouse.down();
  await pointAt(move.slice(2, 4));
  await page.mouse.up();
}

/** Polls the text of what the selector finds, with its white space tidied. */
export function expectText(page: Page, selector: string) {
  return expect.poll(() =>
    page.$$eval(inShadowRoots(selector), (elements) =>
      elements
        .map((element) => element.textContent)
        .join(" ")
        .replace(/\s+/g, " ")
        .trim(),
    ),
  );
}
