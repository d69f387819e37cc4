/** A least-squares problem, as its normal equations. Only the matrix's lower half is kept. */
export class LeastSquares {
  readonly #matrix: Float64Array[];
  readonly #wanted: Float64Array;

  constructor(unknowns: number) {
    this.#matrix = Array.from({ length: unknowns }, (_, row) => new Float64Array(row + 1));
    this.#wanted = new Float64Array(unknowns);
  }

  /** Asks that the unknowns at these rising indexes, times these slopes, add up to `value`. */
  add(indexes: readonly number[], slopes: readonly number[], value: number): void {
    for (let nth = 0; nth < indexes.length; nth++) {
      const row = this.#matrix[indexes[nth]];
      for (let other = 0; other <= nth; other++) row[indexes[other]] += slopes[nth] * slopes[other];
      this.#wanted[indexes[nth]] += slopes[nth] * value;
    }
  }

  /** By Cholesky's method, in place, so it can be called only once. */
  solve(): Float64Array {
    const lower = this.#matrix;
    const solution = this.#wanted;
    for (const [nth, row] of lower.entries()) {
      for (let at = 0; at < nth; at++)
        row[at] = (row[at] - dot(row, lower[at], at)) / lower[at][at];
      row[nth] = Math.sqrt(row[nth] - dot(row, row, nth));
      solution[nth] = (solution[nth] - dot(row, solution, nth)) / row[nth];
    }
    for (let nth = lower.length - 1; nth >= 0; nth--) {
      solution[nth] /= lower[nth][nth];
      for (let at = 0; at < nth; at++) solution[at] -= lower[nth][at] * solution[nth];
    }
    return solution;
  }
}

function dot(one: Float64Array, other: Float64Array, length: number): number {
  let sum = 0;
  for (let nth = 0; nth < length; nth++) sum += one[nth] * other[nth];
  return sum;
}
