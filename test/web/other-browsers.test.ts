// One real use of each widget in Firefox, and in WebKit, which is Safari's engine.
// The details are tested in Chromium.
import { afterAll, beforeAll, describe, expect, inject, onTestFinished, test } from "vitest";
import { MemberClient, RookeryClient } from "../../src/client/index.ts";
import { hostPage, SERVER, widgetTags } from "../support/browser.ts";
import { createGame, STATUS } from "../support/browser-games.ts";
import { createTournament } from "../support/browser-tournaments.ts";
import { startFirefox } from "../support/firefox.ts";
import {
  click,
  dragMove,
  enter,
  expectAddress,
  expectText,
  press,
  type StockBrowser,
} from "../support/tab.ts";
import { startWebKit } from "../support/webkit.ts";

const RESULT = '[part="result"]';
const MOVES = '[part="moves"] button';
const members = new MemberClient(SERVER, inject("server").ownerKey);

let browser: StockBrowser;

/** Opens an element, with attributes and contents, on a host page. */
function openElement(tag, attributes = "", contents = "") {
  return browser.visit(hostPage(`<${tag} ${attributes}>${contents}</${tag}>`));
}

/** A new member, whom the other files that share this server do not see. */
async function addMember(name) {
  const { member, token } = (await members.add({ name })).value;
  onTestFinished(() => members.remove(member.id, { erase: true }));
  return { id: member.id, token, client: new MemberClient(SERVER, token) };
}

/** Each is given the way to open its element. */
const USES = {
  async "rookery-game"(open) {
    const page = await open('computer="1" color="white" clock="5+3"');
    await press(page, "Start game");
    await dragMove(page, "e2e4");
    await expectText(page, MOVES).toMatch(/^e4 \w+$/);
    await page.reload();
    await enter(page, '[name="move"]', "d3");
    await expectText(page, MOVES).toMatch(/^e4 \w+ d3/);
  },

  async "rookery-rules"(open) {
    const page = await open();
    await click(page, ".reach button:nth-child(5)");
    await expectText(page, ".sentences").toContain(
      "Leaps three squares one way and one at right angles.",
    );
    await press(page, "Play the computer");
    await dragMove(page, "g1f4");
    await expectText(page, MOVES).toMatch(/^Nf4/);
  },

  async "rookery-games"(open) {
    const label = crypto.randomUUID().slice(0, 8);
    const game = await createGame({ label });
    const listed = async () => (await fetch(`${SERVER}/v1/games?label=${label}`)).text();
    await expect.poll(listed).toContain(game.id);
    const page = await open(`label="${label}"`);
    await expectText(page, '[part="game"]').toContain("John Doe");
    await click(page, '[part="game"]');
    await expectText(page, STATUS).toContain("White to move");
    await expectAddress(page).toBe(game.url);
  },

  async "rookery-pgn"(open) {
    const page = await open('ply="5"', "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0");
    await press(page, "Engine");
    await press(page, "Next move");
    await expectText(page, '[part="evaluation"]').toMatch(/^#1 4\. Qxf7#/);
  },

  async "rookery-puzzle"(open) {
    const page = await open("", '[FEN "6k1/5ppp/8/8/8/8/8/R5K1 w - - 0 1"] 1. Ra8# *');
    await dragMove(page, "a1a8");
    await expectText(page, STATUS).toContain("Solved");
  },

  async "rookery-member"(open) {
    const [ann, bob] = [await addMember("Ann"), await addMember("Bob")];
    await ann.client.challenge({ opponent: bob.id });
    const page = await open(`member-token="${bob.token}"`);
    await press(page, "Accept");
    await expectText(page, '[part="game"]').toContain("Ann");
  },

  async "rookery-ranking"(open) {
    const [cy, dee] = [await addMember("Cy"), await addMember("Dee")];
    const rated = { color: "black", rated: true, timeControl: { initial: 600 } };
    const { challenge } = (await cy.client.challenge({ opponent: dee.id, ...rated })).value;
    await dee.client.acceptChallenge(challenge.id);
    for (const [ply, move] of ["f3", "e5", "g4", "Qh4"].entries()) {
      const { token } = ply % 2 ? cy : dee;
      await new RookeryClient(SERVER).send(challenge.id, token, { type: "move", move });
    }
    const ranked = async () =>
      (await members.ranking()).value.ranking.map(({ member }) => member.id);
    await expect.poll(ranked).toContain(dee.id);
    const page = await open(`member-token="${dee.token}"`);
    // Other files' members may stand between them.
    await expectText(page, '[part="row"]').toMatch(/\dCy 1662\? 1 .*\dDee 1338\? 1/);
  },

  async "rookery-tournament"(open) {
    const { id, run } = await createTournament(2, { roundCount: 1 });
    const page = await open(`tournament="${id}" view="standings"`);
    await expectText(page, "tbody tr").toMatch(/Player 1.*Player 2/);
    await run.startRound(1);
    await run.setResult(1, 1, "0-1");
    await expectText(page, "tbody tr").toMatch(/Player 2.*Player 1/);
  },

  async "rookery-organiser"(open) {
    const { id, organiser } = await createTournament(4);
    const page = await open(`tournament="${id}" token="${organiser.token}"`);
    await press(page, "Start round 1");
    await expectText(page, '[part="pairings"]').toMatch(/Player 1.*Player 3.*Player 4.*Player 2/);
  },

  async "rookery-nickname"(open) {
    const page = await open();
    await enter(page, '[name="firstName"]', "John");
    await enter(page, '[name="lastName"]', "Doe");
    await expectText(page, RESULT).toBe("JOOE");
  },

  async "rookery-slots"(open) {
    const page = await open('reels="1,1"');
    await press(page, "Spin");
    await expectText(page, RESULT).toSatisfy((text) => {
      const [a, b, sum] = text.split(/[+=]/).map(Number);
      return a + b === sum;
    });
  },

  async "rookery-palindrome"(open) {
    const page = await open('lang="fa"');
    await enter(page, "input", "۱۴۴۱");
    await expectText(page, RESULT).toBe("۱۴۴۱ متقارن است");
  },

  async "rookery-number"() {
    const page = await browser.visit(
      hostPage('<form><rookery-number name="n"></rookery-number><button>Send</button></form>'),
    );
    await enter(page, "input", "1.5");
    await expectText(page, '[part="error"]').toContain("whole number");
    await enter(page, "input", "۱۲");
    await expectAddress(page).toMatch(/\?n=12$/);
  },

  async "rookery-quiz"(open) {
    const page = await open();
    await enter(page, '[name="number"]', "7");
    await expectText(page, 'p[role="status"]').toMatch(/^7 is (not )?lucky/);
  },
};

test("every element has a use below", async () => {
  expect(Object.keys(USES).sort()).toEqual((await widgetTags()).sort());
});

describe.for([
  ["Firefox", startFirefox],
  ["WebKit", startWebKit],
])("in %s", ([, start]) => {
  beforeAll(async () => {
    browser = await start();
  });
  afterAll(() => browser?.close());

  test.for(Object.keys(USES))("<%s> works", (tag) => USES[tag](openElement.bind(null, tag)));

  test("a game is played to mate", async () => {
    const game = await createGame({ timeControl: { initial: 600, increment: 0 } });
    const page = await openElement(
      "rookery-game",
      `game="${game.id}" token="${game.seats.white.token}"`,
    );
    for (const [move, reply] of [
      ["e2e4", "e5"],
      ["f1c4", "Nc6"],
      ["d1h5", "Nf6"],
    ]) {
      await dragMove(page, move);
      await expect.poll(async () => (await game.read()).turn).toBe("black");
      await game.play(reply);
      await expectText(page, MOVES).toContain(reply);
    }
    await click(page, '[data-square="h5"]');
    await click(page, '[data-square="f7"]');
    await expectText(page, STATUS).toMatch(/checkmate/i);
    expect((await game.read()).result).toMatchObject({ winner: "white", reason: "checkmate" });
  });

  test("the desk works", async () => {
    const page = await browser.visit(`${SERVER}/desk#tournaments`);
    await enter(page, '[name="key"]', inject("server").ownerKey);
    await press(page, "New tournament");
    await enter(page, "dialog textarea", "Ada\nOmid\nLina\nBo");
    await enter(page, 'dialog [name="name"]', "Friday blitz");
    await expectText(page, '[part="heading"]').toContain("Friday blitz");
  });
});
