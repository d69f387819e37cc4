import type { Home } from "../../../protocol/home.ts";
import { HOUR } from "../../../protocol/time.ts";
import type { Env } from "../../platform/env.ts";
import { nextAttempt } from "../../platform/outbox.ts";
import { report } from "../../platform/report.ts";
import { type Notice, noticesOf } from "./notices.ts";
import { sendPush } from "./send.ts";
import type { Subscription } from "./store.ts";

const KEY = "pushes";
const GIVE_UP_AFTER = 6 * HOUR;
/** On the free plan, an invocation may make 50 queries, and a push takes up to two. */
const MOST_AT_ONCE = 15;

export interface Push {
  readonly key: string;
  readonly notice: Notice;
  readonly to: Subscription;
}

/** By a push's key: when it is due, or null once it has been sent or she has seen its news. */
type Plan = Record<string, number | null>;

export function pushesOf(home: Home, subscriptions: readonly Subscription[]): Push[] {
  return noticesOf(home).flatMap((notice) =>
    subscriptions.map((to) => ({ key: `${to.serial} ${notice.key}`, notice, to })),
  );
}

/** Sends each of a member's notices to each of her browsers, once. It stores no name. */
export class Notifier {
  readonly #kv: SyncKvStorage;
  readonly #env: Env;

  constructor(storage: DurableObjectStorage, env: Env) {
    this.#kv = storage.kv;
    this.#env = env;
  }

  get hasDue(): boolean {
    return Object.values(this.#read()).some(isDue);
  }

  /** Takes the pushes that stand now, and forgets all others. */
  plan(pushes: readonly Push[], isInView: boolean): void {
    const [before, now] = [this.#read(), Date.now()];
    const entries = pushes.map(({ key, notice }) => {
      const dueAt = key in before ? before[key] : Math.max(now, notice.notBefore ?? now);
      return [key, isInView && isDue(dueAt) ? null : dueAt];
    });
    this.#write(Object.fromEntries(entries));
  }

  /** Sends those that are due. One that fails stays due. */
  async send(pushes: readonly Push[]): Promise<void> {
    const plan = this.#read();
    const due = pushes.filter(({ key }) => isDue(plan[key])).slice(0, MOST_AT_ONCE);
    const sendOne = async ({ key, notice, to }: Push): Promise<void> => {
      try {
        await sendPush(this.#env.DB, to, notice);
      } catch (error) {
        report("A push failed", notice.tag, error);
        if (Date.now() < Number(plan[key]) + GIVE_UP_AFTER) return;
      }
      this.#write({ ...this.#read(), [key]: null });
    };
    await Promise.all(due.map(sendOne));
  }

  nextDeadline(now: number): number {
    const times = Object.values(this.#read()).filter((dueAt) => dueAt !== null);
    return Math.min(...times.map((dueAt) => nextAttempt(dueAt, now)));
  }

  #read(): Plan {
    return this.#kv.get<Plan>(KEY) ?? {};
  }

  /** Each write costs a row, so only a change is written. */
  #write(plan: Plan): void {
    if (JSON.stringify(plan) === JSON.stringify(this.#read())) return;
    if (Object.keys(plan).length > 0) this.#kv.put(KEY, plan);
    else this.#kv.delete(KEY);
  }
}

function isDue(dueAt: number | null | undefined): boolean {
  return typeof dueAt === "number" && dueAt <= Date.now();
}
