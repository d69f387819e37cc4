import { env } from "cloudflare:workers";
import { beforeEach, expect, test } from "vitest";
import { newGame, useStoppedClock } from "../../support/games.ts";
import { asOwner, importPgn, storedCount } from "../../support/history.ts";
import { memberGame, newMember } from "../../support/members.ts";
import { newTournament } from "../../support/tournaments.ts";

useStoppedClock();
beforeEach(() => env.DB.exec("DELETE FROM games"));

const exported = async () => (await asOwner("GET", "/v1/games.pgn")).body;

test("games that were played here are duplicates, in mid-game and after an erasure too", async () => {
  const [ada, bob] = [await newMember("Ada Erased"), await newMember("Bob")];
  const game = await memberGame(ada, bob);
  await game.play("e4", "e5");
  const early = (await asOwner("GET", `${game.path}/game.pgn`)).body;
  await game.play("Nf3");
  await game.post("black", "resign");
  await game.wait(1000);
  const whole = await exported();
  await asOwner("DELETE", `/v1/members/${ada.id}?erase=true`);

  const moved = whole.replace("rookery.test", "old.example");
  for (const options of [{}, { replace: true }, { dryRun: true }]) {
    expect((await importPgn(early + whole + moved, options)).body).toMatchObject({
      imported: 0,
      duplicates: 3,
      games: Array(3).fill({ id: game.id }),
    });
  }
  expect(await storedCount()).toBe(1);
  expect(await exported()).not.toContain("Erased");
});

test("another game under the tags of an export is new", async () => {
  const game = await newGame();
  await game.play("e4", "e5");
  await game.post("white", "resign");
  await game.wait(1000);
  expect((await importPgn((await exported()).replace("1. e4", "1. d4"))).body.imported).toBe(1);
});

test("a corrected import is a duplicate as it was, and as it is", async () => {
  const file = '[White "Jane Roe"]\n[Black "John Doe"]\n\n1. e4 e5 1-0\n\n';
  const [{ id }] = (await importPgn(file)).body.games;
  await asOwner("PUT", `/v1/games/${id}/players/white`, { name: "Jane Smith" });
  await asOwner("PUT", `/v1/games/${id}/result`, { score: "0-1" });
  const { body } = await importPgn((await exported()) + file);
  expect(body).toMatchObject({ imported: 0, duplicates: 2, games: [{ id }, { id }] });
  expect((await importPgn(file.replace("John", "Jim"))).body.imported).toBe(1);
});

test("the pairings of an event on real boards are duplicates", async () => {
  const event = await newTournament({ online: false });
  await asOwner("PUT", `${event.path}/rounds/1`, {});
  const { body } = await importPgn((await asOwner("GET", `${event.path}/games.pgn`)).body);
  expect([body.imported, body.duplicates > 0, await storedCount()]).toEqual([0, true, 0]);
});
