import { initialState, Task } from "@lit/task";
import type { ReactiveController } from "lit";
import type { ClientError } from "../../client/http.ts";
import type { LiveTournament } from "../../client/live-tournament.ts";
import { TournamentClient } from "../../client/tournaments.ts";
import type { Tournament } from "../../protocol/tournament.ts";
import { Viewport } from "../base/viewport.ts";
import type { Widget } from "../base/widget.ts";

type Host = Widget<unknown> & { tournament?: string | null; readonly credential?: string };

/** Keeps an element's tournament up to date, and calls the server no more than that needs. */
export class Feed implements ReactiveController {
  tournament: Tournament | null = null;
  /** Null for a viewer who came after the end. */
  live: LiveTournament | null = null;
  error: ClientError | null = null;
  readonly #host: Host;
  readonly #viewport: Viewport;
  readonly #following: Task<readonly [string, string, string], void>;
  readonly #redraw = (): void => this.#host.requestUpdate();

  constructor(host: Host) {
    this.#host = host;
    this.#viewport = new Viewport(host);
    this.#following = new Task(host, {
      args: () => [host.serverUrl, host.tournament?.trim() ?? "", host.credential ?? ""] as const,
      task: ([server, id, token], { signal }) => {
        this.#stop();
        if (!id || !host.isConnected) return initialState;
        return this.#follow(new TournamentClient(server), id, token || undefined, signal);
      },
    });
    host.addController(this);
  }

  hostConnected(): void {
    document.addEventListener("visibilitychange", this.#redraw);
    if (this.#host.hasUpdated) this.#following.run();
  }

  hostDisconnected(): void {
    document.removeEventListener("visibilitychange", this.#redraw);
    this.#following.abort();
    this.#stop();
  }

  /** Each move that is relayed costs a request, so boards out of sight are not asked for. */
  watchBoards(areShown: boolean): void {
    this.live?.watchBoards(areShown && this.#viewport.isNear && !document.hidden);
  }

  /** Takes the answer to a call, which can come before the socket's news of it. */
  accept(answer: Tournament): void {
    const known = this.tournament;
    if (answer.id === known?.id && answer.seq > known.seq)
      this.#show({ ...answer, you: known.you });
  }

  async #follow(
    client: TournamentClient,
    id: string,
    token: string | undefined,
    signal: AbortSignal,
  ): Promise<void> {
    // Someone with a token connects at once: a player must hear that her round has started.
    if (!token) {
      await this.#viewport.reached();
      signal.throwIfAborted();
      const answer = await client.get(id);
      signal.throwIfAborted();
      if (answer.ok) this.#show(answer.value);
      if (this.tournament?.status === "over") return;
    }
    // After a failure too, since the socket tries again by itself, or else says why it cannot.
    const live = client.connect(id, { token });
    this.live = live;
    live.on("change", (tournament) => this.#show(tournament));
    live.on("error", (error) => {
      this.error = error;
      if (error.code === "not-found") this.tournament = null;
      this.#redraw();
    });
    for (const name of ["position", "presence", "connection"] as const) live.on(name, this.#redraw);
  }

  #show(tournament: Tournament): void {
    this.tournament = tournament;
    // A link that has been replaced stays so, but any other trouble is over.
    if (this.error?.code !== "unauthorized") this.error = null;
    this.#redraw();
  }

  #stop(): void {
    this.live?.close();
    this.live = this.tournament = this.error = null;
  }
}
