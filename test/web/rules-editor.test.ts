import { expect, test } from "vitest";
import { parseMove, parseRules, startPosition } from "../../src/core/chess/index.ts";
import {
  accessibilityFaults,
  expectText,
  hostPage,
  press,
  recordEvents,
  SERVER,
  visit,
} from "../support/browser.ts";
import {
  clickMove,
  ERROR,
  expectMoves,
  expectSquare,
  PHONE,
  STATUS,
  seated,
  square,
} from "../support/browser-games.ts";

const EDITOR = `${SERVER}/rules`;
const linkTo = (rules) => `${EDITOR}#${new URLSearchParams({ rules: JSON.stringify(rules) })}`;
const choose = (page, name) => page.getByRole("radio", { name, exact: true }).check();
const click = (page, offset) =>
  page.getByRole("button", { name: new RegExp(`^${offset}(,|$)`) }).click();
const betza = (page) => page.getByLabel("Betza notation");
const expectBetza = (page) => expect.poll(() => betza(page).inputValue());

test("a new user gives the knight a new leap, and plays it against a friend by link", async () => {
  const page = await visit(EDITOR, PHONE);
  await click(page, "three forward and one right");
  await expectText(page, ".sentences").toContain(
    "Leaps three squares one way and one at right angles.",
  );
  expect(await accessibilityFaults(page)).toEqual([]);
  await page.reload();
  await expectBetza(page).toBe("NC");

  await press(page, "Play a friend");
  await page.getByLabel("Colour").selectOption("white");
  await press(page, "Start game");
  const friend = await visit(await page.getByLabel("Send this link").inputValue(), PHONE);
  await press(friend, "Join");
  await page.reload();
  await expectText(page, STATUS).toContain("Your move");
  await clickMove(page, "g1f4");
  await expectMoves(friend).toBe("Nf4");
  await press(friend, "Some pieces move differently. See how");
  await expectText(friend, '[part="help"]').toContain(
    "Leaps three squares one way and one at right angles.",
  );
  await press(page, "Back to the editor");
  await expectBetza(page).toBe("NC");
});

test("clicks and keys add leaps and slides, and leave alone what they cannot express", async () => {
  const page = await visit(linkTo({ name: "Odd", pieces: { n: { moves: "nNgQ" } } }));
  await page.getByRole("button", { name: "The piece." }).focus();
  await page.keyboard.press("ArrowUp");
  await page.keyboard.press("Enter");
  await expectBetza(page).toBe("WnNgRgB");
  await page.keyboard.press("Enter");
  await expectBetza(page).toBe("nNgRgB");

  await choose(page, "Pawn");
  await click(page, "one left");
  await expectBetza(page).toBe("fmWfcFsW");
  expect(await page.getByLabel("En passant").isChecked()).toBe(true);

  await choose(page, "Rook");
  await click(page, "three forward");
  await expectBetza(page).toBe("R2");
  for (const tool of ["A slide", "Only capture", "Left and right"]) await choose(page, tool);
  await click(page, "two forward and two left");
  await expectBetza(page).toBe("R2fcB");

  await betza(page).fill("R2Y");
  await expectText(page, ERROR).toBe("Rook: “Y” is not Betza notation.");
  await click(page, "one back");
  await expectBetza(page).toBe("R2Y");
  await press(page, "Undo");
  await expectBetza(page).toBe("R2fcB");

  await page.goto(linkTo({ name: "Cut short" }).slice(0, -5));
  await expectText(page, ERROR).toContain("Those rules were not loaded.");
  await expectBetza(page).toBe("R2fcB");
});

test("a game made from an empty board goes into a link and a snippet", async () => {
  const page = await visit(hostPage("<rookery-rules></rookery-rules>"));
  await page.getByLabel("Name of the game").fill("</script> race");
  await page.getByLabel("Name of a new piece").fill("Dragon");
  await press(page, "Add piece");
  await choose(page, "Board");
  await press(page, "Clear the board");
  await square(page, "a1").click();
  await choose(page, "black pawn");
  await square(page, "h7").click();
  await expectText(page, ERROR).toBe("White needs exactly one king on the board.");
  expect(await accessibilityFaults(page)).toEqual([]);
  await press(page, "Play without check");
  await choose(page, "How to win");
  await press(page, "+ Reach a square");
  await page
    .getByRole("group", { name: "Reach a square" })
    .getByRole("combobox")
    .selectOption("Dragon");
  await square(page, "a2").click();
  expect(await accessibilityFaults(page)).toEqual([]);

  await choose(page, "Share");
  expect(await accessibilityFaults(page)).toEqual([]);
  const snippet = await page.getByLabel("Code for your site").inputValue();
  const reader = await visit(await page.getByLabel("Link to these rules").inputValue());
  await press(reader, "Play the computer");
  await clickMove(reader, "a1a2");
  await expectText(reader, STATUS).toContain("Goal square reached");
  await reader.goto(hostPage(snippet));
  await expectText(reader, "form").toContain("</script> race");
});

test("castling and the first move's double step work once they are turned on", async () => {
  // As it is pasted from a right-to-left page.
  const start = "\u200f4k3/7p/8/8/8/8/P7/4K2R w - - 0 1";
  const page = await visit(linkTo({ name: "Ending", start, castling: false }));
  await choose(page, "Board");
  await expectSquare(page, "e8").toContain("black king");
  await choose(page, "Pieces");
  await choose(page, "King");
  await page.getByLabel("Castling").check();
  await press(page, "Play the computer");
  await seated(page);
  await clickMove(page, "e1g1");
  await expectMoves(page).toMatch(/^O-O/);

  await page.goto(linkTo({ name: "Race", start, castling: false }));
  await choose(page, "Pawn");
  await page.getByLabel("Two squares forward").selectOption("On its first move");
  await press(page, "Play the computer");
  await seated(page);
  await clickMove(page, "a2a4");
  await expectMoves(page).toMatch(/^a4/);
});

test("every preset can be played, in Persian too", async () => {
  const page = await visit(`${EDITOR}?lang=fa`, PHONE);
  const presets = page.getByLabel("شروع از");
  await presets.waitFor();
  const names = await presets.locator("optgroup option").allTextContents();
  expect(names).toHaveLength(25);
  for (const label of names) {
    await presets.selectOption({ label });
    expect(await page.getByLabel("نام بازی").inputValue()).toBe(label);
    await expectText(page, ERROR).toBe("");
  }
  await presets.selectOption({ label: "وزیر در برابر هشت سرباز" });
  await press(page, "بازی با رایانه");
  await seated(page);
  await expectSquare(page, "d1").toContain("وزیر سفید");
  await clickMove(page, "d1d7");
  await expectMoves(page).toMatch(/^Qxd7 \S+$/);
});

test("a slip costs nothing: a double tap, Shuffle, and Undo after typing in two fields", async () => {
  const page = await visit(
    linkTo({ name: "Ending", start: "4k3/8/8/8/8/8/8/4K2R w - - 0 1" }),
    PHONE,
  );
  await page.getByRole("button", { name: "Add piece" }).dblclick();
  await page.getByLabel("Its name (optional)").fill("Dragon");
  expect(await page.locator(".kinds .choice").count()).toBe(7);
  await betza(page).fill("NB");
  await press(page, "Undo");
  await expectBetza(page).toBe("K");
  expect(await page.getByLabel("Its name (optional)").inputValue()).toBe("Dragon");

  await choose(page, "Board");
  await page.getByLabel("Shuffle the back rank").check();
  await expectSquare(page, "a2").toContain("white pawn");
  await page.reload();
  await page.getByLabel("Shuffle the back rank").uncheck();
  await expectSquare(page, "a2").toBe("a2");
  await expectSquare(page, "h1").toContain("white rook");
});

test("goals and castling follow the board when its size changes", async () => {
  const goals = [{ type: "reach", piece: "k", white: ["a10", "j10"], black: [] }];
  const page = await visit(linkTo({ name: "Tall", start: `4k5/${"10/".repeat(8)}4K5`, goals }));
  await choose(page, "Board");
  await press(page, "Usual position");
  await choose(page, "How to win");
  await expectText(page, ".sentences").toMatch(/\ba8\b/);
  await expectText(page, ERROR).toBe("");

  await page.goto(linkTo({ name: "Narrow", start: "4k/5/5/5/R3K w - - 0 1" }));
  await choose(page, "Board");
  await page.getByLabel("Files").selectOption("8");
  await choose(page, "Share");
  const rules = parseRules(await page.getByLabel("The rules as JSON").inputValue()).value;
  expect(parseMove(startPosition(rules), "O-O-O").ok).toBe(true);
});

test("a trial ends when it is left, and Play a friend never opens an older game", async () => {
  const page = await visit(linkTo({ name: "First", castling: false }), PHONE);
  const opened = await recordEvents(page, "rookery-open");
  await press(page, "Play the computer");
  await clickMove(page, "e2e4");
  await expectMoves(page).toMatch(/^e4 \S+$/);
  await press(page, "Back to the editor");
  const [{ game }] = await opened();
  await expect
    .poll(async () => (await (await fetch(`${SERVER}/v1/games/${game}`)).json()).result)
    .toBeTruthy();

  await press(page, "Play a friend");
  await press(page, "Start game");
  await page.getByLabel("Send this link").waitFor();
  await press(page, "Back to the editor");
  await page.getByLabel("Name of the game").fill("Second");
  await press(page, "Play a friend");
  const own = page.locator('[part="own-games"] button');
  await expect.poll(() => own.allTextContents()).toEqual([expect.stringContaining("First")]);
  await own.click();
  await page.getByLabel("Send this link").waitFor();
  await press(page, "Back to the editor");
  await press(page, "Play a friend");
  await page.getByRole("button", { name: "Start game" }).waitFor();
});

test("a goal for a piece that never comes into play gets a warning", async () => {
  const goals = [{ type: "reach", piece: "n", white: ["e5"], black: ["d4"] }];
  const page = await visit(
    linkTo({ name: "Goal", start: "4k3/p7/8/8/8/8/8/4K2R w - - 0 1", goals }),
  );
  await choose(page, "How to win");
  await expectText(page, ".warning").toBe(
    "White has no such piece on the board, and cannot win this way.",
  );
  await expectSquare(page, "e5").toContain("White's goal square");
  await expectSquare(page, "d4").toContain("Black's goal square");
});
