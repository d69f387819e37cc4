import { awaitsPlayers } from "../../../core/game/expiry.ts";
import type { GameState } from "../../../core/game/state.ts";
import { refuse } from "../../../protocol/errors.ts";
import { SECOND } from "../../../protocol/time.ts";
import type { Delivery, Outbox } from "../../platform/outbox.ts";

const KEY = "held-until";
const ASK_AFTER = 10 * SECOND;

export const HELD = refuse(
  "unavailable",
  "The organiser is changing this pairing. Try again in a moment.",
  "pairing-held",
);

/** Keeps a game from beginning while its tournament decides whether to delete it, and until it has. */
export class Hold {
  #changes = 0;
  readonly #kv: SyncKvStorage;

  constructor(storage: DurableObjectStorage) {
    this.#kv = storage.kv;
  }

  set(game: GameState, isHeld: boolean): void {
    if (!awaitsPlayers(game)) return;
    this.#changes++;
    if (isHeld) this.#kv.put(KEY, Date.now() + ASK_AFTER);
    else this.#kv.delete(KEY);
  }

  isOn(game: GameState): boolean {
    return awaitsPlayers(game) && this.#kv.get(KEY) !== undefined;
  }

  /** The tournament may crash before it has decided, so a room that is left waiting asks it. */
  question(game: GameState, outbox: Outbox, isKept: () => Promise<boolean>): Delivery[] {
    const dueAt = awaitsPlayers(game) ? this.#kv.get<number>(KEY) : undefined;
    if (dueAt === undefined) return [];
    const send = async (): Promise<void> => {
      const changes = this.#changes;
      if (!(await isKept())) throw new Error("The tournament has not released this game");
      // Another hold may have come while that answer was on its way.
      if (changes === this.#changes) this.#kv.delete(KEY);
    };
    return [{ to: "hold", seq: outbox.confirmed("hold") + 1, dueAt, send }];
  }
}
