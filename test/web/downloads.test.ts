// What a browser really fetches while a widget is used, in Persian, whose words are the largest.
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { asOwner, expectText, hostPage, newVisitor, SERVER } from "../support/browser.ts";
import { clickMove, createGame, STATUS, seated } from "../support/browser-games.ts";

const CURRENT = '.moves [aria-current="true"]';
const PUZZLE = '[FEN "6k1/p4ppp/8/8/8/8/5PPP/3RR1K1 w - - 0 1"] 1. Rd8# 1-0';
const RULES = JSON.stringify({ name: "Camels", pieces: { n: { moves: "C" } } });
const CAMELS = `[Rules ${JSON.stringify(RULES)}] [FEN "7k/8/8/8/8/8/P7/KN6 w - - 0 1"] 1. Nc4 *`;

async function open(markup) {
  const page = await newVisitor();
  const files = [];
  page.on("request", (request) => {
    if (request.url().startsWith(SERVER) && !request.url().includes("/v1/")) files.push(request);
  });
  await page.goto(hostPage(markup, { root: 'lang="fa"' }));
  const downloaded = async () => {
    const bodies = await Promise.all(files.map(async (file) => (await file.response()).body()));
    return bodies.reduce((total, body) => total + gzipSync(body).length, 0);
  };
  return { page, downloaded };
}

test("a standard game is played to its end within 75 kB", async () => {
  const game = await createGame({ timeControl: { initial: 600, increment: 0 } });
  await game.play("f3 e5 g4");
  const { page, downloaded } = await open(
    `<rookery-game game="${game.id}" token="${game.seats.black.token}"></rookery-game>`,
  );
  await seated(page);
  await clickMove(page, "d8h4");
  await page.getByRole("button", { name: "بررسی" }).waitFor();
  expect(await downloaded()).toBeLessThanOrEqual(75_000);
});

test("an annotated game is stepped through", async () => {
  const { page } = await open(
    '<rookery-pgn>[White "Ada"] 1. e4! {[%cal Ge2e4] Best.} e5 (1... c5) 2. Nf3 1-0</rookery-pgn>',
  );
  await page.locator(".moves").focus();
  for (const move of ["1. e4!", "1… e5", "2. Nf3"]) {
    await page.keyboard.press("ArrowRight");
    await expectText(page, CURRENT).toBe(move);
  }
});

test("a puzzle is solved", async () => {
  const { page } = await open(`<rookery-puzzle>${PUZZLE}</rookery-puzzle>`);
  await clickMove(page, "d1d8");
  await expectText(page, STATUS).toBe("حل شد!");
});

test("a puzzle from a table is solved", async () => {
  const row = "a1,6k1/p4ppp/8/8/8/8/5PPP/3RR1K1 b - - 0 1,a7a6 d1d8,900";
  const { page } = await open(`<rookery-puzzle>${row}</rookery-puzzle>`);
  await page.locator('[part="panel"] button[aria-disabled="false"]').first().waitFor();
  await clickMove(page, "d1d8");
  await expectText(page, STATUS).toBe("حل شد!");
});

test.for(["rookery-pgn", "rookery-puzzle"])("<%s> says why a move is illegal", async (tag) => {
  const { page } = await open(`<${tag}>1. e4 e5 2. Ra3 *</${tag}>`);
  await expectText(page, ".error").toContain(
    "2. Ra3: The path of the rook from a1 to a3 is blocked.",
  );
});

test("a game, a list and a tournament together come within 95 kB", async () => {
  const body = JSON.stringify({
    name: "Cup",
    system: "swiss",
    players: [{ name: "A" }, { name: "B" }],
  });
  const { tournament } = await (await asOwner("POST", "/v1/tournaments", body)).json();
  const { page, downloaded } =
    await open(`<rookery-tournament tournament="${tournament.id}"></rookery-tournament>
    <rookery-games loading="eager"></rookery-games><rookery-game></rookery-game>`);
  await page.getByText("Cup").waitFor();
  await page.locator("rookery-games").locator("ul, .note").first().waitFor();
  await page.locator("rookery-game form").waitFor();
  expect(await downloaded()).toBeLessThanOrEqual(95_000);
});

test("a viewer and a puzzle on one page read house rules", async () => {
  const page = await newVisitor();
  await page.goto(
    hostPage(`<rookery-pgn>${CAMELS}</rookery-pgn><rookery-puzzle>${CAMELS}</rookery-puzzle>`),
  );
  for (const widget of [page.locator("rookery-pgn"), page.locator("rookery-puzzle")]) {
    await widget.getByText("Rules: Camels").click();
    await widget.getByText("How to win").waitFor();
  }
  await clickMove(page.locator("rookery-puzzle"), "b1c4");
  await expectText(page, `rookery-puzzle ${STATUS}`).toBe("Solved!");
  await clickMove(page.locator("rookery-pgn"), "b1e2");
  await page.getByRole("button", { name: "Discard my changes" }).waitFor();
  await page.reload();
  await expectText(page, ".variation").toBe("1. Ne2");
});
