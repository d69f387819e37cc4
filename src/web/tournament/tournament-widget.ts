import { html, nothing, type PropertyValues } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { gameArea } from "#texts/game";
import { tournamentArea } from "#texts/tournament";
import type { ClientError } from "../../client/http.ts";
import { TournamentClient } from "../../client/tournaments.ts";
import { SECOND } from "../../protocol/time.ts";
import { Identity } from "../base/member-token.ts";
import { importOnce } from "../base/on-demand.ts";
import { textsOf } from "../base/texts.ts";
import { define } from "../base/widget.ts";
import { ArenaQueue } from "./arena-queue.ts";
import { type Act, ownChallengeView } from "./challenges-view.ts";
import { EventWidget } from "./event-widget.ts";
import { deviceView, ownBoard, playerView } from "./player-view.ts";
import { type EventWords, explainInEvent, type Screen } from "./screen.ts";

const VIEWS = ["pairings", "standings", "cross-table", "bracket", "boards"];
/** How long a player sees how her game ended, before the standings take its place. */
const LAST_LOOK = 5 * SECOND;

/** Only a player needs it. */
const loadGame = importOnce(() => import("../game/game-widget.ts"));

/** `<rookery-tournament>`: follows a tournament, and with a player's token plays her games. */
class TournamentWidget extends EventWidget<EventWords> {
  static override properties = {
    view: {},
    projector: { type: Boolean, reflect: true },
    nicknames: { type: Boolean, reflect: true },
    memberToken: { attribute: "member-token" },
    game: { state: true },
    refusal: { state: true },
  };

  declare view: string | null | undefined;
  declare memberToken: string | null | undefined;
  /** Fills a wide screen with large type, and turns to the standings at the end. */
  declare projector: boolean | undefined;
  /** The player's game that is on the screen. */
  declare private game: string | undefined;
  /** Why her latest call failed. It is shown until the tournament changes from that `seq`. */
  declare private refusal: { error: ClientError; seq: number | undefined } | undefined;

  protected override readonly texts = textsOf(tournamentArea, { game: gameArea });
  #wasOver = false;
  #leaving: ReturnType<typeof setTimeout> | undefined;
  #hasMoved = false;
  readonly #identity = new Identity(this);
  readonly #act: Act = async (call) => {
    const { tournament } = this.feed;
    if (!tournament || !this.credential) return false;
    this.refusal = undefined;
    const answer = await call(
      new TournamentClient(this.serverUrl).play(tournament.id, this.credential),
    );
    if (answer.ok) this.feed.accept(answer.value);
    else this.refusal = { error: answer.error, seq: this.feed.tournament?.seq };
    return answer.ok;
  };
  readonly #queue = new ArenaQueue(this, this.feed, this.#act);

  /** A player's own token, or else the signed-in member's. A projector is nobody's. */
  override get credential(): string | undefined {
    const member = this.projector ? undefined : this.#identity.member;
    return super.credential ?? member?.token;
  }

  override disconnectedCallback(): void {
    this.#queue.leaveIfAway();
    super.disconnectedCallback();
  }

  protected override willUpdate(changed: PropertyValues): void {
    const isOver = this.feed.tournament?.status === "over";
    if (changed.has("view") || (this.projector && this.#wasOver && !isOver)) {
      this.tab = this.view?.trim().toLowerCase() || null;
      if (this.tab && !VIEWS.includes(this.tab)) {
        const takes = VIEWS.join(", ");
        console.warn(`<rookery-tournament view="${this.view}"> is ignored. It takes ${takes}.`);
      }
    }
    if (this.projector && isOver && !this.#wasOver && this.tab !== "bracket")
      this.tab = "standings";
    this.#wasOver = isOver;
    this.#followOwnGame();
    this.#queue.showsGame = this.game !== undefined;
  }

  protected override updated(): void {
    super.updated();
    if (this.#hasMoved)
      this.renderRoot.querySelector(".notice")?.scrollIntoView({ block: "nearest" });
    this.#hasMoved = false;
  }

  protected override body(screen: Screen): unknown {
    const { you, seq, status, online, bracket, games } = screen.tournament;
    const { refusal, token } = this;
    const tabs = this.publicTabs(screen);
    const table = bracket ? "bracket" : "standings";
    if (typeof you !== "number") {
      return this.tabsView(tabs, status === "active" && !games && !bracket ? "pairings" : table);
    }
    // Fetched while she waits, so that her board is there when the round starts.
    if (online || this.game) loadGame();
    const game = html`<rookery-game part="game" server=${screen.server} game=${this.game}
      token=${token || nothing} member-token=${this.memberToken ?? nothing}></rookery-game>`;
    return html`${playerView(screen, you)} ${this.game ? keyed(this.game, game) : nothing}
      ${this.#queue.view(screen)} ${ownChallengeView(screen, you, this.#act)}
      <p class="error" role="alert">${refusal?.seq === seq ? explainInEvent(screen, refusal.error) : nothing}</p>
      ${this.tabsView(tabs, this.game && !games ? "pairings" : table)}
      ${token ? deviceView(screen, token) : nothing}`;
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
