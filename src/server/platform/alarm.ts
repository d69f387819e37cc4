import { MINUTE } from "../../protocol/time.ts";
import { report } from "./report.ts";

/** An alarm can be a minute late. One that is much later has run out of retries. */
const LOST_AFTER = 3 * MINUTE;

/** A Durable Object's one alarm. Setting it costs a row, so it is only ever brought forward. */
export class Alarm {
  #setFor = Infinity;
  #isRinging = false;
  readonly #ctx: DurableObjectState;
  readonly #nextDeadline: (now: number) => number;

  /** `nextDeadline` says when the object next has work to do, or `Infinity` if it has none. */
  constructor(ctx: DurableObjectState, nextDeadline: (now: number) => number) {
    this.#ctx = ctx;
    this.#nextDeadline = nextDeadline;
  }

  /** Call it in the object's constructor, inside `blockConcurrencyWhile`. */
  async load(): Promise<void> {
    this.#setFor = (await this.#ctx.storage.getAlarm()) ?? Infinity;
  }

  /**
   * Makes sure that it rings by the next deadline. It does not await, so the alarm and an event from
   * the same turn are stored together or not at all.
   */
  schedule(now: number = Date.now()): void {
    // The handler schedules the next alarm when it ends, and is run again if it crashes.
    if (this.#isRinging) return;
    const deadline = this.#nextDeadline(now);
    if (this.#setFor <= now - LOST_AFTER) this.#setFor = Infinity;
    if (this.#setFor <= deadline) return;
    this.#setFor = deadline;
    void this.#ctx.storage.setAlarm(deadline);
  }

  /** The object's `alarm()` handler. It can ring early or twice, so `work` must check what is due. */
  async ring(work: () => Promise<void>): Promise<void> {
    this.#isRinging = true;
    try {
      await work();
    } catch (error) {
      // The platform would retry only six times. Our own next alarm goes on for as long as it takes.
      report("The alarm failed", this.#ctx.id.name, error);
    }
    this.clear();
    // Whatever is due at this very millisecond has just been tried, so it waits for its retry.
    this.schedule(Date.now() + 1);
  }

  /** Notes that the stored alarm has rung, or has been deleted with the rest of the storage. */
  clear(): void {
    this.#setFor = Infinity;
    this.#isRinging = false;
  }
}
