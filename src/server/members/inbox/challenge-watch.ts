import { SECOND } from "../../../protocol/time.ts";
import type { Env } from "../../platform/env.ts";
import { nextAttempt } from "../../platform/outbox.ts";
import { announceChallenge } from "../challenges.ts";

const PREFIX = "challenge:";
/** How long the Worker has to store a change and say so, before the alarm looks for itself. */
const GRACE = 5 * SECOND;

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
  }

  async announce(id: string): Promise<void> {
    const before = this.#kv.get(PREFIX + id);
    const challenge = await announceChallenge(this.#env, id);
    // Another change is expected by now, and that will be announced in its turn.
    if (this.#kv.get(PREFIX + id) !== before) return;
    if (challenge?.status === "pending") this.#kv.put(PREFIX + id, Date.parse(challenge.expiresAt));
    else this.#kv.delete(PREFIX + id);
  }

  async announceDue(): Promise<void> {
    const due = this.#list().filter(([, dueAt]) => dueAt <= Date.now());
    for (const [key] of due) await this.announce(key.slice(PREFIX.length));
  }

  nextDeadline(now: number): number {
    return Math.min(...this.#list().map(([, dueAt]) => nextAttempt(dueAt, now)));
  }

  #list(): [key: string, dueAt: number][] {
    return [...this.#kv.list<number>({ prefix: PREFIX })];
  }
}
