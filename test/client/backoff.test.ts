import { afterEach, beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { RookeryClient } from "../../src/client/index.ts";

const [SECOND, MINUTE, HOUR] = [1000, 60_000, 3_600_000];

beforeEach(() => vi.useFakeTimers());
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

/** A browser whose server refuses every request, with these headers. A day passes in no time. */
function outage({ token, headers, game } = {}) {
  const tries = [];
  const fetches = [];
  const page = {
    window: new EventTarget(),
    document: Object.assign(new EventTarget(), { visibilityState: "visible" }),
    navigator: { onLine: true },
    fetch: async () => {
      fetches.push(Date.now());
      return new Response(null, { status: 503, headers });
    },
  };
  for (const [name, value] of Object.entries(page)) vi.stubGlobal(name, value);
  class RefusedSocket {
    constructor() {
      tries.push(Date.now());
      if (game && tries.length === 1) {
        setTimeout(() => this.onmessage({ data: JSON.stringify({ type: "game", game }) }), 5);
      }
      setTimeout(() => this.onerror(), 10);
    }
    close() {}
  }
  const client = new RookeryClient("http://127.0.0.1:1", { WebSocket: RefusedSocket });
  const live = client.connect("game", token);
  onTestFinished(() => live.close());
  const triesIn = async (time) => {
    const before = tries.length;
    await vi.advanceTimersByTimeAsync(time);
    return tries.length - before;
  };
  return { ...page, client, live, tries, fetches, triesIn };
}

const gapsOf = (times) => times.slice(1).map((time, index) => time - times[index]);

test("tries are seconds apart in a short outage, and minutes apart in a long one", async () => {
  const { tries, fetches, triesIn } = outage({ headers: { "Retry-After": "2" } });
  await triesIn(20 * SECOND);
  expect(Math.max(...gapsOf(tries))).toBeLessThan(5 * SECOND);
  await triesIn(24 * HOUR);
  expect(tries.length + fetches.length).toBeLessThan(450);
  const late = gapsOf(tries.slice(-20));
  expect(Math.min(...late)).toBeGreaterThanOrEqual(3 * MINUTE);
  expect(new Set(late).size).toBeGreaterThan(10);
});

test("a player on the clock is back within seconds, however long the outage", async () => {
  const game = { seq: 0, status: "active", players: {}, moves: [], timeControl: { initial: 300 } };
  const { tries, triesIn } = outage({ token: "t", game });
  await triesIn(HOUR);
  expect(Math.max(...gapsOf(tries))).toBeLessThan(5 * SECOND);
});

test("a move does not wait out a long pause", async () => {
  const { live, tries, triesIn } = outage({ token: "t" });
  await triesIn(HOUR);
  live.move("e4");
  expect(Date.now() - tries.at(-1)).toBeLessThanOrEqual(10);
});

test.each([
  ["seconds", () => "120"],
  ["a date", () => new Date(Date.now() + 121 * SECOND).toUTCString()],
])("Retry-After in %s holds back the socket and HTTP's retries", async (_, value) => {
  const { client, live, fetches, triesIn } = outage({ headers: { "Retry-After": value() } });
  expect(await triesIn(MINUTE)).toBe(0);
  expect((await client.getGame("game")).error.retryAfter).toBeGreaterThanOrEqual(60);
  expect(fetches).toHaveLength(2);
  live.resync();
  expect(await triesIn(59 * SECOND)).toBe(0);
  expect(await triesIn(20 * SECOND)).toBeGreaterThan(0);
});

test("nobody tries while offline, and all try at once when the network is back", async () => {
  const { navigator, window, tries, triesIn } = outage({ token: "t" });
  navigator.onLine = false;
  expect(await triesIn(HOUR)).toBe(0);
  navigator.onLine = true;
  window.dispatchEvent(new Event("online"));
  expect(tries.at(-1)).toBe(Date.now());
});

test.each([
  ["a watcher rests", undefined, false],
  ["a player goes on", "t", true],
])("in a hidden tab %s", async (_, token, goesOn) => {
  const { document, tries, triesIn } = outage({ token });
  document.visibilityState = "hidden";
  expect((await triesIn(HOUR)) > 0).toBe(goesOn);
  document.visibilityState = "visible";
  document.dispatchEvent(new Event("visibilitychange"));
  expect(Date.now() - tries.at(-1)).toBeLessThanOrEqual(10);
});
