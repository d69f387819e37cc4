// Nobody is left waiting or guessing: the way back to one's game, refused forms and old notices.
import { expect, inject, test } from "vitest";
import words from "../../src/locales/fa/desk.json";
import {
  expectText,
  hostPage,
  newVisitor,
  press,
  recordEvents,
  SERVER,
  visit,
} from "../support/browser.ts";
import { createGame, ERROR, expectMoves, PHONE, STATUS, seated } from "../support/browser-games.ts";

/** A board above a list that decides what the board shows. */
async function clubPage(label, options = PHONE) {
  const page = await newVisitor(options);
  await page.addInitScript(() =>
    document.addEventListener("rookery-select", (event) => {
      event.preventDefault();
      document.querySelector("rookery-game").setAttribute("game", event.detail.game);
    }),
  );
  await page.goto(
    hostPage(`<rookery-game label="${label}"></rookery-game>${"<br>".repeat(12)}
      <rookery-games label="${label}"></rookery-games>${"<br>".repeat(40)}`),
  );
  const choose = async (text) => {
    await page.locator("rookery-games").evaluate((list) => list.scrollIntoView());
    await page.locator('[part="game"]').filter({ hasText: text }).click();
  };
  return { page, choose };
}

function expectInView(page, selector) {
  const isInView = (element) => {
    const { left, top, right, bottom } = element.getBoundingClientRect();
    const covers = (y) =>
      !element.contains(element.getRootNode().elementFromPoint((left + right) / 2, y));
    return !covers(top + 2) && !covers(bottom - 2);
  };
  return expect.poll(() => page.locator(selector).evaluate(isInView), selector).toBe(true);
}

test("a player who picks another game keeps her seat, and a way back to it", async () => {
  const other = await createGame({ label: "way-back", white: { name: "Olga" } });
  await other.play("d4");
  const own = await createGame({ label: "way-back", white: { name: "Wanda" }, black: "open" });
  const { page, choose } = await clubPage("way-back");
  await choose("Wanda");
  await press(page, "Join");
  await seated(page);

  await choose("Olga");
  await expectMoves(page).toBe("d4");
  await expectText(page, ".way-back p").toBe("Your own game goes on");
  await expectInView(page, ".way-back");
  await expectInView(page, '[part="board"]');
  await own.play("e4");
  await expectText(page, ".way-back p").toBe("Your move");
  expect((await own.read()).players.black.online).toBe(true);
  await press(page, "Back to my game");
  await expectText(page, STATUS).toBe("Your move Wanda moved to E4 (e4)");
  expect(await page.locator(".way-back").count()).toBe(0);
});

test("someone who waits for anyone keeps her place while she watches", async () => {
  await createGame({ label: "queue", white: { name: "Olga" } });
  const seek = async ({ page }) => {
    await page.getByLabel("Anyone").check();
    await press(page, "Start game");
  };
  const first = await clubPage("queue");
  await seek(first);
  await expectText(first.page, STATUS).toContain("Waiting for a player");
  await first.choose("Olga");
  await expectText(first.page, ".way-back p").toBe("Waiting for a player");
  await seek(await clubPage("queue"));
  await expectText(first.page, ".way-back p").toMatch(/Your move|Your own game goes on/);
  await press(first.page, "Back to my game");
  await seated(first.page);
});

test.for([
  [320, 568],
  [1280, 720],
])(
  "at %ix%i a chosen game comes wholly into view, and survives a reload",
  async ([width, height]) => {
    const label = `watched-${width}`;
    const game = await createGame({ label, white: { name: "Olga" } });
    await game.play("d4");
    const { page, choose } = await clubPage(label, { viewport: { width, height } });
    await choose("Olga");
    await expectMoves(page).toBe("d4");
    await expectInView(page, '[part="board"]');
    await page.reload();
    await page.locator("rookery-game").scrollIntoViewIfNeeded();
    await expectMoves(page).toBe("d4");
    await press(page, "New game");
    await page.reload();
    await page.getByRole("button", { name: "Start game" }).waitFor();
  },
);

test("a double tap on a listed game presses nothing that scrolls under the finger", async () => {
  await (await createGame({ label: "twice", white: { name: "Olga" } })).play("d4");
  const { page } = await clubPage("twice");
  await page.locator("rookery-games").evaluate((list) => list.scrollIntoView());
  const chosen = await recordEvents(page, "rookery-select");
  await page.locator('[part="game"]').dblclick({ delay: 100 });
  await expectMoves(page).toBe("d4");
  expect(await chosen()).toHaveLength(1);
  expect(await page.evaluate(() => document.activeElement.localName)).toBe("rookery-games");
});

test.for([568, 480])("at 320x%i an offer leaves the running clock in sight", async (height) => {
  const game = await createGame({ timeControl: { initial: 600 } });
  await game.play("e4 e5");
  const page = await game.sit("white", {}, { viewport: { width: 320, height } });
  await game.send("black", { type: "draw" });
  await page.getByRole("button", { name: "Accept" }).waitFor();
  await expectInView(page, '[part="clock"][data-running]');
  await expectInView(page, ".prompt");
});

test("an invite that was cancelled offers a new game", async () => {
  const game = await createGame({ black: "invite" });
  await game.send("white", { type: "abort" });
  const page = await visit(game.seats.black.url, PHONE);
  await expectText(page, STATUS).toBe("Game cancelled");
  await press(page, "New game");
  await page.getByRole("button", { name: "Start game" }).waitFor();
});

test("a notice goes when it is no longer true", async () => {
  const page = await visit(hostPage("<rookery-game></rookery-game>"));
  await page.route(/v1\/games$/, (route) => route.abort());
  await press(page, "Start game");
  await expectText(page, ERROR).toContain("cannot be reached");
  await page.getByLabel("Your name").fill("Ann");
  await expectText(page, ERROR).toBe("");

  const game = await createGame();
  await game.play("e4 e5");
  const white = await game.sit("white");
  await press(white, "Offer draw");
  await white.getByText("Draw offered").waitFor();
  await game.send("black", { type: "draw", decline: true });
  await expectText(white, STATUS).toContain("Draw declined");
  await game.send("black", { type: "draw" });
  await expectText(white, STATUS).toBe("Your move Jane Roe moved to E5 (e5)");
});

test("a refused form names the field and its range, in the reader's language", async () => {
  const page = await visit(`${SERVER}/desk?lang=fa#quiz`, PHONE);
  await page.locator('input[name="key"]').fill(" ");
  await page.keyboard.press("Enter");
  await expectText(page, ".field-fault").toMatch(/^«.*کلید.*» را پر کنید\.$/);
  await page.locator('input[name="key"]').fill(inject("server").ownerKey);
  await page.keyboard.press("Enter");
  await press(page, words.quiz.set);
  const tries = page.locator('input[name="tries"]');
  for (const wrong of ["۰", "12abc", "100000"]) {
    await tries.fill(wrong);
    await expectText(page, ".field-fault").toBe("");
    await tries.press("Enter");
    await expectText(page, ".field-fault").toMatch(/^«.+» باید عددی صحیح از ۱ تا [۰-۹]+ باشد\.$/);
  }
});

test("players go by their names, and by nicknames only where the page asks", async () => {
  const game = await createGame();
  await game.play("e4");
  const page = await visit(hostPage(`<rookery-game game="${game.id}"></rookery-game>`));
  await expectText(page, STATUS).toBe("Black to move John Doe moved to E4 (e4)");
  await expectText(page, "rookery-game .card").not.toMatch(/JOOE|JAOE/);
  await page.locator("rookery-game").evaluate((board) => board.setAttribute("nicknames", ""));
  await expectText(page, STATUS).toBe("Black to move JOOE moved to E4 (e4)");
  await expectText(page, ".nickname").toBe("JAOE JOOE");
});
