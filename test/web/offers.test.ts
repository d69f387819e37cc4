import { expect, test } from "vitest";
import { expectText, hostPage, press, visit } from "../support/browser.ts";
import { clickMove, createGame, expectMoves, STATUS, seated } from "../support/browser-games.ts";

test("offers are declined, withdrawn and accepted", async () => {
  const game = await createGame();
  await game.play("e4 e5 Nf3");
  const [white, black] = [await game.sit("white"), await game.sit("black")];
  await press(white, "Take back");
  await press(black, "Accept");
  await expectMoves(white).toBe("e4 e5");

  await press(white, "Offer draw");
  await expectText(black, '[part="notice"] p').toBe("John Doe offers a draw");
  await press(black, "Decline");
  await press(white, "Offer draw");
  await press(white, "Withdraw");
  await expectText(white, '[part="notice"]').toBe("");
  await expectText(black, '[part="notice"]').toBe("");
  await press(black, "Offer draw");
  await press(white, "Accept");
  await expectText(black, STATUS).toBe("Draw · By agreement Jane Roe moved to E5 (e5)");
});

test("a repetition can be claimed", async () => {
  const game = await createGame();
  await game.play("Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8");
  const page = await game.sit("black");
  await press(page, "Claim draw");
  await expectText(page, STATUS).toContain("Draw · Threefold repetition");
});

test("resigning asks first, and a reload returns both players to the rematch", async () => {
  const game = await createGame();
  await game.play("e4 e5");
  const [white, black] = [await game.sit("white"), await visit(game.seats.black.url)];
  await press(white, "Resign");
  await press(white, "Keep playing");
  expect((await game.read()).status).toBe("active");
  await press(white, "Resign");
  await press(white, "Yes, resign");
  await press(black, "Rematch");
  await press(white, "Accept");
  await expectText(black, STATUS).toBe("Your move You play White");
  await expectText(white, STATUS).toBe("White to move You play Black");
  expect(black.url()).toBe(game.url.replace(game.id, (await game.read()).next));

  await Promise.all([white.reload(), black.reload()]);
  await seated(black);
  await clickMove(black, "d2d4");
  await expectText(white, STATUS).toBe("Your move Jane Roe moved to D4 (d4)");

  await black.goto(game.url);
  await expectMoves(black).toBe("e4 e5");
  await press(black, "Go to the rematch");
  await seated(black);
  await expectMoves(black).toBe("d4");
});

test("two at one screen need no second answer", async () => {
  const page = await visit(hostPage("<rookery-game></rookery-game>"));
  await page.getByLabel("Two at this screen").check();
  await press(page, "Start game");
  await seated(page);
  for (const [move, played] of [
    ["e2e4", "e4"],
    ["e7e5", "e4 e5"],
    ["g1f3", "e4 e5 Nf3"],
  ]) {
    await clickMove(page, move);
    await expectMoves(page).toBe(played);
  }
  await press(page, "Take back");
  await expectMoves(page).toBe("e4 e5");
  await press(page, "Offer draw");
  await press(page, "Yes, draw");
  await expectText(page, STATUS).toContain("Draw · By agreement");
  await press(page, "New game");
  await page.reload();
  await page.getByRole("button", { name: "Start game" }).waitFor();
});
