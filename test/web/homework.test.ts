// Each test has a server of its own, because the desk shows all of a server's groups.
import { text } from "node:stream/consumers";
import { expect, test } from "vitest";
import { GroupClient, HomeworkClient, MemberClient } from "../../src/client/index.ts";
import { expectText, press, visit } from "../support/browser.ts";
import { answer, check, openDesk } from "../support/browser-desk.ts";
import { clickMove, PHONE, STATUS, square } from "../support/browser-games.ts";
import { serverForTest } from "../support/test-server.ts";

const LONG = 240_000;
const MATE = '[FEN "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1"]\n\n1. Ra8# *\n\n';
const choose = (page, name) => page.getByRole("radio", { name, exact: true }).check();
const expectCell = (desk, name) => desk.getByRole("button", { name, exact: true }).waitFor();

async function newSchool() {
  const server = await serverForTest();
  const groups = new GroupClient(server.url, server.ownerKey);
  const members = new MemberClient(server.url, server.ownerKey);
  const [group, other] = [
    (await groups.create("5a")).value.id,
    (await groups.create("5b")).value.id,
  ];
  const add = async (name, fields = { group }) => (await members.add({ name, ...fields })).value;
  const [ann, bob, teacher] = [await add("Ann"), await add("=Bob"), await add("Tess", {})];
  for (const id of [group, other]) await groups.setRole(id, teacher.member.id, "teacher");
  const homework = new HomeworkClient(server.url, teacher.token);
  return { server, members, homework, group, other, ann, bob, teacher };
}

test("a teacher sets puzzles, a pupil solves them, and the grid fills in", {
  timeout: LONG,
}, async () => {
  const { server, homework, other, ann, teacher } = await newSchool();
  const pupil = await visit(ann.url, PHONE);
  const desk = await visit(teacher.url, PHONE);
  await desk.locator('[part="name"]').waitFor();
  await desk.goto(`${server.url}/desk#homework`);
  await press(desk, "New homework");
  await desk.getByRole("checkbox", { name: /^Ra5 Re5/ }).check();
  await check(desk, "library");
  await choose(desk, "PGN or CSV");
  await desk.getByLabel("Paste the puzzles").fill(MATE + MATE.replace("Ra8#", "Rh8"));
  await press(desk, "Add these puzzles");
  await expectText(desk, "rookery-homework-text .error").toContain("Line 7 cannot be read. 1. Rh8");
  await desk.getByLabel("Paste the puzzles").fill(MATE);
  await press(desk, "Add these puzzles");
  await desk.getByLabel("Title").fill("Two r");
  await desk.getByLabel("Title").press("Backspace");
  expect(await desk.getByLabel("Title").inputValue()).toBe("Two ");
  await desk.getByLabel("Title").fill("Rooks");
  await desk.getByLabel("Due on").fill("2031-01-15");
  await desk.reload();
  await press(desk, "Try it as a pupil");
  await expectText(desk, STATUS).toBe("Reach a marked square in 2 moves.");
  await press(desk, "Stop trying");
  await desk.getByRole("button", { name: "Set this homework" }).dblclick();
  await expectCell(desk, "Ann, puzzle 2: Not tried");

  await expectText(pupil, '[part="homework"] li').toContain(
    "Rooks 0 of 2 solved · Due Jan 15, 2031",
  );
  await press(pupil, "Start : Rooks");
  for (const move of ["a1e1", "e1e5"]) await clickMove(pupil, move);
  await expectCell(desk, "Ann, puzzle 1: Solved at once");
  await pupil.reload();
  await expectText(pupil, '[part="heading"]').toContain("Puzzle 2 of 2");
  await clickMove(pupil, "a1a7");
  await expectCell(desk, "Ann, puzzle 2: Not solved");
  await clickMove(pupil, "a1a8");
  await pupil.getByText("You have finished this homework, and solved 2 of 2.").waitFor();
  await check(pupil, "pupil");
  await press(desk, "Ann, puzzle 2: Solved with mistakes or hints");
  await expectText(desk, ".cell").toMatch(/1 mistake Ra7\? Ra8#/);
  await check(desk, "grid");

  const download = desk.waitForEvent("download");
  await press(desk, "Download as a spreadsheet");
  expect((await text(await (await download).createReadStream())).split("\r\n").slice(1, 3)).toEqual(
    ["'=Bob,0,0,0,Not tried,Not tried", "Ann,2,1,0,Solved at once,Solved with mistakes or hints"],
  );

  await press(desk, "Use again");
  await desk.getByLabel("Group").selectOption({ label: "5b" });
  await press(desk, "Set this homework");
  await desk.getByText("This group has no pupils yet.").waitFor();
  expect((await homework.list(other)).value.homework).toMatchObject([
    { title: "Rooks", puzzleCount: 2 },
  ]);
  await desk.goBack();
  await press(desk, "Delete");
  await answer(desk);
  await desk.getByText("This group has no homework yet.").waitFor();
});

test("on a slow line the grid fills in while the class works, and its file has the same order", async () => {
  const { server, members, homework, group, ann } = await newSchool();
  await members.addMany(["Zoe", "Émile"].map((name) => ({ name, group })));
  const { id } = (await homework.set(group, { title: "Mates", puzzles: MATE.repeat(20) })).value;
  const desk = await openDesk(server, "#homework");
  const slowerThanTheChanges = 1500;
  await desk.route("**/v1/homework/*/results", (route) => {
    setTimeout(() => route.continue().catch(() => {}), slowerThanTheChanges);
  });
  await press(desk, "Results : Mates");
  const hers = new HomeworkClient(server.url, ann.token);
  const cellsAfterAttempt = async () => {
    await hers.attempt(id, { puzzle: 0, moves: ["a1a8"] });
    return await desk.getByRole("button", { name: "Ann, puzzle 1: Solved at once" }).count();
  };
  await expect.poll(cellsAfterAttempt, { interval: 200, timeout: 30_000 }).toBe(1);

  // The numbers of puzzles that have scrolled away must not stand over the names.
  await press(desk, "Ann, puzzle 20: Not tried");
  const overTheNames = await desk.getByRole("columnheader", { name: "Pupil" }).evaluate((cell) => {
    cell.scrollIntoView({ block: "center" });
    const { x, y, width, height } = cell.getBoundingClientRect();
    return cell.getRootNode().elementFromPoint(x + width / 2, y + height / 2).textContent;
  });
  expect(overTheNames).toBe("Pupil");

  const download = desk.waitForEvent("download");
  await press(desk, "Download as a spreadsheet");
  expect(await text(await (await download).createReadStream())).toMatch(/Ann.*Émile.*Zoe/s);
});

test("moves made offline are sent later, and another device goes on from there", {
  timeout: LONG,
}, async () => {
  const { homework, group, ann } = await newSchool();
  const { id } = (await homework.set(group, { title: "Mates", puzzles: MATE.repeat(3) })).value;
  const pupil = await visit(ann.url, PHONE);
  await press(pupil, "Start : Mates");
  await square(pupil, "a1").waitFor();
  await pupil.context().setOffline(true);
  await press(pupil, "Hint");
  await clickMove(pupil, "a1a8");
  await pupil.getByText("They are kept here").waitFor();
  await pupil.context().setOffline(false);
  const first = async () => (await homework.results(id)).value.pupils[1].puzzles[0];
  await expect.poll(first).toMatchObject({ solved: true, hints: 1 });

  const elsewhere = await visit(ann.url.replace("#", "?lang=fa#"), PHONE);
  await press(elsewhere, "ادامه : Mates");
  await expectText(elsewhere, '[part="heading"]').toContain("۲ از ۳");
  await check(elsewhere, "Persian");
});

test("puzzles come from a pupil's mistake, and from a position of one's own", {
  timeout: LONG,
}, async () => {
  const { server, members, homework, group, ann, bob } = await newSchool();
  const seats = { white: { member: bob.member.id }, black: { member: ann.member.id } };
  const { game } = (await members.createGame(seats)).value;
  for (const [ply, move] of "e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7#".split(" ").entries()) {
    const headers = { Authorization: `Bearer ${[bob, ann][ply % 2].token}` };
    await fetch(`${server.url}/v1/games/${game.id}/moves`, {
      method: "POST",
      headers,
      body: JSON.stringify({ move }),
    });
  }
  const desk = await openDesk(server, "#homework");
  await press(desk, "New homework");
  await choose(desk, "A pupil's game");
  await press(desk, "Review");
  await desk.locator(".offered").getByRole("checkbox").check();

  await choose(desk, "My own position");
  await press(desk, "Clear the board");
  for (const [piece, place] of [
    ["white king", "g6"],
    ["black king", "g8"],
    ["white queen", "a1"],
  ]) {
    await choose(desk, piece);
    await square(desk, place).click();
  }
  await press(desk, "Use this position");
  await desk.getByText("Play the solution").waitFor();
  await clickMove(desk, "a1a8");
  await check(desk, "solution");
  await press(desk, "Add this puzzle");
  await desk.getByLabel("Title").fill("Ours");
  await press(desk, "Set this homework");
  await expectCell(desk, "Ann, puzzle 2: Not tried");

  const [{ id }] = (await homework.list(group)).value.homework;
  const hers = new HomeworkClient(server.url, ann.token);
  const solves = async (puzzle, move) =>
    (await hers.attempt(id, { puzzle, moves: [move] })).value.solved;
  expect([await solves(0, "g8f6"), await solves(0, "g7g6"), await solves(1, "a1g7")]).toEqual([
    false,
    true,
    true,
  ]);
  expect((await hers.get(id)).value.puzzles).not.toMatch(/Ann|Bob|Rules/);
});
