import { html, nothing, type TemplateResult } from "lit";
import type { Ranking } from "../../protocol/members.ts";
import { ok } from "../../protocol/result.ts";
import { button } from "../base/forms.ts";
import { inDigitsOf } from "../base/language.ts";
import { Pages } from "../base/pages.ts";
import { define } from "../base/widget.ts";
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

  override refresh(): Promise<void> {
    return this.#list.reload();
  }

  protected override content(words: MemberWords): unknown {
    const { items, error, isEmpty } = this.#list;
    if (error?.code === "unauthorized") return html`<p class="muted">${words.membersOnly}</p>`;
    const note = isEmpty ? words.noRanking : words.game.loading;
    return html`<div class="stack">
      ${items.length > 0 ? this.#table(items, words) : error ? nothing : html`<p class="muted">${note}</p>`}
      <p class="error" part="error" role="alert">${this.explain(error, words)}</p>
      ${this.#list.moreButton(words.game.more)}
      ${error ? button(words.refresh, () => this.refresh()) : nothing}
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
          ${figure(rating.rating)} ${figure(rating.games)}</tr>`;
      })}
    </table>`;
  }
}

define("rookery-ranking", RankingWidget);
