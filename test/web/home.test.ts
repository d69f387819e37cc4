import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import {
  accessibilityFaults,
  expectText,
  newVisitor,
  press,
  SERVER,
  visit,
  widgetTags,
} from "../support/browser.ts";
import { ERROR, recordRequests } from "../support/browser-games.ts";
import { createTournament } from "../support/browser-tournaments.ts";

const PAGES = ["/", "/embed", "/club", "/study", "/rules", "/numbers", "/developers"];

test("the home page starts a game, and calls the server only when asked", async () => {
  const page = await newVisitor({ locale: "fa-IR" });
  const requests = recordRequests(page);
  await page.goto(SERVER);
  await page.getByRole("button", { name: "شروع بازی" }).waitFor();
  expect(await page.locator("html").getAttribute("dir")).toBe("rtl");
  await page.locator("rookery-puzzle .draggable").first().waitFor();
  expect(requests).toEqual([]);
  await page.locator("header select").selectOption("English");
  await press(page, "Start game");
  expect(await page.getByLabel("Send this link").inputValue()).toContain(`${SERVER}/play/`);
});

test("the home page leads by keyboard to each job, and between them they have every widget's code", async () => {
  const page = await newVisitor({ viewport: { width: 320, height: 640 } });
  const code = [];
  for (const [index, path] of PAGES.entries()) {
    await page.goto(`${SERVER}/?lang=ar`);
    await page.locator(".jobs a").nth(index).press("Enter");
    await page.waitForURL(`${SERVER}${path}?lang=ar`);
    await page.waitForFunction(
      () => document.querySelector("h1") && !document.querySelector(":not(:defined)"),
    );
    for (const summary of await page.locator("details:has(.snippet) > summary").all()) {
      await summary.press("Enter");
    }
    code.push(...(await page.locator(".snippet pre").allTextContents()));
    expect(await accessibilityFaults(page), path).toEqual([]);
    expect(await page.evaluate("document.body.scrollWidth"), path).toBe(320);
  }
  const shown = [...code.join().matchAll(/ lang="ar"><\/(rookery-\w+)>/g)].map(([, tag]) => tag);
  expect(new Set(shown)).toEqual(new Set(await widgetTags()));
});

test("the code can be copied, and the API's example runs", async () => {
  const page = await visit(`${SERVER}/embed`, {
    permissions: ["clipboard-read", "clipboard-write"],
  });
  await page.getByRole("button", { name: "Copy" }).first().click();
  await expect
    .poll(() => page.evaluate(() => navigator.clipboard.readText()))
    .toBe(
      `<script type="module" src="${SERVER}/embed.js"></script>\n<rookery-game clock="10+5"></rookery-game>`,
    );

  await page.getByRole("link", { name: "API and bots" }).click();
  const command = await page.locator("pre", { hasText: "curl" }).textContent();
  const env = { PATH: process.env.PATH };
  const { stdout } = await promisify(execFile)("sh", ["-c", command], { env });
  expect(JSON.parse(stdout).seats.black.url).toContain(`${SERVER}/play/`);
  expect(await accessibilityFaults(page)).toEqual([]);
});

test("a pasted link shows its tournament, and only its id goes into the code", async () => {
  const { id, organiser } = await createTournament(2);
  const page = await visit(`${SERVER}/club`);
  const field = page.getByLabel("The tournament's link or id");
  for (const text of [organiser.url, ` ${id} `]) {
    await field.fill("https://example.org/?");
    await field.press("Enter");
    await expectText(page, `rookery-tournament ${ERROR}`).toMatch(/no such tournament/);
    await field.fill(text);
    await field.press("Enter");
    await expectText(page, 'rookery-tournament [part="heading"]').toContain("Club night");
    await expectText(page, "pre").toContain(`<rookery-tournament tournament="${id}">`);
  }
});
