import type { MiddlewareHandler } from "hono";
import { cors } from "hono/cors";
import type { AppEnv, Env } from "./env.ts";
import { problem } from "./problem.ts";

const SOCKET_PATH = /^\/v1\/(?:games|tournaments|members|homework)\/[^/]+\/socket$/;

export const METHODS = ["GET", "HEAD", "POST", "PUT", "DELETE"];

// Each list is one string, since Hono would join its items without the space.
const OPTIONS = {
  allowMethods: [METHODS.join(", ")],
  allowHeaders: ["Authorization, Content-Type, X-Visitor"],
  exposeHeaders: ["Retry-After, Link"],
  maxAge: 86_400,
};

/** The origins in `ALLOWED_ORIGINS` as a browser writes them, or null when all are allowed. */
function listedOrigins(env: Env): string[] | null {
  if (!env.ALLOWED_ORIGINS) return null;
  const entries = env.ALLOWED_ORIGINS.split(",")
    .map((entry) => entry.trim())
    .filter((entry) => entry !== "");
  if (entries.length === 0 || entries.includes("*")) return null;
  return entries.map((entry) => {
    const origin = URL.parse(entry)?.origin ?? "null";
    // "null" is also what any sandboxed frame sends, so a mistyped entry must not turn into it.
    return origin === "null" ? entry : origin;
  });
}

/** A request with no `Origin` always passes, and so do the server's own pages. */
export function isOriginAllowed(request: Request, env: Env): boolean {
  const listed = listedOrigins(env);
  if (!listed) return true;
  const origin = request.headers.get("Origin");
  return origin === null || listed.includes(origin) || origin === new URL(request.url).origin;
}

const corsForAll = cors(OPTIONS);
const corsForListed = cors({
  ...OPTIONS,
  origin: (origin, c) => (isOriginAllowed(c.req.raw, c.env) ? origin : null),
});

/** Refuses the origins that `ALLOWED_ORIGINS` leaves out, and gives the rest their CORS headers. */
export const checkOrigin: MiddlewareHandler<AppEnv> = async (c, next) => {
  // A browser cannot read a refused handshake, so the socket route opens and closes with a code.
  const isHandshake =
    c.req.method === "GET" &&
    c.req.header("Upgrade")?.toLowerCase() === "websocket" &&
    SOCKET_PATH.test(c.req.path);
  if (!isHandshake && !isOriginAllowed(c.req.raw, c.env)) {
    const origin = c.req.header("Origin") ?? "";
    const detail = `This server does not serve pages from ${origin}. Its owner can add that origin to ALLOWED_ORIGINS.`;
    return problem({ code: "origin-not-allowed", detail, params: { origin } }, { Vary: "Origin" });
  }
  // Hono would answer every OPTIONS request as a preflight.
  if (c.req.method === "OPTIONS" && !c.req.header("Access-Control-Request-Method"))
    return await next();
  return await (listedOrigins(c.env) ? corsForListed : corsForAll)(c, next);
};
