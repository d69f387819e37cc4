import { initialState, Task } from "@lit/task";
import { html } from "lit";
import type { NumbersWords } from "#texts/numbers";
import { requestJson } from "../../client/http.ts";
import { LIMITS } from "../../protocol/limits.ts";
import { onSubmit } from "../base/forms.ts";
import { fill, numeral } from "../base/language.ts";
import { define } from "../base/widget.ts";
import { outcomeOf, Tool } from "./tool.ts";

/** `<rookery-palindrome>`: a number in, whether it is a palindrome out. */
class PalindromeWidget extends Tool {
  static override properties = { query: { state: true } };

  declare private query: { number: string } | undefined;
  readonly #check = new Task(this, {
    args: () => [this.query],
    task: ([query]) =>
      query
        ? requestJson<{ palindrome: boolean }>(this.serverUrl, {
            path: "/v1/lucky/palindrome",
            query,
          })
        : initialState,
  });

  protected override content(words: NumbersWords): unknown {
    const { check, yes, no, hint } = words.palindrome;
    const { value, error } = outcomeOf(this.#check);
    const [number, palindrome] = [value && this.query?.number, value?.palindrome];
    const shown =
      number && numeral(this.locale, number.replace(/^(\d{12})\d{2,}(\d{12})$/, "$1…$2"));
    return html`<form class="stack" @submit=${onSubmit((field) => this.#ask(field("number")))}>
      <div class="row">${this.numberField(words)}<button class="primary" part="button">${check}</button></div>
      ${this.errorLine(words, error)}
      <div class="result ${palindrome ? "good" : ""}" part="result" role="status">
        <p class=${shown ? "" : "muted"}>
          ${shown ? fill(palindrome ? yes : no, { number: shown }) : hint}
        </p>
      </div>
    </form>`;
  }

  #ask(text: string): void {
    const number = this.readNumber(text, LIMITS.numberDigits);
    this.query = number ? { number } : undefined;
  }
}

define("rookery-palindrome", PalindromeWidget);
