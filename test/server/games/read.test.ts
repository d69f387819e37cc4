import { env } from "cloudflare:workers";
import { expect, test } from "vitest";
import { call } from "../../support/api.ts";
import { expectProblem, newGame, TestGame, useStoppedClock } from "../../support/games.ts";

useStoppedClock();

test("a wrong token is refused, and the owner key watches", async () => {
  const game = await newGame();
  expectProblem(await call("GET", game.path, { token: "wrong" }), 401, "unauthorized");
  expect((await call("GET", game.path, { token: env.OWNER_KEY })).body).toEqual(await game.read());
});

test("asking for a game that does not exist stores nothing", async () => {
  const game = new TestGame("0".repeat(24), { white: { token: "any" } });
  expectProblem(await call("GET", game.path), 404, "not-found");
  expectProblem(await call("GET", "/v1/games/not-an-id"), 404, "not-found");
  expectProblem(await game.join({}), 404, "not-found");
  expectProblem(await game.post("white", "moves", { move: "e4" }), 404, "not-found");
  expect(await game.hasStorage()).toBe(false);
});

test("the text board shows any ply from either side", async () => {
  const game = await newGame();
  await game.play("e4", "e5");
  const board = async (query) => (await call("GET", `${game.path}/board.txt${query}`)).body;
  expect(await board("")).toContain("5 |   |   |   |   | p |   |   |   |");
  expect(await board("?ply=1")).toContain("5 |   |   |   |   |   |   |   |   |");
  expect(await board("?ply=1&orientation=black")).toContain("4 |   |   |   | P |   |   |   |   |");
  for (const bad of ["3", "-1", "x", ""])
    expect((await board(`?ply=${bad}`)).code).toBe("invalid-request");
});
