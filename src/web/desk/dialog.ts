import { html, type TemplateResult } from "lit";
import { ref } from "lit/directives/ref.js";
import type { ClientError } from "../../client/index.ts";
import { onSubmit } from "../base/forms.ts";
import type { Desk, Question } from "./desk.ts";

/** One question, asked in the browser's own modal dialog. */
export class Dialog {
  #resolve = (_isDone: boolean): void => {};
  readonly closed = new Promise<boolean>((resolve) => {
    this.#resolve = resolve;
  });
  readonly #desk: Desk;
  readonly #question: Question;
  #element: HTMLDialogElement | undefined;
  #state: "asking" | "busy" | "closed" = "asking";
  #error: ClientError | null = null;

  constructor(desk: Desk, question: Question) {
    this.#desk = desk;
    this.#question = question;
  }

  view(): TemplateResult | null {
    if (this.#state === "closed") return null;
    const { title, body, action, isDestructive } = this.#question;
    const isBusy = this.#state === "busy";
    return html`<dialog aria-labelledby="question" ${ref(this.#open)} @cancel=${this.#cancel} @close=${this.#reopen}>
      <form class="stack" @submit=${onSubmit((field) => this.#act(field))}>
        <h2 class="title" id="question">${title}</h2>
        ${body?.()}
        <p class="error" role="alert">${this.#error && this.#desk.explain(this.#error)}</p>
        <div class="wrap answers">
          <button type="button" aria-disabled=${isBusy} @click=${this.#cancel}>${this.#desk.words.cancel}</button>
          <button class="primary ${isDestructive ? "danger" : ""}" aria-disabled=${isBusy}>${action}</button>
        </div>
      </form>
    </dialog>`;
  }

  readonly #open = (element?: Element): void => {
    if (!(element instanceof HTMLDialogElement)) return;
    this.#element = element;
    // Lit calls this before the element is in the page.
    queueMicrotask(() => element.showModal());
  };

  readonly #cancel = (event: Event): void => {
    event.preventDefault();
    if (this.#state === "asking") this.#close(false);
  };

  /** A browser obeys a second Escape even while the answer is awaited, which would hide a refusal. */
  readonly #reopen = (): void => {
    if (this.#state !== "closed") this.#element?.showModal();
  };

  async #act(field: (name: string) => string): Promise<void> {
    if (this.#state !== "asking") return;
    this.#state = "busy";
    this.#error = null;
    this.#desk.redraw();
    const answer = await this.#question.act(field);
    this.#state = "asking";
    if (answer.ok) this.#close(true);
    else this.#error = answer.error;
    this.#desk.redraw();
  }

  #close(isDone: boolean): void {
    this.#element?.close();
    this.#state = "closed";
    this.#resolve(isDone);
    this.#desk.redraw();
  }
}
