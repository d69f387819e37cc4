// The built Worker in the real runtime. All that it fetches goes to a mock push service on loopback.
import { createPublicKey, verify } from "node:crypto";
import { on, once } from "node:events";
import { expect, test } from "vitest";
import { startRuntime } from "../../bench/server/runtime.ts";
import { MemberClient } from "../../src/client/index.ts";
import { newBrowser } from "../support/push.ts";

function isSignedBy(publicKey: string, authorization: string) {
  const [, signed, signature, key] = /^vapid t=(.+)\.(.+), k=(.+)$/.exec(authorization);
  const point = Buffer.from(publicKey, "base64url");
  const [x, y] = [1, 33].map((start) => point.subarray(start, start + 32).toString("base64url"));
  const signer = createPublicKey({ format: "jwk", key: { kty: "EC", crv: "P-256", x, y } });
  const proof = Buffer.from(signature, "base64url");
  return (
    key === publicKey && verify("sha256", signed, { key: signer, dsaEncoding: "ieee-p1363" }, proof)
  );
}

test("a push service gets one message for each event, and none while her page is in view", async () => {
  const { subscription, decrypt } = await newBrowser();
  const messages = [];
  await using runtime = await startRuntime("rookery", {}, async (request) => {
    const notice = await decrypt(new Uint8Array(await request.arrayBuffer()));
    messages.push({ ...notice, url: request.url, headers: Object.fromEntries(request.headers) });
    return new Response(null, { status: 201 });
  });
  const { url, client, members } = runtime;
  const [ada, bob] = (await members.addMany([{ name: "Ada" }, { name: "Bob" }])).value.members;
  const [hers, his] = [ada, bob].map(({ token }) => new MemberClient(url, token));
  const { publicKey } = (await his.pushKey()).value;
  await his.subscribe(subscription);
  const expectPaths = (...paths) =>
    expect.poll(() => messages.map(({ path }) => path), { timeout: 30_000 }).toEqual(paths);

  const page = new WebSocket(`${url.replace("http", "ws")}/v1/members/${bob.member.id}/socket`);
  const tell = async (message) => {
    page.send(JSON.stringify(message));
    for await (const [{ data }] of on(page, "message")) if (JSON.parse(data).type === "ok") return;
  };
  await once(page, "message");
  await tell({ type: "hello", token: bob.token });
  await hers.challenge({ opponent: bob.member.id });
  await tell({ type: "view", inView: false });

  const terms = { opponent: bob.member.id, color: "white", timeControl: { daysPerMove: 3 } };
  const { id } = (await hers.challenge(terms)).value.challenge;
  await expectPaths("/me");
  await his.acceptChallenge(id);
  await client.send(id, ada.token, { type: "move", move: "e4" });
  await expectPaths("/me", `/play/${id}`);

  const players = [ada, bob].map(({ member }) => ({ member: member.id }));
  const { tournament } = (
    await client.tournaments.create({ name: "Friday", system: "swiss", players })
  ).value;
  await client.tournaments.organise(tournament.id).startRound(1);
  await expectPaths("/me", `/play/${id}`, `/tournaments/${tournament.id}`);
  expect(messages).toMatchObject([
    { tag: id, title: "A new challenge", body: "Ada challenges you." },
    { title: "It is your move", body: "In your game against Ada." },
    { title: "Friday", body: "Round 1 has started. You are at board 1." },
  ]);
  for (const { url: to, headers } of messages) {
    expect([to, headers["content-encoding"]]).toEqual([subscription.endpoint, "aes128gcm"]);
    expect(isSignedBy(publicKey, headers.authorization)).toBe(true);
  }
});
