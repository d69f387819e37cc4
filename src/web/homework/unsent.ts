import type { HomeworkClient } from "../../client/homework.ts";
import type { HomeworkAttempt } from "../../protocol/homework.ts";
import { readStorage, writeStorage } from "../base/storage.ts";

/** The server will never take an attempt that it has refused with one of these. */
const FINAL_REFUSALS = ["not-found", "forbidden", "invalid-request"];

interface Unsent {
  readonly set: string;
  readonly attempt: HomeworkAttempt;
}

/**
 * A pupil's attempts that the server has not confirmed. They outlast a reload and a sign-out, and
 * hold no name or secret. Sending one twice does no harm.
 */
export class UnsentAttempts {
  readonly #key: string;

  constructor(server: string, member: string) {
    // With this prefix it is kept after a visit to a shared tablet too, until she signs in there again.
    this.#key = `member:attempts:${server}:${member}`;
  }

  get all(): Unsent[] {
    return readStorage("browser", this.#key) ?? [];
  }

  add(set: string, attempt: HomeworkAttempt): void {
    writeStorage("browser", this.#key, [...this.all, { set, attempt }]);
  }

  /** Sends them in order, and answers whether all got through. */
  async send(client: HomeworkClient): Promise<boolean> {
    for (let [next] = this.all; next; [next] = this.all) {
      const answer = await client.attempt(next.set, next.attempt);
      if (!answer.ok && !FINAL_REFUSALS.includes(answer.error.code)) return false;
      const sent = JSON.stringify(next);
      const rest = this.all.filter((each) => JSON.stringify(each) !== sent);
      writeStorage("browser", this.#key, rest.length > 0 ? rest : null);
    }
    return true;
  }
}
