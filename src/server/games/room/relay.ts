import type { GameState } from "../../../core/game/state.ts";
import { viewPosition } from "../../../core/tournament/view.ts";
import { report } from "../../platform/report.ts";
import type { RoomEnv } from "./game-room.ts";

const KEY = "relay";

/** Passes a game's moves to its tournament. Each costs a request, so only while somebody watches. */
export class Relay {
  #starts = 0;
  readonly #storage: DurableObjectStorage;
  readonly #env: RoomEnv;

  constructor(storage: DurableObjectStorage, env: RoomEnv) {
    this.#storage = storage;
    this.#env = env;
  }

  start(): void {
    this.#starts++;
    if (!this.#storage.kv.get(KEY)) this.#storage.kv.put(KEY, true);
  }

  /** A move that is lost is not sent again: the next one has the whole position. */
  async pass(game: GameState): Promise<void> {
    const { tournament } = game.settings;
    // The last position travels with the result.
    if (!tournament || game.result || !this.#storage.kv.get(KEY)) return;
    const starts = this.#starts;
    try {
      const hall = this.#env.TOURNAMENTS.getByName(tournament.id);
      const isWatched = await hall.hearMove(viewPosition(game, game.updatedAt));
      // A new viewer may have come while that answer was on its way.
      if (!isWatched && starts === this.#starts) this.#storage.kv.delete(KEY);
    } catch (error) {
      report("Relaying a move failed", game.id, error);
    }
  }
}
