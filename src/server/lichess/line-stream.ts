import { STREAM_LIMITS } from "../../protocol/lichess.ts";
import { SECOND } from "../../protocol/time.ts";

/** lichess-bot gives up on a stream after 15 s of silence, and runs its timers off these lines. */
const HEARTBEAT = 6 * SECOND;
/** A reader that has taken nothing for this many heartbeats is gone. */
const MISSED_HEARTBEATS = 5;

/** The second header stops nginx, in front of `rookery serve`, from holding lines back. */
export const NDJSON_HEADERS = { "Content-Type": "application/x-ndjson", "X-Accel-Buffering": "no" };

export function jsonLine(value: object): string {
  return `${JSON.stringify(value)}\n`;
}

/** An open response of JSON lines. The platform reports a reader's leaving only by a failed write. */
export class LineStream {
  readonly response: Response;
  #isOpen = true;
  #queuedBytes = 0;
  #missedHeartbeats = 0;
  readonly #writer: WritableStreamDefaultWriter<Uint8Array>;
  readonly #heartbeat = setInterval(() => this.#beat(), HEARTBEAT);
  readonly #closeListeners: (() => void)[] = [];
  readonly #checkAlive: () => Promise<unknown>;

  /** `checkAlive` is called at each heartbeat, and ends the stream by rejecting. */
  constructor(checkAlive: () => Promise<unknown>) {
    // The runtime pumps this kind of stream itself, here and in the Worker, running no script.
    const { readable, writable } = new IdentityTransformStream();
    this.response = new Response(readable, { headers: NDJSON_HEADERS });
    this.#writer = writable.getWriter();
    this.#checkAlive = checkAlive;
  }

  onClose(listener: () => void): void {
    this.#closeListeners.push(listener);
  }

  get isOpen(): boolean {
    return this.#isOpen;
  }

  send(value: object): void {
    this.#write(jsonLine(value));
  }

  /** Also gets the headers through a proxy that waits for the first byte. */
  sendBlank(): void {
    this.#write("\n");
  }

  /** Ends it after what has been sent. */
  close(): void {
    if (!this.#stop()) return;
    // A reader that never takes the rest would keep the object awake.
    const timer = setTimeout(() => this.#drop(), MISSED_HEARTBEATS * HEARTBEAT);
    const finish = (): void => clearTimeout(timer);
    this.#writer.close().then(finish, finish);
  }

  /** Ends it at once, and frees what was waiting. */
  #drop(): void {
    this.#stop();
    this.#writer.abort().catch(() => {});
  }

  #stop(): boolean {
    if (!this.#isOpen) return false;
    this.#isOpen = false;
    clearInterval(this.#heartbeat);
    for (const listener of this.#closeListeners) listener();
    return true;
  }

  async #beat(): Promise<void> {
    if (++this.#missedHeartbeats > MISSED_HEARTBEATS) this.#drop();
    try {
      await this.#checkAlive();
      this.sendBlank();
    } catch {
      this.#drop();
    }
  }

  #write(text: string): void {
    if (!this.#isOpen) return;
    const bytes = new TextEncoder().encode(text);
    const { length } = bytes;
    this.#queuedBytes += length;
    if (this.#queuedBytes > STREAM_LIMITS.queuedBytes) {
      this.#drop();
      return;
    }
    this.#writer.write(bytes).then(
      () => {
        this.#queuedBytes -= length;
        this.#missedHeartbeats = 0;
      },
      () => this.#drop(),
    );
  }
}
