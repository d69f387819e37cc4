import { env } from "cloudflare:workers";
import { expect, test } from "vitest";
import { VARIANTS } from "../../../src/protocol/chess.ts";
import { DAY, HOUR, MINUTE } from "../../../src/protocol/time.ts";
import { findGame } from "../../../src/server/games/archive/store.ts";
import { gameChanged } from "../../../src/server/members/from-rooms.ts";
import { rateBoard } from "../../../src/server/ratings/boards.ts";
import {
  advance,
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
const NEW = { rating: 1500, deviation: 350, games: 0, provisional: true };
const WON = { rating: 1662, deviation: 290, games: 1, provisional: true };
const LOST = { rating: 1338, deviation: 290, games: 1, provisional: true };
const DREW = { rating: 1500, deviation: 290, games: 1, provisional: true };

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
  await game.play("e4", "e5");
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
    for (const game of games) await game.play("e4", "e5");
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
    ratings
      .filter(({ games }) => games > 0)
      .sort((a, b) => a.provisional - b.provisional || b.rating - a.rating),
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

const record = (white, black, result, fields) =>
  asOwner("POST", "/v1/results", { white: white.id, black: black.id, result, ...fields });

test.each([[[]], [["e4"]]])("a game that is resigned after %j is not rated", async (moves) => {
  const [ada, bob] = await pair();
  const game = await ratedGame(ada, bob);
  await game.play(...moves);
  await game.post("white", "resign");
  await game.wait(1000);
  expect(await ratingsOf(ada, bob)).toEqual([NEW, NEW]);
});

test("a rating is provisional until the fifth game, and is ranked after the others", async () => {
  const [[ada, bob], [newcomer, other]] = [await pair(), await pair()];
  await record(newcomer, other, "1-0");
  const marks = [];
  for (let i = 0; i < 5; i++) marks.push((await record(ada, bob, "1/2-1/2")).body.white.rating);
  expect(marks.map(({ provisional }) => provisional)).toEqual([true, true, true, true, false]);
  const { ranking } = (await ada.call("GET", "/v1/ranking?limit=100")).body;
  const placeOf = ({ id }) => ranking.findIndex(({ member }) => member.id === id);
  expect(placeOf(ada)).toBeLessThan(placeOf(newcomer));
});

test("deviation grows with absence, and the next game counts for more", async () => {
  const rated = async () => [
    await newMember("A", { rating: 1500 }),
    await newMember("B", { rating: 1500 }),
  ];
  const [steady, absent] = [await rated(), await rated()];
  for (const members of [steady, absent]) await record(...members, "1/2-1/2");
  const [before] = await ratingsOf(absent[0]);
  const atOnce = (await record(...steady, "1-0")).body.white.rating;
  advance(364 * DAY);
  const [after] = await ratingsOf(absent[0]);
  // 52 empty periods, each of which adds the volatility, 0.06 × 173.7178, in quadrature.
  expect(Math.abs(after.deviation - Math.hypot(before.deviation, 75.16))).toBeLessThan(1);
  const later = (await record(...absent, "1-0")).body.white.rating;
  expect(later.rating).toBeGreaterThan(atOnce.rating);
  expect(later.deviation).toBeGreaterThan(atOnce.deviation);
  expect(later.deviation).toBeLessThan(after.deviation);
});

test("correcting or deleting the first of many games leaves the deviation", async () => {
  const [ada, bob] = await pair();
  const first = `/v1/games/${(await record(ada, bob, "1-0")).body.game.id}`;
  for (let i = 0; i < 6; i++) await record(ada, bob, i % 2 ? "1-0" : "0-1");
  const [before] = await ratingsOf(ada);
  await asOwner("PUT", `${first}/result`, { score: "0-1" });
  expect((await ratingsOf(ada))[0].deviation).toBe(before.deviation);
  await asOwner("PUT", `${first}/result`, { score: "1-0" });
  expect(await ratingsOf(ada)).toEqual([before]);
  await asOwner("DELETE", first);
  expect(await ratingsOf(ada)).toMatchObject([{ deviation: before.deviation, games: 6 }]);
});

test("a game against a removed member stays rated when it is corrected", async () => {
  const [ada, bob] = await pair();
  const game = await blackWins(ada, bob);
  await asOwner("DELETE", `/v1/members/${ada.id}?erase=true`);
  await asOwner("PUT", `${game.path}/result`, { score: "1-0" });
  expect(await ratingsOf(bob)).toEqual([LOST]);
});

test("a starting rating holds until her first rated game", async () => {
  const [ada, bob] = [await newMember("Ada", { rating: 2105 }), await newMember("Bob")];
  const setRating = (member, rating) => asOwner("PUT", `/v1/members/${member.id}`, { rating });
  const start = { rating: 2105, deviation: 150, games: 0, provisional: false };
  expect(ada.rating).toEqual(start);
  expect((await setRating(bob, 900)).body.rating).toEqual({ ...start, rating: 900 });
  expect((await setRating(bob, null)).body.rating).toEqual(NEW);
  const { game } = (await record(ada, bob, "0-1")).body;
  expectProblem(await setRating(ada, 2200), 409, "not-allowed", "already-rated");
  await asOwner("DELETE", `/v1/games/${game.id}`);
  expect(await ratingsOf(ada, bob)).toEqual([start, NEW]);
});

test("a result from a real board is rated once, and is among her games", async () => {
  const [ada, bob] = await pair();
  const fields = { playedOn: "2099-12-24", key: "evening-1" };
  for (let i = 0; i < 2; i++) {
    const { status, body } = await record(ada, bob, "1-0", fields);
    expect([status, body.white.rating, body.black.rating]).toEqual([201, WON, LOST]);
  }
  const { games } = (await bob.call("GET", "/v1/me/games")).body;
  expect(games).toMatchObject([{ playedOn: "2099-12-24", ratingChange: -162 }]);
  expect((await bob.call("GET", `/v1/games/${games[0].id}/game.pgn`)).body).toContain(
    '[Date "2099.12.24"]',
  );
  expectProblem(await record(ada, ada, "1-0"), 400, "invalid-request", "rated-players");
  expectProblem(await record(ada, { id: "x" }, "1-0"), 400, "invalid-request", "no-such-member");
  expectProblem(await record(ada, bob, "1-0", { playedOn: "2100-02-01" }), 400, "invalid-request");
});

test("an event's board follows its score and its players, and not a late call", async () => {
  const [[ada, bob], cy] = [await pair(), await newMember("Cy")];
  const board = { id: `event/${ada.id}`, white: ada.id, black: bob.id, at: Date.now() };
  const steps = [
    [{ seq: 1, score: "1-0" }, [WON, LOST, NEW]],
    [{ seq: 1, score: "1-0" }, [WON, LOST, NEW]],
    [{ seq: 2, score: "1/2-0" }, [DREW, LOST, NEW]],
    [{ seq: 3, score: "0-1", black: cy.id }, [LOST, NEW, WON]],
    [{ seq: 2, score: "1/2-0" }, [LOST, NEW, WON]],
    [{ seq: 4, score: "+/-", black: cy.id }, [NEW, NEW, NEW]],
  ];
  for (const [change, ratings] of steps) {
    await rateBoard(env.DB, { ...board, ...change });
    expect(await ratingsOf(ada, bob, cy)).toEqual(ratings);
  }
});

test("a board's result that is cleared and entered again counts as if entered once", async () => {
  async function ratingsAfter(scores) {
    const [[ada, bob], cy] = [await pair(), await newMember("Cy")];
    // It is Bob's first game, and not Ada's.
    await record(ada, cy, "1-0");
    const board = { id: `event/${ada.id}`, white: ada.id, black: bob.id, at: Date.now() };
    for (const [seq, score] of scores.entries()) await rateBoard(env.DB, { ...board, seq, score });
    return await ratingsOf(ada, bob);
  }
  const once = await ratingsAfter(["0-1"]);
  expect(await ratingsAfter(["1-0", null, "0-1", "+/-", "0-1"])).toEqual(once);
});
