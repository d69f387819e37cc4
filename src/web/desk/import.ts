import { html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import type { ClientError } from "../../client/index.ts";
import { LIMITS } from "../../protocol/limits.ts";
import { encodingOptions } from "../base/encoding-options.ts";
import { checkField, selectField, textField } from "../base/fields.ts";
import { fileField } from "../base/file-field.ts";
import { button, onSubmit, textOf } from "../base/forms.ts";
import { fill } from "../base/language.ts";
import { importOnce } from "../base/on-demand.ts";
import { explainAtDesk, type Field, Panel, type Section, type Words } from "./desk.ts";
import type { Fault, Progress, Unclear } from "./import-files.ts";
import { openLabelField, openLabelIn } from "./open-label.ts";
import { explainPgnFault } from "./pgn-faults.ts";

/** It brings the PGN reader and the encoding detector, which are large. */
const importer = importOnce(() => import("./import-files.ts"));

const FAULTS_SHOWN = 100;

class ImportPanel extends Panel {
  static override properties = {
    progress: { state: true },
    running: { state: true },
    error: { state: true },
    label: { state: true },
    unclear: { state: true },
  };

  declare private progress: Progress | undefined;
  /** Stops the import that is under way. */
  declare private running: AbortController | undefined;
  declare private label: string | undefined;
  declare private unclear: Unclear | undefined;
  declare private error: ClientError | undefined;
  /** The encoding that she has picked for each unclear file. */
  readonly #readings = new Map<File, string>();

  override get unsavedWork(): string | undefined {
    return this.running && this.words.import.unsaved;
  }

  /** She has signed out, so nothing may go on with her key. */
  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.running?.abort();
  }

  protected override render(): TemplateResult {
    const words = this.words.import;
    const { unclear } = this;
    return html`<form class="stack" @submit=${onSubmit((field, form) => this.#start(field, form))}>
        ${fileField(words.files, { name: "files", multiple: true, required: true, change: () => this.#forgetEncoding() })}
        <div class="fields">
          <div class="grow" @input=${(event: Event) => {
            this.label = textOf(event).trim();
          }}>${textField("label", this.words.label, { maxlength: LIMITS.nameCharacters })}</div>
          ${keyed(unclear, selectField("encoding", words.encoding, encodingOptions(words.detect, unclear?.readings)))}
          ${textField("letters", words.letters, { placeholder: "KQRBN" })}
        </div>
        <p class="muted">${words.hint}</p>
        ${checkField("public", words.public)} ${openLabelField(this.desk, this.label)}
        <button class="primary" part="button" aria-disabled=${Boolean(this.running)}>${words.start}</button>
      </form>
      ${this.progress ? this.#progressView(this.progress) : nothing}
      <p class="error" role="alert">${this.error && explainAtDesk(this.error, this.words)}
        ${unclear ? unclearView(unclear, this.words) : nothing}</p>`;
  }

  #forgetEncoding(): void {
    this.unclear = undefined;
    this.#readings.clear();
  }

  /** An answer to the question holds for that file alone, and an encoding chosen unasked for all. */
  #encodingsOf(files: readonly File[], chosen: string): ReadonlyMap<File, string> {
    if (chosen && !this.unclear) return new Map(files.map((file) => [file, chosen]));
    if (chosen && this.unclear) this.#readings.set(this.unclear.file, chosen);
    return this.#readings;
  }

  #progressView({ imported, duplicates, faults, fraction }: Progress): TemplateResult {
    const { words, running } = this;
    return html`<progress aria-label=${words.import.title} .value=${fraction}></progress>
      <p role="status">${words.import.summary({ imported, duplicates, failed: faults.length })}
        ${running ? nothing : fraction < 1 ? words.import.stopped : words.done}</p>
      ${running ? button(words.import.stop, () => running.abort()) : nothing}
      <ul class="items muted">${faults.slice(0, FAULTS_SHOWN).map((fault) => faultView(fault, words))}</ul>`;
  }

  async #start(field: Field, form: HTMLFormElement): Promise<void> {
    if (this.running) return;
    const files = [...(form.querySelector("input")?.files ?? [])];
    const running = new AbortController();
    const report = (progress: Progress): void => {
      this.progress = progress;
    };
    this.running = running;
    this.progress = this.error = undefined;
    const { findUnclear, importFiles } = await importer();
    const encodings = this.#encodingsOf(files, field("encoding"));
    const unclear = await findUnclear(files.filter((file) => !encodings.has(file)));
    this.unclear = unclear;
    const opened = unclear ? undefined : await openLabelIn(this.desk, field);
    if (!opened?.ok) {
      [this.running, this.error] = [undefined, opened?.error];
      return;
    }
    const done = await importFiles(
      this.desk,
      files,
      { signal: running.signal, report },
      encodings,
      {
        label: field("label") || undefined,
        visibility: field("public") ? "public" : "unlisted",
        pieceLetters: field("letters") || undefined,
      },
    );
    this.running = undefined;
    if (!done.ok) this.error = done.error;
  }
}

function unclearView({ file, readings: [one, other] }: Unclear, words: Words): unknown {
  return fill(words.import.unclear, { file: file.name, one: one.sample, other: other.sample });
}

function faultView(fault: Fault, words: Words): TemplateResult {
  const { file, line } = fault;
  return html`<li><bdi dir="ltr"><bdi>${file}</bdi>:${line}</bdi>: ${explainPgnFault(fault, words)}</li>`;
}

export const IMPORT: Section = {
  id: "import",
  title: (words) => words.import.title,
  panel: ImportPanel,
};
