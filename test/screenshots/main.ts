// `npm run screenshots` takes the manual's pictures again, from a real server in Chromium.
import { rmSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "playwright-core";
import { findChromium } from "../../scripts/browsers.js";
import { PROJECT, startServer } from "../support/server.ts";
import { clubAt } from "./club.ts";

const PHONE = { width: 390, height: 680 };
const TABLET = { width: 600, height: 680 };
const LAPTOP = { width: 860, height: 680 };
const LIST = "Surname;First name;Class\nGarcia Lopez;Ana;5a\nNowak;Jan;5a\nOkafor;Ada;5b";

const server = await startServer();
const browser = await chromium.launch({ executablePath: findChromium() });
const club = clubAt(server);

async function open(url, viewport) {
  const page = await browser.newPage({ viewport, locale: "en-GB", reducedMotion: "reduce" });
  await page.goto(url);
  return page;
}

const press = (page, name) => page.getByRole("button", { name }).first().click();
const openTab = (page, name) => page.locator("nav").getByText(name, { exact: true }).click();

/** `subject` is a page, or a part of one. */
function save(subject, name) {
  return subject.screenshot({ path: join(PROJECT, `docs/images/${name}.webp`), quality: 80 });
}

async function owner() {
  await club.name();
  const desk = await open(`${server.url}/desk`, PHONE);
  await desk.getByLabel("Owner key").fill(server.ownerKey);
  await desk.keyboard.press("Enter");
  await desk.getByText("First steps").waitFor();
  await save(desk, "desk");
  await openTab(desk, "Members");
  await press(desk, "Add members");
  await desk.getByLabel("Names").fill(LIST);
  await desk.getByText("3 people will be added").scrollIntoViewIfNeeded();
  await save(desk, "list");
  await desk.locator("dialog .primary").click();
  const card = desk.locator(".links li").first();
  await card.locator("svg").waitFor();
  await save(card, "card");
}

async function teacher() {
  const group = await club.addClass();
  await club.doHomework(group);
  const desk = await open(group.teacher.url, TABLET);
  await desk.locator('[part="name"]').waitFor();
  await desk.goto(`${server.url}/desk#homework`);
  await press(desk, "Results : Mate in one");
  await press(desk, "Bea, puzzle 2");
  await desk.locator(".cell").waitFor();
  await save(desk.locator("main"), "homework");

  await club.startGames(group);
  const homes = [];
  for (const { url } of group.pupils) {
    homes.push(await open(url, LAPTOP));
    await homes.at(-1).locator('a[part="game"]').waitFor();
  }
  await openTab(desk, "Groups");
  await desk.locator(".lesson li").nth(2).waitFor();
  await desk.waitForLoadState("networkidle");
  await desk.getByRole("form", { name: "Play now" }).evaluate((form) => form.scrollIntoView());
  await save(desk, "lesson");

  const [home] = homes;
  await home.goto(await home.locator('a[part="game"]').getAttribute("href"));
  await home.locator("rookery-board[interactive]").waitFor();
  await home.locator('[data-square="c1"]').click();
  await save(home, "game");
}

async function organiser() {
  const event = await club.runEvening();
  const phone = await open(event.organiser.url, PHONE);
  await phone.getByText("still to come").waitFor();
  await save(phone, "round");
  const address = `${server.url}/tournaments/${event.tournament.id}?view=standings&projector`;
  const projector = await open(address, { width: 1024, height: 680 });
  await projector.locator("tbody tr").first().waitFor();
  await save(projector, "projector");
}

try {
  await owner();
  await teacher();
  await organiser();
} finally {
  await Promise.all([browser.close(), server.stop()]);
  rmSync(server.data, { recursive: true });
}
