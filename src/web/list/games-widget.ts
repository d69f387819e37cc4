import { type CSSResultGroup, html, nothing, type PropertyValues, unsafeCSS } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { type GameWords, gameArea } from "#texts/game";
import { type ListWords, listArea } from "#texts/list";
import { type Answer, type ClientError, requestJson } from "../../client/http.ts";
import { type GameSummary, STATUSES } from "../../protocol/game.ts";
import { formatGameLink } from "../../protocol/links.ts";
import type { GamePage } from "../../protocol/requests.ts";
import { SECOND } from "../../protocol/time.ts";
import { button } from "../base/forms.ts";
import { textsOf } from "../base/texts.ts";
import { Viewport } from "../base/viewport.ts";
import { define, Widget } from "../base/widget.ts";
import diagramStyles from "../board/diagram.css";
import rowStyles from "./game-row.css";
import { gameRow } from "./game-row.ts";
import styles from "./games.css";

const PAGE_SIZE = 12;
/** A search can answer with no games and a cursor. This many such pages are passed over at a time. */
const MAX_EMPTY_PAGES = 4;
const REFRESH_EVERY = 30 * SECOND;
/** A tab that is left open must not use up the owner's requests for the day. */
const MAX_REFRESHES = 20;
const FILTERS = ["server", "label", "player", "status"];
const KNOWN_STATUSES = ["open", ...STATUSES];

type Words = ListWords & { game: GameWords };

/** `<rookery-games>`: live and past games, each a link to its page. */
class GamesWidget extends Widget<Words> {
  static override properties = Object.fromEntries(
    [...FILTERS, "refresh"].map((name) => [name, {}]),
  );
  static override styles: CSSResultGroup = [
    Widget.styles,
    unsafeCSS(diagramStyles + rowStyles + styles),
  ];

  declare label: string | null | undefined;
  declare player: string | null | undefined;
  declare status: string | null | undefined;
  declare refresh: string | null | undefined;

  protected override readonly texts = textsOf(listArea, { game: gameArea });
  readonly #viewport = new Viewport(this);
  readonly #screen = new Viewport(this, 0);
  readonly #update = (): void => this.requestUpdate();
  #filters: { label?: string; player?: string; status?: string } = {};
  #list: GamePage | null = null;
  #error: ClientError | null = null;
  #lastCall = 0;
  #refreshesLeft = MAX_REFRESHES;
  /** Null while a call is under way. */
  #nextRefreshAt: number | null = null;
  #timer: ReturnType<typeof setTimeout> | undefined;

  override connectedCallback(): void {
    super.connectedCallback();
    document.addEventListener("visibilitychange", this.#update);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    document.removeEventListener("visibilitychange", this.#update);
    clearTimeout(this.#timer);
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has("refresh") && this.refresh != null && !/^(on|off)$/i.test(this.refresh)) {
      this.#warn(`refresh="${this.refresh}" is ignored. It takes on or off.`);
    }
    if (this.hasUpdated && !FILTERS.some((name) => changed.has(name))) return;
    this.#readFilters();
    this.#list = this.#error = null;
    this.#restart();
  }

  protected override updated(): void {
    clearTimeout(this.#timer);
    const canBeSeen = this.#screen.isNear && !document.hidden;
    if (!canBeSeen || !this.#refreshes || !this.#refreshesLeft || !this.#nextRefreshAt) return;
    this.#timer = setTimeout(() => {
      this.#refreshesLeft--;
      this.#load();
    }, this.#nextRefreshAt - Date.now());
  }

  protected override content(words: Words): unknown {
    const { locale, serverUrl: server } = this;
    const { games = [], cursor } = this.#list ?? {};
    const lang = locale === "en" ? undefined : locale;
    const row = (game: GameSummary): unknown =>
      html`<li><a class="game" part="game" href=${formatGameLink({ server, id: game.id, lang })}
        @click=${(event: Event) => this.#select(event, game)}>${gameRow(game, words.game, locale)}</a></li>`;
    const isEmpty = games.length === 0 && !cursor && !this.#error;
    const empty = this.#filters.status ? words.noMatch : words.empty;
    const isPaused = this.#refreshes && this.#refreshesLeft === 0;
    return html`<div class="stack">
      ${games.length > 0 ? html`<ul aria-label=${words.title}>${repeat(games, ({ id }) => id, row)}</ul>` : nothing}
      ${isEmpty ? html`<p class="muted note">${this.#list ? empty : words.game.loading}</p>` : nothing}
      <p class="error" part="error" role="alert">${this.#error && words.failed}</p>
      ${cursor ? button(words.game.more, () => this.#showMore(cursor)) : nothing}
      ${
        isPaused || (this.#error && !this.#isRefused)
          ? html`<p class="muted paused" role="status">
              ${isPaused ? words.paused : nothing} ${button(words.refresh, () => this.#restart())}
            </p>`
          : nothing
      }
    </div>`;
  }

  /** The server will refuse these attributes however often it is asked. */
  get #isRefused(): boolean {
    return this.#error?.code === "invalid-request";
  }

  get #refreshes(): boolean {
    return this.refresh?.toLowerCase() !== "off" && !this.#isRefused;
  }

  #warn(message: string): void {
    console.warn(`<rookery-games>: ${message}`);
  }

  #readFilters(): void {
    const [label, player, status] = [this.label, this.player, this.status?.toLowerCase()].map(
      (text) => text?.trim() || undefined,
    );
    const isKnown = !status || KNOWN_STATUSES.includes(status);
    if (!isKnown) {
      this.#warn(`status="${this.status}" is ignored. It takes ${KNOWN_STATUSES.join(", ")}.`);
    }
    this.#filters = { label, player, status: isKnown ? status : undefined };
  }

  /** A page that cancels the event shows the game itself, and the link is not followed. */
  #select(click: Event, { id }: GameSummary): void {
    if (!this.emit("rookery-select", { game: id }, true)) click.preventDefault();
  }

  #restart(): void {
    this.#refreshesLeft = MAX_REFRESHES;
    this.#load();
  }

  /** Someone who asks for more is reading older games, which a refresh would take away. */
  #showMore(cursor: string): void {
    this.#refreshesLeft = 0;
    this.#load(cursor);
  }

  async #load(cursor?: string): Promise<void> {
    const call = ++this.#lastCall;
    this.#nextRefreshAt = null;
    this.requestUpdate();
    await this.#viewport.reached();
    if (call !== this.#lastCall) return;
    const page = await this.#readPage(cursor);
    if (call !== this.#lastCall) return;
    this.#error = page.ok ? null : page.error;
    if (page.ok) {
      const earlier = (cursor && this.#list?.games) || [];
      this.#list = { ...page.value, games: [...earlier, ...page.value.games] };
    } else this.#warn(page.error.detail);
    const asked = (this.#error?.retryAfter ?? 0) * SECOND;
    this.#nextRefreshAt = Date.now() + Math.max(REFRESH_EVERY, asked);
    this.requestUpdate();
  }

  async #readPage(cursor?: string, passedOver = 0): Answer<GamePage> {
    const query = { ...this.#filters, excludeAborted: true, cursor, limit: PAGE_SIZE };
    const page = await requestJson<GamePage>(this.serverUrl, { path: "/v1/games", query });
    const next = page.ok && page.value.games.length === 0 && page.value.cursor;
    return next && passedOver < MAX_EMPTY_PAGES ? await this.#readPage(next, passedOver + 1) : page;
  }
}

define("rookery-games", GamesWidget);
