import { type CSSResultGroup, html, nothing, type PropertyValues, unsafeCSS } from "lit";
import { gameArea } from "#texts/game";
import { organiserArea } from "#texts/organiser";
import { rosterArea } from "#texts/roster";
import { tournamentArea } from "#texts/tournament";
import { type ClientError, newToken } from "../../../client/http.ts";
import { Organiser } from "../../../client/tournaments.ts";
import type {
  EnteredPlayer,
  PlayerSecret,
  RoundBoard,
  Tournament,
  TournamentRound,
} from "../../../protocol/tournament.ts";
import { Identity } from "../../base/member-token.ts";
import { readStorage, writeStorage } from "../../base/storage.ts";
import { textsOf } from "../../base/texts.ts";
import { define } from "../../base/widget.ts";
import rosterStyles from "../../roster/roster.css";
import { EventWidget, type Tab } from "../event-widget.ts";
import { saveTokens } from "../saved.ts";
import { explainInEvent, type Screen } from "../screen.ts";
import type { Control, ControlWords } from "./control.ts";
import { challengesView, recordGameView } from "./ladder-view.ts";
import { linksView } from "./links-view.ts";
import styles from "./organiser.css";
import { playersView } from "./players-view.ts";
import { gameControls } from "./result-controls.ts";
import { roundView } from "./round-view.ts";
import { endButton, settingsView } from "./settings-view.ts";
import { arenaView, awaitedView, linksFirst, startView } from "./start-view.ts";

const UNSENT = ["unreachable", "unavailable", "rate-limited"];

/** What became of the latest call. It is about the tournament as it was at `seq`. */
interface Notice {
  readonly seq: number | undefined;
  readonly refusal?: ClientError;
  readonly done?: string;
}

/** `<rookery-organiser>`: runs a tournament, on the server's own page for it. */
class OrganiserWidget extends EventWidget<ControlWords> {
  static override properties = {
    opened: { state: true },
    notice: { state: true },
    calls: { state: true },
  };
  static override styles: CSSResultGroup = [EventWidget.styles, unsafeCSS(rosterStyles + styles)];

  /** The board, player or form whose further choices are open. */
  declare private opened: string | null | undefined;
  declare private notice: Notice | null | undefined;
  /** How many calls are under way. */
  declare private calls: number | undefined;

  protected override readonly texts = textsOf(tournamentArea, {
    game: gameArea,
    organiser: organiserArea,
    roster: rosterArea,
  });
  /** The key of each player or game whose adding is not confirmed yet. */
  readonly #keys = new Map<string, string>();
  /** The games when the screen was last drawn. */
  #games: readonly RoundBoard[] = [];

  readonly #identity = new Identity(this);

  override get credential(): string | undefined {
    return super.credential ?? this.#identity.member?.token;
  }

  get #tabKey(): string {
    return `tournament:${this.tournament}:tab`;
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has("tournament")) this.tab = readStorage("tab", this.#tabKey);
    // A change that never reached the server stays unsaved, whatever else has happened since.
    const isOutdated = this.notice?.seq !== this.feed.tournament?.seq;
    if (isOutdated && !UNSENT.includes(this.notice?.refusal?.code ?? "")) this.notice = null;
    this.#forgetRemovedGames();
  }

  /** A game that has been removed did arrive, so entering it again is no repeat of that call. */
  #forgetRemovedGames(): void {
    const games = this.feed.tournament?.games ?? this.#games;
    const kept = new Set(games.map(({ board }) => board));
    for (const { board, white, black, result } of this.#games) {
      if (!kept.has(board)) this.#keys.delete(JSON.stringify({ white, black, result }));
    }
    this.#games = games;
  }

  protected override choose(tab: string | null): void {
    this.notice = null;
    writeStorage("tab", this.#tabKey, tab);
    super.choose(tab);
  }

  protected override body(screen: Screen<ControlWords>): unknown {
    const { tournament, words } = screen;
    const tabs = this.publicTabs(screen);
    if (tournament.you !== "organiser") return this.tabsView(tabs, "pairings");
    const control = this.#control(screen);
    const own: Tab[] = [
      { name: "players", label: words.organiser.tabs.players, view: () => playersView(control) },
      { name: "links", label: words.organiser.tabs.links, view: () => linksView(control) },
      {
        name: "settings",
        label: words.organiser.tabs.settings,
        view: () => settingsView(control, this.token ?? ""),
      },
    ];
    const usual = tournament.games && tournament.status === "over" ? "standings" : "pairings";
    const print = html`<button class="print" part="tab" @click=${() => window.print()}>${words.organiser.print}</button>`;
    return html`${this.tabsView([...tabs, ...own], usual, print)} ${this.#noticeView(control)}`;
  }

  protected override pairings(screen: Screen<ControlWords>): unknown {
    const { tournament } = screen;
    if (tournament.you !== "organiser") return super.pairings(screen);
    const control = this.#control(screen);
    const isFirst = tournament.rounds.length === 0 && tournament.online;
    return [
      startView(control),
      isFirst ? [linksFirst(control), awaitedView(control)] : super.pairings(screen),
    ];
  }

  protected override games(screen: Screen<ControlWords>): unknown {
    if (screen.tournament.you !== "organiser") return super.games(screen);
    const control = this.#control(screen);
    return html`${control.tournament.minutes ? arenaView(control) : recordGameView(control)}
      ${super.games(screen, (board) => gameControls(control, board))}
      <div class="unprinted">${endButton(control)}</div>`;
  }

  protected override challenges(screen: Screen<ControlWords>): unknown {
    if (screen.tournament.you !== "organiser") return super.challenges(screen);
    return challengesView(this.#control(screen));
  }

  protected override round(screen: Screen<ControlWords>, round: TournamentRound): unknown {
    if (screen.tournament.you !== "organiser") return super.round(screen, round);
    return roundView(this.#control(screen), round);
  }

  /** It sticks to the foot of the screen, since the button that caused it can be anywhere. */
  #noticeView(control: Control): unknown {
    const { words } = control;
    const { refusal, done } = this.notice ?? {};
    return html`<div class="news line unprinted ${refusal || done || this.calls ? "" : "unseen"}">
      <p class="muted" role="status">${this.calls ? words.organiser.saving : done}</p>
      <p class="error" part="error" role="alert">${refusal && explainInEvent(control, refusal, words.organiser.errors)}</p>
      ${refusal?.reason === "no-legal-pairing" ? endButton(control) : nothing}
    </div>`;
  }

  #control(screen: Screen<ControlWords>): Control {
    return {
      ...screen,
      isSaving: Boolean(this.calls),
      isOpen: (key) => key === this.opened,
      toggle: (key) => {
        this.opened = key === this.opened ? null : key;
      },
      run: (call, done) => this.#run(screen.tournament.id, call, done),
      add: async (entry, call, done) => {
        const text = JSON.stringify(entry);
        const key = this.#keys.get(text) ?? newToken();
        this.#keys.set(text, key);
        const isAdded = await this.#run(
          screen.tournament.id,
          (organiser) => call(organiser, key),
          done,
        );
        if (isAdded) this.#keys.delete(text);
        return isAdded;
      },
    };
  }

  async #run(id: string, call: Parameters<Control["run"]>[0], done?: string): Promise<boolean> {
    this.notice = null;
    this.calls = (this.calls ?? 0) + 1;
    const pressed = this.shadowRoot?.activeElement;
    const answer = await call(new Organiser(this.serverUrl, id, this.credential));
    this.calls--;
    if (answer.ok && answer.value) this.#take(id, answer.value);
    const seq = this.feed.tournament?.seq;
    if (!answer.ok) this.notice = { seq, refusal: answer.error };
    else if (done) this.notice = { seq, done };
    void this.#keepFocus(pressed);
    return answer.ok;
  }

  #take(id: string, answer: Tournament | EnteredPlayer | PlayerSecret): void {
    if ("seq" in answer) this.feed.accept(answer);
    else saveTokens(id, ["player" in answer ? answer.player : answer]);
  }

  /** A button such as "Undo this round" can go once it has worked, and would take the focus with it. */
  async #keepFocus(pressed: Element | null | undefined): Promise<void> {
    await this.updateComplete;
    if (!pressed || pressed.isConnected || document.activeElement !== document.body) return;
    const tab = this.renderRoot.querySelector<HTMLElement>('.tabs [aria-pressed="true"]');
    tab?.focus({ preventScroll: true });
  }
}

define("rookery-organiser", OrganiserWidget);
