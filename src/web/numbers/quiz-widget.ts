import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import type { NumbersWords } from "#texts/numbers";
import { type Call, type ClientError, newToken, requestJson } from "../../client/http.ts";
import { type PatternKey, QUIZ_NUMBER_DIGITS, type Quiz } from "../../protocol/quiz.ts";
import { onSubmit } from "../base/forms.ts";
import { fill, joined } from "../base/language.ts";
import { readStorage, writeStorage } from "../base/storage.ts";
import { Viewport } from "../base/viewport.ts";
import { define } from "../base/widget.ts";
import { Tool } from "./tool.ts";

/** Every call is safe to repeat, since a repeated try or attempt costs nothing. */
function quizCall(route = "", json?: object): Call {
  const id = readStorage<string>("browser", "visitor") ?? newToken();
  writeStorage("browser", "visitor", id);
  return {
    method: json ? "POST" : "GET",
    path: `/v1/lucky/quiz${route}`,
    headers: { "X-Visitor": id },
    json,
    repeatable: true,
  };
}

type Move = "tries" | "attempts";

/** `<rookery-quiz>`: try numbers, then name the month's pattern. */
class QuizWidget extends Tool {
  static override properties = {
    quiz: { state: true },
    lastTry: { state: true },
    guessedWrong: { state: true },
    refusal: { state: true },
    errorAt: { state: true },
    waiting: { state: true },
  };

  declare private quiz: Quiz | undefined;
  declare private lastTry: Quiz["tries"][number] | null | undefined;
  declare private guessedWrong: boolean | undefined;
  declare private refusal: ClientError | undefined;
  /** The form that the error is shown under. */
  declare private errorAt: Move | undefined;
  /** Numbers that have been entered and not answered yet. */
  declare private waiting: readonly string[] | undefined;
  /** Calls go one after another, so that none is dropped and the counts arrive in order. */
  #queue = new Viewport(this).reached();

  protected override willUpdate(changed: PropertyValues): void {
    if (!this.hasUpdated || changed.has("server")) this.#load();
  }

  protected override content(words: NumbersWords): unknown {
    const quiz = this.quiz;
    if (!quiz) {
      const retry = html`<button part="button" @click=${() => this.#load()}>${words.quiz.retry}</button>`;
      return html`<div class="stack">
        ${this.errorLine(words, this.refusal)} ${this.refusal ? retry : html`<p class="muted">${words.quiz.loading}</p>`}
      </div>`;
    }
    // The quiz changes with the Gregorian month, whichever calendar the language prefers.
    const month = new Date(quiz.month).toLocaleDateString(this.locale, {
      month: "long",
      timeZone: "UTC",
      calendar: "gregory",
    });
    const isOpen = !quiz.solved && quiz.attemptsLeft > 0;
    return html`<div class="stack">
      <div>
        <p class="title">${fill(words.quiz.title, { month })}</p>
        <p class="muted">${words.quiz.intro}</p>
      </div>
      ${this.#triesView(quiz, words)} ${isOpen ? this.#guessView(quiz, words) : nothing}
      ${this.errorAt === "attempts" ? this.errorLine(words, this.refusal) : nothing} ${this.#verdict(quiz, words)}
    </div>`;
  }

  #triesView({ tries, triesLeft }: Quiz, words: NumbersWords): TemplateResult {
    const say = ({ number, lucky }: Quiz["tries"][number]): unknown =>
      fill(lucky ? words.quiz.lucky : words.quiz.unlucky, { number: this.digits(number) });
    const chips = tries.map(
      (tried) => html`<li class=${tried.lucky ? "lucky" : ""}>
        <span aria-hidden="true">${tried.lucky ? "✓" : "✗"} ${this.digits(tried.number)}</span>
        <span class="unseen">${say(tried)}</span>
      </li>`,
    );
    for (const number of new Set(this.waiting)) chips.push(html`<li>… ${this.digits(number)}</li>`);
    return html`<form class="row" @submit=${onSubmit((field, form) => this.#try(field("number"), form))}>
        ${this.numberField(words, triesLeft === 0)}
        <button part="button" ?disabled=${triesLeft === 0}>${words.quiz.try}</button>
      </form>
      ${this.errorAt === "tries" ? this.errorLine(words, this.refusal) : nothing}
      <p class="muted" role="status">
        ${joined(this.locale, [this.lastTry && html`<b>${say(this.lastTry)}</b>`, words.quiz.triesLeft({ count: triesLeft })])}
      </p>
      ${chips.length > 0 ? html`<ul class="tries">${chips}</ul>` : nothing}`;
  }

  #guessView({ choices, attempts, attemptsLeft }: Quiz, words: NumbersWords): TemplateResult {
    return html`<form class="stack" @submit=${onSubmit((field, form) => this.#guess(field("pattern") as PatternKey, form))}>
      <fieldset>
        <legend class="caption">${words.quiz.which}</legend>
        <div class="choices">
          ${choices.map(
            ({ key, label }) => html`<label class="choice" part="choice">
              <input type="radio" name="pattern" value=${key}
                aria-labelledby=${key} aria-describedby="${key}-hint"
                ?disabled=${attempts.some(({ pattern }) => pattern === key)} />
              <span id=${key}>${words.quiz.patterns[key] ?? label}</span>
              <small id="${key}-hint">${words.quiz.hints[key]}</small>
            </label>`,
          )}
        </div>
      </fieldset>
      <button class="primary" part="button">${words.quiz.guess}</button>
      <p class="muted">${fill(words.quiz.attemptsLeft, { count: attemptsLeft })}</p>
    </form>`;
  }

  #verdict({ solved, choices, attempts, attemptsLeft }: Quiz, words: NumbersWords): TemplateResult {
    const key = attempts.find(({ correct }) => correct)?.pattern;
    const pattern =
      key && (words.quiz.patterns[key] ?? choices.find((each) => each.key === key)?.label);
    const failure = attemptsLeft === 0 ? words.quiz.lost : this.guessedWrong && words.quiz.wrong;
    const text = solved ? fill(words.quiz.solved, { pattern: pattern ?? "" }) : failure;
    return html`<div class=${text ? `result ${solved ? "good" : ""}` : "unseen"} part="result" role="status">
      <p>${text || nothing}</p>
    </div>`;
  }

  #enqueue(task: () => Promise<void>): void {
    this.#queue = this.#queue.then(task);
  }

  #load(): void {
    this.#enqueue(async () => {
      const answer = await requestJson<Quiz>(this.serverUrl, quizCall());
      if (answer.ok) this.quiz = answer.value;
      this.refusal = answer.ok ? undefined : answer.error;
    });
  }

  /** After a surprise: another tab may have played, or the month may have turned. */
  async #readAgain(): Promise<void> {
    const fresh = await requestJson<Quiz>(this.serverUrl, quizCall());
    if (fresh.ok) this.quiz = fresh.value;
  }

  async #play<Value>(move: Move, guess: object, month?: string): Promise<Value | null> {
    const answer = await requestJson<Value>(
      this.serverUrl,
      quizCall(`/${move}`, { ...guess, month }),
    );
    if (answer.ok) return answer.value;
    this.errorAt = move;
    this.mistake = undefined;
    this.refusal = answer.error;
    if (answer.error.code !== "unreachable") await this.#readAgain();
    return null;
  }

  #begin(move: Move): void {
    this.errorAt = move;
    this.guessedWrong = false;
    this.mistake = this.refusal = undefined;
  }

  #try(text: string, form: HTMLFormElement): void {
    this.#begin("tries");
    const number = this.readNumber(text, QUIZ_NUMBER_DIGITS);
    if (!number) return;
    const month = this.quiz?.month;
    // The field is cleared now. By the time of the answer, it may hold the next number.
    form.reset();
    this.waiting = [...(this.waiting ?? []), number];
    this.#enqueue(async () => {
      const answer = await this.#play<{ lucky: boolean; triesLeft: number }>(
        "tries",
        { number },
        month,
      );
      const quiz = this.quiz;
      this.waiting = this.waiting?.slice(1);
      this.lastTry = answer && { number, lucky: answer.lucky };
      if (!quiz || !answer) {
        (form.elements[0] as HTMLInputElement).value ||= this.digits(number);
        return;
      }
      const isNew = quiz.tries.every((tried) => tried.number !== number);
      const tries = isNew ? [...quiz.tries, { number, lucky: answer.lucky }] : quiz.tries;
      const expected = quiz.triesLeft - Number(isNew);
      this.quiz = { ...quiz, tries, triesLeft: answer.triesLeft };
      if (answer.triesLeft !== expected) await this.#readAgain();
    });
  }

  #guess(pattern: PatternKey | "", form: HTMLFormElement): void {
    this.#begin("attempts");
    if (!pattern) {
      this.mistake = (words) => words.quiz.pick;
      return;
    }
    const month = this.quiz?.month;
    this.#enqueue(async () => {
      const quiz = this.quiz;
      if (!quiz || quiz.solved || quiz.attempts.some((named) => named.pattern === pattern)) return;
      const answer = await this.#play<{ correct: boolean; attemptsLeft: number }>(
        "attempts",
        { pattern },
        month,
      );
      if (!answer) return;
      const { correct, attemptsLeft } = answer;
      const attempts = [...quiz.attempts, { pattern, correct }];
      this.quiz = { ...quiz, attempts, attemptsLeft, solved: correct };
      this.guessedWrong = !correct;
      if (new FormData(form).get("pattern") === pattern) form.reset();
      if (!correct && attemptsLeft !== quiz.attemptsLeft - 1) await this.#readAgain();
    });
  }
}

define("rookery-quiz", QuizWidget);
