import { expect, onTestFinished, test } from "vitest";
import { RookeryClient } from "../../src/client/node.ts";
import { expectText, hostPage, press, SERVER, visit } from "../support/browser.ts";
import { createGame, expectMoves, STATUS, seated, typeMove } from "../support/browser-games.ts";

const PLAYERS = '[part="player"] .name';

async function reader(label, name, clock = 'clock="5+3"') {
  const page = await visit(hostPage(`<rookery-game label="${label}" ${clock}></rookery-game>`));
  await page.getByLabel("Anyone").check();
  await page.getByLabel("Your name").fill(name);
  return page;
}

/** A game whose maker is there, waiting for an opponent. */
async function openGame(label, name, settings = {}) {
  const timeControl = { initial: 300, increment: 3 };
  const game = await createGame({
    label,
    white: { name },
    black: "open",
    timeControl,
    ...settings,
  });
  const live = new RookeryClient(SERVER).connect(game.id, game.seats.white.token);
  onTestFinished(() => live.close());
  await expect.poll(() => live.color).toBe("white");
  return game;
}

function listed(label, count) {
  const open = async () =>
    (await new RookeryClient(SERVER).listGames({ label, status: "open" })).value.games;
  return expect.poll(open).toHaveLength(count);
}

test("it takes the open seat whose rules, start position and clock match", async () => {
  await openGame("match", "Other rules", { variant: "zebra" });
  await openGame("match", "Other clock", { timeControl: { initial: 300 } });
  await openGame("match", "Other start", { fen: "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1" });
  await openGame("elsewhere", "Other label", { visibility: "public" });
  await openGame("match", "Ann");
  await listed("match", 4);
  const page = await reader("match", "Bob");
  await press(page, "Start game");
  await expectText(page, PLAYERS).toBe("Ann Bob");
});

test("it opens a game of its own after losing the race for a seat", async () => {
  const game = await openGame("race", "Ann");
  await listed("race", 1);
  const page = await reader("race", "Bob");
  await page.route(/seeks$/, async (route) => {
    await new RookeryClient(SERVER).joinGame(game.id);
    await route.continue();
  });
  await press(page, "Start game");
  await expectText(page, STATUS).toContain("Waiting for a player");
  await expectText(page, PLAYERS).toBe("Empty seat Bob");
  await press(page, "Cancel game");
  await page.getByRole("button", { name: "Start game" }).waitFor();
  await listed("race", 0);
});

test("two readers who click before either is listed still meet", async () => {
  const pages = [await reader("together", "Ann"), await reader("together", "Bob")];
  await Promise.all(pages.map((page) => press(page, "Start game")));
  await Promise.all(pages.map(seated));
  await expectText(pages[0], PLAYERS).toBe("Bob Ann");
  await expectText(pages[1], PLAYERS).toBe("Ann Bob");
  await listed("together", 0);
});

test("it never takes the visitor's own open game", async () => {
  const first = await reader("own", "Ann");
  await press(first, "Start game");
  await listed("own", 1);
  await first.goto(hostPage('<rookery-game label="own" clock="5+3"></rookery-game>'));
  await first.getByLabel("Anyone").check();
  await press(first, "Start game");
  await listed("own", 2);
});

test("it passes over someone who has left", async () => {
  const absent = await reader("left", "Ann");
  await press(absent, "Start game");
  await listed("left", 1);
  await absent.close();
  const pages = [await reader("left", "Bob"), await reader("left", "Cy")];
  for (const page of pages) await press(page, "Start game");
  await expectText(pages[0], PLAYERS).toBe("Cy Bob");
  await expectText(pages[1], PLAYERS).toBe("Bob Cy");
});

test("a request whose page has closed leaves the list", async () => {
  const page = await reader("gone", "Ann");
  await press(page, "Start game");
  await listed("gone", 1);
  await page.close();
  await listed("gone", 0);
});

test("someone who was out of reach when the other came meets her on coming back", async () => {
  const ann = await reader("away", "Ann");
  let isAway = false;
  const sockets = [];
  await ann.routeWebSocket(/socket$/, (socket) => {
    if (isAway) socket.close();
    else sockets.push(socket, socket.connectToServer());
  });
  await ann.reload();
  await ann.getByLabel("Anyone").check();
  await ann.getByLabel("Your name").fill("Ann");
  await press(ann, "Start game");
  await expectText(ann, '[part="connection"]').toContain("Connected");
  isAway = true;
  for (const socket of sockets) await socket.close();

  const bob = await reader("away", "Bob");
  await press(bob, "Start game");
  await expectText(bob, PLAYERS).toBe("Empty seat Bob");
  isAway = false;
  await expectText(ann, PLAYERS).toBe("Bob Ann");
  await expectText(bob, PLAYERS).toBe("Ann Bob");
});

test("a stranger who leaves a game with no clock can be claimed against", async () => {
  const page = await reader("untimed", "Ann", "");
  await page.clock.install();
  const stranger = await reader("untimed", "Bob", "");
  for (const each of [page, stranger]) await press(each, "Start game");
  await Promise.all([seated(page), seated(stranger)]);
  const isWhite = (await page.locator(STATUS).textContent()).includes("Your move");
  const [white, black] = isWhite ? [page, stranger] : [stranger, page];
  await typeMove(white, "e4");
  await expectMoves(black).toBe("e4");
  await typeMove(black, "e5");
  await expectMoves(white).toBe("e4 e5");
  expect(await page.locator('[part="clock"]').count()).toBe(0);
  await stranger.close();
  await page.getByRole("img", { name: "Away" }).waitFor();
  await page.clock.runFor(6000);
  await expectText(page, '[part="notice"]').toContain("You can claim victory in");
});

test("after 30 seconds without a first move, it offers someone else", async () => {
  const idle = await openGame("idle", "Ann");
  await listed("idle", 1);
  const page = await reader("idle", "Bob");
  await page.clock.install();
  await press(page, "Start game");
  await seated(page);
  await openGame("idle", "Cy");
  await listed("idle", 1);
  const offer = page.getByRole("button", { name: "Look for someone else" });
  await page.clock.fastForward(20_000);
  expect(await offer.count()).toBe(0);
  await page.clock.fastForward(10_000);
  await offer.click();
  await expectText(page, PLAYERS).toBe("Cy Bob");
  expect((await idle.read()).result.reason).toBe("aborted");
});
