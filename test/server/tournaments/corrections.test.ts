import { evictDurableObject } from "cloudflare:test";
import { describe, expect, test } from "vitest";
import { HOUR, SECOND } from "../../../src/protocol/time.ts";
import { call } from "../../support/api.ts";
import { expectProblem, FOOLS_MATE, useStoppedClock } from "../../support/games.ts";
import { asOwner } from "../../support/history.ts";
import { TestSocket } from "../../support/socket.ts";
import { field, newTournament } from "../../support/tournaments.ts";

useStoppedClock();

async function started(settings) {
  const event = await newTournament(settings);
  const { boards } = await event.start(1);
  return { event, boards, games: boards.map((board) => event.gameAt(board)) };
}

const boardsOf = async (event) => (await event.read()).rounds[0].boards;
const resultsOf = async (event) => (await boardsOf(event)).map(({ result }) => result);

test("one game's id says nothing of another's", async () => {
  const { boards } = await started({ players: field(8) });
  expect(new Set(boards.map(({ game }) => game.slice(0, 8))).size).toBe(4);
});

test("Black gets the point for White's absence only if she has come herself", async () => {
  const { event, games } = await started({ players: field(8), graceSeconds: 60 });
  await call("GET", games[1].path, games[1].seats.black);
  (await TestSocket.seated(games[2], "black")).close();
  await call("GET", games[3].path, games[3].seats.white);
  await games[1].evict();
  for (const game of games) await game.wait(61 * SECOND);
  expect(await resultsOf(event)).toEqual(["-/-", "-/+", "-/+", "-/-"]);
  expect((await games[0].read()).result).toEqual({ score: "*", winner: null, reason: "forfeit" });
});

describe("a board and its game", () => {
  test.each([
    ["live", 0],
    ["archived", 2 * HOUR],
  ])("agree whoever spoke last, when the game is %s", async (_, age) => {
    const { event, games } = await started();
    const [game] = games;
    const both = async () => [(await resultsOf(event))[0], (await game.read()).result.score];
    await game.play("e4", "e5");
    await event.result(1, 1, "1-0");
    await game.wait(age);
    await asOwner("PUT", `${game.path}/result`, { score: "0-1" });
    expect(await both()).toEqual(["0-1", "0-1"]);
    await game.wait(age);
    await event.result(1, 1, "1-0");
    expect(await both()).toEqual(["1-0", "1-0"]);
    await event.result(1, 1, "1/2-0");
    expect(await both()).toEqual(["1/2-0", "*"]);
  });

  test.each([
    ["live", 0],
    ["archived", 2 * HOUR],
  ])("get the true reason back with the true result, when the game is %s", async (_, age) => {
    const { event, games } = await started();
    const [game] = games;
    await game.play(...FOOLS_MATE);
    const { result } = await game.read();
    for (const wrong of ["1-0", "-/+"]) {
      await event.result(1, 1, wrong);
      await game.wait(age);
    }
    expect((await game.read()).result).toEqual({
      score: "0-1",
      winner: "black",
      reason: "forfeit",
    });
    await event.result(1, 1, "0-1");
    expect((await game.read()).result).toEqual(result);
  });

  test("part when the owner deletes the game, and the board can be played again", async () => {
    const { event, games } = await started();
    for (const game of games) {
      await game.play("e4", "e5");
      expect((await asOwner("DELETE", game.path)).status).toBe(204);
    }
    expect(await boardsOf(event)).toMatchObject(Array(2).fill({ game: null, result: null }));
    await event.do("DELETE", "/rounds/1/boards/1/result");
    await event.do("PUT", "/rounds/1/boards/2/pairing", { online: true });
    for (const board of await boardsOf(event)) await event.gameAt(board).play("d4", "d5");
  });

  test("start again after a result on the wrong live board is taken back", async () => {
    const { event, games } = await started();
    await games[0].play("e4", "e5", "Nf3");
    await event.result(1, 1, "0-1");
    const [board] = (await event.do("DELETE", "/rounds/1/boards/1/result")).rounds[0].boards;
    expect(board.result).toBeNull();
    await event.gameAt(board).play("e4");
  });
});

test("the report shows a game as unplayed if it ended before both had moved", async () => {
  const { event, games } = await started();
  await games[0].play("e4");
  await games[1].play("e4", "e5");
  for (const game of games) {
    await game.post("black", "resign");
    await game.ringAlarm();
  }
  const lines = (await event.read("/report.trf")).match(/^001.*/gm);
  expect(lines.map((line) => line.slice(-5))).toEqual(["3 w W", "4 b 0", "1 b L", "2 w 1"]);
});

test("a swap gives a second point without playing only when asked to", async () => {
  const event = await newTournament({ online: false, players: field(5) });
  await event.playRound(1);
  const { bye, boards } = await event.start(2);
  const board = boards.find(({ white, black }) => white === 5 || black === 5);
  const swap = { [board.white === 5 ? "white" : "black"]: bye };
  const path = `/rounds/2/boards/${board.board}/pairing`;
  expectProblem(await event.try("PUT", path, swap), 409, "not-allowed", "second-bye");
  expect((await event.do("PUT", path, { ...swap, secondBye: true })).rounds[1].bye).toBe(5);
});

test("absences are stored ahead of their round, and outlive its undoing", async () => {
  const event = await newTournament({ online: false, players: field(6) });
  for (const player of [1, 2])
    await event.do("PUT", `/rounds/1/absences/${player}`, { points: 0.5 });
  await event.do("DELETE", "/rounds/1/absences/1");
  await evictDurableObject(event.hall);
  const planned = [{ round: 1, player: 2, points: 0.5 }];
  expect((await event.read()).plannedAbsences).toEqual(planned);
  for (const _ of ["first", "again"]) {
    expect((await event.start(1)).absent).toEqual([{ player: 2, points: 0.5 }]);
    expect((await event.do("DELETE", "/rounds/1")).plannedAbsences).toEqual(planned);
  }
  expect((await event.start(1, [])).absent).toEqual([]);
});

test("a link's number tells whether it has been replaced", async () => {
  const event = await newTournament();
  expect((await event.do("POST", "/players/2/token")).linkNumber).toBe(2);
  expect((await asOwner("POST", `${event.path}/organiser/token`)).body.linkNumber).toBe(2);
  const { players, organiserLinkNumber } = await event.read();
  expect([organiserLinkNumber, ...players.map(({ linkNumber }) => linkNumber)]).toEqual([
    2, 1, 2, 1, 1,
  ]);
});
