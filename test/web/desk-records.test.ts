import { expect, test } from "vitest";
import { MemberClient, RookeryClient } from "../../src/client/index.ts";
import { answer, check, openDesk, pressIn } from "../support/browser-desk.ts";
import { serverForTest } from "../support/test-server.ts";

const press = (page, name) =>
  page.getByRole("button", { name, exact: true }).filter({ visible: true }).first().click();
const message = (page) => page.locator(".message").textContent();

test("an evening's results are entered on a phone, once each", async () => {
  const server = await serverForTest();
  const club = new MemberClient(server.url, server.ownerKey);
  await club.addMany([{ name: "Ann Lee" }, { name: "Abe Roe" }]);
  const ratings = async () =>
    (await club.list()).value.members.map(({ rating }) => [rating.rating, rating.games]);
  const desk = await openDesk(server, "#members");
  await pressIn(desk, "Abe Roe", "Starting rating");
  await desk.locator('dialog [name="rating"]').fill("۱۵۰۰");
  await answer(desk);

  await press(desk, "Results");
  await desk.locator('[name="white"]').selectOption({ label: "Ann Lee" });
  await desk.locator('[name="black"]').selectOption({ label: "Abe Roe" });
  // The first answer is lost, and the client asks again.
  const lose = async (route) => {
    await route.fetch();
    await route.abort();
  };
  await desk.route("**/v1/results", lose, { times: 1 });
  await desk.getByRole("button", { name: "White won" }).dblclick();
  await expect.poll(() => message(desk), { timeout: 20_000 }).toContain("is rated");
  const [[won], [lost]] = await ratings();
  expect(await ratings()).toEqual([
    [won, 1],
    [lost, 1],
  ]);
  expect(won).toBeGreaterThan(1500);
  await check(desk, "results");

  await desk.reload();
  await pressIn(desk, "Ann Lee", "Correct");
  await desk.locator('dialog [name="score"]').selectOption("0-1");
  await answer(desk);
  await desk
    .locator("li.entry:visible", { hasText: `${3000 - won}?` })
    .getByText("Black won")
    .waitFor();
  await pressIn(desk, "Ann Lee", "Delete");
  await answer(desk);
  expect(await ratings()).toEqual([
    [1500, 0],
    [1500, 0],
  ]);
});

test("an import asks about an unclear encoding and an open label, and a surname finds its games", async () => {
  const server = await serverForTest();
  const desk = await openDesk(server, "#import");
  const file = (name, white, encoding) => ({
    name,
    mimeType: "text/plain",
    buffer: Buffer.from(`[White "${white}"]\n\n1. e4 *\n`, encoding),
  });
  const form = desk.getByRole("region", { name: "Import" });
  await form
    .getByLabel("PGN files")
    .setInputFiles([
      file("a.pgn", "Müller, Jan", "utf8"),
      file("b.pgn", "W\xf3jcik, \xa3ucja", "latin1"),
    ]);
  await form.getByLabel("Label", { exact: true }).fill("Backup");
  await form.getByLabel("Let anyone who knows").check();
  await press(desk, "Import games");
  await expect
    .poll(() => form.getByRole("alert").last().textContent(), { timeout: 20_000 })
    .toMatch(/Łucja.*£ucja/);
  const stranger = new RookeryClient(server.url);
  const listed = async () =>
    (await stranger.listGames({ label: "Backup" })).value.games.map(
      ({ players }) => players.white.name,
    );
  expect(await listed()).toEqual([]);
  await form.getByLabel("Encoding").selectOption({ label: "Wójcik, Łucja (windows-1250)" });
  await press(desk, "Import games");
  await expect.poll(listed, { timeout: 20_000 }).toEqual(["Wójcik, Łucja", "Müller, Jan"]);

  await press(desk, "Games");
  const search = desk.getByRole("search");
  await search.locator('[name="player"]').fill("wojcik");
  await search.locator('[name="label"]').fill("BACKUP");
  await press(desk, "Search");
  await expect
    .poll(() => desk.locator("li.entry:visible .white").allTextContents())
    .toEqual(["Wójcik, Łucja"]);
});
