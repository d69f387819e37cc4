import { type CSSResultGroup, html, nothing, type PropertyDeclarations, unsafeCSS } from "lit";
import type { TournamentRound } from "../../protocol/tournament.ts";
import { describeTimeControl } from "../base/game-text.ts";
import { explain, joined } from "../base/language.ts";
import { Widget } from "../base/widget.ts";
import diagramStyles from "../board/diagram.css";
import { boardsView } from "./boards-view.ts";
import bracketStyles from "./bracket.css";
import { bracketView } from "./bracket-view.ts";
import { openChallengesView } from "./challenges-view.ts";
import { Feed } from "./feed.ts";
import {
  type BoardControls,
  gamesView,
  pairingsView,
  roundName,
  roundPicker,
} from "./pairings-view.ts";
import projectorStyles from "./projector.css";
import { type EventWords, latestBoards, type Screen } from "./screen.ts";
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
    showsAllGames: { state: true },
  };
  static override styles: CSSResultGroup = [
    Widget.styles,
    unsafeCSS(diagramStyles + styles + bracketStyles + projectorStyles),
  ];

  declare tournament: string | null | undefined;
  declare token: string | null | undefined;

  /** The visitor's choice, which may not be on offer now. */
  declare protected tab: string | null | undefined;
  /** An earlier round that the visitor has picked, until the next one starts. */
  declare private picked: { round: number; of: number } | undefined;
  declare private showsAllGames: boolean | undefined;
  protected readonly feed: Feed = new Feed(this);

  /** The token that the server is told. */
  get credential(): string | undefined {
    return this.token?.trim() || undefined;
  }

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
    const { games, bracket } = tournament;
    const tab = (name: keyof EventWords["views"], view: Tab["view"]): Tab => ({
      name,
      label: name === "pairings" && games ? words.games : words.views[name],
      view,
    });
    const boards = latestBoards(tournament).filter(({ result }) => !(games && result));
    const hasBoards = games ? tournament.online : boards.some(({ game }) => game);
    return [
      tab("pairings", () => (games ? this.games(screen) : this.pairings(screen))),
      tab("standings", () => standingsView(screen)),
      bracket && tab("bracket", () => bracketView(screen)),
      !bracket && !games && tab("cross-table", () => crossTableView(screen)),
      live && hasBoards && tab("boards", () => boardsView(screen, boards)),
    ].filter((each) => each instanceof Object);
  }

  protected games(screen: Screen<Words>, controls?: BoardControls): unknown {
    const showAll = (): void => {
      this.showsAllGames = true;
    };
    return [
      this.challenges(screen),
      gamesView(screen, this.showsAllGames ? undefined : showAll, controls),
    ];
  }

  protected challenges(screen: Screen<Words>): unknown {
    return openChallengesView(screen);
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

function heading(screen: Screen): unknown {
  const { tournament, live, words, locale } = screen;
  const { name, system, minutes, variant, rules, timeControl, rated } = tournament;
  const facts = [
    words.systems[system],
    minutes && words.arena.length({ minutes }),
    rules?.name ?? words.game.variants[variant],
    timeControl && describeTimeControl(timeControl, words.game),
    rated && words.rated,
  ].map((fact) => fact && html`<bdi>${fact}</bdi>`);
  const isLost = live?.connection === "reconnecting";
  const endsAt = tournament.status === "active" && tournament.endsAt;
  const left = endsAt ? Math.max(0, Date.parse(endsAt) - Date.now()) : null;
  return html`<div class="heading" part="heading">
    <h2 class="title"><bdi>${name}</bdi></h2>
    <p class="muted">${joined(locale, facts)}</p>
    <p class="stage">
      <span part="status" role="status">${isLost ? words.game.connection.reconnecting : stageOf(screen)}</span>
      ${left === null || isLost ? nothing : html`<rookery-clock role="timer" dir="ltr" lang=${locale} .reading=${{ left, running: true }}></rookery-clock>`}
    </p>
  </div>`;
}

function stageOf(screen: Screen): string {
  const { status, rounds, roundCount, bracket, games, endsAt } = screen.tournament;
  const { stages, arena } = screen.words;
  if (status !== "active") return stages[status];
  if (games) return endsAt ? arena.timeLeft : stages.running;
  return bracket
    ? roundName(screen, rounds.length)
    : stages.active({ round: rounds.length, roundCount });
}
