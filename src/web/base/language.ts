import { html, type TemplateResult } from "lit";
import type { ClientError } from "../../client/http.ts";
import { inDigitsOf, LANGUAGES, type Locale, parseLocale } from "../../text/locale.ts";
import type { ErrorMessages, Message } from "../../text/messages.ts";

export { inDigitsOf, parseLocale };

/** An element's own language, else that of the page around it. */
export function localeOf(element: Element): Locale {
  const marked = element.closest("[lang]");
  if (marked) return parseLocale(marked.getAttribute("lang")) ?? "en";
  const root = element.getRootNode();
  return root instanceof ShadowRoot ? localeOf(root.host) : "en";
}

export function directionOf(locale: Locale): "ltr" | "rtl" {
  return LANGUAGES[locale].direction;
}

/** For digits with signs between them. Arabic digits would change places around a `+` or a `-`. */
export function numeral(locale: Locale, value: string | number): TemplateResult {
  return html`<bdo dir="ltr">${inDigitsOf(locale, value)}</bdo>`;
}

/** Short facts in a row. Where a zero is written as a dot, commas part them instead of dots. */
export function joined(locale: Locale, facts: readonly unknown[]): unknown[] {
  const separator = /[۰٠]/.test(LANGUAGES[locale].digits) ? "، " : " · ";
  return facts.filter(Boolean).flatMap((fact, index) => (index ? [separator, fact] : [fact]));
}

/**
 * A message as HTML. Use it where a placeholder holds a template, or text that may run the other
 * way, such as a name: each is isolated.
 */
export function fill<Params>(
  message: Message<Params>,
  params: NoInfer<{ [Name in keyof Params]: Params[Name] | TemplateResult }>,
): unknown[] {
  return isolatedParts(message, params);
}

function isolatedParts(message: Message<never>, params: object): unknown[] {
  // A `select` reads its placeholder as text, and a plural needs its number as it is.
  const isolate = (value: unknown): unknown =>
    typeof value === "number" ? value : { ...html`<bdi>${value}</bdi>`, toString: () => value };
  const entries = Object.entries(params).map(([name, value]) => [name, isolate(value)]);
  return message.parts(Object.fromEntries(entries));
}

/** A refusal in the reader's language. `unknown` is for those that a later server adds. */
export function explain(
  error: ClientError,
  messages: ErrorMessages,
  locale: Locale,
  params: object = error.params ?? {},
): unknown {
  const message = messages[error.reason ?? ""] ?? messages[error.code];
  // The server's own sentence is in English, and says more than `unknown`.
  if (!message) return locale === "en" ? error.detail : messages.unknown;
  return typeof message === "string" ? message : isolatedParts(message, params);
}
