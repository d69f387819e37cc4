import { html, nothing, type TemplateResult } from "lit";
import type { QuizResults } from "../../protocol/desk.ts";
import { PATTERN_KEYS, type PatternKey } from "../../protocol/quiz.ts";
import { numberField, numberIn, type Option, selectField } from "../base/fields.ts";
import { button, textOf } from "../base/forms.ts";
import { fill, inDigitsOf } from "../base/language.ts";
import type { Desk, Panel, Section } from "./desk.ts";

/** How many months before and after this one are offered. */
const REACH = 12;

/** As `yyyy-mm`. The quiz's months are UTC's. */
function monthAt(offset: number): string {
  const now = new Date();
  return new Date(Date.UTC(now.getUTCFullYear(), now.getUTCMonth() + offset))
    .toISOString()
    .slice(0, 7);
}

class Quiz implements Panel {
  readonly #desk: Desk;
  #month = monthAt(0);
  #results: QuizResults | undefined;

  constructor(desk: Desk) {
    this.#desk = desk;
  }

  async refresh(): Promise<void> {
    this.#results = undefined;
    const results = await this.#desk.run(this.#desk.client.owner.getQuizResults(this.#month));
    if (results?.month === this.#month) this.#results = results;
  }

  view(): TemplateResult {
    const { words, locale } = this.#desk;
    const format = {
      month: "long",
      year: "numeric",
      calendar: "gregory",
      timeZone: "UTC",
    } as const;
    const months = Array.from({ length: 2 * REACH + 1 }, (_, index): Option => {
      const month = monthAt(index - REACH);
      return [month, inDigitsOf(locale, new Date(month).toLocaleDateString(locale, format))];
    });
    const choose = (event: Event): void => {
      this.#month = textOf(event);
      this.refresh();
    };
    return html`<div @change=${choose}>${selectField("month", words.quiz.month, months, this.#month)}</div>
      ${this.#results ? this.#resultsView(this.#results) : nothing}
      ${button(words.quiz.purge, () => this.#purge())}`;
  }

  #resultsView(results: QuizResults): TemplateResult {
    const { locale } = this.#desk;
    const words = this.#desk.words.quiz;
    const row = (label: string, count: number): TemplateResult =>
      html`<tr><th scope="row">${label}</th><td class="figure">${inDigitsOf(locale, count)}</td></tr>`;
    const counts = ["tries", "attempts", "visitors", "tried", "solved"] as const;
    return html`<div class="wrap">
        <p class="grow">${words.pattern}: <b>${words.patterns[results.pattern]}</b></p>
        ${button(words.set, () => this.#set(results))}
      </div>
      <table>${counts.map((key) => row(words[key], results[key]))}</table>
      <table ?hidden=${results.named.length === 0}>
        <caption class="caption">${words.named}</caption>
        ${results.named.map(({ pattern, visitors }) => row(words.patterns[pattern] ?? pattern, visitors))}
      </table>`;
  }

  async #set({ month, pattern, tries, attempts }: QuizResults): Promise<void> {
    const desk = this.#desk;
    const words = desk.words.quiz;
    const patterns = PATTERN_KEYS.map((key): Option => [key, words.patterns[key] ?? key]);
    const isDone = await desk.ask({
      title: words.set,
      body: () => html`${selectField("pattern", words.pattern, patterns, pattern)}
        ${numberField("tries", words.tries, { value: tries })}
        ${numberField("attempts", words.attempts, { value: attempts })}
        <p>${words.setHint}</p>`,
      action: desk.words.save,
      act: (field) =>
        desk.client.owner.setQuizMonth({
          month,
          pattern: field("pattern") as PatternKey,
          tries: numberIn(field("tries")) ?? tries,
          attempts: numberIn(field("attempts")) ?? attempts,
        }),
    });
    if (isDone) this.refresh();
  }

  #purge(): void {
    const desk = this.#desk;
    const { words } = desk;
    desk.ask({
      title: words.quiz.purge,
      body: () => html`<p>${words.quiz.purgeHint}</p>`,
      action: words.delete,
      isDestructive: true,
      act: async () => {
        const purged = await desk.client.owner.purgeQuizGuesses();
        if (purged.ok)
          desk.say(fill(words.deleted, { count: inDigitsOf(desk.locale, purged.value) }));
        this.refresh();
        return purged;
      },
    });
  }
}

export const QUIZ: Section = {
  id: "quiz",
  title: ({ words }) => words.quiz.title,
  open: (desk) => new Quiz(desk),
};
