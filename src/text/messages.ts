// The messages of src/locales as they are at run time, once scripts/texts has compiled them.
import type { Locale } from "#texts/languages";
import { inDigitsOf } from "./locale.ts";

/** A message with placeholders. One without any is a plain string. */
export interface Message<Params> {
  /** As plain text. Numbers get the language's digits. */
  (params: Params): string;
  /** The same in pieces, with each placeholder's value as it was given. */
  parts(params: object): unknown[];
}

/** One JSON file's words, which are downloaded in one language at a time. */
export type Area<Words> = Readonly<Record<Locale, () => Promise<{ default: Words }>>>;

/** By a refusal's `reason`, or failing that by its `code`. */
export type ErrorMessages = Readonly<Record<string, string | Message<never>>>;

export function message<Params extends object>(
  locale: Locale,
  compiled: (params: object) => unknown[],
): Message<Params> {
  const parts = (params: object): unknown[] =>
    compiled(params)
      .flat(Number.POSITIVE_INFINITY)
      .map((part) => (typeof part === "number" ? inDigitsOf(locale, part) : part));
  return Object.assign((params: Params) => parts(params).join(""), { parts });
}
