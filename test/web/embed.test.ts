import { expect, test } from "vitest";
import { expectText, hostPage, newVisitor, SERVER, visit } from "../support/browser.ts";
import { createGame, STATUS, square } from "../support/browser-games.ts";

test("the loader is revalidated, and what it loads is cached for good", async () => {
  const loader = await fetch(`${SERVER}/embed.js`);
  expect(loader.headers.get("Cache-Control")).toBe("no-cache");
  const [path] = /\/assets\/[\w-]+\.js/.exec(await loader.text());
  expect((await fetch(SERVER + path)).headers.get("Cache-Control")).toContain("immutable");
});

test("the script can be included twice, with several boards, and with widgets added later", async () => {
  const [first, second] = [await createGame(), await createGame()];
  await second.play("d4");
  const page = await visit(
    hostPage(`<script type="module" src="${SERVER}/embed.js?again"></script>
      <rookery-game game="${first.id}"></rookery-game><rookery-game game="${second.id}"></rookery-game>`),
  );
  await expectText(page, STATUS).toBe("White to move Black to move John Doe moved to D4 (d4)");
  await page.evaluate(() => document.body.append(document.createElement("rookery-slots")));
  await page.getByRole("button", { name: "Spin" }).waitFor();
});

test("an element in a shadow root is loaded on request, and speaks the page's language", async () => {
  const page = await visit(hostPage("<div></div>", { root: 'lang="ar"' }));
  await page.evaluate(`document.querySelector("div").attachShadow({ mode: "open" })
    .append(document.createElement("rookery-slots"));
    import("${SERVER}/embed.js").then(({ load }) => load("rookery-slots"))`);
  await page.getByRole("button", { name: "أدِر" }).waitFor();
});

test("a board follows its attribute, and goes on after it is moved in the page", async () => {
  const [first, second] = [await createGame(), await createGame({ white: { name: "Ann" } })];
  const page = await visit(hostPage(`<rookery-game game="${first.id}"></rookery-game>`));
  await expectText(page, '[data-color="white"] .name').toBe("John Doe");
  await page
    .locator("rookery-game")
    .evaluate((board, id) => board.setAttribute("game", id), second.id);
  await expectText(page, '[data-color="white"] .name').toBe("Ann");
  await page.locator("rookery-game").evaluate((board) => document.body.append(board));
  await second.play("e4");
  await expectText(page, STATUS).toContain("Ann moved to E4");
});

test("the theme attribute and the custom properties restyle a widget", async () => {
  const { id } = await createGame();
  const page = await visit(hostPage(`<rookery-game game="${id}" theme="dark"></rookery-game>`));
  const background = (locator) =>
    locator.evaluate((element) => getComputedStyle(element).backgroundColor);
  expect(await background(page.locator('[part="card"]'))).toBe("rgb(27, 32, 30)");
  await page.evaluate(() =>
    document.body.style.setProperty("--rookery-dark-square", "rgb(1, 2, 3)"),
  );
  expect(await background(square(page, "a1"))).toBe("rgb(1, 2, 3)");
});

test.for([
  ["code", /slots-widget-/],
  ["shared code", /\/shared-/],
  ["words", /\/(fa|en)-/],
])("a widget whose %s failed to load tries again", async ([, file]) => {
  const page = await newVisitor();
  await page.route(file, (route) => route.abort());
  const failure = page.waitForEvent("requestfailed");
  await page.goto(hostPage('<rookery-slots lang="fa"></rookery-slots>'));
  await failure;
  await page.unroute(file);
  await expectText(page, "button").toBe("بچرخان");
});

test("a list and a board load together where one Trusted Types policy is allowed", async () => {
  const page = await visit(
    hostPage('<rookery-games label="none"></rookery-games><rookery-game></rookery-game>'),
  );
  await expectText(page, "main [part='card']").toMatch(/No games yet.*Start game/);
});
