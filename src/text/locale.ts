import { LANGUAGES, type Locale } from "#texts/languages";

export { LANGUAGES, type Locale };

/** One for each folder in src/locales, with English first. */
export const LOCALES = Object.keys(LANGUAGES) as Locale[];

/** The closest language that we have: `pt-BR` finds `pt-BR`, and else `pt`. */
export function parseLocale(tag: string | null | undefined): Locale | undefined {
  const wanted = `${tag?.trim().toLowerCase().replaceAll("_", "-")}-`;
  return LOCALES.findLast((locale) => wanted.startsWith(`${locale.toLowerCase()}-`));
}

export function inDigitsOf(locale: Locale, value: string | number): string {
  const digits = [...LANGUAGES[locale].digits];
  return `${value}`.replace(/\d/g, (digit) => digits[Number(digit)]);
}

/** Such as "a, b and c", or with `disjunction` "a, b or c". */
export function listOf(
  locale: Locale,
  items: readonly string[],
  type: Intl.ListFormatType = "conjunction",
): string {
  // Our English is British, which puts no comma before the last item.
  return new Intl.ListFormat(locale === "en" ? "en-GB" : locale, { type }).format(items);
}

export function formatDate(
  locale: Locale,
  time: number | string,
  options: Intl.DateTimeFormatOptions = { dateStyle: "medium" },
): string {
  return new Date(time).toLocaleString(LANGUAGES[locale].intl, options);
}
