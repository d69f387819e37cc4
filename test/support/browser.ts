// Visitors to a host page. It is on another origin than the server, and has a strict CSP.
// A script error or a CSP violation on any page fails the test.
import { createServer } from "node:http";
import axe from "axe-core";
import { type Browser, type BrowserContextOptions, chromium, type Page } from "playwright-core";
import { afterAll, beforeAll, expect, inject, onTestFinished } from "vitest";

export const SERVER = inject("server").url;

/** One request to an owner's route, which must succeed. */
export async function asOwner(method: string, path: string, body?: string) {
  const headers = { Authorization: `Bearer ${inject("server").ownerKey}` };
  const response = await fetch(SERVER + path, { method, headers, body });
  expect(response.ok, path).toBe(true);
  return response;
}

const pages: { html: string; server: string; nonce: string }[] = [];
const host = createServer((request, response) => {
  const page = pages[Number(request.url?.slice(1).split("?")[0])];
  if (!page) return response.writeHead(204).end();
  const { html, server, nonce } = page;
  const scripts = nonce ? `'nonce-${nonce}'` : server;
  const sources = `script-src ${scripts}; connect-src ${server} ${server.replace("http", "ws")}`;
  response.writeHead(200, {
    "Content-Type": "text/html; charset=utf-8",
    "Content-Security-Policy": `default-src 'none'; ${sources}; require-trusted-types-for 'script'; trusted-types lit-html`,
  });
  response.end(html);
});

let browser: Browser;

beforeAll(async () => {
  browser = await chromium.connect(inject("browser"));
  await new Promise((listening) => host.listen(0, "127.0.0.1", listening));
});

afterAll(async () => {
  await browser.close();
  host.close();
});

/** Publishes a page with the script tag and this markup, and gives its address. */
export function hostPage(markup: string, { root = 'lang="en"', server = SERVER, nonce = "" } = {}) {
  const html = `<!doctype html><html ${root}><title>Club</title>
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <meta name="color-scheme" content="light dark">
    <script type="module" nonce="${nonce}" src="${server}/embed.js"></script>
    <main><h1>Club</h1>${markup}</main>`;
  return `http://127.0.0.1:${host.address().port}/${pages.push({ html, server, nonce }) - 1}`;
}

/** A new person, with a browser profile of their own, who has not opened a page yet. */
export async function newVisitor(options: BrowserContextOptions = {}, within = browser) {
  const context = await within.newContext({ reducedMotion: "reduce", ...options });
  const faults: string[] = [];
  context.setDefaultTimeout(30_000);
  context.on("weberror", (fault) => faults.push(String(fault.error())));
  context.on("console", (message) => {
    if (/Content Security Policy|Trusted/.test(message.text())) faults.push(message.text());
  });
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  return await context.newPage();
}

export async function visit(url: string, options: BrowserContextOptions = {}) {
  const page = await newVisitor(options);
  await page.goto(url);
  return page;
}

export function press(page: Page, name: string) {
  return page.getByRole("button", { name, exact: true }).click();
}

/** Polls the text of what the selector finds, with its white space tidied. */
export function expectText(page: Page, selector: string) {
  return expect.poll(async () =>
    (await page.locator(selector).allTextContents()).join(" ").replace(/\s+/g, " ").trim(),
  );
}

/** Starts to record the `detail` of an event on the page. Gives the way to read the record. */
export async function recordEvents(page: Page, name: string) {
  const record = await page.evaluateHandle((type) => {
    const details = [];
    document.addEventListener(type, (event) => details.push(event.detail));
    return details;
  }, name);
  return () => record.jsonValue();
}

/** What axe-core finds in the page as it stands, in the light and in the dark theme. */
export async function accessibilityFaults(page: Page) {
  await page.evaluate(axe.source);
  const faults: string[] = [];
  for (const colorScheme of ["dark", "light"] as const) {
    await page.emulateMedia({ colorScheme });
    const { violations } = await page.evaluate(
      "axe.run({ preload: false, resultTypes: ['violations'] })",
    );
    for (const { id, nodes } of violations) {
      faults.push(`${colorScheme}: ${id}: ${nodes[0].html} ${nodes[0].failureSummary}`);
    }
  }
  return faults;
}

/** The tag of every element that the server's loader knows. */
export async function widgetTags() {
  const loader = await (await fetch(`${SERVER}/embed.js`)).text();
  return [...loader.matchAll(/"(rookery-\w+)":/g)].map(([, tag]) => tag);
}
