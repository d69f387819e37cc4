// Each test has a server of its own, because it changes what the whole server shows.
import { createServer } from "node:http";
import { expect, onTestFinished, test } from "vitest";
import { MemberClient } from "../../src/client/members.ts";
import { expectText, hostPage, press, visit } from "../support/browser.ts";
import { answer, check, linkOf, openDesk, pressIn } from "../support/browser-desk.ts";
import { createGame, PHONE, recordRequests, seated, typeMove } from "../support/browser-games.ts";
import { serverForTest } from "../support/test-server.ts";
import { STORED_AT, startServerAt } from "../system/stored-data/clock.ts";

const NAMES = [
  "Ann Lee",
  "Bob Roe",
  "Cy Poe",
  "Dee Fox",
  "Eve Ray",
  "Flo Day",
  "Gil Orr",
  "سارا کریمی",
  "<b>Ida</b>",
];
const LONG = 240_000;

test("a club is run from the browser alone", { timeout: LONG }, async () => {
  const server = await serverForTest();
  const desk = await openDesk(server, "#members");
  await press(desk, "Add members");
  await desk
    .getByLabel("Names", { exact: true })
    .fill([...NAMES, "ann lee"].map((name, index) => `${index + 1}. ${name}`).join("\n"));
  await expectText(desk, ".preview").toContain("ann lee (repeated");
  await check(desk, "paste");
  await answer(desk);
  await expect.poll(() => desk.locator(".links .qr").count()).toBe(9);
  expect(await desk.locator(".links li > b").allTextContents()).toEqual(NAMES);
  await check(desk, "links");
  await desk.emulateMedia({ media: "print" });
  expect(await desk.locator(".qr:visible").count()).toBe(9);
  expect(await desk.locator("button:visible").count()).toBe(0);
  await desk.emulateMedia({ media: "screen" });
  const [annLink, bobLink] = [await linkOf(desk, "Ann Lee"), await linkOf(desk, "Bob Roe")];

  // Ann challenges from her phone. Bob signs in on the club's own site, and accepts there.
  const ann = await visit(annLink, PHONE);
  await press(ann, "Challenge a member");
  expect(ann.url()).toBe(`${server.url}/me`);
  await ann.getByLabel("Opponent").selectOption({ label: "Bob Roe · 1500" });
  await ann.getByLabel("Colour").selectOption("white");
  await ann.getByLabel("Clock").selectOption("30+0");
  await ann.getByLabel("Rated").check();
  await check(ann, "challenge");
  await press(ann, "Send challenge");
  await expectText(ann, '[part="challenge"]').toContain("Waiting for Bob Roe");
  const club = hostPage("<rookery-ranking></rookery-ranking><rookery-member></rookery-member>", {
    server: server.url,
  });
  const bob = await visit(club, PHONE);
  await expectText(bob, "rookery-ranking .card").toContain("Only members");
  await bob.getByLabel("Your member's link").fill(`Here it is: ${bobLink}.`);
  await press(bob, "Sign in");
  await press(bob, "Accept");
  await bob.locator('[part="game"]').click();
  await seated(ann);

  const move = async (page, san) => {
    await expectText(page, '[part="status"]').toContain("Your move");
    await typeMove(page, san);
  };
  await move(ann, "f3");
  await move(bob, "e5");
  await expectText(ann, ".kind").toContain("Rated");
  expect(await ann.getByRole("button", { name: "Take back" }).count()).toBe(0);
  const [annLaptop, bobLaptop] = [await visit(annLink), await visit(bobLink)];
  for (const page of [annLaptop, bobLaptop]) await page.locator('[part="game"]').click();
  await move(annLaptop, "g4");
  await move(bobLaptop, "Qh4");
  await expectText(ann, '[part="status"]').toContain("Bob Roe wins");

  await bob.goto(club);
  await expectText(bob, '[part="row"]').toBe("1Bob Roe 1662? 1 2Ann Lee 1338? 1");
  await ann.goto(`${server.url}/me?lang=fa`);
  await expectText(ann, '[part="game"]').toContain("−۱۶۲");
  await ann.locator('[part="graph"]').waitFor();
  await check(ann, "home-fa");
  await ann.clock.install();
  const requests = recordRequests(ann);
  await ann.clock.runFor("30:00");
  expect(requests).toEqual([]);

  // Ann's phone is lost.
  await pressIn(desk, "Ann Lee", "Revoke links");
  await answer(desk);
  await ann.goto(`${server.url}/me?lang=en`);
  await expectText(ann, "rookery-member [part=error]").toContain("no longer works");
  await pressIn(desk, "Ann Lee", "New link");
  await answer(desk);
  await ann.goto(await linkOf(desk, "Ann Lee"));
  await expectText(ann, '[part="rating"]').toBe("Rating: 1338?");

  // A stranger's game: its link is lost, its name is rude, and in the end it goes.
  const rude = await createGame({ white: { name: "Rude Word" }, label: "club" }, server.url);
  await press(desk, "Games");
  await desk.getByLabel("a game's link").fill(rude.url);
  await press(desk, "Search");
  await expect.poll(() => desk.locator(".entry:visible").count()).toBe(1);
  await pressIn(desk, "Rude Word", "New link");
  await answer(desk);
  await ann.goto(await linkOf(desk, "Rude Word"));
  await seated(ann);
  await expect(rude.play("e4")).rejects.toThrow();
  await pressIn(desk, "Rude Word", "Rename");
  await desk.locator("dialog").getByLabel("Name").fill("Guest");
  await answer(desk);
  await pressIn(desk, "Guest", "Set result");
  await desk.locator("dialog").getByLabel("Result").selectOption("0-1");
  await answer(desk);
  expect((await rude.read()).result).toMatchObject({ score: "0-1", reason: "adjudication" });
  await pressIn(desk, "Guest", "Delete");
  await desk.keyboard.press("Escape");
  expect(await rude.read()).toBeDefined();
  await pressIn(desk, "Guest", "Delete");
  await answer(desk);
  expect(await rude.read()).toBeUndefined();

  // Behind a members-only door, a stranger is told why, and a member plays as herself.
  await press(desk, "Access");
  await desk.getByLabel("Who may start games").selectOption("members");
  await press(desk, "Save");
  await expectText(desk, ".message").toContain("Done");
  const game = (attributes) =>
    hostPage(`<rookery-game ${attributes}></rookery-game>`, { server: server.url });
  await bob.goto(game('member-token=""'));
  await press(bob, "Start game");
  await expectText(bob, '[part="error"]').toContain("Only members");
  await annLaptop.goto(game(`member-token="${bobLink.split("=")[1]}"`));
  await press(annLaptop, "Start game");
  await annLaptop.getByRole("button", { name: "Copy invite" }).waitFor();
  await annLaptop.reload();
  await ann.goto(await annLaptop.locator("input[readonly]").inputValue());
  await press(ann, "Join");
  await seated(ann);
  await seated(annLaptop);
  await expectText(annLaptop, "rookery-game .card").toMatch(/Ann Lee.*Bob Roe|Bob Roe.*Ann Lee/);
});

test("games are imported, exported and deleted, and each tab works in Persian", {
  timeout: LONG,
}, async () => {
  const desk = await openDesk(await serverForTest(), "#import");
  const pgn = (round) =>
    `[White "\xc8\xe2\xe0\xed"]\n[Round "${round}"]\n\n1. e4 e5 2. ${round === 30 ? "Sf5" : "Sf3"} 1-0\n\n`;
  const buffer = Buffer.from(
    Array.from({ length: 45 }, (_, index) => pgn(index + 1)).join(""),
    "latin1",
  );
  const form = desk.getByRole("region", { name: "Import" });
  await form
    .getByLabel("PGN files")
    .setInputFiles({ name: "club.pgn", mimeType: "text/plain", buffer });
  await form.getByLabel("Label").fill("old");
  await form.getByLabel("Encoding").selectOption("Windows-1251");
  await form.getByLabel("Piece letters").fill("KDTLS");
  const requests = recordRequests(desk);
  await press(desk, "Import games");
  await expectText(desk, "section [role=status]").toBe(
    "Imported: 44. Already stored: 0. Failed: 1. Done.",
  );
  await expectText(desk, "section li").toContain("club.pgn:149:");
  expect(requests).toEqual(["/v1/imports", "/v1/imports"]);

  await press(desk, "Members");
  await press(desk, "Add a bot");
  await expectText(desk, "dialog").toContain("24 of the 28");
  await desk.locator("dialog").getByLabel("Name", { exact: true }).fill("Robo");
  await answer(desk);
  await press(desk, "Add members");
  await desk.locator("textarea").fill("Ann Lee");
  await answer(desk);
  await press(desk, "Hide");
  await press(desk, "Start a game");
  await desk.getByLabel("Rated").check();
  await desk.locator("dialog .primary").click();
  await expectText(desk, "dialog .error").toBe("A game with a bot cannot be rated.");
  await desk.getByLabel("Rated").uncheck();
  await answer(desk);
  await pressIn(desk, "Ann Lee", "Remove");
  await desk.getByLabel("Also erase").check();
  await answer(desk);
  await press(desk, "Quiz");
  await press(desk, "Set this month");
  await desk.getByLabel("Pattern").selectOption("fibonacci");
  await answer(desk);
  await expectText(desk, "section:visible").toContain("Pattern: Fibonacci");
  await press(desk, "Access");
  await press(desk, "Restrict a label");
  await desk.locator("dialog").getByLabel("Label").fill("old");
  await answer(desk);
  await expectText(desk, ".entry:visible").toContain("old Who may add games: Only members");

  await desk.locator("header select").selectOption("فارسی");
  for (const [index, tab] of (await desk.locator("nav [aria-current]").all()).entries()) {
    await tab.click();
    await expectText(desk, ".message").toBe("");
    await check(desk, `tab-${index}`);
  }
  await desk.locator("header select").selectOption("English");

  await press(desk, "Games");
  await expectText(desk, ".entry:visible").toContain("Robo");
  await expectText(desk, ".entry:visible").not.toContain("Ann Lee");
  await desk.getByRole("search").getByLabel("Label").fill("old");
  await press(desk, "Search");
  const [file] = await Promise.all([desk.waitForEvent("download"), press(desk, "Export as PGN")]);
  const chunks = await (await file.createReadStream()).toArray();
  expect(
    Buffer.concat(chunks)
      .toString()
      .match(/\[White "Иван"\]/g),
  ).toHaveLength(44);
  await press(desk, "Delete all of these");
  await answer(desk);
  await expectText(desk, "section:visible").toContain("No games found");
});

test("an import explains its faults in the desk's language, and stops at signing out", async () => {
  const desk = await openDesk(await serverForTest(), "?lang=fa#import");
  const start = async (text) => {
    const file = { name: "<i>.pgn", mimeType: "text/plain", buffer: Buffer.from(text) };
    await desk.locator('[type="file"]').setInputFiles(file);
    await desk.locator("section .primary").click();
  };
  const games = [
    "1. e4 e5 2. Ra3 *",
    "1. Sf3 *",
    '[FEN "8/8 w"] *',
    '[Variant "<b>"] *',
    `1. e4 ${"(1. d4 ".repeat(101)}${")".repeat(101)} *`,
  ];
  await start(games.map((game) => `[Event "E"] ${game}\n\n`).join(""));
  await expect.poll(() => desk.locator("section li").count()).toBe(games.length);
  const faults = expectText(desk, "section li");
  await faults.toContain("<i>.pgn:1: 2. Ra3: راه رخ از a1 به a3 بسته است.");
  await faults.toContain("<i>.pgn:3: 1. Sf3: این حرکت خوانده نمی‌شود.");
  await faults.toContain("تعداد ردیف‌های برچسب FEN با صفحه نمی‌خواند.");
  await faults.toContain("گونهٔ «<b>»");
  await faults.toContain("حداکثر تا ۱۰۰ لایه");
  await check(desk, "faults");

  const requests = recordRequests(desk);
  const signOut = (route) => press(desk, "خروج").then(() => route.continue());
  await desk.route(/\/v1\/imports/, signOut, { times: 1 });
  const answered = desk.waitForEvent("requestfinished");
  await start(Array.from({ length: 200 }, (_, round) => `[Round "${round}"] 1. e4 *\n\n`).join(""));
  await answered;
  await desk.locator('[name="key"]').fill("wrong");
  await desk.keyboard.press("Enter");
  await expectText(desk, "[role=alert]").not.toBe("");
  expect(requests.filter((path) => path === "/v1/imports")).toHaveLength(1);
});

test("members are added once over a bad connection, and found as they are typed", async () => {
  const desk = await openDesk(await serverForTest(), "#members");
  const paste = async (names) => {
    await press(desk, "Add members");
    await desk.locator("textarea").fill(names);
  };
  const loseAnswer = async (route) => {
    await route.fetch();
    for (const key of ["Escape", "Escape", "Escape"]) await desk.keyboard.press(key);
    await route.abort();
  };
  await desk.route(/members\/batch/, loseAnswer, { times: 1 });
  await paste("علی کریمی\nInés Muñoz");
  await desk.locator("dialog .primary").click();
  await expectText(desk, "dialog:visible .error").toContain("cannot be reached");
  await answer(desk);
  await expectText(desk, ".entry b").toBe("Inés Muñoz علی کریمی");

  await paste("علي كريمي\nAnn Le");
  await expectText(desk, ".preview").toContain("كريمي (repeated");
  await answer(desk);
  await pressIn(desk, "Ann Le", "Rename");
  await desk.locator("dialog").getByLabel("Name", { exact: true }).fill("Ann Lee");
  await answer(desk);
  await expectText(desk, ".links li > b").toBe("Inés Muñoz علی کریمی Ann Lee");
  for (const [typed, name] of [
    ["munoz ines", "Inés Muñoz"],
    ["علي", "علی کریمی"],
  ]) {
    await desk.getByLabel("Find a member").fill(typed);
    await expectText(desk, ".entry b").toBe(name);
  }
});

test("only a seat's newest link is offered, and a stranger's name is copied as text", async () => {
  const server = await serverForTest();
  const game = await createGame({ white: { name: '"=1+1"' } }, server.url);
  const desk = await openDesk(server, "#games");
  await desk.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await desk.getByLabel("a game's link").fill(game.url);
  await press(desk, "Search");
  for (const _ of ["lost", "lost again"]) {
    await pressIn(desk, "=1+1", "New link");
    await answer(desk);
  }
  await press(desk, "Copy all");
  await expectText(desk, ".message").toContain("Copied");
  const copied = await desk.evaluate(() => navigator.clipboard.readText());
  expect(copied).toMatch(/^'"=1\+1"\thttp\S+$/);
  await seated(await visit(copied.split("\t")[1]));
});

test("a failed webhook is shown, and then that it was delivered", async () => {
  let status = 500;
  const receiver = createServer((_, response) => response.writeHead(status).end());
  await new Promise((listening) => receiver.listen(0, "127.0.0.1", listening));
  onTestFinished(() => void receiver.close());
  const WEBHOOK_URL = `http://127.0.0.1:${receiver.address().port}`;
  const server = await serverForTest({ env: { WEBHOOK_URL, WEBHOOK_SECRET: btoa(WEBHOOK_URL) } });
  const desk = await openDesk(server, "#webhooks");
  const expectPanel = () =>
    expect.poll(async () => {
      await Promise.all([desk.waitForResponse(/v1\/webhooks/), press(desk, "Webhooks")]);
      return await desk.locator("section").innerText();
    });
  await expectText(desk, "section").toBe("Webhooks are being sent. No recent failures");
  const game = await createGame({}, server.url);
  await game.play("f3 e5 g4 Qh4");
  await expectPanel().toMatch(new RegExp(`game.ended ${game.id}.*500.*not been delivered`, "s"));
  status = 204;
  await expectPanel().toContain("It was delivered later.");
  await desk.locator("header select").selectOption("العربية");
  await expectText(desk, "section li .muted").toMatch(/^[^0-9]*[٠-٩][^0-9]*$/);
  await check(desk, "failure");
});

test("a month of the quiz is read, and its guesses purged once it is past", async () => {
  const month = new Date().toISOString().slice(0, 7);
  const first = await startServerAt(Date.now());
  onTestFinished(first.stop);
  for (const number of ["11", "12"]) {
    const headers = { "X-Visitor": "a-visitor-of-the-quiz", "Content-Type": "application/json" };
    const body = JSON.stringify({ number });
    await fetch(`${first.url}/v1/lucky/quiz/tries`, { method: "POST", headers, body });
  }
  await first.stop();
  const later = await startServerAt(STORED_AT, first.data);
  onTestFinished(later.stop);

  const desk = await openDesk(later, "#quiz");
  await desk.getByLabel("Month").selectOption(month);
  await expectText(desk, "table").toContain("Numbers tried2");
  await press(desk, "Delete old guesses");
  await check(desk, "purge");
  await answer(desk);
  await expectText(desk, ".message p").toBe("Deleted: 2");
  await expectText(desk, "table").toContain("Numbers tried0");
});

test("a challenger learns that she was declined", async () => {
  const { url, ownerKey } = await serverForTest();
  const added = await new MemberClient(url, ownerKey).addMany([{ name: "Ann" }, { name: "Bob" }]);
  const [annLink, bobLink] = added.value.members;
  await new MemberClient(url, annLink.token).challenge({ opponent: bobLink.member.id });
  const page = await visit(bobLink.url);
  await press(page, "Decline");
  await expectText(page, '[part="challenge"]').toBe("");
  await page.goto(annLink.url);
  await expectText(page, '[part="challenge"]').toBe("Bob declined your challenge");
});

test("no other page of the origin can reach the owner key", { timeout: LONG }, async () => {
  const { url, ownerKey } = await serverForTest();
  const other = await visit(`${url}/not-found`, PHONE);
  const opening = other.waitForEvent("popup");
  await other.evaluate(() => {
    window.held = open("/desk", "desk");
  });
  const desk = await opening;
  await desk.locator('[name="key"]').fill("x".repeat(40));
  await press(desk, "Sign in");
  await expectText(desk, "[role=alert]").toContain("not this server's owner key");
  await check(desk, "sign-in");
  expect(await desk.locator("input[type=password]").count()).toBe(0);
  await desk.locator('[name="key"]').fill(ownerKey);
  await press(desk, "Sign in");
  await desk.locator("nav").waitFor();

  const reachesDesk = (window) => {
    try {
      return Boolean(globalThis[window]?.document.querySelector("rookery-desk"));
    } catch {
      return false;
    }
  };
  expect(await desk.evaluate(reachesDesk, "self")).toBe(true);
  expect(await other.evaluate(reachesDesk, "held")).toBe(false);
  const [child] = await Promise.all([
    desk.waitForEvent("popup"),
    desk.evaluate(() => void open("/not-found")),
  ]);
  await child.waitForLoadState();
  expect(await child.evaluate(reachesDesk, "opener")).toBe(false);

  const stored = await desk.evaluate(() =>
    JSON.stringify([{ ...sessionStorage }, history.state, location.href, name]),
  );
  const shared = JSON.stringify(await desk.context().storageState({ indexedDB: true }));
  expect(stored + shared).not.toContain(ownerKey);
  await desk.reload();
  await desk.locator("nav").waitFor();
  await desk.goto(`${url}/not-found`);
  await desk.goBack();
  await Promise.all([desk.waitForResponse(/owner.session/), press(desk, "Sign out")]);
  await desk.reload();
  await desk.locator('[name="key"]').waitFor();

  // A context of its own, since the refusal of a frame is reported as a violation.
  const framer = await other.context().browser().newPage();
  await framer.goto(`${url}/not-found`);
  const canRead = (src) =>
    new Promise((resolve) => {
      const frame = Object.assign(document.createElement("iframe"), { src });
      frame.onload = () => resolve(frame.contentDocument !== null);
      document.body.append(frame);
    });
  expect(await framer.evaluate(canRead, "/me")).toBe(true);
  for (const path of ["/desk", "/desk/", "/desk.html", "/%64esk", "/assets/again/1/..%2Fdesk"]) {
    const isRead = await framer.evaluate(canRead, path);
    const hasDesk =
      isRead &&
      (await framer.evaluate(
        () =>
          document
            .querySelector("iframe:last-of-type")
            .contentDocument.querySelector("rookery-desk") !== null,
      ));
    expect(hasDesk, path).toBe(false);
  }
  await framer.close();
});

test("a server without an owner key says how to set one", async () => {
  const { url } = await serverForTest({ env: { OWNER_KEY: "short" } });
  const desk = await visit(`${url}/desk`, PHONE);
  await expectText(desk, "rookery-desk .card").toContain("Add a secret named OWNER_KEY");
  await check(desk, "no-key");
});
