import { expect, inject, test } from "vitest";
import { MemberClient } from "../../src/client/index.ts";
import {
  accessibilityFaults,
  expectText,
  hostPage,
  newVisitor,
  press,
  SERVER,
  visit,
} from "../support/browser.ts";
import { ERROR, PHONE, recordRequests, seated } from "../support/browser-games.ts";
import {
  createTournament,
  openDesk,
  openOrganiser,
  rowsOf,
} from "../support/browser-tournaments.ts";

const AMAZONS = {
  name: "Amazons",
  pieces: { a: { name: "Amazon", moves: "QN" } },
  start: "rnbakbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBAKBNR w KQkq - 0 1",
};

const element = (id, more = "") =>
  `<rookery-tournament tournament="${id}" ${more}></rookery-tournament>`;

test("twelve boards fit one screen, and move over one socket that asks only while they show", async () => {
  const event = await createTournament(24, { timeControl: { initial: 600, increment: 5 } });
  const { rounds } = (await event.run.startRound(1)).value;
  const page = await newVisitor({ viewport: { width: 1280, height: 720 } });
  const requests = recordRequests(page);
  const asked = [];
  page.on("websocket", (socket) =>
    socket.on(
      "framesent",
      ({ payload }) => payload.includes("watch") && asked.push(JSON.parse(payload).boards),
    ),
  );
  await page.goto(`${event.url}?view=boards`);
  await expect.poll(() => page.locator(".diagram").count()).toBe(12);

  const { game, white } = rounds[0].boards[11];
  const { seq } = (await event.client.getGame(game)).value;
  await event.client.send(game, event.players[white - 1].token, { type: "move", move: "e4", seq });
  const last = page.locator(".boards li").last();
  await expect.poll(() => last.locator('[data-mark="last"]').count()).toBe(2);
  await event.run.setResult(1, 1, "1/2-1/2");
  await expectText(page, ".boards li:first-child b").toBe("½ ½");
  for (const [width, height] of [
    [1024, 768],
    [1920, 1080],
    [1280, 720],
  ]) {
    await page.setViewportSize({ width, height });
    const box = await last.boundingBox();
    expect(box.y + box.height).toBeLessThanOrEqual(height);
    expect(box.width).toBeGreaterThan(width / 8);
  }
  expect(await accessibilityFaults(page)).toEqual([]);

  await press(page, "Standings");
  await expect.poll(() => asked).toEqual([true, false]);
  const path = `/v1/tournaments/${event.id}`;
  expect(requests).toEqual([path, `${path}/socket`]);
});

test("a finished round robin is read once, when the visitor comes near, with no socket", async () => {
  const names = ["<b>Ada</b>", "امید", "Lina"];
  const players = names.map((name) => ({ name }));
  const event = await createTournament(3, { players, system: "round-robin", online: false });
  for (const round of [1, 2, 3]) {
    await event.run.startRound(round);
    await event.run.setResult(round, 1, round === 1 ? "1/2-1/2" : "1-0");
  }
  const page = await newVisitor(PHONE);
  const requests = recordRequests(page);
  await page.goto(hostPage("<br>".repeat(200) + element(event.id, 'view="cross-table"')));
  await page.getByText("Connecting…").waitFor();
  expect(requests).toEqual([]);
  await page.locator("rookery-tournament").scrollIntoViewIfNeeded();
  await expect
    .poll(() => rowsOf(page))
    .toEqual(["1 Lina 1½ × 1 ½", "2 <b>Ada</b> 1 0 × 1", "3 امید ½ ½ 0 ×"]);
  expect(await accessibilityFaults(page)).toEqual([]);
  expect(requests).toEqual([`/v1/tournaments/${event.id}`]);

  await page.goto(`${SERVER}/tournaments/nosuchevent1`);
  await expectText(page, ERROR).toBe("There is no such tournament. Check the link.");
});

test("the organiser swaps, undoes and corrects, and is told when no pairing exists", async () => {
  const event = await createTournament(4, { roundCount: 3, online: false });
  const page = await visit(event.organiser.url);
  page.on("dialog", (dialog) => dialog.accept());
  const pairs = async () =>
    (await page.locator("tbody bdi").allTextContents()).join().replaceAll("Player ", "");
  const more = () => page.getByRole("button", { name: "More" }).first().click();
  await press(page, "Start round 1");
  await expect.poll(pairs).toBe("1,3,4,2");
  expect(page.url()).toBe(event.url);
  await more();
  await page.getByLabel("Black").selectOption("Player 2");
  await press(page, "Swap players");
  await expect.poll(pairs).toBe("1,2,4,3");
  await press(page, "Swap colours");
  await expect.poll(pairs).toBe("2,1,4,3");
  expect(await page.getByLabel("Black").inputValue()).toBe("1");
  expect(await accessibilityFaults(page)).toEqual([]);
  await press(page, "Undo this round");
  await page.locator('.tabs [aria-pressed="true"]:focus').waitFor();
  await press(page, "Start round 1");
  await page.getByTitle("Player 1 wins").click();
  await page.getByTitle("Player 4 wins").click();
  await page.getByRole("button", { name: "Start round 2" }).waitFor();
  await press(page, "Undo this round");
  await expectText(page, ERROR).toContain("Board 1 has a move or a result already");
  await page.getByTitle("Player 3 wins").click();

  await press(page, "Players");
  await page.getByRole("button", { name: "Edit" }).nth(2).click();
  await page.locator(".players").getByLabel("Name").fill("Lina");
  await press(page, "Save");
  await page.locator(".players li", { hasText: "Player 2" }).getByText("Withdraw").click();
  await page.getByText("Bring back").waitFor();
  expect(await accessibilityFaults(page)).toEqual([]);

  // Only the two who have just met are left.
  await press(page, "Pairings");
  await page.getByText("Absences and byes").click();
  await page.locator("details").getByLabel("Player 4").selectOption("Bye: half a point");
  await press(page, "Start round 2");
  await expectText(page, ERROR).toContain("Round 2 cannot be paired");
  await press(page, "End the tournament with the latest round");
  await expectText(page, '[part="status"]').toBe("Finished");
  await press(page, "Standings");
  await page.reload();
  await expect.poll(async () => (await rowsOf(page)).join()).toMatch(/1 Lina 1 /);

  await press(page, "Share and settings");
  expect(await accessibilityFaults(page)).toEqual([]);
  const download = page.waitForEvent("download");
  await page.getByRole("link", { name: "Standings (CSV)" }).click();
  expect((await download).suggestedFilename()).toMatch(/\.csv$/);
});

test("the desk makes a round robin of members and guests under house rules, and manages it", async () => {
  const members = new MemberClient(SERVER, inject("server").ownerKey);
  for (const name of ["Early Member", "Late Member"]) await members.add({ name });
  const page = await openDesk(PHONE);
  await press(page, "New tournament");
  const refusal = () => expectText(page, 'dialog [role="alert"]');
  await page.getByLabel("Name", { exact: true }).fill("Amazon cup");
  await page.getByRole("textbox", { name: "Players" }).fill("Guest");
  await press(page, "Create");
  await refusal().toBe("A tournament takes from 2 to 256 players.");
  await page.getByText("Pick members").click();
  await page.getByLabel("Early Member").check();
  await page.getByLabel("System").selectOption("Double round robin");
  await page.getByLabel("Clock").fill("soon");
  await press(page, "Create");
  await refusal().toBe("soon is not a clock that can be used.");
  await page.getByLabel("Clock").fill("۳d");
  await page.locator('[name="variant"]').selectOption("House rules");
  await page.getByLabel("The rule document").fill("{");
  await press(page, "Create");
  await refusal().toContain("These rules cannot be used.");
  const link = `${SERVER}/rules#${new URLSearchParams({ rules: JSON.stringify(AMAZONS) })}`;
  await page.getByLabel("The rule document").fill(link);
  await press(page, "Create");
  await expectText(page, '[part="heading"] .muted').toBe("Round robin · Amazons · 3 days a move");

  // Another browser has no link, and takes a new one.
  const other = await openDesk(PHONE);
  const actions = other.getByRole("group", { name: "Amazon cup" });
  await actions.getByText("Add a member").click();
  await other.locator('[name="member"]').selectOption("Late Member · 1500");
  await press(other, "Add");
  await actions.getByText("New organiser's link").click();
  await press(other, "Make");
  await expectText(page, ERROR).toContain("a new one has replaced it");
  expect(await accessibilityFaults(other)).toEqual([]);
  await page.goto(SERVER + (await actions.getByRole("link", { name: "Run" }).getAttribute("href")));
  await press(page, "Start round 1");
  await expectText(page, '[part="status"]').toBe("Round 1 of 6");
  await press(page, "Boards");
  await expectText(page, ".diagram text").toBe("A A");

  await actions.getByText("Delete").click();
  await other.locator("dialog").getByRole("button", { name: "Delete" }).click();
  await expectText(page, ERROR).toBe("There is no such tournament. Check the link.");
});

test("a player's token takes her to her board on the club's own page", async () => {
  const event = await createTournament(2);
  const page = await visit(hostPage(element(event.id, `token="${event.players[1].token}"`)));
  await page.getByText("Keep this page open").waitFor();
  await event.run.startRound(1);
  await seated(page);
  await event.run.undoRound(1);
  await page.locator("rookery-game").waitFor({ state: "detached" });
  await expectText(page, 'p[part="notice"]').toContain("Player 2 · Keep this page open");
});

test("an organiser who opens a player's link in her own tab gets back with Back, and at the desk", async () => {
  const event = await createTournament(2, { name: "Borrowed tab" });
  const { page } = await openOrganiser(event);
  const start = page.getByRole("button", { name: "Start round 1" });
  await start.waitFor();
  await page.goto(event.players[0].url);
  await page.getByText("Keep this page open").waitFor();
  // Whoever she hands the device to stays that player.
  await page.reload();
  await page.getByText("Keep this page open").waitFor();
  await page.goBack();
  await start.waitFor();

  await page.goto(`${SERVER}/desk#tournaments`);
  await page.getByLabel("Owner key").fill(inject("server").ownerKey);
  await press(page, "Sign in");
  await page
    .getByRole("group", { name: "Borrowed tab" })
    .getByRole("link", { name: "Run" })
    .waitFor();
});

test("a ladder takes a removed game again after a lost answer, and shows no member's old rating", async () => {
  const members = new MemberClient(SERVER, inject("server").ownerKey);
  const { member } = (await members.add({ name: "Climber" })).value;
  const players = [{ name: "Guest", rating: 1800 }, { member: member.id }];
  const event = await createTournament(0, { system: "ladder", online: false, players });
  const { page } = await openOrganiser(event);
  await page.locator('[name="white"]').selectOption("2");
  await page.locator('[name="black"]').selectOption("1");
  await page.getByLabel("Result").selectOption("White wins");
  await page.route("**/games", (route) => route.fetch().then(() => route.abort()));
  await press(page, "Record a game");
  await page.getByTitle("Climber wins").waitFor();
  await page.locator(".news .error").filter({ hasText: /\S/ }).waitFor();
  await page.unroute("**/games");
  await event.run.removeGame(1);
  await page.getByTitle("Climber wins").waitFor({ state: "detached" });
  await page.getByRole("button", { name: "Record a game" }).press("Enter");
  await page.getByTitle("Climber wins").waitFor();
  await press(page, "Standings");
  await expect.poll(() => rowsOf(page)).toEqual(["1 Climber 1", "2 Guest 1800 1"]);
});
