import { html, nothing, type TemplateResult } from "lit";
import type { ClientError } from "../../client/index.ts";
import { IMPORT_LIMITS } from "../../protocol/import-limits.ts";
import { LIMITS } from "../../protocol/limits.ts";
import { ENCODINGS } from "../../text/encoding.ts";
import type { ErrorMessages } from "../../text/messages.ts";
import { checkField, type Option, selectField, textField } from "../base/fields.ts";
import { button, onSubmit } from "../base/forms.ts";
import { explainRefusal } from "../base/game-text.ts";
import { importOnce } from "../base/on-demand.ts";
import { explainAtDesk, type Field, Panel, type Section, type Words } from "./desk.ts";
import type { Fault, Progress } from "./import-files.ts";

/** It brings the PGN reader and the encoding detector, which are large. */
const importer = importOnce(() => import("./import-files.ts"));

const FAULTS_SHOWN = 100;

class ImportPanel extends Panel {
  static override properties = {
    progress: { state: true },
    running: { state: true },
    error: { state: true },
  };

  declare private progress: Progress | undefined;
  /** Stops the import that is under way. */
  declare private running: AbortController | undefined;
  declare private error: ClientError | undefined;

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
    const encodings = ENCODINGS.map((name): Option => [name, name]);
    return html`<form class="stack" @submit=${onSubmit((field, form) => this.#start(field, form))}>
        <label><span class="caption">${words.files}</span>
          <input class="input" type="file" name="files" multiple required /></label>
        <div class="fields">
          ${textField("label", this.words.label, { maxlength: LIMITS.nameCharacters })}
          ${selectField("encoding", words.encoding, [["", words.detect], ...encodings])}
          ${textField("letters", words.letters, { placeholder: "KQRBN" })}
        </div>
        <p class="muted">${words.hint}</p>
        ${checkField("public", words.public)}
        <button class="primary" part="button" aria-disabled=${Boolean(this.running)}>${words.start}</button>
      </form>
      ${this.progress ? this.#progressView(this.progress) : nothing}
      <p class="error" role="alert">${this.error && explainAtDesk(this.error, this.words)}</p>`;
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
    const files = new FormData(form).getAll("files").filter((file) => file instanceof File);
    const running = new AbortController();
    const report = (progress: Progress): void => {
      this.progress = progress;
    };
    this.running = running;
    this.progress = this.error = undefined;
    const { importFiles } = await importer();
    const done = await importFiles(
      this.desk,
      files,
      { signal: running.signal, report },
      {
        label: field("label") || undefined,
        visibility: field("public") ? "public" : "unlisted",
        encoding: field("encoding") || undefined,
        pieceLetters: field("letters") || undefined,
      },
    );
    this.running = undefined;
    if (!done.ok) this.error = done.error;
  }
}

function faultView(fault: Fault, words: Words): TemplateResult {
  const { file, line, move, detail } = fault;
  const place = html`<bdi dir="ltr"><bdi>${file}</bdi>:${line}</bdi>`;
  // The server's own sentence is in English, and has more advice than ours.
  if (words.locale === "en") return html`<li>${place}: ${detail}</li>`;
  const params = {
    ...IMPORT_LIMITS,
    kibibytes: IMPORT_LIMITS.gameBytes / 1024,
    ...fault.params,
    // What is wrong inside a FEN or a rule document is told in those formats' English terms.
    cause: detail,
  };
  const faults: ErrorMessages = words.import.faults;
  const game = { ...words.game, errors: { ...words.game.errors, ...faults } };
  return html`<li>${place}: ${move ? html`<bdi dir="ltr">${move}</bdi>: ` : nothing}
    ${explainRefusal({ ...fault, params }, game)}</li>`;
}

export const IMPORT: Section = {
  id: "import",
  title: (words) => words.import.title,
  panel: ImportPanel,
};
