import { expect, test } from "vitest";
import { expectProblem, JANE, newGame, useStoppedClock } from "../../support/games.ts";

useStoppedClock();

const OWN_TOKEN = "a-token-of-my-own-choosing-0123456789";

test("an invite seats one player, once", async () => {
  const game = await newGame({ black: "invite" });
  const { invite } = game.seats.black;
  const { status, body } = await game.join({ invite, player: JANE });
  expect(status).toBe(200);
  expect(body).toMatchObject({ color: "black", game: { status: "active", seq: 1 } });
  expect(body.url).toBe(`https://rookery.test/play/${game.id}#token=${body.token}`);
  expectProblem(await game.join({ invite }), 409, "seat-taken", "invite-spent");
});

test("a missing, wrong or mismatched invite changes nothing", async () => {
  const game = await newGame({ black: "invite" });
  const before = await game.read();
  expectProblem(await game.join({}), 401, "unauthorized", "missing-invite");
  expectProblem(await game.join({ invite: "nope" }), 401, "unauthorized", "wrong-invite");
  expectProblem(
    await game.join({ invite: game.seats.black.invite, color: "white" }),
    400,
    "invalid-request",
  );
  expect(await game.read()).toEqual(before);
});

test("of many who want one open seat, one gets it", async () => {
  const game = await newGame({ black: "open" });
  expect((await game.read()).open).toEqual(["black"]);
  const answers = await Promise.all(Array.from({ length: 10 }, () => game.join({})));
  expect(answers.map(({ status }) => status).sort()).toEqual([200, ...Array(9).fill(409)]);
  expect(await game.read()).toMatchObject({ open: [], seq: 1 });
});

test("a join with the joiner's own token can be repeated", async () => {
  const game = await newGame({ white: "open", black: "open" });
  const first = await game.join({ token: OWN_TOKEN, color: "black" });
  expect(first.body).toMatchObject({ color: "black", token: OWN_TOKEN });
  expect((await game.join({ token: OWN_TOKEN, color: "black" })).body).toEqual(first.body);
  expect((await game.read()).open).toEqual(["white"]);
});

test("a token must be long, and not the other seat's", async () => {
  const game = await newGame({ black: "open" });
  expectProblem(await game.join({ token: "short" }), 400, "invalid-request");
  expectProblem(
    await game.join({ token: game.seats.white.token }),
    400,
    "invalid-request",
    "token-in-use",
  );
});

test("nobody joins a game that was called off", async () => {
  const game = await newGame({ black: "open" });
  expect((await game.post("white", "abort")).body.state.open).toEqual([]);
  expectProblem(await game.join({}), 409, "game-over");
});
