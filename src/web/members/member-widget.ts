import { Task } from "@lit/task";
import {
  type CSSResultGroup,
  html,
  nothing,
  type PropertyValues,
  type TemplateResult,
  unsafeCSS,
} from "lit";
import { keyed } from "lit/directives/keyed.js";
import type { Answer, ClientError } from "../../client/http.ts";
import type { Home, HomeGame } from "../../protocol/home.ts";
import { formatGameLink } from "../../protocol/links.ts";
import type { Member, PastGame, PastGamePage } from "../../protocol/members.ts";
import { ok } from "../../protocol/result.ts";
import { button } from "../base/forms.ts";
import { numeral } from "../base/language.ts";
import { Pages } from "../base/pages.ts";
import { define } from "../base/widget.ts";
import diagramStyles from "../board/diagram.css";
import "../homework/own-homework.ts";
import rowStyles from "../list/game-row.css";
import { gameRow } from "../list/game-row.ts";
import { selectGame } from "../list/select-game.ts";
import { challengesView } from "./challenges-view.ts";
import { type EventsContext, eventsView, pastEventsView } from "./events-view.ts";
import { HomeFeed } from "./home-feed.ts";
import { ratingText, readMembers } from "./match-form.ts";
import styles from "./member.css";
import { MemberElement, type MemberWords } from "./member-element.ts";
import { ratingGraph } from "./rating-graph.ts";
import { SignInForm } from "./sign-in.ts";
import { Stage } from "./stage.ts";

const PAST_GAMES = 6;

/** `<rookery-member>`: a member's games, events, challenges and rating, as they change. */
class MemberWidget extends MemberElement {
  static override properties = {
    label: {},
    nicknames: { type: Boolean, reflect: true },
    opponents: { state: true },
    error: { state: true },
  };
  static override styles: CSSResultGroup = [
    MemberElement.styles,
    unsafeCSS(diagramStyles + rowStyles + styles),
  ];

  declare label: string | null | undefined;

  /** Those whom she can challenge, while that form is open. */
  declare private opponents: readonly Member[] | undefined;
  /** Why her latest call failed. */
  declare private error: ClientError | undefined;

  readonly #signIn = new SignInForm(this);
  readonly #stage = new Stage(this);
  readonly #feed = new HomeFeed(
    this,
    () => [
      this.serverUrl,
      this.#signIn.isReadingLink ? undefined : this.member?.token,
      this.#signIn.count,
    ],
    (home, before) => this.#follow(home, before),
  );
  /** They come with the first page of her past games. */
  #pastEvents: PastGamePage["tournaments"];
  readonly #past = new Pages<PastGame>(this, {
    args: () => [this.#feed.home?.member.id],
    load: async (cursor, signal) => {
      if (!this.#feed.home) return ok({ items: [], cursor: null });
      await this.inView(signal);
      const page = await this.client.pastGames(cursor ? { cursor } : { limit: PAST_GAMES });
      if (page.ok && !cursor && !signal.aborted) this.#pastEvents = page.value.tournaments;
      return page.ok ? ok({ items: page.value.games, cursor: page.value.cursor }) : page;
    },
  });
  readonly #ratings = new Task(this, {
    args: () => [this.#feed.home?.member.rating.games, this.#feed.home?.member.rating.rating],
    task: async ([games]) => {
      const ratings = games ? await this.client.ratingHistory() : null;
      return ratings?.ok ? ratings.value.history : [];
    },
  });
  #isBusy = false;

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    if (changed.has("client")) this.opponents = this.error = undefined;
  }

  protected override content(words: MemberWords): unknown {
    const { home, isLost } = this.#feed;
    const failure = this.#signIn.error ?? this.#feed.error ?? this.error ?? this.#past.error;
    const error = html`<p class="error" part="error" role="alert">${this.explain(failure, words)}</p>`;
    if (home && this.member) return this.#homeView(home, this.member.token, words, error);
    const isWaiting = this.#signIn.isReadingLink || (this.member && !this.#feed.error);
    const note = isLost ? words.game.connection.reconnecting : words.game.loading;
    return html`<div class="stack">
      ${isWaiting ? html`<p class="muted">${note}</p>` : this.#signInView(words)} ${error}
    </div>`;
  }

  #follow(home: Home | undefined, before?: Home): void {
    this.#stage.follow(home, before);
    if (!home) this.#pastEvents = undefined;
    if (!home || !before) return;
    const current = [...home.games, ...home.tournaments].map(({ id }) => id);
    const entered = before.tournaments.filter(({ entry }) => entry);
    const hasEnded = [...before.games, ...entered].some(({ id }) => !current.includes(id));
    const isRerated = home.member.rating.rating !== before.member.rating.rating;
    if (hasEnded || isRerated || this.#past.error) void this.#past.reload();
  }

  #signInView(words: MemberWords): TemplateResult {
    if (this.memberToken == null) return this.#signIn.view(words);
    return html`<p class="muted">${words.signInToSite}</p>`;
  }

  #homeView(home: Home, token: string, words: MemberWords, error: unknown): TemplateResult {
    const { member, games, challenges, tournaments } = home;
    const server = this.serverUrl;
    const homework = html`<rookery-homework exportparts="homework" server=${server} .member=${{ id: member.id, token }}
      .news=${`${Object.keys(home.groups)} ${this.#feed.isLost}`}></rookery-homework>`;
    const events: EventsContext = {
      words,
      server,
      token,
      isElsewhere: server !== location.origin || Boolean(this.memberToken),
      act: (call) => this.#act(call),
      show: (id) => this.#stage.show({ kind: "tournament", id }),
    };
    return html`<div class="stack">
      ${this.#stage.view(words)}
      <div class="wrap">
        <p class="grow"><bdi class="title" part="name">${member.name}</bdi><br />
          <span class="muted" part="rating">${words.rating}: ${ratingText(member.rating, words)}</span></p>
        ${this.memberToken == null ? button(words.signOut, () => this.#signIn.signOut()) : nothing}
      </div>
      ${this.#signIn.choiceView(member.id, words)}
      ${Object.values(home.groups).includes("teacher") ? html`<a class="title" href="${server}/desk?lang=${this.locale}#groups">${words.yourGroups}</a>` : nothing}
      ${this.#feed.isLost ? html`<p class="muted" role="status">${words.game.connection.reconnecting}</p>` : nothing}
      ${Object.values(home.groups).includes("pupil") ? keyed(token, homework) : nothing}
      <h2 class="title">${words.game.ownGames}</h2>
      ${games.length > 0 ? this.#gamesView(games, words) : html`<p class="muted">${words.noGames}</p>`}
      ${eventsView(tournaments, events)}
      <h2 class="title">${words.challenges}</h2>
      ${challengesView({
        words,
        client: this.client,
        lists: challenges,
        opponents: this.opponents ?? null,
        label: this.label?.trim() || undefined,
        openForm: () => this.#act(() => this.#readOpponents()),
        act: (call) => this.#act(() => this.#answer(call)),
      })}
      ${error} ${pastEventsView(this.#pastEvents ?? [], events)} ${this.#pastView(words)}
    </div>`;
  }

  #pastView(words: MemberWords): unknown {
    const { items } = this.#past;
    if (items.length === 0) return nothing;
    return html`<h2 class="title">${words.past}</h2>
      ${ratingGraph(this.#ratings.value ?? [], words)} ${this.#gamesView(items, words)}
      ${this.#past.moreButton(words.game.more)}`;
  }

  #gamesView(games: readonly (HomeGame | PastGame)[], words: MemberWords): TemplateResult {
    const { locale, serverUrl: server } = this;
    const note = (game: HomeGame | PastGame): unknown => {
      if ("isYourMove" in game)
        return game.isYourMove
          ? html`<span class="badge active">${words.game.yourMove}</span>`
          : nothing;
      const change = game.ratingChange;
      return change === null
        ? nothing
        : html`<b>${numeral(locale, `${change < 0 ? "−" : "+"}${Math.abs(change)}`)}</b>`;
    };
    const lang = locale === "en" ? undefined : locale;
    const row = (game: HomeGame | PastGame): TemplateResult =>
      html`<li><a class="game" part="game" href=${formatGameLink({ server, id: game.id, lang })}
        @click=${(click: MouseEvent) => selectGame(this, click, game.id)}>${gameRow(game, words.game, locale, note(game))}</a></li>`;
    return html`<ul class="games">${games.map(row)}</ul>`;
  }

  async #readOpponents(): Answer<unknown> {
    const page = await readMembers(this.client);
    if (page.ok) this.opponents = page.value.items.filter(({ id }) => id !== this.member?.id);
    return page;
  }

  async #answer(call: () => Answer<unknown>): Answer<unknown> {
    const answer = await call();
    if (answer.ok) this.opponents = undefined;
    return answer;
  }

  /** What a call changes comes back by the socket. */
  async #act(call: () => Answer<unknown>): Promise<void> {
    if (this.#isBusy) return;
    this.#isBusy = true;
    this.error = this.#signIn.error = undefined;
    const answer = await call();
    this.#isBusy = false;
    if (!answer.ok) this.error = answer.error;
  }
}

define("rookery-member", MemberWidget);
