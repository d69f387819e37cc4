import { Task } from "@lit/task";
import { html, nothing, type TemplateResult } from "lit";
import type { QuizResults } from "../../protocol/desk.ts";
import { MOST_GUESSES, PATTERN_KEYS, type PatternKey } from "../../protocol/quiz.ts";
import { formatDate } from "../../text/locale.ts";
import { numberField, numberIn, type Option, selectField } from "../base/fields.ts";
import { button, textOf } from "../base/forms.ts";
import { inDigitsOf } from "../base/language.ts";
import { Panel, type Section } from "./desk.ts";

/** How many months before and after this one are offered. */
const REACH = 12;

/** As `yyyy-mm`. The quiz's months are UTC's. */
function monthAt(offset: number): string {
  const now = new Date();
  return new Date(Date.UTC(now.getUTCFullYear(), now.getUTCMonth() + offset))
    .toISOString()
    .slice(0, 7);
}

class QuizPanel extends Panel {
  static override properties = { month: { state: true } };

  declare private month: string | undefined;
  readonly #results = new Task(this, {
    args: () => [this.month ?? monthAt(0), this.visits] as const,
    task: ([month]) => this.desk.run(this.desk.client.owner.getQuizResults(month)),
  });

  protected override render(): TemplateResult {
    const { words, month: chosen = monthAt(0) } = this;
    const format = {
      month: "long",
      year: "numeric",
      calendar: "gregory",
      timeZone: "UTC",
    } as const;
    const months = Array.from({ length: 2 * REACH + 1 }, (_, index): Option => {
      const month = monthAt(index - REACH);
      return [month, formatDate(words.locale, month, format)];
    });
    const choose = (event: Event): void => {
      this.month = textOf(event);
    };
    return html`<div @change=${choose}>${selectField("month", words.quiz.month, months, chosen)}</div>
      ${this.#results.render({ complete: (results) => (results.ok ? this.#resultsView(results.value) : nothing) })}
      ${button(words.quiz.purge, () => this.#purge())}`;
  }

  #resultsView(results: QuizResults): TemplateResult {
    const { locale, quiz: words } = this.words;
    const { patterns } = this.words.numbers.quiz;
    const row = (label: string, count: number): TemplateResult =>
      html`<tr><th scope="row">${label}</th><td class="figure">${inDigitsOf(locale, count)}</td></tr>`;
    const counts = ["tries", "attempts", "visitors", "tried", "solved"] as const;
    return html`<div class="wrap">
        <p class="grow">${words.pattern}: <b>${patterns[results.pattern]}</b></p>
        ${button(words.set, () => this.#set(results))}
      </div>
      <table>${counts.map((key) => row(words[key], results[key]))}</table>
      <table ?hidden=${results.named.length === 0}>
        <caption class="caption">${words.named}</caption>
        ${results.named.map(({ pattern, visitors }) => row(patterns[pattern] ?? pattern, visitors))}
      </table>`;
  }

  #set({ month, pattern, tries, attempts }: QuizResults): void {
    const { desk } = this;
    const words = desk.words.quiz;
    const patterns = PATTERN_KEYS.map(
      (key): Option => [key, desk.words.numbers.quiz.patterns[key]],
    );
    desk.ask({
      title: words.set,
      body: () => html`${selectField("pattern", words.pattern, patterns, pattern)}
        ${numberField("tries", words.tries, { value: tries, min: 1, max: MOST_GUESSES })}
        ${numberField("attempts", words.attempts, { value: attempts, min: 1, max: MOST_GUESSES })}
        <p>${words.setHint}</p>`,
      action: desk.words.save,
      act: (field) =>
        desk.client.owner.setQuizMonth({
          month,
          pattern: field("pattern") as PatternKey,
          tries: numberIn(field("tries")) ?? tries,
          attempts: numberIn(field("attempts")) ?? attempts,
        }),
      done: () => this.#results.run(),
    });
  }

  #purge(): void {
    const { desk, words } = this;
    desk.ask({
      title: words.quiz.purge,
      body: () => html`<p>${words.quiz.purgeHint}</p>`,
      action: words.delete,
      isDestructive: true,
      act: () => desk.client.owner.purgeQuizGuesses(),
      done: (count) => {
        desk.say(words.deleted({ count }));
        this.#results.run();
      },
    });
  }
}

export const QUIZ: Section = {
  isRare: true,
  id: "quiz",
  title: (words) => words.quiz.title,
  panel: QuizPanel,
};
