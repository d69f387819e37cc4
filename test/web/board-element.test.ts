// The board by itself, as a widget other than the game would use it.
import { expect, test } from "vitest";
import { accessibilityFaults, hostPage, press, visit } from "../support/browser.ts";
import {
  clickMove,
  dragMove,
  expectSquare,
  pointAt,
  square,
  squaresWith,
} from "../support/browser-games.ts";

const piece = (letter, name, color = "white") => ({ color, letter, name });
const PIECES = { a1: piece("k", "white king"), c7: piece("z", "white zebra") };

/** Puts a board in a widget's card. `show` changes its view, and `reports` is what it has said. */
async function openBoard(view = {}, browserOptions = {}) {
  const page = await visit(hostPage("<rookery-game></rookery-game>"), browserOptions);
  await page.getByText("New game").waitFor();
  await page.locator("rookery-game").evaluate((widget) => {
    const board = document.createElement("rookery-board");
    board.style.maxWidth = "400px";
    widget.shadowRoot.querySelector(".card").prepend(board);
    window.reports = [];
    document.addEventListener("keydown", ({ key }) => reports.push(`page ${key}`));
    let view = { words: widget.words, files: 8, ranks: 8, orientation: "white", moves: [] };
    window.show = (change) => {
      view = { ...view, ...change };
      board.view = {
        ...view,
        movesFrom: (square) => view.moves.filter(({ from }) => from === square),
        onMove: ({ from, to, promotion }) => reports.push(from + to + (promotion?.letter ?? "")),
        onPress: view.presses && ((square) => reports.push(`press ${square}`)),
        onDraw: view.draws && ((shapes) => show({ shapes })),
      };
    };
  });
  const show = (change) => page.evaluate((fields) => window.show(fields), change);
  await show({ pieces: PIECES, ...view });
  const keys = async (names) => {
    for (const key of names.split(" ")) await page.keyboard.press(key);
  };
  return { page, show, keys, reports: () => page.evaluate("reports") };
}

test("a piece with no art is a lettered token, and promotes to any list of letters", async () => {
  const moves = [..."acqwxy"].map((letter) => ({
    from: "c7",
    to: "c8",
    promotion: piece(letter, `Piece ${letter}`),
  }));
  const { page, keys, reports } = await openBoard({ movable: "white", moves });
  expect(await square(page, "c7").locator("text").textContent()).toBe("Z");
  await clickMove(page, "c7c8");
  await expectSquare(page, "c8").toContain("c8, white zebra");
  expect(await page.getByRole("dialog").getByRole("button").count()).toBe(6);
  await keys("Escape");
  await expectSquare(page, "c7").toBe("c7, white zebra");
  await keys("ArrowDown Enter ArrowUp Space Enter");
  await dragMove(page, "c7c8");
  await press(page, "Piece w");
  expect(await reports()).toEqual(["c7c8a", "c7c8w"]);
});

test("a press is reported, and only unused keys reach the page", async () => {
  const { page, keys, reports } = await openBoard({ presses: true, orientation: "black" });
  await square(page, "e4").click();
  await page.evaluate(() =>
    document.addEventListener("keyup", ({ key }) => reports.push(`up ${key}`)),
  );
  await keys("ArrowLeft Enter Home PageUp ArrowUp Space Escape");
  expect(await reports()).toEqual(["press e4", "press f4", "press h1", "page Escape", "up Escape"]);
});

test("a board that takes no input leaves the arrow keys to the page", async () => {
  const { page, keys, reports } = await openBoard();
  await square(page, "a1").click();
  await keys("ArrowRight");
  expect(await reports()).toEqual(["page ArrowRight"]);
  expect(await squaresWith(page, '[tabindex="0"]')).toEqual([]);
});

test("the right button draws, recolours and erases", async () => {
  const { page } = await openBoard({ draws: true });
  const draw = async (from, to) => {
    await pointAt(page, from);
    await page.mouse.down({ button: "right" });
    await pointAt(page, to);
    await page.mouse.up({ button: "right" });
  };
  await draw("e2", "e4");
  await draw("d5", "d5");
  await expectSquare(page, "e2").toBe("e2, green arrow to e4");
  await expectSquare(page, "d5").toBe("d5, green circle");
  await draw("d5", "d5");
  await page.keyboard.down("Shift");
  await draw("e2", "e4");
  await expectSquare(page, "e2").toBe("e2, red arrow to e4");
  expect(await page.locator(".shapes > *").count()).toBe(1);
});

test("a pen draws by tap, drag and key, and moves no piece", async () => {
  const { page, keys, reports } = await openBoard(
    { draws: true, hasPens: true, movable: "white", moves: [{ from: "a1", to: "a2" }] },
    { viewport: { width: 360, height: 720 }, hasTouch: true },
  );
  await press(page, "Draw in blue");
  await square(page, "a1").tap();
  await square(page, "a2").tap();
  await expectSquare(page, "a1").toBe("a1, white king, blue arrow to a2");
  await keys("ArrowRight Enter Enter");
  await expectSquare(page, "b2").toBe("b2, blue circle");
  await dragMove(page, "g1f3");
  await expectSquare(page, "g1").toBe("g1, blue arrow to f3");
  expect(await accessibilityFaults(page)).toEqual([]);

  await keys("Escape");
  await clickMove(page, "a1a2");
  expect(await reports()).toEqual(["a1a2"]);
  const speak = async (lang) => {
    const widget = await page.locator("rookery-game").elementHandle();
    await widget.evaluate((game, code) => game.setAttribute("lang", code), lang);
    await page.waitForFunction(([game, code]) => game.words.locale === code, [widget, lang]);
    await widget.evaluate(({ words }) => window.show({ words }));
  };
  await speak("fa");
  await expectSquare(page, "b2").toBe("b2, دایره آبی");
  await speak("ar");
  await page.getByRole("grid", { name: "رقعة الشطرنج" }).waitFor();
  await press(page, "امسح الرسم");
  await expectSquare(page, "b2").toBe("b2");
});

test("a dragged piece that is taken leaves the hand", async () => {
  const moves = [{ from: "c7", to: "c5" }];
  const { page, show, reports } = await openBoard({ movable: "white", moves });
  await pointAt(page, "c7");
  await page.mouse.down();
  await pointAt(page, "c5");
  await expect.poll(() => squaresWith(page, ".dragged")).toEqual(["c7"]);
  await show({ pieces: { c7: piece("r", "black rook", "black") } });
  await page.mouse.up();
  expect(await squaresWith(page, ":is(.dragged, .dot)")).toEqual([]);
  expect(await reports()).toEqual([]);
});

test("a piece slides, unless the visitor wants less motion", async () => {
  const { page } = await openBoard({}, { reducedMotion: "no-preference" });
  const slidesAfter = (pieces) =>
    page.locator("rookery-board").evaluate(async (board, next) => {
      window.show({ pieces: next });
      await board.updateComplete;
      const slides = board.shadowRoot.getAnimations();
      return slides.map(({ effect }) => effect.getKeyframes()[0].translate);
    }, pieces);
  expect(await slidesAfter({ b2: PIECES.a1, c7: PIECES.c7 })).toEqual(["-100% 100%"]);
  await page.emulateMedia({ reducedMotion: "reduce" });
  expect(await slidesAfter(PIECES)).toEqual([]);
});
