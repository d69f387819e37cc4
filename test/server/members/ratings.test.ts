import { env } from "cloudflare:workers";
import { expect, test } from "vitest";
import { VARIANTS } from "../../../src/protocol/chess.ts";
import { HOUR, MINUTE } from "../../../src/protocol/time.ts";
import { findGame } from "../../../src/server/games/archive/store.ts";
import { gameChanged } from "../../../src/server/members/news.ts";
import {
  create,
  expectProblem,
  FOOLS_MATE,
  TestGame,
  useStoppedClock,
} from "../../support/games.ts";
import { asOwner } from "../../support/history.ts";
import { captureLog } from "../../support/log.ts";
import { memberGame, newMember } from "../../support/members.ts";

useStoppedClock();

// One game between two new players, by Glickman's formulas.
const NEW = { rating: 1500, deviation: 350, games: 0 };
const WON = { rating: 1662, deviation: 290, games: 1 };
const LOST = { rating: 1338, deviation: 290, games: 1 };
const DREW = { rating: 1500, deviation: 290, games: 1 };

const pair = async () => [await newMember("Ada"), await newMember("Bob")];
const ratedGame = (white, black) => memberGame(white, black, { rated: true });
const ratingsOf = (...members) =>
  Promise.all(
    members.map(async ({ id }) => (await asOwner("GET", `/v1/members/${id}`)).body.rating),
  );

async function blackWins(white, black) {
  const game = await ratedGame(white, black);
  await game.play(...FOOLS_MATE);
  await game.wait(1000);
  return game;
}

test("a rated game changes both ratings, and so does its rematch", async () => {
  const [ada, bob] = await pair();
  const game = await blackWins(ada, bob);
  expect(await ratingsOf(ada, bob)).toEqual([LOST, WON]);
  expect((await ada.call("GET", "/v1/me/games")).body.games).toMatchObject([
    { ratingChange: -162 },
  ]);

  await game.post("white", "rematch");
  const { next } = (await game.post("black", "rematch")).body.state;
  const rematch = new TestGame(next, { white: bob, black: ada });
  await rematch.play(...FOOLS_MATE);
  await rematch.wait(1000);
  expect((await ada.call("GET", "/v1/me/ratings")).body.history).toMatchObject([
    { game: game.id, rating: 1338, change: -162 },
    { game: next, rating: 1567, change: 229 },
  ]);
});

test("only two people who are members, playing chess from the start, can be rated", async () => {
  const [ada, bob] = await pair();
  const bot = await newMember("Engine", { bot: true });
  const rated = { rated: true, white: { member: ada.id }, black: { member: bob.id } };
  for (const black of [{ member: bot.id }, { computer: 1 }, { name: "Guest" }, "open", "invite"])
    expectProblem(await create({ ...rated, black }), 400, "invalid-request", "rated-players");
  const variant = VARIANTS.find((each) => each !== "standard" && each !== "chess960");
  expectProblem(await create({ ...rated, variant }), 400, "invalid-request", "rated-variant");
  const fen = "4k3/8/8/8/8/8/8/R3K3 w - - 0 1";
  expectProblem(await create({ ...rated, fen }), 400, "invalid-request", "rated-position");
  expect((await ada.call("POST", "/v1/games", rated)).status).toBe(403);
  expect((await create({ ...rated, variant: "chess960" })).body.game.rated).toBe(true);
});

test("a rated game has no takebacks", async () => {
  const game = await ratedGame(...(await pair()));
  await game.play("e4");
  expectProblem(await game.post("white", "takeback"), 409, "not-allowed", "rated");
});

test("an abort, a forfeit and a casual game change nothing", async () => {
  const [ada, bob] = await pair();
  const games = [await ratedGame(ada, bob), await ratedGame(ada, bob), await memberGame(ada, bob)];
  await games[0].post("white", "abort");
  const result = { score: "1-0", winner: "white", reason: "forfeit" };
  await games[1].room.amend(games[1].id, { type: "result", result });
  await games[2].play(...FOOLS_MATE);
  for (const game of games) await game.wait(1000);
  expect(await ratingsOf(ada, bob)).toEqual([NEW, NEW]);
  expect((await ada.call("GET", "/v1/me/games")).body.games).toHaveLength(3);
});

test("a failure between the two players, an eviction and repeats still rate it once", async () => {
  const [ada, bob] = await pair();
  await env.DB.exec(
    `CREATE TRIGGER outage BEFORE UPDATE ON members WHEN NEW.id = '${ada.id}' BEGIN SELECT RAISE(ABORT, 'outage'); END`,
  );
  const game = await blackWins(ada, bob);
  await game.wait(2 * HOUR);
  await game.evict();
  expect(await ratingsOf(ada, bob)).toEqual([NEW, NEW]);
  await env.DB.exec("DROP TRIGGER outage");
  await game.wait(10 * MINUTE);
  expect(await game.hasStorage()).toBe(false);
  const record = await findGame(env.DB, game.id);
  await Promise.all([gameChanged(env, record), gameChanged(env, record)]);
  expect(await ratingsOf(ada, bob)).toEqual([LOST, WON]);
});

test("a slow delivery still rates the game after a rematch offer's delivery has failed", async () => {
  captureLog();
  const [ada, bob] = await pair();
  const game = await ratedGame(ada, bob);
  await env.DB.exec(
    "CREATE TRIGGER no_rating BEFORE UPDATE ON members BEGIN SELECT RAISE(ABORT, 'outage'); END",
  );
  await game.post("black", "resign");
  await game.wait(0);
  const ended = await findGame(env.DB, game.id);
  await game.post("black", "rematch");
  await env.DB.exec("DROP TRIGGER no_rating");
  // The room takes this call's return for a confirmation.
  await gameChanged(env, ended);
  expect(await ratingsOf(ada, bob)).toEqual([WON, LOST]);
});

test("games that end at once count as if one followed the other", async () => {
  async function loseThree(end) {
    const ada = await newMember();
    const games = [];
    for (let i = 0; i < 3; i++) games.push(await ratedGame(ada, await newMember()));
    await end(games);
    return (await ratingsOf(ada))[0];
  }
  const together = await loseThree((games) =>
    Promise.all(games.map((game) => game.post("white", "resign"))),
  );
  const inTurn = await loseThree(async (games) => {
    for (const game of games) await game.post("white", "resign");
  });
  expect(together).toEqual({ ...inTurn, games: 3 });
});

test("a correction replaces the change, live or archived, and a late delivery cannot undo it", async () => {
  const [ada, bob] = await pair();
  const game = await blackWins(ada, bob);
  const stale = await findGame(env.DB, game.id);
  await asOwner("PUT", `${game.path}/result`, { score: "1-0" });
  await gameChanged(env, stale);
  expect(await ratingsOf(ada, bob)).toEqual([WON, LOST]);
  await game.wait(2 * HOUR);
  await asOwner("PUT", `${game.path}/result`, { score: "1/2-1/2" });
  expect(await ratingsOf(ada, bob)).toEqual([DREW, DREW]);
});

test("deleting subtracts the stored change once, and leaves later games as they were", async () => {
  const [ada, bob] = await pair();
  const first = await blackWins(ada, bob);
  await blackWins(bob, ada);
  const record = await findGame(env.DB, first.id);
  for (let i = 0; i < 2; i++) await asOwner("DELETE", first.path);
  await gameChanged(env, record);
  expect(await ratingsOf(ada, bob)).toMatchObject([
    { rating: 1500 + 229, games: 1 },
    { rating: 1500 - 229, games: 1 },
  ]);
  expect((await ada.call("GET", "/v1/me/ratings")).body.history).toMatchObject([{ rating: 1729 }]);
});

test("removing a member leaves her opponent's rating, until their game is deleted", async () => {
  const [ada, bob] = await pair();
  const game = await blackWins(ada, bob);
  await asOwner("DELETE", `/v1/members/${ada.id}?erase=true`);
  await game.wait(2 * HOUR);
  expect(await ratingsOf(bob)).toEqual([WON]);
  await asOwner("DELETE", game.path);
  expect(await ratingsOf(bob)).toEqual([NEW]);
});

test("the ranking's pages have everyone with a rated game once, best first", async () => {
  const [ada, bob] = await pair();
  await blackWins(ada, bob);
  await blackWins(...(await pair()));
  const whole = (await ada.call("GET", "/v1/ranking?limit=100")).body.ranking;
  const ratings = whole.map(({ member }) => member.rating);
  expect(ratings).toEqual(
    ratings.filter(({ games }) => games > 0).sort((a, b) => b.rating - a.rating),
  );
  const paged = [];
  for (let query = ""; query !== null; ) {
    const { body } = await ada.call("GET", `/v1/ranking?limit=1${query}`);
    paged.push(...body.ranking);
    query = body.cursor && `&cursor=${body.cursor}`;
  }
  expect(paged).toEqual(whole);
  expect(paged.at(-1).rank).toBe(paged.length);
});
