// Games for the browser tests: set up through the API, and played on the page.
import type { Page } from "playwright-core";
import { expect } from "vitest";
import { RookeryClient } from "../../src/client/index.ts";
import { expectText, hostPage, SERVER, visit } from "./browser.ts";

export const STATUS = '[part="status"]';
export const ERROR = '[part="error"]';
export const PHONE = { viewport: { width: 390, height: 720 } };

/** A game with both seats taken, unless the settings say otherwise. */
export async function createGame(settings = {}, server = SERVER) {
  const client = new RookeryClient(server);
  const created = await client.createGame({
    white: { name: "John Doe" },
    black: { name: "Jane Roe" },
    ...settings,
  });
  if (!created.ok) throw new Error(created.error.detail);
  const { game, seats, url } = created.value;
  const read = async () => (await client.getGame(game.id)).value;
  const send = async (color, command) => {
    const { seq } = await read();
    const answer = await client.send(game.id, seats[color].token, { ...command, seq });
    if (!answer.ok) throw new Error(answer.error.detail);
    return answer.value.state;
  };
  return {
    id: game.id,
    url,
    seats,
    read,
    send,
    async play(moves: string) {
      for (const move of moves.split(" ")) await send((await read()).turn, { type: "move", move });
    },
    /** A new visitor in that seat, on a host page. */
    async sit(color, pageOptions = {}, browserOptions = {}) {
      const markup = `<rookery-game game="${game.id}" token="${seats[color].token}"></rookery-game>`;
      const page = await visit(hostPage(markup, { server, ...pageOptions }), browserOptions);
      await seated(page);
      return page;
    },
  };
}

/** The paths of the page's API calls and sockets from now on. */
export function recordRequests(page: Page) {
  const paths: string[] = [];
  const record = (request) => {
    const { pathname } = new URL(request.url());
    if (pathname.startsWith("/v1/")) paths.push(pathname);
  };
  page.on("request", record).on("websocket", record);
  return paths;
}

export function seated(page: Page) {
  return page.locator("rookery-game rookery-board[interactive]").waitFor();
}

export function square(page: Page, name: string) {
  return page.locator(`[data-square="${name}"]`);
}

export function expectSquare(page: Page, name: string) {
  return expect.poll(() => square(page, name).getAttribute("aria-label"));
}

export function squaresWith(page: Page, selector: string) {
  return page
    .locator(`[data-square]${selector}`)
    .evaluateAll((cells) => cells.map((cell) => cell.dataset.square).sort());
}

export function expectMoves(page: Page) {
  return expectText(page, '[part="moves"] button');
}

/** After a button's press its spot is covered for a moment, and the board may have come under it. */
function uncovered(page: Page) {
  return page.locator(".shield").first().waitFor({ state: "detached" });
}

export async function clickMove(page: Page, move: string) {
  await uncovered(page);
  await square(page, move.slice(0, 2)).click({ force: true });
  await square(page, move.slice(2, 4)).click({ force: true });
}

export async function pointAt(page: Page, name: string) {
  const { x, y, width } = await square(page, name).boundingBox();
  await page.mouse.move(x + width / 2, y + width / 2, { steps: 3 });
}

export async function dragMove(page: Page, move: string) {
  await uncovered(page);
  await pointAt(page, move.slice(0, 2));
  await page.mouse.down();
  await pointAt(page, move.slice(2, 4));
  await page.mouse.up();
}

export async function typeMove(page: Page, text: string) {
  await page.locator('input[name="move"]').fill(text);
  await page.keyboard.press("Enter");
}
