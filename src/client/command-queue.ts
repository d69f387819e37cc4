import type { Command } from "../protocol/game.ts";
import { fail, type Result } from "../protocol/result.ts";
import type { ClientMessage, MessageId } from "../protocol/socket.ts";
import type { Answer, ClientError } from "./http.ts";

interface Waiting {
  readonly message: Command & { readonly id: number };
  readonly settle: (outcome: Result<void, ClientError>) => void;
}

/**
 * Commands that the server has not answered. They go one at a time, each with the `seq` that its
 * sender saw, which is how the server knows a repeat, or a command for a position that has gone.
 */
export class CommandQueue {
  readonly #waiting: Waiting[] = [];
  #lastId = 0;

  get size(): number {
    return this.#waiting.length;
  }

  /** `seq` is unknown before the first snapshot. */
  add(command: Command, seq: number | undefined): Answer<void> {
    return new Promise((settle) => {
      this.#waiting.push({
        message: { ...command, seq: command.seq ?? seq, id: ++this.#lastId },
        settle,
      });
    });
  }

  next(seq: number): ClientMessage | undefined {
    for (const { message } of this.#waiting) message.seq ??= seq;
    return this.#waiting[0]?.message;
  }

  /** Whether the answer was for the command at the front. `seq` is the game's now. */
  answer(id: MessageId | null, outcome: Result<void, ClientError>, seq: number): boolean {
    const [answered, ...behind] = this.#waiting;
    if (answered?.message.id !== id) return false;
    this.#waiting.shift();
    // A draw offered right behind one's own move is meant for the position after that move.
    if (outcome.ok && answered.message.seq === seq - 1) {
      for (const { message } of behind) {
        if (message.type !== "move" && message.seq === seq - 1) message.seq = seq;
      }
    }
    answered.settle(outcome);
    return true;
  }

  abandon(error: ClientError): void {
    for (const { settle } of this.#waiting.splice(0)) settle(fail(error));
  }
}
