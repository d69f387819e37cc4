import { html, nothing, type PropertyValues } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { gameArea } from "#texts/game";
import { tournamentArea } from "#texts/tournament";
import { SECOND } from "../../protocol/time.ts";
import { importOnce } from "../base/on-demand.ts";
import { textsOf } from "../base/texts.ts";
import { define } from "../base/widget.ts";
import { EventWidget } from "./event-widget.ts";
import { deviceView, ownBoard, playerView } from "./player-view.ts";
import type { EventWords, Screen } from "./screen.ts";

const VIEWS = ["pairings", "standings", "cross-table", "boards"];
/** How long a player sees how her game ended, before the standings take its place. */
const LAST_LOOK = 5 * SECOND;

/** An `import()` of the game itself would fetch a second copy where the page has one already. */
const loader = importOnce<{ load(tag: string): Promise<void> }>(
  () => import(new URL("/embed.js", import.meta.url).href),
);

/** `<rookery-tournament>`: follows a tournament, and with a player's token plays her games. */
class TournamentWidget extends EventWidget<EventWords> {
  static override properties = {
    view: {},
    projector: { type: Boolean, reflect: true },
    game: { state: true },
  };

  declare view: string | null | undefined;

  /** Fills a wide screen with large type, and turns to the standings at the end. */
  declare projector: boolean | undefined;
  /** The player's game that is on the screen. */
  declare private game: string | undefined;

  protected override readonly texts = textsOf(tournamentArea, { game: gameArea });
  #wasOver = false;
  #leaving: ReturnType<typeof setTimeout> | undefined;
  #hasMoved = false;

  protected override willUpdate(changed: PropertyValues): void {
    const isOver = this.feed.tournament?.status === "over";
    if (changed.has("view") || (this.projector && this.#wasOver && !isOver)) {
      this.tab = this.view?.trim().toLowerCase() || null;
      if (this.tab && !VIEWS.includes(this.tab)) {
        const takes = VIEWS.join(", ");
        console.warn(`<rookery-tournament view="${this.view}"> is ignored. It takes ${takes}.`);
      }
    }
    if (this.projector && isOver && !this.#wasOver) this.tab = "standings";
    this.#wasOver = isOver;
    this.#followOwnGame();
  }

  protected override updated(): void {
    super.updated();
    if (this.#hasMoved)
      this.renderRoot.querySelector(".notice")?.scrollIntoView({ block: "nearest" });
    this.#hasMoved = false;
  }

  protected override body(screen: Screen): unknown {
    const { you, status } = screen.tournament;
    const tabs = this.publicTabs(screen);
    if (typeof you !== "number" || !this.token) {
      return this.tabsView(tabs, status === "active" ? "pairings" : "standings");
    }
    // Fetched while she waits, so that her board is there when the round starts.
    if (screen.tournament.online || this.game) loader().then(({ load }) => load("rookery-game"));
    const game = html`<rookery-game part="game" server=${screen.server} game=${this.game}
      token=${this.token}></rookery-game>`;
    return html`${playerView(screen, you)} ${this.game ? keyed(this.game, game) : nothing}
      ${this.tabsView(tabs, this.game ? "pairings" : "standings")}
      ${deviceView(screen, this.token)}`;
  }

  #followOwnGame(): void {
    const { tournament } = this.feed;
    const board = tournament ? ownBoard(tournament) : undefined;
    if (!board?.result) this.#goTo(board?.game ?? undefined);
    else if (board.game !== this.game) this.#goTo();
    else if (this.game) this.#leaving ??= setTimeout(() => this.#goTo(), LAST_LOOK);
  }

  #goTo(game?: string): void {
    clearTimeout(this.#leaving);
    this.#leaving = undefined;
    if (game === this.game) return;
    this.game = game;
    this.#hasMoved = true;
    this.choose(null);
  }
}

define("rookery-tournament", TournamentWidget);
