import { Task } from "@lit/task";
import type { ReactiveController, ReactiveControllerHost } from "lit";
import type { ClientError } from "../../client/http.ts";
import { LiveHome } from "../../client/live-home.ts";
import type { Home } from "../../protocol/home.ts";

type Source = readonly [server: string, token: string | undefined, signIns: number];

/** Tells other elements of something to read again, such as `rating`. */
function announce(topic: string): void {
  dispatchEvent(new CustomEvent("rookery-changed", { detail: { topic } }));
}

/** Holds the socket of a member's home, for as long as its element is in the page. */
export class HomeFeed implements ReactiveController {
  home: Home | undefined;
  /** Why the socket has closed for good. */
  error: ClientError | undefined;
  isLost = false;
  #live: LiveHome | undefined;
  readonly #host: ReactiveControllerHost & HTMLElement;
  readonly #following: Task<Source, void>;
  readonly #onHome: (home: Home | undefined, before?: Home) => void;

  /** `onHome` is given no home when the member changes. */
  constructor(
    host: ReactiveControllerHost & HTMLElement,
    source: () => Source,
    onHome: (home: Home | undefined, before?: Home) => void,
  ) {
    this.#host = host;
    this.#onHome = onHome;
    this.#following = new Task(host, {
      args: source,
      task: ([server, token]) => this.#follow(server, token),
    });
    host.addController(this);
  }

  hostConnected(): void {
    if (this.#live) void this.#following.run();
  }

  hostDisconnected(): void {
    this.#live?.close();
  }

  #follow(server: string, token: string | undefined): void {
    this.#live?.close();
    this.error = undefined;
    this.#show(undefined);
    if (!token) return;
    this.#live = new LiveHome(server, token);
    if (!this.#host.isConnected) this.#live.close();
    this.#live.on("home", (home) => this.#show(home));
    this.#live.on("changed", announce);
    this.#live.on("lost", () => {
      this.isLost = true;
      this.#host.requestUpdate();
    });
    this.#live.on("error", (error) => {
      this.error = error;
      this.#show(undefined);
    });
  }

  #show(home: Home | undefined): void {
    const before = this.home;
    this.home = home;
    this.isLost = false;
    this.#onHome(home, before);
    this.#host.requestUpdate();
    const [was, is] = [before?.member.rating, home?.member.rating];
    if (was && is && (was.rating !== is.rating || was.games !== is.games)) announce("rating");
  }
}
