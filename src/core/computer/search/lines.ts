import { MAX_PLY } from "./scores.ts";

const ROW = MAX_PLY + 2;

/** The best line found from each ply of the search: a triangular table of principal variations. */
export class Lines {
  readonly #moves = new Int32Array(ROW * ROW);
  readonly #lengths = new Uint8Array(ROW);

  clear(ply: number): void {
    this.#lengths[ply] = 0;
  }

  length(ply: number): number {
    return this.#lengths[ply];
  }

  /** The line at `ply` becomes this move and then the line just found after it. */
  keep(ply: number, move: number): void {
    const next = (ply + 1) * ROW;
    this.#moves[ply * ROW] = move;
    this.#moves.copyWithin(ply * ROW + 1, next, next + this.#lengths[ply + 1]);
    this.#lengths[ply] = this.#lengths[ply + 1] + 1;
  }

  from(ply: number): number[] {
    return [...this.#moves.subarray(ply * ROW, ply * ROW + this.#lengths[ply])];
  }
}
