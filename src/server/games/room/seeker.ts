import { unplayed } from "../../../core/game/expiry.ts";
import { seekerOf } from "../../../core/game/leaving.ts";
import type { GameState } from "../../../core/game/state.ts";
import { COLORS, opposite } from "../../../protocol/chess.ts";
import { refuse } from "../../../protocol/errors.ts";
import { MINUTE, SECOND } from "../../../protocol/time.ts";
import type { Referee } from "./referee.ts";

/** Long enough for a reload, or for a page to open its first socket. */
const TIME_TO_CONNECT = 15 * SECOND;
/** A restart, or a connection that dies, closes no socket. So the room looks for itself. */
const CHECK_EVERY = 2 * MINUTE;
const ARRIVAL_POLLS = 100;
const POLL_MS = 100;

export const NOBODY_WAITS = refuse("seat-taken", "Nobody is waiting in that game.", "no-free-seat");

/** Watches over someone who has asked to play anyone, and withdraws her request once she is gone. */
export class Seeker {
  readonly #referee: Referee;

  constructor(referee: Referee) {
    this.#referee = referee;
  }

  /** Waits a little for a seeker who has only just asked, and is still connecting. */
  async arrival(isNew: boolean): Promise<void> {
    for (let poll = 0; poll < ARRIVAL_POLLS; poll++) {
      const { game } = this.#referee;
      if (game ? !this.#isConnecting(game) : !isNew) return;
      await scheduler.wait(POLL_MS);
    }
  }

  /**
   * Whether a newcomer would find somebody there, or both seats laid out for the first two who come.
   * If not, the newcomer will open a game of her own, so this request must not wait beside it.
   */
  checkPresent(): boolean {
    const game = this.#referee.current();
    if (!game) return false;
    const seated = COLORS.filter((color) => game.seats[color].player);
    for (const color of seated) this.#referee.checkOnOpponent(opposite(color));
    const { players } = this.#referee.viewState(game);
    if (seated.every((color) => players[color]?.online)) return true;
    if (seekerOf(game)) this.#withdraw();
    return false;
  }

  /** When the alarm must call `withdrawIfGone`. */
  nextCheck(game: GameState, now: number): number {
    const color = seekerOf(game);
    if (!color) return Infinity;
    const { online, goneSince } = this.#referee.attendance(game);
    return online[color]
      ? now + CHECK_EVERY
      : (goneSince[color] ?? game.createdAt) + TIME_TO_CONNECT;
  }

  withdrawIfGone(): void {
    const { game } = this.#referee;
    const color = game && seekerOf(game);
    if (!color) return;
    this.#referee.checkOnOpponent(opposite(color));
    const now = this.#referee.now();
    if (this.nextCheck(game, now) <= now) this.#withdraw();
  }

  #isConnecting(game: GameState): boolean {
    const color = seekerOf(game);
    if (!color || this.#referee.now() > game.createdAt + TIME_TO_CONNECT) return false;
    const { online, goneSince } = this.#referee.attendance(game);
    return !online[color] && goneSince[color] === undefined;
  }

  #withdraw(): void {
    this.#referee.amend({ type: "result", result: unplayed("abandoned") });
  }
}
