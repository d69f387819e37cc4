import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { corpusPath, readCorpus } from "../support/corpus.ts";
import { rookery, scratchFolder, startServer } from "../support/server.ts";

const CLUB_CUP = "masters-ecc-2018.pgn";
const expected = JSON.parse(readCorpus("pgn/expected.json"));

const server = await startServer();
afterAll(() => server.stop());

async function importFile(name) {
  const response = await fetch(`${server.url}/v1/imports?label=${name}`, {
    method: "POST",
    headers: { Authorization: `Bearer ${server.ownerKey}` },
    body: readFileSync(corpusPath("pgn", name)),
  });
  return (await response.json()).games;
}

function pgnExtract(...args) {
  // Debian installs it among the games.
  const env = { ...process.env, PATH: [process.env.PATH, "/usr/games"].join(delimiter) };
  const run = spawnSync("pgn-extract", args, { env, encoding: "utf8", maxBuffer: 2 ** 26 });
  if (run.error) throw new Error(`This test needs pgn-extract: ${run.error.message}`);
  return run;
}

test.each(Object.keys(expected))("%s gives the expected games", async (name) => {
  const games = await importFile(name);
  const seen = games.map(({ ply, fen, error }) => (error ? { error: error.code } : { ply, fen }));
  expect(seen).toEqual(expected[name]);
});

test("pgn-extract reads the club cup's export and reaches the same positions", async () => {
  await importFile(CLUB_CUP);
  const out = join(scratchFolder(), "export.pgn");
  const args = ["export", "--server", server.url, "--label", CLUB_CUP, "--out", out];
  const env = { OWNER_KEY: server.ownerKey };
  expect(await rookery(args, { env }).ended).toMatchObject({ code: 0 });

  const { stdout, stderr } = pgnExtract("--quiet", "-s", "-C", "-F", "--nofauxep", "-w9999", out);
  expect(stderr).toBe("");
  const fens = Array.from(stdout.matchAll(/\{ "([^"]+)" \}/g), ([, fen]) => fen);
  expect(fens.toReversed()).toEqual(expected[CLUB_CUP].map(({ fen }) => fen));
});
