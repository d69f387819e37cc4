// An arena, a cup, a ladder and a report file, each made at the desk and run from a phone.
import { expect, test } from "vitest";
import { expectText, press, visit } from "../support/browser.ts";
import { answer, check, linkOf, openDesk as openOwnDesk } from "../support/browser-desk.ts";
import { ERROR, expectMoves, PHONE, STATUS, seated, typeMove } from "../support/browser-games.ts";
import { NOTICE, openDesk, rowsOf } from "../support/browser-tournaments.ts";
import { serverForTest } from "../support/test-server.ts";

const LONG = { timeout: 240_000 };
const STAGE = `[part="heading"] ${STATUS}`;
const NAMES = ["Ada", "Bo", "Cy", "Dara", "Eli", "Fay", "Gus", "Hana", "Ivy", "Jo", "Kim"];

/** Gives the organiser's screen. The players are seeded in the order of `NAMES`. */
async function create(system: string, count: number, fillIn = async (_page) => {}) {
  const page = await openDesk(PHONE);
  page.on("dialog", (dialog) => dialog.accept());
  await press(page, "New tournament");
  await page.getByLabel("Name", { exact: true }).fill(`Our ${system}`);
  await page.getByRole("textbox", { name: "Players" }).fill(NAMES.slice(0, count).join("\n"));
  await page.getByLabel("System").selectOption(system);
  await fillIn(page);
  await press(page, "Create");
  await page.locator("rookery-organiser .tabs").waitFor();
  return page;
}

async function playersOf(organiser, names: string[]) {
  await press(organiser, "Links");
  const pages = [];
  for (const name of names) {
    const link = await organiser.getByRole("textbox", { name: `Link for ${name}` }).inputValue();
    pages.push(await visit(link, PHONE));
  }
  await organiser.locator(".tabs button").first().click();
  return pages;
}

const overTheBoard = (page) => page.getByLabel("Played").selectOption("Over the board");

test(
  "an arena pairs those who are there, again and again, and lets one take a break",
  LONG,
  async () => {
    const organiser = await create("arena", 3, (page) =>
      page.getByLabel("Length in minutes").fill("20"),
    );
    const [ada, bo] = await playersOf(organiser, ["Ada", "Bo"]);
    await organiser.getByText("Ready: 2 of 3").waitFor();
    await press(organiser, "Start the arena");
    await Promise.all([seated(ada), seated(bo)]);
    await expectText(ada, '[role="timer"]').toContain("19:");
    await typeMove(ada, "f3");
    await expectMoves(bo).toBe("f3");
    await typeMove(bo, "e5");
    await expectMoves(ada).toBe("f3 e5");
    await bo.reload();
    await press(bo, "Take a break after this game");
    await check(ada, "playing");
    await typeMove(ada, "g4");
    await expectMoves(bo).toBe("f3 e5 g4");
    await typeMove(bo, "Qh4");
    await ada.getByText("Waiting for an opponent").waitFor();
    await expectText(bo, NOTICE).toContain("Your rank: 1. Your points: 2.");
    await bo.reload();
    await press(bo, "Play on");
    await expectText(bo, NOTICE).toContain("You play White against Ada");
    await seated(bo);

    // The second game is a forfeit, so Ada may have left, and is not paired again until she says so.
    await organiser.getByRole("button", { name: "More" }).first().click();
    await check(organiser, "games");
    await press(organiser, "Ada did not come");
    await ada.getByRole("button", { name: "Play on" }).waitFor();
    await organiser.getByText("Waiting for an opponent: 1").waitFor();
    await bo.goto("about:blank");
    await organiser.getByText("Waiting for an opponent: 0").waitFor();
    await press(organiser, "End the tournament now");
    await expectText(ada, NOTICE).toContain(
      "The tournament is over. Your rank: 2. Your points: 0.",
    );
    expect((await rowsOf(ada))[0]).toBe("1 Bo 2 2 4 2");
  },
);

test("a cup for 11 has five byes, replays a draw, and is drawn as a bracket", LONG, async () => {
  const page = await create("knockout", 11, overTheBoard);
  const [kim] = await playersOf(page, ["Kim"]);
  const win = async (...names) => {
    for (const name of names) await page.getByTitle(`${name} wins`).last().click();
  };
  const start = async (round) => {
    await page
      .locator('.start [aria-disabled="false"]', { hasText: `Start round ${round}` })
      .click();
    await page.locator('.start [aria-disabled="false"]').waitFor({ state: "detached" });
  };
  await start(1);
  await expectText(page, ".unpaired li").toBe("Bye: Ada Bye: Dara Bye: Eli Bye: Bo Bye: Cy");
  await win("Hana", "Gus");
  await page.locator("tbody tr", { hasText: "Kim" }).getByTitle(/draw$/).click();
  await expectText(kim, NOTICE).toContain("It was a draw, so you play again.");
  await check(page, "replay");
  await page.locator("fieldset select").selectOption("Kim");
  await expectText(kim, NOTICE).toContain("You go through to the next round.");
  await start(2);
  await expectText(kim, STAGE).toBe("Quarter-finals");
  await win("Ada", "Eli", "Bo", "Cy");
  await expectText(kim, NOTICE).toContain("You are out");
  await start(3);
  await win("Ada", "Cy");
  await start(4);
  await win("Cy");
  await kim.getByText("Winner: Cy").waitFor();
  await expectText(kim, ".won bdi").toBe("Hana Gus Kim Ada Eli Bo Cy Ada Cy Cy");
  await check(kim, "bracket");
  await kim.locator("header select").selectOption("fa");
  await kim.getByText("قهرمان").waitFor();

  // The width of a sheet of A4, less its margins.
  await press(page, "Bracket");
  await page.setViewportSize({ width: 700, height: 1000 });
  await page.emulateMedia({ media: "print" });
  const final = await page.locator(".match").last().boundingBox();
  expect(final.x + final.width).toBeLessThanOrEqual(700);
});

test("a ladder takes challenges, recorded games, corrections and newcomers", LONG, async () => {
  const page = await create("ladder", 5, overTheBoard);
  const [bo, eli] = await playersOf(page, ["Bo", "Eli"]);
  const expectLadder = () => expectText(eli, '[part="standings"] .name bdi');
  await expectText(eli, '[part="challenge"] button').toBe(
    "Challenge Bo Challenge Cy Challenge Dara",
  );
  await check(eli, "ladder");
  await eli.getByRole("button", { name: "Challenge Bo" }).dblclick({ delay: 100 });
  await expectText(bo, '[part="challenge"]').toContain("Eli challenges you.");
  await press(bo, "Accept");
  await expectText(eli, NOTICE).toContain("You play White against Bo, over the board.");
  await page.getByTitle("Eli wins").click();
  await expectLadder().toBe("Ada Eli Bo Cy Dara");

  const record = async (white, black) => {
    await page.locator('[name="white"]').selectOption(white);
    await page.locator('[name="black"]').selectOption(black);
    await page.getByLabel("Result").selectOption("White wins");
    await press(page, "Record a game");
  };
  await record("Dara (5)", "Ada (1)");
  await expectText(page, ERROR).toBe("A challenge reaches only 3 places up the ladder.");
  await record("Cy (4)", "Ada (1)");
  await expectLadder().toBe("Cy Ada Eli Bo Dara");
  await check(page, "record");
  await page.getByTitle("Bo wins").click();
  await expectLadder().toBe("Cy Ada Bo Dara Eli");
  await press(page, "Players");
  await page.getByLabel("Name").fill("Zed");
  await page.getByLabel("Rating").fill("2200");
  await press(page, "Add player");
  await expectLadder().toBe("Cy Ada Bo Dara Eli Zed");
});

test(
  "members challenge from their homes, and their game on a real board is rated",
  LONG,
  async () => {
    const page = await openOwnDesk(await serverForTest(), "#members");
    await press(page, "Add members");
    await page.locator("textarea").fill("Ada\nBo");
    await answer(page);
    const ada = await visit(await linkOf(page, "Ada"), PHONE);
    const bo = await visit(await linkOf(page, "Bo"), PHONE);
    await press(page, "Tournaments");
    await press(page, "New tournament");
    const form = page.locator("dialog");
    await form.getByLabel("Name", { exact: true }).fill("Club ladder");
    await form.getByText("Pick members").click();
    await form.getByLabel("Everyone").check();
    await form.getByLabel("System").selectOption("ladder");
    await overTheBoard(form);
    await form.getByLabel("Rate the games").check();
    await press(page, "Create");

    await press(bo, "Play");
    await press(bo, "Challenge Ada");
    await ada.getByText("Someone has challenged you.").waitFor();
    await press(ada, "Play");
    await press(ada, "Accept");
    await page.getByTitle("Bo wins").click();
    await bo.getByText("Your place on the ladder: 1.").waitFor();
    await expectText(bo, '[part="rating"]').toContain("1662");
    await page.getByTitle("Ada wins").click();
    await expectText(bo, '[part="rating"]').toContain("1338");
  },
);

test("those who are still playing when an arena ends are told that it does not count", async () => {
  const organiser = await create("arena", 2);
  const [ada] = await playersOf(organiser, ["Ada", "Bo"]);
  await press(organiser, "Start the arena");
  await seated(ada);
  await press(organiser, "End the tournament now");
  await expectText(ada, NOTICE).toContain("The tournament is over, so this game does not count.");
  await press(ada, "Games");
  await expectText(ada, "td.result").toContain("does not count");
});

test("a report gets FIDE's fields, and is imported at the desk and paired on", LONG, async () => {
  const page = await create("swiss", 4, overTheBoard);
  await press(page, "Start round 1");
  await page.getByTitle("Ada wins").click();
  await page.getByRole("button", { name: "More" }).last().click();
  await page.getByTitle("Half a point for Bo").click();
  await page.locator('.start [aria-disabled="false"]').waitFor();
  await press(page, "Players");
  await page.getByRole("button", { name: "Edit" }).first().click();
  await page.getByText("For the FIDE report").click();
  await page.getByLabel("FIDE ID").fill("90000011");
  await page.getByLabel("Federation").fill("eng");
  await page.getByLabel("Born").fill("2011-05-31");
  await check(page, "player");
  await press(page, "Save");
  await page.getByLabel("Born").waitFor({ state: "detached" });
  await press(page, "Share and settings");
  await page.getByText("For the FIDE report").click();
  await page.getByLabel("City").fill("Leeds");
  await press(page, "Save for the report");
  await page.getByText("Saved.").waitFor();
  await check(page, "event");
  const [file] = await Promise.all([
    page.waitForEvent("download"),
    press(page, "FIDE report (TRF)"),
  ]);
  const report = Buffer.concat(await (await file.createReadStream()).toArray()).toString();
  expect(report).toMatch(/022 Leeds.*Ada +\d* *ENG +90000011 2011\/05\/31/s);

  const desk = await openDesk(PHONE);
  const send = async (text) => {
    const chosen = { name: "report.trf", mimeType: "text/plain", buffer: Buffer.from(text) };
    await desk.getByLabel("Report file").setInputFiles(chosen);
    await desk.locator("dialog .primary").click();
  };
  await press(desk, "Import a FIDE report");
  await send(report.replace(" 1.0 ", " 3.0 "));
  await expectText(desk, "dialog .error").toMatch(/^Line \d+: the points are given as 3/);
  await send(report);
  await desk.getByRole("button", { name: "Start round 2" }).click();
  await expectText(desk, STAGE).toContain("Round 2 of");
});
