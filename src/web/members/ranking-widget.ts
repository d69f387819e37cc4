import { html, nothing, type TemplateResult } from "lit";
import type { Ranking } from "../../protocol/members.ts";
import { ok } from "../../protocol/result.ts";
import { SECOND } from "../../protocol/time.ts";
import { button } from "../base/forms.ts";
import { inDigitsOf } from "../base/language.ts";
import { SIGN_IN_EVENT } from "../base/member-token.ts";
import { Pages } from "../base/pages.ts";
import { define } from "../base/widget.ts";
import { ratingText } from "./match-form.ts";
import { MemberElement, type MemberWords } from "./member-element.ts";

const PAGE_SIZE = 20;

type Ranked = Ranking["ranking"][number];

/** `<rookery-ranking>`: the members who have played a rated game, best first. */
class RankingWidget extends MemberElement {
  readonly #list = new Pages<Ranked>(this, {
    args: () => [this.client],
    load: async (cursor, signal) => {
      await this.inView(signal);
      const page = await this.client.ranking({ limit: PAGE_SIZE, cursor });
      return page.ok ? ok({ items: page.value.ranking, cursor: page.value.cursor }) : page;
    },
  });

  #listening = new AbortController();

  override connectedCallback(): void {
    super.connectedCallback();
    this.#listening = new AbortController();
    const reload = (): unknown => this.#list.reload();
    const on = (name: string, listener: (event: Event) => unknown): void =>
      addEventListener(name, listener, { signal: this.#listening.signal });
    on("rookery-changed", (event) => (event as CustomEvent).detail.topic === "rating" && reload());
    on("pageshow", (event) => (event as PageTransitionEvent).persisted && reload());
    // Her cookie looks the same after a new link as it did when the old one was refused.
    on(SIGN_IN_EVENT, () => this.#list.error && reload());
    // Without her home on the page, only a board can tell. Its room needs a moment to rate the game.
    on(
      "rookery-end",
      () => document.querySelector("rookery-member") ?? setTimeout(reload, 2 * SECOND),
    );
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#listening.abort();
  }

  protected override content(words: MemberWords): unknown {
    const { items, error, isEmpty } = this.#list;
    if (error?.code === "unauthorized") return html`<p class="muted">${words.membersOnly}</p>`;
    const note = isEmpty ? words.noRanking : words.game.loading;
    return html`<div class="stack">
      ${items.length > 0 ? this.#table(items, words) : error ? nothing : html`<p class="muted">${note}</p>`}
      <p class="error" part="error" role="alert">${this.explain(error, words)}</p>
      ${this.#list.moreButton(words.game.more)}
      ${error ? button(words.tryAgain, () => this.#list.reload()) : nothing}
    </div>`;
  }

  #table(ranking: readonly Ranked[], words: MemberWords): TemplateResult {
    const figure = (value: number): TemplateResult =>
      html`<td class="figure">${inDigitsOf(this.locale, value)}</td>`;
    return html`<table part="table">
      <tr><th class="figure">${words.rank}</th><th>${words.name}</th>
        <th class="figure">${words.rating}</th><th class="figure">${words.games}</th></tr>
      ${ranking.map(({ rank, member: { id, name, rating } }) => {
        const shown = html`<bdi>${name}</bdi>`;
        return html`<tr part="row">${figure(rank)}<td>${id === this.member?.id ? html`<b>${shown}</b>` : shown}</td>
          <td class="figure">${ratingText(rating, words)}</td> ${figure(rating.games)}</tr>`;
      })}
    </table>
    ${ranking.some(({ member }) => member.rating.provisional) ? html`<p class="muted">${words.provisionalHint}</p>` : nothing}`;
  }
}

define("rookery-ranking", RankingWidget);
