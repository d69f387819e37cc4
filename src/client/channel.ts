import {
  type ClientMessage,
  FINAL_CLOSE_CODES,
  type FinalClose,
  PING,
  PONG,
  type ServerMessage,
} from "../protocol/socket.ts";
import { SECOND } from "../protocol/time.ts";
import { parseObject, retryAfterOf } from "./http.ts";

export interface ChannelOptions {
  /** For a runtime with no WebSocket of its own, such as Node 20. */
  readonly WebSocket?: unknown;
  /** Milliseconds of silence before a ping. */
  readonly pingAfter?: number;
  /** Milliseconds without an answer before the link counts as dead. */
  readonly deadAfter?: number;
}

export interface ChannelListener<Incoming = ServerMessage> {
  opened(): void;
  received(message: Incoming): void;
  /** It will be opened again. */
  lost(): void;
  /** The server has said that there is no point in coming back. */
  ended(why: FinalClose): void;
  /** The tab is shown again or the network is back, so messages may have been missed. */
  woke?(): void;
  /** Whether to reconnect in a hidden tab too, as a player must. */
  isNeededWhileHidden?(): boolean;
  /** Whether a long pause between tries could lose a game on time. */
  isUrgent?(): boolean;
}

// Each try costs the server's owner a request. With this growth a pause is at most about a fifth
// of the outage so far: seconds after a short one, and five minutes from half an hour on.
const FIRST_PAUSE = 300;
const GROWTH = 1.2;
const LONGEST_PAUSE = 300 * SECOND;
const LONGEST_URGENT_PAUSE = 4 * SECOND;
/** A link that breaks sooner than this has not ended the outage. */
const STABLE_AFTER = 10 * SECOND;
const CONNECT_TIMEOUT = 8 * SECOND;

/** What a browser has and Node has not. */
export interface Page {
  readonly window?: EventTarget;
  readonly document?: EventTarget & { readonly visibilityState: string };
  readonly navigator?: { readonly onLine?: boolean };
}

const scope: object = globalThis;
export const page: Page = scope;
export const isHidden = (): boolean => page.document?.visibilityState === "hidden";

/**
 * A socket that reopens itself, also when it has died without closing, as on a phone.
 * Its `ws:` or `wss:` address is that of a resource, such as a game, followed by `/socket`.
 */
export class Channel<Incoming = ServerMessage, Outgoing = ClientMessage> {
  readonly #url: string;
  readonly #listener: ChannelListener<Incoming>;
  readonly #options: ChannelOptions;
  readonly #closed = new AbortController();
  #socket: WebSocket | null = null;
  /** For the one thing that is due next: a ping, giving up on the socket, or opening another. */
  #timer: ReturnType<typeof setTimeout> | undefined;
  #awaitingAnswer = false;
  #failures = 0;
  /** From the server's `Retry-After`. */
  #notBefore = 0;
  #asksForRetryAfter = true;

  constructor(url: string, listener: ChannelListener<Incoming>, options: ChannelOptions) {
    this.#url = url;
    this.#listener = listener;
    this.#options = options;
    const wake = (): void => {
      if (this.isOpen && !isHidden()) listener.woke?.();
      else if (!this.#isResting) this.reopen();
    };
    const { signal } = this.#closed;
    page.document?.addEventListener("visibilitychange", wake, { signal });
    page.window?.addEventListener("online", wake, { signal });
    this.reopen();
  }

  get isOpen(): boolean {
    return this.#socket?.readyState === 1;
  }

  /** Every message that we send gets an answer, so silence after one shows a dead link. */
  send(message: Outgoing | typeof PING): void {
    if (!this.isOpen) return;
    this.#socket?.send(message === PING ? PING : JSON.stringify(message));
    this.#expectAnswer();
  }

  /** If there is no socket, tries now, or as soon as the server allows. */
  reopen(): void {
    if (this.#socket || this.#closed.signal.aborted) return;
    if (Date.now() < this.#notBefore) this.#pause(0);
    else this.#open();
  }

  /** Gives up this socket, and opens another after a pause. */
  retry(): void {
    this.#discardSocket();
    // Random, so that a whole club does not come back in the same instant.
    this.#pause(this.#backoff * (1 - 0.4 * Math.random()));
    this.#failures++;
    this.#listener.lost();
  }

  close(): void {
    this.#closed.abort();
    this.#discardSocket();
  }

  get #isResting(): boolean {
    const isUnwanted = isHidden() && !this.#listener.isNeededWhileHidden?.();
    return isUnwanted || page.navigator?.onLine === false;
  }

  get #backoff(): number {
    const longest = this.#listener.isUrgent?.() ? LONGEST_URGENT_PAUSE : LONGEST_PAUSE;
    return Math.min(FIRST_PAUSE * GROWTH ** this.#failures, longest);
  }

  #open(): void {
    const Socket = (this.#options.WebSocket ?? WebSocket) as typeof WebSocket;
    const socket = new Socket(this.#url);
    let openedAt: number | undefined;
    this.#socket = socket;
    this.#setTimer(() => this.retry(), CONNECT_TIMEOUT);
    socket.onopen = () => {
      openedAt = Date.now();
      this.#asksForRetryAfter = true;
      this.#expectAnswer();
      this.#listener.opened();
    };
    socket.onmessage = ({ data }) => {
      if (openedAt && Date.now() - openedAt >= STABLE_AFTER) this.#failures = 0;
      this.#setTimer(() => this.send(PING), this.#options.pingAfter ?? 5 * SECOND);
      const message = data === PONG ? null : parseObject<Incoming>(data);
      if (message) this.#listener.received(message);
    };
    socket.onerror = () => {
      if (socket !== this.#socket) return;
      if (!openedAt && this.#asksForRetryAfter) void this.#askForRetryAfter();
      this.retry();
    };
    socket.onclose = ({ code }) => {
      const why = (Object.keys(FINAL_CLOSE_CODES) as FinalClose[]).find(
        (name) => FINAL_CLOSE_CODES[name] === code,
      );
      if (why) {
        this.close();
        this.#listener.ended(why);
      } else this.retry();
    };
  }

  #pause(least: number): void {
    const asked = (this.#notBefore - Date.now()) * (1 + 0.1 * Math.random());
    this.#setTimer(() => this.#isResting || this.reopen(), Math.max(least, asked));
  }

  /** A browser cannot read a refused handshake, but a plain request is refused in the same way. */
  async #askForRetryAfter(): Promise<void> {
    this.#asksForRetryAfter = false;
    try {
      const resource = this.#url.replace(/^ws/, "http").replace(/\/socket\b.*/, "");
      const { headers } = await fetch(resource, { method: "HEAD", signal: this.#closed.signal });
      const seconds = retryAfterOf(headers);
      if (!seconds) return;
      this.#notBefore = Date.now() + seconds * SECOND;
      // Once our own pauses are the longer ones, asking again would only double the requests.
      this.#asksForRetryAfter = seconds * SECOND > this.#backoff;
    } catch {
      // The server is out of reach, so the pauses are ours to choose.
    }
  }

  #discardSocket(): void {
    clearTimeout(this.#timer);
    const socket = this.#socket;
    this.#socket = null;
    if (!socket) return;
    // `onerror` stays, since under Node an error that nobody listens for is thrown.
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
  }

  #expectAnswer(): void {
    if (this.#awaitingAnswer) return;
    this.#setTimer(() => this.retry(), this.#options.deadAfter ?? 4 * SECOND);
    this.#awaitingAnswer = true;
  }

  #setTimer(callback: () => void, delay: number): void {
    clearTimeout(this.#timer);
    this.#awaitingAnswer = false;
    this.#timer = setTimeout(callback, delay);
  }
}
