import { Task } from "@lit/task";
import type { Game } from "../../protocol/game.ts";
import type { NewGame } from "../../protocol/requests.ts";
import type { Emit } from "../api.ts";
import { SIGN_IN_EVENT, signInAt } from "../base/member-token.ts";
import { Viewport } from "../base/viewport.ts";
import type { Widget } from "../base/widget.ts";
import { Bookmark } from "./bookmark.ts";
import { GameController, type Host } from "./controller.ts";
import { takeInvite } from "./links.ts";
import { Lobby } from "./lobby.ts";
import type { PageRules } from "./page-rules.ts";
import { isSeat } from "./saved-games.ts";
import { Scrolling } from "./scrolling.ts";

export interface GameElement extends Widget<unknown> {
  readonly game?: string | null;
  readonly token?: string | null;
  readonly invite?: string | null;
  readonly memberToken?: string | null;
  readonly exercise?: boolean;
  readonly pageRules: PageRules | null;
  seek(request: NewGame): void;
}

/** Which game an element shows: the page's, the one from before a reload, or the visitor's choice. */
export class Navigation implements Host {
  lobby: Lobby;
  /** Null at the form. */
  controller: GameController | null = null;
  /** The visitor's own game while she looks at another. It stays connected, so she keeps her place. */
  setAside: GameController | null = null;
  /** The last game's height in pixels, which the next keeps while it loads. */
  height = 0;
  readonly scrolling = new Scrolling();
  #bookmark: Bookmark | null = null;
  /** The open game, kept so that it can reconnect if the element is moved in the page. */
  #id: string | null = null;
  readonly #element: GameElement;
  readonly #viewport: Viewport;
  readonly #ownGames: Task<[], Game[]>;

  constructor(element: GameElement) {
    this.#element = element;
    this.#viewport = new Viewport(element);
    this.lobby = new Lobby(element.serverUrl);
    this.#ownGames = new Task(element, async () => {
      await this.#viewport.reached();
      return this.#id || element.exercise ? [] : await this.lobby.ownGames();
    });
    element.addController(this);
  }

  /** The visitor's games in progress, read on coming to the form. */
  get ownGames(): Game[] {
    return this.#ownGames.render({ complete: (games) => games }) ?? [];
  }

  /** Whether the page has put the element there for one game, and not for its form. */
  get isForOneGame(): boolean {
    return Boolean(this.#bookmark?.given);
  }

  hostConnected(): void {
    addEventListener("hashchange", this.#followInvite);
    addEventListener(SIGN_IN_EVENT, this.#followSignIn);
  }

  hostDisconnected(): void {
    removeEventListener("hashchange", this.#followInvite);
    removeEventListener(SIGN_IN_EVENT, this.#followSignIn);
    this.#leave();
    this.#dropSetAside();
  }

  /** Called before each drawing, with the attributes that have been set and their old values. */
  follow(changed: ReadonlyMap<PropertyKey, unknown>): void {
    const given = this.#element.game?.trim() || null;
    const member = signInAt(this.#element.serverUrl, this.#element.memberToken);
    if (member?.token !== this.lobby.member?.token) this.#bookmark = null;
    const needsNewBookmark = ["server", "token", "invite", "fen", "pageRules"].some((name) =>
      changed.has(name),
    );
    // A game that the visitor picks, as from a list, keeps the element's bookmark.
    const isPicked = changed.has("game") && navigator.userActivation.isActive;
    if (needsNewBookmark || (changed.has("game") && !isPicked)) this.#bookmark = null;
    if (!this.#element.isConnected) {
      if (isPicked) this.#id = given;
    } else if (!this.#bookmark) {
      const server = this.#element.serverUrl;
      this.#dropSetAside();
      this.lobby = new Lobby(server, member);
      this.#bookmark = new Bookmark(
        this.#element,
        server,
        given ?? "",
        this.#element.pageRules?.key,
      );
      // When the page changes the `game` attribute, that game wins over the bookmark.
      this.#open(changed.get("game") && given ? given : (this.#remembered() ?? given));
      this.#followInvite();
    } else if (isPicked) {
      this.#openPicked(given);
      if (given) this.#remember();
      this.scrolling.revealNextGame();
    } else if (this.#id && !this.controller) this.#open(this.#id);
  }

  /** Goes to a game, or with null to the form. */
  go(id: string | null, firstMove?: string): void {
    this.#open(id, firstMove);
    // Emit first: a listener may change the page's address, which is part of the bookmark's key.
    this.emit("rookery-open", { game: id });
    this.#remember();
  }

  goToSeat(id: string, firstMove?: string): void {
    this.scrolling.revealNextGame();
    this.go(id, firstMove);
  }

  /** A rematch takes the same tokens. */
  openRematch(id: string): void {
    const { tokens = [], asMember } = this.controller?.credentials ?? {};
    if (isSeat({ tokens, asMember })) this.lobby.credentials.change(id, { tokens, asMember });
    this.go(id);
  }

  seekAgain(request: NewGame): void {
    this.go(null);
    this.#element.seek(request);
  }

  finished(id: string): void {
    this.#bookmark?.expire(id);
  }

  requestUpdate(): void {
    this.#element.requestUpdate();
  }

  readonly emit: Emit = (name, detail) => this.#element.emit(name, detail);

  readonly #followSignIn = (): void => this.requestUpdate();

  readonly #followInvite = (): void => {
    const id = takeInvite(this.#element, this.lobby.credentials);
    if (id) this.goToSeat(id);
  };

  #remember(): void {
    const { controller } = this;
    if (!this.#bookmark) return;
    const isOwn =
      !controller ||
      controller.connection.isSeated ||
      controller.invite ||
      this.lobby.credentials.holds(controller.connection.id);
    if (isOwn) this.#bookmark.id = this.#id;
    this.#bookmark.watched = isOwn ? null : this.#id;
  }

  /** A reload returns a player to her running game, and anyone else to the game that she watched. */
  #remembered(): string | null {
    const { id = null, watched = null } = this.#bookmark ?? {};
    const isRunning = id && this.lobby.credentials.holds(id) && !this.lobby.credentials.at(id).over;
    return isRunning ? id : (watched ?? id);
  }

  #open(id: string | null, firstMove?: string): void {
    const { game, token, invite, isConnected, shadowRoot } = this.#element;
    this.height = shadowRoot?.querySelector(".layout")?.clientHeight ?? this.height;
    const returning = this.setAside?.connection.id === id ? this.setAside : null;
    if (returning) this.setAside = null;
    else if (!this.setAside?.isOwnGame) this.#dropSetAside();
    this.#leave();
    this.#id = id;
    if (!isConnected) return;
    this.requestUpdate();
    if (!id) {
      this.#ownGames.run();
      return;
    }
    // The page's token is for the page's game and its rematches, which hold no token of their own.
    const isPagesGame = id === game || !this.lobby.credentials.holds(id);
    const secrets = isPagesGame && { token: token || undefined, invite: invite || undefined };
    const opening = { ...secrets, firstMove, wanted: this.#viewport.reached() };
    this.controller = returning ?? new GameController(this.lobby, id, opening, this);
  }

  /** Shows a game that the visitor has picked, as from a list. */
  #openPicked(id: string | null): void {
    const { controller } = this;
    if (id === controller?.connection.id) return;
    const own = controller?.isOwnGame ? controller : null;
    // Taken out first, or opening the next game would disconnect it.
    if (own) this.controller = null;
    this.#open(id);
    if (!own) return;
    this.#dropSetAside();
    this.setAside = own;
  }

  #dropSetAside(): void {
    this.setAside?.connection.close();
    this.setAside = null;
  }

  #leave(): void {
    this.controller?.connection.close();
    this.controller = null;
  }
}
