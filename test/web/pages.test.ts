import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { expect, onTestFinished, test } from "vitest";
import { accessibilityFaults, expectText, newVisitor, SERVER, visit } from "../support/browser.ts";
import { createGame } from "../support/browser-games.ts";
import { startServer } from "../support/server.ts";

test("the reference shows every route of the OpenAPI document", async () => {
  const { paths } = await (await fetch(`${SERVER}/v1/openapi.json`)).json();
  const page = await visit(`${SERVER}/docs#createGame`);
  await page.getByText(`curl -X POST "${SERVER}/v1/games"`).waitFor();
  expect(await page.locator(".method").count()).toBe(
    Object.values(paths).flatMap(Object.keys).length,
  );
  await page.locator("#createGame").getByRole("link", { name: "TimeControl" }).click();
  await expectText(page, "#type-TimeControl[open]").toContain("daysPerMove: integer (1 to 14)");
  expect(await accessibilityFaults(page)).toEqual([]);
});

test("a mistyped address gives a person a page, and a program a problem", async () => {
  const page = await newVisitor();
  expect((await page.goto(`${SERVER}/paly/abc?lang=fa`)).status()).toBe(404);
  await expectText(page, "h1").toBe("چنین صفحه‌ای نیست");
  for (const [path, Accept] of [
    ["/v1/nothing", "text/html"],
    ["/nothing", "*/*"],
  ]) {
    const answer = await fetch(SERVER + path, { headers: { Accept } });
    expect([answer.status, (await answer.json()).code]).toEqual([404, "not-found"]);
  }
});

test("?lang= is kept from link to link, and the header fits in 320 px", async () => {
  await createGame({ visibility: "public" });
  const page = await visit(`${SERVER}/docs?lang=fa`, { viewport: { width: 320, height: 640 } });
  await page.getByRole("link", { name: "Rookery" }).click();
  await page.locator("rookery-games").scrollIntoViewIfNeeded();
  expect(await page.locator('[part="game"]').first().getAttribute("href")).toMatch(/\?lang=fa$/);
  for (const language of ["فارسی", "العربية", "Русский", "English"]) {
    await page.locator("header select").selectOption(language);
    await page.waitForFunction(
      () => document.documentElement.lang === document.querySelector("select").value,
    );
    const isClear = await page
      .locator("header a, header select")
      .evaluateAll((items) => items.every((item) => item.scrollWidth <= item.clientWidth));
    expect([isClear, await page.evaluate("document.body.scrollWidth")]).toEqual([true, 320]);
  }
});

test("the reference's examples work when they are pasted in order", async () => {
  // They change the owner's settings, so they get a server of their own.
  const server = await startServer();
  onTestFinished(() => server.stop());
  const page = await visit(`${server.url}/docs`);
  await page.getByRole("heading", { name: "The socket" }).waitFor();
  const examples = await page
    .locator(".example")
    .evaluateAll((all) =>
      all
        .filter(({ textContent }) => !/First set|is 409/.test(textContent))
        .map((example) => example.querySelector(".snippet pre").textContent),
    );
  expect(examples.length).toBeGreaterThan(35);
  const script = `set -euo pipefail; curl() { command curl -sS --fail-with-body "$@"; }; set -x
    ${examples.join("\n")}`;
  const env = { PATH: process.env.PATH, OWNER_KEY: server.ownerKey };
  const cwd = process.env.ROOKERY_TEST_SCRATCH;
  const { stdout } = await promisify(execFile)("bash", ["-c", script], {
    env,
    cwd,
    maxBuffer: 1e8,
  }).catch(({ stdout, stderr }) => expect.fail(`${stderr.slice(-500)}\n${stdout.slice(-500)}`));
  expect(stdout).toContain("JAOE moved to E5");
});
