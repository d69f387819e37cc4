// The top of a member's home, where her board appears when a game calls for her.
import { html, nothing, type ReactiveController } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { opposite } from "../../protocol/chess.ts";
import type { Home, HomeGame } from "../../protocol/home.ts";
import { SECOND } from "../../protocol/time.ts";
import { button } from "../base/forms.ts";
import { fill } from "../base/language.ts";
import { importOnce } from "../base/on-demand.ts";
import { readStorage, writeStorage } from "../base/storage.ts";
import type { Widget } from "../base/widget.ts";
import type { MemberWords } from "./member-element.ts";

/** How long she sees how her game ended, unless she touches it. */
const LAST_LOOK = 6 * SECOND;
const BOARD_EVENTS = ["rookery-open", "rookery-turn", "rookery-end"];

const LOAD = {
  game: importOnce(() => import("../game/game-widget.ts")),
  tournament: importOnce(() => import("../tournament/tournament-widget.ts")),
};

/** One game, or an event whose own element finds her games: an arena or a ladder. */
export interface Shown {
  readonly kind: "game" | "tournament";
  readonly id: string;
}

type Host = Widget<unknown> & { memberToken?: string | null };

function hasRunningClock({ timeControl }: HomeGame): boolean {
  return timeControl !== null && "initial" in timeControl;
}

export class Stage implements ReactiveController {
  #home: Home | undefined;
  #shown: Shown | undefined;
  /** What the element on the stage was made for. A rematch goes on in the same element. */
  #opened: Shown | undefined;
  /** The ids of her challenges, and of the games and arenas that call for her. */
  readonly #wanted = new Set<string>();
  /** The game that each of the page's other boards shows. */
  readonly #otherBoards = new Map<EventTarget, string>();
  #leaving: ReturnType<typeof setTimeout> | undefined;
  #hasMoved = false;
  readonly #host: Host;

  constructor(host: Host) {
    this.#host = host;
    host.addController(this);
  }

  hostConnected(): void {
    for (const name of BOARD_EVENTS) addEventListener(name, this.#hearBoard);
  }

  hostDisconnected(): void {
    for (const name of BOARD_EVENTS) removeEventListener(name, this.#hearBoard);
  }

  hostUpdated(): void {
    const stage = this.#hasMoved && this.#host.shadowRoot?.querySelector<HTMLElement>(".stage");
    if (!stage) return;
    this.#hasMoved = false;
    stage.scrollIntoView({ block: "start" });
    stage.focus({ preventScroll: true });
  }

  follow(home: Home | undefined, before?: Home): void {
    const wasRunning = this.#isRunning;
    this.#home = home;
    if (!home) {
      this.#shown = this.#opened = undefined;
      this.#wanted.clear();
      return;
    }
    if (!before) this.#resume();
    for (const { id } of [...home.challenges.incoming, ...home.challenges.outgoing])
      this.#wanted.add(id);
    for (const game of home.games) {
      const isNew = before?.games.every(({ id, status }) => id !== game.id || status !== "active");
      const isDaily = game.timeControl && !hasRunningClock(game);
      const isRound = game.tournament && (isNew || !isDaily);
      // In a hidden tab, a new game against a member is more likely one that she began in another.
      const isPaired = isNew && hasRunningClock(game) && game.players[opposite(game.you)]?.member;
      if (isRound || (isPaired && !document.hidden)) this.#wanted.add(game.id);
    }
    // Fetched while she waits, so that her board is there at once.
    if (this.#wanted.size + home.tournaments.length > 0) void LOAD.game();
    const [next] = this.#calls;
    if (next && !this.#isRunning && !this.#playsOnOtherBoard) this.show(next);
    // An event stays, since she will want to read its standings.
    else if (wasRunning && !this.#isRunning && this.#shown?.kind === "game")
      this.#leaving = setTimeout(this.#close, LAST_LOOK);
  }

  show(shown: Shown | undefined): void {
    this.#stay();
    if (this.#shown) this.#store("left", [...this.#left.slice(-20), this.#shown.id]);
    if (shown) void LOAD[shown.kind]();
    this.#shown = this.#opened = shown;
    this.#store("shown", shown ?? null);
    this.#hasMoved = true;
    this.#host.requestUpdate();
  }

  view(words: MemberWords): unknown {
    const { serverUrl: server, memberToken } = this.#host;
    const [opened, [call]] = [this.#opened, this.#calls];
    const element =
      opened?.kind === "tournament"
        ? html`<rookery-tournament server=${server} tournament=${opened.id} member-token=${memberToken ?? nothing}></rookery-tournament>`
        : html`<rookery-game server=${server} game=${opened?.id} loading="eager" member-token=${memberToken ?? nothing}></rookery-game>`;
    return html`<div class="stage stack ${opened || call ? "" : "idle"}" part="stage" tabindex="-1">
      <div role="status">${call ? this.#callView(call, words) : nothing}</div>
      ${
        opened
          ? html`${button(words.backHome, this.#close, "back")}
            <div class="shown" @pointerdown=${this.#stay} @keydown=${this.#stay}>${keyed(opened, element)}</div>`
          : nothing
      }
    </div>`;
  }

  #callView(call: Shown, words: MemberWords): unknown {
    const game = this.#home?.games.find(({ id }) => id === call.id);
    const event = game?.tournament ?? this.#home?.tournaments.find(({ id }) => id === call.id);
    const opponent = game?.players[opposite(game.you)]?.name ?? words.visitor;
    const text = event
      ? fill(words.eventWaits, { name: event.name })
      : fill(words.gameWaits, { name: opponent });
    return html`<div class="notice wrap" part="notice"><p class="grow">${text}</p>
      ${button(words.goToBoard, () => this.show(call), "primary")}</div>`;
  }

  /** What wants her and is not on the screen. What she has left by herself does not call again. */
  get #calls(): Shown[] {
    const { games = [], tournaments = [] } = this.#home ?? {};
    const arenas = tournaments.filter(({ system }) => system === "arena");
    const events = arenas
      .filter(({ status, entry }) => status === "active" && entry?.withdrawn === false)
      .map(({ id }): Shown => ({ kind: "tournament", id }));
    const elsewhere = [
      this.#shown?.id,
      ...this.#otherBoards.values(),
      ...Array.from(document.querySelectorAll("rookery-tournament"), (each) =>
        each.getAttribute("tournament"),
      ),
    ];
    const boards = games
      .filter(({ id, status }) => status === "active" && this.#wanted.has(id))
      .filter(
        ({ tournament: event }) =>
          !event || ![...elsewhere, ...events.map(({ id }) => id)].includes(event.id),
      )
      .map(({ id }): Shown => ({ kind: "game", id }));
    const passed = [...elsewhere, ...this.#left];
    return [...boards, ...events].filter(({ id }) => !passed.includes(id));
  }

  get #isRunning(): boolean {
    const id = this.#shown?.id;
    const { games = [], tournaments = [] } = this.#home ?? {};
    const isArena = tournaments.some((each) => each.id === id && each.system === "arena");
    return isArena || games.some((game) => id && [game.id, game.tournament?.id].includes(id));
  }

  get #playsOnOtherBoard(): boolean {
    const ids = [...this.#otherBoards.values()];
    return this.#home?.games.some(({ id }) => ids.includes(id)) ?? false;
  }

  get #left(): string[] {
    return readStorage("tab", this.#key("left")) ?? [];
  }

  /** After a reload, she is where she was. */
  #resume(): void {
    this.#shown = readStorage<Shown>("tab", this.#key("shown")) ?? undefined;
    const shown = this.#isRunning ? this.#shown : undefined;
    this.#shown = undefined;
    if (shown) this.show(shown);
  }

  readonly #stay = (): void => clearTimeout(this.#leaving);

  readonly #close = (): void => this.show(undefined);

  readonly #hearBoard = (event: Event): void => {
    const { game } = (event as CustomEvent<{ game: string | null }>).detail;
    const path = event.composedPath();
    if (path.includes(this.#host)) {
      if (event.type === "rookery-open" && this.#shown?.kind === "game") this.#goOnTo(game);
    } else if (game && event.type !== "rookery-end") {
      this.#otherBoards.set(path[0], game);
      if (game === this.#shown?.id) this.#shown = this.#opened = undefined;
    } else this.#otherBoards.delete(path[0]);
    this.#host.requestUpdate();
  };

  /** The board has gone on by itself: to a rematch, or with null to its form. */
  #goOnTo(game: string | null): void {
    this.#stay();
    if (game) {
      this.#shown = { kind: "game", id: game };
      this.#store("shown", this.#shown);
    } else this.#close();
  }

  #key(name: string): string {
    return `stage:${this.#home?.member.id}:${name}`;
  }

  #store(name: "shown" | "left", value: unknown): void {
    writeStorage("tab", this.#key(name), value);
  }
}
