// Which game a board shows, and in whose seat.
import { expect, test } from "vitest";
import { DAY } from "../../src/protocol/time.ts";
import {
  asOwner,
  expectText,
  hostPage,
  newVisitor,
  press,
  SERVER,
  visit,
} from "../support/browser.ts";
import {
  clickMove,
  createGame,
  ERROR,
  expectMoves,
  expectSquare,
  PHONE,
  recordRequests,
  STATUS,
  seated,
} from "../support/browser-games.ts";

const MATE_IN_ONE = "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1";

const form = (page) => page.getByRole("button", { name: "Start game" }).waitFor();

async function startAsWhite(page) {
  await page.getByLabel("Colour").selectOption("white");
  await press(page, "Start game");
  return await page.getByLabel("Send this link").inputValue();
}

test("on a club page the list decides what is shown, and a reload keeps a seat", async () => {
  const over = await createGame({ label: "club", white: { name: "Olga" } });
  await over.play("f3 e5 g4 Qh4");
  await createGame({ label: "club", white: { name: "Wanda" }, black: "open" });
  const page = await newVisitor(PHONE);
  await page.addInitScript(() =>
    document.addEventListener("rookery-select", (event) => {
      event.preventDefault();
      document.querySelector("rookery-game").setAttribute("game", event.detail.game);
    }),
  );
  await page.goto(
    hostPage(`<rookery-game label="club"></rookery-game>${"<br>".repeat(12)}
      <rookery-games label="club"></rookery-games>${"<br>".repeat(40)}`),
  );
  const choose = async (text) => {
    await page.locator("rookery-games").evaluate((list) => list.scrollIntoView());
    await page.locator('[part="game"]').filter({ hasText: text }).last().click();
  };
  await choose("Olga");
  await expectMoves(page).toBe("f3 e5 g4 Qh4#");
  await expect
    .poll(async () => (await page.locator('[part="board"]').boundingBox()).y > 0)
    .toBe(true);
  await press(page, "New game");
  await form(page);

  for (const color of ["white", "black"]) await over.send(color, { type: "rematch" });
  // The browser may have kept the finished game, and routing turns its cache off.
  await page.route(/none/, () => {});
  await choose("Olga");
  await press(page, "Go to the rematch");
  await expectText(page, STATUS).toBe("White to move");
  await choose("Olga");
  await expectMoves(page).toBe("f3 e5 g4 Qh4#");

  await choose("Wanda");
  await press(page, "Join");
  await seated(page);
  await page.reload();
  await expectText(page, STATUS).toBe("White to move You play Black");
});

test("a game is remembered for its query and attributes, and is listed elsewhere", async () => {
  const url = hostPage("<rookery-game></rookery-game>");
  const page = await visit(`${url}?p=1`);
  await page.getByLabel("Your name").fill("Ann");
  await startAsWhite(page);
  await page.goto(`${url}?p=1&utm_source=mail`);
  await expectText(page, STATUS).toContain("Waiting for a player");
  await page
    .locator("rookery-game")
    .evaluate((board, fen) => board.setAttribute("fen", fen), MATE_IN_ONE);
  await form(page);

  await page.goto(`${url}?p=2`);
  await form(page);
  await page.getByRole("group", { name: "Your games in progress" }).getByText("Ann").click();
  await press(page, "Cancel game");
  await form(page);
  await page.reload();
  await form(page);
  expect(await page.locator('[part="own-games"]').count()).toBe(0);
});

test("seats in the first release's storage still open", async () => {
  const { id, seats } = await createGame();
  const page = await visit(hostPage("<rookery-game></rookery-game>"));
  await form(page);
  await page.evaluate((entries) => Object.assign(localStorage, entries), {
    [`rookery:browser:game:${new URL(page.url()).pathname}:0:${SERVER}/`]: JSON.stringify(id),
    [`rookery:browser:seat:${SERVER}/${id}`]: JSON.stringify({ tokens: [seats.black.token] }),
  });
  for (const _ of ["taken over", "kept"]) {
    await page.reload();
    await expectText(page, STATUS).toBe("White to move You play Black");
  }
});

test("of two tabs that play each other, one that is reopened gets only its own seat", async () => {
  const white = await visit(SERVER);
  const context = white.context();
  let black = await context.newPage();
  await black.goto(await startAsWhite(white));
  await press(black, "Join");
  await Promise.all([seated(white), seated(black)]);
  const address = black.url();
  await black.close();
  await white.getByRole("img", { name: "Away" }).waitFor();
  black = await context.newPage();
  await black.goto(address);
  await expectText(black, `rookery-game ${STATUS}`).toBe("White to move You play Black");

  await white.close();
  await black.getByRole("img", { name: "Away" }).waitFor();
  const again = await context.newPage();
  await again.goto(SERVER);
  await expectText(again, `rookery-game ${STATUS}`).toBe("Your move You play White");
});

test("a player goes on with another device, whose tab says when it is her turn", async () => {
  const game = await createGame();
  const first = await game.sit("black", { root: 'lang="fa"' });
  await press(first, "ادامه در دستگاه دیگر");
  await first.getByRole("img", { name: "کد QR پیوند" }).waitFor();
  const link = await first.locator('[part="device"] input').inputValue();
  expect(link).toBe(`${game.url}?lang=fa#token=${game.seats.black.token}`);

  const second = await visit(link, PHONE);
  await seated(second);
  const title = await second.title();
  await game.play("e4");
  await expect.poll(() => second.title()).toBe(`● نوبت شماست، ${title}`);
  await clickMove(second, "e7e5");
  await expect.poll(() => second.title()).toBe(title);
});

test("an invite carries the language, or leads to the host's page", async () => {
  const persian = await visit(hostPage('<rookery-game lang="fa"></rookery-game>'));
  await press(persian, "شروع بازی");
  expect(await persian.locator("input[readonly]").inputValue()).toMatch(/\?lang=fa#invite=/);

  const url = hostPage('<rookery-game invite-page color="black"></rookery-game>');
  const host = await visit(url);
  await press(host, "Start game");
  const link = await host.getByLabel("Send this link").inputValue();
  expect(link.split("#")[0]).toBe(url);
  const guest = await visit(link);
  await press(guest, "Join");
  expect(guest.url()).toBe(url);
  await seated(guest);
  await guest.reload();
  await expectText(guest, STATUS).toBe("Your move You play White");
});

test("an exercise shows its board at once, and is created by the first move", async () => {
  const page = await newVisitor(PHONE);
  const requests = recordRequests(page);
  await page.goto(hostPage(`<rookery-game exercise fen="${MATE_IN_ONE}"></rookery-game>`));
  await expectText(page, STATUS).toBe("Your move You play White");
  expect(requests).toEqual([]);
  await clickMove(page, "a1a8");
  await expectText(page, STATUS).toContain("White wins · Checkmate");
  await press(page, "Try again");
  await expectSquare(page, "a1").toBe("a1, white rook");

  await page.locator("rookery-game").evaluate((board) => board.setAttribute("color", "black"));
  await press(page, "Start game");
  await expectText(page, STATUS).toContain("Computer moved to");
});

test("a bad attribute warns the author on load, and the visitor gets a plain sentence", async () => {
  const page = await newVisitor();
  const warnings = [];
  page.on("console", (message) => message.type() === "warning" && warnings.push(message.text()));
  await page.goto(hostPage('<rookery-game fen="8/8 w - - 0 1" color="red"></rookery-game>'));
  await expectText(page, ERROR).toBe("This page's start position cannot be played.");
  expect(warnings).toEqual([
    '<rookery-game color="red"> is ignored. It takes random, white, black.',
    expect.stringMatching(/^<rookery-game fen="8\/8 w - - 0 1"> cannot be played\. .*8 rows/),
  ]);
});

test("a reader costs nothing below the fold, and one GET for a finished game", async () => {
  const [over, eager, own] = [await createGame(), await createGame(), await createGame()];
  for (const game of [over, eager]) await game.play("f3 e5 g4 Qh4");
  const page = await newVisitor();
  const requests = recordRequests(page);
  await page.goto(
    hostPage(`${"<br>".repeat(200)}<rookery-game id="far" game="${over.id}"></rookery-game>
      <rookery-game game="${eager.id}" loading="eager"></rookery-game>
      <rookery-game game="${own.id}" token="${own.seats.white.token}"></rookery-game>`),
  );
  await seated(page);
  await expectMoves(page).toBe("f3 e5 g4 Qh4#");
  expect(requests.splice(0).sort()).toEqual(
    [`/v1/games/${eager.id}`, `/v1/games/${own.id}/socket`].sort(),
  );
  await page.locator("#far").scrollIntoViewIfNeeded();
  await expectText(page, `#far ${STATUS}`).toContain("Checkmate");
  expect(requests).toEqual([`/v1/games/${over.id}`]);
});

test("a member who looks at her game of days ago opens no socket", async () => {
  const { member, token } = await (await asOwner("POST", "/v1/members", '{"name": "Mina"}')).json();
  const seats = JSON.stringify({ white: { member: member.id }, black: { computer: 1 } });
  const { game } = await (await asOwner("POST", "/v1/games", seats)).json();
  await asOwner("PUT", `/v1/games/${game.id}/result`, '{"score": "1-0"}');
  const url = hostPage(`<rookery-game game="${game.id}" member-token="${token}"></rookery-game>`);
  const page = await visit(url);
  await page.getByRole("button", { name: "Rematch" }).waitFor();

  await page.clock.setFixedTime(Date.now() + 2 * DAY);
  const requests = recordRequests(page);
  await page.reload();
  await expectText(page, STATUS).toContain("Mina wins");
  await page.evaluate((server) => fetch(`${server}/v1/health`), SERVER);
  expect(requests).toEqual([`/v1/games/${game.id}`, "/v1/health"]);
});
