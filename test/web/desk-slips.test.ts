// The desk and a member's home forgive a slip, and say what happened.
import { expect, inject, test } from "vitest";
import { MemberClient } from "../../src/client/members.ts";
import { expectText, press, visit } from "../support/browser.ts";
import { answer, linkOf, openDesk, pressIn } from "../support/browser-desk.ts";
import { createGame, PHONE } from "../support/browser-games.ts";
import { serverForTest } from "../support/test-server.ts";

test("Back goes to the last tab, and leaving with unsaved work asks first", async () => {
  const desk = await openDesk(await serverForTest(), "#members");
  const questions = [];
  desk.removeAllListeners("dialog");
  desk.on(
    "dialog",
    (dialog) => questions.push(dialog.message() || dialog.type()) && dialog.dismiss(),
  );
  await press(desk, "Add members");
  await desk.locator("textarea").fill("Ann Lee");
  await answer(desk);
  await press(desk, "Import");
  await desk.route("**/v1/imports*", () => {});
  const file = { name: "club.pgn", mimeType: "text/plain", buffer: Buffer.from("1. e4 *") };
  await desk.getByLabel("PGN files").setInputFiles(file);
  await press(desk, "Import games");
  await press(desk, "Members");
  await press(desk, "Access");
  await desk.getByLabel("Who may start games").selectOption("members");
  await desk.goBack();
  await expectText(desk, 'nav [aria-current="true"]').toBe("Members");

  await press(desk, "Sign out");
  await desk.evaluate(() => void setTimeout(() => location.reload()));
  await expect
    .poll(() => questions)
    .toEqual([
      expect.stringMatching(
        /1 new link has not been copied(?=.*import is still running).*access are not saved/s,
      ),
      "beforeunload",
    ]);
  expect(await linkOf(desk, "Ann Lee")).toContain("token=");
  await desk.goForward();
  expect(await desk.getByLabel("Who may start games").inputValue()).toBe("members");
});

test("Back and Escape close a form, and ask first if something has been entered", async () => {
  const desk = await openDesk(await serverForTest());
  const questions = [];
  desk.removeAllListeners("dialog");
  desk.on("dialog", (dialog) => questions.push(dialog.message()) && dialog.dismiss());
  await desk.locator("nav").getByText("Members").click();
  await press(desk, "Add members");
  await desk.locator("dialog").waitFor();
  await desk.goBack();
  await desk.locator("dialog").waitFor({ state: "detached" });

  await press(desk, "Add members");
  await desk.locator("dialog textarea").fill("Ann Lee");
  await desk.keyboard.press("Escape");
  await desk.evaluate(() => history.back());
  const question = "What you have entered in this form will be lost.\nGo on anyway?";
  await expect.poll(() => questions).toEqual([question, question]);
  await answer(desk);
  await expectText(desk, 'nav [aria-current="true"]').toBe("Members");
  expect(await linkOf(desk, "Ann Lee")).toContain("token=");
});

test("a new link replaces the old or adds a device, and links for all go on after a failure", async () => {
  const server = await serverForTest();
  const added = await new MemberClient(server.url, server.ownerKey).addMany([
    { name: "Ann" },
    { name: "Bob" },
    { name: "Cog", bot: true },
  ]);
  const works = async ({ token }) => (await new MemberClient(server.url, token).me()).ok;
  const [ann, bob, bot] = added.value.members;
  const desk = await openDesk(server, "#members");
  await pressIn(desk, "Ann", "New link");
  await desk.getByLabel("Add a device").check();
  await answer(desk);
  expect(await works(ann)).toBe(true);

  await desk.route(`**/members/${bob.member.id}/**`, (route) => route.abort());
  await press(desk, "New links for all");
  await desk.locator("dialog .primary").click();
  await expectText(desk, "dialog").toMatch(/Links made: 1 of 2.*cannot be reached/);
  await desk.unrouteAll();
  await answer(desk);
  await expectText(desk, ".links li > b").toBe("Ann Bob");
  expect(await Promise.all([ann, bob, bot].map(works))).toEqual([false, false, true]);
});

test("renaming a game's player starts from her name", async () => {
  const game = await createGame();
  const desk = await openDesk(inject("server"), "#games");
  await desk.getByRole("search").locator('[name="player"]').fill(game.url);
  await press(desk, "Search");
  await expect.poll(() => desk.locator(".entry:visible").count()).toBe(1);
  await pressIn(desk, "John Doe", "Rename");
  const name = desk.locator("dialog").getByLabel("Name");
  expect(await name.inputValue()).toBe("John Doe");
  await desk.locator("dialog").getByLabel("Player").selectOption("black");
  await expect.poll(() => name.inputValue()).toBe("Jane Roe");
  await answer(desk);
  expect((await game.read()).players.black.name).toBe("Jane Roe");
});

test("a renamed member's games follow her name, and her row leads to them", async () => {
  const server = await serverForTest();
  const club = new MemberClient(server.url, server.ownerKey);
  const [ann, bob] = (await club.addMany([{ name: "Ann Lee" }, { name: "Bob Roe" }])).value.members;
  await club.createGame({ white: { member: ann.member.id }, black: { member: bob.member.id } });
  const desk = await openDesk(server, "#members");
  await pressIn(desk, "Ann Lee", "Show games");
  await expectText(desk, ".entry:visible .white").toBe("Ann Lee");
  await desk.goBack();
  await pressIn(desk, "Ann Lee", "Rename");
  await desk.locator("dialog").getByLabel("Name", { exact: true }).fill("Ann Moss");
  await answer(desk);

  await desk.locator("nav").getByText("Games").click();
  await desk.getByRole("search").locator('[name="player"]').fill("moss");
  await press(desk, "Search");
  await expectText(desk, ".entry:visible .white").toBe("Ann Moss");
  const home = await visit(ann.url, PHONE);
  await expectText(home, "rookery-member .card").toContain("Ann Moss");
  await expectText(home, "rookery-member .card").not.toContain("Ann Lee");
});

test("a double tap sends one challenge", async () => {
  const { url, ownerKey } = await serverForTest();
  const added = await new MemberClient(url, ownerKey).addMany([{ name: "Ann" }, { name: "Bob" }]);
  const [ann] = added.value.members;
  const page = await visit(ann.url, PHONE);
  await press(page, "Challenge a member");
  await page.getByRole("button", { name: "Send challenge" }).dblclick({ delay: 100 });
  await expectText(page, '[part="challenge"]').toContain("Waiting for Bob");
  const { outgoing } = (await new MemberClient(url, ann.token).challenges()).value;
  expect(outgoing.map(({ status }) => status)).toEqual(["pending"]);
});

test("a double tap on a form that is refused changes none of its fields", async () => {
  const server = await serverForTest();
  await new MemberClient(server.url, server.ownerKey).addMany([{ name: "Ann" }, { name: "Bob" }]);
  const desk = await openDesk(server, "#tournaments");
  await press(desk, "New tournament");
  const create = desk.locator("dialog .primary");
  const tapped = await desk.locator("dialog").evaluateHandle((dialog) => {
    const targets = [];
    dialog.firstElementChild.addEventListener("mousedown", ({ target }) =>
      targets.push(target.textContent),
    );
    return targets;
  });
  // The missing name scrolls into view, and another field comes under her finger.
  await create.dblclick({ delay: 100 });
  await expectText(desk, ".field-fault").toContain("Name");
  expect(await tapped.jsonValue()).toEqual(["Create"]);
});
