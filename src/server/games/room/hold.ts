import type { GameState } from "../../../core/game/state.ts";
import { refuse } from "../../../protocol/errors.ts";
import { SECOND } from "../../../protocol/time.ts";

const KEY = "held-until";
/** It ends by itself, in case the tournament crashes before it has decided. */
export const HOLD_TIME = 10 * SECOND;

export const HELD = refuse(
  "unavailable",
  "The organiser is changing this pairing. Try again in a moment.",
  "pairing-held",
);

function isUnbegun({ settings, moves, result }: GameState): boolean {
  return Boolean(settings.tournament) && moves.length === 0 && !result;
}

/** Keeps a game from beginning while its tournament decides whether to delete it. */
export class Hold {
  readonly #storage: DurableObjectStorage;

  constructor(storage: DurableObjectStorage) {
    this.#storage = storage;
  }

  set(game: GameState, isHeld: boolean): void {
    if (!isUnbegun(game)) return;
    if (isHeld) this.#storage.kv.put(KEY, Date.now() + HOLD_TIME);
    else this.#storage.kv.delete(KEY);
  }

  isOn(game: GameState): boolean {
    return isUnbegun(game) && Date.now() < (this.#storage.kv.get<number>(KEY) ?? 0);
  }
}
