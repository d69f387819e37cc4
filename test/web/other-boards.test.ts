// Boards of other sizes, hands and explosions, and exercises for one.
import { expect, test } from "vitest";
import {
  accessibilityFaults,
  asOwner,
  expectText,
  hostPage,
  press,
  SERVER,
  visit,
} from "../support/browser.ts";
import {
  clickMove,
  createGame,
  dragMove,
  ERROR,
  expectMoves,
  expectSquare,
  PHONE,
  pointAt,
  STATUS,
  square,
  squaresWith,
} from "../support/browser-games.ts";

const choose = (page, name) => page.getByRole("radio", { name, exact: true }).check();
const inHand = (page, name) =>
  page.getByRole("button", { name: new RegExp(`^${name}, \\d+ in hand`) });
const overflowOf = (page) => page.evaluate(() => document.documentElement.scrollWidth - innerWidth);

test("a teacher makes a 5x6 game with drops, plays a friend to the end, and opens its PGN", async () => {
  const page = await visit(`${SERVER}/rules`, PHONE);
  await choose(page, "Board");
  await page.getByLabel("Files").selectOption("5");
  await page.getByLabel("Ranks").selectOption("6");
  await page.getByLabel("Explosions").check();
  await page.getByLabel("Drops").check();
  await expectText(page, ERROR).toContain("do not go together");
  await page.getByLabel("Explosions").uncheck();
  await expectSquare(page, "e6").toBe("e6, black king");
  expect(await accessibilityFaults(page)).toEqual([]);

  await press(page, "Play a friend");
  await page.getByLabel("Colour").selectOption("white");
  await press(page, "Start game");
  const friend = await visit(await page.getByLabel("Send this link").inputValue(), PHONE);
  await press(friend, "Join");
  const line = "d2d4 c5c4 d4e5 d6a3 b2a3 d5d3 Q@d6".split(" ");
  for (const [ply, move] of line.entries()) {
    const player = ply % 2 ? friend : page;
    await expectText(player, STATUS).toContain("Your move");
    if (move.includes("@")) {
      await inHand(player, "white queen").click();
      await square(player, move.slice(2)).click();
    } else await clickMove(player, move);
  }
  await expectText(friend, STATUS).toContain("Checkmate");
  expect([await accessibilityFaults(friend), await overflowOf(friend)]).toEqual([[], 0]);

  const download = page.waitForEvent("download");
  await page.getByLabel("Download PGN").click();
  const buffer = Buffer.concat(await (await (await download).createReadStream()).toArray());
  await page.goto(`${SERVER}/study`);
  const viewer = page.locator("rookery-pgn");
  await viewer.getByText("Open your own PGN").click();
  await viewer
    .getByLabel("Choose a file")
    .setInputFiles({ name: "game.pgn", mimeType: "", buffer });
  await viewer.getByRole("button", { name: /@.*#/ }).click();
  expect(await viewer.getByRole("gridcell").count()).toBe(30);
  await viewer.getByLabel("Previous move").click();
  await inHand(viewer, "white queen").waitFor();
});

test("a piece in hand is dropped by drag, by key, and as a premove", async () => {
  const fen = "4k3/pppppppp/8/8/8/8/PPPPPPPP/4K3[NNPq] w - - 0 1";
  const game = await createGame({ variant: "crazyhouse", fen });
  const page = await game.sit("white", {}, PHONE);
  expect(await inHand(page, "white knight").getAttribute("aria-label")).toBe(
    "white knight, 2 in hand",
  );
  await inHand(page, "white knight").hover();
  await page.mouse.down();
  await pointAt(page, "e4");
  await page.mouse.up();
  await expectMoves(page).toBe("N@e4");

  await inHand(page, "white pawn").click();
  expect(await squaresWith(page, ".dot")).toHaveLength(48);
  await square(page, "a4").click();
  await game.play("h6");
  await expectMoves(page).toMatch(/^N@e4 h6 P?@a4$/);

  await game.play("h5");
  await expectText(page, STATUS).toContain("Your move");
  await square(page, "a1").focus();
  await inHand(page, "white knight").focus();
  for (const key of ["Enter", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  await expectMoves(page).toMatch(/N@b1$/);
  expect(await inHand(page, "black queen").getAttribute("aria-disabled")).toBe("true");
});

test("an explosion shows on the squares that it has cleared", async () => {
  const game = await createGame({ variant: "atomic" });
  await game.play("Nf3 a6 Ne5 a5");
  const page = await game.sit("white");
  await clickMove(page, "e5d7");
  await expectSquare(page, "d8").toBe("d8, explosion");
  expect((await squaresWith(page, '[data-mark="exploded"]')).sort()).toEqual([
    "c8",
    "d7",
    "d8",
    "e8",
  ]);
});

test("a 10x10 board fits a phone, and its tenth rank takes drags, keys and promotions", async () => {
  const start = "k9/9P/10/10/10/10/10/10/10/K8R w - - 0 1";
  const game = await createGame({ rules: { name: "Ten", start, castling: false } });
  const page = await game.sit("white", {}, { viewport: { width: 320, height: 640 } });
  const { width, height } = await square(page, "j10").boundingBox();
  expect([Math.round(width - height), width > 24, await overflowOf(page)]).toEqual([0, true, 0]);
  await pointAt(page, "j9");
  await page.mouse.down();
  await pointAt(page, "j10");
  await page.mouse.up();
  await press(page, "Rook");
  await game.play("Ka9");
  await expectText(page, STATUS).toContain("Your move");
  await square(page, "j1").focus();
  for (const key of ["PageUp", "Enter", "ArrowLeft", "Enter"]) await page.keyboard.press(key);
  await expectMoves(page).toBe("j10=R+ Ka9 Ri10");
});

test("the editor gives an exercise's fewest moves, and any way as short solves it", async () => {
  const page = await visit(`${SERVER}/rules`, PHONE);
  await page.getByLabel("Start from").selectOption({ label: "Rook to the corner" });
  await expectText(page, '[part="solution"]').toContain("It takes 2 moves at the fewest");
  await choose(page, "Board");
  await expectSquare(page, "h8").toBe("h8, White's goal square");
  await choose(page, "white bishop");
  await square(page, "a1").click();
  await square(page, "a1").click();
  await square(page, "b1").click();
  await expectText(page, '[part="solution"]').toBe("No moves solve this exercise.");
  await page.getByLabel("Start from").selectOption({ label: "Rook to the corner" });
  await choose(page, "Share");
  await expectText(page, '[part="solution"]').toContain("2 moves");
  const code = await page.getByLabel("Code for your site").inputValue();

  await press(page, "Try the exercise");
  await expectText(page, STATUS).toBe("Reach a marked square in 2 moves.");
  await clickMove(page, "a1a4");
  await expectText(page, STATUS).toBe("1 move left.");
  await dragMove(page, "a4h4");
  await expectText(page, STATUS).toContain("it can be done in 2 moves");
  for (const way of ["a1a8 a8h8", "a1h1 h1h8"]) {
    await page.goto(hostPage(code.slice(code.indexOf("<rookery-puzzle"))));
    for (const move of way.split(" ")) await clickMove(page, move);
    await expectText(page, STATUS).toBe("Solved!");
  }
});

test("a puzzle in Crazyhouse hints at a drop without giving its square", async () => {
  const pgn = '[Variant "Crazyhouse"] [FEN "6rk/6pp/8/8/8/8/8/K7[N] w - - 0 1"] 1. N@f7#';
  const page = await visit(hostPage(`<rookery-puzzle>${pgn}</rookery-puzzle>`), PHONE);
  await press(page, "Hint");
  await expectText(page, STATUS).toBe("Drop a piece from your hand.");
  await expectSquare(page, "f7").toBe("f7");
  await inHand(page, "white knight").click();
  await square(page, "f7").click();
  await expectText(page, STATUS).toBe("Solved!");
});

test("an imported exercise for one shows every move as the same side's", async () => {
  const rules = { name: "A", start: "3/3/R2", solo: true, goals: [{ type: "lose-all" }] };
  const tags = `[White "Ann"] [Black "Bo"] [Rules ${JSON.stringify(JSON.stringify(rules))}]`;
  const { games } = await (await asOwner("POST", "/v1/imports", `${tags} 1. Ra2 2. Rb2 *`)).json();
  const page = await visit(hostPage(`<rookery-game game="${games[0].id}"></rookery-game>`));
  await expectText(page, '[part="moves"]').toMatch(/^1 Ra2 ?2 Rb2$/);
  await expectText(page, STATUS).toContain("Ann moved to B2");
});
