import { html, nothing, type TemplateResult } from "lit";
import type { ClientError } from "../../client/index.ts";
import { LIMITS } from "../../protocol/limits.ts";
import { checkField, type Option, selectField, textField } from "../base/fields.ts";
import { button, onSubmit } from "../base/forms.ts";
import { fill, inDigitsOf } from "../base/language.ts";
import { importOnce } from "../base/on-demand.ts";
import type { Desk, Panel, Section } from "./desk.ts";
import { faultView } from "./import-fault.ts";
import type { Progress } from "./import-files.ts";

/** It brings the PGN reader and the encoding detector, which are large. */
const importer = importOnce(() => import("./import-files.ts"));

const ENCODINGS = [
  "UTF-8",
  "Windows-1250",
  "Windows-1251",
  "Windows-1252",
  "Windows-1253",
  "Windows-1254",
  "Windows-1255",
  "Windows-1256",
  "KOI8-R",
  "GB18030",
];
const FAULTS_SHOWN = 100;

class Import implements Panel {
  readonly #desk: Desk;
  #progress: Progress | null = null;
  #isRunning = false;
  #error: ClientError | null = null;

  constructor(desk: Desk) {
    this.#desk = desk;
  }

  refresh(): void {}

  close(): void {
    if (this.#progress) this.#progress.isStopped = true;
  }

  view(): TemplateResult {
    const { words: all } = this.#desk;
    const words = all.import;
    const encodings = ENCODINGS.map((name): Option => [name, name]);
    return html`<form class="stack" @submit=${onSubmit((field, form) => this.#start(field, form))}>
        <label><span class="caption">${words.files}</span>
          <input class="input" type="file" name="files" multiple required /></label>
        <div class="fields">
          ${textField("label", all.label, { maxlength: LIMITS.nameCharacters })}
          ${selectField("encoding", words.encoding, [["", words.detect], ...encodings])}
          ${textField("letters", words.letters, { placeholder: "KQRBN" })}
        </div>
        <p class="muted">${words.hint}</p>
        ${checkField("public", words.public)}
        <button class="primary" aria-disabled=${this.#isRunning}>${words.start}</button>
      </form>
      ${this.#progress ? this.#progressView(this.#progress) : nothing}
      <p class="error" role="alert">${this.#error && this.#desk.explain(this.#error)}</p>`;
  }

  #progressView(progress: Progress): TemplateResult {
    const { words, locale } = this.#desk;
    const [imported, duplicates, failed] = [
      progress.imported,
      progress.duplicates,
      progress.faults.length,
    ].map((count) => inDigitsOf(locale, count));
    return html`<progress aria-label=${words.import.title} .value=${progress.fraction}></progress>
      <p role="status">${fill(words.import.summary, { imported, duplicates, failed })}
        ${this.#isRunning ? nothing : progress.fraction < 1 ? words.import.stopped : words.done}</p>
      ${this.#isRunning ? button(words.import.stop, () => this.close()) : nothing}
      <ul class="items muted">${progress.faults.slice(0, FAULTS_SHOWN).map((fault) => faultView(fault, words.game))}</ul>`;
  }

  async #start(field: (name: string) => string, form: HTMLFormElement): Promise<void> {
    if (this.#isRunning) return;
    const files = new FormData(form).getAll("files").filter((file) => file instanceof File);
    const progress = { imported: 0, duplicates: 0, faults: [], fraction: 0, isStopped: false };
    this.#progress = progress;
    this.#isRunning = true;
    this.#error = null;
    this.#desk.redraw();
    const { importFiles } = await importer();
    const done = await importFiles(this.#desk, files, progress, {
      label: field("label") || undefined,
      visibility: field("public") ? "public" : "unlisted",
      encoding: field("encoding") || undefined,
      pieceLetters: field("letters") || undefined,
    });
    this.#isRunning = false;
    if (!done.ok) this.#error = done.error;
    this.#desk.redraw();
  }
}

export const IMPORT: Section = {
  id: "import",
  title: ({ words }) => words.import.title,
  open: (desk) => new Import(desk),
};
