import { expect, test } from "vitest";
import { MINUTE, SECOND } from "../../../../src/protocol/time.ts";
import { call } from "../../../support/api.ts";
import { advance, expectProblem, newGame, useStoppedClock } from "../../../support/games.ts";
import { TestSocket } from "../../../support/socket.ts";

useStoppedClock();

const RAPID = { timeControl: { initial: 900 } };

async function leftByBlack(settings = RAPID, moves = ["e4", "e5"]) {
  const game = await newGame(settings);
  const [white, black] = [
    await TestSocket.seated(game, "white"),
    await TestSocket.seated(game, "black"),
  ];
  await game.play(...moves);
  await black.close();
  return { game, white };
}

const claim = (game) => game.post("white", "claim-victory");

test("victory can be claimed 60 s after the opponent left, and clients are told when", async () => {
  const { game, white } = await leftByBlack();
  await white.drain();
  expect(white.messages.at(-2)).toEqual({
    type: "presence",
    white: true,
    black: false,
    claimableIn: { black: MINUTE },
  });
  advance(MINUTE - 1);
  await game.evict();
  expect((await game.read()).players.black.claimableIn).toBe(1);
  expectProblem(await claim(game), 409, "nothing-to-claim", "opponent-may-return");
  advance(1);
  expect((await white.ask({ type: "claim-victory" })).type).toBe("ok");
  expect((await game.read()).result).toEqual({ score: "1-0", winner: "white", reason: "left" });
});

test("the wait outlasts hibernation with no socket open", async () => {
  const { game, white } = await leftByBlack();
  await white.close();
  advance(MINUTE);
  await game.evict();
  expect((await claim(game)).body.state.result.reason).toBe("left");
});

test.each([
  ["a read", (game) => call("GET", game.path, { token: game.seats.black.token })],
  ["a refused move", (game) => game.post("black", "moves", { move: "a6" })],
  ["a short visit", async (game) => (await TestSocket.seated(game, "black")).close()],
])("%s in her name starts the 60 s again", async (_, visit) => {
  const { game } = await leftByBlack();
  advance(50 * SECOND);
  await visit(game);
  await game.evict();
  advance(MINUTE - 1);
  expectProblem(await claim(game), 409, "nothing-to-claim");
  advance(1);
  expect((await claim(game)).status).toBe(200);
});

test.each([
  ["without a clock", {}, ["e4", "e5"]],
  ["in a game of days", { timeControl: { daysPerMove: 1 } }, ["e4", "e5"]],
  ["before the clocks run", RAPID, ["e4"]],
])("nothing can be claimed %s", async (_, settings, moves) => {
  const { game } = await leftByBlack(settings, moves);
  advance(2 * MINUTE);
  expectProblem(await claim(game), 409, "nothing-to-claim", "opponent-not-gone");
});

test("nor from someone who is back, or who never used a socket", async () => {
  const { game: returned } = await leftByBlack();
  await TestSocket.seated(returned, "black");
  const byHttp = await newGame(RAPID);
  await byHttp.play("e4", "e5");
  advance(2 * MINUTE);
  for (const game of [returned, byHttp]) expectProblem(await claim(game), 409, "nothing-to-claim");
});

test.each(["sync", "claim-victory"])(
  "a socket whose pings have stopped is dropped at the opponent's %s",
  async (type) => {
    const game = await newGame(RAPID);
    const white = await TestSocket.seated(game, "white");
    const black = await TestSocket.seated(game, "black");
    await game.play("e4", "e5", "Nf3");
    // The platform stamps a ping by the real clock, which is far behind the stopped one.
    await black.drain();
    advance(70 * SECOND);
    await white.ask({ type });
    expect((await game.read()).players.black.online).toBe(true);
    advance(1);
    await white.ask({ type });
    expect((await game.read()).players.black).toMatchObject({ online: false, claimableIn: MINUTE });
    expect(await black.closed).toBe(1000);
  },
);

test("a program that never pings is not taken for dead", async () => {
  const game = await newGame(RAPID);
  await TestSocket.seated(game, "black");
  await game.play("e4", "e5", "Nf3");
  advance(5 * MINUTE);
  expectProblem(await claim(game), 409, "nothing-to-claim", "opponent-not-gone");
});

test("a claimant who cannot mate gets a draw", async () => {
  const { game } = await leftByBlack({ ...RAPID, fen: "r3k3/8/8/8/8/8/8/4K3 w" }, ["Ke2", "Ke7"]);
  advance(MINUTE);
  expect((await claim(game)).body.state.result).toMatchObject({ score: "1/2-1/2", reason: "left" });
});
