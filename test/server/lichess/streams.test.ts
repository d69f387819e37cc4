import { runInDurableObject } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { expect, onTestFinished, test, vi } from "vitest";
import { STREAM_LIMITS } from "../../../src/protocol/lichess.ts";
import { SECOND } from "../../../src/protocol/time.ts";
import { LineStream } from "../../../src/server/lichess/line-stream.ts";

function streamOnFakeTimers() {
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
  const stream = new LineStream(() => {});
  onTestFinished(() => vi.useRealTimers());
  return stream;
}

test("a reader is dropped when too much waits for it", () => {
  const stalled = new LineStream(() => {});
  let lines = 0;
  for (; stalled.isOpen && lines < 1000; lines++) stalled.send({ a: "x".repeat(1015) });
  expect(lines).toBe(STREAM_LIMITS.queuedBytes / 1024 + 1);
});

test("a reader is dropped when it has taken nothing for 30 s", () => {
  const stalled = streamOnFakeTimers();
  vi.advanceTimersByTime(30 * SECOND);
  expect(stalled.isOpen).toBe(true);
  vi.advanceTimersByTime(6 * SECOND);
  expect(stalled.isOpen).toBe(false);
});

test("a reader that keeps up stays, however much it is sent and for however long", async () => {
  const stream = streamOnFakeTimers();
  const text = new Response(stream.response.body).text();
  for (let beat = 0; beat < 10; beat++) {
    stream.send({ a: "x".repeat(STREAM_LIMITS.queuedBytes / 4) });
    vi.advanceTimersByTime(6 * SECOND);
    await scheduler.wait(1);
  }
  stream.close();
  expect((await text).match(/}\n\n/g)).toHaveLength(10);
});

test("an instance that its storage refuses, as after a deploy, ends its streams", async () => {
  await runInDurableObject(env.STREAMS.getByName("replaced"), async (streams, { storage }) => {
    vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
    onTestFinished(() => vi.useRealTimers());
    const body = JSON.stringify({ member: "bot" });
    const response = await streams.fetch(new Request("https://streams/", { method: "POST", body }));
    const ended = response.text().catch(() => {});
    await vi.advanceTimersByTimeAsync(6 * SECOND);
    expect(streams.online()).toEqual(["bot"]);
    vi.spyOn(storage, "get").mockRejectedValue(new Error("Durable Object reset"));
    await vi.advanceTimersByTimeAsync(6 * SECOND);
    expect(streams.online()).toEqual([]);
    await ended;
  });
});

test("a full server refuses a new stream, but lets a member replace hers", async () => {
  await runInDurableObject(env.STREAMS.getByName("full"), async (streams) => {
    const open = (member) =>
      streams.fetch(
        new Request("https://streams/", { method: "POST", body: JSON.stringify({ member }) }),
      );
    const members = Array.from({ length: STREAM_LIMITS.streams }, (_, index) => `member${index}`);
    const responses = await Promise.all(members.map(open));
    const bodies = responses.map((response) => response.arrayBuffer());
    expect((await open("one more")).status).toBe(429);
    const again = await open(members[0]);
    expect(again.status).toBe(200);
    expect(streams.online()).toHaveLength(STREAM_LIMITS.streams);

    for (const member of members) streams.dismiss(member);
    await Promise.all([...bodies, again.arrayBuffer()]);
    expect(streams.online()).toEqual([]);
  });
});
