import { env } from "cloudflare:workers";
import { beforeEach, expect, test } from "vitest";
import { DAY } from "../../../src/protocol/time.ts";
import { call } from "../../support/api.ts";
import {
  advance,
  expectProblem,
  FOOLS_MATE,
  newGame,
  useStoppedClock,
} from "../../support/games.ts";

useStoppedClock();
beforeEach(() => env.DB.exec("DELETE FROM games"));

async function listed(settings = {}) {
  const game = await newGame({ visibility: "public", ...settings });
  await game.wait(0);
  return game;
}

const list = (filters = {}, token = undefined) =>
  call("GET", `/v1/games?${new URLSearchParams(filters)}`, { token });

async function expectList(filters, games, token) {
  const { body } = await list(filters, token);
  expect(body.games.map(({ id }) => id)).toEqual(games.map(({ id }) => id));
}

test("a summary says what the game says", async () => {
  const game = await listed({ label: "Cup", timeControl: { daysPerMove: 2 } });
  await game.play(...FOOLS_MATE);
  await game.wait(0);
  const { id, variant, status, players, open, result, ply, fen, timeControl, label, createdAt } =
    await game.read();
  expect((await list()).body).toEqual({
    games: [
      { id, variant, status, players, open, result, ply, fen, timeControl, label, createdAt },
    ],
    cursor: null,
  });
});

test("an unlisted game shows only under its exact label, or to the owner", async () => {
  const shown = await listed();
  const hidden = await listed({ visibility: "unlisted", label: "Class 5b" });
  for (const filters of [
    {},
    { player: "John Doe" },
    { status: "active" },
    { variant: "standard" },
  ]) {
    await expectList(filters, [shown]);
    await expectList(filters, [hidden, shown], env.OWNER_KEY);
    await expectList({ ...filters, label: "Class 5b" }, [hidden]);
  }
  for (const label of ["class 5b", "Class%", "' OR 1=1 --"]) await expectList({ label }, []);
  expectProblem(await list({}, "not-the-key"), 401, "unauthorized");
});

test("status follows a game from open to over", async () => {
  const invited = await listed({ black: "invite" });
  const game = await listed({ black: "open" });
  await expectList({ status: "open" }, [game]);
  await expectList({ status: "waiting" }, [game, invited]);
  await game.join({ player: { name: "Late Comer" } });
  await game.wait(0);
  await expectList({ status: "open" }, []);
  await expectList({ status: "active", player: "late comer" }, [game]);
  await game.post("white", "resign");
  await game.wait(0);
  await expectList({ status: "over" }, [game]);
  await expectList({ status: "active" }, []);
});

test.each([
  ["Émile Straße", "ÉMILE  STRASSE"],
  ["Иван Петров", "иван петров"],
  ["İpek Işık", "ipek işık"],
  ["علی کریمی", "علي كريمي"],
])("%s is found as %s, on either side, once", async (name, typed) => {
  const games = [
    await listed({ white: { name } }),
    await listed({ black: { name } }),
    await listed({ white: { name }, black: { name } }),
  ];
  await expectList({ player: typed }, games.toReversed());
  await expectList({ player: typed.split(" ")[0] }, []);
});

test("aborted games can be left out, and the page is still full", async () => {
  const played = [await listed(), await listed()];
  for (let count = 0; count < 4; count++) {
    const game = await listed();
    await game.post("white", "abort");
    await game.wait(0);
  }
  await expectList({ excludeAborted: true, limit: 2 }, played.toReversed());
  expect((await list({ excludeAborted: false })).body.games).toHaveLength(6);
});

test("a closed label shows a visitor only its public games, in a list and as PGN", async () => {
  const label = "Closed class";
  const shown = await listed({ label });
  const hidden = await listed({ label, visibility: "unlisted", white: { name: "A Child" } });
  const body = { label, listUnlisted: "members" };
  await call("PUT", "/v1/doors/labels", { body, token: env.OWNER_KEY });
  for (const filters of [{ label }, { label, status: "active" }, { label, player: "Jane Q Roe" }]) {
    await expectList(filters, [shown]);
    await expectList(filters, [hidden, shown], env.OWNER_KEY);
  }
  const pgn = (await call("GET", `/v1/games.pgn?label=${label}`)).body;
  expect([pgn.includes("John Doe"), pgn.includes("A Child")]).toEqual([true, false]);
});

test("variant, since and until narrow the list", async () => {
  const first = await listed({ variant: "zebra" });
  advance(DAY);
  const second = await listed();
  await expectList({ variant: "zebra" }, [first]);
  for (const time of ["", "T00:00Z", "T00:00", "T00:00:00", "T03:30+03:30"]) {
    await expectList({ since: `2100-01-02${time}` }, [second]);
  }
  await expectList({ until: "2100-01-02T03:30:00+03:30" }, [first]);
  await expectList({ variant: "zebra", since: "2100-01-01T00:00:00.001Z" }, []);
});

test("paging neither skips nor repeats while games are added", async () => {
  const games = [];
  for (let count = 0; count < 9; count++) {
    games.unshift(await listed({ visibility: count % 2 ? "public" : "unlisted" }));
    if (count % 4 === 0) advance(1);
  }
  const seen = [];
  let cursor = null;
  do {
    const { body } = await list({ limit: 3, ...(cursor && { cursor }) }, env.OWNER_KEY);
    expect(body.games).toHaveLength(3);
    seen.push(...body.games.map(({ id }) => id));
    cursor = body.cursor;
    await listed();
  } while (cursor);
  expect(seen).toEqual(games.map(({ id }) => id));
});

test.each([
  "cursor=!",
  "limit=0",
  "limit=101",
  "limit=1e1",
  "status=done",
  "since=yesterday",
  "until=2100-02-30",
  "colour=white",
])("%s is refused", async (query) => {
  expectProblem(await list(query), 400, "invalid-request");
});
