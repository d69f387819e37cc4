import { expect, onTestFinished, test } from "vitest";
import { expectText, hostPage, newVisitor, press, SERVER, visit } from "../support/browser.ts";
import {
  clickMove,
  createGame,
  ERROR,
  expectMoves,
  expectSquare,
  STATUS,
  seated,
} from "../support/browser-games.ts";
import { startServer } from "../support/server.ts";

const CONNECTION = '[part="connection"]';

async function startAsWhite(page) {
  await page.getByLabel("Colour").selectOption("white");
  await press(page, "Start game");
  return await page.getByLabel("Send this link").inputValue();
}

async function join(page, link) {
  await page.goto(link);
  await press(page, "Join");
  await seated(page);
  return page;
}

async function visitorWithoutStorage() {
  const page = await newVisitor();
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("Blocked", "SecurityError");
    };
    for (const name of ["localStorage", "sessionStorage"])
      Object.defineProperty(window, name, { get });
  });
  return page;
}

test("a game goes on after a reload and after a server restart", async () => {
  let server = await startServer();
  onTestFinished(() => server.stop());
  const white = await visit(hostPage("<rookery-game></rookery-game>", { server: server.url }));
  const black = await join(await newVisitor(), await startAsWhite(white));
  await seated(white);
  await clickMove(white, "e2e4");
  await expectMoves(black).toBe("e4");

  await Promise.all([white.reload(), black.reload()]);
  await seated(black);
  await clickMove(black, "e7e5");
  await expectText(white, STATUS).toBe("Your move Black moved to E5 (e5)");

  await server.stop();
  await expectText(white, CONNECTION).toBe("Reconnecting…");
  await clickMove(white, "g1f3");
  await expectSquare(white, "f3").toBe("f3, white knight");
  server = await startServer({ data: server.data, port: server.port });
  await expectMoves(black).toBe("e4 e5 Nf3");
  await expectText(white, CONNECTION).toBe("Connected");
});

test("with storage blocked, a reload still returns to the seat, and the link keeps its secret", async () => {
  const white = await visitorWithoutStorage();
  await white.goto(hostPage("<rookery-game></rookery-game>"));
  const link = await startAsWhite(white);
  const black = await join(await visitorWithoutStorage(), link);
  expect(black.url()).toBe(link);
  await Promise.all([white.reload(), black.reload()]);
  await expectText(white, STATUS).toBe("Your move You play White");
  await expectText(black, STATUS).toBe("White to move You play Black");
});

test("two tabs of one browser play each other", async () => {
  const white = await visit(SERVER);
  const black = await join(await white.context().newPage(), await startAsWhite(white));
  await Promise.all([white.reload(), black.reload()]);
  await expectText(white, `rookery-game ${STATUS}`).toBe("Your move You play White");
  await expectText(black, `rookery-game ${STATUS}`).toBe("White to move You play Black");
});

test("a damaged link does not cost the seat that the browser holds", async () => {
  const game = await createGame();
  const page = await visit(game.seats.white.url);
  await seated(page);
  expect(page.url()).toBe(game.url);
  const other = await page.context().newPage();
  await other.goto(game.seats.white.url.slice(0, -3));
  await expectText(other, STATUS).toBe("Your move You play White");

  const stranger = await visit(game.seats.white.url.slice(0, -3));
  await expectText(stranger, ERROR).toBe(
    "This link does not give you a seat. You can still watch.",
  );
});

test("a join whose answer is lost still gives the seat", async () => {
  const game = await createGame({ black: "invite" });
  const page = await newVisitor();
  await page.route(/join$/, async (route) => {
    await route.fetch();
    await route.abort();
  });
  await join(page, game.seats.black.url);
  await expectText(page, STATUS).toBe("White to move You play Black");

  const latecomer = await visit(game.seats.black.url);
  await expectText(latecomer, ERROR).toContain("This link does not give you a seat.");
});

test("a player is shown as away after leaving", async () => {
  const game = await createGame();
  const [white, black] = [await game.sit("white"), await game.sit("black")];
  const light = (name) => white.locator('[data-color="black"]').getByRole("img", { name });
  await light("Online").waitFor();
  await black.close();
  await light("Away").waitFor();
});

test("a game that does not exist, and a start position that is not one, are explained", async () => {
  const page = await visit(
    hostPage(
      '<rookery-game game="AAAAAAAAAAAA"></rookery-game><rookery-game fen="8/8" lang="ar"></rookery-game>',
    ),
  );
  await page.getByText("There is no such game. Check the link.").waitFor();
  await press(page, "ابدأ المباراة");
  await expectText(page, ERROR).toBe("وضع البداية غير صالح.");
});
