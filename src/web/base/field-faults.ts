// Says which field keeps a form from being sent, and what it takes. A browser's own bubble names no
// field, speaks the browser's language and not the page's, and cannot read Persian digits.
import { type ValidationWords, validationArea } from "#texts/validation";
import { toAsciiDigits } from "../../text/digits.ts";
import { withoutDirectionMarks } from "../../text/direction-marks.ts";
import { localeOf } from "./language.ts";
import { textsOf } from "./texts.ts";

type Field = HTMLInputElement;
type Fault = (words: ValidationWords, field: string) => string;

const loadWords = textsOf(validationArea);

function faultOf({
  value,
  required,
  validity,
  dataset: { min, max, maxlength },
}: Field): Fault | undefined {
  const text = toAsciiDigits(withoutDirectionMarks(value)).trim();
  if (validity.valueMissing || (required && !text))
    return (words, field) => words.missing({ field });
  if (!validity.valid) return (words, field) => words.invalid({ field });
  if (text.length > Number(maxlength))
    return (words, field) => words.tooLong({ field, most: Number(maxlength) });
  if (!text || !max) return undefined;
  const range = { min: Number(min), max: Number(max) };
  const fits = /^\d+$/.test(text) && Number(text) >= range.min && Number(text) <= range.max;
  return fits ? undefined : (words, field) => words.range({ field, ...range });
}

function labelOf({ labels, ariaLabel, name }: Field): string {
  const label = labels?.[0]?.querySelector(".caption") ?? labels?.[0];
  return label?.textContent.trim() ?? ariaLabel ?? name;
}

function clear(form: HTMLFormElement): void {
  form.querySelector(".field-fault")?.remove();
  form.querySelector("[aria-invalid]")?.removeAttribute("aria-invalid");
}

async function show(form: HTMLFormElement, field: Field, fault: Fault): Promise<void> {
  const words = await loadWords(localeOf(field));
  clear(form);
  const note = document.createElement("p");
  note.className = "error field-fault";
  note.setAttribute("role", "alert");
  note.textContent = fault(words, labelOf(field));
  // Under the whole row, since a field in a row is too narrow for a sentence.
  const place = field.closest(".fields, .row") ?? field.closest("label") ?? field;
  if (form.contains(place) && place !== form) place.after(note);
  else form.append(note);
  field.setAttribute("aria-invalid", "true");
  field.focus();
  note.scrollIntoView({ block: "nearest" });
}

/**
 * Checks every form in this root as it is sent. A number's range is in `data-min` and `data-max`.
 * A long text takes `data-maxlength`, since `maxlength` would cut a paste without a word.
 */
export function explainFieldFaults(root: EventTarget): void {
  const listen = (types: string[], handle: (form: HTMLFormElement, event: Event) => void): void => {
    const listener = (event: Event): void => {
      const form = (event.target as Element).closest("form");
      if (form) handle(form, event);
    };
    for (const type of types) root.addEventListener(type, listener, true);
  };
  listen(["input", "reset", "submit"], clear);
  listen(["invalid", "submit"], (form, event) => {
    for (const field of form.querySelectorAll<Field>("input, textarea, select")) {
      const fault = field.willValidate && !field.closest("[hidden]") && faultOf(field);
      if (!fault) continue;
      event.preventDefault();
      event.stopPropagation();
      show(form, field, fault);
      return;
    }
  });
}
