import { Task } from "@lit/task";
import { html, nothing, type TemplateResult } from "lit";
import { formatPuzzle } from "../../core/study/puzzle-file.ts";
import type { Puzzle } from "../../core/study/solving.ts";
import type { Homework, PupilResults } from "../../protocol/homework.ts";
import { LIMITS } from "../../protocol/limits.ts";
import { SECOND } from "../../protocol/time.ts";
import { saveFile } from "../base/download.ts";
import { textField } from "../base/fields.ts";
import { button } from "../base/forms.ts";
import { fill, joined } from "../base/language.ts";
import { define } from "../base/widget.ts";
import { dueText } from "./due.ts";
import { type Cell, cellView, gridView, spreadsheetOf } from "./grid.ts";
import { HomeworkScreen, puzzlesIn, storeDraft, storedDraft } from "./screen.ts";
import { trialView } from "./trial.ts";

/** A class at work changes the results several times a second, and each reading is a request. */
const GATHER_FOR = SECOND;

/** One set: its grid of results, which keeps itself up to date, and what the teacher can do with it. */
class Results extends HomeworkScreen {
  static override properties = {
    set: { state: true },
    pupils: { state: true },
    changes: { state: true },
    cell: { state: true },
    isTrying: { state: true },
  };

  declare setId: string;
  declare groupName: string;
  declare private set: Homework | undefined;
  declare private pupils: readonly PupilResults[] | undefined;
  /** Rises whenever the results are to be read again. */
  declare private changes: number | undefined;
  declare private cell: Cell | undefined;
  declare private isTrying: boolean | undefined;

  #puzzles: readonly Puzzle[] = [];
  #stopWatching: (() => void) | undefined;
  #gathering: ReturnType<typeof setTimeout> | undefined;

  readonly #reading = new Task(this, {
    args: () => [this.changes],
    task: () => this.#read(),
    onComplete: (pupils) => (this.pupils = pupils ?? this.pupils),
  });

  override connectedCallback(): void {
    super.connectedCallback();
    this.#stopWatching = this.client.watch(this.setId, () => {
      this.#gathering ??= setTimeout(async () => {
        // A new reading discards the one under way, so on a slow line none would ever be shown.
        await this.#reading.taskComplete;
        this.#gathering = undefined;
        this.changes = (this.changes ?? 0) + 1;
      }, GATHER_FOR);
    });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#stopWatching?.();
    clearTimeout(this.#gathering);
  }

  async #read(): Promise<PupilResults[] | undefined> {
    const { desk, client, setId } = this;
    if (!this.set) {
      const set = await desk.run(client.get(setId));
      if (!set.ok) return undefined;
      this.#puzzles = puzzlesIn(set.value.puzzles);
      this.set = set.value;
    }
    const results = await client.results(setId);
    // Only a failure goes through the desk, which would otherwise flash "Loading" at each change.
    if (!results.ok) desk.run(Promise.resolve(results));
    const { compare } = new Intl.Collator(this.words.locale);
    return results.ok
      ? results.value.pupils.toSorted((one, other) => compare(one.name, other.name))
      : undefined;
  }

  protected override render(): unknown {
    const { desk, set, pupils, cell } = this;
    const words = this.words.homework;
    if (!set || !pupils) return nothing;
    if (this.isTrying) return trialView(desk, set.puzzles, () => (this.isTrying = false));
    const facts = [
      html`<bdi>${this.groupName}</bdi>`,
      words.puzzleCount({ count: set.puzzleCount }),
      dueText(set.due, words),
    ];
    const choose = async (chosen: Cell): Promise<void> => {
      this.cell = chosen;
      await this.updateComplete;
      this.querySelector(".cell")?.scrollIntoView({ block: "nearest" });
    };
    const download = (): void =>
      saveFile(`${set.title}.csv`, spreadsheetOf(pupils, set.puzzleCount, words), "text/csv");
    return html`<div>
        <h2 class="title"><bdi>${set.title}</bdi></h2>
        <p class="muted">${joined(words.locale, facts)}</p>
      </div>
      ${pupils.length > 0 ? gridView(pupils, cell, choose, words) : html`<p>${words.results.noPupils}</p>`}
      ${cell && cellView(pupils, cell, this.#puzzles[cell.puzzle], words)}
      <div class="wrap actions">
        ${button(words.results.download, download)} ${button(words.trial.start, () => (this.isTrying = true))}
        ${button(words.results.useAgain, () => this.#useAgain(set))} ${button(words.results.change, () => this.#change(set))}
        ${button(this.words.delete, () => this.#delete(set))}
      </div>`;
  }

  /** Its puzzles join any that she has gathered already. */
  #useAgain({ title, group }: Homework): void {
    const draft = storedDraft();
    const puzzles = [...new Set([...draft.puzzles, ...this.#puzzles.map(formatPuzzle)])];
    storeDraft({ ...draft, title: draft.title || title, puzzles });
    this.go({ group, set: "new" });
  }

  #change(set: Homework): void {
    const words = this.words.homework;
    const day = set.due?.slice(0, 10) ?? "";
    this.desk.ask({
      title: words.results.change,
      body: (): TemplateResult => html`${textField("title", words.name, { value: set.title, required: true, maxlength: LIMITS.nameCharacters })}
        <label><span class="caption">${words.dueDate}</span>
          <input class="input" type="date" name="due" max="9999-12-31" value=${day} /></label>`,
      action: this.words.save,
      act: (field) =>
        this.client.change(set.id, {
          title: field("title"),
          due: field("due") === day ? set.due : field("due") || null,
        }),
      done: (changed) => (this.set = { ...set, ...changed }),
    });
  }

  #delete({ id, title, group }: Homework): void {
    const { words } = this;
    this.desk.ask({
      title: fill(words.homework.results.deleteOne, { title }),
      body: () => html`<p>${words.homework.results.deleteHint}</p>`,
      action: words.delete,
      isDestructive: true,
      act: () => this.client.delete(id),
      done: () => this.go({ group }),
    });
  }
}

define("rookery-homework-results", Results);
