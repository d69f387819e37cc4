import { createRoute, OpenAPIHono, type RouteConfig } from "@hono/zod-openapi";
import type { Context, MiddlewareHandler, TypedResponse } from "hono";
import * as z from "zod";
import { readJson } from "./body.ts";
import type { AppEnv } from "./env.ts";

/** Who may call a route: how OpenAPI shows it, and the middleware that runs first. */
export interface Credentials extends Pick<RouteConfig, "security"> {
  readonly guard?: MiddlewareHandler<AppEnv>;
}

type RouteDeclaration = RouteConfig & {
  credentials: Credentials;
  /** For a JSON body that may be larger than usual. */
  bodyBytes?: number;
};

/** A write must not ignore `?dryRun=true`. A read may well be sent a cache buster. */
const NO_QUERY = z.strictObject({});

/** A file's routes. Mounted in app.ts, they get its `defaultHook` and its error handler. */
export function routeGroup(): OpenAPIHono<AppEnv> {
  return new OpenAPIHono<AppEnv>();
}

/** `createRoute`, with what all routes share: credentials, JSON bodies and no stray query. */
export function route<Path extends string, Declared extends RouteDeclaration & { path: Path }>(
  declared: Declared,
): Declared {
  const { credentials, bodyBytes, middleware = [], ...config }: RouteDeclaration = declared;
  const { security, guard = [] } = credentials;
  const request = { ...(config.method !== "get" && { query: NO_QUERY }), ...config.request };
  const content = request.body?.content["application/json"];
  const json = content && "schema" in content ? content.schema : undefined;

  // `defaultHook` is not told which schema failed, and needs it to name the fields that exist.
  const schemas = { param: request.params, header: request.headers, query: request.query, json };
  const noteSchemas: MiddlewareHandler<AppEnv> = (c, next) => {
    c.set("schemas", schemas);
    return next();
  };
  const created: RouteConfig = createRoute({
    ...config,
    ...(security && { security }),
    request,
    middleware: [guard, middleware, json ? readJson(bodyBytes) : [], noteSchemas].flat(),
  });
  return created as Declared;
}

/** For JSON that depends only on its address. Every other answer is `no-store`. */
export function cacheable<Value>(
  c: Context,
  value: Value,
): Response & TypedResponse<Value, 200, "json"> {
  c.header("Cache-Control", "public, max-age=3600");
  const response: Response = c.json(value, 200);
  return response as Response & TypedResponse<Value, 200, "json">;
}
