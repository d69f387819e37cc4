import { runDurableObjectAlarm } from "cloudflare:test";
import { describe, expect, test } from "vitest";
import { DAY, MINUTE, SECOND } from "../../../src/protocol/time.ts";
import { call } from "../../support/api.ts";
import { advance, expectProblem, FOOLS_MATE, useStoppedClock } from "../../support/games.ts";
import { TestSocket } from "../../support/socket.ts";
import { createTournament, field, newTournament } from "../../support/tournaments.ts";

useStoppedClock();

const pairs = (boards) => boards.map(({ white, black }) => `${white}-${black}`).join(" ");
const order = ({ standings }) => standings.map(({ player }) => player).join(" ");
const asPlayer = (event, player, method, path, body) =>
  call(method, event.path + path, { body, token: event.tokens[player] });

async function wait(event, duration) {
  advance(duration);
  await runDurableObjectAlarm(event.hall);
}

test.each([
  [{ system: "arena" }, /minutes/],
  [{ system: "arena", minutes: 5, online: false }, /online/],
  [{ minutes: 5 }, /arena/],
  [{ reach: 2 }, /ladder/],
  [{ system: "knockout", roundCount: 2 }, /roundCount/],
  [{ system: "scheveningen" }, /system/],
])("settings %j are refused", async (settings, words) => {
  const answer = await createTournament(settings);
  expectProblem(answer, 400, "invalid-request");
  expect(answer.body.detail).toMatch(words);
});

describe("an arena", () => {
  const newArena = (size) => newTournament({ system: "arena", minutes: 10, players: field(size) });

  test("pairs those who are ready, and ends by itself", async () => {
    const event = await newArena(5);
    const viewer = await TestSocket.open(event);
    for (const player of [1, 2, 3, 4, 5])
      await asPlayer(event, player, "PUT", `/players/${player}/ready`);
    expectProblem(await asPlayer(event, 1, "DELETE", "/players/5/ready"), 403, "forbidden");
    await asPlayer(event, 5, "DELETE", "/players/5/ready");
    await event.do("POST", "/start");
    await wait(event, 2 * SECOND);
    const { boards } = await viewer.hear(({ type }) => type === "opened");
    const [first, second] = boards.map(({ board }) => event.gameAt(board));
    expect(pairs((await event.read()).games)).toBe("1-2 3-4");

    await first.play(...FOOLS_MATE);
    await second.play("e4", "e5");
    // The first game has ended in time, though its room tells of it only afterwards.
    await wait(event, 10 * MINUTE);
    await second.post("white", "resign");
    for (const game of [first, second]) await game.ringAlarm();
    const { status, games, standings } = await event.read();
    expect(status).toBe("over");
    expect(games.map(({ late }) => late)).toEqual([undefined, true]);
    expect(standings.map(({ points }) => points)).toEqual([2, 0, 0, 0, 0]);
    expect(await event.read("/standings.csv")).toMatch(/,games\r\n1,2,Player 2,2399,2,1,1b1\r\n/);
    expect((await event.read("/games.pgn")).match(/^\[Board/gm)).toHaveLength(2);
    expectProblem(
      await event.try("PUT", "/players/1/ready"),
      409,
      "not-allowed",
      "tournament-over",
    );
  });

  test("counts a stop once, though the clock is set back into it", async () => {
    const event = await newArena(2);
    await event.do("POST", "/start");
    const stoppedAt = Date.now();
    await event.hall.importCopy(
      await event.hall.exportCopy({ from: stoppedAt, to: stoppedAt }),
      stoppedAt,
    );
    advance(60 * MINUTE);
    const { endsAt } = await event.read();
    expect(Date.parse(endsAt)).toBe(stoppedAt + 70 * MINUTE);
    advance(-30 * MINUTE);
    await event.do("PUT", "/players/1/ready");
    advance(31 * MINUTE);
    expect(await event.read()).toMatchObject({ status: "active", endsAt });
  });

  test("takes a latecomer, and has no rounds to start", async () => {
    const event = await newArena(1);
    await event.do("POST", "/start");
    await event.do("POST", "/players", { name: "Late" });
    for (const player of [1, 2]) await event.do("PUT", `/players/${player}/ready`);
    await wait(event, 2 * SECOND);
    expect((await event.do("PUT", "/games/1", { result: "0-1" })).standings[0]).toMatchObject({
      player: 2,
      points: 2,
    });
    expectProblem(await event.try("PUT", "/rounds/2"), 409, "not-allowed", "wrong-system");
  });
});

describe("a knockout", () => {
  test("of 11 gives the top five a bye, and ends with one winner", async () => {
    const event = await newTournament({ system: "knockout", online: false, players: field(11) });
    const { byes, boards } = await event.start(1);
    expect(byes.toSorted()).toEqual([1, 2, 3, 4, 5]);
    expect(boards.map(({ white, black }) => white + black)).toEqual([17, 17, 17]);
    for (const round of [1, 2, 3, 4]) {
      for (const { board, white, black } of (await event.start(round)).boards) {
        await event.result(round, board, white < black ? "1-0" : "0-1");
      }
    }
    const { status, bracket, standings } = await event.read();
    expect([status, bracket[3]]).toMatchObject(["over", [{ players: [1, 2], winner: 1 }]]);
    expect(standings.map(({ rank }) => rank)).toEqual([1, 2, 3, 3, 5, 5, 5, 5, 9, 9, 9]);
    const overturn = await event.try("PUT", "/rounds/1/boards/1", {
      result: boards[0].white === 8 ? "0-1" : "1-0",
    });
    expectProblem(overturn, 409, "not-allowed", "later-round-paired");
  });

  test("replays a draw with the colours swapped, until the organiser names the winner", async () => {
    const event = await newTournament({ system: "knockout", players: field(2) });
    await event.start(1);
    await event.result(1, 1, "1/2-1/2");
    const { boards } = (await event.result(1, 2, "1/2-1/2")).rounds[0];
    expect(pairs(boards)).toBe("1-2 2-1 1-2");
    await event.gameAt(boards[2]).play("e4");

    const decided = await event.do("PUT", "/rounds/1/boards/3/winner", { player: 2 });
    expect(decided).toMatchObject({ status: "over", rounds: [{ boards: { length: 2 } }] });
    expect(order(decided)).toBe("2 1");
    expect(await event.gameAt(boards[2]).hasStorage()).toBe(false);
  });
});

describe("a ladder", () => {
  const newLadder = (settings) =>
    newTournament({ system: "ladder", players: field(6), ...settings });

  test("moves a winner up, and works the order out again after a correction", async () => {
    const event = await newLadder({ online: false });
    const game = { white: 5, black: 2, result: "1-0", key: "first" };
    await event.do("POST", "/games", game);
    expect(order(await event.do("POST", "/games", game))).toBe("1 5 2 3 4 6");
    await event.do("POST", "/players", { name: "Newcomer", rating: 2800 });
    expect(order(await event.do("POST", "/games", { white: 4, black: 7, result: "0-1" }))).toBe(
      "1 5 2 3 7 4 6",
    );
    const tooFar = await event.try("POST", "/games", { white: 6, black: 1, result: "1-0" });
    expectProblem(tooFar, 409, "not-allowed", "out-of-reach");
    expect(order(await event.do("PUT", "/games/1", { result: "1/2-1/2" }))).toBe("1 2 3 7 4 5 6");
    expect(order(await event.do("DELETE", "/games/2"))).toBe("1 2 3 4 5 6 7");
    expect((await event.do("POST", "/end")).status).toBe("over");
  });

  test("brings no removed game back for a late repeat of its request", async () => {
    const event = await newLadder({ online: false });
    const game = { white: 5, black: 2, result: "1-0", key: "first" };
    await event.do("POST", "/games", game);
    await event.do("DELETE", "/games/1");
    expect((await event.do("POST", "/games", game)).games).toEqual([]);
    const anew = await event.do("POST", "/games", { ...game, key: "second" });
    expect(order(anew)).toBe("1 5 2 3 4 6");
  });

  test("gives an accepted challenge a game, and forfeits an unanswered one", async () => {
    const event = await newLadder({ challengeDays: 3 });
    await asPlayer(event, 6, "POST", "/challenges", { to: 4 });
    const { challenges } = (await asPlayer(event, 2, "POST", "/challenges", { to: 1 })).body;
    expectProblem(
      await asPlayer(event, 3, "POST", "/challenges", { to: 1 }),
      409,
      "not-allowed",
      "player-is-busy",
    );
    expectProblem(
      await asPlayer(event, 3, "POST", "/challenges", { from: 5, to: 3 }),
      403,
      "forbidden",
    );
    const accept = (player) =>
      asPlayer(event, player, "POST", `/challenges/${challenges[1].id}/accept`);
    expectProblem(await accept(2), 403, "forbidden");
    const game = event.gameAt((await accept(1)).body.games[0]);
    await game.play("e4", "e5");
    await game.post("black", "resign");
    await game.ringAlarm();

    await wait(event, 3 * DAY);
    const after = await event.read();
    expect(after).toMatchObject({ challenges: [], games: [{ result: "1-0" }, { result: "+/-" }] });
    expect(order(after)).toBe("2 1 3 6 4 5");
  });
});
