import { type CSSResultGroup, css, html, LitElement } from "lit";
import english from "#texts/en/validation";
import { type NumbersWords, numbersArea } from "#texts/numbers";
import { type ValidationWords, validationArea } from "#texts/validation";
import { toAsciiDigits } from "../../text/digits.ts";
import { withoutDirectionMarks } from "../../text/direction-marks.ts";
import type { FormField } from "../api.ts";
import { textOf } from "../base/forms.ts";
import { textsOf } from "../base/texts.ts";
import { define, Widget } from "../base/widget.ts";

type Words = NumbersWords & { validation: ValidationWords };

/** `<rookery-number>`: a form field for a whole number above 0. It never calls the server. */
class NumberField extends Widget<Words> implements FormField {
  static formAssociated = true;
  static override shadowRootOptions = { ...LitElement.shadowRootOptions, delegatesFocus: true };
  static override properties = {
    label: {},
    name: { reflect: true },
    disabled: { type: Boolean, reflect: true },
    defaultValue: { attribute: "value" },
    typed: { state: true },
    showsMessage: { state: true },
    isDisabled: { state: true },
  };
  static override styles: CSSResultGroup = [
    Widget.styles,
    // A field among the page's own needs no card, and its label takes the page's colour.
    css`
      :host { max-width: var(--rookery-max-width, 30em); }
      .card { padding: 0; border: 0; background: none; color: inherit; }
      .input { color: var(--_text); }
      .input[aria-invalid="true"] { border-color: var(--_danger); }
      .error { width: fit-content; margin-top: 0.3em; padding: 0.1em 0.5em; border-radius: 0.4em; background: var(--_background); }
    `,
  ];

  declare label: string | null | undefined;
  declare name: string | null | undefined;
  declare disabled: boolean | undefined;
  declare defaultValue: string | null | undefined;

  /** Null until someone types or a script sets the value. */
  declare private typed: string | null | undefined;
  /** The error is shown only once the field has been left or its form submitted. */
  declare private showsMessage: boolean | undefined;
  /** By its own attribute, or by a fieldset around it. */
  declare private isDisabled: boolean | undefined;

  protected override readonly texts = textsOf(numbersArea, { validation: validationArea });
  readonly #internals = this.attachInternals();

  constructor() {
    super();
    this.addEventListener("invalid", () => this.#showMessage());
    // A script may have set the value before this class arrived.
    const early = Object.getOwnPropertyDescriptor(this, "value");
    if (early && Reflect.deleteProperty(this, "value")) this.typed = `${early.value ?? ""}`;
  }

  /** In ASCII digits, whichever were typed. */
  get value(): string {
    return toAsciiDigits(withoutDirectionMarks(this.#text)).trim();
  }

  set value(text: string) {
    this.#setText(`${text ?? ""}`);
  }

  get form(): HTMLFormElement | null {
    return this.#internals.form;
  }

  get validity(): ValidityState {
    return this.#internals.validity;
  }

  get validationMessage(): string {
    return this.#internals.validationMessage;
  }

  checkValidity(): boolean {
    return this.#internals.checkValidity();
  }

  reportValidity(): boolean {
    return this.#internals.reportValidity();
  }

  formResetCallback(): void {
    this.showsMessage = false;
    this.#setText(null);
  }

  formDisabledCallback(disabled: boolean): void {
    // This can be called from within an update, where a change would start no new one.
    queueMicrotask(() => {
      this.isDisabled = disabled;
    });
  }

  formStateRestoreCallback(text: string): void {
    this.#setText(text);
  }

  /** The field must take input and be validated at once. Only its default label has to wait. */
  protected override placeholder(): unknown {
    return this.content(null);
  }

  protected override content(words: Words | null): unknown {
    const message = this.showsMessage && !this.isDisabled ? this.#problem : "";
    const outer = this.#internals.labels[0]?.textContent?.trim();
    return html`<label>
        <span class=${this.label || !outer ? "caption" : "unseen"} part="label">
          ${this.label || outer || words?.number}
        </span>
        <input class="input" part="input" inputmode="numeric" autocomplete="off" aria-required="true"
          aria-invalid=${message !== ""} aria-describedby="message"
          .value=${this.#text} ?disabled=${this.isDisabled}
          @input=${(event: Event) => this.#setText(textOf(event))}
          @change=${() => this.dispatchEvent(new Event("change", { bubbles: true }))}
          @blur=${() => this.#showMessage()}
          @keydown=${(event: KeyboardEvent) => this.#submitOnEnter(event)} />
      </label>
      <p class="error" part="error" id="message" role="alert">${message || null}</p>`;
  }

  protected override updated(): void {
    this.#updateForm();
  }

  get #text(): string {
    return this.typed ?? this.defaultValue ?? "";
  }

  get #problem(): string {
    const { value } = this;
    const { required, notPositive } = this.words?.validation ?? english;
    if (value === "") return required;
    return /^0*[1-9]\d*$/.test(value) ? "" : notPositive;
  }

  #setText(text: string | null): void {
    this.typed = text;
    this.#updateForm();
  }

  #showMessage(): void {
    this.showsMessage = true;
  }

  #updateForm(): void {
    const { value } = this;
    const message = this.#problem;
    const flags = { valueMissing: value === "", badInput: value !== "" && message !== "" };
    this.#internals.setFormValue(value, this.#text);
    this.#internals.setValidity(
      flags,
      message,
      this.shadowRoot?.querySelector("input") ?? undefined,
    );
  }

  /** An input in a shadow root belongs to no form, so Enter would do nothing. */
  #submitOnEnter({ key, isComposing }: KeyboardEvent): void {
    if (key !== "Enter" || isComposing || !this.form) return;
    const controls = [...this.form.elements] as HTMLButtonElement[];
    const submitter = controls.find(({ type }) => type === "submit");
    if (submitter) submitter.click();
    else this.form.requestSubmit();
  }
}

define("rookery-number", NumberField);
