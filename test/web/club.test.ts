// Each test has a server of its own, because a name changes every page.
import { expect, test } from "vitest";
import { RookeryClient } from "../../src/client/index.ts";
import { accessibilityFaults, expectText, newVisitor, press, visit } from "../support/browser.ts";
import { PHONE, recordRequests } from "../support/browser-games.ts";
import { serverForTest } from "../support/test-server.ts";

const NAME = '</script><b>Rooks</b> &amp; "Pawns"';

test("the owner makes the site her club's, from the first steps", async () => {
  const { url, ownerKey } = await serverForTest();
  const desk = await visit(`${url}/desk`, PHONE);
  await desk.locator('[name="key"]').fill(ownerKey);
  await desk.keyboard.press("Enter");
  await desk.getByRole("link", { name: "Name the club" }).click();
  await desk.keyboard.type(NAME);
  await desk.getByLabel("Colour").fill("#ffe000");
  await desk.getByLabel("A few words").fill("Tuesdays at seven.\n\n<i>All</i> are welcome.");
  await desk.getByLabel("Privacy").fill("x".repeat(30_001));
  await press(desk, "Save");
  await expectText(desk, ".field-fault").toContain("at most 30000 characters");
  await desk.getByLabel("Privacy").fill("We keep names and games.");
  const file = desk.locator('[type="file"]');
  await file.setInputFiles({ name: "logo.png", mimeType: "image/png", buffer: Buffer.from("no") });
  await expectText(desk, ".message").toContain("not a picture");
  await file.setInputFiles({
    name: "logo.png",
    mimeType: "image/png",
    buffer: await desk.screenshot(),
  });
  await desk.getByRole("img", { name: "Logo" }).waitFor();
  await press(desk, "Save");
  await expectText(desk, "header .brand").toBe(NAME);
  await expectText(desk, ".first-steps .done").toBe("Name the club ✓");
  await expectText(desk, "rookery-desk-club").toMatch(/Rookery \d+\.\d+/);
  expect(await accessibilityFaults(desk)).toEqual([]);

  await desk.getByRole("link", { name: "Add members" }).click();
  await press(desk, "Add members");
  await desk.getByLabel("Names", { exact: true }).fill("Ann Lee");
  await desk.locator("dialog .primary").click();
  await expectText(desk, ".links li").toContain(NAME);

  const page = await visit(url, PHONE);
  await expectText(page, "h1").toBe(NAME);
  expect(await page.title()).toBe(NAME);
  expect(await page.locator(".about p").allTextContents()).toEqual([
    "Tuesdays at seven.",
    "<i>All</i> are welcome.",
  ]);
  await page.getByRole("button", { name: "Start game" }).waitFor();
  expect(await page.locator("rookery-ranking").count()).toBe(0);
  expect(await accessibilityFaults(page)).toEqual([]);
  await page.getByRole("link", { name: "Legal notice and privacy" }).click();
  await expectText(page, "main").toContain("We keep names and games.");
  for (const path of ["/me", "/play", "/tour", "/mistyped"]) {
    await page.goto(url + path);
    await expectText(page, "header .brand").toBe(NAME);
    expect(await page.title()).toContain(NAME);
  }
  const installed = await (await fetch(`${url}/manifest.webmanifest`)).json();
  expect(installed).toMatchObject({ name: NAME, theme_color: "#ffe000", start_url: "/me" });
  const icon = await fetch(url + installed.icons[0].src);
  expect(icon.headers.get("Content-Type")).toMatch(/^image\//);
});

test("the club's page has its language and chosen events, and makes one call", async () => {
  const { url, ownerKey } = await serverForTest();
  const { owner, tournaments } = new RookeryClient(url, { ownerKey });
  const players = [{ name: "Ann" }, { name: "Bob" }];
  const make = async (name) =>
    (await tournaments.create({ name, system: "swiss", players })).value.tournament.id;
  const [shown] = [await make("Spring Cup"), await make("Juniors")];
  await owner.setClub({ name: "Rochade", language: "fa", events: [shown, "deleted"] });
  await owner.setDoors({ publicMembers: true });
  await expect.poll(async () => (await fetch(url)).text()).toContain("Spring Cup");

  const page = await newVisitor({ locale: "en-US", viewport: { width: 320, height: 640 } });
  const requests = recordRequests(page);
  await page.goto(url);
  await expectText(page, ".events b").toBe("Spring Cup");
  expect(await page.locator("html").getAttribute("lang")).toBe("fa");
  await page.locator("rookery-puzzle").scrollIntoViewIfNeeded();
  await page.locator("rookery-puzzle .draggable").first().waitFor();
  await page.locator("rookery-ranking").scrollIntoViewIfNeeded();
  await expect.poll(() => requests.length).toBe(1);
  expect(await page.evaluate("document.body.scrollWidth")).toBe(320);

  await page.locator("header select").selectOption("en");
  await page.reload();
  await page.getByRole("link", { name: "Spring Cup" }).click();
  await page.emulateMedia({ media: "print" });
  await page.locator("header").getByText("Rochade").waitFor();
});
