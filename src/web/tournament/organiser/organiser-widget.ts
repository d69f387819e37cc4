import { type CSSResultGroup, html, nothing, type PropertyValues, unsafeCSS } from "lit";
import { gameArea } from "#texts/game";
import { organiserArea } from "#texts/organiser";
import { rosterArea } from "#texts/roster";
import { tournamentArea } from "#texts/tournament";
import { type ClientError, newToken } from "../../../client/http.ts";
import { Organiser } from "../../../client/tournaments.ts";
import type {
  EnteredPlayer,
  NewPlayer,
  PlayerSecret,
  Tournament,
  TournamentRound,
} from "../../../protocol/tournament.ts";
import { explain } from "../../base/language.ts";
import { readStorage, writeStorage } from "../../base/storage.ts";
import { textsOf } from "../../base/texts.ts";
import { define } from "../../base/widget.ts";
import rosterStyles from "../../roster/roster.css";
import { EventWidget, type Tab } from "../event-widget.ts";
import { saveTokens } from "../saved.ts";
import { playerName, type Screen } from "../screen.ts";
import type { Control, ControlWords } from "./control.ts";
import { linksView } from "./links-view.ts";
import styles from "./organiser.css";
import { playersView } from "./players-view.ts";
import { roundView } from "./round-view.ts";
import { endButton, settingsView } from "./settings-view.ts";
import { awaitedView, startView } from "./start-view.ts";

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
  readonly #absences = new Map<number, number>();
  /** A token for each entry that is not confirmed yet, so that a second try enters her once. */
  readonly #entries = new Map<string, string>();

  get #tabKey(): string {
    return `tournament:${this.tournament}:tab`;
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has("tournament")) this.tab = readStorage("tab", this.#tabKey);
    // A change that never reached the server stays unsaved, whatever else has happened since.
    const isOutdated = this.notice?.seq !== this.feed.tournament?.seq;
    if (isOutdated && !UNSENT.includes(this.notice?.refusal?.code ?? "")) this.notice = null;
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
    const print = html`<button class="print" part="tab" @click=${() => window.print()}>${words.organiser.print}</button>`;
    return html`${this.tabsView([...tabs, ...own], "pairings", print)} ${this.#noticeView(control)}`;
  }

  protected override pairings(screen: Screen<ControlWords>): unknown {
    const { tournament, words } = screen;
    if (tournament.you !== "organiser") return super.pairings(screen);
    const isFirst = tournament.rounds.length === 0 && tournament.online;
    return html`${startView(this.#control(screen))}
      ${isFirst ? html`<p>${words.organiser.firstStep}</p>${awaitedView(this.#control(screen))}` : super.pairings(screen)}`;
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
      <p class="error" part="error" role="alert">${refusal && explainRefusal(control, refusal)}</p>
      ${refusal?.reason === "no-legal-pairing" ? endButton(control) : nothing}
    </div>`;
  }

  #control(screen: Screen<ControlWords>): Control {
    return {
      ...screen,
      redraw: () => this.requestUpdate(),
      isSaving: Boolean(this.calls),
      absences: this.#absences,
      isOpen: (key) => key === this.opened,
      toggle: (key) => {
        this.opened = key === this.opened ? null : key;
      },
      run: (call, done) => this.#run(screen.tournament.id, call, done),
      enter: (player) => this.#enter(screen.tournament.id, player),
    };
  }

  async #enter(id: string, player: NewPlayer): Promise<boolean> {
    const key = JSON.stringify(player);
    const token = this.#entries.get(key) ?? newToken();
    this.#entries.set(key, token);
    const hasEntered = await this.#run(id, (organiser) => organiser.addPlayer(player, token));
    if (hasEntered) this.#entries.delete(key);
    return hasEntered;
  }

  async #run(id: string, call: Parameters<Control["run"]>[0], done?: string): Promise<boolean> {
    this.notice = null;
    this.calls = (this.calls ?? 0) + 1;
    const pressed = this.shadowRoot?.activeElement;
    const answer = await call(new Organiser(this.serverUrl, id, this.token?.trim()));
    this.calls--;
    if (answer.ok) this.#take(id, answer.value);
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

/** The server names players by number, and the organiser knows them by name. */
function explainRefusal(control: Control, refusal: ClientError): unknown {
  const { words, locale, tournament } = control;
  const params = Object.entries(refusal.params ?? {}).map(([name, value]) => {
    const isPlayer = /^(player|white|black)$/.test(name) && tournament.players[Number(value) - 1];
    return [name, isPlayer ? playerName(control, Number(value)) : value];
  });
  const messages = { ...words.game.errors, ...words.errors, ...words.organiser.errors };
  return explain({ ...refusal, params: Object.fromEntries(params) }, messages, locale);
}

define("rookery-organiser", OrganiserWidget);
