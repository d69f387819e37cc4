import { once } from "node:events";
import { request } from "node:http";
import { connect } from "node:net";
import { text } from "node:stream/consumers";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { startServer } from "../support/server.ts";
import { probeProject } from "./probe/project.ts";

const project = await probeProject();
const server = await startServer({ project });
afterAll(() => server.stop());

/** Unlike `fetch`, this sends any header. */
async function send(path, headers = {}, body = undefined) {
  const method = body ? "POST" : "GET";
  const sent = request(server.url + path, { method, headers, agent: false }).end(body);
  const [answer] = await once(sent, "response");
  return { status: answer.statusCode, body: await text(answer) };
}

const seenByWorker = async (headers, body) =>
  JSON.parse((await send("/request", headers, body)).body);

test("a client cannot choose its address, or its URL", async () => {
  const headers = {
    "CF-Connecting-IP": "203.0.113.9",
    Connection: "close, cf-connecting-ip",
    "MF-CF-Blob": "not JSON",
    "MF-Original-URL": `${server.url}/vars`,
  };
  expect(await seenByWorker(headers)).toMatchObject({
    address: "127.0.0.1",
    url: `${server.url}/request`,
  });
});

test("a proxy that is not trusted is not believed, and the owner is told once", async () => {
  for (const visitor of ["203.0.113.9", "203.0.113.10"]) {
    expect((await seenByWorker({ "X-Forwarded-For": visitor })).address).toBe("127.0.0.1");
  }
  await server.waitFor(/--trust-proxy 127\.0\.0\.1/);
  expect(server.output().match(/--trust-proxy/g)).toHaveLength(1);
});

test("behind a trusted proxy, each visitor has her own address, and cannot choose it", async () => {
  const behind = await startServer({
    project,
    flags: ["--trust-proxy", "::1, 127.0.0.1,10.0.0.0/8"],
  });
  onTestFinished(behind.stop);
  for (const [forwarded, address] of [
    ["203.0.113.9", "203.0.113.9"],
    ["198.51.100.1, 203.0.113.9", "203.0.113.9"],
    ["198.51.100.1, 203.0.113.9, 10.1.2.3", "203.0.113.9"],
    ["203.0.113.9:4711", "203.0.113.9"],
    ["::ffff:203.0.113.9", "203.0.113.9"],
    ["[2001:db8::1]:4711", "2001:db8::1"],
    ["198.51.100.1, unknown", "127.0.0.1"],
  ]) {
    const answer = await fetch(`${behind.url}/request`, {
      headers: { "X-Forwarded-For": forwarded },
    });
    expect((await answer.json()).address, forwarded).toBe(address);
  }
  expect(behind.output()).not.toContain("--trust-proxy");
});

test("behind a TLS proxy, the Worker sees the public URL", async () => {
  const { url } = await seenByWorker({ Host: "club.example", "X-Forwarded-Proto": "https" });
  expect(url).toBe("https://club.example/request");
});

test.each(["a/b", "a:b", "[", "a b"])("the Host %j is refused", async (Host) => {
  const { status, body } = await send("/request", { Host });
  expect([status, JSON.parse(body).code]).toEqual([400, "invalid-request"]);
});

test.each([
  "/cdn-cgi/local/explorer",
  "/cdn-cgi/local/platform-proxy",
  "/cdn-cgi/local/scheduled",
  "/cdn-cgi/image/width=1/hello.txt",
])("%s is the Worker's, not Miniflare's", async (path) => {
  expect(await send(path)).toEqual({ status: 404, body: "no such probe" });
});

test("an exception goes to the log, not to the client", async () => {
  const { status, body } = await send("/throw", { Accept: "text/html" });
  expect(status).toBe(500);
  expect(body).not.toMatch(/private detail|worker\.js/);
  await server.waitFor(/a private detail/);
});

test.each([
  [{}],
  [{ "Transfer-Encoding": "chunked" }],
  [{ Expect: "100-continue" }],
  [{ Connection: "Upgrade", Upgrade: "h2c" }],
])("a large body arrives whole with %j", async (headers) => {
  expect((await seenByWorker(headers, Buffer.alloc(5_000_000))).bytes).toBe(5_000_000);
});

test.each([10, 16_000, 70_000, 6_000_000])(
  "refusing %i bytes unread harms no request",
  async (size) => {
    for (let round = 0; round < 20; round++) {
      const answer = await fetch(`${server.url}/refuse`, {
        method: "POST",
        body: Buffer.alloc(size),
      });
      expect([answer.status, await answer.text()]).toEqual([413, "refused unread"]);
    }
  },
);

test.each([{}, { Expect: "100-continue" }])(
  "with %j, a huge body is refused before it is sent, and is not waited for",
  async (more) => {
    const fields = Object.entries({ Host: "a", "Content-Length": 99_999_999, ...more });
    const head = ["POST /refuse HTTP/1.1", ...fields.map((field) => field.join(": "))];
    const socket = connect(server.port, "127.0.0.1");
    socket.write(`${head.join("\r\n")}\r\n\r\n`);
    expect(await text(socket)).toMatch(/^HTTP\/1.1 413/);
  },
);

test("a URL can hold the longest number, in Persian digits", async () => {
  const path = `/request?number=${encodeURIComponent("۱".repeat(10_000))}`;
  expect(JSON.parse((await send(path)).body).url).toBe(server.url + path);
});

test("a socket carries the address, messages and the close code", async () => {
  const socket = new WebSocket(`${server.url}/socket`);
  const heard = [];
  const long = "x".repeat(200_000);
  socket.addEventListener("message", ({ data }) => heard.push(data));
  await once(socket, "open");
  for (const message of [long, "bye"]) socket.send(message);
  const [{ code }] = await once(socket, "close");
  expect({ code, heard }).toEqual({ code: 4000, heard: ["127.0.0.1", long] });
});

test("a refused handshake gets the Worker's answer", async () => {
  const answer = await send("/nowhere", { Connection: "Upgrade", Upgrade: "websocket" });
  expect(answer).toEqual({ status: 404, body: "no such probe" });
});

test("a stream on a path of run_worker_first arrives line by line, even after a silence", async () => {
  const { body } = await fetch(`${server.url}/api/feed`);
  const reader = body.pipeThrough(new TextDecoderStream()).getReader();
  expect((await reader.read()).value).toBe("\n");
  // Longer than the gateway keeps an idle connection.
  await new Promise((resolve) => setTimeout(resolve, 2500));
  for (const line of ["one\n", "two\n"]) {
    await send("/api/feed", {}, line);
    expect((await reader.read()).value).toBe(line);
  }
  await reader.cancel();
});
