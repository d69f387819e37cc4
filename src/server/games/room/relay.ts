import type { GameState } from "../../../core/game/state.ts";
import { report } from "../../platform/report.ts";

const KEY = "relay";

/** Passes a game's moves to its tournament. Each costs a request, so only while somebody watches. */
export class Relay {
  #starts = 0;
  readonly #storage: DurableObjectStorage;
  readonly #send: (game: GameState) => Promise<boolean>;

  /** `send` answers whether anyone still watches. */
  constructor(storage: DurableObjectStorage, send: (game: GameState) => Promise<boolean>) {
    this.#storage = storage;
    this.#send = send;
  }

  start(): void {
    this.#starts++;
    if (!this.#storage.kv.get(KEY)) this.#storage.kv.put(KEY, true);
  }

  /** A move that is lost is not sent again: the next one has the whole position. */
  async pass(game: GameState): Promise<void> {
    // The last position travels with the result.
    if (!game.settings.tournament || game.result || !this.#storage.kv.get(KEY)) return;
    const starts = this.#starts;
    try {
      const isWatched = await this.#send(game);
      // A new viewer may have come while that answer was on its way.
      if (!isWatched && starts === this.#starts) this.#storage.kv.delete(KEY);
    } catch (error) {
      report("Relaying a move failed", game.id, error);
    }
  }
}
