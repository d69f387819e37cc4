import { env } from "cloudflare:workers";
import { expect, test } from "vitest";
import { call } from "../../support/api.ts";
import { expectProblem } from "../../support/games.ts";

// A refused body is counted like any other, and makes no room.
const create = (address, token) =>
  call("POST", "/v1/games", {
    body: { fen: "?" },
    token,
    headers: { "CF-Connecting-IP": address },
  });

/** The binding counts by the minute, so a burst can straddle two counts. */
async function burst(addressOf) {
  for (let count = 0; count <= 240; count++) {
    const answer = await create(addressOf(count));
    if (answer.status !== 422) return { count, answer };
  }
  throw new Error("Nothing was limited");
}

test("new games are limited for each address, though not for the owner", async () => {
  const { count, answer } = await burst(() => "192.0.2.1");
  expect(count).toBeGreaterThanOrEqual(120);
  expectProblem(answer, 429, "rate-limited");
  expect(answer.headers.get("Retry-After")).toBe("60");
  expect((await create("192.0.2.1", env.OWNER_KEY)).status).toBe(422);
  expect((await create("192.0.2.2")).status).toBe(422);
});

test("an IPv6 network counts as one address", async () => {
  expectProblem(
    (await burst((count) => `2001:db8::${count.toString(16)}:1`)).answer,
    429,
    "rate-limited",
  );
  expect((await create("2001:db8:0:1::1")).status).toBe(422);
});

test("quiz calls are limited too", async () => {
  const ask = () => call("GET", "/v1/lucky/quiz", { headers: { "CF-Connecting-IP": "192.0.2.3" } });
  let count = 0;
  while (count <= 1200 && (await ask()).status === 400) count++;
  expect(count).toBeGreaterThanOrEqual(600);
  expect(count).toBeLessThanOrEqual(1200);
});
