import { text } from "node:stream/consumers";
import { expect, test } from "vitest";
import { expectText, hostPage, press, recordEvents, visit } from "../support/browser.ts";
import {
  clickMove,
  createGame,
  dragMove,
  ERROR,
  expectMoves,
  expectSquare,
  STATUS,
  seated,
  square,
  squaresWith,
  typeMove,
} from "../support/browser-games.ts";

test("two people play to mate from an invite link, and a third watches", async () => {
  const white = await visit(hostPage('<rookery-game clock="5+3" nicknames></rookery-game>'));
  await white.getByLabel("Your name").fill("John Doe");
  await white.getByText("Nickname: JOOE").waitFor();
  await white.locator("rookery-game").evaluate((board) => board.removeAttribute("nicknames"));
  await white.getByLabel("Colour").selectOption("white");
  await press(white, "Start game");
  const link = await white.getByLabel("Send this link").inputValue();
  const id = new URL(link).pathname.split("/")[2];

  const watcher = await visit(hostPage(`<rookery-game game="${id}"></rookery-game>`));
  await expectText(watcher, STATUS).toBe("Waiting for a player");
  const moves = await recordEvents(watcher, "rookery-move");
  const endings = await recordEvents(watcher, "rookery-end");

  const black = await visit(link);
  await black.getByLabel("Your name").fill("Jane Roe");
  expect(black.url()).toBe(link.split("#")[0]);
  await expectText(white, STATUS).toContain("Waiting for a player");
  await press(black, "Join");
  await Promise.all([seated(white), seated(black)]);
  await expectText(white, '[part="clock"]').toBe("5:00 5:00");

  await clickMove(white, "f2f3");
  await expectText(black, `${STATUS}[aria-live]`).toBe("Your move John Doe moved to F3 (f3)");
  await dragMove(black, "e7e5");
  await expectMoves(white).toBe("f3 e5");
  await typeMove(white, "g4");
  await expectMoves(black).toBe("f3 e5 g4");
  await clickMove(black, "d8h4");

  for (const page of [white, black, watcher]) {
    await expectText(page, STATUS).toBe("Jane Roe wins · Checkmate Jane Roe moved to H4 (Qh4#)");
  }
  expect(await squaresWith(watcher, '[data-mark="last"]')).toEqual(["d8", "h4"]);
  expect(await squaresWith(watcher, '[data-mark="check"]')).toEqual(["e1"]);
  expect((await moves()).map(({ move }) => move.san)).toEqual(["f3", "e5", "g4", "Qh4#"]);
  expect((await moves())[0].fen).toBe("rnbqkbnr/pppppppp/8/8/8/5P2/PPPPP1PP/RNBQKBNR b KQkq - 0 1");
  expect(await endings()).toEqual([
    { game: id, result: { score: "0-1", winner: "black", reason: "checkmate" } },
  ]);
});

test("a zebra pawn steps back, and another promotes", async () => {
  const page = await visit(
    hostPage('<rookery-game variant="zebra" fen="8/1P6/7k/8/4P3/8/8/K7 w - - 0 1"></rookery-game>'),
  );
  await page.getByText("How the pieces move").click();
  const knight = page.getByRole("listitem").filter({ hasText: "Leaps three squares" });
  await expect.poll(() => knight.locator(".dot").count()).toBe(8);

  await page.getByLabel("Two at this screen").check();
  await press(page, "Start game");
  await seated(page);
  await clickMove(page, "e4e3");
  await clickMove(page, "h6h5");
  await expectMoves(page).toBe("e3 Kh5");

  await clickMove(page, "b7b8");
  await page.getByRole("dialog", { name: "Promote to" }).waitFor();
  await page.keyboard.press("Escape");
  await expectSquare(page, "b7").toBe("b7, white pawn");
  await dragMove(page, "b7b8");
  await press(page, "Knight");
  await expectMoves(page).toBe("e3 Kh5 b8=N");
  await expectSquare(page, "b8").toBe("b8, white knight");
});

test("a game is started, played and rematched by keyboard alone", async () => {
  const page = await visit(hostPage("<rookery-game></rookery-game>"));
  const keys = async (names) => {
    for (const key of names.split(" "))
      await page.keyboard.press(key.replace(/^(Up|Down|Left|Right)$/, "Arrow$1"));
  };
  await page.getByLabel("Your name").waitFor();
  await keys("Tab Right Right Right Tab A Enter");
  await seated(page);
  await expectText(page, STATUS).toBe("White to move");
  await page.locator("[data-square]:focus").waitFor();

  await keys("Up Right Right Right Right Right Enter Up Enter");
  await expectMoves(page).toBe("f3");
  await keys("Up Up Up Up Left Space Down Down Space");
  await expectMoves(page).toBe("f3 e5");

  await keys("Tab Left");
  await expectSquare(page, "e5").toBe("e5");
  await keys("Tab Tab Tab Tab Tab g 4 Enter");
  await expectMoves(page).toBe("f3 e5 g4");
  await keys("Q h 4 Enter");
  await expectText(page, STATUS).toContain("Black wins · Checkmate");

  await keys("Tab Tab Tab Tab Tab Tab Enter");
  await expectText(page, STATUS).toBe("White to move");
  await expectText(page, '[data-color="black"] .name').toBe("A");
});

test("it is played by touch at 360 px on a right-to-left page", async () => {
  const game = await createGame({
    fen: "7k/P7/8/8/8/8/4P3/K7 w - - 0 1",
    white: { name: "سارا کریمی" },
    timeControl: { initial: 600 },
  });
  const phone = { viewport: { width: 360, height: 720 }, hasTouch: true, isMobile: true };
  const page = await game.sit("white", { root: 'lang="fa-IR" dir="rtl"' }, phone);
  const centreOf = async (name) => {
    const { x, y, width } = await square(page, name).boundingBox();
    return { x: x + width / 2, y: y + width / 2 };
  };
  const tap = async (name) => page.touchscreen.tap(...Object.values(await centreOf(name)));

  expect((await centreOf("a1")).x).toBeLessThan((await centreOf("h1")).x);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);

  const fingers = await page.context().newCDPSession(page);
  for (const [type, name] of [
    ["touchStart", "e2"],
    ["touchMove", "e3"],
    ["touchMove", "e4"],
    ["touchEnd"],
  ]) {
    await fingers.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: name ? [await centreOf(name)] : [],
    });
  }
  await expectText(page, STATUS).toBe("نوبت سیاه سارا کریمی به E4 رفت (e4)");
  await game.play("Kh7");
  await expectMoves(page).toBe("e4 Kh7");

  await typeMove(page, "e۹");
  await expectText(page, ERROR).toBe("سارا کریمی خواست به e۹ برود، ولی این خانه معتبر نیست");
  await typeMove(page, "e6");
  await expectText(page, ERROR).toBe("در قوانین استاندارد، سرباز نمی‌تواند به e6 برود.");

  await page.evaluate(() => scrollTo(0, 0));
  await tap("a7");
  await tap("a8");
  await page.getByRole("button", { name: "رخ", exact: true }).tap();
  await expectMoves(page).toBe("e4 Kh7 a8=R");
  await expectSquare(page, "a8").toBe("a8, رخ سفید");
});

test("a name that looks like markup is shown as text", async () => {
  const name = "<img src=x onerror=alert(1)>";
  const game = await createGame({ white: { name }, label: "markup" });
  await game.play("e4 e5");
  await game.send("white", { type: "draw" });
  const page = await visit(
    hostPage(
      `<rookery-game game="${game.id}"></rookery-game><rookery-games label="markup"></rookery-games>`,
    ),
  );
  await expectText(page, '[data-color="white"] bdi.name').toBe(name);
  await expectText(page, '[part="notice"]').toBe(`${name} offers a draw`);
  await page.locator("rookery-games").scrollIntoViewIfNeeded();
  await expectText(page, '[part="game"]').toContain(name);
  expect(await page.locator("img").count()).toBe(0);
});

test("the computer replies, at the level that the page presets", async () => {
  const page = await visit(hostPage('<rookery-game computer="2"></rookery-game>'));
  await page.getByLabel("Colour").selectOption("white");
  await press(page, "Start game");
  await seated(page);
  await expectText(page, '[data-color="black"] .name').toBe("Computer, level 2");
  await clickMove(page, "e2e4");
  await expectText(page, STATUS).toMatch(/^Your move Computer moved to [A-H][56]/);
  await press(page, "Take back");
  await expectText(page, STATUS).toBe("Your move The move was taken back");
  await expectSquare(page, "e2").toBe("e2, white pawn");
});

test("the game's link is copied, and its PGN downloaded", async () => {
  const game = await createGame();
  await game.play("e4 e5");
  const page = await game.sit("white", {}, { permissions: ["clipboard-read", "clipboard-write"] });
  await press(page, "Copy link for spectators");
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(game.url);

  const [download] = await Promise.all([
    page.waitForEvent("download"),
    press(page, "Download PGN"),
  ]);
  expect(download.suggestedFilename()).toBe(`rookery-${game.id}.pgn`);
  expect(await text(await download.createReadStream())).toContain("1. e4 e5");
});
