import type { MiddlewareHandler } from "hono";
import { bodyLimit } from "hono/body-limit";
import { LIMITS } from "../../protocol/limits.ts";
import { problem } from "./problem.ts";

const UTF8 = new TextDecoder("utf-8", { fatal: true, ignoreBOM: false });

function badBody(detail: string, reason: string): Response {
  return problem({ code: "invalid-request", detail, reason });
}

/** Reads a body of at most `maxBytes`, which the handler then gets from `c.req.bytes()`. */
export function readBody(maxBytes: number): MiddlewareHandler {
  const detail = `The body must be at most ${maxBytes} bytes.`;
  const limit = bodyLimit({
    maxSize: maxBytes,
    onError: () => problem({ code: "too-large", detail, reason: "body", params: { maxBytes } }),
  });
  return async (c, next) => {
    try {
      const refused = await limit(c, async () => {
        await c.req.arrayBuffer();
      });
      if (refused) return refused;
    } catch {
      return badBody("The body was cut off. Send it again.", "incomplete-body");
    }
    return await next();
  };
}

/** Hono's validator wants a JSON `Content-Type`, which `curl -d` does not send, and a body. */
const relabelAsJson: MiddlewareHandler = async (c, next) => {
  let body: string;
  try {
    body = UTF8.decode(await c.req.arrayBuffer());
  } catch {
    return badBody("The body must be encoded as UTF-8.", "broken-utf8");
  }
  c.req.raw = new Request(c.req.raw, { body: body.trim() === "" ? "{}" : body });
  c.req.raw.headers.set("Content-Type", "application/json");
  c.req.bodyCache = {};
  try {
    await c.req.json();
  } catch {
    // The parser's own message quotes the body, which may hold a token.
    const detail = 'The body must be valid JSON, with names and text in double quotes: {"a": "b"}.';
    return badBody(detail, "broken-json");
  }
  return await next();
};

/** Reads the body as JSON, whatever its `Content-Type` says. An empty body is `{}`. */
export function readJson(maxBytes: number = LIMITS.messageBytes): MiddlewareHandler[] {
  return [readBody(maxBytes), relabelAsJson];
}
