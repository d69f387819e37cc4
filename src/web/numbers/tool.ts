import { type Task, TaskStatus } from "@lit/task";
import {
  type CSSResultGroup,
  html,
  type PropertyDeclarations,
  type TemplateResult,
  unsafeCSS,
} from "lit";
import { type NumbersWords, numbersArea } from "#texts/numbers";
import type { Answer, ClientError } from "../../client/http.ts";
import { toAsciiDigits } from "../../text/digits.ts";
import { explain, inDigitsOf } from "../base/language.ts";
import { textsOf } from "../base/texts.ts";
import { Widget } from "../base/widget.ts";
import styles from "./tool.css";

/** What a task's latest call gave. It has neither while the call is under way. */
export function outcomeOf<Value>(
  task: Pick<Task<never, Awaited<Answer<Value>>>, "status" | "value">,
): { value?: Value; error?: ClientError } {
  return (task.status === TaskStatus.COMPLETE && task.value) || {};
}

/** The base of the number widgets that call the API. Each shows one answer or one error. */
export abstract class Tool extends Widget<NumbersWords> {
  static override properties: PropertyDeclarations = { mistake: { state: true } };
  static override styles: CSSResultGroup = [Widget.styles, unsafeCSS(styles)];

  /** What is wrong with the visitor's entry. A function, so that it follows a change of language. */
  declare protected mistake: ((words: NumbersWords) => string) | undefined;
  protected override readonly texts = textsOf(numbersArea);

  /** Typed text as ASCII digits with no leading zeros. Anything else shows a mistake and gives null. */
  protected readNumber(text: string, most: number): string | null {
    const digits = toAsciiDigits(text)
      .replace(/\p{Cf}/gu, "")
      .replace(/^0+(?=\d)/, "");
    if (!/^\d+$/.test(digits)) this.mistake = (words) => words.notDigits;
    else if (digits.length > most) this.mistake = (words) => words.tooLong({ most });
    else this.mistake = undefined;
    return this.mistake ? null : digits;
  }

  protected digits(value: string | number): string {
    return inDigitsOf(this.locale, value);
  }

  protected numberField(words: NumbersWords, disabled = false): TemplateResult {
    return html`<label class="grow">
      <span class="caption">${words.number}</span>
      <input class="input" part="input" name="number" inputmode="numeric" autocomplete="off" ?disabled=${disabled} />
    </label>`;
  }

  protected errorLine(words: NumbersWords, refusal?: ClientError): TemplateResult {
    const text = this.mistake?.(words) ?? (refusal && explain(refusal, words.errors, this.locale));
    return html`<p class="error" part="error" role="alert">${text}</p>`;
  }
}
