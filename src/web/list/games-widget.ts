import { type CSSResultGroup, html, nothing, type PropertyValues, unsafeCSS } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { type GameWords, gameArea } from "#texts/game";
import { type ListWords, listArea } from "#texts/list";
import { type Answer, type ClientError, requestJson } from "../../client/http.ts";
import { type GameSummary, STATUSES } from "../../protocol/game.ts";
import { formatGameLink } from "../../protocol/links.ts";
import type { GamePage } from "../../protocol/requests.ts";
import { ok } from "../../protocol/result.ts";
import { SECOND } from "../../protocol/time.ts";
import { button } from "../base/forms.ts";
import { Identity } from "../base/member-token.ts";
import { type Page, Pages } from "../base/pages.ts";
import { textsOf } from "../base/texts.ts";
import { Viewport } from "../base/viewport.ts";
import { define, Widget } from "../base/widget.ts";
import diagramStyles from "../board/diagram.css";
import rowStyles from "./game-row.css";
import { gameRow } from "./game-row.ts";
import styles from "./games.css";
import { selectGame } from "./select-game.ts";

const PAGE_SIZE = 12;
/** A search can answer with no games and a cursor. This many such pages are passed over at a time. */
const MAX_EMPTY_PAGES = 4;
const REFRESH_EVERY = 30 * SECOND;
/** A tab that is left open must not use up the owner's requests for the day. */
const MAX_REFRESHES = 20;
const KNOWN_STATUSES = ["open", ...STATUSES];

type Words = ListWords & { game: GameWords };

/** `<rookery-games>`: live and past games, each a link to its page. */
class GamesWidget extends Widget<Words> {
  static override properties = {
    label: {},
    player: {},
    status: {},
    refresh: {},
    memberToken: { attribute: "member-token" },
    refreshesLeft: { state: true },
    isPageHidden: { state: true },
  };
  static override styles: CSSResultGroup = [
    Widget.styles,
    unsafeCSS(diagramStyles + rowStyles + styles),
  ];

  declare label: string | null | undefined;
  declare player: string | null | undefined;
  declare status: string | null | undefined;
  declare refresh: string | null | undefined;
  declare memberToken: string | null | undefined;

  declare refreshesLeft: number;
  declare isPageHidden: boolean;

  protected override readonly texts = textsOf(listArea, { game: gameArea });
  readonly #identity = new Identity(this);
  readonly #viewport = new Viewport(this);
  readonly #screen = new Viewport(this, 0);
  readonly #games = new Pages<GameSummary>(this, {
    args: () => [this.serverUrl, this.#identity.member?.token, ...Object.values(this.#filters)],
    load: (cursor, signal) => this.#load(cursor, signal),
    loaded: (error) => this.#planRefresh(error),
  });
  #nextRefreshAt = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;
  readonly #followVisibility = (): void => {
    this.isPageHidden = document.hidden;
  };

  override connectedCallback(): void {
    super.connectedCallback();
    document.addEventListener("visibilitychange", this.#followVisibility);
    this.#followVisibility();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    document.removeEventListener("visibilitychange", this.#followVisibility);
    clearTimeout(this.#timer);
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has("refresh") && this.refresh != null && !/^(on|off)$/i.test(this.refresh)) {
      this.#warn(`refresh="${this.refresh}" is ignored. It takes on or off.`);
    }
    if (changed.has("status") && this.status?.trim() && !this.#filters.status) {
      this.#warn(`status="${this.status}" is ignored. It takes ${KNOWN_STATUSES.join(", ")}.`);
    }
    const isNewList = ["server", "label", "player", "status"].some((name) => changed.has(name));
    if (isNewList || !this.hasUpdated) this.refreshesLeft = MAX_REFRESHES;
  }

  protected override updated(): void {
    clearTimeout(this.#timer);
    const canBeSeen = this.#screen.isNear && !this.isPageHidden;
    if (!canBeSeen || !this.#refreshes || !this.refreshesLeft || this.#games.isLoading) return;
    this.#timer = setTimeout(() => {
      this.refreshesLeft--;
      this.#games.reload();
    }, this.#nextRefreshAt - Date.now());
  }

  protected override content(words: Words): unknown {
    const { locale, serverUrl: server } = this;
    const { items: games, error, isEmpty, isLoading } = this.#games;
    const lang = locale === "en" ? undefined : locale;
    const row = (game: GameSummary): unknown =>
      html`<li><a class="game" part="game" href=${formatGameLink({ server, id: game.id, lang })}
        @click=${(click: MouseEvent) => selectGame(this, click, game.id)}>${gameRow(game, words.game, locale)}</a></li>`;
    const empty = this.#filters.status ? words.noMatch : words.empty;
    const note = isEmpty ? empty : isLoading && games.length === 0 && words.game.loading;
    const isPaused = this.#refreshes && this.refreshesLeft === 0;
    return html`<div class="stack">
      ${games.length > 0 ? html`<ul aria-label=${words.title}>${repeat(games, ({ id }) => id, row)}</ul>` : nothing}
      ${note && !error ? html`<p class="muted note">${note}</p>` : nothing}
      <p class="error" part="error" role="alert">${error && words.failed}</p>
      ${this.#games.moreButton(words.game.more)}
      ${
        isPaused || (error && !this.#isRefused)
          ? html`<p class="muted paused" role="status">
              ${isPaused ? words.paused : nothing} ${button(words.refresh, () => this.#restart())}
            </p>`
          : nothing
      }
    </div>`;
  }

  /** The server will refuse these attributes however often it is asked. */
  get #isRefused(): boolean {
    return this.#games.error?.code === "invalid-request";
  }

  get #refreshes(): boolean {
    return this.refresh?.toLowerCase() !== "off" && !this.#isRefused;
  }

  #warn(message: string): void {
    console.warn(`<rookery-games>: ${message}`);
  }

  get #filters(): { label?: string; player?: string; status?: string } {
    return {
      label: this.label?.trim() || undefined,
      player: this.player?.trim() || undefined,
      status: KNOWN_STATUSES.find((known) => known === this.status?.trim().toLowerCase()),
    };
  }

  #restart(): void {
    this.refreshesLeft = MAX_REFRESHES;
    this.#games.reload();
  }

  #planRefresh(error: ClientError | null): void {
    if (error) this.#warn(error.detail);
    this.#nextRefreshAt = Date.now() + Math.max(REFRESH_EVERY, (error?.retryAfter ?? 0) * SECOND);
  }

  async #load(cursor: string | undefined, signal: AbortSignal): Answer<Page<GameSummary>> {
    // Someone who asks for more is reading older games, which a refresh would take away.
    if (cursor) this.refreshesLeft = 0;
    await this.#viewport.reached();
    signal.throwIfAborted();
    return await this.#readPage(cursor);
  }

  async #readPage(cursor?: string, passedOver = 0): Answer<Page<GameSummary>> {
    const query = { ...this.#filters, excludeAborted: true, cursor, limit: PAGE_SIZE };
    const read = (bearer?: string): Answer<GamePage> =>
      requestJson(this.serverUrl, { path: "/v1/games", query, bearer });
    const hers = await read(this.#identity.member?.token);
    // With a link that has been revoked, she still sees what a visitor would.
    const page = !hers.ok && hers.error.reason === "revoked-token" ? await read() : hers;
    if (!page.ok) return page;
    const { games: items, cursor: next } = page.value;
    if (items.length > 0 || !next || passedOver === MAX_EMPTY_PAGES)
      return ok({ items, cursor: next });
    return await this.#readPage(next, passedOver + 1);
  }
}

define("rookery-games", GamesWidget);
