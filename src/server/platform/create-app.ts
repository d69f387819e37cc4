import { OpenAPIHono } from "@hono/zod-openapi";
import type { Context, MiddlewareHandler } from "hono";
import { methodNotAllowed } from "hono/method-not-allowed";
import { routePath } from "hono/route";
import { TrieRouter } from "hono/router/trie-router";
import { secureHeaders } from "hono/secure-headers";
import * as z from "zod";
import { checkOrigin, METHODS } from "./cors.ts";
import type { AppEnv } from "./env.ts";
import { explainInput } from "./explain-input.ts";
import { problem } from "./problem.ts";

/** An app with the headers and error answers that all routes share. `rewriters` see every answer. */
export function createApp(
  groups: readonly OpenAPIHono<AppEnv>[],
  ...rewriters: MiddlewareHandler[]
): OpenAPIHono<AppEnv> {
  const app = new OpenAPIHono<AppEnv>({
    // The default router would be built during an isolate's first request.
    router: new TrieRouter(),
    defaultHook: (result, c) => {
      const schema = c.var.schemas?.[result.target];
      if (result.success || !(schema instanceof z.ZodType)) return undefined;
      const part = result.target === "json" ? "body" : result.target;
      return problem(explainInput(schema, "data" in result ? result.data : undefined, part));
    },
  });
  app.use(
    secureHeaders({
      // Other sites show board.svg in images and frames, and open it in windows.
      crossOriginResourcePolicy: false,
      crossOriginOpenerPolicy: false,
      xFrameOptions: false,
      // It would bind the owner's whole domain, which is not ours to decide.
      strictTransportSecurity: false,
    }),
    noStoreByDefault,
    ...rewriters,
    checkOrigin,
    methodNotAllowed({ app, onMethodNotAllowed: answerWrongMethod }),
  );
  for (const group of groups) app.route("/", group);
  app.notFound(answerNotFound);
  app.onError(answerException);
  return app;
}

const noStoreByDefault: MiddlewareHandler = async (c, next) => {
  await next();
  if (!c.res.headers.has("Cache-Control") || c.req.raw.headers.has("Authorization")) {
    c.res.headers.set("Cache-Control", "no-store");
  }
};

function answerNotFound(): Response {
  const detail = "There is nothing at this address. /v1/openapi.json lists the routes.";
  return problem({ code: "not-found", detail, reason: "no-such-route" });
}

function answerWrongMethod(c: Context, methods: string[]): Response {
  const allow = METHODS.filter((method) => methods.includes(method)).join(", ");
  const detail = `This address does not take ${c.req.method}. It takes ${allow}.`;
  return problem({ code: "method-not-allowed", detail }, { Allow: allow });
}

/** An exception is a bug. The log gets no query, header or body, since they can hold secrets. */
function answerException(error: Error, c: Context<AppEnv>): Response {
  const errorId = crypto.randomUUID();
  console.error({
    message: "A request failed",
    errorId,
    method: c.req.method,
    route: routePath(c),
    gameId: c.req.param("id"),
    error: error.stack ?? String(error),
  });
  const detail = `The server failed. Its log has the cause under ${errorId}.`;
  return problem({ code: "internal-error", detail, params: { errorId } });
}
