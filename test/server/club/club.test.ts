import { env } from "cloudflare:workers";
import { afterEach, expect, test } from "vitest";
import { CLUB_LIMITS } from "../../../src/protocol/club.ts";
import { call } from "../../support/api.ts";
import { asOwner } from "../../support/history.ts";

const png = (bytes) => `data:image/png;base64,${btoa("\x89PNG\r\n\x1a\n".padEnd(bytes, "x"))}`;

afterEach(() => env.DB.exec("DELETE FROM club"));

test("only the owner names the club, and a field that is left out stays", async () => {
  expect((await call("GET", "/v1/club")).body).toMatchObject({ name: null, events: [] });
  expect((await call("PUT", "/v1/club", { body: { name: "Ours" } })).status).toBe(401);
  await asOwner("PUT", "/v1/club", { name: " Rochade ", language: "fa-IR", color: "#aa0000" });
  await asOwner("PUT", "/v1/club", { about: "One.\r\n\r\nTwo.\r\n", color: null });
  expect((await call("GET", "/v1/club")).body).toMatchObject({
    name: "Rochade",
    language: "fa",
    color: null,
    about: "One.\n\nTwo.",
  });
});

test("every field fits in one request at its longest", async () => {
  const { about, legalNotice, privacy, logoBytes } = CLUB_LIMITS;
  const club = {
    about: "棋".repeat(about),
    legalNotice: "棋".repeat(legalNotice),
    privacy: "棋".repeat(privacy),
    logo: png(logoBytes),
  };
  expect((await asOwner("PUT", "/v1/club", club)).body).toMatchObject(club);
});

test.each([
  ["name", ""],
  ["language", "tlh"],
  ["color", "red; background: url(x)"],
  ["logo", `data:image/svg+xml;base64,${btoa("<svg/>")}`],
  ["logo", `data:image/png;base64,${btoa("<script></script>")}`],
  ["logo", png(20).slice(0, -1)],
  ["logo", png(CLUB_LIMITS.logoBytes + 1)],
  ["about", "x".repeat(CLUB_LIMITS.about + 1)],
  ["privacy", "a\u0000"],
])("a bad %s is refused by name (%#)", async (field, value) => {
  const { status, body } = await asOwner("PUT", "/v1/club", { [field]: value });
  expect([status, body.params.field]).toEqual([400, field]);
});
