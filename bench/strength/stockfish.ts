import { type ChildProcessByStdio, spawn } from "node:child_process";
import { once } from "node:events";
import { delimiter } from "node:path";
import { createInterface } from "node:readline";
import type { Readable, Writable } from "node:stream";
import type { Player, Turn } from "./game.ts";

/** A mate in n moves scores n less than this. */
export const MATE_SCORE = 30_000;

interface Setting {
  /** A depth and not a time, so that the machine's load does not matter. */
  readonly depth: number;
  /** Limits its strength. */
  readonly elo?: number;
  /** Fairy-Stockfish's name for one. */
  readonly variant?: string;
}

/** Stockfish, or Fairy-Stockfish, as a child process. */
export class Stockfish implements Player {
  name = "Stockfish";
  readonly reliable = true;
  readonly #child: ChildProcessByStdio<Writable, Readable, null>;
  readonly #lines: AsyncIterator<string>;
  readonly #depth: number;
  #seed: number | undefined;
  #lastAnswer: Promise<string[]> = Promise.resolve([]);

  private constructor(command: string, depth: number) {
    this.#depth = depth;
    // Debian installs it in a folder that is not on every PATH.
    const env = { ...process.env, PATH: `${process.env.PATH}${delimiter}/usr/games` };
    this.#child = spawn(command, { env, stdio: ["pipe", "pipe", "inherit"] });
    this.#lines = createInterface({ input: this.#child.stdout })[Symbol.asyncIterator]();
  }

  static async start(command: string, { depth, elo, variant }: Setting): Promise<Stockfish> {
    const engine = new Stockfish(command, depth);
    await once(engine.#child, "spawn").catch(() => {
      throw new Error(`Cannot run "${command}". Install Stockfish, or name it with --stockfish.`);
    });
    const greeting = (await engine.#ask("uci", "uciok")).join("\n");
    // It would play standard chess instead.
    if (variant && !greeting.split(/\s/).includes(variant)) {
      engine.stop();
      throw new Error(`This Fairy-Stockfish has no ${variant}. Name a later one with --stockfish.`);
    }
    if (variant) engine.#send(`setoption name UCI_Variant value ${variant}`);
    if (elo === undefined) return engine;
    const [, min, max] = /name UCI_Elo .* min (\d+) max (\d+)/.exec(greeting) ?? [];
    // It would ignore such a setting without a word.
    if (!(elo >= Number(min) && elo <= Number(max))) {
      engine.stop();
      throw new Error(`This Stockfish takes --elo from ${min} to ${max}.`);
    }
    engine.name = `${/^id name (.*)/m.exec(greeting)?.[1]} at UCI_Elo ${elo}`;
    engine.#send("setoption name UCI_LimitStrength value true");
    engine.#send(`setoption name UCI_Elo value ${elo}`);
    return engine;
  }

  async move({ moves, seed }: Turn): ReturnType<Player["move"]> {
    // Each game has a seed of its own.
    if (seed !== this.#seed) this.#send("ucinewgame");
    this.#seed = seed;
    return this.search(`startpos moves ${moves.join(" ")}`);
  }

  /** `position` is what follows that word in UCI. Several searches may wait their turn. */
  async search(position: string, among?: readonly string[]): ReturnType<Player["move"]> {
    const limits = `depth ${this.#depth}${among ? ` searchmoves ${among.join(" ")}` : ""}`;
    const lines = await this.#ask(`position ${position}\ngo ${limits}`, "bestmove");
    const best = lines.findLast((line) => line.includes(" multipv 1 ")) ?? "";
    const [, unit, amount = 0] = /score (cp|mate) (-?\d+)/.exec(best) ?? [];
    const value = Number(amount);
    const score = unit === "mate" ? Math.sign(value) * MATE_SCORE - value : value;
    return { uci: lines[lines.length - 1].split(" ")[1], score };
  }

  stop(): void {
    this.#child.stdin.end("quit\n");
  }

  #send(command: string): void {
    this.#child.stdin.write(`${command}\n`);
  }

  /** The lines of the answer, up to the one that starts with `lastWord`. */
  #ask(command: string, lastWord: string): Promise<string[]> {
    this.#send(command);
    this.#lastAnswer = this.#lastAnswer.then(() => this.#read(command, lastWord));
    return this.#lastAnswer;
  }

  async #read(command: string, lastWord: string): Promise<string[]> {
    const lines: string[] = [];
    while (!lines.at(-1)?.startsWith(lastWord)) {
      const { done, value } = await this.#lines.next();
      if (done) throw new Error(`Stockfish stopped after "${command}".`);
      lines.push(value);
    }
    return lines;
  }
}
