// Written by `npm run api` from the source. Do not edit.

/** Reads each array of digits as a number and adds them: `[1, 2, 3]` and `[0, 7]` give `130n`. */
export declare function sumUp(a: readonly number[], b: readonly number[]): bigint;
/** Whether a whole number's digits, without leading zeros, read the same reversed. */
export declare function isPalindrome(n: number | bigint | string): boolean;
/** The languages that this helper's API documents. The widgets have more. */
declare const LOCALES: readonly ["en", "fa", "ar"];
type Locale = (typeof LOCALES)[number];
/**
 * What is wrong with the text of a number field, or `""` when nothing is.
 * In `fa` and `ar`, native digits are read and the message is translated.
 */
export declare function validate(input: string, locale?: Locale): string;
export type { Locale };
