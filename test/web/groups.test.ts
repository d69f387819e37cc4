import { expect, test } from "vitest";
import { GroupClient, MemberClient, RookeryClient } from "../../src/client/index.ts";
import { visit } from "../support/browser.ts";
import { answer, check, linkOf, openDesk, pressIn } from "../support/browser-desk.ts";
import { PHONE } from "../support/browser-games.ts";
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
