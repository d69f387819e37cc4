import { expect, test } from "vitest";
import { advance, JANE, newGame, useStoppedClock } from "../../../support/games.ts";

useStoppedClock();

const move = (color, text) => (game) => game.post(color, "moves", { move: text });
const shuffle = [
  move("white", "Nf3"),
  move("black", "Nf6"),
  move("white", "Ng1"),
  move("black", "Ng8"),
];

const SCRIPT = [
  async (game) => {
    const joined = await game.join({ invite: game.seats.black.invite, player: JANE });
    game.seats.black.token = joined.body.token;
    return joined;
  },
  move("white", "e4"),
  move("black", "e5"),
  move("white", "Ke3"),
  move("white", "Qh5"),
  (game) => game.post("white", "takeback"),
  (game) => game.post("black", "takeback"),
  (game) => game.post("white", "moves", { move: "Qh5", seq: 3 }),
  ...shuffle,
  (game) => game.post("white", "claim"),
  (game) => game.post("black", "draw"),
  ...shuffle,
  (game) => game.post("white", "claim"),
  move("white", "d4"),
];

test("a game whose room is evicted between every two commands goes as one whose room is not", async () => {
  const settings = { black: "invite", timeControl: { initial: 300, increment: 3 } };
  const [steady, evicted] = [await newGame(settings), await newGame(settings)];
  for (const step of SCRIPT) {
    advance(1500);
    await evicted.evict();
    const [expected, actual] = [await step(steady), await step(evicted)];
    expect([actual.status, actual.body.code, actual.body.move]).toEqual([
      expected.status,
      expected.body.code,
      expected.body.move,
    ]);
    await evicted.evict();
    expect(await evicted.read()).toEqual({ ...(await steady.read()), id: evicted.id });
  }
  expect(await evicted.read()).toMatchObject({
    ply: 10,
    result: { reason: "threefold-repetition" },
  });
});
