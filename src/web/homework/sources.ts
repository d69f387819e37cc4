// Where a teacher finds puzzles for a set: the library, a text or file, and her pupils' games.

import { Task, TaskStatus } from "@lit/task";
import { html, nothing, type PropertyDeclarations, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { live } from "lit/directives/live.js";
import { formatFen } from "../../core/chess/notation/format-fen.ts";
import { replay } from "../../core/game/replay.ts";
import { readSet } from "../../core/study/homework.ts";
import type { Puzzle } from "../../core/study/solving.ts";
import { THEMES, type Theme, TOP_GRADE } from "../../core/study/themes.ts";
import { COLORS } from "../../protocol/chess.ts";
import type { GameSummary } from "../../protocol/game.ts";
import { type Option, selectField } from "../base/fields.ts";
import { fileField } from "../base/file-field.ts";
import { button, textOf } from "../base/forms.ts";
import { importOnce } from "../base/on-demand.ts";
import { Pages } from "../base/pages.ts";
import { define } from "../base/widget.ts";
import { type Desk, DeskPart, explainAtDesk } from "../desk/desk.ts";
import { explainPgnFault } from "../desk/pgn-faults.ts";
import { gameRow } from "../list/game-row.ts";
import { inSlices } from "../study/slices.ts";
import { explainFault, fetchText, libraryUrl, readFile } from "../study/source.ts";
import { puzzleFigure, puzzlesIn } from "./screen.ts";

const loadReview = importOnce(() => import("../../core/study/mistakes.ts"));

const HANDFUL = 5;

/** The set that is being made. */
export interface Basket {
  has(puzzle: Puzzle): boolean;
  /** False if they do not fit. */
  add(puzzles: readonly Puzzle[]): boolean;
  remove(puzzle: Puzzle): void;
}

export class Source extends DeskPart {
  static override properties: PropertyDeclarations = { basket: { attribute: false } };

  declare desk: Desk;
  declare basket: Basket;

  /** Puzzles to tick. */
  protected gallery(puzzles: readonly Puzzle[]): TemplateResult {
    const { basket, words } = this;
    const toggle = (puzzle: Puzzle): void => {
      if (basket.has(puzzle)) basket.remove(puzzle);
      else if (!basket.add([puzzle])) this.requestUpdate();
    };
    const item = (puzzle: Puzzle): unknown => html`<li><label class="choice">
      <input type="checkbox" .checked=${live(basket.has(puzzle))} @change=${() => toggle(puzzle)} />
      ${guard([puzzle], () => puzzleFigure(puzzle))}
      ${puzzle.grade && html`<small>${words.study.puzzle.grade({ grade: puzzle.grade, top: TOP_GRADE })}</small>`}
    </label></li>`;
    return html`<ul class="gallery offered">${puzzles.map(item)}</ul>`;
  }
}

class LibrarySource extends Source {
  static override properties = { theme: { state: true } };

  declare private theme: Theme | undefined;

  readonly #shelf = new Task(this, {
    args: () => [this.theme ?? THEMES[0]] as const,
    task: async ([theme], { signal }) => {
      const text = await fetchText(libraryUrl(this.desk.server, theme), "utf-8", signal);
      return text.ok ? puzzlesIn(text.value) : text.error;
    },
  });

  protected override render(): unknown {
    const { basket, words } = this;
    const { themes, theme } = words.study.puzzle;
    const shelf = this.#shelf.status === TaskStatus.COMPLETE ? this.#shelf.value : undefined;
    const addNext = (): unknown =>
      Array.isArray(shelf) &&
      basket.add(shelf.filter((each) => !basket.has(each)).slice(0, HANDFUL));
    const options = THEMES.map((each): Option => [each, themes[each]]);
    const failure = shelf &&
      !Array.isArray(shelf) && [
        explainFault(shelf, words.study),
        button(words.study.again, () => this.#shelf.run()),
      ];
    return html`<div class="fields" @change=${(event: Event) => (this.theme = textOf(event) as Theme)}>
        ${selectField("theme", theme, options)} ${button(words.homework.builder.addNext({ count: HANDFUL }), addNext)}
      </div>
      ${failure || this.gallery(Array.isArray(shelf) ? shelf : [])}`;
  }
}

class TextSource extends Source {
  static override properties = { fault: { state: true } };

  declare private fault: unknown;

  /** Adds all of its puzzles, or none. */
  async #read(contents: Blob | string, encoding?: string): Promise<void> {
    const { words } = this;
    const text = await readFile(contents, encoding);
    if (!text.ok) {
      this.fault = explainFault(text.error, words.study, (chosen) => this.#read(contents, chosen));
      return;
    }
    const set = readSet(text.value);
    this.fault = undefined;
    if (set.ok) {
      if (this.basket.add(set.value)) this.querySelector("form")?.reset();
      return;
    }
    const { error } = set;
    const cause =
      "line" in error
        ? [words.study.faults.unreadable({ line: error.line }), " ", explainPgnFault(error, words)]
        : explainAtDesk(error, words);
    this.fault = html`<p class="error" role="alert">${cause}</p>`;
  }

  protected override render(): unknown {
    const words = this.words.homework.builder;
    const submit = (event: Event): void => {
      event.preventDefault();
      this.#read((event.currentTarget as HTMLFormElement).text.value);
    };
    const open = ({ target }: Event): void => {
      const field = target as HTMLInputElement;
      if (field.files?.[0]) this.#read(field.files[0]);
      // An empty field lets the same file be chosen again.
      field.value = "";
    };
    return html`<form class="stack" @submit=${submit}>
      <label><span class="caption">${words.paste}</span>
        <textarea class="input" name="text" dir="ltr" rows="6" spellcheck="false"></textarea></label>
      <p class="muted">${words.formats}</p>
      <button part="button">${words.addThese}</button>
      ${fileField(words.file, { change: open })}
      </form>
      ${this.fault}`;
  }
}

class GameSource extends Source {
  static override properties = {
    pupil: { state: true },
    game: { state: true },
    done: { state: true },
  };

  declare group: string;
  declare private pupil: string | undefined;
  declare private game: GameSummary | undefined;
  /** How far the review has got, from 0 to 1. */
  declare private done: number | undefined;

  readonly #pupils = new Task(this, {
    args: () => [],
    task: async () => {
      const group = await this.desk.run(this.desk.groups.get(this.group));
      const pupils = group.ok
        ? group.value.members.flatMap(({ member, role }) => (role === "pupil" ? member : []))
        : [];
      this.pupil = pupils[0]?.id;
      return pupils;
    },
  });

  readonly #games = new Pages<GameSummary>(this, {
    args: () => [this.pupil],
    load: async (cursor) => {
      if (!this.pupil) return { ok: true, value: { items: [], cursor: null } };
      const filters = { member: this.pupil, status: "over", excludeAborted: true, cursor } as const;
      const page = await this.desk.run(this.desk.client.listGames(filters));
      return page.ok
        ? { ok: true, value: { items: page.value.games, cursor: page.value.cursor } }
        : page;
    },
  });

  readonly #mistakes = new Task(this, {
    args: () => [this.game] as const,
    task: ([game], { signal }) => game && this.#review(game, signal),
    onError: reportError,
  });

  async #review({ id, players }: GameSummary, signal: AbortSignal): Promise<Puzzle[] | undefined> {
    const { desk } = this;
    this.done = 0;
    const [game, { puzzlesOfMistakes }] = await Promise.all([
      desk.run(desk.client.getGame(id)),
      loadReview(),
    ]);
    if (!game.ok) return undefined;
    const [start] = replay(game.value);
    const played = {
      variant: start.rules,
      fen: formatFen(start),
      moves: game.value.moves.map(({ uci }) => uci),
    };
    const side = COLORS.find((color) => players[color]?.member === this.pupil) ?? "white";
    return await inSlices(puzzlesOfMistakes(played, side), signal, ({ done, total }) => {
      this.done = done / total;
    });
  }

  protected override render(): unknown {
    const { words, game } = this;
    const own = words.homework.builder;
    if (game) {
      const mistakes = this.#mistakes.value;
      const found =
        mistakes?.length === 0
          ? html`<p>${words.study.coach.flawless}</p>`
          : mistakes && [html`<p>${own.mistakes}</p>`, this.gallery(mistakes)];
      return html`<div class="entry">
          <div class="game grow">${gameRow(game, words.game, words.locale)}</div>
          ${button(own.otherGame, () => (this.game = undefined))}
        </div>
        ${this.#mistakes.status === TaskStatus.PENDING ? html`<label>${words.study.coach.reviewing}<progress .value=${this.done ?? 0}></progress></label>` : found}`;
    }
    const pupils = (this.#pupils.value ?? []).map(({ id, name }): Option => [id, name]);
    const row = (each: GameSummary): unknown => html`<li class="entry">
      <div class="game grow">${gameRow(each, words.game, words.locale)}</div>
      ${button(words.study.review, () => (this.game = each))}
    </li>`;
    return html`<div @change=${(event: Event) => (this.pupil = textOf(event))}>${selectField("pupil", words.homework.pupil, pupils, this.pupil)}</div>
      ${this.#games.isEmpty && this.#pupils.value ? html`<p class="muted">${own.noGames}</p>` : nothing}
      <ul class="items">${this.#games.items.map(row)}</ul>
      ${this.#games.moreButton(words.game.more)}`;
  }
}

define("rookery-homework-library", LibrarySource);
define("rookery-homework-text", TextSource);
define("rookery-homework-game", GameSource);
