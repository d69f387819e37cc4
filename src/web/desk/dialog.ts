import { html, nothing, type TemplateResult } from "lit";
import type { ClientError } from "../../client/index.ts";
import { onSubmit } from "../base/forms.ts";
import { define } from "../base/widget.ts";
import { DeskPart, explainAtDesk, type Field, type Question } from "./desk.ts";

/** One question, asked in the browser's own modal dialog. It fires `closed` when it is over. */
export class Dialog extends DeskPart {
  static override properties = {
    entered: { state: true },
    isBusy: { state: true },
    progress: { state: true },
    error: { state: true },
  };

  declare question: Question;
  /** The form's fields, once the owner has changed one. */
  declare private entered: FormData | undefined;
  declare private isBusy: boolean | undefined;
  declare private progress: string | undefined;
  declare private error: ClientError | undefined;
  #isClosed = false;

  get hasUnsavedWork(): boolean {
    return this.entered !== undefined || Boolean(this.isBusy);
  }

  get #dialog(): HTMLDialogElement {
    return this.firstElementChild as HTMLDialogElement;
  }

  /** For Escape and Back, which unlike the Cancel button are often pressed with something else in mind. */
  leave(): void {
    const { unsavedForm, goOn } = this.words;
    if (!this.isBusy && (!this.entered || confirm(`${unsavedForm}\n${goOn}`))) this.#close();
  }

  protected override firstUpdated(): void {
    this.#dialog.showModal();
  }

  protected override render(): TemplateResult {
    const { words, isBusy = false, error, progress } = this;
    const { title, body, action, isDestructive } = this.question;
    return html`<dialog aria-labelledby="question" @cancel=${this.#cancel} @close=${this.#reopen}>
      <form class="stack" @input=${this.#noteChange} @submit=${onSubmit((field, form) => this.#act(field, form))}>
        <h2 class="title" id="question">${title}</h2>
        ${body?.((name) => `${this.entered?.get(name) ?? ""}`)}
        ${progress ? html`<p role="status">${progress}</p>` : nothing}
        <p class="error" role="alert">${error && explainAtDesk(error, words)}</p>
        <div class="wrap answers">
          <button type="button" part="button" aria-disabled=${isBusy} @click=${() => isBusy || this.#close()}>${words.cancel}</button>
          <button class="primary ${isDestructive ? "danger" : ""}" part="button" aria-disabled=${isBusy}>${action}</button>
        </div>
      </form>
    </dialog>`;
  }

  #noteChange({ currentTarget }: Event): void {
    this.entered = new FormData(currentTarget as HTMLFormElement);
    this.error = undefined;
  }

  #cancel(event: Event): void {
    // A file field's own `cancel` bubbles up to the dialog.
    if (event.target instanceof HTMLInputElement) return;
    event.preventDefault();
    this.leave();
  }

  /** A browser obeys a second Escape even while the answer is awaited, which would hide a refusal. */
  #reopen(): void {
    if (!this.#isClosed) this.#dialog.showModal();
  }

  async #act(field: Field, form: HTMLFormElement): Promise<void> {
    if (this.isBusy) return;
    this.isBusy = true;
    this.error = undefined;
    const report = (progress: string): void => {
      this.progress = progress;
    };
    const answer = await this.question.act(field, { form, report });
    this.isBusy = false;
    if (answer.ok) {
      this.#close();
      this.question.done?.(answer.value);
    } else this.error = answer.error;
  }

  #close(): void {
    this.#isClosed = true;
    this.entered = undefined;
    this.#dialog.close();
    this.dispatchEvent(new Event("closed"));
  }
}

define("rookery-desk-dialog", Dialog);
