import { expect, test } from "vitest";
import { call } from "../../support/api.ts";
import { create, expectProblem, JOHN, newGame, useStoppedClock } from "../../support/games.ts";

useStoppedClock();

const START = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";

test("an empty body gives a standard, unlisted game with two invites", async () => {
  const { status, body, headers } = await call("POST", "/v1/games");
  const url = `https://rookery.test/play/${body.game.id}`;
  expect(status).toBe(201);
  expect(headers.get("Cache-Control")).toBe("no-store");
  expect(body).toEqual({
    url,
    seats: {
      white: { invite: expect.any(String), url: `${url}#invite=${body.seats.white.invite}` },
      black: { invite: expect.any(String), url: `${url}#invite=${body.seats.black.invite}` },
    },
    game: {
      id: expect.stringMatching(/^[0-9a-f]{24}$/),
      variant: "standard",
      initialFen: START,
      timeControl: null,
      visibility: "unlisted",
      label: null,
      createdAt: "2100-01-01T00:00:00.000Z",
      updatedAt: "2100-01-01T00:00:00.000Z",
      seq: 0,
      status: "waiting",
      players: { white: null, black: null },
      open: [],
      fen: START,
      turn: "white",
      ply: 0,
      check: false,
      legalMoves: [],
      claimable: null,
      offers: { draw: null, takeback: null, rematch: null },
      clock: null,
      result: null,
      next: null,
      moves: [],
    },
  });
});

test("two named seats start at once, each with its own token", async () => {
  const game = await newGame();
  const { status, players, legalMoves } = await game.read();
  expect(status).toBe("active");
  expect(legalMoves).toHaveLength(20);
  expect(players).toEqual({
    white: { name: "John Doe", nickname: "JOOE", computer: null, online: false },
    black: { name: "Jane Q. Roe", nickname: "JAOE", computer: null, online: false },
  });
  for (const color of ["white", "black"]) {
    expect((await call("GET", game.path, { token: game.seats[color].token })).body.you).toBe(color);
  }
});

test("an anonymous player goes by the colour", async () => {
  const { players } = await (await newGame({ white: {}, black: {} })).read();
  expect([players.white.name, players.white.nickname, players.black.nickname]).toEqual([
    null,
    "WHITE",
    "BLACK",
  ]);
});

test("a name cannot reverse the text around it", async () => {
  const { players } = await (await newGame({ white: { name: "\u202eJohn Doe" } })).read();
  expect(players.white).toMatchObject({ name: "John Doe", nickname: "JOOE" });
});

test("shuffle draws the colours, and a token follows its player", async () => {
  const drawn = new Set();
  for (let round = 0; round < 40 && drawn.size < 2; round++) {
    const { game, seats } = (await create({ white: JOHN, black: "open", shuffle: true })).body;
    const color = game.players.white ? "white" : "black";
    expect(seats[color].token).toBeDefined();
    expect(seats[game.open[0]]).toBeNull();
    drawn.add(color);
  }
  expect(drawn.size).toBe(2);
});

test("chess960 draws a start position", async () => {
  const games = await Promise.all(Array.from({ length: 6 }, () => create({ variant: "chess960" })));
  expect(new Set(games.map(({ body }) => body.game.initialFen)).size).toBeGreaterThan(1);
});

test.each([
  ["broken JSON", '{"white":', 400, "invalid-request"],
  ["an unknown field", { colour: "white" }, 400, "invalid-request"],
  ["half a name", { white: { firstName: "John" } }, 400, "invalid-request"],
  ["a control character", { white: { name: "a\u001b[2Jb" } }, 400, "invalid-request"],
  ["an invisible name", { white: { name: "\u200b\u3164" } }, 400, "invalid-request"],
  ["a long label", { label: "x".repeat(101) }, 400, "invalid-request"],
  ["a clock of no time", { timeControl: { initial: 0 } }, 400, "invalid-request"],
  ["two kinds of clock", { timeControl: { initial: 60, daysPerMove: 1 } }, 400, "invalid-request"],
  ["an unknown rule set", { variant: "bughouse" }, 400, "invalid-request"],
  ["a bad FEN", { fen: "8/8/8 w" }, 422, "invalid-fen"],
  ["a finished position", { fen: "4k3/8/8/8/8/8/8/4K3 w" }, 422, "invalid-fen"],
  ["an oversize body", { label: "x".repeat(70_000) }, 413, "too-large"],
])("%s is refused", async (_, body, status, code) => {
  expectProblem(await create(body), status, code);
});

test("only hashes of secrets are stored", async () => {
  const game = await newGame({ black: "invite" });
  await game.wait(0);
  const stored = JSON.stringify(await game.historyRow());
  expect(stored).toContain("tokenHash");
  expect(stored).not.toContain(game.seats.white.token);
  expect(stored).not.toContain(game.seats.black.invite);
});
