import { expect, test } from "vitest";
import {
  accessibilityFaults,
  expectText,
  hostPage,
  newVisitor,
  press,
  SERVER,
  visit,
} from "../support/browser.ts";
import {
  clickMove,
  createGame,
  ERROR,
  expectMoves,
  expectSquare,
  PHONE,
  STATUS,
  seated,
  squaresWith,
} from "../support/browser-games.ts";

const DRAGONS = {
  name: "<b>Dragons</b>",
  start: "8/1P5p/7p/8/8/8/8/X7 w - - 0 1",
  pieces: { x: { moves: "mRcpR", name: "Dragon" } },
  promoteTo: "xk",
  check: "none",
  goals: [{ type: "reach", piece: "x", white: ["h8"], black: [] }],
};
const inside = (rules, attributes = "") =>
  `<rookery-game ${attributes}><script type="application/json">${JSON.stringify(rules)}</script></rookery-game>`;

test("a document inside the element is explained, played to its goal, and listed by name", async () => {
  const page = await visit(hostPage(inside(DRAGONS, 'label="dragons"')), PHONE);
  await page.getByLabel("Two at this screen").check();
  await press(page, "Start game");
  await expectSquare(page, "a1").toBe("a1, white dragon");
  await expectSquare(page, "h8").toBe("h8, White's goal square");
  await press(page, "Some pieces move differently. See how");
  await expectText(page, '[part="help"]').toContain("White wins by bringing a Dragon to h8.");
  await expectText(page, '[part="help"]').toContain(
    "To capture, slides any distance straight, over exactly one piece.",
  );
  expect(await accessibilityFaults(page)).toEqual([]);

  await clickMove(page, "b7b8");
  await page.getByRole("button", { name: "King", exact: true }).waitFor();
  await press(page, "Dragon");
  await expectMoves(page).toBe("b8=X");
  await clickMove(page, "h6h5");
  await expectMoves(page).toBe("b8=X h5");
  await clickMove(page, "b8h8");
  await expectText(page, STATUS).toContain("White wins · Goal square reached");
  await page.goto(hostPage('<rookery-games label="dragons"></rookery-games>'));
  await expectText(page, '[part="game"]').toContain("<b>Dragons</b>");
});

test("a premove may promote to an added piece, and checks are counted", async () => {
  const game = await createGame({ rules: DRAGONS, fen: DRAGONS.start.replace(" w ", " b ") });
  const page = await game.sit("white");
  await clickMove(page, "b7b8");
  await press(page, "Dragon");
  await game.play("h5");
  await expectMoves(page).toBe("h5 b8=X");

  const threeCheck = await createGame({ variant: "threeCheck" });
  await threeCheck.play("e4 f5 Qh5+");
  await page.goto(threeCheck.url);
  await expectText(page, '[part="checks"]').toBe("Checks: 0 of 3 Checks: 1 of 3");
});

test("the variant attribute takes the named variants, kings or none", async () => {
  const page = await visit(
    hostPage('<rookery-game exercise variant="kingofthehill"></rookery-game>'),
  );
  await seated(page);
  expect(await squaresWith(page, ".goal")).toEqual(["d4", "d5", "e4", "e5"]);
  await page.goto(hostPage('<rookery-game exercise computer="1" variant="horde"></rookery-game>'));
  await clickMove(page, "b5b6");
  await expectMoves(page).toMatch(/^b6 \S+$/);
});

test("rules from an address: a wrong file warns the author, and a changed one drops the game", async () => {
  const page = await newVisitor();
  const warnings = [];
  page.on("console", (message) => warnings.push(message.text()));
  let json = { name: "Wrong", pieces: { n: { moves: "NY" } } };
  await page.route("**/club.json", (route) =>
    route.fulfill({ json, headers: { "Access-Control-Allow-Origin": "*" } }),
  );
  await page.goto(hostPage(`<rookery-game rules="${SERVER}/club.json"></rookery-game>`));
  await expectText(page, ERROR).toBe("This page's rules cannot be played.");
  expect(warnings.join()).toContain('pieces.n.moves has "Y"');

  json = DRAGONS;
  await page.reload();
  await press(page, "Start game");
  await expectText(page, STATUS).toContain("Waiting");
  await page.reload();
  await expectText(page, STATUS).toContain("Waiting");
  json = { ...DRAGONS, mustCapture: true };
  await page.reload();
  await page.getByRole("button", { name: "Start game" }).waitFor();
});

test("Anyone pairs only equal documents, however they are spelled", async () => {
  const seek = async (name, moves) => {
    const page = await visit(
      hostPage(inside({ name: "Leapers", pieces: { n: { moves } } }, 'label="leapers"')),
    );
    await page.getByLabel("Anyone").check();
    await page.getByLabel("Your name").fill(name);
    await press(page, "Start game");
    await page.locator(STATUS).waitFor();
    return page;
  };
  const other = await seek("Cy", "NZ");
  await seek("Ann", "NC");
  const page = await seek("Bob", "LN");
  await expectText(page, '[part="player"] .name').toMatch(/Ann Bob|Bob Ann/);
  await expectText(other, STATUS).toContain("Waiting");
});
