import { html, nothing, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { download } from "../../client/download.ts";
import { type GameSummary, STATUSES } from "../../protocol/game.ts";
import { formatGameLink } from "../../protocol/links.ts";
import type { GameFilters, GamePage } from "../../protocol/requests.ts";
import { savePgn } from "../base/download.ts";
import { type Option, selectField, textField } from "../base/fields.ts";
import { button, onSubmit } from "../base/forms.ts";
import { fill, inDigitsOf } from "../base/language.ts";
import { gameRow } from "../list/game-row.ts";
import type { Desk, Panel, Section } from "./desk.ts";
import {
  deleteAll,
  deleteGame,
  reissueLink,
  renamePlayer,
  ruleOn,
  type SeatLink,
} from "./game-actions.ts";
import { linksView, type NamedLink, revealLinks } from "./links.ts";

const GAMES_PER_EXPORT = 200;
/** A game's id, alone or in its link. */
const GAME_ID = /(?:^|\/play\/|rookery=)([0-9a-f]{24})\b/;

class Games implements Panel {
  readonly #desk: Desk;
  #filters: Pick<GameFilters, "player" | "label" | "status"> = {};
  #page: GamePage | undefined;
  #lastSearch = 0;
  /** The newest link of each seat. It has ended any earlier one. */
  readonly #links = new Map<string, NamedLink>();
  /** How many games an export under way has fetched. */
  #exported: number | null = null;

  constructor(desk: Desk) {
    this.#desk = desk;
  }

  refresh(): void {
    this.#search();
  }

  view(): TemplateResult {
    const desk = this.#desk;
    const words = desk.words.games;
    const list = desk.words.game;
    const { games = [], cursor } = this.#page ?? {};
    const { player, label, status } = this.#filters;
    const names = { ...list.stages, over: words.over };
    const statuses = STATUSES.map((key): Option => [key, names[key]]);
    const search = onSubmit((field) => {
      const [player, label] = [field("player") || undefined, field("label") || undefined];
      this.#filters = { player, label, status: STATUSES.find((key) => key === field("status")) };
      this.#search();
    });
    const isSearch = games.length > 0 && !GAME_ID.test(player ?? "");
    // The route deletes by label and player alone, so it must be those that were listed.
    const canDeleteAll = isSearch && (player || label) && !status;
    return html`${linksView(desk, this.#links)}
      <form class="fields" role="search" @submit=${search}>
        ${textField("player", words.player)} ${textField("label", desk.words.label)}
        ${selectField("status", words.status, [["", words.anyStatus], ...statuses])}
        <button class="primary">${words.search}</button>
      </form>
      <div class="wrap">
        ${isSearch ? button(words.export, () => this.#export()) : nothing}
        ${canDeleteAll ? button(words.deleteAll, () => deleteAll(desk, { player, label }).then(() => this.#search())) : nothing}
      </div>
      ${this.#exported === null ? nothing : html`<label>${this.#exportedText(this.#exported)}<progress></progress></label>`}
      <ul class="items">${repeat(
        games,
        ({ id }) => id,
        (game) => this.#row(game),
      )}</ul>
      ${this.#page && games.length === 0 && !cursor ? html`<p class="muted">${words.none}</p>` : nothing}
      ${cursor ? button(list.more, () => this.#search(cursor)) : nothing}`;
  }

  #row(game: GameSummary): TemplateResult {
    const desk = this.#desk;
    const { words, server, locale } = desk;
    const link = formatGameLink({ server, id: game.id, lang: locale });
    // History can lag behind a change, so the row takes the answer and the list is not read again.
    const replace = (changed?: GameSummary[]): void => {
      if (!changed || !this.#page) return;
      this.#page.games = this.#page.games.flatMap((each) => (each.id === game.id ? changed : each));
      desk.say(words.done);
    };
    const showLink = (made?: SeatLink): void => {
      if (!made) return;
      this.#links.set(`${game.id} ${made.color}`, made);
      revealLinks(desk);
    };
    return html`<li class="entry">
      <div class="game grow">${gameRow(game, words.game, locale)}</div>
      <div class="wrap actions">
        ${game.label ? html`<bdi class="badge">${game.label}</bdi>` : nothing}
        <a href=${link} target="_blank" rel="noopener">${words.games.watch}</a>
        ${game.status === "waiting" ? nothing : button(words.games.rule, () => ruleOn(desk, game).then(replace))}
        ${button(words.rename, () => renamePlayer(desk, game).then(replace))}
        ${game.status === "over" ? nothing : button(words.newLink, () => reissueLink(desk, game).then(showLink))}
        ${button(words.delete, () => deleteGame(desk, game).then(replace))}
      </div>
    </li>`;
  }

  async #search(cursor?: string): Promise<void> {
    const desk = this.#desk;
    const search = ++this.#lastSearch;
    const id = GAME_ID.exec(this.#filters.player ?? "")?.[1];
    const earlier = (cursor && this.#page?.games) || [];
    if (!cursor) this.#page = undefined;
    const found = await (id
      ? desk.run(desk.client.getGame(id)).then((game) => game && { games: [game], cursor: null })
      : desk.run(desk.client.listGames({ ...this.#filters, cursor })));
    if (found && search === this.#lastSearch)
      this.#page = { ...found, games: [...earlier, ...found.games] };
  }

  #exportedText(games: number): unknown {
    const { words, locale } = this.#desk;
    return fill(words.games.exported, { count: inDigitsOf(locale, games) });
  }

  async #export(): Promise<void> {
    if (this.#exported !== null) return;
    const desk = this.#desk;
    const parts: Blob[] = [];
    const request = {
      server: desk.server,
      key: desk.ownerKey,
      filters: this.#filters,
      mostGames: Infinity,
      gamesPerRequest: GAMES_PER_EXPORT,
    };
    this.#exported = 0;
    const count = await desk.run(
      download(request, async (pgn, gamesSoFar) => {
        parts.push(new Blob([pgn]));
        this.#exported = gamesSoFar;
        desk.redraw();
      }),
    );
    this.#exported = null;
    if (count === undefined) return;
    savePgn("games.pgn", new Blob(parts));
    desk.say(this.#exportedText(count));
  }
}

export const GAMES: Section = {
  id: "games",
  title: ({ words }) => words.games.title,
  open: (desk) => new Games(desk),
};
