import { expect, test } from "vitest";
import { call } from "../../support/api.ts";
import { create } from "../../support/games.ts";
import { asOwner } from "../../support/history.ts";

// The limits that are one number in one request. The others are tried beside their features.

const headers = { "X-Visitor": "a-visitor-of-the-quiz" };
const tryNumber = (number) => call("POST", "/v1/lucky/quiz/tries", { headers, body: { number } });
const setQuiz = (limits) =>
  asOwner("PUT", "/v1/lucky/quiz/2020-01", { pattern: "primes", ...limits });

test.each([
  ["a name", 100, (n) => create({ white: { name: "é".repeat(n) } })],
  ["a name of joined emoji", 100, (n) => create({ white: { name: "👩‍👩‍👧".repeat(n) } })],
  ["a name's code units", 1600, (n) => create({ white: { name: "x".padEnd(n, "\u0353") } })],
  ["a label", 100, (n) => create({ label: "x".repeat(n) })],
  ["a clock", 10_800, (initial) => create({ timeControl: { initial } })],
  ["an increment", 180, (increment) => create({ timeControl: { initial: 1, increment } })],
  ["days for a move", 14, (daysPerMove) => create({ timeControl: { daysPerMove } })],
  ["a page", 100, (n) => call("GET", `/v1/games?limit=${n}`)],
  ["a page of PGN", 1000, (n) => call("GET", `/v1/games.pgn?limit=${n}`)],
  ["a name to search for", 1600, (n) => call("GET", `/v1/games?player=${"x".repeat(n)}`)],
  ["a number in the quiz", 12, (n) => tryNumber("1".repeat(n))],
  ["a month's tries", 1000, (tries) => setQuiz({ tries })],
  ["a month's attempts", 1000, (attempts) => setQuiz({ attempts })],
])("%s can reach %i and no more", async (_, limit, request) => {
  expect((await request(limit)).status).toBeLessThan(300);
  expect((await request(limit + 1)).body).toMatchObject({ code: "invalid-request" });
});

test.each(["\u2800", "\u3164 \u202e"])("%j is no name and no label", async (blank) => {
  for (const game of [{ white: { name: blank } }, { label: blank }]) {
    expect((await create(game)).body.detail).toContain("must not be empty");
  }
});
