export { isPalindrome, sumUp } from "./numbers.ts";
export type { Locale } from "./validate.ts";
export { validate } from "./validate.ts";
