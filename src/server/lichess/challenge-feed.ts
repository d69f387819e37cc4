import type { Challenge } from "../../protocol/members.ts";
import type { LineStream } from "./line-stream.ts";
import { CHALLENGE_STATUSES, challengeJson } from "./views.ts";

/** The answer to a challenge that was sent with `keepAliveStream`: the challenge, then its outcome. */
export class ChallengeFeed {
  readonly stream: LineStream;
  readonly #expiry: ReturnType<typeof setTimeout>;

  constructor(stream: LineStream, challenge: Challenge, origin: string) {
    this.stream = stream;
    stream.send(challengeJson(challenge, origin));
    const life = Date.parse(challenge.expiresAt) - Date.now();
    this.#expiry = setTimeout(() => this.tell("expired"), life);
    stream.onClose(() => clearTimeout(this.#expiry));
  }

  tell(status: Challenge["status"]): void {
    if (status === "pending") return;
    this.stream.send({ done: CHALLENGE_STATUSES[status] });
    this.stream.close();
  }
}
