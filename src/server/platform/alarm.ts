import { MINUTE } from "../../protocol/time.ts";

/** An alarm can be a minute late. One that is much later has run out of retries. */
const LOST_AFTER = 3 * MINUTE;

/** A Durable Object's one alarm. Setting it costs a row, so it is only ever brought forward. */
export class Alarm {
  #setFor: number | null = null;
  #isRinging = false;
  readonly #storage: DurableObjectStorage;

  constructor(storage: DurableObjectStorage) {
    this.#storage = storage;
  }

  async load(): Promise<void> {
    this.#setFor = await this.#storage.getAlarm();
  }

  /** Whether it can be counted on to ring by then. */
  willRingBy(deadline: number, now: number): boolean {
    if (this.#isRinging) return true;
    return this.#setFor !== null && this.#setFor <= deadline && this.#setFor > now - LOST_AFTER;
  }

  /** Not awaited: set in the same turn as an event, the two are stored together or not at all. */
  set(time: number): void {
    this.#setFor = time;
    void this.#storage.setAlarm(time);
  }

  /** Until `clear`, no alarm is needed: the handler sets the next, or is run again if it crashes. */
  startRinging(): void {
    this.#isRinging = true;
  }

  /** Notes that the stored alarm is spent or deleted. */
  clear(): void {
    this.#setFor = null;
    this.#isRinging = false;
  }
}
