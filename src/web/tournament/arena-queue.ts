import { html, nothing, type ReactiveController } from "lit";
import type { Tournament, TournamentPlayer } from "../../protocol/tournament.ts";
import { button } from "../base/forms.ts";
import { readStorage, writeStorage } from "../base/storage.ts";
import type { Widget } from "../base/widget.ts";
import type { Act } from "./challenges-view.ts";
import type { Feed } from "./feed.ts";
import { ownBoard } from "./player-view.ts";
import { type Screen, scoreOf } from "./screen.ts";

/** Keeps a player in an arena's queue while her screen is in view, unless she has paused. */
export class ArenaQueue implements ReactiveController {
  /** She is not put in the queue while her last game is still on the screen. */
  showsGame = false;
  readonly #host: Widget<unknown>;
  readonly #feed: Feed;
  readonly #act: Act;
  /** The `seq` at which she last asked to join, so that each change brings one call at most. */
  #askedAt: number | undefined;
  #hasFailed = false;
  /** The board that she was at when the screen was last drawn. */
  #openBoard: number | undefined;

  constructor(host: Widget<unknown>, feed: Feed, act: Act) {
    this.#host = host;
    this.#feed = feed;
    this.#act = act;
    host.addController(this);
  }

  /** Undefined unless she is in an arena that is not over. */
  get #player(): TournamentPlayer | undefined {
    const { tournament } = this.#feed;
    if (!tournament?.minutes || tournament.status === "over") return undefined;
    return tournament.players.find(({ id, withdrawn }) => id === tournament.you && !withdrawn);
  }

  get #pauseKey(): string {
    return `tournament:${this.#feed.tournament?.id}:paused:${this.#player?.id}`;
  }

  get #isPaused(): boolean {
    return readStorage("tab", this.#pauseKey) === true;
  }

  hostConnected(): void {
    document.addEventListener("visibilitychange", this.leaveIfAway);
  }

  hostDisconnected(): void {
    document.removeEventListener("visibilitychange", this.leaveIfAway);
  }

  hostUpdate(): void {
    const { tournament, live } = this.#feed;
    const player = this.#player;
    if (!tournament || !player) return;
    this.#pauseAfterForfeit(tournament, player.id);
    if (live?.connection !== "open") this.#askedAt = undefined;
    else if (this.#askedAt !== tournament.seq && !player.ready && this.#isFree()) {
      this.#askedAt = tournament.seq;
      this.#join(player.id);
    }
  }

  view({ words: { arena: words }, tournament }: Screen): unknown {
    const player = this.#player;
    if (!player) return nothing;
    const isPaused = this.#isPaused;
    const waiting = tournament.status === "waiting" ? words.waitForStart : words.waitForOpponent;
    const state = player.ready ? waiting : words.soon;
    const isStuck = this.#hasFailed && !player.ready && this.#isFree();
    return html`<div class="line unprinted" part="queue">
      <p class="grow" role="status">${isPaused ? words.paused : this.#openBoard ? nothing : state}</p>
      ${
        isPaused || isStuck
          ? button(words.resume, () => this.#setPaused(false), "primary")
          : button(this.#openBoard ? words.pauseAfter : words.pause, () => this.#setPaused(true))
      }
    </div>`;
  }

  #isFree(): boolean {
    return !(this.#isPaused || this.#openBoard || this.showsGame || document.hidden);
  }

  /** A screen that was left open with nobody at it would give away one game after another. */
  #pauseAfterForfeit(tournament: Tournament, player: number): void {
    const board = ownBoard(tournament);
    const hasEnded = board?.result && board.board === this.#openBoard;
    this.#openBoard = board && !board.result ? board.board : undefined;
    if (hasEnded && scoreOf(board, player) === "−") this.#setPaused(true);
  }

  #setPaused(isPaused: boolean): void {
    writeStorage("tab", this.#pauseKey, isPaused);
    this.#askedAt = undefined;
    if (isPaused) this.#leave();
    this.#host.requestUpdate();
  }

  /** Call it when the element is removed, before the feed forgets the tournament. */
  readonly leaveIfAway = (): void => {
    const isAway = document.hidden || !this.#host.isConnected;
    if (isAway && this.#player?.ready) this.#leave();
  };

  async #join(player: number): Promise<void> {
    this.#hasFailed = false;
    this.#hasFailed = !(await this.#act((client) => client.setReady(player, true)));
    // Her request for a break may have overtaken this one.
    if (this.#isPaused && this.#player?.ready) this.#leave();
    this.#host.requestUpdate();
  }

  #leave(): void {
    const player = this.#player;
    if (player) this.#act((client) => client.setReady(player.id, false));
  }
}
