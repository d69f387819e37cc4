import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { keyed } from "lit/directives/keyed.js";
import { live } from "lit/directives/live.js";
import { TOO_MANY_PUZZLES } from "../../core/study/homework.ts";
import { formatPuzzle } from "../../core/study/puzzle-file.ts";
import type { Puzzle } from "../../core/study/solving.ts";
import type { Group } from "../../protocol/groups.ts";
import { HOMEWORK_LIMITS } from "../../protocol/homework.ts";
import { LIMITS } from "../../protocol/limits.ts";
import { type Option, selectField, textField } from "../base/fields.ts";
import { onSubmit } from "../base/forms.ts";
import { fill, inDigitsOf } from "../base/language.ts";
import { define } from "../base/widget.ts";
import "./position-source.ts";
import {
  type Draft,
  HomeworkScreen,
  puzzleFigure,
  puzzlesIn,
  storeDraft,
  storedDraft,
} from "./screen.ts";
import type { Basket } from "./sources.ts";
import "./sources.ts";
import { trialView } from "./trial.ts";

const SOURCES = ["library", "text", "game", "position"] as const;

/** Makes a set: the teacher gathers its puzzles, can try them, and gives it to a group. */
class Builder extends HomeworkScreen {
  static override properties = {
    group: { state: true },
    draft: { state: true },
    source: { state: true },
    isTrying: { state: true },
    isBusy: { state: true },
  };

  declare groups: readonly Group[];
  declare group: string;
  declare private draft: Draft;
  declare private source: (typeof SOURCES)[number];
  declare private isTrying: boolean | undefined;
  declare private isBusy: boolean | undefined;

  constructor() {
    super();
    this.draft = storedDraft();
    this.source = "library";
  }

  #change(changes: Partial<Draft>): void {
    this.draft = { ...this.draft, ...changes };
    storeDraft(this.draft);
  }

  get #basket(): Basket {
    const { puzzles } = this.draft;
    return {
      has: (puzzle) => puzzles.includes(formatPuzzle(puzzle)),
      add: (added) => this.#add(added),
      remove: (puzzle) => {
        const pgn = formatPuzzle(puzzle);
        this.#change({ puzzles: puzzles.filter((each) => each !== pgn) });
      },
    };
  }

  #add(added: readonly Puzzle[]): boolean {
    const puzzles = [...new Set([...this.draft.puzzles, ...added.map(formatPuzzle)])];
    if (puzzles.length > HOMEWORK_LIMITS.puzzles) {
      this.desk.run(Promise.resolve(TOO_MANY_PUZZLES));
      return false;
    }
    this.#change({ puzzles });
    this.desk.say(this.words.homework.builder.inSet({ count: puzzles.length }));
    return true;
  }

  async #set(title: string, group: string, due: string): Promise<void> {
    const { desk, words, draft } = this;
    if (this.isBusy) return;
    if (draft.puzzles.length === 0) return desk.say(words.homework.builder.empty);
    this.isBusy = true;
    const puzzles = draft.puzzles.join("");
    const set = await desk.run(this.client.set(group, { title, puzzles, due: due || null }));
    this.isBusy = false;
    if (!set.ok) return;
    storeDraft(null);
    this.go({ group, set: set.value.id });
    desk.say(fill(words.homework.builder.done, { title }));
  }

  protected override render(): unknown {
    const { desk, draft, source } = this;
    const words = this.words.homework.builder;
    if (this.isTrying)
      return trialView(desk, draft.puzzles.join(""), () => (this.isTrying = false));
    const choice = (name: typeof source): unknown => html`<label class="choice">
      <input type="radio" name="source" .checked=${live(name === source)} @change=${() => (this.source = name)} />${words.sources[name]}
    </label>`;
    const basket = this.#basket;
    const sources = {
      library: html`<rookery-homework-library class="stack" .desk=${desk} .words=${this.words} .basket=${basket}></rookery-homework-library>`,
      text: html`<rookery-homework-text class="stack" .words=${this.words} .basket=${basket}></rookery-homework-text>`,
      game: keyed(
        this.group,
        html`<rookery-homework-game class="stack" .desk=${desk} .words=${this.words} .basket=${basket} .group=${this.group}></rookery-homework-game>`,
      ),
      position: html`<rookery-homework-position class="stack" .desk=${desk} .words=${this.words} .basket=${basket}></rookery-homework-position>`,
    };
    return html`<h2 class="title">${words.title}</h2>
      <fieldset>
        <legend class="caption">${words.from}</legend>
        <div class="choices">${SOURCES.map(choice)}</div>
      </fieldset>
      ${sources[source]}
      <h3 class="title">${words.inSet({ count: draft.puzzles.length })}</h3>
      <ol class="gallery">${draft.puzzles.map((pgn, index) => this.#chosenView(pgn, index))}</ol>
      ${this.#formView()}`;
  }

  #chosenView(pgn: string, index: number): TemplateResult {
    const { puzzles } = this.draft;
    const words = this.words.homework.builder;
    const others = puzzles.toSpliced(index, 1);
    const number = index + 1;
    const tool = (sign: string, label: string, changed: readonly string[]): unknown =>
      html`<button part="button" aria-label=${label} title=${label} @click=${() => this.#change({ puzzles: changed })}>${sign}</button>`;
    return html`<li>
      ${guard([pgn], () => puzzlesIn(pgn).map(puzzleFigure))}
      <div class="row">
        <b class="grow">${inDigitsOf(this.words.locale, number)}</b>
        ${index > 0 ? tool("↑", words.earlier({ number }), others.toSpliced(index - 1, 0, pgn)) : nothing}
        ${tool("✕", words.remove({ number }), others)}
      </div>
    </li>`;
  }

  #formView(): TemplateResult {
    const { draft, isBusy = false } = this;
    const words = this.words.homework;
    const groups = this.groups.map(({ id, name }): Option => [id, name]);
    const keep = onSubmit((field, form) => {
      this.group = field("group");
      // Untrimmed, since it goes back into the field while she is typing.
      this.#change({ title: `${new FormData(form).get("title")}`, due: field("due") });
    });
    const set = onSubmit((field) => this.#set(field("title"), field("group"), field("due")));
    return html`<form class="stack" @input=${keep} @submit=${set}>
      <div class="fields">
        ${textField("title", words.name, { value: draft.title, required: true, maxlength: LIMITS.nameCharacters })}
        ${selectField("group", words.group, groups, this.group)}
        <label><span class="caption">${words.dueDate}</span>
          <input class="input" type="date" name="due" max="9999-12-31" value=${draft.due} /></label>
      </div>
      <div class="wrap">
        <button class="primary" part="button" aria-disabled=${isBusy}>${words.builder.set}</button>
        ${draft.puzzles.length > 0 ? html`<button type="button" part="button" @click=${() => (this.isTrying = true)}>${words.trial.start}</button>` : nothing}
      </div>
    </form>`;
  }
}

define("rookery-homework-builder", Builder);
