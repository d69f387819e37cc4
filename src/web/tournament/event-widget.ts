import { type CSSResultGroup, html, nothing, type PropertyDeclarations, unsafeCSS } from "lit";
import type { Tournament, TournamentRound } from "../../protocol/tournament.ts";
import { describeTimeControl } from "../base/game-text.ts";
import { explain, joined } from "../base/language.ts";
import { Widget } from "../base/widget.ts";
import diagramStyles from "../board/diagram.css";
import { boardsView } from "./boards-view.ts";
import { Feed } from "./feed.ts";
import { pairingsView, roundPicker } from "./pairings-view.ts";
import projectorStyles from "./projector.css";
import type { EventWords, Screen } from "./screen.ts";
import { crossTableView, standingsView } from "./standings-view.ts";
import styles from "./tournament.css";

export interface Tab {
  readonly name: string;
  readonly label: string;
  view(): unknown;
}

/** What every screen of a tournament has: its heading, its feed, and a tab for each table. */
export abstract class EventWidget<Words extends EventWords> extends Widget<Words> {
  static override properties: PropertyDeclarations = {
    tournament: {},
    token: {},
    tab: { state: true },
    picked: { state: true },
  };
  static override styles: CSSResultGroup = [
    Widget.styles,
    unsafeCSS(diagramStyles + styles + projectorStyles),
  ];

  declare tournament: string | null | undefined;
  declare token: string | null | undefined;

  /** The visitor's choice, which may not be on offer now. */
  declare protected tab: string | null | undefined;
  /** An earlier round that the visitor has picked, until the next one starts. */
  declare private picked: { round: number; of: number } | undefined;
  protected readonly feed: Feed = new Feed(this);

  protected override updated(): void {
    this.feed.watchBoards(this.renderRoot.querySelector(".boards") !== null);
  }

  protected abstract body(screen: Screen<Words>): unknown;

  protected override content(words: Words): unknown {
    const { tournament, live, error } = this.feed;
    const { locale, serverUrl: server } = this;
    const why = this.tournament?.trim()
      ? error && explain(error, { ...words.game.errors, ...words.errors }, locale)
      : words.errors["not-found"];
    const problem = html`<p class="error" part="error" role="alert">${why}</p>`;
    if (!tournament) {
      return why ? problem : html`<p class="muted">${words.game.connection.connecting}</p>`;
    }
    const screen = { tournament, live, words, locale, server };
    return html`<div class="stack">${heading(screen)} ${problem} ${this.body(screen)}</div>`;
  }

  protected choose(tab: string | null): void {
    this.tab = tab;
  }

  /** Shows the chosen tab, or else the one that `usual` names. */
  protected tabsView(tabs: Tab[], usual: string, tools: unknown = nothing): unknown {
    const named = (name?: string | null): Tab | undefined => tabs.find((tab) => tab.name === name);
    const shown = named(this.tab) ?? named(usual) ?? tabs[0];
    const button = (tab: Tab): unknown =>
      html`<button part="tab" aria-pressed=${tab === shown} @click=${() => this.choose(tab.name)}>${tab.label}</button>`;
    return html`<div class="tabs unprinted" part="tabs">${tabs.map(button)}${tools}</div>
      <h3 class="printed">${shown.label}</h3>
      <div class="stack view">${shown.view()}</div>`;
  }

  /** The tabs that anyone can see. */
  protected publicTabs(screen: Screen<Words>): Tab[] {
    const { tournament, words, live } = screen;
    const latest = tournament.rounds.at(-1);
    const tab = (name: keyof EventWords["views"], view: Tab["view"]): Tab => ({
      name,
      label: words.views[name],
      view,
    });
    const hasBoards = live && latest?.boards.some(({ game }) => game);
    return [
      tab("pairings", () => this.pairings(screen)),
      tab("standings", () => standingsView(screen)),
      tab("cross-table", () => crossTableView(screen)),
      ...(latest && hasBoards ? [tab("boards", () => boardsView(screen, latest))] : []),
    ];
  }

  protected pairings(screen: Screen<Words>): unknown {
    const { rounds } = screen.tournament;
    const round = rounds.at(this.picked?.of === rounds.length ? this.picked.round - 1 : -1);
    if (!round) return html`<p class="muted">${screen.words.notPaired}</p>`;
    const pick = (number: number): void => {
      this.picked = { round: number, of: rounds.length };
    };
    return [roundPicker(screen, round, pick), this.round(screen, round)];
  }

  protected round(screen: Screen<Words>, round: TournamentRound): unknown {
    return pairingsView(screen, round);
  }
}

function heading({ tournament, live, words, locale }: Screen): unknown {
  const { name, system, variant, rules, timeControl, rated } = tournament;
  const facts = [
    words.systems[system],
    rules?.name ?? words.game.variants[variant],
    timeControl && describeTimeControl(timeControl, words.game),
    rated && words.rated,
  ].map((fact) => fact && html`<bdi>${fact}</bdi>`);
  const isLost = live?.connection === "reconnecting";
  return html`<div class="heading" part="heading">
    <h2 class="title"><bdi>${name}</bdi></h2>
    <p class="muted">${joined(locale, facts)}</p>
    <p class="stage" part="status" role="status">
      ${isLost ? words.game.connection.reconnecting : stageOf(tournament, words)}
    </p>
  </div>`;
}

function stageOf({ status, rounds, roundCount }: Tournament, { stages }: EventWords): string {
  return status === "active" ? stages.active({ round: rounds.length, roundCount }) : stages[status];
}
