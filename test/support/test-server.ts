// Apart from server.ts, which also runs outside Vitest.
import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished } from "vitest";
import { startServer } from "./server.ts";

/** A server that is stopped when the running test ends. */
export async function serverForTest(options = {}) {
  const server = await startServer(options);
  onTestFinished(server.stop);
  return server;
}

/** Tries until the server is back. Gives the value, or nothing after a refusal with that reason. */
export async function insist(request, harmless = null) {
  for (;;) {
    const answer = await request();
    if (answer.ok || answer.error.reason === harmless) return answer.value;
    expect(["unreachable", "unavailable"], answer.error.detail).toContain(answer.error.code);
    await sleep(200);
  }
}
