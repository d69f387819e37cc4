import { expect, test } from "vitest";
import { asOwner, expectText, hostPage, newVisitor, press, SERVER } from "../support/browser.ts";
import {
  clickMove,
  createGame,
  dragMove,
  ERROR,
  expectMoves,
  expectSquare,
  pointAt,
  STATUS,
  seated,
  square,
  squaresWith,
  typeMove,
} from "../support/browser-games.ts";

test("picking a piece marks its targets, and picking another moves the marks", async () => {
  const page = await (await createGame()).sit("white");
  await square(page, "g1").click();
  expect(await squaresWith(page, ".dot")).toEqual(["f3", "h3"]);
  await square(page, "e2").click({ force: true });
  expect(await squaresWith(page, ".dot")).toEqual(["e3", "e4"]);
  await expectSquare(page, "e4").toBe("e4, can move here");
  expect(await page.locator("rookery-board .piece").count()).toBe(32);
});

test("a move shows before the server has it, and is rolled back when it is refused", async () => {
  const game = await createGame();
  const page = await newVisitor();
  const held = Promise.withResolvers();
  await page.routeWebSocket(/socket$/, (socket) => {
    const server = socket.connectToServer();
    socket.onMessage((message) => {
      if (!message.includes('"move"')) return server.send(message);
      held.promise.then(() => server.send(message.replace("e2e4", "e2e5")));
    });
  });
  await page.goto(game.seats.white.url);
  await seated(page);
  await clickMove(page, "e2e4");
  await expectSquare(page, "e4").toBe("e4, white pawn");
  held.resolve();
  await expectText(page, ERROR).toContain("cannot reach e5");
  await expectSquare(page, "e2").toBe("e2, white pawn");
  await expectSquare(page, "e4").toBe("e4");
});

test("a premove is played when it is legal, and dropped when it is not", async () => {
  const game = await createGame();
  await game.play("e4");
  const page = await game.sit("white");
  await clickMove(page, "e4d5");
  await expect.poll(() => squaresWith(page, '[data-mark="premove"]')).toEqual(["d5", "e4"]);
  await expectSquare(page, "e4").toBe("e4, white pawn");
  await game.play("d5");
  await expectMoves(page).toBe("e4 d5 exd5");

  await clickMove(page, "d5d6");
  await game.play("Qxd5");
  await expectText(page, STATUS).toBe("Your move Jane Roe moved to D5 (Qxd5)");
  expect(await squaresWith(page, '[data-mark="premove"]')).toEqual([]);
  expect((await game.read()).ply).toBe(4);
});

test("castling is premoved by king and rook, and Escape cancels a premove", async () => {
  const game = await createGame({ fen: "4k3/8/8/8/8/8/8/4K2R b K - 0 1" });
  const page = await game.sit("white");
  const premoved = () => squaresWith(page, '[data-mark="premove"]');
  await clickMove(page, "h1h5");
  await expect.poll(premoved).toEqual(["h1", "h5"]);
  await page.keyboard.press("Escape");
  await expect.poll(premoved).toEqual([]);
  await dragMove(page, "e1h1");
  await expect.poll(premoved).toEqual(["e1", "g1"]);
  await game.play("Kd7");
  await expectMoves(page).toBe("Kd7 O-O");
});

test("the picker of a premoved promotion closes when the pawn is taken", async () => {
  const game = await createGame({ fen: "4k3/P6r/8/8/8/8/8/4K3 b - - 0 1" });
  const page = await game.sit("white");
  await clickMove(page, "a7a8");
  await page.getByRole("dialog").waitFor();
  await game.play("Rxa7");
  await expectSquare(page, "a7").toBe("a7, black rook");
  expect(await page.getByRole("dialog").count()).toBe(0);
});

test("at a shared screen, a reply can be typed before the server has the move", async () => {
  const page = await newVisitor();
  const held = Promise.withResolvers();
  await page.routeWebSocket(/socket$/, (socket) => {
    const server = socket.connectToServer();
    socket.onMessage(async (message) => {
      if (message.includes('"move"')) await held.promise;
      server.send(message);
    });
  });
  await page.goto(hostPage("<rookery-game></rookery-game>"));
  await page.getByLabel("Two at this screen").check();
  await press(page, "Start game");
  await expect.poll(() => page.getByRole("img", { name: "Online" }).count()).toBe(2);
  await expectText(page, STATUS).toBe("White to move");
  await typeMove(page, "e4");
  await typeMove(page, "e5");
  held.resolve();
  await expectMoves(page).toBe("e4 e5");
});

test("a move that is typed while the reader of moves loads is not wiped", async () => {
  const page = await newVisitor();
  const held = Promise.withResolvers();
  await page.route(/typed-move/, (route) => held.promise.then(() => route.continue()));
  await page.goto(hostPage("<rookery-game></rookery-game>"));
  await page.getByLabel("Two at this screen").check();
  await press(page, "Start game");
  await expect.poll(() => page.getByRole("img", { name: "Online" }).count()).toBe(2);
  await typeMove(page, "e4");
  await page.locator('input[name="move"]').fill("e5");
  held.resolve();
  await expectMoves(page).toBe("e4");
  await page.keyboard.press("Enter");
  await expectMoves(page).toBe("e4 e5");
});

test("a piece stays in hand when the opponent moves during a drag", async () => {
  const game = await createGame();
  const page = await game.sit("black");
  await pointAt(page, "g8");
  await page.mouse.down();
  await pointAt(page, "f6");
  await game.play("e4");
  await expectMoves(page).toBe("e4");
  await page.mouse.up();
  await expectMoves(page).toBe("e4 Nf6");
});

test.for([
  ["standard", "4k3/8/8/8/8/8/8/4K2R w K - 0 1", "e1g1"],
  ["standard", "4k3/8/8/8/8/8/8/4K2R w K - 0 1", "e1h1"],
  ["chess960", "4k3/8/8/8/8/8/8/5KR1 w K - 0 1", "f1g1"],
  ["chess960", "4k3/8/8/8/8/8/8/2K4R w K - 0 1", "c1g1"],
])("the king castles on the board in %s from %s", async ([variant, fen, gesture]) => {
  const page = await (await createGame({ variant, fen })).sit("white");
  await clickMove(page, gesture);
  await expectText(page, STATUS).toBe("Black to move John Doe moved to G1 (O-O)");
  await expectSquare(page, "f1").toBe("f1, white rook");
});

test("a typed move that cannot be played says why, and stays to be corrected", async () => {
  const game = await createGame();
  const page = await game.sit("white");
  await typeMove(page, "Z9");
  await expectText(page, ERROR).toBe(
    "John Doe attempted to move to Z9, but that is not a valid square",
  );
  expect(await page.getByLabel("Type a move").inputValue()).toBe("Z9");
  await typeMove(page, "e۴");
  await expectMoves(page).toBe("e4");
  await typeMove(page, "d4");
  await expectText(page, ERROR).toBe("It is not your turn.");
});

test("a watcher steps through a game, stays put when it goes on, and flips the board", async () => {
  const game = await createGame({ fen: "4k3/4p3/8/8/8/8/4P3/4K3 b - - 0 30" });
  await game.play("e5 e4 Kd7");
  const page = await newVisitor();
  await page.goto(hostPage(`<rookery-game game="${game.id}" orientation="black"></rookery-game>`));
  await expectText(page, '[part="moves"] > *').toBe("30 e5 31 e4 Kd7");
  expect(await squaresWith(page, ':is([data-mark="selected"], .dot)')).toEqual([]);
  await press(page, "e5");
  await expectSquare(page, "e2").toBe("e2, white pawn");
  await game.play("Kd2");
  await expectMoves(page).toBe("e5 e4 Kd7 Kd2");
  await expectSquare(page, "e2").toBe("e2, white pawn");
  await press(page, "Last move");
  await expectSquare(page, "d2").toBe("d2, white king");

  const topLeft = () => page.locator("[data-square]").first().getAttribute("data-square");
  expect(await topLeft()).toBe("h1");
  await press(page, "Flip board");
  await expect.poll(topLeft).toBe("a8");
  expect(await squaresWith(page, '[data-mark="last"]')).toEqual(["d2", "e1"]);
});

test("an imported game, which has no room, is replayed", async () => {
  const pgn = '[White "Ann"]\n[Result "1-0"]\n\n1. e4 e5 2. Nf3 1-0';
  const imported = await asOwner("POST", "/v1/imports", pgn);
  const page = await newVisitor();
  await page.goto(`${SERVER}/play/${(await imported.json()).games[0].id}`);
  await expectText(page, STATUS).toBe("Ann wins Ann moved to F3 (Nf3)");
  await expectText(page, '[part="connection"]').toBe("");
  await press(page, "Start");
  await expectSquare(page, "e2").toBe("e2, white pawn");
});

test("a clock counts down, and its flag ends the game", async () => {
  const game = await createGame({ timeControl: { initial: 1 } });
  const page = await game.sit("white");
  await expectText(page, '[part="clock"]').toBe("0:01.0 0:01.0");
  await game.play("e4 e5");
  await expectText(page, STATUS).toContain("Jane Roe wins · Time ran out");
  await expectText(page, '[part="clock"]').toBe("0:01.0 0:00.0");
});

test("sound is off until it is asked for", async () => {
  const game = await createGame();
  const page = await game.sit("white");
  await page.evaluate(() => {
    window.notes = 0;
    OscillatorNode.prototype.stop = () => window.notes++;
  });
  await clickMove(page, "e2e4");
  await expectMoves(page).toBe("e4");
  expect(await page.evaluate("notes")).toBe(0);
  await press(page, "Sound");
  await game.play("e5");
  await expect.poll(() => page.evaluate("notes")).toBe(2);
});
