import { html, LitElement, nothing, type PropertyValues, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { live } from "lit/directives/live.js";
import type { RosterWords } from "#texts/roster";
import { decodeFile } from "../../core/pgn/decode-file.ts";
import {
  type ColumnKind,
  guessLayout,
  type Layout,
  NAME_KINDS,
} from "../../core/roster/columns.ts";
import { type RosterEntry, readRoster, repeatsIn } from "../../core/roster/roster.ts";
import {
  parseTable,
  ROSTER_LIMITS,
  SEPARATORS,
  type Separator,
  type Table,
  TOO_LONG,
} from "../../core/roster/table.ts";
import { type Refusal, refuse } from "../../protocol/errors.ts";
import { ok, type Result } from "../../protocol/result.ts";
import { AmbiguousEncodingError, type EncodingReading } from "../../text/encoding.ts";
import { encodingOptions } from "../base/encoding-options.ts";
import { type Option, selectField } from "../base/fields.ts";
import { fileField } from "../base/file-field.ts";
import { textOf } from "../base/forms.ts";
import { explain, inDigitsOf, joined } from "../base/language.ts";
import { define } from "../base/widget.ts";
import { tableView } from "./table-view.ts";

/** A character takes two bytes in UTF-16, and in Persian or Russian UTF-8. */
const MOST_FILE_BYTES = 2 * ROSTER_LIMITS.characters;

export interface RosterOptions {
  readonly label: string;
  /** The kinds of column that the form can use, besides names. */
  readonly extras: readonly ColumnKind[];
  /** Those who are in already. A name of theirs is a repeat. */
  readonly known: readonly { name: string }[];
  readonly required?: boolean;
}

/**
 * A form's field for a list of people, pasted or from a CSV file. It shows the list as a table, in
 * which the owner says what each column is, and under it the people who will be added.
 */
export function rosterField(words: RosterWords, options: RosterOptions): TemplateResult {
  return html`<rookery-roster class="stack" .words=${words} .options=${options}></rookery-roster>`;
}

/** The people to add, from the `rosterField` of this form. */
export function peopleIn(form: HTMLFormElement): Result<RosterEntry[], Refusal> {
  return form.querySelector<RosterElement>("rookery-roster")?.people ?? ok([]);
}

class RosterElement extends LitElement {
  static override properties = {
    words: { attribute: false },
    options: { attribute: false },
    text: { state: true },
    file: { state: true },
    readings: { state: true },
    table: { state: true },
    choices: { state: true },
    addsRepeats: { state: true },
  };

  declare words: RosterWords;
  declare options: RosterOptions;
  declare private text: string | undefined;
  declare private file: File | undefined;
  /** Set if the file can be read in more than one way. */
  declare private readings: readonly EncodingReading[] | undefined;
  /** Undefined while there is no list. */
  declare private table: Result<Table, Refusal> | undefined;
  /** What the owner has said of the table. The rest is guessed. */
  declare private choices: Partial<Layout & { separator: Separator }> | undefined;
  declare private addsRepeats: boolean | undefined;
  #layout: Layout | undefined;
  #entries: Result<RosterEntry[], Refusal> = ok([]);

  get people(): Result<RosterEntry[], Refusal> {
    if (!this.#entries.ok || this.addsRepeats) return this.#entries;
    const repeats = repeatsIn(this.#entries.value, this.options.known);
    return ok(this.#entries.value.filter((entry) => !repeats.has(entry)));
  }

  get #kinds(): ColumnKind[] {
    return [...NAME_KINDS, ...this.options.extras];
  }

  /** It takes the styles of the widget around it. */
  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (!changed.has("table") && !changed.has("choices")) return;
    const { table, choices } = this;
    if (table?.ok) {
      const guess = guessLayout(table.value, this.#kinds);
      const {
        columns = guess.columns,
        hasHeader = guess.hasHeader,
        skipped = guess.skipped,
      } = choices ?? {};
      this.#layout = { columns, hasHeader, skipped };
      this.#entries = readRoster(table.value, this.#layout);
    } else this.#entries = table ?? ok([]);
  }

  protected override render(): unknown {
    const { words, options, file, table } = this;
    const entries = this.#entries;
    const chooseFile = ({ target }: Event): unknown =>
      this.#open((target as HTMLInputElement).files?.[0]);
    return html`<label><span class="caption">${options.label}</span>
        <textarea class="input" part="input" rows="5" dir="auto" spellcheck="false" ?required=${options.required}
          .value=${live(this.text ?? "")} @input=${(event: Event) => this.#setText(textOf(event))}></textarea></label>
      <p class="muted">${words.hint}</p>
      ${fileField(words.file, { accept: ".csv,.tsv,.txt,text/*", change: chooseFile })}
      ${
        file
          ? html`<div @change=${(event: Event) => this.#open(file, textOf(event) || undefined)}>
              ${keyed(file, selectField("roster-encoding", words.encoding, encodingOptions(words.detect, this.readings)))}</div>`
          : nothing
      }
      ${table?.ok && this.#layout ? this.#layoutView(table.value, this.#layout) : nothing}
      <p class="error" role="status">${entries.ok ? nothing : explain(entries.error, words.errors, words.locale)}</p>
      ${entries.ok && entries.value.length > 0 ? this.#peopleView(entries.value) : nothing}`;
  }

  #layoutView(table: Table, layout: Layout): TemplateResult {
    const { words } = this;
    const change = (changes: Partial<Layout>): void => {
      this.choices = { ...this.choices, ...changes };
    };
    const part = (event: Event): void => this.#startOver(textOf(event) as Separator);
    const separators = SEPARATORS.map((each): Option => [each, words.separators[each]]);
    return html`<div @change=${part}>${selectField("roster-separator", words.separator, separators, table.separator)}</div>
      <label class="check"><input type="checkbox" .checked=${live(layout.hasHeader)}
        @change=${() => change({ hasHeader: !layout.hasHeader })} />${words.hasHeader}</label>
      ${tableView({ words, table, layout, kinds: this.#kinds, change })}`;
  }

  #peopleView(entries: readonly RosterEntry[]): TemplateResult {
    const { words, options, addsRepeats } = this;
    const repeats = repeatsIn(entries, options.known);
    const row = (entry: RosterEntry): TemplateResult => {
      const details = options.extras.map((kind) => {
        const value = entry[kind as keyof RosterEntry];
        return typeof value === "number" ? inDigitsOf(words.locale, value) : value;
      });
      const note = repeats.has(entry) && (addsRepeats ? words.keptRepeat : words.repeat);
      return html`<li><bdi class=${repeats.has(entry) && !addsRepeats ? "left-out" : ""}>${entry.name}</bdi>
        <span class="muted">${joined(words.locale, details)} ${note || nothing}</span></li>`;
    };
    const toggle = (): void => {
      this.addsRepeats = !addsRepeats;
    };
    const count = entries.length - (addsRepeats ? 0 : repeats.size);
    return html`<p class="caption" id="people" role="status">${words.found({ count })}</p>
      <ol class="preview" tabindex="0" aria-labelledby="people">${entries.map(row)}</ol>
      <label class="check" ?hidden=${repeats.size === 0}>
        <input type="checkbox" @change=${toggle} />${words.addRepeats({ count: repeats.size })}</label>`;
  }

  /** Her choices outlast a correction, but not a list of another shape. */
  #setText(text: string): void {
    const widthOf = (table?: Result<Table, Refusal>): unknown => table?.ok && table.value.width;
    const before = this.table;
    const lineCount = (lines = ""): number => lines.split("\n").length;
    if (lineCount(text) !== lineCount(this.text))
      this.choices = { ...this.choices, skipped: undefined };
    this.text = text;
    this.table = text.trim() ? parseTable(text, this.choices?.separator) : undefined;
    if (widthOf(this.table) !== widthOf(before)) this.#startOver();
  }

  #startOver(separator?: Separator): void {
    this.choices = { separator };
    this.table = this.text?.trim() ? parseTable(this.text, separator) : undefined;
  }

  async #open(file: File | undefined, encoding?: string): Promise<void> {
    if (file !== this.file) this.readings = undefined;
    this.file = file;
    if (!file) return;
    const text = file.size > MOST_FILE_BYTES ? TOO_LONG : await this.#read(file, encoding);
    this.text = text.ok ? text.value : "";
    this.#startOver();
    if (!text.ok) this.table = text;
  }

  async #read(file: File, encoding?: string): Promise<Result<string, Refusal>> {
    try {
      const text = await decodeFile(new Uint8Array(await file.arrayBuffer()), encoding);
      // A spreadsheet's own format has null bytes, and no text has.
      if (!text.includes("\0")) return ok(text);
    } catch (error) {
      if (error instanceof AmbiguousEncodingError) {
        this.readings = error.readings;
        return refuse("invalid-request", error.message, "ambiguous-encoding");
      }
    }
    return refuse("invalid-request", "The file is not text.", "roster-file", { file: file.name });
  }
}

define("rookery-roster", RosterElement);
