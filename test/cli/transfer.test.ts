import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { RookeryClient } from "../../src/client/index.ts";
import { parsePgn } from "../../src/core/library.ts";
import { startProxy } from "../support/proxy.ts";
import { rookery, scratchFolder, startServer } from "../support/server.ts";
import { pipeInto } from "./terminal.ts";

const server = await startServer();
afterAll(() => server.stop());

function fileOf(content) {
  const path = join(scratchFolder(), "games.pgn");
  writeFileSync(path, content);
  return path;
}

function run(args, OWNER_KEY = server.ownerKey) {
  return rookery([...args, "--server", server.url], { env: { OWNER_KEY } }).ended;
}

/** Four lines each. */
const games = (event, count, movetext = "1. e4 e5 *") =>
  Array.from(
    { length: count },
    (_, index) => `[Event "${event}"]\n[Round "${index}"]\n${movetext}\n\n`,
  ).join("");

test("a file too large for one request goes in, comes out, and is skipped the next time", async () => {
  const bad = '[Event "Bad"]\n1. e4 \x1b[2J *\n';
  const file = fileOf(games("Large", 5200, `1. e4 {${"é".repeat(520)}} *`) + bad);
  expect(await run(["import", file, "--label", "large"])).toEqual({
    code: 1,
    stdout: "5,200 games imported, 0 duplicates, 1 failed.\n",
    stderr: expect.stringMatching(/^[^\n]*games\.pgn:20802: 1\.\.\. \[2J: [ -~]*\n$/),
  });

  const out = join(scratchFolder(), "out.pgn");
  const exported = await run(["export", "--label", "large", "--out", out]);
  expect(exported).toEqual({ code: 0, stdout: "", stderr: "5,200 games exported.\n" });
  expect(await run(["import", out])).toMatchObject({
    code: 0,
    stdout: "0 games imported, 5,200 duplicates, 0 failed.\n",
  });
});

test("a dry run counts as the real one does, across files and requests", async () => {
  const files = [fileOf(games("Dry", 3)), fileOf(games("Dry", 4)), "--batch", "2"];
  const dry = await run(["import", ...files, "--dry-run"]);
  expect(dry.stdout).toBe("4 games would be imported, 3 duplicates, 0 failed.\n");
  const real = await run(["import", ...files]);
  expect(real.stdout).toBe("4 games imported, 3 duplicates, 0 failed.\n");
});

test("an import that is cut off can be run again", async () => {
  const file = fileOf(`1. e5 *\n${games("Cut", 300)}`);
  const args = ["import", file, "--label", "cut"];
  // The proxy runs in this process, so the import cannot finish while the test waits for a turn.
  const proxy = await startProxy(server.port);
  const env = { OWNER_KEY: server.ownerKey };
  const first = rookery([...args, "--server", proxy.url, "--batch", "2"], { env });
  await first.waitFor(/games\.pgn:1:/).finally(proxy.stop);
  expect(await first.ended).toMatchObject({ code: 1, stderr: expect.stringContaining("again") });

  expect((await run(args)).stdout).toMatch(/imported, [1-9]\d* duplicates?, 1 failed/);
  expect((await run(["export", "--label", "cut"])).stderr).toBe("300 games exported.\n");
});

test("a file of unclear encoding stops the import before anything is stored", async () => {
  const polish = fileOf(Buffer.from('[White "W\xf3jcik, \xa3ucja"]\n1. e4 *', "latin1"));
  const refused = await run([
    "import",
    fileOf('[White "Plain"]\n1. e4 *'),
    polish,
    "--label",
    "pl",
  ]);
  expect(refused.code).toBe(1);
  for (const part of ["Wójcik, Łucja", "Wójcik, £ucja", "--encoding windows-1250"])
    expect(refused.stderr).toContain(part);
  expect((await run(["export", "--label", "pl"])).stdout).toBe("");
});

test("--encoding reads an old Persian file, and export takes filters", async () => {
  const name = Buffer.of(0xd3, 0xc7, 0xd1, 0xc7).toString("latin1");
  const file = fileOf(Buffer.from(`[White "${name}"]\n1. e4 *\n[White "${name}"]\n*`, "latin1"));
  await run(["import", file, "--encoding", "windows-1256", "--visibility", "public"]);
  const { stdout, stderr } = await run(["export", "--player", "سارا", "--limit", "1"], "");
  expect([...parsePgn(stdout)]).toMatchObject([{ value: { tags: { White: "سارا" }, moves: [] } }]);
  expect(stderr).toContain("unlisted games are left out");
});

/** In front of the server, it answers as Cloudflare does when a request takes too much CPU. */
async function startFreePlan(mostGames) {
  const seen = { refused: 0, queries: [] };
  const standIn = createServer(async (request, response) => {
    const { method, url, headers } = request;
    const body = await buffer(request);
    seen.queries.push(url);
    const send = async () => {
      const answer = await fetch(server.url + url, {
        method,
        headers: { Authorization: headers.authorization },
        body: method === "POST" ? body : undefined,
      });
      return { answer, text: await answer.text() };
    };
    // The limit can strike after the games are stored.
    const sent = body.includes("Heavy") ? null : await send();
    if (!sent || `${body}${sent.text}`.split("[Event ").length - 1 > mostGames) {
      seen.refused++;
      response.writeHead(503, { "Content-Type": "text/html" });
      response.end("<h1>Error 1102</h1><h2>Worker exceeded resource limits</h2>");
      return;
    }
    const kept = [...sent.answer.headers].filter(([name]) => /^(content-type|link)$/.test(name));
    response.writeHead(sent.answer.status, Object.fromEntries(kept)).end(sent.text);
  });
  await new Promise((resolve) => standIn.listen(0, "127.0.0.1", resolve));
  onTestFinished(() => standIn.close());
  const address = `http://127.0.0.1:${standIn.address().port}`;
  const env = { OWNER_KEY: server.ownerKey };
  return { seen, run: (args) => rookery([...args, "--server", address], { env }).ended };
}

test("import and export find a size that the free plan takes, and finish", async () => {
  const free = await startFreePlan(7);
  const file = fileOf(`${games("Free", 120)}[Event "Heavy"]\n1. e4 *\n1. e5 *\n${games("On", 30)}`);
  const imported = await free.run(["import", file, "--label", "free"]);
  expect(imported.stdout).toContain("2 failed");
  expect(imported.stderr).toMatch(/pgn:481: The server refuses this game.*\n.*pgn:483: 1\. e5/);
  expect(free.seen.queries.every((query) => query.includes("encoding=utf-8"))).toBe(true);

  const { code, stdout } = await free.run(["export", "--label", "free"]);
  const names = [...parsePgn(stdout)].map(({ value }) => value.tags.Event + value.tags.Round);
  expect([code, names.length, new Set(names).size]).toEqual([0, 150, 150]);
  expect(free.seen.refused).toBeGreaterThan(4);
  expect(free.seen.refused).toBeLessThan(20);
});

test("--piece-letters and --encoding serve import and play, and --replace corrects a comment", async () => {
  const russian = (comment) =>
    fileOf(Buffer.from(`[Event "R"]\n1. \xcaf3 {${comment}} *`, "latin1"));
  const flags = ["--encoding", "windows-1251", "--piece-letters", "КрФЛСК"];
  await run(["import", russian("old"), "--label", "russian", ...flags]);
  const again = await run(["import", russian("new"), "--replace", ...flags]);
  expect(again.stdout).toBe("0 games imported, 1 duplicate replaced, 0 failed.\n");
  expect((await run(["export", "--label", "russian"])).stdout).toContain("1. Nf3 {new} *");
  const played = await pipeInto(["play", "--load", russian(""), ...flags], []);
  expect(played).toMatchObject({ code: 0, stdout: expect.stringContaining("Loaded") });
});

test("the client imports text and bytes, and replaces", async () => {
  const { owner } = new RookeryClient(server.url, { ownerKey: server.ownerKey });
  const options = { label: "client", pieceLetters: "KDTLS" };
  await owner.importGames("1. Sh3 {old} *", options);
  const bytes = Buffer.from("1. Sh3 {schön} *", "latin1");
  const { value } = await owner.importGames(bytes, { ...options, replace: true });
  expect(value).toMatchObject({ imported: 0, duplicates: 1 });
  expect((await run(["export", "--label", "client"])).stdout).toContain("1. Nh3 {schön} *");
});

test("a failed export leaves the older file alone", async () => {
  const out = fileOf("older");
  expect(await run(["export", "--out", out], "wrong")).toMatchObject({ code: 1 });
  expect(readdirSync(join(out, ".."))).toEqual(["games.pgn"]);
  expect(readFileSync(out, "utf8")).toBe("older");
});

test("mistakes are named", async () => {
  const file = fileOf("1. h4 *");
  for (const [args, key, code, message] of [
    [["import", file], "", 2, "Set OWNER_KEY"],
    [["import", file], "wrong", 1, "not this server's owner key"],
    [["import", file, "missing.pgn"], undefined, 1, "Cannot read missing.pgn"],
    [["import", file, "--encoding", "morse"], undefined, 2, "Unknown encoding"],
    [["import", file, "--piece-letters", "KDT"], undefined, 2, "five different letters"],
    [["import", fileOf(Buffer.of(0xe9, 32)), "--encoding", "utf-8"], undefined, 1, "--encoding"],
    [["import", fileOf("PK\x03\x04")], undefined, 1, "archive"],
    [["import", fileOf("")], undefined, 0, "is empty"],
    [["export", "--since", "yesterday"], undefined, 1, "since must be"],
  ]) {
    expect(await run(args, key)).toMatchObject({ code, stderr: expect.stringContaining(message) });
  }
});
