import { env } from "cloudflare:workers";
import { describe, expect, test } from "vitest";
import { app } from "../../../src/server/app.ts";
import { call } from "../../support/api.ts";
import { advance, expectProblem, useStoppedClock } from "../../support/games.ts";
import { asOwner } from "../../support/history.ts";
import { openHome } from "../../support/home.ts";
import { memberGame, newMember } from "../../support/members.ts";
import { TestSocket } from "../../support/socket.ts";
import { newTournament } from "../../support/tournaments.ts";

useStoppedClock();

const OWN = { Origin: "https://rookery.test" };
const OTHER_PAGES = [
  { Origin: "https://club.example" },
  { Origin: "https://www.rookery.test" },
  { Origin: "https://rookery.test:8443" },
  { Origin: "null" },
  { "Sec-Fetch-Site": "same-site" },
];

let addresses = 0;
const newAddress = () => ({ "CF-Connecting-IP": `192.0.2.${++addresses}` });
const signIn = (body, headers = newAddress()) => call("POST", "/v1/sign-in", { body, headers });
const standInFor = (token) => token.replace(/[0-9a-f]{48}$/, "0".repeat(48));

/** The `Cookie` header that a browser would send after this answer. */
function cookiesOf({ headers }) {
  const pairs = headers.getSetCookie().map((cookie) => cookie.split(";")[0]);
  return { Cookie: pairs.join("; ") };
}

describe("a code", () => {
  test("comes with every link, and gives that link's token however it is typed", async () => {
    const ada = await newMember();
    const added = await asOwner("POST", "/v1/members/batch", { members: [{ name: "Bo" }] });
    const second = await asOwner("POST", `/v1/members/${ada.id}/tokens`);
    for (const { code, token } of [ada, added.body.members[0], second.body]) {
      expect(code).toMatch(/^\w{4}-\w{4}-\w{4}$/);
      const persian = code.replace(/\d/g, (digit) => "۰۱۲۳۴۵۶۷۸۹"[digit]);
      const lookalikes = code.replaceAll("0", "o").replaceAll("1", "l");
      const spaced = ` ${[...code.replaceAll("-", "")].join(" ").toLowerCase()}\n`;
      for (const typed of [code, persian, lookalikes, spaced]) {
        expect((await signIn({ code: typed })).body.token).toBe(token);
      }
    }
    expect((await signIn({ code: ada.code })).body.member).toMatchObject({ name: ada.name });
  });

  test("stops working with its link, and leaves nothing stored", async () => {
    const stored = ({ id }) =>
      env.DB.prepare("SELECT count(*) AS n FROM member_codes WHERE member = ?").bind(id).first("n");
    const first = await newMember("Ada", { externalId: "ada" });
    let last = first;
    for (let times = 0; times < 20; times++) last = await newMember("Ada", { externalId: "ada" });
    expectProblem(await signIn({ code: first.code }), 401, "unauthorized", "wrong-code");
    expect((await signIn({ code: last.code })).body.member.id).toBe(first.id);
    expect(await stored(first)).toBe(20);

    await asOwner("DELETE", `/v1/members/${first.id}/tokens`);
    expectProblem(await signIn({ code: last.code }), 401, "unauthorized", "revoked-token");
    await asOwner("DELETE", `/v1/members/${first.id}`);
    expect(await stored(first)).toBe(0);
  });

  test("lets a class in from one address, typos and all, and stops a guesser", async () => {
    const pupils = Array.from({ length: 30 }, (_, index) => ({ name: `Pupil ${index}` }));
    const { members } = (await asOwner("POST", "/v1/members/batch", { members: pupils })).body;
    const school = newAddress();
    for (const { code } of members) {
      expectProblem(
        await signIn({ code: code.slice(1) }, school),
        401,
        "unauthorized",
        "not-a-code",
      );
      expect((await signIn({ code }, school)).status).toBe(200);
    }
    // The limit's minute may end in the middle, and let as many through again.
    let guesses = 0;
    while ((await signIn({ code: "AAAA-AAAA-AAAA" }, school)).status === 401 && guesses < 250)
      guesses++;
    expect(guesses).toBeLessThan(250);
  });
});

describe("a member's cookie", async () => {
  const [ada, bob] = [await newMember(), await newMember("Bob")];
  const answer = await signIn({ token: ada.token }, OWN);
  const cookies = cookiesOf(answer);
  const token = standInFor(ada.token);
  const me = (headers, sent = token) => call("GET", "/v1/me", { token: sent, headers });

  async function hello(target, headers) {
    const socket = await TestSocket.open(target, { ...cookies, ...headers });
    const reply = socket.hear(({ type }) => ["ok", "you", "error"].includes(type));
    socket.raw.send(JSON.stringify({ type: "hello", token, ...(target.seats && { id: 1 }) }));
    return (await reply).type;
  }

  test("hides the token from scripts, and signs in the server's own pages", async () => {
    const [secret, id] = answer.headers.getSetCookie();
    expect(secret).toMatch(/^__Host-.*Max-Age=34560000.*HttpOnly.*Secure.*SameSite=Strict/);
    expect(id).toMatch(new RegExp(`^__Host-rookery-member=${ada.id};`));
    expect((await me({ ...cookies, ...OWN })).body.member.id).toBe(ada.id);
    expect((await me({ ...cookies, ...OWN }, standInFor(bob.token))).status).toBe(401);
    expect((await call("GET", "/v1/me", { headers: cookies })).status).toBe(401);
  });

  test("does nothing for another site's page, by request or by socket", async () => {
    const game = await memberGame(ada, bob);
    const event = await newTournament({ players: [{ member: ada.id }, { name: "Guest" }] });
    expect([await hello(game, OWN), await hello(event, OWN)]).toEqual(["ok", "you"]);
    const homeFor = async (page) =>
      (await openHome({ id: ada.id, token }, { ...cookies, ...page })).answer.type;
    expect(await homeFor(OWN)).toBe("home");
    for (const page of OTHER_PAGES) {
      expect(await homeFor(page)).toBe("error");
      expect((await me({ ...cookies, ...page })).status).toBe(401);
      expect([await hello(game, page), await hello(event, page)]).toEqual(["error", "error"]);
      const signedOut = await call("DELETE", "/v1/sign-in", { headers: page });
      for (const { headers } of [signedOut, await signIn({ token: bob.token }, page)]) {
        expect(headers.getSetCookie()).toEqual([]);
      }
    }
  });

  test("is kept after a bad link, and goes with signing out or a visit's sign-in", async () => {
    const bad = await signIn({ token: standInFor(bob.token) }, { ...cookies, ...OWN });
    expect([bad.status, bad.headers.getSetCookie()]).toEqual([401, []]);
    const visit = await signIn({ token: bob.token, remember: false }, OWN);
    for (const { headers } of [visit, await call("DELETE", "/v1/sign-in", { headers: OWN })]) {
      expect(headers.getSetCookie()).toEqual(Array(2).fill(expect.stringMatching(/=; Max-Age=0/)));
    }
  });
});

describe("the owner's session", () => {
  const token = `owner_${"0".repeat(48)}`;
  const start = async () =>
    cookiesOf(await call("POST", "/v1/owner/session", { token: env.OWNER_KEY, headers: OWN }));
  const statusFor = async (headers) => (await call("GET", "/v1/owner", { token, headers })).status;

  test("lasts a working day, on the server's own pages, and holds no key", async () => {
    const cookies = await start();
    expect(cookies.Cookie).not.toContain(env.OWNER_KEY);
    for (const page of OTHER_PAGES) expect(await statusFor({ ...cookies, ...page })).toBe(401);
    expect((await call("POST", "/v1/owner/session", { token, headers: cookies })).status).toBe(401);
    advance(11 * 3_600_000);
    expect(await statusFor(cookies)).toBe(204);
    advance(3_600_000);
    expect(await statusFor(cookies)).toBe(401);
  });

  test("ends with signing out, for a copy of its cookie too, or with a new key", async () => {
    const [one, other] = [await start(), await start()];
    await call("DELETE", "/v1/owner/session", { token, headers: one });
    expect([await statusFor(one), await statusFor(other)]).toEqual([401, 204]);

    const headers = { ...other, Authorization: `Bearer ${token}` };
    const newKey = { ...env, OWNER_KEY: "k".repeat(32) };
    expect((await app.request("https://rookery.test/v1/owner", { headers }, newKey)).status).toBe(
      401,
    );
  });
});
