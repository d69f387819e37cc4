// Labelled fields, for forms that are read with `onSubmit`. A field keeps what is typed in it until
// it is given another value. The attribute is set as well, since that is what a reset restores.
import { html, nothing, type TemplateResult } from "lit";
import { toAsciiDigits } from "../../text/digits.ts";

interface TextOptions {
  readonly value?: string | number;
  readonly required?: boolean;
  readonly maxlength?: number;
  readonly pattern?: string;
  readonly placeholder?: string;
}

export function textField(name: string, label: string, options: TextOptions = {}): TemplateResult {
  const { value = "", required, maxlength, pattern, placeholder } = options;
  return html`<label class="grow"><span class="caption">${label}</span>
    <input class="input" part="input" name=${name} value=${value} .value=${value} dir="auto" autocomplete="off"
      ?required=${required} maxlength=${maxlength ?? nothing} pattern=${pattern ?? nothing}
      placeholder=${placeholder ?? nothing} /></label>`;
}

interface NumberOptions extends Pick<TextOptions, "value" | "required" | "placeholder"> {
  readonly min: number;
  readonly max: number;
}

/** A whole number, in the digits of any of the languages. `numberIn` reads it. */
export function numberField(name: string, label: string, options: NumberOptions): TemplateResult {
  const { value = "", placeholder, required, min, max } = options;
  return html`<label class="grow"><span class="caption">${label}</span>
    <input class="input" part="input" name=${name} value=${value} .value=${value} inputmode="numeric" autocomplete="off"
      ?required=${required} data-min=${min} data-max=${max} placeholder=${placeholder ?? nothing} /></label>`;
}

export function numberIn(text: string): number | undefined {
  return text ? Number(toAsciiDigits(text)) : undefined;
}

export type Option = readonly [value: string, label: string];

export function selectField(
  name: string,
  label: string,
  options: readonly Option[],
  chosen?: string,
): TemplateResult {
  return html`<label class="grow"><span class="caption">${label}</span>
    <select part="input" name=${name}>
      ${options.map(([value, text]) => html`<option value=${value} ?selected=${value === chosen} .selected=${value === chosen}>${text}</option>`)}
    </select></label>`;
}

export function checkField(name: string, label: string, checked: boolean = false): TemplateResult {
  return html`<label class="check"><input type="checkbox" name=${name} ?checked=${checked} .checked=${checked} />${label}</label>`;
}
