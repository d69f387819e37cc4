import { expect, test } from "vitest";
import { version } from "../../package.json";
import { rookery } from "../support/server.ts";

test("--version prints the package's version", async () => {
  expect(await rookery(["--version"]).ended).toEqual({
    code: 0,
    stdout: `${version}\n`,
    stderr: "",
  });
});

test.each([
  [[], /Commands:.*serve/s],
  [["--help"], /Commands:.*serve/s],
  [["serve", "-h"], /--port <PORT> .*default:\s+8787/s],
])("%j prints help", async (args, help) => {
  expect(await rookery(args).ended).toMatchObject({ code: 0, stdout: expect.stringMatching(help) });
});

test.each([
  [["fly"], "unknown command 'fly'"],
  [["--fly"], "unknown option '--fly'"],
  [["fly\n\x1b[2J"], "unknown command 'fly [2J'"],
  [["serve", "--prot", "1"], "unknown option '--prot' (Did you mean --port?)"],
  [["serve", "--constructor"], "unknown option '--constructor'"],
  [["serve", "--port"], "'--port <PORT>' argument missing"],
  [["serve", "--data", "--port=1"], "--data needs a value"],
  [["serve", "--host="], "--host needs a value"],
  [["serve", "--port", "http"], "from 0 to 65535"],
  [["serve", "--port", "-1"], "from 0 to 65535"],
  [["serve", "--port", "65536"], "from 0 to 65535"],
  [["serve", "8080"], "too many arguments"],
  [["play", "--variant", "bughouse"], "one of standard, chess960, zebra"],
  [["play", "--fen", "8/8/8 w"], "Invalid FEN."],
  [["play", "--fen", "7k/8/8/8/8/8/8/K7 w"], "already over"],
  [["play", "--computer", "9"], "from 1 to 8"],
  [["play", "--color", "red"], "white, black or random"],
  [["play", "--white", " "], "--white must be a name"],
  [["play", "--black", "a\x1b[2J"], "--black must be a name"],
  [["play", "--name", "Jo"], "--white and --black"],
  [["play", "--clock", "5+3"], "add --server"],
  [["play", "--load", "a.pgn", "--variant", "zebra"], "cannot be used together"],
  [["play", "--server", "chess"], "starts with http://"],
  [["join"], "missing required argument 'LINK'"],
  [["import", "--server", "http://127.0.0.1"], "missing required argument 'FILE'. See"],
  [["serve", "--trust-proxy", "8080"], "--trust-proxy must be IP addresses"],
  [["serve", "--trust-proxy", "10.0.0.0/33"], "--trust-proxy must be IP addresses"],
  [["join", "secret"], "That is not a game's link"],
  [["perft", "two"], "DEPTH must be"],
  [["perft", "1", "--fen", "x"], "Invalid FEN."],
])("%j is a usage error of one line", async (args, message) => {
  const { code, stdout, stderr } = await rookery(args).ended;
  expect({ code, stdout }).toEqual({ code: 2, stdout: "" });
  expect(stderr).toMatch(/^rookery: .*--help\.\n$/);
  expect(stderr).toContain(message);
});
