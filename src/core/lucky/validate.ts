import ar from "#texts/ar/validation";
import en from "#texts/en/validation";
import fa from "#texts/fa/validation";
import { toAsciiDigits } from "../../text/digits.ts";
import { requireText } from "../../text/require-text.ts";

/** The languages that this helper's API documents. The widgets have more. */
export const LOCALES = ["en", "fa", "ar"] as const;
export type Locale = (typeof LOCALES)[number];

/**
 * What is wrong with the text of a number field, or `""` when nothing is.
 * In `fa` and `ar`, native digits are read and the message is translated.
 */
export function validate(input: string, locale: Locale = "en"): string {
  requireText(input, "input");
  if (!LOCALES.includes(locale))
    throw new RangeError(`locale must be one of ${LOCALES.join(", ")}`);
  const messages = { en, fa, ar }[locale];
  if (input === "") return messages.required;
  return castsAboveZero(locale === "en" ? input : toAsciiDigits(input)) ? "" : messages.notPositive;
}

// PHP skips only ASCII white space, reads the longest decimal number, and ignores the rest.
const LEADING_NUMBER = /^[ \t\n\r\v\f]*([+-]?(?:\d+\.?\d*|\.\d+))(?:[eE]([+-]?)(\d+))?/;
const LARGEST_EXPONENT = 19_999;

// Before an "e+" or "e-" with no digits, PHP looks for overflow one character too far to the right.
// A number of 19 digits can then get past the check and wrap around.
const UNFINISHED_EXPONENT = /^[ \t\n\r\v\f]*([+-]?0*[1-9](\d{18}))[eE][+-](?!\d)/;

/** Whether PHP 8.2's `(int) $text` is above 0. */
function castsAboveZero(text: string): boolean {
  const unfinished = UNFINISHED_EXPONENT.exec(text);
  if (unfinished && `${unfinished[2]}e` < String(2n ** 63n)) {
    return BigInt.asIntN(64, BigInt(unfinished[1])) > 0n;
  }
  const match = LEADING_NUMBER.exec(text);
  if (!match) return false;
  const [, significand, sign = "", exponent = "0"] = match;
  const value = Number(`${significand}e${sign}${Math.min(Number(exponent), LARGEST_EXPONENT)}`);
  // The cast drops the fraction and caps what is too large for an integer, but infinity becomes 0.
  return value >= 1 && Number.isFinite(value);
}
