import type { Context } from "hono";
import type { Refusal } from "../../protocol/errors.ts";
import type { Result } from "../../protocol/result.ts";
import { FINAL_CLOSE_CODES, type FinalClose } from "../../protocol/socket.ts";
import { isOriginAllowed } from "./cors.ts";
import type { AppEnv } from "./env.ts";
import { problem } from "./problem.ts";

/** A browser cannot read a refused handshake, so the socket opens and its close code says why. */
export function openAndClose(why: FinalClose, first?: object): Response {
  const { 0: client, 1: server } = new WebSocketPair();
  server.accept();
  if (first) server.send(JSON.stringify(first));
  server.close(FINAL_CLOSE_CODES[why], why);
  return new Response(null, { status: 101, webSocket: client });
}

/** A socket route's answer. `open` passes the handshake on to a Durable Object. */
export async function answerHandshake(
  c: Context<AppEnv>,
  open: () => Promise<Result<Response, Refusal>>,
): Promise<Response> {
  if (c.req.header("Upgrade")?.toLowerCase() !== "websocket") {
    const detail = "This address is a WebSocket. Open it with a WebSocket client.";
    return problem({ code: "invalid-request", detail, reason: "not-a-socket" });
  }
  if (!isOriginAllowed(c.req.raw, c.env)) return openAndClose("origin-not-allowed");
  const opened = await open();
  if (opened.ok) return opened.value;
  return opened.error.code === "not-found" ? openAndClose("not-found") : problem(opened.error);
}
