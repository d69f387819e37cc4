import { html, nothing, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { download } from "../../client/download.ts";
import type { Answer } from "../../client/index.ts";
import { type GameSummary, STATUSES } from "../../protocol/game.ts";
import { formatGameLink } from "../../protocol/links.ts";
import type { GameFilters } from "../../protocol/requests.ts";
import { ok } from "../../protocol/result.ts";
import { savePgn } from "../base/download.ts";
import { type Option, selectField, textField } from "../base/fields.ts";
import { button, onSubmit } from "../base/forms.ts";
import { fill } from "../base/language.ts";
import { type Page, Pages } from "../base/pages.ts";
import { gameRow } from "../list/game-row.ts";
import { Panel, type Section } from "./desk.ts";
import { deleteAll, deleteGame, reissueLink, renamePlayer, setResult } from "./game-actions.ts";

const GAMES_PER_EXPORT = 200;
/** A game's id, alone or in its link. */
const GAME_ID = /(?:^|\/play\/|rookery=)([0-9a-f]{24})\b/;

class GamesPanel extends Panel {
  static override properties = { filters: { state: true }, exported: { state: true } };

  declare private filters: Pick<GameFilters, "player" | "label" | "status"> | undefined;
  /** How many games an export under way has fetched. */
  declare private exported: number | undefined;
  readonly #list = new Pages<GameSummary>(this, {
    args: () => [this.visits, this.filters, this.desk.gamesOf],
    load: (cursor) => this.desk.run(this.#search(cursor)),
  });

  override get unsavedWork(): string | undefined {
    return this.exported === undefined ? undefined : this.words.games.unsaved;
  }

  /** A surname alone finds games, and a label is found in any case. */
  get #query(): GameFilters {
    const member = this.desk.gamesOf?.id;
    return member ? { member } : { ...this.filters, loose: true };
  }

  #searchForm(): TemplateResult {
    const words = this.words.games;
    const names = { ...this.words.game.stages, over: words.over };
    const statuses = STATUSES.map((key): Option => [key, names[key]]);
    const search = onSubmit((field) => {
      const [player, label] = [field("player") || undefined, field("label") || undefined];
      this.filters = { player, label, status: STATUSES.find((key) => key === field("status")) };
    });
    return html`<form class="fields" role="search" @submit=${search}>
      ${textField("player", words.player, { value: this.filters?.player })}
      ${textField("label", this.words.label, { value: this.filters?.label })}
      ${selectField("status", words.status, [["", words.anyStatus], ...statuses], this.filters?.status)}
      <button class="primary" part="button">${words.search}</button>
    </form>`;
  }

  #memberHeading({ name }: { name: string }): TemplateResult {
    const { desk } = this;
    const words = this.words.games;
    const showAll = (): void => {
      desk.gamesOf = undefined;
      this.requestUpdate();
    };
    return html`<div class="wrap"><h2 class="title grow">${fill(words.of, { name })}</h2>
      ${desk.isOwner ? button(words.all, showAll) : nothing}</div>`;
  }

  protected override render(): TemplateResult {
    const { desk, exported } = this;
    const list = this.#list;
    const words = this.words.games;
    if (!desk.gamesOf && !desk.isOwner) return html`<p class="muted">${words.choosePupil}</p>`;
    const { player, label, status } = this.#query;
    const isSearch = list.items.length > 0 && !GAME_ID.test(player ?? "");
    // The route deletes by label and player alone, so it must be those that were listed.
    const canDeleteAll = isSearch && (player || label) && !status;
    return html`${desk.gamesOf ? this.#memberHeading(desk.gamesOf) : this.#searchForm()}
      <div class="wrap">
        ${isSearch ? button(words.export, () => this.#export()) : nothing}
        ${canDeleteAll ? button(words.deleteAll, () => deleteAll(desk, { player, label }, () => list.reload())) : nothing}
      </div>
      ${exported === undefined ? nothing : html`<label>${words.exported({ count: exported })}<progress></progress></label>`}
      <ul class="items">${repeat(
        list.items,
        ({ id }) => id,
        (game) => this.#row(game),
      )}</ul>
      ${list.isEmpty ? html`<p class="muted">${words.none}</p>` : nothing}
      ${list.moreButton(this.words.game.more)}`;
  }

  #row(game: GameSummary): TemplateResult {
    const { desk, words } = this;
    const link = formatGameLink({ server: desk.server, id: game.id, lang: words.locale });
    // History can lag behind a change, so the row takes the answer and the list is not read again.
    const replace = (changed?: GameSummary): void => {
      this.#list.items = this.#list.items.flatMap((each) =>
        each.id === game.id ? (changed ?? []) : each,
      );
      desk.say(words.done);
    };
    return html`<li class="entry">
      <div class="game grow">${gameRow(game, words.game, words.locale)}</div>
      <div class="wrap actions">
        ${game.label ? html`<bdi class="badge">${game.label}</bdi>` : nothing}
        <a href=${link} target="_blank" rel="noopener">${words.games.watch}</a>
        ${game.status === "waiting" ? nothing : button(words.games.rule, () => setResult(desk, game, replace))}
        ${desk.isOwner ? button(words.rename, () => renamePlayer(desk, game, replace)) : nothing}
        ${game.status === "over" || !desk.isOwner ? nothing : button(words.newLink, () => reissueLink(desk, game))}
        ${button(words.delete, () => deleteGame(desk, game, replace))}
      </div>
    </li>`;
  }

  async #search(cursor?: string): Answer<Page<GameSummary>> {
    const { client, isOwner, gamesOf } = this.desk;
    if (!isOwner && !gamesOf) return ok({ items: [], cursor: null });
    const id = GAME_ID.exec(this.#query.player ?? "")?.[1];
    if (id) {
      const game = await client.getGame(id);
      return game.ok ? ok({ items: [game.value], cursor: null }) : game;
    }
    const page = await client.listGames({ ...this.#query, cursor });
    return page.ok ? ok({ items: page.value.games, cursor: page.value.cursor }) : page;
  }

  async #export(): Promise<void> {
    if (this.exported !== undefined) return;
    const { desk } = this;
    const parts: Blob[] = [];
    const request = {
      server: desk.server,
      key: desk.ownerKey,
      filters: this.#query,
      mostGames: Infinity,
      gamesPerRequest: GAMES_PER_EXPORT,
    };
    this.exported = 0;
    const count = await desk.run(
      download(request, async (pgn, gamesSoFar) => {
        parts.push(new Blob([pgn]));
        this.exported = gamesSoFar;
      }),
    );
    this.exported = undefined;
    if (!count.ok) return;
    savePgn("games.pgn", new Blob(parts));
    desk.say(this.words.games.exported({ count: count.value }));
  }
}

export const GAMES: Section = {
  id: "games",
  title: (words) => words.games.title,
  panel: GamesPanel,
  forTeachers: true,
};
