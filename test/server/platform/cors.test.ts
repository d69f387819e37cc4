import { env } from "cloudflare:workers";
import { describe, expect, test } from "vitest";
import worker from "../../../src/worker.ts";
import { call } from "../../support/api.ts";

const CLUB = "https://club.test";
const ALLOW = "Access-Control-Allow-Origin";

test.each(["/v1/squares", "/v1/nickname", "/nowhere"])("any origin may read %s", async (path) => {
  const { headers } = await call("GET", path, { headers: { Origin: CLUB } });
  expect(headers.get(ALLOW)).toBe("*");
  expect(headers.get("Access-Control-Expose-Headers")).toBe("Retry-After, Link");
});

test("a preflight allows the headers that clients send", async () => {
  const { status, headers } = await call("OPTIONS", "/v1/games", {
    headers: { Origin: CLUB, "Access-Control-Request-Method": "POST" },
  });
  expect([status, headers.get(ALLOW)]).toEqual([204, "*"]);
  expect(headers.get("Access-Control-Allow-Headers")).toBe(
    "Authorization, Content-Type, X-Visitor",
  );
  expect(headers.get("Access-Control-Allow-Methods")).toContain("DELETE");
});

describe("with ALLOWED_ORIGINS", () => {
  const narrowed = { ...env, ALLOWED_ORIGINS: " HTTPS://Club.test/ ,, localhost:3000" };
  const get = (headers, path = "/v1/squares") =>
    worker.fetch(new Request(`https://rookery.test${path}`, { headers }), narrowed);

  test.each([CLUB, "https://rookery.test", null])("the origin %s passes", async (origin) => {
    const { status, headers } = await get(origin ? { Origin: origin } : {});
    expect([status, headers.get(ALLOW), headers.get("Vary")]).toEqual([200, origin, "Origin"]);
  });

  test.each(["https://other.test", "http://club.test", `${CLUB}.other.test`, "null"])(
    "the origin %s is refused",
    async (origin) => {
      const response = await get({ Origin: origin });
      expect(response.headers.get(ALLOW)).toBeNull();
      expect(await response.json()).toMatchObject({ status: 403, code: "origin-not-allowed" });
    },
  );

  test("only a handshake at a game's socket is left to its route", async () => {
    const other = { Origin: "https://other.test" };
    const handshake = { ...other, Upgrade: "websocket" };
    expect((await get(handshake, "/v1/games/x/socket")).status).toBe(101);
    expect((await get(other, "/v1/games/x/socket")).status).toBe(403);
    expect((await get(handshake)).status).toBe(403);
  });
});
