import { expect, test } from "vitest";
import {
  accessibilityFaults,
  expectText,
  hostPage,
  newVisitor,
  press,
  recordEvents,
  SERVER,
  visit,
} from "../support/browser.ts";
import { serveFile } from "../support/browser-files.ts";
import {
  clickMove,
  expectSquare,
  PHONE,
  recordRequests,
  STATUS,
  square,
} from "../support/browser-games.ts";

const CSV = `PuzzleId,FEN,Moves,Rating
one,3rr1k1/5ppp/8/8/8/8/P4PPP/6K1 w - - 0 1,a2a3 e8e2 a3a4 d8d1,900
two,6k1/p4ppp/8/8/8/8/5PPP/3RR1K1 b - - 0 1,a7a6 d1d8,600`;
const canMove = (page) => page.locator("rookery-board .draggable").first().waitFor();

test("sets a file's puzzles in order, and remembers how far the solver got", async () => {
  const page = await newVisitor();
  const calls = recordRequests(page);
  await page.goto(
    hostPage(`<rookery-puzzle src="${await serveFile(page, CSV)}"></rookery-puzzle>`),
  );
  const solved = await recordEvents(page, "rookery-solve");
  await canMove(page);
  await expectSquare(page, "a3").toContain("white pawn");
  expect(await page.locator("[data-square]").last().getAttribute("data-square")).toBe("a8");
  await clickMove(page, "h7h6");
  await expectText(page, STATUS).toContain("not it");
  await press(page, "Hint");
  await expectSquare(page, "e8").toContain("circle");
  expect(await accessibilityFaults(page)).toEqual([]);
  await clickMove(page, "e8e2");
  await expectText(page, STATUS).toBe("Right. The reply is a4. Your move.");
  await square(page, "d8").focus();
  for (const key of ["Enter", ...Array(7).fill("ArrowUp"), "Enter"]) await page.keyboard.press(key);
  await expectText(page, STATUS).toBe("Solved!");
  expect(await solved()).toMatchObject([{ id: "one", index: 0, mistakes: 1, hints: 1 }]);

  await page.reload();
  await expectText(page, '[part="heading"]').toBe("Puzzle 2 of 2 Rating 600 · Solved: 1");
  const later = await recordEvents(page, "rookery-solve");
  await canMove(page);
  await press(page, "Show the solution");
  await expectSquare(page, "d8").toContain("white rook");
  expect(await later()).toEqual([]);
  await press(page, "Try again");
  await canMove(page);
  await clickMove(page, "e1e8");
  await expect.poll(later).toMatchObject([{ id: "two", sawSolution: true }]);
  expect(calls.filter((path) => path.startsWith("/v1"))).toEqual([]);
});

test("gives one a day, from PGN inside it, on a phone in Arabic", async () => {
  const puzzle = (name) =>
    `[Event "${name}"]\n[FEN "6k1/5ppp/8/8/8/8/8/3R2K1 w - - 0 1"]\n{مات في نقلة} 1. Rd8# *\n\n`;
  const markup = `<rookery-puzzle daily>${puzzle("Even")}${puzzle("Odd")}</rookery-puzzle>`;
  const page = await newVisitor({ ...PHONE, timezoneId: "Asia/Tehran" });
  await page.clock.setFixedTime("2027-01-01T20:00Z");
  await page.goto(hostPage(markup, { root: 'lang="ar" dir="rtl"' }));
  await expectText(page, '[part="heading"]').toBe("لغز اليوم Odd");
  await page.clock.setFixedTime("2027-01-01T21:00Z");
  await page.reload();
  await expectText(page, '[part="heading"]').toBe("لغز اليوم Even");
  await expectText(page, STATUS).toContain("مات في نقلة");
  await clickMove(page, "d1d8");
  await expectText(page, STATUS).toContain("تم الحل");
  expect(await accessibilityFaults(page)).toEqual([]);
  expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(PHONE.viewport.width);
});

test("a double tap on Next goes on by one, and a solution that was shown does not count", async () => {
  const three = `${CSV}\n${CSV.split("\n")[1].replace("one", "three")}`;
  const page = await visit(hostPage(`<rookery-puzzle>${three}</rookery-puzzle>`), PHONE);
  await page.getByRole("button", { name: "Next puzzle" }).dblclick();
  await canMove(page);
  await expectText(page, ".title").toBe("Puzzle 2 of 3");
  await press(page, "Show the solution");
  await page.reload();
  await canMove(page);
  await clickMove(page, "d1d8");
  await expectText(page, STATUS).toContain("does not count as solved");
  await expectText(page, '[part="heading"]').toBe("Puzzle 2 of 3 Rating 600");
});

test("the solver plays the side that wins, and may follow a variation that mates as fast", async () => {
  const pgn =
    '[FEN "6k1/8/8/8/8/8/R7/1R2K3 b - - 0 1"] 1... Kh8 2. Ra7 (2. Rb7 Kg8 3. Ra8#) Kg8 3. Rb8# 1-0';
  const page = await visit(hostPage(`<rookery-puzzle>${pgn}</rookery-puzzle>`));
  await canMove(page);
  await expectText(page, STATUS).toBe("Find the best move for White.");
  await clickMove(page, "b1b7");
  await expectText(page, STATUS).toBe("Right. The reply is Kg8. Your move.");
  await clickMove(page, "a2a8");
  await expectText(page, STATUS).toBe("Solved!");
});

test("/study offers the library by theme, and keeps the theme through a reload", async () => {
  const page = await visit(`${SERVER}/study`, PHONE);
  const puzzle = page.locator("rookery-puzzle");
  await expectText(puzzle, STATUS).toBe("Reach a marked square in 1 move.");
  await clickMove(puzzle, "a1a5");
  await expectText(puzzle, STATUS).toBe("Solved!");
  await puzzle.getByLabel("Theme").selectOption({ label: "Mate in two" });
  await page.reload();
  await expectText(puzzle, '[part="heading"]').toMatch(
    /^Puzzle 1 of \d+ Mate in two · Grade 1 of 3$/,
  );
});
