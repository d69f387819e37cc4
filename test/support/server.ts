// Runs the built `rookery` command in real processes.
import { type ChildProcess, spawn } from "node:child_process";
import { mkdtempSync, readFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { tether } from "../../bin/launcher/tether.js";

export const PROJECT = fileURLToPath(new URL("../..", import.meta.url));

const SCRATCH = process.env.ROOKERY_TEST_SCRATCH ?? tmpdir();

type Env = Record<string, string | undefined>;

/** A new empty folder, removed when the test run ends. */
export function scratchFolder() {
  return mkdtempSync(join(SCRATCH, "rookery-"));
}

/** What a program has printed so far, and a promise of all of it with the exit code. */
export function watchOutput(child: ChildProcess) {
  const printed = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"] as const) {
    child[name].setEncoding("utf8").on("data", (text) => {
      printed[name] += text;
    });
  }
  const ended = new Promise<{ code: number | null } & typeof printed>((resolve, reject) => {
    child.once("error", reject);
    child.once("close", (code) => resolve({ code, ...printed }));
  });
  return { printed, ended };
}

/** Starts a program in a process group of its own. */
export function startProcess(program: string, args: string[], env: Env = {}, cwd?: string) {
  const child = spawn(program, args, {
    cwd,
    detached: true,
    stdio: ["ignore", "pipe", "pipe"],
    env: { ...process.env, OWNER_KEY: "", ALLOWED_ORIGINS: "", TMPDIR: SCRATCH, ...env },
  });
  tether(child, "TERM");
  const { printed, ended } = watchOutput(child);
  const output = () => printed.stdout + printed.stderr;

  return {
    pid: child.pid as number,
    /** Resolves to `{ code, stdout, stderr }` once the program has ended. */
    ended,
    /** Everything printed so far: stdout, then stderr. */
    output,
    /** Resolves to the match once the output has one. Rejects if the program ends first. */
    waitFor: (pattern: RegExp) =>
      new Promise<RegExpExecArray>((resolve, reject) => {
        const look = () => {
          const match = pattern.exec(output());
          if (!match) return;
          for (const stream of [child.stdout, child.stderr]) stream.off("data", look);
          resolve(match);
        };
        for (const stream of [child.stdout, child.stderr]) stream.on("data", look);
        look();
        ended.then(() => reject(new Error(`Ended without ${pattern}:\n${output()}`)), reject);
      }),
    /** SIGTERM to the program. Harmless if it has ended. */
    stop() {
      child.kill("SIGTERM");
      return ended;
    },
    /** SIGKILL to its whole group, as in a crash. Harmless if it has ended. */
    kill() {
      if (child.exitCode === null && child.signalCode === null) {
        process.kill(-(child.pid as number), "SIGKILL");
      }
      return ended;
    },
  };
}

/** Starts `rookery ARGS`. Await its `ended` for the exit code and output. */
export function rookery(args: string[], { env = {} as Env, project = PROJECT } = {}) {
  return startProcess(process.execPath, [join(project, "bin/rookery.js"), ...args], env);
}

export const READY = /ready at (http:\S+:(\d+))\n/;

/** Starts `rookery serve` on loopback. To restart a server, pass its `data`, and perhaps `port`. */
export async function startServer({
  data = scratchFolder(),
  port = 0,
  env = {} as Env,
  project = PROJECT,
  flags = [],
} = {}) {
  const server = rookery(["serve", "--port", `${port}`, "--data", data, ...flags], {
    env,
    project,
  });
  const [, url, boundPort] = await server.waitFor(READY);
  const ownerKey = env.OWNER_KEY || readFileSync(join(data, "owner-key"), "utf8").trim();
  return { ...server, url, port: Number(boundPort), data, ownerKey };
}
