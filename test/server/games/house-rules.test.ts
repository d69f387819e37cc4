import { describe, expect, test } from "vitest";
import { BOARD_EXAMPLES, SOLO_EXAMPLES } from "../../../src/core/chess/rules/examples.ts";
import boardSets from "../../data/board-rules.json";
import ruleSets from "../../data/house-rules.json";
import { call } from "../../support/api.ts";
import { create, expectProblem, newGame, useStoppedClock } from "../../support/games.ts";
import { asOwner, importPgn } from "../../support/history.ts";
import { newMember } from "../../support/members.ts";
import { createTournament } from "../../support/tournaments.ts";

useStoppedClock();

const KNIGHTMATE = ruleSets[0].rules;
const DAY = 86_400_000;

const search = async (filters) =>
  (await asOwner("GET", `/v1/games?${new URLSearchParams(filters)}`)).body.games;
const pgnOf = async (id) => (await call("GET", `/v1/games/${id}/game.pgn`)).body;

/** Exports a game, imports it as one from another server, and gives the copy. */
async function copyOf(game) {
  const pgn = (await pgnOf(game.id)).replace(game.id, "elsewhere");
  const { body } = await importPgn(pgn);
  expect(body, pgn).toMatchObject({ imported: 1 });
  const [{ id }] = body.games;
  expect(await pgnOf(id)).toBe(pgn);
  return (await call("GET", `/v1/games/${id}`)).body;
}

const shortest = ({ rules, games }) => ({
  rules,
  games: games.toSorted((one, other) => one.moves.length - other.moves.length).slice(0, 1),
});

describe.each([...ruleSets, ...boardSets.map(shortest)].map((set) => [set.rules.name, set]))(
  "%s",
  (_, { rules, games }) => {
    test("its games are played in a room, exported and imported again", async () => {
      for (const { moves, score } of games) {
        const game = await newGame({ rules });
        const { state } = await game.play(...moves.split(" "));
        expect(state.result.score).toBe(score);
        const { fen, result, moves: played } = await game.read();
        expect(await copyOf(game)).toMatchObject({
          variant: "custom",
          rules,
          fen,
          result,
          moves: played.map(({ uci, san }) => ({ uci, san })),
        });
      }
    });
  },
);

test.each([
  ["kingOfTheHill", "King of the Hill", undefined, "e3 e6 Ke2 Ke7 Kd3 Kf6 Kd4", "1-0", "reach"],
  [
    "threeCheck",
    "Three-check",
    undefined,
    "e4 e5 Bc4 a6 Bxf7+ Kxf7 Qh5+ Ke7 Qxe5+",
    "1-0",
    "checks",
  ],
  ["antichess", "Antichess", "8/P7/8/8/8/8/8/1r6 w", "a8=K Rb8 Kxb8", "0-1", "lose-all"],
  ["horde", "Horde", "4k3/8/8/r7/8/8/8/P7 w", "a3 Rxa3", "0-1", "capture-all"],
  ["racingKings", "Racing Kings", "8/k6K/8/8/8/8/8/8 w", "Kh8 Ka8", "1/2-1/2", "reach"],
  ["crazyhouse", "Crazyhouse", "6rk/6pp/8/8/8/8/8/K7[Np] b", "@a3 N@f7", "1-0", "checkmate"],
  ["atomic", "Atomic", undefined, "Nf3 a6 Ne5 a5 Nxf7", "1-0", "explosion"],
])("%s is played, drawn, listed and exported", async (variant, tag, fen, moves, score, reason) => {
  const game = await newGame({ variant, fen });
  const { state } = await game.play(...moves.split(" "));
  expect(state.result).toMatchObject({ score, reason });
  for (const board of ["board.txt", "board.svg", "board.svg?ply=1"]) {
    expect((await call("GET", `${game.path}/${board}`)).status).toBe(200);
  }
  expect(await pgnOf(game.id)).toContain(`[Variant "${tag}"]`);
  const copy = await copyOf(game);
  expect(copy).toMatchObject({ variant, fen: state.fen, result: state.result });
  expect(copy).not.toHaveProperty("rules");
  expect((await search({ variant })).map(({ id }) => id)).toContain(copy.id);
});

test("a move's message names its square on the game's own board", async () => {
  const fen = "k9/10/10/10/10/10/10/5K3R[N] w K";
  const game = await newGame({ rules: { ...BOARD_EXAMPLES.capablanca, drops: true }, fen });
  await game.play("O-O", "Ka7", "N@j8");
  const messages = (await game.read()).moves.map(({ message }) => message.replace(/^\S+ /, ""));
  expect(messages).toEqual(["moved to I1", "moved to A7", "moved to J8"]);
  const small = await newGame({ rules: BOARD_EXAMPLES.gardner });
  const { body } = await small.post("white", "moves", { move: "h8" });
  expect(body.detail).toMatch(/attempted to move to h8, but that is not a valid square$/);
});

test("an exercise for one is no game, but its positions can be asked for", async () => {
  const rules = SOLO_EXAMPLES.rookToCorner;
  expect((await create({ rules })).body).toMatchObject({
    code: "invalid-rules",
    reason: "solo-game",
  });
  const { body } = await call("POST", "/v1/positions", { body: { rules, moves: ["Ra8", "Rh8"] } });
  expect(body).toMatchObject({ turn: "white", result: { winner: "white", reason: "reach" } });
});

test("a game keeps its rules through a restart, a rematch and the archive", async () => {
  const game = await newGame({ rules: KNIGHTMATE });
  await game.play("e4", "e5");
  await game.evict();
  const refused = await game.post("white", "moves", { move: "g1f3" });
  expect(refused.body.detail).toContain("Commoner");
  await game.play("Kf3");
  await game.post("black", "resign");
  await game.post("white", "rematch");
  const { next } = (await game.post("black", "rematch")).body.state;
  const kept = { variant: "custom", rules: KNIGHTMATE };
  expect((await call("GET", `/v1/games/${next}`)).body).toMatchObject(kept);

  await game.wait(DAY);
  expect(await game.hasStorage()).toBe(false);
  expect(await game.read()).toMatchObject({ ...kept, result: { score: "1-0" } });
  expect((await call("GET", `${game.path}/board.txt?ply=0`)).body).toContain("1 | R | M | B |");
  expect((await call("GET", `${game.path}/board.svg`)).body).toContain('href="#white-m"');
  expect(await search({ variant: "custom" })).toContainEqual(
    expect.objectContaining({ id: game.id, ...kept }),
  );
});

test.each([
  [{ variant: "kingOfTheHill", fen: "7k/8/8/8/8/8/Q7/K7 w" }, "Qb2+ Kh7", "0-1"],
  [{ variant: "threeCheck", fen: "7k/8/8/8/8/8/Q7/K7 w" }, "Qb2+ Kh7", "1/2-1/2"],
  [{ variant: "antichess", fen: "7k/8/8/8/8/8/Q7/K7 w" }, "Qa3 Kh7", "0-1"],
])("a flag against a bare king in %o", async (settings, moves, score) => {
  const game = await newGame({ ...settings, timeControl: { initial: 60 } });
  await game.play(...moves.split(" "));
  await game.wait(120_000);
  expect((await game.read()).result).toMatchObject({ score, reason: "timeout" });
});

test("the room's computer plays house rules", async () => {
  const game = await newGame({ rules: KNIGHTMATE, black: { computer: 1 } });
  await game.play("Kf3");
  await expect.poll(async () => (await game.read()).ply, { timeout: 60_000 }).toBe(2);
});

test("a search finds the open games whose rules are equal, however they were written", async () => {
  const rules = { name: "Amazons", pieces: { q: { moves: "QN" } } };
  const open = async (settings) => {
    const game = await newGame({ black: "open", visibility: "public", ...settings });
    await game.wait(1);
    return game;
  };
  const equal = await open({
    rules: { castling: true, pieces: { q: { moves: "NBR" } }, name: "Amazons" },
  });
  await open({ rules: { ...rules, pieces: { q: { moves: "QZ" } } } });
  await open({});
  await open({ rules, black: {} });
  const found = await search({ status: "open", rules: JSON.stringify(rules) });
  expect(found.map(({ id }) => id)).toEqual([equal.id]);
  expect(await search({ rules: JSON.stringify(rules) })).toHaveLength(2);
  expect(await search({ rules: JSON.stringify(rules), variant: "standard" })).toEqual([]);

  const refused = await call("GET", "/v1/games?rules={}");
  expectProblem(refused, 400, "invalid-request");
  expect(refused.body.detail).toContain("name is required");
});

test("a copy of a game whose rules are written another way is a duplicate", async () => {
  const pgn = (rules) =>
    `[Event "Twice"]\n[Rules ${JSON.stringify(JSON.stringify(rules))}]\n\n1. e4 *\n\n`;
  const { body } = await importPgn(
    pgn({ name: "A", mustCapture: true }) +
      pgn({ mustCapture: true, castling: true, name: "A" }) +
      pgn({ name: "A" }),
  );
  expect(body).toMatchObject({ imported: 2, duplicates: 1 });
  expect(body.games[1].id).toBe(body.games[0].id);
});

test("each named variant's document plays as the variant does", async () => {
  const { variants } = (await call("GET", "/v1/variants")).body;
  expect(variants).toHaveLength(10);
  for (const { key, rules } of variants) {
    const [named, custom] = await Promise.all(
      [{ variant: key }, { rules }].map((body) => call("POST", "/v1/positions", { body })),
    );
    expect(custom).toMatchObject({ status: 200, body: named.body });
  }
});

test("the JSON Schema has an address of its own, and is in the OpenAPI document", async () => {
  const { $schema, ...schema } = (await call("GET", "/v1/rules.schema.json")).body;
  expect($schema).toContain("2020-12");
  expect(schema.required).toEqual(["name"]);
  expect((await call("GET", "/v1/openapi.json")).body.components.schemas.Rules).toEqual(schema);
});

test("a challenge and a tournament carry their rules", async () => {
  const kept = { variant: "custom", rules: KNIGHTMATE };
  const [ada, bo] = [await newMember("Ada"), await newMember("Bo")];
  const challenge = (fields) =>
    call("POST", "/v1/challenges", {
      token: ada.token,
      body: { opponent: bo.id, rules: KNIGHTMATE, ...fields },
    });
  expectProblem(await challenge({ rated: true }), 400, "invalid-request", "rated-variant");
  const made = (await challenge()).body.challenge;
  expect(made).toMatchObject(kept);
  await call("POST", `/v1/challenges/${made.id}/accept`, { token: bo.token });
  expect((await call("GET", `/v1/games/${made.id}`)).body).toMatchObject(kept);

  const event = await createTournament({ rules: KNIGHTMATE });
  expect(event.body.tournament).toMatchObject(kept);
});

describe.each([
  ["/v1/games", create],
  ["/v1/positions", (body) => call("POST", "/v1/positions", { body })],
])("%s", (_, post) => {
  test.each([
    [{}, "name", "missing-field"],
    [null, "rules", "wrong-type"],
    [[], "rules", "wrong-type"],
    [{ name: "A", pieces: { n: { moves: "Y" } } }, "pieces.n.moves", "unknown-letter"],
    [{ name: "A", start: "8/8/8/8/8/8/8/8 w" }, "start", "bad-start"],
    [{ name: "A", goals: Array(5000).fill(0) }, "goals", "too-many"],
  ])("names the field and the cause of a wrong document: %#", async (rules, field, reason) => {
    const answer = await post({ rules });
    expectProblem(answer, 422, "invalid-rules", reason);
    expect(answer.body.params.field).toBe(field);
  });

  test("takes rules alone or with custom, and with no other variant", async () => {
    expect((await post({ variant: "custom", rules: KNIGHTMATE })).status).toBeLessThan(300);
    expectProblem(await post({ variant: "standard", rules: KNIGHTMATE }), 400, "invalid-request");
    expectProblem(await post({ variant: "custom" }), 400, "invalid-request", "missing-field");
  });
});
