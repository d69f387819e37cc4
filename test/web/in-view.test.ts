// What a player sees of a game, and what stays under her finger.
import { expect, test } from "vitest";
import { asOwner, expectText, hostPage, newVisitor, press, visit } from "../support/browser.ts";
import {
  clickMove,
  createGame,
  expectMoves,
  PHONE,
  STATUS,
  seated,
  square,
  typeMove,
} from "../support/browser-games.ts";

const NOTICE = '[part="notice"]';
const TIMED = { timeControl: { initial: 600 } };

const boxesOf = (page, selector) =>
  page
    .locator(selector)
    .evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));

async function outOfView(page, selector) {
  const boxes = await boxesOf(page, selector);
  expect(boxes.length).toBeGreaterThan(0);
  return boxes.filter(({ top, bottom }) => top < -1 || bottom > page.viewportSize().height + 1);
}

async function doubleTap(page, name) {
  const button = page.getByRole("button", { name, exact: true });
  await button.click({ trial: true });
  const { x, y, width, height } = await button.boundingBox();
  await page.mouse.click(x + width / 2, y + height / 2);
  await page.waitForTimeout(150);
  await page.mouse.click(x + width / 2, y + height / 2);
}

test.each([
  [390, 720, "en"],
  [390, 720, "fa"],
  [720, 390, "fa"],
  [568, 320, "en"],
  [1280, 720, "en"],
])(
  "at %ix%i in %s an offer, the result and the clocks are in view",
  async (width, height, lang) => {
    const game = await createGame(TIMED);
    await game.play("e4 e5");
    const page = await game.sit(
      "white",
      { root: `lang="${lang}"` },
      { viewport: { width, height } },
    );
    await page.locator('[part="board"]').evaluate((board) => board.scrollIntoView());
    const actions = await boxesOf(page, ".panel > .actions button");
    await game.send("black", { type: "draw" });
    await page.locator(NOTICE).waitFor();
    expect(await outOfView(page, `[part="board"], [part="clock"], ${NOTICE}`)).toEqual([]);
    expect(await boxesOf(page, ".panel > .actions button")).toEqual(actions);
    await game.send("black", { type: "resign" });
    await page.locator(".status.over").waitFor();
    expect(await outOfView(page, STATUS)).toEqual([]);
  },
);

test("with the board at the window's edge, both clocks show and an offer hides no square", async () => {
  const game = await createGame(TIMED);
  await game.play("e4 e5");
  const markup = `<rookery-game game="${game.id}" token="${game.seats.white.token}"></rookery-game>`;
  const page = await visit(hostPage("<br>".repeat(40) + markup + "<br>".repeat(40)), PHONE);
  await seated(page);
  const board = page.locator('[part="board"]');
  const scrollToEdge = async (edge) => {
    await board.evaluate((element, edge) => {
      const { top, bottom } = element.getBoundingClientRect();
      scrollBy(0, edge === "top" ? top : bottom - innerHeight);
    }, edge);
    await expect.poll(() => outOfView(page, '[part="clock"]')).toEqual([]);
  };
  const offer = async (type) => {
    await game.send("black", { type });
    await page.locator(NOTICE).waitFor();
    expect(await outOfView(page, `[part="board"], ${NOTICE}`)).toEqual([]);
  };
  await scrollToEdge("top");
  await scrollToEdge("bottom");
  await offer("draw");
  const [squares, news] = await boxesOf(page, '[part="board"], .news');
  expect(news.top).toBeGreaterThan(squares.bottom);
  await press(page, "Decline");
  await page.locator(NOTICE).waitFor({ state: "detached" });

  // With a piece in hand the board must stay where it is, so the offer rises over it.
  await scrollToEdge("bottom");
  await square(page, "d2").click();
  const before = await board.boundingBox();
  await offer("takeback");
  expect(await board.boundingBox()).toEqual(before);
});

test("a resignation that is a draw says why, also where the goal is not mate", async () => {
  const game = await createGame({ variant: "threeCheck", fen: "4k3/8/8/8/8/8/8/R3K3 w - - 0 1" });
  await game.play("Ra2 Ke7");
  await game.send("white", { type: "resign" });
  const page = await visit(game.url);
  await expectText(page, STATUS).toBe("Draw · Resignation The other side had no way to win");
});

test("a refusal of the form is in view, with its button at the window's edge", async () => {
  const doors = { label: "closed", addGames: "owner", listUnlisted: "anyone" };
  await asOwner("PUT", "/v1/doors/labels", JSON.stringify(doors));
  const markup = `${"<br>".repeat(20)}<rookery-game label="closed"></rookery-game>`;
  const page = await visit(hostPage(markup), PHONE);
  await page.locator("form button").evaluate((start) => start.scrollIntoView({ block: "end" }));
  await press(page, "Start game");
  await expectText(page, '[part="error"]').toBe("You cannot start a game here.");
  expect(await outOfView(page, '[part="error"]')).toEqual([]);
});

test("a double tap acts once, and a declined offer is reported", async () => {
  const game = await createGame({
    black: { computer: 1 },
    fen: "rr2k3/8/8/8/8/8/5PPP/6KR w - - 0 1",
  });
  const page = await game.sit("white", {}, PHONE);
  for (const move of ["h3", "Kh2"]) {
    await typeMove(page, move);
    await expect.poll(async () => (await game.read()).ply).toBe(move === "h3" ? 2 : 4);
    await expectText(page, STATUS).toContain("Your move");
  }
  await doubleTap(page, "Take back");
  await press(page, "Offer draw");
  await expectText(page, STATUS).toContain("Draw declined");
  expect((await game.read()).ply).toBe(2);

  await press(page, "Resign");
  await press(page, "Yes, resign");
  const lowest = await page.locator("rookery-game").evaluateHandle((widget) => {
    const seen = { height: Infinity };
    new ResizeObserver(() => {
      seen.height = Math.min(seen.height, widget.offsetHeight);
    }).observe(widget);
    return seen;
  });
  await doubleTap(page, "Rematch");
  await expectText(page, STATUS).toContain("Computer moved");
  expect((await lowest.jsonValue()).height).toBeGreaterThan(PHONE.viewport.height);
});

test("a draw offer that is answered with a move is reported as declined", async () => {
  const game = await createGame();
  await game.play("e4 e5 Nf3");
  const page = await game.sit("white");
  await press(page, "Offer draw");
  await page.locator(NOTICE).waitFor();
  await game.play("Nc6");
  await expectText(page, STATUS).toBe("Your move Draw declined");
});

test("arrows step after a click, and used keys do not reach the page", async () => {
  const game = await createGame();
  await game.play("e4 e5");
  const page = await game.sit("white");
  const leaked = await page.evaluateHandle(() => {
    const keys = [];
    for (const type of ["keydown", "keypress", "keyup"])
      addEventListener(type, ({ key }) => keys.push(key));
    return keys;
  });
  // A reader of typed moves that comes at the second try must work as well.
  await page.route(/typed-move/, (route) => route.abort(), { times: 1 });
  await square(page, "a5").click();
  await page.keyboard.press("ArrowLeft");
  await expectText(page, STATUS).toBe("Earlier position John Doe moved to E4 (e4)");
  await page.locator(STATUS).click();
  await page.keyboard.press("ArrowRight");
  await expectText(page, STATUS).toContain("Your move");
  await page.getByLabel("Type a move").pressSequentially("\u200fd4\u200e\n");
  await expectMoves(page).toBe("e4 e5 d4");
  await page.keyboard.press("Escape");
  expect(await leaked.jsonValue()).toEqual(["Escape", "Escape"]);
});

test("a move carries the time spent, and says so while it waits for the connection", async () => {
  const game = await createGame(TIMED);
  await game.play("e4 e5");
  const page = await newVisitor();
  const held = Promise.withResolvers();
  await page.routeWebSocket(/socket/, (socket) => {
    const server = socket.connectToServer();
    socket.onMessage((text) => {
      if (text.includes('"move"')) held.resolve({ text, release: () => server.send(text) });
      else server.send(text);
    });
  });
  await page.goto(game.seats.white.url);
  await seated(page);
  await clickMove(page, "g1f3");
  const { text, release } = await held.promise;
  expect(JSON.parse(text).spent).toBeGreaterThan(0);
  await expectText(page, STATUS).toContain("Your move waits for the connection");
  release();
  await expectText(page, STATUS).toContain("Black to move");
});

test("it counts down to claiming victory when the opponent has left", async () => {
  const game = await createGame(TIMED);
  await game.play("e4 e5");
  const [white, black] = [await newVisitor(PHONE), await game.sit("black")];
  await white.clock.install();
  await white.goto(game.seats.white.url);
  await seated(white);
  await black.close();
  await white.getByRole("img", { name: "Away" }).waitFor();
  const pass = async (seconds) => {
    // In steps, so that the socket's pings are answered.
    for (let left = seconds; left > 0; left -= 2) await white.clock.runFor(2000);
  };
  await pass(10);
  await expectText(white, NOTICE).toMatch(
    /^Your opponent has left. You can claim victory in 0:[45]/,
  );
  await pass(52);
  // The server's minute is not over, and its answer shows that the claim has reached it.
  await press(white, "Claim victory");
  await expectText(white, '[part="error"]').toBe("There is nothing to claim now.");
});

test("zebra's note leads to its help, which is fetched only for zebra, and again if need be", async () => {
  const page = await newVisitor(PHONE);
  const scripts = [];
  page.on("request", (request) => scripts.push(request.url()));
  await page.goto((await createGame()).url);
  await expectText(page, STATUS).toBe("White to move");
  expect(scripts.join()).not.toContain("help");
  await page.route(/help-view/, (route) => route.abort(), { times: 1 });
  const zebra = await createGame({ variant: "zebra" });
  await page.goto(hostPage(`<rookery-game game="${zebra.id}"></rookery-game>`));
  await press(page, "Some pieces move differently. See how");
  await page.getByText("it becomes a queen, rook, bishop or knight").waitFor();
  expect(await outOfView(page, "details li:first-child")).toEqual([]);
});

test.each(["fa", "ar"])(
  "in %s nothing is cut off, and numbers have one kind of digit",
  async (lang) => {
    const page = await visit(
      hostPage('<rookery-game computer="2" clock="3d" nicknames></rookery-game>', {
        root: `lang="${lang}"`,
      }),
    );
    const clock = page.locator("select").first();
    const isCut = () =>
      clock.evaluate((select) => {
        const { width } = select.getBoundingClientRect();
        select.style.width = "max-content";
        const needed = select.getBoundingClientRect().width;
        select.style.width = "";
        return needed > width + 1;
      });
    expect(await isCut()).toBe(false);
    expect(await page.locator("form").textContent()).not.toMatch(/[0-9]/);

    await page.setViewportSize({ width: 236, height: 720 });
    await page.locator(".named input").fill("\u200fسارا\u200e");
    await expectText(page, ".named bdi").toBe("سارا");
    const [caption, nickname] = await boxesOf(page, ".named .caption, .named > .muted");
    expect(nickname.top).toBeGreaterThan(caption.bottom);

    await clock.selectOption("5+3");
    await page.locator("form button").click();
    await seated(page);
    await expectText(page, '.kind, [part="player"] .name, [part="clock"]').not.toMatch(/[0-9]/);
  },
);

test("an ending is told in the page's language, and an unknown one is left out", async () => {
  const game = await createGame({ white: { name: "Bob" } });
  await game.play("e4 e5 d4");
  await game.send("white", { type: "resign" });
  const page = await visit(`${game.url}?lang=fa`);
  await expectText(page, STATUS).toBe("Jane Roe برنده شد · با تسلیم Bob به D4 رفت (d4)");
  await expectText(page, '[part="moves"] b').toBe("۰-۱");
  const finished = await game.read();
  for (const [reason, words] of [
    ["forfeit", " · عدم حضور"],
    ["adjudication", " · با رأی برگزارکننده"],
    ["from-a-later-server", ""],
  ]) {
    const json = { ...finished, result: { ...finished.result, reason } };
    await page.route(`**/v1/games/${game.id}`, (route) => route.fulfill({ json }));
    await page.reload();
    await expectText(page, `${STATUS} .title`).toBe(`Jane Roe برنده شد${words}`);
  }
});
