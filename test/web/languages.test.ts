// Every screen on the narrowest phone, in the two languages with the longest words.
// With SCREENSHOTS=folder, a picture of each is saved there.
import { expect, test } from "vitest";
import { readLanguages } from "../../scripts/texts/read.js";
import {
  GroupClient,
  HomeworkClient,
  MemberClient,
  RookeryClient,
} from "../../src/client/index.ts";
import { newVisitor } from "../support/browser.ts";
import { createGame, typeMove } from "../support/browser-games.ts";
import { screenFaults, wordsIn } from "../support/screen-faults.ts";
import { serverForTest } from "../support/test-server.ts";

const NAMES = ["Anna Müller", "Jörg Schneider", "Ольга Соколова", "Пётр Волков", "Lena Öztürk"];
const [CLUB, EVENT] = ["Schachfreunde Süd", "Herbstpokal"];
const MATE = '[FEN "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1"]\n\n1. Ra8# *\n\n';
const clock = { initial: 900, increment: 10 };

/** A club in mid-season, on a server of its own. */
async function newClub() {
  const { url, ownerKey } = await serverForTest();
  const client = new RookeryClient(url, { ownerKey });
  const [members, groups] = [new MemberClient(url, ownerKey), new GroupClient(url, ownerKey)];
  const group = (await groups.create("5a")).value.id;
  const people = NAMES.map((name, index) => (index < 4 ? { name, group } : { name }));
  const [anna, jörg, olga, , teacher] = (await members.addMany(people)).value.members;
  await groups.setRole(group, teacher.member.id, "teacher");
  await new HomeworkClient(url, ownerKey).set(group, { title: EVENT, puzzles: MATE + MATE });
  await members.recordResult({ white: anna.member.id, black: jörg.member.id, result: "1-0" });
  await new MemberClient(url, olga.token).challenge({ opponent: anna.member.id });
  const newEvent = async (system, settings = {}) => {
    const players = NAMES.map((name) => ({ name }));
    const request = { name: EVENT, system, players, timeControl: clock, ...settings };
    const made = (await client.tournaments.create(request)).value;
    return { ...made, run: client.tournaments.organise(made.tournament.id) };
  };
  const { tournament } = await newEvent("swiss", { entriesOpen: true });
  await client.owner.setClub({ name: CLUB, events: [tournament.id], privacy: CLUB });
  await client.owner.setDoors({ publicMembers: true });
  return { url, ownerKey, anna, teacher, newEvent };
}

/** A phone that is set to this language. The test fails with all that `look` has found. */
async function newReader(tag: string) {
  const languages = readLanguages("src/locales");
  const { code, areas } = languages.find(({ code }) => tag.startsWith(code));
  const months = Array.from({ length: 12 }, (_, month) => new Date(2026, month, 9)).flatMap((day) =>
    [{ month: "long" }, { dateStyle: "medium" }].map((style) => day.toLocaleString(code, style)),
  );
  const english = JSON.stringify(languages.find(({ code }) => code === "en").areas);
  // Keys, placeholders and ICU's own words are English, and so are not among her words.
  const messages = JSON.stringify(areas).replace(
    /"[^"]+":|\{\w+[,}]|\b(plural|select|one|few|many|other)\b/g,
    (token) => (token.startsWith("{") && !english.includes(token) ? token : " "),
  );
  const given = [NAMES, CLUB, EVENT, "OpenAPI", months, languages.map(({ about }) => about.name)];
  const known = new Set(wordsIn(`${messages} ${given}`));
  // It is tall, since a widget that is out of view does not load.
  const page = await newVisitor({ locale: tag, viewport: { width: 320, height: 3000 } });
  page.on("dialog", (dialog) => dialog.accept());
  const pending = new Set();
  page.on("request", (request) => pending.add(request));
  for (const end of ["requestfinished", "requestfailed"])
    page.on(end, (request) => pending.delete(request));
  page.on("domcontentloaded", () => pending.clear());

  const isLoaded = async () => {
    await page.evaluate(() => new Promise(requestAnimationFrame));
    const waiting = page.locator(".unready, .loading, main:empty").filter({ visible: true });
    return (await waiting.count()) + pending.size === 0;
  };
  const look = async (screen: string) => {
    await page.locator("main").waitFor();
    await expect.poll(isLoaded, { message: screen }).toBe(true);
    expect.soft(await screenFaults(page, known), screen).toEqual([]);
    if (!process.env.SCREENSHOTS) return;
    const dialog = page.locator("dialog[open]");
    const path = `${process.env.SCREENSHOTS}/${code}-${screen.replace(/[^\p{L}\d]+/gu, "-")}.png`;
    await ((await dialog.count()) ? dialog : page.locator("main")).screenshot({ path });
  };
  const button = (name) => page.getByRole("button", { name }).filter({ visible: true }).first();
  const press = (name: string) => button(new RegExp(`^${name}( :.*)?$`)).dispatchEvent("click");
  /** Presses each of these in turn, and looks at what it shows. */
  const lookAtEach = async (selector: string, screen: string) => {
    const choices = page.locator(selector).filter({ visible: true });
    await choices.first().waitFor();
    for (const [index, choice] of (await choices.all()).entries()) {
      await choice.evaluate((element) => element.click());
      await look(`${screen} ${index + 1}`);
    }
  };
  return { page, words: areas, look, press, lookAtEach };
}

async function walkSite({ url }, { page, words, look, press, lookAtEach }) {
  for (const path of "/ /legal /tour /embed /club /developers /me /mistyped /numbers".split(" ")) {
    await page.goto(url + path);
    await look(`site ${path}`);
  }
  for (const tag of ["nickname", "palindrome", "quiz", "number"]) {
    for (const field of await page.locator(`rookery-${tag} .input`).all()) await field.fill("0");
    await page.keyboard.press("Enter");
  }
  await look("numbers answered");

  await page.goto(`${url}/study`);
  await press(words.study.puzzle.hint);
  await press(words.study.review);
  await page.getByText(words.study.coach.retryAll).waitFor();
  await look("study");
  await page.goto(`${url}/rules`);
  await lookAtEach(".steps input", "editor");
  await page.getByLabel(words.editor.preset).selectOption(words.editor.boards.capablanca);
  await press(words.editor.tryIt);
  await page.getByText(words.game.movesDiffer).click();
  await look("editor trial");
}

async function walkGame({ url }, { page, words, look, press }) {
  const [white, black] = NAMES.map((name) => ({ name }));
  const game = await createGame({ white, black, timeControl: clock }, url);
  await game.play("e4 e5");
  await game.send("black", { type: "draw" });
  await page.goto(game.seats.white.url);
  await typeMove(page, "Qa5");
  await look("game");
  await press(words.game.resign);
  await look("game resigning");
  await press(words.game.confirmed.resign);
  await page.getByText(words.game.endings.resignation).first().waitFor();
  await look("game over");
  await page.goto(`${url}/play`);
  await press(words.game.start);
  await page.getByText(words.game.sendInvite).waitFor();
  await look("game invite");
}

async function walkEvents({ newEvent }, { page, look, lookAtEach }) {
  for (const system of ["swiss", "round-robin", "knockout", "arena", "ladder"]) {
    const event = await newEvent(
      system,
      system === "arena" ? { minutes: 30 } : { online: system === "swiss" },
    );
    if (system === "ladder") await event.run.challenge(1, 2);
    else if (system === "arena") await event.run.start();
    else await event.run.startRound(1);
    await page.goto(event.organiser.url);
    // From the fourth tab on, the systems are alike.
    const tabs = system === "swiss" ? ":not(.print)" : ":nth-child(-n + 3)";
    await lookAtEach(`.tabs button${tabs}`, `${system} organiser`);
    await page.goto(event.players[0].url);
    await page.locator('p[part="notice"]').waitFor();
    await look(`${system} player`);
  }
}

async function walkMember({ url, anna, teacher }, { page, words, look, press, lookAtEach }) {
  await page.goto(anna.url);
  await press(words.members.challenge);
  await look("member");
  await press(words.homework.own.start);
  await look("member homework");
  await page.goto(teacher.url);
  await page.getByText(words.members.yourGroups).waitFor();
  await page.goto(`${url}/desk`);
  await lookAtEach("nav [aria-current]", "teacher");
}

async function walkDesk({ url, ownerKey }, { page, words, look, press, lookAtEach }) {
  const { desk, groups, homework } = words;
  await page.goto(`${url}/desk`);
  await page.locator('[name="key"]').fill(ownerKey);
  await look("desk sign-in");
  await page.keyboard.press("Enter");
  await lookAtEach("nav [aria-current]", "desk");
  for (const [tab, ...questions] of [
    [desk.people.title, desk.people.addBot, desk.people.pair, desk.newLink, desk.people.remove],
    [groups.title, groups.addTeacher, groups.move, groups.erase],
    [desk.tournaments.title, desk.tournaments.new, desk.tournaments.import],
    [desk.games.title, desk.games.rule, desk.rename],
    [desk.doors.title, desk.doors.closeLabel],
    [desk.quiz.title, desk.quiz.set],
  ]) {
    await press(tab);
    for (const question of questions) {
      await press(question);
      await page.locator("dialog[open]").waitFor();
      await look(`desk ${question}`);
      await page.keyboard.press("Escape");
    }
  }
  await press(desk.people.title);
  await press(desk.people.add);
  await page.locator("dialog textarea").fill("Müller;Jörg;1450\nÖztürk;Anna;900");
  await look("desk list");
  await page.locator("dialog .primary").dispatchEvent("click");
  await page.locator(".links .qr").first().waitFor();
  await look("desk cards");
  await press(homework.title);
  await page.locator(".entry:visible button").first().click();
  await look("desk homework results");
  await press(homework.back);
  await press(homework.builder.title);
  await lookAtEach(".choices:not(rookery-rules *) input", "desk homework source");
}

test.each(["de-AT", "ru-RU"])(
  "in %s at 320 px, every screen fits and has no English word",
  { timeout: 300_000 },
  async (tag) => {
    const club = await newClub();
    for (const walk of [walkSite, walkGame, walkEvents, walkMember, walkDesk]) {
      const reader = await newReader(tag);
      await walk(club, reader);
      await reader.page.close();
    }
  },
);
