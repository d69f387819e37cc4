import * as z from "zod";
import { version } from "../../../package.json";
import { CREDENTIALS } from "../access/credentials.ts";
import { problems } from "../platform/problem.ts";
import { cacheable, route, routeGroup } from "../platform/route.ts";
import { jsonAnswer } from "../platform/schemas.ts";

export const healthRoutes = routeGroup();

healthRoutes.openapi(
  route({
    method: "get",
    path: "/v1/health",
    credentials: CREDENTIALS.none,
    operationId: "getHealth",
    tags: ["Server"],
    summary: "Whether the server is up, and its version",
    responses: {
      200: jsonAnswer("It is up", z.object({ status: z.literal("ok"), version: z.string() }), {
        status: "ok",
        version,
      }),
      ...problems(),
    },
  }),
  // Cached only briefly, so that a monitor soon sees an outage or a deploy.
  (c) => c.json({ status: "ok" as const, version }, 200, { "Cache-Control": "public, max-age=5" }),
);

healthRoutes.openapi(
  route({
    method: "get",
    path: "/v1/openapi.json",
    credentials: CREDENTIALS.none,
    operationId: "getOpenApi",
    tags: ["Server"],
    summary: "This document",
    responses: {
      200: jsonAnswer("OpenAPI 3.1", z.looseObject({ openapi: z.string() })),
      ...problems(),
    },
  }),
  async (c) => {
    // Generating it takes far more CPU than a free Worker has for a request, so it is done beforehand.
    const document: { openapi: string } = (await import("../../../contract/openapi.json")).default;
    return cacheable(c, document);
  },
);
