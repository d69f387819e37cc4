import type { PuzzleEntry } from "../../core/study/puzzle-file.ts";
import type { Puzzle } from "../../core/study/solving.ts";
import type { HomeworkAttempt, PuzzleResult } from "../../protocol/homework.ts";
import { readStorage, writeStorage } from "../base/storage.ts";
import { fingerprint } from "./source.ts";

export type Standing = Pick<PuzzleResult, "solved" | "sawSolution" | "hints">;

/** How far a solver has got with a file of puzzles, and where that is kept. */
export interface Progress {
  /** The puzzle to open with, from 0. */
  place: number;
  readonly solvedCount: number;
  standing(index: number): Standing;
  /** Called for a wrong move, a hint, a look at the solution, and the last move. */
  record(attempt: HomeworkAttempt, puzzle: Puzzle, isSolved: boolean): void;
}

interface Stored {
  readonly at: number;
  /** Fingerprints, which outlast a change to the file's order. */
  readonly solved: readonly string[];
}

/** A visitor's progress, which her browser keeps under `key`. */
export class BrowserProgress implements Progress {
  readonly #key: string;
  readonly #entries: readonly PuzzleEntry[];

  constructor(key: string, entries: readonly PuzzleEntry[]) {
    this.#key = key;
    this.#entries = entries;
  }

  get place(): number {
    return this.#stored.at;
  }

  set place(at: number) {
    writeStorage("browser", this.#key, { ...this.#stored, at });
  }

  get solvedCount(): number {
    return this.#stored.solved.length;
  }

  standing(index: number): Standing {
    const name = fingerprint(this.#entries[index].text);
    const sawSolution = readStorage<boolean>("tab", `${this.#key}:shown:${name}`) ?? false;
    return { solved: this.#stored.solved.includes(name), sawSolution, hints: 0 };
  }

  record({ puzzle: index, sawSolution }: HomeworkAttempt, _: Puzzle, isSolved: boolean): void {
    const name = fingerprint(this.#entries[index].text);
    // The tab remembers it, so that neither a reload nor another puzzle in between makes it count.
    if (sawSolution) writeStorage("tab", `${this.#key}:shown:${name}`, true);
    else if (isSolved) {
      const solved = [...new Set([...this.#stored.solved, name])];
      writeStorage("browser", this.#key, { ...this.#stored, solved });
    }
  }

  get #stored(): Stored {
    return { at: 0, solved: [], ...readStorage<Stored>("browser", this.#key) };
  }
}
