import { env } from "cloudflare:workers";
import { expect, test } from "vitest";
import { call } from "../../support/api.ts";
import { expectProblem } from "../../support/games.ts";
import { asOwner } from "../../support/history.ts";
import { newMember } from "../../support/members.ts";

const me = (token) => call("GET", "/v1/me", { token });
const addMany = (members) => asOwner("POST", "/v1/members/batch", { members });
const count = () => env.DB.prepare("SELECT count(*) AS count FROM members").first("count");

test("a new member gets a link, and only its hash is stored", async () => {
  const { status, body } = await asOwner("POST", "/v1/members", { name: " مریم میرزاخانی " });
  expect(status).toBe(201);
  expect(body.member).toEqual({
    id: expect.any(String),
    name: "مریم میرزاخانی",
    username: null,
    externalId: null,
    bot: false,
    rating: { rating: 1500, deviation: 350, games: 0, provisional: true },
  });
  expect(body.url).toBe(`https://rookery.test/me#token=${body.token}`);
  expect((await me(body.token)).body).toEqual({ member: body.member, games: [], tournaments: [] });
  const stored = await env.DB.prepare("SELECT * FROM members").all();
  expect(JSON.stringify(stored.results)).not.toContain(body.token.slice(-48));
});

test("a known externalId gives the same member, also to two sign-ins at once", async () => {
  const fields = { externalId: "user:7", username: "seven" };
  const [first, second] = await Promise.all([newMember("Ada", fields), newMember("Ada", fields)]);
  expect(second.id).toBe(first.id);
  for (const { token } of [first, second]) expect((await me(token)).status).toBe(200);
});

test("the newest 20 tokens work, until all are revoked", async () => {
  const ada = await newMember();
  const path = `/v1/members/${ada.id}/tokens`;
  const tokens = [];
  for (let i = 0; i < 20; i++) {
    expect((await me(ada.token)).status).toBe(200);
    tokens.push((await asOwner("POST", path)).body.token);
  }
  expectProblem(await me(ada.token), 401, "unauthorized", "revoked-token");
  expect((await me(tokens[0])).status).toBe(200);
  expect((await asOwner("DELETE", path)).status).toBe(204);
  expect((await me(tokens[19])).status).toBe(401);
  expect((await me((await asOwner("POST", path)).body.token)).status).toBe(200);
});

test("one member's secret does not open another's home", async () => {
  const [ada, bob] = [await newMember(), await newMember()];
  expect((await me(ada.token.replace(ada.id, bob.id))).status).toBe(401);
});

test("a username is unique in any case, and finds its member", async () => {
  const ada = await newMember("Ada", { username: "Countess" });
  const taken = await asOwner("POST", "/v1/members", { name: "B", username: "COUNTESS" });
  expectProblem(taken, 409, "not-allowed", "username-taken");
  const bob = await newMember("Bob");
  const renamed = await asOwner("PUT", `/v1/members/${bob.id}`, { username: "countess" });
  expectProblem(renamed, 409, "not-allowed", "username-taken");
  const found = await bob.call("GET", "/v1/members?username=counTESS");
  expect(found.body.members.map(({ id }) => id)).toEqual([ada.id]);
});

test("a change keeps what it leaves out, and null clears a field", async () => {
  const { id } = await newMember("Ada", { username: "ada1", externalId: "1" });
  const changed = await asOwner("PUT", `/v1/members/${id}`, { name: "Ada King", username: null });
  expect(changed.body).toMatchObject({ name: "Ada King", username: null, externalId: "1" });
  expect((await asOwner("PUT", `/v1/members/${id}`, {})).body).toEqual(changed.body);
  expectProblem(await asOwner("PUT", "/v1/members/nobody", {}), 404, "not-found");
});

test("a list is added whole or not at all, and the refusal names the username", async () => {
  await newMember("Zed", { username: "zed" });
  const before = await count();
  for (const [usernames, username] of [
    [["new1", "ZED"], "ZED"],
    [["twin", "new2", "Twin"], "twin"],
  ]) {
    const refused = await addMany(usernames.map((each) => ({ name: "A", username: each })));
    expect(refused.body).toMatchObject({ reason: "username-taken", params: { username } });
  }
  expect((await addMany(Array(101).fill({ name: "A" }))).status).toBe(400);
  expect(await count()).toBe(before);
});

test("a hundred are added in order, and pages give each once", async () => {
  const names = Array.from({ length: 100 }, (_, i) => `Pupil ${i}`);
  const { members } = (await addMany(names.map((name) => ({ name })))).body;
  expect((await me(members[57].token)).body.member.name).toBe("Pupil 57");
  const listed = [];
  for (let query = ""; query !== null; ) {
    const { body } = await asOwner("GET", `/v1/members?limit=30${query}`);
    listed.push(...body.members.map(({ name }) => name));
    query = body.cursor && `&cursor=${body.cursor}`;
  }
  expect(listed.slice(-100)).toEqual(names);
  expect(listed).toHaveLength(await count());
});

test("the public sees members only when the owner chooses, and never an externalId", async () => {
  const ada = await newMember("Ada", { externalId: "ada@example.org" });
  const bob = await newMember("Bob");
  await newMember("Engine", { bot: true });
  const paths = ["/v1/members?bot=true", "/v1/members", `/v1/members/${ada.id}`, "/v1/ranking"];
  const statuses = () => Promise.all(paths.map(async (path) => (await call("GET", path)).status));
  expect(await statuses()).toEqual([401, 401, 401, 401]);
  await asOwner("PUT", "/v1/doors", { publicBots: true });
  expect(await statuses()).toEqual([200, 401, 401, 401]);
  expect((await call("GET", paths[0])).body.members).toMatchObject([{ name: "Engine" }]);
  await asOwner("PUT", "/v1/doors", { publicMembers: true });
  expect(await statuses()).toEqual([200, 200, 200, 200]);
  for (const path of paths) {
    for (const token of [undefined, bob.token])
      expect(JSON.stringify((await call("GET", path, { token })).body)).not.toContain("externalId");
  }
  expect((await ada.call("GET", paths[2])).body.externalId).toBe("ada@example.org");
});

test("a removed member's token stops, and her username is free", async () => {
  const ada = await newMember("Ada", { username: "gone" });
  expect((await asOwner("DELETE", `/v1/members/${ada.id}`)).status).toBe(204);
  expect((await me(ada.token)).status).toBe(401);
  expectProblem(await asOwner("GET", `/v1/members/${ada.id}`), 404, "not-found", "no-such-member");
  expect((await newMember("Another", { username: "gone" })).id).not.toBe(ada.id);
});
