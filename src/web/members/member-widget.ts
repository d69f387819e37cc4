import { initialState, Task } from "@lit/task";
import {
  type CSSResultGroup,
  html,
  nothing,
  type PropertyValues,
  type TemplateResult,
  unsafeCSS,
} from "lit";
import type { Answer, ClientError } from "../../client/http.ts";
import type { MemberClient } from "../../client/members.ts";
import { formatGameLink } from "../../protocol/links.ts";
import type {
  ChallengeLists,
  Member,
  MemberHome,
  PastGame,
  UnfinishedGame,
} from "../../protocol/members.ts";
import { ok } from "../../protocol/result.ts";
import { SECOND } from "../../protocol/time.ts";
import { button } from "../base/forms.ts";
import { inDigitsOf, numeral } from "../base/language.ts";
import { Pages } from "../base/pages.ts";
import { define } from "../base/widget.ts";
import diagramStyles from "../board/diagram.css";
import rowStyles from "../list/game-row.css";
import { gameRow } from "../list/game-row.ts";
import { selectGame } from "../list/select-game.ts";
import { challengesView, unanswered } from "./challenges-view.ts";
import { readMembers } from "./match-form.ts";
import styles from "./member.css";
import { MemberElement, type MemberWords } from "./member-element.ts";
import { ratingGraph } from "./rating-graph.ts";
import { SignInForm } from "./sign-in.ts";

const PAST_GAMES = 6;
/** Seconds between looks for the answer to a challenge that she has just sent: five minutes in all. */
const ANSWER_CHECKS = [5, 5, 10, 10, 15, 15, 30, 30, 60, 60, 60];

type Home = MemberHome & { challenges: ChallengeLists };

async function readHome(client: MemberClient): Answer<Home> {
  const [home, challenges] = await Promise.all([client.me(), client.challenges()]);
  if (!home.ok) return home;
  return challenges.ok ? ok({ ...home.value, challenges: challenges.value }) : challenges;
}

/** `<rookery-member>`: a member's games, challenges and rating. */
class MemberWidget extends MemberElement {
  static override properties = {
    label: {},
    home: { state: true },
    opponents: { state: true },
    error: { state: true },
  };
  static override styles: CSSResultGroup = [
    MemberElement.styles,
    unsafeCSS(diagramStyles + rowStyles + styles),
  ];

  declare label: string | null | undefined;

  declare private home: Home | undefined;
  /** Those whom she can challenge, while that form is open. */
  declare private opponents: readonly Member[] | undefined;
  declare private error: ClientError | undefined;

  readonly #signIn = new SignInForm(this);
  readonly #reading = new Task(this, {
    args: () => [this.client, this.#signIn.count] as const,
    task: async ([client], { signal }) => {
      if (!this.member) return initialState;
      await this.inView(signal);
      return await readHome(client);
    },
    onComplete: (home) => {
      if (home.ok) this.home = home.value;
      this.error = home.ok ? undefined : home.error;
    },
  });
  readonly #past = new Pages<PastGame>(this, {
    args: () => [this.client],
    load: async (cursor, signal) => {
      if (!this.member) return ok({ items: [], cursor: null });
      await this.inView(signal);
      const page = await this.client.pastGames(cursor ? { cursor } : { limit: PAST_GAMES });
      return page.ok ? ok({ items: page.value.games, cursor: page.value.cursor }) : page;
    },
  });
  readonly #ratings = new Task(this, {
    args: () => [this.home?.member.rating.games, this.home?.member.rating.rating],
    task: async ([games]) => {
      const ratings = games ? await this.client.ratingHistory() : null;
      return ratings?.ok ? ratings.value.history : [];
    },
  });
  #isBusy = false;
  #answerTimer: ReturnType<typeof setTimeout> | undefined;

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    clearTimeout(this.#answerTimer);
  }

  override refresh(): Promise<unknown> {
    return Promise.all([this.#reading.run(), this.#past.reload()]);
  }

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    if (changed.has("client")) this.home = this.opponents = this.error = undefined;
  }

  protected override content(words: MemberWords): unknown {
    const isRevoked = this.error?.code === "unauthorized";
    const error = html`<p class="error" part="error" role="alert">${this.explain(this.#signIn.error ?? this.error ?? this.#past.error, words)}</p>`;
    if (this.#signIn.isReadingLink) return html`<p class="muted">${words.game.loading}</p>`;
    if (!this.member || isRevoked)
      return html`<div class="stack">${this.#signInView(words)} ${error}</div>`;
    const refresh = button(words.refresh, () => this.refresh());
    if (!this.home) {
      return html`<div class="stack">${error} ${this.error ? refresh : html`<p class="muted">${words.game.loading}</p>`}</div>`;
    }
    const { member, games, challenges } = this.home;
    const signOut = (): void => this.#signIn.signOut();
    return html`<div class="stack">
      <div class="wrap">
        <p class="grow"><bdi class="title" part="name">${member.name}</bdi><br />
          <span class="muted" part="rating">${words.rating}: ${inDigitsOf(this.locale, member.rating.rating)}</span></p>
        ${refresh} ${this.memberToken == null ? button(words.signOut, signOut) : nothing}
      </div>
      ${this.#signIn.choiceView(words)}
      <h2 class="title">${words.game.ownGames}</h2>
      ${games.length > 0 ? this.#gamesView(games, words) : html`<p class="muted">${words.noGames}</p>`}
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
      ${error} ${this.#pastView(words)}
    </div>`;
  }

  #signInView(words: MemberWords): TemplateResult {
    if (this.memberToken == null) return this.#signIn.view(words);
    return html`<p class="muted">${words.signInToSite}</p>`;
  }

  #pastView(words: MemberWords): unknown {
    const { items } = this.#past;
    if (items.length === 0) return nothing;
    return html`<h2 class="title">${words.past}</h2>
      ${ratingGraph(this.#ratings.value ?? [], words)} ${this.#gamesView(items, words)}
      ${this.#past.moreButton(words.game.more)}`;
  }

  #gamesView(games: readonly (UnfinishedGame | PastGame)[], words: MemberWords): TemplateResult {
    const { locale, serverUrl: server } = this;
    const note = (game: UnfinishedGame | PastGame): unknown => {
      if (!("ratingChange" in game)) {
        const isHers = game.status === "active" && game.turn === game.you;
        return isHers ? html`<span class="badge active">${words.game.yourMove}</span>` : nothing;
      }
      const change = game.ratingChange;
      return change === null
        ? nothing
        : html`<b>${numeral(locale, `${change < 0 ? "−" : "+"}${Math.abs(change)}`)}</b>`;
    };
    const lang = locale === "en" ? undefined : locale;
    return html`<ul class="games">${games.map(
      (
        game,
      ) => html`<li><a class="game" part="game" href=${formatGameLink({ server, id: game.id, lang })}
        @click=${(event: MouseEvent) => selectGame(this, event, game.id)}>${gameRow(game, words.game, locale)}${note(game)}</a></li>`,
    )}</ul>`;
  }

  async #readOpponents(): Answer<unknown> {
    const page = await readMembers(this.client);
    if (page.ok) this.opponents = page.value.items.filter(({ id }) => id !== this.member?.id);
    return page;
  }

  /** Reads the lists again after a refusal too, since the challenge may have been withdrawn. */
  async #answer(call: () => Answer<unknown>): Answer<unknown> {
    const answer = await call();
    if (answer.ok) this.opponents = undefined;
    await this.#reading.run();
    this.#awaitAnswer();
    return answer;
  }

  /** With a running clock, she must learn soon that her game has begun. */
  #awaitAnswer(checks: number = 0): void {
    clearTimeout(this.#answerTimer);
    const waiting = this.home ? unanswered(this.home.challenges) : [];
    const isUrgent = waiting.some(({ timeControl }) => timeControl && "initial" in timeControl);
    if (!isUrgent || checks === ANSWER_CHECKS.length) return;
    this.#answerTimer = setTimeout(async () => {
      const lists = document.hidden ? null : await this.client.challenges();
      if (lists?.ok && unanswered(lists.value).length !== waiting.length) await this.refresh();
      if (this.isConnected) this.#awaitAnswer(checks + 1);
    }, ANSWER_CHECKS[checks] * SECOND);
  }

  async #act(call: () => Answer<unknown>): Promise<void> {
    if (this.#isBusy) return;
    this.#isBusy = true;
    this.error = undefined;
    const answer = await call();
    this.#isBusy = false;
    if (!answer.ok) this.error = answer.error;
  }
}

define("rookery-member", MemberWidget);
