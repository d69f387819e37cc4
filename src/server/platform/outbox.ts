import { MINUTE, SECOND } from "../../protocol/time.ts";
import { report } from "./report.ts";

const FIRST_RETRY = SECOND;
const SLOWEST_RETRY = 5 * MINUTE;
/** A first try that hangs has ended before the retry that is due 8 s after it. */
const TIMEOUT = 7 * SECOND;
/** The alarm cannot ring again while its handler waits, so a slow delivery goes on without it. */
const LONGEST_WAIT = 2 * SECOND;
/** On the free plan, an invocation may make 50 requests. */
const MOST_AT_ONCE = 20;

/** Something to tell someone until they confirm it. It may arrive more than once. */
export interface Delivery {
  /** Names the recipient in the log, and in a report of a failure. */
  readonly to: string;
  /** The last event that it tells of. Once it is confirmed, nothing up to that event is owed. */
  readonly seq: number;
  readonly dueAt: number;
  /** The longest wait between two tries. Five minutes by default. */
  readonly slowestRetry?: number;
  /** Without it, it is tried for as long as it takes. */
  readonly giveUpAt?: number;
  /** Confirms by returning. */
  send(): Promise<unknown>;
}

/** The log entry for a confirmation. */
export interface Delivered {
  readonly type: "delivered";
  readonly to: string;
  readonly seq: number;
  /** Earlier releases did not store it. */
  readonly at?: number;
}

/**
 * What a Durable Object still has to tell others. Its owner derives the deliveries from its log, and
 * only confirmations are stored, so no crash can separate an event from its delivery.
 */
export class Outbox {
  readonly #confirmed = new Map<string, number>();
  readonly #underWay = new Map<string, Promise<void>>();
  readonly #store: (entry: Delivered) => void;
  readonly #id: string | undefined;

  /** `id` names the object in reports. `store` appends to its log. */
  constructor(id: string | undefined, store: (entry: Delivered) => void) {
    this.#id = id;
    this.#store = store;
  }

  /** Takes in a confirmation that was read from the log. */
  restore({ to, seq }: Pick<Delivered, "to" | "seq">): void {
    this.#confirmed.set(to, seq);
  }

  /** Forgets all confirmations, once the log is erased. */
  clear(): void {
    this.#confirmed.clear();
  }

  /** The last `seq` that the recipient has confirmed, or -1. */
  confirmed(to: string): number {
    return this.#confirmed.get(to) ?? -1;
  }

  /** Those that are neither confirmed nor given up. */
  owed(deliveries: readonly Delivery[], now: number): Delivery[] {
    return deliveries.filter(
      ({ to, seq, giveUpAt = Infinity }) => seq > this.confirmed(to) && now < giveUpAt,
    );
  }

  /** When the alarm must ring for them. */
  nextTry(deliveries: readonly Delivery[], now: number): number {
    const tries = this.owed(deliveries, now).map(({ dueAt, slowestRetry, giveUpAt = Infinity }) =>
      Math.min(nextAttempt(dueAt, now, slowestRetry), giveUpAt),
    );
    return Math.min(...tries);
  }

  /** Sends those that are due, in order. It waits briefly, never past `until`, and never throws. */
  async flush(deliveries: readonly Delivery[], now: number, until = Infinity): Promise<void> {
    const due = this.owed(deliveries, now).filter(({ dueAt }) => dueAt <= now);
    if (due.length === 0) return;
    const sending = due.slice(0, MOST_AT_ONCE).map((delivery) => this.#sendOnce(delivery));
    await finishesIn(Math.min(LONGEST_WAIT, until - now), Promise.all(sending));
  }

  #sendOnce(delivery: Delivery): Promise<void> {
    const key = `${delivery.to} ${delivery.seq}`;
    const sending =
      this.#underWay.get(key) ?? this.#send(delivery).finally(() => this.#underWay.delete(key));
    this.#underWay.set(key, sending);
    return sending;
  }

  async #send(delivery: Delivery): Promise<void> {
    const { to, seq } = delivery;
    try {
      if (!(await finishesIn(TIMEOUT, delivery.send()))) throw new Error("No answer in time");
      if (seq <= this.confirmed(to)) return;
      this.#store({ type: "delivered", to, seq, at: Date.now() });
      this.restore(delivery);
    } catch (error) {
      report(`A delivery to ${to} failed and will be retried`, this.#id, error);
    }
  }
}

/** Overdue work has failed before. Its delay doubles with its age, so no retry count is stored. */
export function nextAttempt(dueAt: number, now: number, slowest = SLOWEST_RETRY): number {
  const overdue = now - dueAt;
  if (overdue <= 0) return dueAt;
  if (overdue > slowest) return dueAt + Math.ceil(overdue / slowest) * slowest;
  const doublings = Math.max(0, Math.ceil(Math.log2(overdue / FIRST_RETRY)));
  return dueAt + Math.min(FIRST_RETRY * 2 ** doublings, slowest);
}

async function finishesIn(milliseconds: number, work: Promise<unknown>): Promise<boolean> {
  const { promise: tooSlow, resolve } = Promise.withResolvers<boolean>();
  const timer = setTimeout(() => resolve(false), milliseconds);
  try {
    return await Promise.race([work.then(() => true), tooSlow]);
  } finally {
    // A pending timer would keep the object from hibernating.
    clearTimeout(timer);
  }
}
