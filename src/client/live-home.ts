import type { Home, HomeClientMessage, HomeServerMessage } from "../protocol/home.ts";
import { parseMemberToken } from "../protocol/members.ts";
import { PING } from "../protocol/socket.ts";
import { SECOND } from "../protocol/time.ts";
import { Channel, type ChannelOptions, isHidden, page } from "./channel.ts";
import { Emitter } from "./emitter.ts";
import type { ClientError } from "./http.ts";

export interface LiveHomeEvents {
  /** The whole home, after each change and each loss of the connection. */
  home: Home;
  /** Something else of hers is worth reading again, such as `homework`. */
  changed: string;
  /** The connection is lost, and will be opened again. */
  lost: undefined;
  /** It has closed for good, as when her token is revoked. */
  error: ClientError;
}

/** A member's home, kept up to date over one socket. While its page is in view she gets no push. */
export class LiveHome extends Emitter<LiveHomeEvents> {
  readonly #channel: Channel<HomeServerMessage, HomeClientMessage>;
  readonly #closed = new AbortController();

  constructor(server: string, token: string, options: ChannelOptions = {}) {
    super();
    const url = new URL(`/v1/members/${parseMemberToken(token)?.id}/socket`, server);
    const tellView = (): void => this.#channel.send({ type: "view", inView: !isHidden() });
    this.#channel = new Channel(
      url.href.replace(/^http/, "ws"),
      {
        opened: () => {
          // The server can tell that a socket has died only once it has had a ping from it.
          this.#channel.send(PING);
          this.#channel.send({ type: "hello", token, inView: !isHidden() });
        },
        received: (message) => this.#receive(message),
        lost: () => this.emit("lost", undefined),
        ended: (code) => this.#fail({ code, detail: "The server has refused the socket." }),
        woke: tellView,
      },
      { pingAfter: 25 * SECOND, deadAfter: 8 * SECOND, ...options },
    );
    const { signal } = this.#closed;
    page.document?.addEventListener("visibilitychange", () => isHidden() && tellView(), { signal });
  }

  close(): void {
    this.#closed.abort();
    this.#channel.close();
  }

  #receive(message: HomeServerMessage): void {
    if (message.type === "home") this.emit("home", message.home);
    else if (message.type === "changed") this.emit("changed", message.topic);
    else if (message.type !== "error") return;
    else if (message.code === "unauthorized") this.#fail(message);
    else this.#channel.retry();
  }

  #fail(error: ClientError): void {
    this.close();
    this.emit("error", error);
  }
}
