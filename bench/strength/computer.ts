import { chooseMove } from "../../src/core/computer/index.ts";
import type { Player, Turn } from "./game.ts";

/** Below this level a won game may yet be thrown away. */
const FIRST_RELIABLE_LEVEL = 6;

/** One of Rookery's levels, which keeps count of the nodes and the processor time that it uses. */
export class Computer implements Player {
  readonly name: string;
  readonly reliable: boolean;
  readonly #strength: { readonly level: number; readonly nodes?: number };
  #moves = 0;
  #nodes = 0;
  #microseconds = 0;

  constructor(level: number, nodes?: number) {
    this.name = `level ${level}`;
    this.reliable = level >= FIRST_RELIABLE_LEVEL;
    this.#strength = { level, nodes };
  }

  /** What its moves have cost so far. */
  get cost(): string {
    const milliseconds = (this.#microseconds / 1000 / this.#moves).toFixed(1);
    return `${Math.round(this.#nodes / this.#moves)} nodes and ${milliseconds} ms of CPU a move`;
  }

  async move({ variant, fens, seed }: Turn): ReturnType<Player["move"]> {
    const before = process.cpuUsage();
    const choice = chooseMove({ variant, fens, seed, ...this.#strength });
    const { user, system } = process.cpuUsage(before);
    this.#microseconds += user + system;
    this.#nodes += choice.nodes;
    this.#moves++;
    return choice;
  }
}
