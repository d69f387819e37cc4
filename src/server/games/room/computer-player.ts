import { acceptsDraw, type Choice, type GameSoFar, think } from "../../../core/computer/index.ts";
import { rulesOf } from "../../../core/game/replay.ts";
import { type GameState, statusOf, turnOf } from "../../../core/game/state.ts";
import { COLORS, opposite } from "../../../protocol/chess.ts";
import { OFFERS } from "../../../protocol/game.ts";
import { SECOND } from "../../../protocol/time.ts";
import { report } from "../../platform/report.ts";
import type { Referee } from "./referee.ts";
import { Ticket } from "./search-queue.ts";

const QUEUE_POLL_MS = 4;
/** A cautious figure for the search's speed. */
const NODES_PER_MS = 150;

/** How long a search lets later ones go first. Easy ones and short clocks are cheap, so they pass. */
function queueDelay(game: GameState, level: number): number {
  return Math.min(timeBudget(game), level ** 2 * SECOND);
}

/** The share of its clock that the computer may spend on this move, in milliseconds. */
function timeBudget(game: GameState): number {
  return (game.clocks?.[turnOf(game)] ?? Infinity) / 20;
}

function soFar(game: GameState): GameSoFar {
  return { variant: rulesOf(game.settings), fens: game.fens };
}

/** The computer's level if it is the computer's turn, else null. */
function levelToMove(game: GameState): number | null {
  return statusOf(game) === "active" ? (game.seats[turnOf(game)].player?.computer ?? null) : null;
}

/** When the alarm must wake the room to search again, in case a restart has cut the search short. */
export function resumeSearchAt(game: GameState): number {
  return levelToMove(game) === null ? Infinity : game.turnStartedAt + 10 * SECOND;
}

/** The computer as a player: it gives the referee the same commands as a person would. */
export class ComputerPlayer {
  #thinking = false;
  readonly #storage: DurableObjectStorage;
  readonly #referee: Referee;

  constructor(storage: DurableObjectStorage, referee: Referee) {
    this.#storage = storage;
    this.#referee = referee;
  }

  /** Answers an offer now, and starts a search if it is the computer's turn. Safe to repeat. */
  respond(): void {
    const { game } = this.#referee;
    if (!game) return;
    this.#answerOffer(game);
    if (this.#thinking || levelToMove(game) === null) return;
    void this.#playTurns().catch((error) => report("The computer failed to move", game.id, error));
  }

  #answerOffer(game: GameState): void {
    const color = COLORS.find((each) => game.seats[each].player?.computer);
    if (!color || game.agreedRematch) return;
    const type = OFFERS.find((offer) => game.offers[offer] === opposite(color));
    if (!type) return;
    const decline = type === "draw" && !acceptsDraw(soFar(game), color);
    this.#referee.act(color, { type, decline });
  }

  async #playTurns(): Promise<void> {
    this.#thinking = true;
    try {
      // The person's move is acknowledged only once it is stored. That must not wait for a search.
      await this.#storage.sync();
      while (await this.#tryToMove());
    } finally {
      this.#thinking = false;
    }
  }

  /** Returns whether to try again: a search is thrown away when the game changes under it. */
  async #tryToMove(): Promise<boolean> {
    const { game } = this.#referee;
    const level = game && levelToMove(game);
    if (!game || !level) return false;
    const choice = await this.#search(game, level);
    if (!choice || !this.#isUnchanged(game)) return true;
    const played = this.#referee.act(turnOf(game), {
      type: "move",
      move: choice.uci,
      spent: choice.spent,
      // A move that repeats for the third time scores 0, however badly the computer stands.
      claim: choice.score <= 0,
    });
    if (!played.ok && this.#isUnchanged(game)) throw new Error(played.error.detail);
    return true;
  }

  /** Null if the move is no longer wanted, or if another room has taken the search's memory. */
  async #search(game: GameState, level: number): Promise<(Choice & { spent: number }) | null> {
    const ticket = new Ticket(Date.now() + queueDelay(game, level));
    try {
      while (!ticket.poll()) {
        await scheduler.wait(QUEUE_POLL_MS);
        if (!this.#isUnchanged(game)) return null;
      }
      const startedAt = Date.now();
      const mostNodes = timeBudget(game) * NODES_PER_MS;
      const search = think({
        ...soFar(game),
        level,
        seed: Number.parseInt(game.id.slice(0, 8), 16) | 0,
      });
      for (;;) {
        // Rooms share one thread. Between slices, the others get their turn.
        await scheduler.wait(1);
        if (!ticket.isFirst || !this.#isUnchanged(game)) return null;
        const { done, value } = search.next();
        ticket.noteProgress();
        if (done || (value.depth > 0 && value.nodes > mostNodes)) {
          // Its clock pays for its own search, never for the queue or for other rooms' slices.
          return { ...value, spent: Math.min(Date.now() - startedAt, timeBudget(game)) };
        }
      }
    } finally {
      ticket.leave();
    }
  }

  /** Whether the position is still the one searched. Only a move or a takeback replaces `fens`. */
  #isUnchanged(game: GameState): boolean {
    return this.#referee.game?.fens === game.fens && !this.#referee.game.result;
  }
}
