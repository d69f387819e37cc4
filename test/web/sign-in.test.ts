import { expect, inject, test } from "vitest";
import { MemberClient } from "../../src/client/members.ts";
import {
  accessibilityFaults,
  expectText,
  hostPage,
  press,
  SERVER,
  visit,
} from "../support/browser.ts";
import { clickMove, PHONE } from "../support/browser-games.ts";

const owner = new MemberClient(SERVER, inject("server").ownerKey);
const addMember = async (name: string) => (await owner.add({ name })).value;
const NAME = 'rookery-member [part="name"]';
const ERROR = 'rookery-member [part="error"]';
const storedIn = (page) =>
  page.evaluate(() =>
    JSON.stringify([{ ...localStorage }, { ...sessionStorage }, document.cookie]),
  );

async function typeCode(page, code: string) {
  await page.getByLabel("the code on your card").fill(code);
  await press(page, "Sign in");
}

test("a typed code signs her in, in a cookie that outlasts the site's storage", async () => {
  const ada = await addMember("Ada");
  const page = await visit(`${SERVER}/me`, PHONE);
  await typeCode(page, "abc");
  await expectText(page, ERROR).toContain("A code has 12 letters");
  await typeCode(page, "AAAA AAAA AAAA");
  await expectText(page, ERROR).toContain("That code does not work");
  expect(await accessibilityFaults(page)).toEqual([]);
  await typeCode(page, ada.code.toLowerCase().replaceAll("-", " "));
  await expectText(page, NAME).toBe("Ada");
  expect(await storedIn(page)).not.toContain(ada.token);

  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await expectText(page, NAME).toBe("Ada");
  await press(page, "Sign out");
  await expect.poll(() => page.context().cookies()).toEqual([]);
  await page.reload();
  await page.getByLabel("the code on your card").waitFor();
});

test("a sign-in that an earlier release stored goes on working, and moves to the cookie", async () => {
  const ada = await addMember("Ada");
  const page = await visit(`${SERVER}/not-found`);
  await page.evaluate(
    (token) => localStorage.setItem(`rookery:browser:member:${origin}`, JSON.stringify(token)),
    ada.token,
  );
  await page.goto(`${SERVER}/me`);
  await expect.poll(() => storedIn(page)).not.toContain(ada.token);
  await page.reload();
  await expectText(page, NAME).toBe("Ada");
});

test("a cut, wrong or revoked link replaces no sign-in", async () => {
  const [ada, bob] = [await addMember("Ada"), await addMember("Bob")];
  await owner.revokeTokens(bob.member.id);
  const page = await visit(ada.url);
  await expectText(page, NAME).toBe("Ada");
  await page.goto(bob.url.slice(0, -3));
  await expectText(page, ERROR).toContain("part of it is missing");
  await page.goto(bob.url);
  await expectText(page, ERROR).toContain("no longer works");
  await expectText(page, NAME).toBe("Ada");
  await page.goto(`${SERVER}/play/${"0".repeat(24)}#token=${bob.token}`);
  await page.locator("rookery-game").waitFor();
  await page.goto(`${SERVER}/me`);
  await expectText(page, NAME).toBe("Ada");
});

test("on a shared tablet, the next child finds nothing of hers", async () => {
  const [ada, bob] = [await addMember("Ada"), await addMember("Bob")];
  const club = hostPage(`<rookery-member></rookery-member>
    <rookery-puzzle>[FEN "6k1/5ppp/8/8/8/8/8/R5K1 w - - 0 1"] 1. Ra8# *</rookery-puzzle>`);
  const page = await visit(club);
  await page.getByLabel("this visit only").check();
  await typeCode(page, ada.code);
  await expectText(page, NAME).toBe("Ada");
  await page.locator("rookery-board .draggable").first().waitFor();
  await clickMove(page, "a1a8");
  await expect.poll(() => storedIn(page)).toContain("solved");

  const nextTab = await page.context().newPage();
  await nextTab.goto(club);
  expect(await nextTab.getByLabel("this visit only").isChecked()).toBe(true);
  expect(await storedIn(nextTab)).not.toMatch(/solved|member_/);
  await press(page, "Sign out");
  await expectText(page, 'rookery-puzzle [part="status"]').not.toContain("Solved");
  expect(await storedIn(page)).not.toMatch(/solved|member_/);

  // A link asks nothing first, so the choice comes after it.
  await page.goto(bob.url);
  await page.getByLabel("this visit only").check();
  await expect.poll(() => storedIn(page)).toContain(bob.token);
  expect(await page.context().cookies()).toEqual([]);
  await page.reload();
  await expectText(page, NAME).toBe("Bob");
  await nextTab.goto(`${SERVER}/me`);
  await nextTab.getByLabel("the code on your card").waitFor();
});

test("a tab that opened one child's link cannot sign the next child in as her", async () => {
  const [ada, bob] = [await addMember("Ada"), await addMember("Bob")];
  const page = await visit(ada.url);
  await expectText(page, NAME).toBe("Ada");
  const nextTab = await page.context().newPage();
  await nextTab.goto(bob.url);
  await expectText(page, NAME).toBe("Bob");
  expect(await page.getByLabel("this visit only").count()).toBe(0);
});

test("the list of games shows her what members see", async () => {
  const [ada, bob] = [await addMember("Listed Ada"), await addMember("Bob")];
  const label = `members-${ada.member.id}`;
  const seats = { white: { member: ada.member.id }, black: { member: bob.member.id } };
  await owner.createGame({ ...seats, visibility: "public", label });
  const page = await visit(
    hostPage(`<rookery-games label="${label}"></rookery-games><rookery-member></rookery-member>`),
  );
  await expectText(page, "rookery-games .card").toContain("No games yet");
  await typeCode(page, bob.code);
  await expectText(page, "rookery-games .card").toContain("Listed Ada");
  await press(page, "Sign out");
  await expectText(page, "rookery-games .card").toContain("No games yet");
});

test("a guest who starts a days-a-move game is offered her link", async () => {
  const page = await visit(hostPage('<rookery-game clock="3d"></rookery-game>'), PHONE);
  await press(page, "Start game");
  await press(page, "Keep your link to this game");
  expect(await page.locator(".device input").inputValue()).toMatch(/\/play\/\w+#token=\w+$/);
});
