import { env } from "cloudflare:workers";
import { beforeEach, expect, test, vi } from "vitest";
import { LIMITS } from "../../../src/protocol/limits.ts";
import { PATTERN_KEYS } from "../../../src/protocol/quiz.ts";
import { call } from "../../support/api.ts";
import { expectProblem, useStoppedClock } from "../../support/games.ts";

useStoppedClock();
beforeEach(() => env.DB.exec("DELETE FROM quiz_months; DELETE FROM quiz_guesses"));

const QUIZ = "/v1/lucky/quiz";

function visitor(id = crypto.randomUUID()) {
  const headers = { "X-Visitor": id, "CF-Connecting-IP": id };
  return {
    read: async () => (await call("GET", QUIZ, { headers })).body,
    tries: (number, month) => call("POST", `${QUIZ}/tries`, { headers, body: { number, month } }),
    names: (pattern, month) =>
      call("POST", `${QUIZ}/attempts`, { headers, body: { pattern, month } }),
  };
}

const asOwner = (method, month, body) =>
  call(method, `${QUIZ}/${month}`, { token: env.OWNER_KEY, body });

test("the first month is palindromes, and a visitor can solve it", async () => {
  const guest = visitor();
  expect((await guest.tries("1441")).body).toEqual({ lucky: true, triesLeft: 19 });
  expect((await guest.tries("123")).body).toEqual({ lucky: false, triesLeft: 18 });
  expect((await guest.names("primes")).body).toEqual({ correct: false, attemptsLeft: 2 });
  expect((await guest.names("palindromes")).body).toEqual({ correct: true, attemptsLeft: 1 });
  expect(await guest.read()).toMatchObject({
    month: "2100-01",
    choices: PATTERN_KEYS.map((key) => ({ key })),
    tries: [
      { number: "1441", lucky: true },
      { number: "123", lucky: false },
    ],
    solved: true,
  });
  expect(await visitor().read()).toMatchObject({
    tries: [],
    triesLeft: 20,
    attemptsLeft: 3,
    solved: false,
  });
});

test("limits hold under concurrent requests, and a repeat costs nothing even then", async () => {
  const guest = visitor();
  const tries = await Promise.all(Array.from({ length: 40 }, (_, n) => guest.tries(`${n}`)));
  const attempts = await Promise.all(PATTERN_KEYS.map((key) => guest.names(key)));
  const codes = (answers) => answers.map(({ body }) => body.code).filter(Boolean);
  expect(codes(tries)).toEqual(Array(20).fill("no-tries-left"));
  expect(codes(attempts)).toEqual(Array(5).fill("no-attempts-left"));

  const quiz = await guest.read();
  expect((await guest.tries(`00${quiz.tries[0].number}`)).body).toEqual({
    lucky: quiz.tries[0].lucky,
    triesLeft: 0,
  });
  expect((await guest.names(quiz.attempts[0].pattern)).status).toBe(200);
});

test("native digits are the same number", async () => {
  const guest = visitor();
  for (const number of ["۱۴۴۱", "١٤٤١", " 1441 "]) {
    expect((await guest.tries(number)).body).toEqual({ lucky: true, triesLeft: 19 });
  }
});

test("a visitor who has guessed wrong gets the same answers whatever the pattern", async () => {
  const transcripts = [];
  for (const pattern of ["primes", "squares"]) {
    await asOwner("PUT", "2100-01", { pattern, tries: 1, attempts: 1 });
    const guest = visitor();
    const answers = [
      await guest.tries("10"),
      await guest.tries("7"),
      await guest.names("fibonacci"),
      await guest.names("primes"),
    ];
    transcripts.push([answers.map(({ body }) => body), await guest.read()]);
  }
  expect(transcripts[0]).toEqual(transcripts[1]);
});

test("each later month is drawn once, and never as the one before", async () => {
  const patterns = [];
  for (let month = 0; month < 60; month++) {
    vi.setSystemTime(Date.UTC(2100, month));
    const [first, second] = await Promise.all(
      [1, 2].map(() => asOwner("GET", new Date().toISOString().slice(0, 7))),
    );
    expect(first.body).toEqual(second.body);
    expect(first.body.pattern).not.toBe(patterns.at(-1));
    patterns.push(first.body.pattern);
  }
  expect(new Set(patterns).size).toBeGreaterThan(3);
});

test("a new month starts afresh, and a guess for the old one is refused", async () => {
  const guest = visitor();
  await guest.tries("1", "2100-01");
  vi.setSystemTime(Date.UTC(2100, 1));
  expectProblem(await guest.tries("2", "2100-01"), 409, "not-allowed");
  expectProblem(await guest.names("primes", "2100-01"), 409, "not-allowed");
  expect(await guest.read()).toMatchObject({ month: "2100-02", triesLeft: 20, attemptsLeft: 3 });
});

test("the owner's new limits keep the visitors, and a new pattern clears them", async () => {
  const guest = visitor();
  await guest.tries("7");
  await guest.tries("8");
  const settings = { month: "2100-01", pattern: "palindromes", tries: 1, attempts: 3 };
  expect((await asOwner("PUT", "2100-01", { pattern: "palindromes", tries: 1 })).body).toEqual(
    settings,
  );
  await asOwner("PUT", "2100-02", { pattern: "squares" });
  expect((await asOwner("GET", "2100-01")).body).toEqual(settings);
  expect(await guest.read()).toMatchObject({ triesLeft: 0, tries: { length: 2 } });

  await asOwner("PUT", "2100-01", { pattern: "primes" });
  expect((await guest.tries("8")).body).toEqual({ lucky: false, triesLeft: 19 });
});

test("bad input is refused and costs nothing", async () => {
  const guest = visitor();
  for (const number of ["", "-1", "1.5", "1e3", "1".repeat(13)])
    expectProblem(await guest.tries(number), 400, "invalid-request");
  expectProblem(await guest.names("evens"), 400, "invalid-request");
  expect(await guest.read()).toMatchObject({ triesLeft: 20, attemptsLeft: 3 });
  expectProblem(await call("GET", QUIZ), 400, "invalid-request");
  expectProblem(await visitor("short").tries("1"), 400, "invalid-request");
  expectProblem(await call("GET", `${QUIZ}/2100-01`), 401, "unauthorized");
  expectProblem(
    await call("PUT", `${QUIZ}/2100-01`, { body: { pattern: "primes" } }),
    401,
    "unauthorized",
  );
  expectProblem(await call("GET", `${QUIZ}/tries`), 405, "method-not-allowed");
  expectProblem(await asOwner("GET", "2100-13"), 400, "invalid-request");
  expectProblem(await asOwner("GET", "2100-05"), 404, "not-found");
});

test("the owner sees how a month went", async () => {
  const [first, second] = [visitor(), visitor()];
  await first.tries("11");
  await first.tries("12");
  await first.names("primes");
  await first.names("palindromes");
  await second.names("primes");
  await visitor().read();
  expect((await asOwner("GET", "2100-01/results")).body).toMatchObject({
    pattern: "palindromes",
    visitors: 2,
    tried: 2,
    solved: 1,
    named: [
      { pattern: "primes", visitors: 2 },
      { pattern: "palindromes", visitors: 1 },
    ],
  });
  expectProblem(await asOwner("GET", "2099-01/results"), 404, "not-found");
  expectProblem(await call("GET", `${QUIZ}/2100-01/results`), 401, "unauthorized");
});

test("old guesses are purged in steps, and this month's never", async () => {
  const guest = visitor();
  await guest.tries("11");
  await env.DB.prepare(
    "INSERT INTO quiz_guesses SELECT iif(key, '2099-11', '2099-12'), 'v', 'tries', key, 0 FROM json_each(?)",
  )
    .bind(JSON.stringify(Array(LIMITS.guessesPerPurge + 2).fill(0)))
    .run();
  const purge = async (before) => (await asOwner("DELETE", `guesses?before=${before}`)).body;
  expect(await purge("2099-12")).toEqual({ deleted: LIMITS.guessesPerPurge, done: false });
  expect(await purge("2099-12")).toEqual({ deleted: 1, done: true });
  expect(await purge("2200-01")).toEqual({ deleted: 1, done: true });
  expect((await guest.read()).triesLeft).toBe(19);
});
