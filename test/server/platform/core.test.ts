import { describe, expect, test } from "vitest";
import * as z from "zod";
import { CREDENTIALS } from "../../../src/server/access/credentials.ts";
import { createApp } from "../../../src/server/platform/create-app.ts";
import { problem } from "../../../src/server/platform/problem.ts";
import { route, routeGroup } from "../../../src/server/platform/route.ts";
import { call } from "../../support/api.ts";
import { captureLog } from "../../support/log.ts";

test("an unknown address is a problem document", async () => {
  const { status, headers, body } = await call("GET", "/v1/nowhere");
  expect([status, headers.get("Content-Type")]).toEqual([404, "application/problem+json"]);
  expect(body).toMatchObject({
    type: "about:blank",
    title: "Not Found",
    status,
    code: "not-found",
  });
});

test.each([
  ["POST", "/v1/squares", "GET, HEAD"],
  ["GET", "/v1/lucky/sum", "POST"],
  ["GET", "/v1/lucky/quiz/tries", "POST"],
  ["OPTIONS", "/v1/games", "GET, HEAD, POST, DELETE"],
])("%s %s names the methods that it takes", async (method, path, allow) => {
  const { status, headers, body } = await call(method, path);
  expect([status, body.code, headers.get("Allow")]).toEqual([405, "method-not-allowed", allow]);
});

test("errors, and answers to a bearer, are never stored", async () => {
  const answers = [
    await call("PATCH", "/v1/games"),
    await call("GET", "/v1/squares", { token: "t" }),
  ];
  for (const { headers } of answers) expect(headers.get("Cache-Control")).toBe("no-store");
});

test.each(["rate-limited", "unavailable"])("%s says when to retry", (code) => {
  expect(problem({ code, detail: "Wait." }).headers.get("Retry-After")).toMatch(/^\d+$/);
});

describe("on routes made for the test", () => {
  const routes = routeGroup();
  const common = { method: "get", credentials: CREDENTIALS.none, responses: {} };
  routes.openapi(route({ ...common, path: "/owner", credentials: CREDENTIALS.owner }), (c) =>
    c.text("welcome"),
  );
  routes.get("/broken/:id", () => {
    throw new Error("a bug");
  });
  const request = {
    params: z.object({ id: z.string().min(2) }),
    headers: z.object({ "X-Visitor": z.string() }),
  };
  routes.openapi(route({ ...common, path: "/echo/{id}", request }), (c) =>
    c.json({ ...c.req.valid("param"), ...c.req.valid("header") }),
  );
  const app = createApp([routes]);
  const get = (path, headers, env = {}) =>
    app.fetch(new Request(`https://rookery.test${path}`, { headers }), env);
  const KEY = "k".repeat(32);

  test("the owner key opens an owner route", async () => {
    const response = await get(
      "/owner",
      { Authorization: `bearer ${KEY}` },
      { OWNER_KEY: `${KEY}\n` },
    );
    expect(await response.text()).toBe("welcome");
  });

  test.each([
    ["owner-key-unset", undefined, KEY],
    ["owner-key-too-short", KEY.slice(1), KEY.slice(1)],
    ["missing-key", KEY, ""],
    ["wrong-key", KEY, `${KEY}k`],
  ])("an owner route answers %s", async (reason, key, sent) => {
    const response = await get("/owner", { Authorization: `Bearer ${sent}` }, { OWNER_KEY: key });
    expect(response.headers.get("WWW-Authenticate")).toMatch(/^Bearer/);
    expect(await response.json()).toMatchObject({ status: 401, code: "unauthorized", reason });
  });

  test("path parameters and headers are checked", async () => {
    const visitor = { "x-visitor": "v" };
    expect(await (await get("/echo/ab", visitor)).json()).toEqual({ id: "ab", "X-Visitor": "v" });
    expect((await get("/echo/a", visitor)).status).toBe(400);
    expect(await (await get("/echo/ab")).json()).toMatchObject({
      detail: "X-Visitor is required.",
      params: { field: "X-Visitor" },
    });
  });

  test("an exception is logged without secrets and answered without its cause", async () => {
    const log = captureLog();
    const response = await get("/broken/g1?label=hush", { Authorization: "Bearer hush" });
    const body = await response.json();
    expect(body).toMatchObject({ status: 500, code: "internal-error" });
    expect(JSON.stringify(body)).not.toContain("a bug");
    expect(response.headers.get("Access-Control-Allow-Origin")).toBe("*");
    const [entry] = log.mock.lastCall;
    expect(entry).toMatchObject({
      route: "/broken/:id",
      gameId: "g1",
      errorId: body.params.errorId,
    });
    expect(entry.error).toContain("a bug");
    expect(JSON.stringify(entry)).not.toContain("hush");
  });
});
