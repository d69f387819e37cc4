import { DurableObject } from "cloudflare:workers";
import type { Refusal } from "../../protocol/errors.ts";
import { ok, type Result } from "../../protocol/result.ts";
import { SECOND } from "../../protocol/time.ts";
import type { Env } from "../platform/env.ts";
import { orUnavailable } from "../platform/outages.ts";
import type { Portable } from "../platform/portable.ts";
import { advance, type Renaming } from "./renaming.ts";

/** The request that asked for the work does it. The alarm takes over if that request has died. */
const TAKE_OVER_AFTER = 10 * SECOND;
const RETRY_AFTER = 60 * SECOND;

/** Keeps the renamings and erasures that are under way, so that each finishes, even after a crash. */
export class Registrar extends DurableObject<Env> implements Portable {
  readonly #jobs = this.ctx.storage.kv;
  #lastCall: Promise<unknown> = Promise.resolve();

  take(members: readonly string[], erase: boolean): Promise<void> {
    return this.#inTurn(async () => {
      for (const member of members) {
        if (!this.#jobs.get<Renaming>(member)?.erase) this.#jobs.put(member, { member, erase });
      }
      await this.ctx.storage.setAlarm(Date.now() + TAKE_OVER_AFTER);
    });
  }

  /** Takes a step for one of these members. Answers whether all of them are done. */
  step(members: readonly string[]): Promise<Result<boolean, Refusal>> {
    return this.#inTurn(async () => {
      const [job, ...waiting] = members.flatMap((member) => this.#jobs.get<Renaming>(member) ?? []);
      if (!job) return ok(true);
      const next = await orUnavailable(() => advance(this.env, job));
      if (!next.ok) return next;
      if (next.value) this.#jobs.put(job.member, next.value);
      else this.#jobs.delete(job.member);
      return ok(!next.value && waiting.length === 0);
    });
  }

  /** Each job starts afresh after a restore, since the backup may lack its latest steps. */
  exportCopy(): string | null {
    const jobs = Array.from(this.#jobs.list<Renaming>(), ([member, { erase }]) => ({
      member,
      erase,
    }));
    return jobs.length > 0 ? JSON.stringify(jobs) : null;
  }

  async importCopy(copy: string | null): Promise<void> {
    await this.ctx.storage.deleteAll();
    for (const job of JSON.parse(copy ?? "[]")) this.#jobs.put<Renaming>(job.member, job);
  }

  async wake(): Promise<void> {
    await this.ctx.storage.setAlarm(Date.now());
  }

  /** One step at each ring, since each has its own allowance of queries. */
  override async alarm(): Promise<void> {
    const members = Array.from(this.#jobs.list(), ([member]) => member);
    if (members.length === 0) return;
    await this.ctx.storage.setAlarm(Date.now() + RETRY_AFTER);
    // At random, so that a job that keeps failing does not hold up the others.
    const stepped = await this.step([members[Math.floor(Math.random() * members.length)]]);
    if (stepped.ok) await this.ctx.storage.setAlarm(Date.now());
  }

  /** A step that was under way could otherwise overwrite a job that has just started afresh. */
  #inTurn<Value>(work: () => Promise<Value>): Promise<Value> {
    const call = this.#lastCall.then(work, work);
    this.#lastCall = call;
    return call;
  }
}
