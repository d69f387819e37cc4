import { type Color, opposite } from "../../protocol/chess.ts";
import type { Game } from "../../protocol/game.ts";
import { SECOND } from "../../protocol/time.ts";

const FIRST_MOVE_WAIT = 30 * SECOND;
/** A reload should alarm nobody, so the countdown is shown only from here. */
const COUNTDOWN_FROM = 55 * SECOND;

/** How long a player has waited for the opponent: for a first move, or to come back. */
export class OpponentWait {
  #turn = "";
  #firstMoveDueAt = Infinity;
  #victoryAt = Infinity;
  #timer: ReturnType<typeof setTimeout> | undefined;
  readonly #changed: () => void;

  /** `changed` is called when a wait reaches its next stage. */
  constructor(changed: () => void) {
    this.#changed = changed;
  }

  get isFirstMoveLate(): boolean {
    return performance.now() >= this.#firstMoveDueAt;
  }

  /** The milliseconds until victory can be claimed, or null while there is no countdown. */
  get victoryIn(): number | null {
    const left = Math.max(0, this.#victoryAt - performance.now());
    return left <= COUNTDOWN_FROM ? left : null;
  }

  /** `color` is the waiting player's, and `victoryIn` the client's reading of the countdown. */
  update(game: Game, color: Color | undefined, victoryIn: number | null): void {
    const now = performance.now();
    const isOwed =
      color && game.status === "active" && game.ply < 2 && game.turn === opposite(color);
    const turn = isOwed ? game.turn : "";
    if (turn !== this.#turn) this.#firstMoveDueAt = isOwed ? now + FIRST_MOVE_WAIT : Infinity;
    this.#turn = turn;
    this.#victoryAt = now + (victoryIn ?? Infinity);
    this.#waitForNextStage();
  }

  #waitForNextStage(): void {
    clearTimeout(this.#timer);
    const stages = [this.#firstMoveDueAt, this.#victoryAt - COUNTDOWN_FROM, this.#victoryAt];
    const waits = stages.map((time) => time - performance.now()).filter((wait) => wait > 0);
    const wait = Math.min(...waits);
    if (wait === Infinity) return;
    this.#timer = setTimeout(() => {
      this.#changed();
      this.#waitForNextStage();
    }, wait + 1);
  }
}
