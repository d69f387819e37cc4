/** How fast the running means of the gradient and of its square follow a new batch. */
const MEAN_RATE = 0.1;
const SQUARE_RATE = 0.005;
/** Pulls every weight towards 0, so that the network does not learn single games by heart. */
const DECAY = 0.05;
const EPSILON = 1e-5;

/** The AdamW optimiser. It changes the weights in place, and keeps them within `limit` of 0. */
export class Adam {
  /** The caller adds a batch's gradient here, and `step` clears it. */
  readonly gradient: Float32Array;
  readonly #weights: Float32Array;
  readonly #means: Float32Array;
  readonly #squares: Float32Array;
  readonly #limit: number;

  constructor(weights: Float32Array, limit: number) {
    this.gradient = new Float32Array(weights.length);
    this.#weights = weights;
    this.#means = new Float32Array(weights.length);
    this.#squares = new Float32Array(weights.length);
    this.#limit = limit;
  }

  step(rate: number): void {
    const [weights, means, squares] = [this.#weights, this.#means, this.#squares];
    for (let at = 0; at < weights.length; at++) {
      const slope = this.gradient[at];
      means[at] += MEAN_RATE * (slope - means[at]);
      squares[at] += SQUARE_RATE * (slope * slope - squares[at]);
      const push = means[at] / (Math.sqrt(squares[at]) + EPSILON) + DECAY * weights[at];
      weights[at] = Math.max(-this.#limit, Math.min(weights[at] - rate * push, this.#limit));
    }
    this.gradient.fill(0);
  }
}
