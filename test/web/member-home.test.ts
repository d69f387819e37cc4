import { chromium } from "playwright-core";
import { expect, inject, onTestFinished, test } from "vitest";
import { findChromium, NO_CALLS_HOME } from "../../scripts/browsers.js";
import { MemberClient, RookeryClient } from "../../src/client/index.ts";
import {
  accessibilityFaults,
  expectText,
  hostPage,
  newVisitor,
  press,
  SERVER,
  visit,
} from "../support/browser.ts";
import { PHONE, recordRequests, seated, typeMove } from "../support/browser-games.ts";
import { serverForTest } from "../support/test-server.ts";

const BLITZ = { timeControl: { initial: 1800 } };

/** New members, each with her link and a client, and the owner's clients. */
async function club(names: string[], { url, ownerKey } = inject("server")) {
  const owner = new MemberClient(url, ownerKey);
  const { members } = (await owner.addMany(names.map((name) => ({ name })))).value;
  const client = new RookeryClient(url, { ownerKey });
  const event = async (entrants, settings = {}) => {
    const players = entrants.map(({ id }) => ({ member: id }));
    const request = { name: "Friday", system: "swiss", players, ...settings };
    const { id } = (await client.tournaments.create(request)).value.tournament;
    return { id, run: client.tournaments.organise(id) };
  };
  const people = members.map((link) => ({
    ...link,
    id: link.member.id,
    client: new MemberClient(url, link.token),
  }));
  return { owner, client, event, people };
}

async function homeOf(member, options = PHONE) {
  const page = await visit(member.url, options);
  await expectText(page, '[part="name"]').toBe(member.member.name);
  return page;
}

const boardOf = (page) => page.locator("rookery-game").getAttribute("game");

test("four members touch nothing and reach their boards, also after the server was killed", {
  timeout: 240_000,
}, async () => {
  const server = await serverForTest();
  const { client, event, people } = await club(["Ada", "Bob", "Cy", "Dee"], server);
  const { run } = await event(people, { ...BLITZ, roundCount: 2 });
  const pages = [];
  for (const member of people) pages.push(await homeOf(member));
  const playRound = async (round) => {
    const { boards } = (await run.startRound(round)).value.rounds[round - 1];
    await Promise.all(pages.map(seated));
    const { y, height } = await pages[0].locator("rookery-board").boundingBox();
    expect([y >= 0, y + height <= PHONE.viewport.height]).toEqual([true, true]);
    const games = await Promise.all(pages.map(boardOf));
    expect(games.toSorted()).toEqual(boards.flatMap(({ game }) => [game, game]).toSorted());
    for (const { game, white } of boards)
      await client.send(game, people[white - 1].token, { type: "resign" });
    await Promise.all(
      pages.map((page) => page.locator("rookery-game").waitFor({ state: "detached" })),
    );
  };
  await playRound(1);
  await server.kill();
  await serverForTest({ data: server.data, port: server.port });
  await playRound(2);
  await pages[0].getByRole("heading", { name: "Past tournaments" }).waitFor();
});

test("a challenge appears, takes both to the board, and a round does not take her out of it", async () => {
  const { client, event, people } = await club(["Ada", "Bob", "Cy"]);
  const [ada, bob, cy] = people;
  const [hers, his] = [await homeOf(ada), await homeOf(bob)];
  const { id } = (await ada.client.challenge({ opponent: bob.id, color: "white", rated: true }))
    .value.challenge;
  await press(his, "Accept");
  await Promise.all([hers, his].map(seated));
  await typeMove(hers, "e4");
  await expectText(his, 'rookery-game [part="status"]').toContain("Your move");
  await typeMove(his, "e5");
  await hers.reload();
  await seated(hers);

  await (await event([ada, cy])).run.startRound(1);
  await expectText(hers, '[part="notice"]').toContain("Your board in Friday is ready");
  expect(await boardOf(hers)).toBe(id);
  expect(await accessibilityFaults(hers)).toEqual([]);
  await client.send(id, bob.token, { type: "resign" });
  await expect.poll(() => boardOf(hers)).not.toBe(id);
  await expectText(his, '[part="rating"]').toContain("1338");
  await expectText(his, "rookery-ranking .card").toMatch(/Bob.*1338/);

  await press(hers, "Back to my page");
  await hers.reload();
  await expectText(hers, '[part="tournament"]').toContain("Round 1: board 1");
  expect(await hers.locator("rookery-game").count()).toBe(0);
});

test("an open page costs nothing, and one that was offline catches up", async () => {
  const { owner, client, people } = await club(["Ada", "Bob"]);
  const [ada, bob] = people;
  const seats = { white: { member: ada.id }, black: { member: bob.id } };
  const { id } = (await owner.createGame({ ...seats, timeControl: { daysPerMove: 3 } })).value.game;
  const page = await visit(
    hostPage(`<rookery-member member-token="${bob.token}"></rookery-member>`),
  );
  await expectText(page, '[part="game"]').toContain("Ada");
  const requests = recordRequests(page);
  await client.send(id, ada.token, { type: "move", move: "e4" });
  await expectText(page, '[part="game"]').toContain("Your move");
  expect(requests.filter((path) => path !== "/v1/me/games")).toEqual([]);
  // That badge leaves a small phone room for the names.
  await page.setViewportSize({ width: 320, height: 640 });
  expect((await page.locator(".side.white").boundingBox()).width).toBeGreaterThan(110);

  await page.context().setOffline(true);
  await ada.client.challenge({ opponent: bob.id });
  await page.context().setOffline(false);
  await expectText(page, '[part="challenge"]').toContain("Ada challenges you");
  await owner.revokeTokens(bob.id);
  await expectText(page, '[part="error"]').toContain("no longer works");
});

test("she enters an event and withdraws, and its page knows her", async () => {
  const { event, people } = await club(["Ada", "Bob"]);
  const [ada, bob] = people;
  const page = await homeOf(ada);
  const { id, run } = await event([bob], { name: "Open night", entriesOpen: true });
  await press(page, "Enter");
  await press(page, "Withdraw");
  await expectText(page, '[part="tournament"]').toContain("You have withdrawn");
  await press(page, "Enter");
  await expectText(page, '[part="tournament"]').toContain("You are entered");
  await run.change({ entriesOpen: false });
  await page.getByRole("link", { name: "Open night" }).click();
  await page.waitForURL(`**/tournaments/${id}`);
  await run.startRound(1);
  await seated(page);
});

test("the site can be installed, and an iPhone is told to do that first", async () => {
  const [ada] = (await club(["Ada"])).people;
  const page = await homeOf(ada);
  const manifest = await page.evaluate(async () => {
    await navigator.serviceWorker.ready;
    return (await fetch(document.querySelector("link[rel=manifest]").href)).json();
  });
  expect(manifest).toMatchObject({ display: "standalone", start_url: "/me" });
  for (const { src } of manifest.icons) expect((await fetch(new URL(src, ada.url))).ok).toBe(true);

  await page.addInitScript(() => {
    delete window.PushManager;
    navigator.standalone = false;
  });
  await page.reload();
  await expectText(page, "rookery-push-switch .card").toContain("Add to Home Screen");
});

test("an arena takes those who are at home to their boards", async () => {
  const { event, people } = await club(["Ada", "Bob"]);
  const pages = [await homeOf(people[0]), await homeOf(people[1])];
  const { run } = await event(people, { ...BLITZ, system: "arena", minutes: 20 });
  await run.start();
  await Promise.all(pages.map(seated));
  await press(pages[0], "Back to my page");
  await expectText(pages[0], '[part="tournament"]').toContain("Under way");
  expect(await pages[0].locator("rookery-game").count()).toBe(0);
});

/** A real subscription would call the browser's push service. */
function mockPushService() {
  const subscription = {
    endpoint: "https://push.invalid/1",
    options: {},
    toJSON: () => ({ endpoint: "https://push.invalid/1" }),
    unsubscribe: async () => localStorage.removeItem("subscribed"),
  };
  PushManager.prototype.getSubscription = async () =>
    localStorage.subscribed ? subscription : null;
  PushManager.prototype.subscribe = async () => {
    localStorage.subscribed = true;
    return subscription;
  };
}

test("she turns notifications on, one is shown, and signing out ends them", async () => {
  const [ada] = (await club(["Ada"])).people;
  const executablePath = findChromium({ withNotifications: true });
  const browser = await chromium.launch({ executablePath, args: NO_CALLS_HOME });
  onTestFinished(() => browser.close());
  const page = await newVisitor({ permissions: ["notifications"] }, browser);
  await page.addInitScript(mockPushService);
  const sent = [];
  await page.route("**/v1/me/push", (route) => {
    if (route.request().method() !== "PUT") return route.continue();
    sent.push(route.request().postDataJSON());
    return route.fulfill({ status: 204 });
  });
  const devtools = await page.context().newCDPSession(page);
  const registered = new Promise((resolve) =>
    devtools.on(
      "ServiceWorker.workerRegistrationUpdated",
      ({ registrations: [first] }) => first && resolve(first),
    ),
  );
  await devtools.send("ServiceWorker.enable");
  await page.goto(ada.url);
  await press(page, "Turn on notifications");
  await expectText(page, "rookery-push-switch .card").toContain("Notifications are on");
  expect(sent).toEqual([{ endpoint: "https://push.invalid/1", lang: "en" }]);

  const notice = { title: "It is your move", body: "", path: "/play/1", tag: "1", lang: "en" };
  const { registrationId } = await registered;
  await devtools.send("ServiceWorker.deliverPushMessage", {
    origin: SERVER,
    registrationId,
    data: JSON.stringify(notice),
  });
  const shown = () =>
    page.evaluate(async () => {
      const notices = await (await navigator.serviceWorker.ready).getNotifications();
      return notices.map(({ title, data }) => [title, data]);
    });
  await expect.poll(shown).toEqual([[notice.title, notice.path]]);

  await press(page, "Sign out");
  await expect.poll(() => page.evaluate(() => localStorage.subscribed)).toBeUndefined();
});
