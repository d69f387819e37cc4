import { describe, expect, test } from "vitest";
import { DAY, HOUR, MINUTE } from "../../../src/protocol/time.ts";
import { call } from "../../support/api.ts";
import {
  breakHistory,
  expectProblem,
  FOOLS_MATE,
  newGame,
  TestGame,
  useStoppedClock,
} from "../../support/games.ts";
import { asOwner, importPgn } from "../../support/history.ts";
import { TestSocket } from "../../support/socket.ts";

useStoppedClock();

const rule = (game, score) => asOwner("PUT", `${game.path}/result`, { score });
const reissue = (game, color) => asOwner("POST", `${game.path}/seats/${color}`);
const rename = (game, color, player) => asOwner("PUT", `${game.path}/players/${color}`, player);
const gamesOf = async (player) =>
  (await asOwner("GET", `/v1/games?${new URLSearchParams({ player })}`)).body.games.map(
    ({ id }) => id,
  );

test("a ruling ends a live game, and a correction does not lengthen the room's life", async () => {
  const game = await newGame({ timeControl: { initial: 300 } });
  const watcher = await TestSocket.open(game);
  await game.play("e4", "e5");
  const result = { score: "1-0", winner: "white", reason: "adjudication" };
  expect((await rule(game, "1-0")).body).toMatchObject({
    seq: 3,
    result,
    clock: { running: null },
  });
  expect((await rule(game, "1-0")).body.seq).toBe(3);
  await game.wait(HOUR - MINUTE);
  await rule(game, "*");
  await game.wait(MINUTE);
  expect(await watcher.closed).toBe(4000);
  expect(watcher.events.slice(2).map(({ state }) => state.result.score)).toEqual(["1-0", "*"]);
});

test("a new token unseats the old one's sockets, and only those", async () => {
  const game = await newGame();
  const [white, black] = [
    await TestSocket.seated(game, "white"),
    await TestSocket.seated(game, "black"),
  ];
  game.seats.white = (await reissue(game, "white")).body;
  expect(await white.hear(({ type }) => type === "error")).toMatchObject({
    id: 1,
    reason: "token-replaced",
  });
  await game.evict();
  expect((await white.ask({ type: "move", move: "e4" })).code).toBe("unauthorized");
  await game.play("e4");
  expect((await black.ask({ type: "move", move: "e5" })).type).toBe("ok");
});

test("a new token and a new name reach the rematches, up to one that was deleted", async () => {
  const games = [await newGame({ white: { name: "Rude Word" }, black: { name: "Bea" } })];
  for (let count = 0; count < 3; count++) {
    const last = games.at(-1);
    await last.play(...FOOLS_MATE);
    for (const color of ["white", "black"]) await last.post(color, "rematch");
    const { white, black } = last.seats;
    games.push(new TestGame((await last.read()).next, { white: black, black: white }));
  }
  await asOwner("DELETE", games.pop().path);

  const [first] = games;
  const { token } = (await reissue(first, "white")).body;
  expect((await rename(first, "white", { name: "Ann" })).body.id).toBe(first.id);
  for (const [index, { path }] of games.entries()) {
    expectProblem(await call("GET", path, first.seats.white), 401, "unauthorized");
    const [you, other] = index % 2 ? ["black", "white"] : ["white", "black"];
    expect((await call("GET", path, { token })).body).toMatchObject({
      you,
      players: { [you]: { name: "Ann" }, [other]: { name: "Bea" } },
    });
  }
});

describe.each([
  ["has just ended", 0],
  ["is archived", DAY],
])("in a game that %s", (_, age) => {
  async function finished(settings) {
    const game = await newGame(settings);
    await game.play(...FOOLS_MATE);
    await game.wait(age);
    return game;
  }

  test("a result is corrected, and nothing else changes", async () => {
    const game = await finished({ timeControl: { initial: 300 } });
    const { seq, updatedAt: _, ...before } = await game.read();
    expect((await rule(game, "0-1")).body.result.reason).toBe("checkmate");
    await rule(game, "1/2-1/2");
    const result = { score: "1/2-1/2", winner: null, reason: "adjudication" };
    expect(await game.read()).toMatchObject({ ...before, seq: seq + 1, result });
    expect(JSON.parse((await game.historyRow()).result)).toEqual(result);
    expect(await game.hasStorage()).toBe(age === 0);
  });

  test("a token is replaced", async () => {
    const game = await finished();
    const { token, url } = (await reissue(game, "black")).body;
    expect(url).toContain(`/play/${game.id}#token=${token}`);
    expect((await call("GET", game.path, { token })).body.you).toBe("black");
    expectProblem(await call("GET", game.path, game.seats.black), 401, "unauthorized");
  });

  test("both names are changed at once, in searches too", async () => {
    const game = await finished({ white: { name: `Rude Word${age}` } });
    await Promise.all([
      rename(game, "white", { name: `Ann Lee${age}` }),
      rename(game, "black", {}),
    ]);
    expect(await game.read()).toMatchObject({
      players: { white: { name: `Ann Lee${age}` }, black: { name: null, nickname: "BLACK" } },
    });
    expect(await gamesOf(`Rude Word${age}`)).toEqual([]);
    expect(await gamesOf(`Lee${age}, Ann`)).toEqual([game.id]);
    expect((await call("GET", game.path, game.seats.white)).body.you).toBe("white");
  });
});

test("an imported game's PGN follows, and keeps its notes", async () => {
  await importPgn('[White "Rude Import"]\n[Result "1-0"]\n\n1. e4 {Best by test} e5 1-0');
  const game = new TestGame((await gamesOf("Rude Import"))[0]);
  await rename(game, "white", { name: 'A "$&" B' });
  await rule(game, "0-1");
  const pgn = (await call("GET", `${game.path}/game.pgn`)).body;
  expect(pgn).toContain('[White "A \\"$&\\" B"]');
  expect(pgn).toContain('[Result "0-1"]');
  expect(pgn).toContain("{Best by test} 1... e5 0-1\n");
});

test("a finished game's correction is confirmed only once history, and so a backup, has it", async () => {
  const [old, live] = [await newGame(), await newGame()];
  await old.play(...FOOLS_MATE);
  await old.wait(2 * HOUR);
  const mend = await breakHistory();
  const [refused, ruled] = [await rule(old, "1-0"), await rule(live, "1-0")];
  await mend();
  expectProblem(refused, 503, "unavailable", "database");
  expect(ruled.status).toBe(200);
  expect((await rule(old, "1-0")).status).toBe(200);
  const { games } = (await asOwner("GET", "/v1/games?status=over")).body;
  expect(games.find(({ id }) => id === old.id).result.score).toBe("1-0");
});

test("what cannot be amended is refused", async () => {
  const waiting = await newGame({ white: { computer: 1 }, black: "invite" });
  expectProblem(await rule(waiting, "1-0"), 409, "not-started");
  expectProblem(await rule(waiting, "2-0"), 400, "invalid-request");
  expectProblem(await reissue(waiting, "white"), 409, "not-allowed", "no-person");
  expectProblem(await rename(waiting, "black", {}), 409, "not-allowed", "no-person");
  expectProblem(await reissue(waiting, "green"), 400, "invalid-request");
  const missing = new TestGame("e".repeat(24));
  expectProblem(await rule(missing, "1-0"), 404, "not-found");
  expect(await missing.hasStorage()).toBe(false);
});
