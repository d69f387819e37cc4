// A club's evening, in browsers only: nothing here calls the API.
import { expect, test } from "vitest";
import { accessibilityFaults, expectText, press, visit } from "../support/browser.ts";
import { ERROR, expectMoves, PHONE, seated, typeMove } from "../support/browser-games.ts";
import { NOTICE, openDesk, rowsOf } from "../support/browser-tournaments.ts";

const PASTED = `Name\tRating
Ada\t2000
Bo\t1900
Cy\t1800
Dara\t1700
Eli\t1600
Fay\t1500
Gus\t1400
امید\t1300`;

async function createAtTheDesk() {
  const page = await openDesk();
  await press(page, "New tournament");
  await page.getByLabel("Name", { exact: true }).fill("Club night");
  await page.getByRole("textbox", { name: "Players" }).fill(PASTED);
  await expectText(page, ".preview li:last-child").toBe("امید 1300");
  await page.getByLabel("Rounds").fill("4");
  expect(await accessibilityFaults(page)).toEqual([]);
  await press(page, "Create");
  await page.getByRole("button", { name: "Start round 1" }).waitFor();
  return page;
}

test("nine players, four rounds: one late, one lost link, one no-show, one game over the board", {
  timeout: 240_000,
}, async () => {
  const desk = await createAtTheDesk();
  desk.on("dialog", (dialog) => dialog.accept());
  const linkOf = (name) => desk.getByRole("textbox", { name: `Link for ${name}` }).inputValue();
  const boardOf = (name) =>
    desk.locator("tbody tr", { has: desk.locator("bdi", { hasText: name }) });
  const start = async (round) => {
    await press(desk, `Start round ${round}`);
    await desk.getByRole("heading", { name: `Round ${round}` }).waitFor();
  };
  /** White wins on each board that has no result yet. */
  const enterTheRest = async () => {
    for (const row of await desk.locator("tbody tr").all()) {
      const result = row.locator(".result .score");
      if ((await result.count()) === 0) await row.getByRole("button").first().click();
      await result.waitFor();
    }
  };

  await press(desk, "Links");
  await expect.poll(() => desk.locator(".qr").count()).toBe(8);
  expect(await accessibilityFaults(desk)).toEqual([]);
  await desk.emulateMedia({ media: "print" });
  expect(await desk.locator(".cards li").first().innerText()).toContain("#token=");
  expect(await desk.getByRole("button").count()).toBe(0);
  await desk.emulateMedia({ media: null });
  const adasLink = await linkOf("Ada");
  const ada = await visit(adasLink, PHONE);
  const eli = await visit(await linkOf("Eli"), PHONE);
  const omid = await visit(await linkOf("امید"), { ...PHONE, locale: "fa" });
  await expectText(ada, NOTICE).toContain("Ada · Keep this page open");
  await press(desk, "Pairings");
  await desk.getByText(/^Not online: .Bo., .Cy., .Dara., .Fay., and .Gus.$/).waitFor();

  // Round 1: Ada and Eli play online, through a reload, and Dara does not come.
  await start(1);
  await Promise.all([seated(ada), seated(eli), seated(omid)]);
  const isAdaWhite = (await ada.locator(NOTICE).innerText()).includes("you play White against Eli");
  const [white, black] = isAdaWhite ? [ada, eli] : [eli, ada];
  expect(await accessibilityFaults(omid)).toEqual([]);
  await white.getByText("Move within 5 minutes").waitFor();
  await typeMove(white, "f3");
  await expectMoves(black).toBe("f3");
  await typeMove(black, "e5");
  await white.reload();
  await seated(white);
  await expectMoves(white).toBe("f3 e5");
  await typeMove(white, "g4");
  await expectMoves(black).toBe("f3 e5 g4");
  await typeMove(black, "Qh4#");
  await white.getByText("Checkmate").waitFor();
  expect(await white.getByRole("button", { name: /Rematch|New game/ }).count()).toBe(0);
  await desk.getByText(/^Not online: .*Dara/).waitFor();
  await boardOf("Dara").getByRole("button", { name: "More" }).click();
  await press(desk, "Dara did not come");
  await boardOf("Dara").locator(".result .score").waitFor();
  await enterTheRest();
  await white.locator('[part="standings"]').waitFor();
  expect(await white.locator("rookery-game").count()).toBe(0);

  // Ivy comes late, and gets half a point for the round that she missed.
  await press(desk, "Players");
  await desk.getByLabel("Name").fill("Ivy");
  await desk.getByLabel("Rating").fill("۱۲۰۰");
  await press(desk, "Add player");
  await expectText(desk, ".players li:last-child").toContain("Ivy 1200");
  await press(desk, "Pairings");
  await desk.locator("fieldset").getByLabel("Ivy").selectOption("Bye: half a point");
  await desk.getByText("Absent: Ivy (½)").waitFor();
  await press(desk, "Links");
  await eli.goto(await linkOf("Ivy"));
  const ivy = eli;
  await expectText(ivy, NOTICE).toContain("Ivy · You have a half-point bye in this round.");

  // Round 2: Ada loses her link in the middle of a game, and goes on from another device.
  await press(desk, "Pairings");
  await desk.getByText("Absences and byes").click();
  await desk.locator("details").getByLabel("Dara").selectOption("Absent: no points");
  await start(2);
  await seated(ada);
  await press(desk, "Links");
  await desk.locator(".cards li", { hasText: /Ada/ }).getByText("New link").click();
  await expect.poll(() => linkOf("Ada")).not.toBe(adasLink);
  await expectText(ada, ERROR).toContain("a new one has replaced it");
  const adaAgain = await visit(await linkOf("Ada"), PHONE);
  await seated(adaAgain);
  await press(desk, "Pairings");
  await enterTheRest();

  // Round 3: Ivy plays at a real board.
  await desk.getByText("Absences and byes").click();
  await desk.locator("details").getByLabel("Dara").selectOption("Absent: no points");
  await start(3);
  await seated(ivy);
  await boardOf("Ivy").getByRole("button", { name: "More" }).click();
  await press(desk, "Play over the board");
  await expectText(ivy, NOTICE).toMatch(/Go to board \d\. You play .*, over the board/);
  await boardOf("Ivy").getByTitle(/draw$/).click();
  await expectText(ivy, NOTICE).toContain("Your game is over.");
  await boardOf("Ivy").locator(".result .score").waitFor();
  await enterTheRest();

  await desk.reload();
  await start(4);
  await desk
    .getByText(/^Bye: /)
    .first()
    .waitFor();
  await enterTheRest();
  await expectText(adaAgain, NOTICE).toContain("The tournament is over. Your rank:");
  await press(desk, "Cross-table");
  const rows = await rowsOf(desk);
  expect(rows).toHaveLength(9);
  expect(rows.find((row) => row.includes("Ivy"))).toMatch(/1200 \S+ absent ½/);
  expect(rows.find((row) => row.includes("Dara"))).toMatch(/1700 \S+ \d − absent 0 absent 0/);
  expect(await accessibilityFaults(desk)).toEqual([]);
  await omid.getByText("مسابقه تمام شد").waitFor();
  await omid.locator('[part="standings"]').waitFor();
  expect(await rowsOf(omid)).toHaveLength(9);
});
