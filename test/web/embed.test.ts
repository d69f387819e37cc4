import { expect, test } from "vitest";
import { expectText, hostPage, newVisitor, press, SERVER, visit } from "../support/browser.ts";
import { createGame, STATUS, square } from "../support/browser-games.ts";

test("the loader is revalidated, and what it loads is cached for good", async () => {
  const loader = await fetch(`${SERVER}/embed.js`);
  expect(loader.headers.get("Cache-Control")).toBe("no-cache");
  const [path] = /\/assets\/[\w-]+\.js/.exec(await loader.text());
  expect((await fetch(SERVER + path)).headers.get("Cache-Control")).toContain("immutable");
});

test("scripts come compressed, to those who can take that", async () => {
  const get = (encodings) =>
    fetch(`${SERVER}/embed.js`, { headers: { "Accept-Encoding": encodings } });
  const [packed, plain] = [await get("br, gzip"), await get("gzip;q=0, identity")];
  expect([packed, plain].map(({ headers }) => headers.get("Content-Encoding"))).toEqual([
    "gzip",
    null,
  ]);
  expect(await packed.text()).toBe(await plain.text());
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
  ["shared code", /\/common-/],
  ["words", /\/numbers-/],
])("a widget whose %s failed to load tries again", async ([, file]) => {
  const page = await newVisitor();
  await page.route(file, (route) => route.abort());
  const failure = page.waitForEvent("requestfailed");
  await page.goto(hostPage('<rookery-slots lang="fa"></rookery-slots>'));
  await failure;
  await page.unroute(file);
  await expectText(page, "button").toBe("بچرخان");
});

test("a widget's files are all asked for at once, also where scripts need a nonce", async () => {
  const page = await newVisitor();
  const shared = page.waitForRequest(/\/common-/);
  await page.route(/slots-widget-/, (route) => shared.then(() => route.continue()));
  await page.goto(hostPage("<rookery-slots></rookery-slots>", { nonce: "n0" }));
  await page.getByRole("button", { name: "Spin" }).waitFor();
});

test("a list and a board load together where one Trusted Types policy is allowed", async () => {
  const page = await visit(
    hostPage('<rookery-games label="none"></rookery-games><rookery-game></rookery-game>'),
  );
  await expectText(page, "main [part='card']").toMatch(/No games yet.*Start game/);
});

test("a page limits the choices in the new-game form", async () => {
  const page = await visit(
    hostPage(`<rookery-game opponents="computer" variants="chess960, Horde" clocks="7+2" clock="1+0"
      colors="white" levels="1 2"></rookery-game>`),
  );
  await expectText(page, ".choice").toBe("Chess960 Horde");
  await expectText(page, "option").toBe("1 2");
  await press(page, "Start game");
  await expectText(page, STATUS).toBe("Your move You play White");
  await expectText(page, ".kind .grow").toBe("Chess960 · 7+2");
  await page.getByText("Computer, level 1").waitFor();
});

test.for([390, 1280])("at %i px an element keeps its room while its code loads", async (width) => {
  const game = await createGame();
  const page = await newVisitor({ viewport: { width, height: 720 } });
  const release = Promise.withResolvers();
  await page.route(/assets/, (route) => release.promise.then(() => route.continue()));
  await page.goto(
    hostPage(`<rookery-game></rookery-game><rookery-game game="${game.id}" loading="eager"></rookery-game>
      <rookery-pgn>1. e4 *</rookery-pgn><rookery-slots></rookery-slots>`),
    { waitUntil: "domcontentloaded" },
  );
  const heights = () =>
    page.locator("main > :not(h1)").evaluateAll((all) => all.map((each) => each.offsetHeight));
  const before = await heights();
  release.resolve();
  for (const ready of ["form", "[game] .layout", "rookery-pgn .moves", ".reel"])
    await page.locator(ready).first().waitFor();
  const ratios = (await heights()).map((height, index) => before[index] / height);
  expect(ratios.filter((ratio) => Math.abs(ratio - 1) > 0.15)).toEqual([]);
});
