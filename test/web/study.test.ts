// `<rookery-pgn>`, and the review of a finished game.
import { expect, test } from "vitest";
import {
  accessibilityFaults,
  expectText,
  hostPage,
  newVisitor,
  press,
  SERVER,
  visit,
} from "../support/browser.ts";
import { serveFile } from "../support/browser-files.ts";
import {
  clickMove,
  createGame,
  ERROR,
  expectSquare,
  PHONE,
  recordRequests,
} from "../support/browser-games.ts";

const LESSON = `[Event "Club lesson"] [Date "2026.03.??"] [White "Ada"] [Black "Bo"]
{Start &lt;img src=x&gt;} 1. e4! {[%clk 0:04:58] [%cal Ge2e4] [%csl Rd5] مرکز را بگیر.}
e5 (1... c5 $14 {Sicilian} 2. Nf3 (2. c3 {Alapin}) d6) 2. Nf3 1-0`;
const SCHOLAR = "e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7#";
const CURRENT = '.moves [aria-current="true"]';
const viewer = (text, attributes = "") => `<rookery-pgn ${attributes}>${text}</rookery-pgn>`;

async function download(page) {
  const [file] = await Promise.all([page.waitForEvent("download"), press(page, "Download PGN")]);
  return await new Response(await file.createReadStream()).text();
}

function recordScripts(page) {
  const names = [];
  page.on("request", (request) => names.push(request.url()));
  return () => names.filter((name) => /assets\/engine-/.test(name));
}

test("shows a lesson, steps through it, and keeps what the reader adds", async () => {
  const page = await newVisitor();
  const [calls, engine] = [recordRequests(page), recordScripts(page)];
  await page.goto(hostPage(viewer(`${LESSON}<br><br>[Event "Other"]<br>1. d4 *`, 'ply="1"')));
  await expectText(page, '[part="heading"]').toBe("Club lesson · 2026.03");
  await expectText(page, ".comment").toBe("Start <img src=x> مرکز را بگیر. Sicilian Alapin");
  await expectText(page, ".variation .variation").toBe("2. c3 Alapin");
  await expectText(page, CURRENT).toBe("1. e4!");
  await expectText(page, '[part="clock"]').toBe("04:58");
  await expectSquare(page, "d5").toContain("red circle");
  await expectSquare(page, "e2").toContain("green arrow to e4");
  const direction = (comment) => getComputedStyle(comment).direction;
  expect(await page.locator(".comment").nth(1).evaluate(direction)).toBe("rtl");
  expect(await accessibilityFaults(page)).toEqual([]);

  await page.locator(".moves").focus();
  for (const key of ["Tab", "Tab", "Enter", "ArrowRight"]) await page.keyboard.press(key);
  await expectText(page, CURRENT).toBe("2. Nf3");
  await expectSquare(page, "c5").toContain("black pawn");
  await clickMove(page, "b8c6");
  await press(page, "Draw arrows");
  await press(page, "Draw in blue");
  await clickMove(page, "d2d4");
  await press(page, "Copy a link to this move");
  const link = await page.locator("input").inputValue();
  await page.reload();
  expect((await download(page)).replaceAll("\n", " ")).toContain("(2... Nc6 {[%cal Bd2d4]})");
  await press(page, "Discard my changes");
  expect(await download(page)).not.toContain("Nc6");

  await page.locator("select").selectOption("1");
  await expectText(page, ".moves").toBe("1. d4");
  await page.goto(link);
  await expectText(page, CURRENT).toBe("2… Nc6");
  expect([calls, engine()]).toEqual([[], []]);
});

test("the engine gives a bar and a best line under the game's own rules", async () => {
  const hill = '[Variant "King of the Hill"] [FEN "7k/p7/8/8/8/8/P3K3/8 w - - 0 1"] *';
  const page = await visit(hostPage(viewer(hill)));
  await press(page, "Engine");
  await expectText(page, '[part="evaluation"]').toMatch(/^#2 1\. K[def]3 \w+ 2\. K[de]4/);
  expect(await page.getByRole("meter").getAttribute("aria-valuenow")).toBe("100");
  await page.getByText("Rules: King of the Hill").click();
  await page.getByText("How to win").waitFor();
  await clickMove(page, "e2e3");
  await expectText(page, '[part="evaluation"]').toMatch(/^#1 1… /);
  expect(await accessibilityFaults(page)).toEqual([]);
});

test("a file is read in its encoding and letters, and a bad one says why", async () => {
  const page = await visit(hostPage(viewer("")));
  const set = (attributes) =>
    page.locator("rookery-pgn").evaluate((widget, all) => {
      for (const [name, value] of Object.entries(all)) widget.setAttribute(name, value);
    }, attributes);
  await expectText(page, ERROR).toContain("no game");
  await set({ src: await serveFile(page, Buffer.from("1. e4 {schön} e5\n2. Sf3 *", "latin1")) });
  await expectText(page, ERROR).toMatch(/Line 2 .* 2\. Sf3/);
  await set({ encoding: "utf-8" });
  await expectText(page, ERROR).toContain("encoding attribute");
  await set({ encoding: "windows-1252" });
  await expectText(page, ERROR).toMatch(/Line 2 .* 2\. Sf3/);
  await set({ "piece-letters": "KD" });
  await expectText(page, ERROR).toContain("five different letters");
  await set({ "piece-letters": "KDTLS" });
  await expectText(page, ".move, .comment").toBe("1. e4 schön 1… e5 2. Nf3");
  await set({ src: await serveFile(page, Buffer.alloc(5 * 2 ** 20 + 1, " ")) });
  await expectText(page, ERROR).toContain("larger than 5 MB");
  await set({ game: "nosuchgame00" });
  await expectText(page, ERROR).toContain("no such game");
});

test("a file whose encoding is unclear is shown each way, for the reader to choose", async () => {
  const page = await visit(hostPage(viewer("")));
  const name = [
    0xca, 0xe0, 0xf1, 0xef, 0xe0, 0xf0, 0xee, 0xe2, 0x2c, 0x20, 0xc3, 0xe0, 0xf0, 0xf0, 0xe8,
  ];
  const bytes = Buffer.concat([
    Buffer.from('[White "'),
    Buffer.from(name),
    Buffer.from('"]\n\n1. e4 *'),
  ]);
  const src = await serveFile(page, bytes);
  await page.locator("rookery-pgn").evaluate((widget, url) => widget.setAttribute("src", url), src);
  await press(page, "Каспаров, Гарри");
  await expectText(page, '[part="player"]').toContain("Каспаров, Гарри");
});

test("a game gets a review only once it is over, and each mistake can be retried", async () => {
  const game = await createGame();
  await game.play("e4 e5 Bc4 Nc6 Qh5 Nf6");
  const page = await newVisitor();
  const [calls, engine] = [recordRequests(page), recordScripts(page)];
  await page.goto(hostPage(viewer("", `game="${game.id}" review`)));
  await page.getByText("still being played").waitFor();
  expect(calls).toEqual([`/v1/games/${game.id}/game.pgn`]);
  const markup = `<rookery-game game="${game.id}" token="${game.seats.black.token}"></rookery-game>`;
  await page.goto(hostPage(markup));
  await expectSquare(page, "f6").toContain("knight");
  expect(await page.getByRole("button", { name: "Review" }).count()).toBe(0);
  await game.play("Qxf7#");
  await page.getByRole("button", { name: "Review" }).waitFor();
  expect(engine()).toEqual([]);

  const before = calls.length;
  await press(page, "Review");
  await press(page, "Black, Blunder: 1");
  await expectText(page, CURRENT).toContain("Nf6??");
  await expectText(page, '[part="review"] [part="review"]').toMatch(/Better was 3… (g6|Qe7|Qf6)/);
  await page.keyboard.press("ArrowLeft");
  await expectText(page, CURRENT).toMatch(/^3\. Qh5/);
  expect(await accessibilityFaults(page)).toEqual([]);
  await page.keyboard.press("ArrowRight");
  await press(page, "Retry this move");
  expect(await page.locator(".moves").count()).toBe(0);
  await clickMove(page, "a7a6");
  await page.getByText("not good enough").waitFor();
  await clickMove(page, "g7g6");
  await page.getByText("Good move").waitFor();
  await press(page, "Back to the review");
  expect(await download(page)).toMatch(/Nf6\s\$4\s\{\[%eval #1\]\}\s\(3\.\.\./);
  await press(page, "Back to the game");
  await page.getByRole("button", { name: "Rematch" }).waitFor();
  expect(calls.length).toBe(before);
});

test("a review shows its progress and can be cancelled, on a phone in Persian", async () => {
  const long =
    "1. e4 e5 Nf3 Nc6 Ng1 Nb8 a3 a6 b3 b6 c3 c6 d3 d6 g3 g6 h3 h6 f3 f6 a4 a5 b4 b5 c4 c5 d4 d5 *";
  const page = await visit(hostPage(viewer(long), { root: 'lang="fa" dir="rtl"' }), PHONE);
  await press(page, "بررسی بازی");
  await page.locator("progress").waitFor();
  await press(page, "لغو");
  await page.locator("progress").waitFor({ state: "detached" });
  expect(await page.locator(".graph").count()).toBe(0);
  await page
    .locator("rookery-pgn")
    .evaluate((widget, text) => widget.replaceChildren(text), `1. ${SCHOLAR}`);
  await expectText(page, ".moves").toContain("Qxf7#");
  await press(page, "بررسی بازی");
  await page.locator(".graph").click({ position: { x: 300, y: 20 } });
  await expectText(page, CURRENT).toContain("Nf6??");
  expect(await accessibilityFaults(page)).toEqual([]);
  expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(PHONE.viewport.width);
});

test("a review that ends leaves the reader in her variation", async () => {
  const page = await visit(hostPage(viewer(LESSON)));
  await press(page, "2. c3");
  await press(page, "Review");
  await page.locator(".graph").waitFor();
  await expectText(page, CURRENT).toBe("2. c3");
});

test("a null move can be stepped through where captures explode", async () => {
  const page = await visit(hostPage(viewer('[Variant "Atomic"] 1. Nf3 f6 (1... -- 2. Ne5) *')));
  await page.locator(".variation .move").first().click();
  await expectText(page, CURRENT).toBe("1… --");
  await press(page, "Next move");
  await expectSquare(page, "e5").toContain("white knight");
});

test("a game whose Date is unknown shows its UTCDate", async () => {
  const page = await visit(hostPage(viewer('[Date "????.??.??"] [UTCDate "2026.03.01"] 1. e4 *')));
  await expectText(page, '[part="heading"]').toBe("2026.03.01");
});

test("a review keeps the author's marks, sets its own beside them, and outlasts a reload", async () => {
  const page = await visit(hostPage(viewer("1. e4? e5 2. Bc4 Nc6 3. Qh5 Nf6! 4. Qxf7# 1-0")));
  await press(page, "Review");
  await page.locator(".graph").waitFor();
  await page.reload();
  const move = page.locator(".move", { hasText: "Nf6!" });
  expect(await move.getByRole("img", { name: "Engine: Blunder" }).textContent()).toBe("??");
  expect(await page.locator(".move", { hasText: "e4?" }).locator("mark").count()).toBe(0);
  await expectText(page, ".variation.engine").toMatch(/3… (g6|Qe7|Qf6)/);
  expect(await accessibilityFaults(page)).toEqual([]);
  expect(await download(page)).toMatch(/e4 \$2.*Nf6\s\$1\s.*Engine:\sblunder/s);
});

test("a retry scrolls its board and its question into view", async () => {
  const page = await visit(
    hostPage(viewer(`1. ${SCHOLAR}`, "review") + "<p>More</p>".repeat(40)),
    PHONE,
  );
  await page
    .getByRole("button", { name: "Retry the mistakes" })
    .evaluate((button) => button.scrollIntoView());
  await press(page, "Retry the mistakes");
  for (const part of ["board", "status"]) {
    const { y, height } = await page.locator(`[part="${part}"]`).boundingBox();
    expect([y > -1, y + height < PHONE.viewport.height + 1], part).toEqual([true, true]);
  }
});

test("a link to the reader's own move after the last one opens that move for anyone", async () => {
  const page = await visit(hostPage(viewer("1. e4 e5 2. Nf3 Nc6 (2... d6) *", 'ply="last"')));
  for (const move of ["f1b5", "a7a6"]) await clickMove(page, move);
  await page.reload();
  await press(page, "Copy a link to this move");
  const other = await visit(await page.locator("input").inputValue());
  await expectText(other, CURRENT).toBe("a6");
  await expectSquare(other, "b5").toContain("white bishop");
});

test("a reload and Back return to the game and the move that were shown", async () => {
  const address = hostPage(viewer(`${LESSON}<br><br>[Event "Other"]<br>1. d4 d5 2. c4 *`));
  const page = await visit(`${address}#pgn=1,1,1`);
  await page.locator("select").selectOption("1");
  await press(page, "d5");
  await page.reload();
  await expectText(page, CURRENT).toBe("d5");
  await page.goto(hostPage(""));
  await page.goBack();
  await expectText(page, CURRENT).toBe("d5");
  expect(await page.locator("select").inputValue()).toBe("1");
});

test("/study opens a PGN that is pasted or chosen, and has it after a reload", async () => {
  const page = await visit(`${SERVER}/study`, PHONE);
  const open = () => page.getByText("Open your own PGN").click();
  await open();
  await page.getByLabel("Or paste its text").fill("1. e4 e5 2. Ke3");
  expect(await accessibilityFaults(page)).toEqual([]);
  await press(page, "Show");
  await expectText(page, `rookery-pgn ${ERROR}`).toContain("Line 1 cannot be read.");
  await open();
  const buffer = Buffer.from(
    '\ufeff[White "Zoë"]\r\n\r\n1. c4 *\r\n\r\n[White "Bo"]\r\n\r\n1. f4 f5 *',
  );
  await page
    .getByLabel("Choose a file")
    .setInputFiles({ name: "club.pgn", mimeType: "text/plain", buffer });
  await expectText(page, "rookery-pgn option").toBe("1. Zoë 2. Bo");
  await page.locator("rookery-pgn select").selectOption("1");
  await page.reload();
  await expectText(page, "rookery-pgn .moves").toBe("1. f4 f5");
});
