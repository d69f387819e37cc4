import { MINUTE, SECOND } from "../../../protocol/time.ts";
import type { Env } from "../../platform/env.ts";
import { nextAttempt } from "../../platform/outbox.ts";
import { announceChallenge } from "../challenges.ts";

const PREFIX = "challenge:";
const AGAIN = ":again";
/** How long the Worker has to store a change and say so, before the alarm looks for itself. */
const GRACE = 5 * SECOND;
/** A write that the Worker never confirmed may still be on its way then, so the alarm looks twice. */
const SECOND_LOOK_AFTER = MINUTE;

/**
 * The outbox of the challenges that a member receives. They live in D1, which cannot tell anyone of
 * a change, so her inbox stores when to look at each: just after a change, and at its expiry.
 */
export class ChallengeWatch {
  readonly #kv: SyncKvStorage;
  readonly #env: Env;

  constructor(storage: DurableObjectStorage, env: Env) {
    this.#kv = storage.kv;
    this.#env = env;
  }

  expect(id: string): void {
    this.#kv.put(PREFIX + id, Date.now() + GRACE);
    this.#kv.delete(PREFIX + id + AGAIN);
  }

  /** Gives whether the challenge has been answered, or has expired. */
  async announce(id: string): Promise<boolean> {
    const before = this.#kv.get(PREFIX + id);
    const challenge = await announceChallenge(this.#env, id);
    // Another change is expected by now, and that will be announced in its turn.
    if (this.#kv.get(PREFIX + id) !== before) return false;
    if (challenge?.status === "pending") this.#kv.put(PREFIX + id, Date.parse(challenge.expiresAt));
    else this.#kv.delete(PREFIX + id);
    return challenge !== null && challenge.status !== "pending";
  }

  async announceDue(): Promise<void> {
    const due = this.#list().filter(([, dueAt]) => dueAt <= Date.now());
    for (const [key] of due) {
      const [, id, isSecondLook] = key.split(":");
      const isSettled = await this.announce(id);
      if (isSecondLook) this.#kv.delete(key);
      else if (!isSettled) this.#kv.put(key + AGAIN, Date.now() + SECOND_LOOK_AFTER);
    }
  }

  nextDeadline(now: number): number {
    return Math.min(...this.#list().map(([, dueAt]) => nextAttempt(dueAt, now)));
  }

  #list(): [key: string, dueAt: number][] {
    return [...this.#kv.list<number>({ prefix: PREFIX })];
  }
}
