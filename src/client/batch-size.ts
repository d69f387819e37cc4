import type { ClientError } from "./http.ts";

const FIRST_SIZE = 20;
/** After a refusal, this many requests must succeed before a larger one is tried. */
const SUCCESSES_BEFORE_GROWING = 20;

/**
 * Cloudflare ends a request that takes too much CPU with a 503 page of its own (error 1102), and a
 * proxy may answer a large one with another page, or cut it off.
 */
export function mayBeTooLarge({ code }: ClientError): boolean {
  return ["unavailable", "unexpected-answer", "unreachable", "too-large"].includes(code);
}

/** How many games go in one request. It doubles while requests succeed, and halves when one fails. */
export class BatchSize {
  games: number;
  readonly #most: number;
  #successesNeeded = 0;

  constructor(most: number) {
    this.#most = most;
    this.games = Math.min(FIRST_SIZE, most);
  }

  succeeded(games: number): void {
    if (games < this.games || --this.#successesNeeded > 0) return;
    this.games = Math.min(2 * this.games, this.#most);
  }

  failed(games: number): void {
    this.games = Math.ceil(games / 2);
    this.#successesNeeded = SUCCESSES_BEFORE_GROWING;
  }
}
