import { env } from "cloudflare:workers";
import { describe, expect, test } from "vitest";
import { person } from "../../../../src/core/game/seats.ts";
import { DAY, MINUTE, SECOND } from "../../../../src/protocol/time.ts";
import { newGameId, sha256 } from "../../../../src/server/platform/secrets.ts";
import { call } from "../../../support/api.ts";
import { expectProblem, newGame, TestGame, useStoppedClock } from "../../../support/games.ts";
import { TestSocket } from "../../../support/socket.ts";

useStoppedClock();

test.each([
  ["white", "1/2-1/2"],
  ["black", "1-0"],
])("with rook against bare king, the resignation of %s gives %s", async (color, score) => {
  const game = await newGame({ fen: "8/8/3k4/8/8/8/3K4/R7 w - - 0 1" });
  await game.play("Ra2", "Kd5");
  const { result } = (await game.post(color, "resign")).body.state;
  expect(result).toMatchObject({ score, reason: "resignation" });
});

test("locked pawns are a draw before any flag can fall", async () => {
  const fen = "4k3/8/8/1p1p1p1p/1P1P1P2/7P/8/4K3 w - - 0 1";
  const game = await newGame({ fen, timeControl: { initial: 2 } });
  await game.play("h4");
  await game.post("black", "moves", { move: "Kd7" });
  await game.wait(2700);
  expect((await game.read()).result.score).toBe("1/2-1/2");
});

test("a Chess960 start that the server drew lasts two games, and one that was given stays", async () => {
  async function starts(settings) {
    let game = await newGame({ variant: "chess960", ...settings });
    const fens = [];
    while (fens.push((await game.read()).initialFen) < 5) {
      await game.post("white", "resign");
      await game.post("white", "rematch");
      game = new TestGame((await game.post("black", "rematch")).body.state.next, game.seats);
    }
    return fens;
  }
  const drawn = await starts({});
  expect(drawn.slice(1).map((fen, index) => fen === drawn[index])).toEqual([
    true,
    false,
    true,
    false,
  ]);
  expect(new Set(await starts({ fen: drawn[0] })).size).toBe(1);
});

test("a lone name of up to four letters is its own nickname", async () => {
  const game = await newGame({ white: { name: "Bob" }, black: "open" });
  const { players } = (await game.join({ player: { name: "Bobby" } })).body.game;
  expect([players.white.nickname, players.black.nickname]).toEqual(["BOB", "BOBY"]);
});

test("an offer that is declined is told from one that is withdrawn", async () => {
  const game = await newGame();
  const watcher = await TestSocket.open(game);
  for (const color of ["white", "black"]) {
    await game.post("white", "draw");
    await game.decline(color, "draw");
  }
  await watcher.drain();
  const declined = watcher.events.map((event) => event.declined);
  expect(declined).toEqual([undefined, undefined, undefined, { offer: "draw", by: "black" }]);
});

describe("a tournament game", () => {
  const tournament = { id: "spring", name: "Spring Open", round: 2, board: 5, grace: 300 };

  async function paired() {
    const id = newGameId();
    const { variant, initialFen, visibility } = await (await newGame()).read();
    const seat = async (token) => ({ access: "assigned", player: person({}, await sha256(token)) });
    await env.ROOMS.getByName(id).create({
      id,
      settings: { variant, initialFen, visibility, timeControl: null, label: null, tournament },
      seats: { white: await seat("w"), black: await seat("b") },
    });
    return new TestGame(id, { white: { token: "w" }, black: { token: "b" } });
  }

  test("has no abort, takeback or rematch", async () => {
    const game = await paired();
    await game.play("e4");
    for (const command of ["abort", "takeback", "rematch"]) {
      if (command === "rematch") await game.post("white", "resign");
      expectProblem(await game.post("white", command), 409, "not-allowed", "tournament-game");
    }
  });

  test.each([
    [[], "0-1"],
    [["e4"], "1-0"],
  ])(
    "that stops after %o is forfeited %s, and keeps its place in history",
    async (moves, score) => {
      const game = await paired();
      // If Black never came either, nobody would win.
      await call("GET", game.path, { token: "b" });
      if (moves.length > 0) await game.wait(MINUTE);
      await game.play(...moves);
      await game.wait(tournament.grace * SECOND - 1);
      expect((await game.read()).result).toBeNull();
      await game.wait(DAY);
      expect(await game.hasStorage()).toBe(false);
      const { body } = await call("GET", game.path, { token: "b" });
      expect(body).toMatchObject({ tournament, result: { score, reason: "forfeit" } });
      const pgn = (await call("GET", `${game.path}/game.pgn`)).body;
      expect(pgn).toMatch(/Event "Spring Open".*Round "2".*Board "5"/s);
    },
  );
});
