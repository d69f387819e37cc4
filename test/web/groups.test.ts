import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { GroupClient, MemberClient, RookeryClient } from "../../src/client/index.ts";
import { readPuzzles } from "../../src/core/study/puzzle-file.ts";
import { expectText, visit } from "../support/browser.ts";
import { answer, check, linkOf, openDesk, pressIn } from "../support/browser-desk.ts";
import { clickMove, PHONE, square } from "../support/browser-games.ts";
import { serverForTest } from "../support/test-server.ts";

const press = (page, name) =>
  page.getByRole("button", { name, exact: true }).filter({ visible: true }).first().click();
const rowsOf = (page) => page.locator("li.entry:visible b").allTextContents();
const message = (page) => page.locator(".message").textContent();

const LIST = "Name\tClass\tRating\nAnn Lee\t5a\t1210\nAbe Roe\t5A\t\nBea Kos\t5b\t\nBen Rao\t5b\t";

test("the owner pastes two classes, and a colleague runs one of them", {
  timeout: 240_000,
}, async () => {
  const server = await serverForTest();
  const desk = await openDesk(server, "#groups");
  await press(desk, "Add pupils");
  await desk.locator("dialog textarea").fill(LIST);
  await answer(desk);
  await expect.poll(() => rowsOf(desk)).toEqual(["Abe Roe", "Ann Lee"]);
  expect(await desk.locator("li.entry:visible .muted").allTextContents()).toEqual([
    "1500?",
    "1210",
  ]);
  const cards = [await linkOf(desk, "Bea Kos"), await linkOf(desk, "Ben Rao")];
  await press(desk, "5b");
  await expect.poll(() => rowsOf(desk)).toEqual(["Bea Kos", "Ben Rao"]);
  await press(desk, "Add a teacher");
  await desk.locator('dialog [name="name"]').fill("Mo Diaz");
  await answer(desk);
  await expect.poll(() => rowsOf(desk)).toContain("Mo Diaz");
  await check(desk, "groups");

  const teacher = await visit(await linkOf(desk, "Mo Diaz"), PHONE);
  teacher.on("dialog", (dialog) => dialog.accept());
  await teacher.getByRole("link", { name: "Your groups" }).click();
  await expect.poll(() => rowsOf(teacher)).toEqual(["Bea Kos", "Ben Rao", "Mo Diaz"]);
  const tabs = await teacher.locator("rookery-desk nav").textContent();
  for (const tab of ["Members", "Doors", "Import"]) expect(tabs).not.toContain(tab);

  await press(teacher, "Add pupils");
  await teacher.locator("dialog textarea").fill("Name\tClass\nCy Vega\t5a");
  await teacher.locator("dialog .primary").click();
  await teacher.getByText("is not one of your groups").waitFor();
  await teacher.locator("dialog textarea").fill("Cy Vega");
  await answer(teacher);
  await expect.poll(() => rowsOf(teacher)).toContain("Cy Vega");
  await press(teacher, "Hide");

  await press(teacher, "Start one round");
  await expect.poll(() => message(teacher)).toContain("At least two pupils");
  const pupils = await Promise.all(cards.map((card) => visit(card, PHONE)));
  for (const pupil of pupils) await pupil.getByText("no game in progress").waitFor();
  await teacher.getByRole("button", { name: "Start one round" }).dblclick();
  await expect.poll(() => message(teacher)).toContain("It has started for 2 pupils");
  await expect.poll(() => teacher.locator(".lesson li").count(), { timeout: 20_000 }).toBe(1);
  for (const pupil of pupils) await pupil.locator("rookery-game .square").first().waitFor();

  const owner = new RookeryClient(server.url, { ownerKey: server.ownerKey });
  expect((await owner.tournaments.list()).value.tournaments).toHaveLength(1);
  const [{ id, players }] = (await owner.listGames({ status: "active" })).value.games;
  const white = cards
    .map((card) => card.split("token=")[1])
    .find((token) => token.includes(players.white.member));
  const board = () => teacher.locator(".lesson .diagram").innerHTML();
  const before = await board();
  await owner.send(id, white, { type: "move", move: "e4", seq: 0 });
  await expect.poll(board).not.toBe(before);
  await check(teacher, "lesson");

  await pressIn(teacher, "Bea Kos", "Show games");
  await teacher
    .locator("li.entry:visible", { hasText: "Ben Rao" })
    .getByRole("link", { name: "Watch" })
    .waitFor();
  await teacher.goBack();
  await teacher.reload();
  await expect.poll(() => rowsOf(teacher)).toContain("Cy Vega");
  await teacher.goto(`${server.url}/desk?lang=fa#groups`);
  await teacher.locator(".lesson li").waitFor();
  await check(teacher, "Persian");

  // She runs the event as herself, so the next person at her browser finds no organiser's link.
  await teacher.goto(`${server.url}/desk?lang=en#tournaments`);
  await teacher.getByRole("link", { name: "Run" }).click();
  await press(teacher, "Share and settings");
  await teacher.getByText("Downloads").waitFor();
  await teacher.goto(`${server.url}/desk?lang=en#tournaments`);
  await press(teacher, "New organiser's link");
  await answer(teacher);
  const stored = await teacher.evaluate(() => JSON.stringify([localStorage, sessionStorage]));
  expect(stored).not.toMatch(/[0-9a-f]{48}/);
  expect(await linkOf(teacher, "5b")).toMatch(/^http.*#organiser=[0-9a-f]{48}$/);

  await press(desk, "Move the pupils on");
  await desk.locator('dialog [name="name"]').fill("6b");
  await answer(desk);
  await desk.getByRole("heading", { name: "6b" }).waitFor();
  await press(desk, "Erase the group");
  await answer(desk);
  const groups = new GroupClient(server.url, server.ownerKey);
  expect((await groups.list()).value.groups.map(({ name }) => name)).toEqual(["5a", "5b"]);
  const { members } = (await new MemberClient(server.url, server.ownerKey).list()).value;
  expect(members.map(({ name }) => name)).toEqual(["Ann Lee", "Abe Roe", "Mo Diaz"]);
});

test("three children do five puzzles on one tablet, and their teacher reads the grid", {
  timeout: 240_000,
}, async () => {
  const server = await serverForTest();
  const desk = await openDesk(server);
  await press(desk, "Groups");
  await press(desk, "Add pupils");
  await desk.locator("dialog textarea").fill(`${LIST}\nAmy Diaz\t5a\t`);
  await answer(desk);
  await press(desk, "Add a teacher");
  await desk.locator('dialog [name="name"]').fill("Mo Diaz");
  await answer(desk);
  const signIn = async (page, name) => {
    const card = desk.locator(".links li", { hasText: name });
    await page.getByLabel("the code on your card").fill(await card.locator("strong").textContent());
    await press(page, "Sign in");
  };

  const teacher = await visit(`${server.url}/desk`, PHONE);
  await teacher.getByRole("link", { name: "A teacher?" }).click();
  await signIn(teacher, "Mo Diaz");
  await teacher.getByRole("link", { name: "Your groups" }).click();
  await press(teacher, "Homework");
  await press(teacher, "New homework");
  await teacher.getByLabel("Theme").selectOption({ label: "Mate in one" });
  await teacher.getByRole("checkbox", { name: /#/ }).first().waitFor();
  await press(teacher, "Add the next 5");
  await teacher.getByLabel("Title").fill("Mates");
  await press(teacher, "Set this homework");
  const cell = (name) => teacher.getByRole("button", { name, exact: true }).waitFor();
  await cell("Ann Lee, puzzle 5: Not tried");

  const [first] = readPuzzles(readFileSync("src/web/site/library/mate-in-one.pgn", "utf8"));
  const [{ uci: mate }] = first.read().value.moves;
  const tablet = await visit(`${server.url}/me`, PHONE);
  await tablet.getByLabel("this visit only").check();
  for (const name of ["Ann Lee", "Abe Roe", "Amy Diaz"]) {
    await signIn(tablet, name);
    await expectText(tablet, '[part="homework"] li').toContain("0 of 5 solved");
    await tablet.getByRole("button", { name: "Start" }).click();
    await square(tablet, "a1").waitFor();
    if (name === "Abe Roe") await press(tablet, "Hint");
    if (name === "Amy Diaz") await tablet.context().setOffline(true);
    await clickMove(tablet, mate);
    if (name === "Amy Diaz") await tablet.getByText("They are kept here").waitFor();
    await press(tablet, "Sign out");
  }
  await cell("Ann Lee, puzzle 1: Solved at once");
  await cell("Abe Roe, puzzle 1: Solved with mistakes or hints");

  // What Amy did offline has outlasted her visit.
  await tablet.context().setOffline(false);
  await signIn(tablet, "Amy Diaz");
  await cell("Amy Diaz, puzzle 1: Solved at once");

  // The next teacher in this tab does not read the results that Mo entered.
  await press(teacher, "Results");
  await teacher.locator('[name="white"]').selectOption({ label: "Ann Lee" });
  await teacher.locator('[name="black"]').selectOption({ label: "Abe Roe" });
  await press(teacher, "White won");
  await expect.poll(() => message(teacher)).toContain("is rated");
  const groups = new GroupClient(server.url, server.ownerKey);
  const next = (await new MemberClient(server.url, server.ownerKey).add({ name: "Jo Kim" })).value;
  await groups.setRole((await groups.list()).value.groups[1].id, next.member.id, "teacher");
  await teacher.goto(`${server.url}/me`);
  await press(teacher, "Sign out");
  await teacher.getByLabel("the code on your card").fill(next.code);
  await press(teacher, "Sign in");
  await teacher.getByRole("link", { name: "Your groups" }).click();
  await press(teacher, "Results");
  await teacher.getByRole("button", { name: "White won" }).waitFor();
  expect(await teacher.locator("rookery-desk-results").textContent()).not.toContain("Ann Lee");
});

test("a pasted pupil gets into the group that her list means, or is not added", async () => {
  const server = await serverForTest();
  const groups = new GroupClient(server.url, server.ownerKey);
  const desk = await openDesk(server, "#groups");
  const refusalOf = async (list) => {
    await desk.locator("dialog textarea").fill(list);
    await desk.locator("dialog .primary").click();
    return await desk.locator('dialog [role="alert"]', { hasText: /\S/ }).textContent();
  };
  await press(desk, "Add pupils");
  expect(await refusalOf("Ann Lee")).toContain("has no class");
  for (const name of ["5", "6a", "6A"]) await groups.create(name);
  expect(await refusalOf("Name\tClass\nAnn Lee\t6a")).toContain("More than one group");
  await desk.locator("dialog textarea").fill("Name\tClass\nAnn Lee\t۵");
  await answer(desk);
  await expect.poll(() => rowsOf(desk)).toEqual(["Ann Lee"]);
  expect((await groups.list()).value.groups).toHaveLength(3);

  await press(desk, "Add pupils");
  await desk.locator("dialog textarea").fill("Ann Lee");
  await answer(desk);
  await expect.poll(() => message(desk)).toContain("They are all members already.");
});
