import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { expect, onTestFinished, test } from "vitest";
import { choose, gameFrom } from "../core/computer/games.ts";
import { PROJECT } from "../support/server.ts";

function startEngine(...flags) {
  const child = spawn(process.execPath, [join(PROJECT, "bin/rookery.js"), "uci", ...flags]);
  onTestFinished(() => void child.kill());
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  return {
    stdin: child.stdin,
    ended: once(child, "close"),
    /** Sends the commands, and resolves to the output up to the line that starts with `word`. */
    async ask(word, ...commands) {
      for (const command of commands) child.stdin.write(`${command}\n`);
      let output = "";
      for (let line = await lines.next(); !line.done; line = await lines.next()) {
        output += `${line.value}\n`;
        if (line.value.startsWith(word)) return output;
      }
      throw new Error(`No ${word} in:\n${output}`);
    },
  };
}

const A_MOVE = /^bestmove [a-h][1-8][a-h][1-8]$/m;

test("it introduces itself, and quits while its input is still open", async () => {
  const { ask, stdin, ended } = startEngine();
  expect(await ask("uciok", "uci")).toMatch(
    /^id name Rookery.*name Level .*name UCI_Variant .*zebra/s,
  );
  stdin.write("go infinite\nquit\n");
  expect(await ended).toEqual([0, null]);
});

test("a bare go plays the level's own move in the chosen rule set", async () => {
  const { uci, nodes } = choose(gameFrom("zebra", undefined, ["b1d4"]), 6, 5);
  const options = ["Level value 6", "uci_variant value Zebra", "Seed value 5"];
  const settings = options.map((option) => `setoption name ${option}`);
  const output = await startEngine().ask(
    "bestmove",
    ...settings,
    "position startpos moves b1d4",
    "go",
  );
  expect(output).toMatch(new RegExp(` nodes ${nodes} .*\nbestmove ${uci}\n$`));
});

test("go keeps to its limits", async () => {
  const { ask } = startEngine();
  expect(await ask("bestmove", "go nodes 5000")).toMatch(/ nodes 5\d\d\d .*\nbestmove/);
  expect(await ask("bestmove", "go depth 3")).toMatch(/info depth 3 .*\nbestmove/);
  expect(await ask("bestmove", "go movetime 20")).toMatch(A_MOVE);
  expect(await ask("bestmove", "go wtime -5 btime 1000 winc 0")).toMatch(A_MOVE);
});

test("unknown words before a command are skipped", async () => {
  expect(await startEngine().ask("readyok", "joho debug on", "joho isready")).toBe("readyok\n");
});

test("go prints the whole principal variation, and keeps to searchmoves", async () => {
  const { ask } = startEngine();
  expect(await ask("bestmove", "go depth 5")).toMatch(/ pv (\w{4})( \w{4}){3,}\nbestmove \1\n$/);
  expect(await ask("bestmove", "go depth 4 searchmoves a2a3 h2h3")).toMatch(/bestmove [ah]2[ah]3/);
  expect(await ask("bestmove", "go searchmoves e2e5 g2g4 nodes 500")).toMatch(
    /^info string Cannot search e2e5.*bestmove g2g4/s,
  );
});

test("it plays the named variants, and a rule document", async () => {
  const folder = mkdtempSync(join(tmpdir(), "rookery-uci-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const file = join(folder, "camels.json");
  writeFileSync(file, JSON.stringify({ name: "Camels", pieces: { n: { moves: "C" } } }));
  const { ask } = startEngine("--rules", file);
  expect(await ask("uciok", "uci")).toContain("default custom var custom var chess");
  expect(await ask("bestmove", "go depth 2 searchmoves b1c4")).toContain("bestmove b1c4");
  const hill = [
    "setoption name UCI_Variant value kingOfTheHill",
    "position fen k7/8/8/8/8/2K5/8/8 w",
  ];
  expect(await ask("bestmove", ...hill, "go")).toMatch(/score mate 1 .*bestmove c3d4/s);
});

test("go infinite holds even a mate back until stop", async () => {
  const { ask } = startEngine();
  expect(await ask("info", "position fen 7k/8/6K1/8/8/8/8/R7 w", "go infinite")).toContain(
    "score mate 1",
  );
  expect(await ask("readyok", "isready")).not.toContain("bestmove");
  expect(await ask("bestmove", "stop")).toContain("bestmove a1a8");
});

test("chess960 castling is the king taking its rook", async () => {
  const { ask } = startEngine();
  const mate = "position fen 2rkr3/2p1p3/8/8/8/8/2P1P3/RK6 w Q";
  expect(await ask("bestmove", "setoption name UCI_Chess960 value true", mate, "go")).toContain(
    "bestmove b1a1",
  );
});

test("piped input gets its move before the engine ends", async () => {
  const { ask, stdin, ended } = startEngine();
  stdin.end("position startpos\r\ngo nodes 5000\r\n");
  expect(await ask("bestmove")).toMatch(/ nodes 5\d\d\d /);
  expect(await ended).toEqual([0, null]);
});

test("bad input is explained, and the engine goes on", async () => {
  const { ask } = startEngine();
  for (const [command, complaint] of [
    ["fly\x1b[2J", 'Unknown command "fly [2J"'],
    ["setoption name Level value 9", "from 1 to 8"],
    ["setoption name UCI_Variant value bughouse", "chess, chess960, zebra"],
    ["setoption name Hash value 16", 'no option "hash"'],
  ]) {
    expect(await ask("info string", command)).toContain(complaint);
  }
  for (const position of ["fen 8/8 w", "startpos moves e2e5", "startpos moves f3 e5 g4 Qh4", ""]) {
    expect(await ask("bestmove", `position ${position}`, "go")).toMatch(
      /^info string .+\nbestmove 0000\n$/,
    );
  }
  expect(await ask("bestmove", "ucinewgame", "go depth 2 nodes many")).toMatch(
    /Ignoring "nodes many".*bestmove [a-h]/s,
  );
});
