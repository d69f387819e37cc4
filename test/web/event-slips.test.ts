// A tournament's screens forgive a slip, and say what happened.
import { expect, inject, test } from "vitest";
import { MemberClient } from "../../src/client/members.ts";
import { expectText, press, SERVER, visit } from "../support/browser.ts";
import { PHONE, STATUS } from "../support/browser-games.ts";
import { createTournament, NOTICE, openOrganiser } from "../support/browser-tournaments.ts";

test("nothing moves under a finger, a second tap does nothing, and overruling asks first", async () => {
  const event = await createTournament(6, { online: false, roundCount: 3 });
  await event.run.startRound(1);
  await event.run.setResult(1, 1, "1-0");
  await event.run.setResult(1, 2, "1-0");
  const { page, questions } = await openOrganiser(event, { agrees: false });
  const last = page.locator("tbody tr").last().getByTitle(/draw$/);
  const before = await last.boundingBox();
  await last.dblclick({ delay: 100 });
  await page.locator('.start [aria-disabled="false"]').waitFor();
  expect(await last.boundingBox()).toEqual(before);
  await page.locator("tbody tr").first().getByTitle(/draw$/).click();
  expect(questions).toEqual([expect.stringContaining("Board 1 has a result already")]);
  await expectText(page, ".result .score").toBe("1:0 1:0 ½:½");

  await press(page, "Players");
  await page.getByRole("button", { name: "Withdraw" }).first().dblclick({ delay: 100 });
  await page.getByText("Bring back").waitFor();
  await press(page, "Share and settings");
  await press(page, "End the tournament with the latest round");
  expect(questions[1]).toContain("End the tournament with round 1 of 3?");
  const { status, players } = (await event.client.tournaments.get(event.id)).value;
  expect([status, players[0].withdrawn]).toEqual(["active", true]);
});

test("byes outlast a reload and an undone round, and a rename leaves an ended event ended", async () => {
  const event = await createTournament(5, { online: false, roundCount: 3 });
  const { page } = await openOrganiser(event);
  const absence = page.locator("details").getByLabel("Player 5");
  const expectBye = async () => {
    await page.getByText("Playing: 4 of 5").waitFor();
    expect(await absence.inputValue()).toBe("0.5");
  };
  await page.getByText("Absences and byes").click();
  await absence.selectOption("Bye: half a point");
  await expectBye();
  await page.reload();
  await expectBye();
  await press(page, "Start round 1");
  await press(page, "Undo this round");
  await expectBye();
  await press(page, "Start round 1");
  await expectText(await visit(event.players[4].url), NOTICE).toContain("a half-point bye");

  await event.run.setResult(1, 1, "+/-");
  await event.run.setResult(1, 2, "1/2-0");
  await expectText(page, ".result .score").toBe("+:− ½:0");
  await expectText(await visit(event.players[2].url), NOTICE).toContain(
    "You lost this round by forfeit",
  );
  await press(page, "Share and settings");
  await press(page, "End the tournament with the latest round");
  await expectText(page, STATUS).toBe("Finished");
  await page.getByLabel("Tournament's name").fill("Renamed");
  await press(page, "Save");
  await expectText(page, '[part="heading"] h2').toBe("Renamed");
  await expectText(page, STATUS).toBe("Finished");
  expect(await page.getByLabel("Rounds").inputValue()).toBe("1");
});

test("a link that was reissued elsewhere is no longer shown", async () => {
  const event = await createTournament(2);
  const { page } = await openOrganiser(event);
  await press(page, "Links");
  const card = page.locator(".cards li").first();
  await card.getByText("New link").click();
  await card.locator(".qr").waitFor();
  await event.run.reissuePlayer(1);
  await card.getByText("This link was replaced").waitFor();
  expect(await card.locator("input").count()).toBe(0);
});

test("the projector has large type that fits, and ends on the standings", async () => {
  const event = await createTournament(16, { online: false, roundCount: 1 });
  await event.run.startRound(1);
  const page = await visit(`${event.url}?view=pairings`, {
    viewport: { width: 1920, height: 1080 },
  });
  const expectLegible = async (part) => {
    const last = page.locator(`[part="${part}"] tbody tr`).last();
    const { y, height } = await last.boundingBox();
    expect(y + height).toBeLessThanOrEqual(1080);
    const size = await last.evaluate((row) => Number.parseFloat(getComputedStyle(row).fontSize));
    expect(size).toBeGreaterThanOrEqual(32);
  };
  await expectLegible("pairings");
  for (let board = 1; board <= 8; board++) await event.run.setResult(1, board, "1-0");
  await expectLegible("standings");
});

test("on a phone the cross-table says that it scrolls, and Persian has no dot between numbers", async () => {
  const event = await createTournament(14, {
    system: "round-robin",
    timeControl: { initial: 300, increment: 3 },
  });
  const page = await visit(`${event.url}?view=cross-table&lang=fa`, PHONE);
  await page.locator(".scroll-hint").waitFor();
  await expectText(page, '[part="heading"]').not.toContain("·");
  await page.setViewportSize({ width: 1280, height: 720 });
  await page.locator(".scroll-hint").waitFor({ state: "hidden" });
});

test("a member, who may be waiting on her own page, is not said to be offline", async () => {
  const added = await new MemberClient(SERVER, inject("server").ownerKey).add({ name: "At Home" });
  const players = [{ member: added.value.member.id }, { name: "Guest" }];
  const { page } = await openOrganiser(await createTournament(2, { players }));
  await page.getByText(/^Not online: .Guest.$/).waitFor();
  await press(page, "Players");
  await expectText(page, ".players .grow").toBe("At Home 1500 Guest Offline");
});
