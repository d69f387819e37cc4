import { abortAllDurableObjects } from "cloudflare:test";
import { expect, test } from "vitest";
import { create, expectProblem, JOHN, newGame, TestGame } from "../../../support/games.ts";
import { TestSocket } from "../../../support/socket.ts";

const PATIENTLY = { timeout: 100_000, interval: 20 };

const reaches = (game, state) => expect.poll(() => game.read(), PATIENTLY).toMatchObject(state);

test("the person's move is acknowledged and broadcast first, and the reply follows", async () => {
  const game = await newGame({ black: { computer: 3 }, timeControl: { initial: 300 } });
  expect(game.seats.black).toBeNull();
  const white = await TestSocket.seated(game, "white");
  const start = white.messages.length;
  await white.ask({ type: "move", move: "e4" });
  const { move, state } = await white.hear(({ move }) => move?.ply === 2);
  expect(white.messages.slice(start).map(({ type }) => type)).toEqual(["event", "ok", "event"]);
  expect(move.message).toMatch(/^COMPUTER moved to [A-H][56]$/);
  expect(state).toMatchObject({
    players: { black: { name: null, nickname: "COMPUTER", computer: 3, online: true } },
    clock: { running: "white" },
  });
});

test.each(["standard", "chess960", "zebra"])(
  "in %s it opens as White, once it has an opponent",
  async (variant) => {
    const game = await newGame({ variant, white: { computer: 1 }, black: "open" });
    expect((await game.join({ player: JOHN })).body.game.ply).toBe(0);
    await reaches(game, { ply: 1, turn: "black" });
  },
);

test("it has one seat at most, at a level from 1 to 8", async () => {
  for (const black of [{ computer: 1 }, { computer: 0 }, { computer: 9 }]) {
    const white = black.computer === 1 ? black : {};
    expectProblem(await create({ white, black }), 400, "invalid-request");
  }
});

test("a reply that is cut short comes at the next wake, and holds up no other room", async () => {
  const [game, other] = [
    await newGame({ black: { computer: 8 } }),
    await newGame({ black: { computer: 1 } }),
  ];
  await game.play("e4");
  await abortAllDurableObjects();
  await other.play("d4");
  await reaches(other, { ply: 2 });
  const woken = await TestSocket.open(game);
  expect((await woken.hear(Boolean)).game.ply).toBe(1);
  expect((await woken.hear(({ event }) => event === "move")).move.ply).toBe(2);
});

test("rooms that want a reply at once all get one", async () => {
  const games = await Promise.all([5, 6, 6, 7].map((computer) => newGame({ white: { computer } })));
  for (const game of games) await reaches(game, { ply: 1 });
});

test("an easy game does not wait for all the hard ones ahead of it", async () => {
  const hard = await Promise.all([8, 8, 8, 8].map((computer) => newGame({ white: { computer } })));
  await reaches(await newGame({ white: { computer: 1 } }), { ply: 1 });
  const plies = await Promise.all(
    hard.map(async (game) => (await game.post("black", "abort")).body.state.ply),
  );
  expect(plies).toContain(0);
});

/** Searches take turns, so once a later one has finished, one that had begun has finished or given up. */
async function letSearchesFinish() {
  await reaches(await newGame({ white: { computer: 1 } }), { ply: 1 });
}

test.each([
  ["takeback", { ply: 0, status: "active" }],
  ["resign", { ply: 1, status: "over" }],
])("no reply comes after a %s has made it stale", async (type, state) => {
  const game = await newGame({ black: { computer: 8 } });
  const white = await TestSocket.seated(game, "white");
  await Promise.all([white.ask({ type: "move", move: "e4" }), white.ask({ type })]);
  await letSearchesFinish();
  expect(await game.read()).toMatchObject(state);
});

test("after a takeback it answers the new move, not the old one", async () => {
  // Each of the two queen moves hangs the queen, to a capture that the other makes impossible.
  const game = await newGame({
    black: { computer: 8 },
    fen: "r3k3/pp4pp/4p3/8/8/8/PP4PP/3QK3 w - - 0 1",
  });
  const white = await TestSocket.seated(game, "white");
  await Promise.all(
    [{ type: "move", move: "Qd5" }, { type: "takeback" }, { type: "move", move: "Qd7" }].map(
      (each) => white.ask(each),
    ),
  );
  await reaches(game, { moves: [{ san: "Qd7+" }, { san: "Kxd7" }] });
});

test("it takes a draw unless it stands better", async () => {
  const fen = "3qk3/pppp4/8/8/8/8/PPPP4/4K3 w - - 0 1";
  const ahead = await newGame({ black: { computer: 4 }, fen });
  expect((await ahead.post("white", "draw")).body.state).toMatchObject({
    status: "active",
    offers: { draw: null },
  });
  const behind = await newGame({ white: { computer: 4 }, fen: fen.replace(" w ", " b ") });
  expect((await behind.post("black", "draw")).body.state.result.reason).toBe("agreement");
});

test("it grants a rematch, and opens it", async () => {
  const game = await newGame({ black: { computer: 2 } });
  await game.post("white", "resign");
  const { next } = (await game.post("white", "rematch")).body.state;
  await reaches(new TestGame(next), { ply: 1, players: { white: { computer: 2 } } });
});

test("it claims a third repetition when it is losing", async () => {
  // Black's king has only g8 and h8.
  const game = await newGame({ fen: "7k/4K3/6PP/8/8/8/8/N7 w - - 0 1", black: { computer: 5 } });
  const white = await TestSocket.seated(game, "white");
  for (const [turn, move] of ["Nb3", "Na1", "Nb3", "Na1"].entries()) {
    await white.ask({ type: "move", move });
    await reaches(game, { ply: 2 * turn + 2 });
  }
  expect((await game.read()).result).toMatchObject({ reason: "threefold-repetition" });
});
