export const PATTERN_KEYS = [
  "palindromes",
  "primes",
  "squares",
  "triangular",
  "fibonacci",
  "powers-of-two",
  "multiples-of-seven",
  "rising-digits",
] as const;
export type PatternKey = (typeof PATTERN_KEYS)[number];

export const QUIZ_NUMBER_DIGITS = 12;
/** Every call reads all of a visitor's guesses, so their number stays modest. */
export const MOST_GUESSES = 1000;

/** One visitor's view of this month's quiz. */
export interface Quiz {
  /** As `yyyy-mm`, in UTC. */
  month: string;
  choices: { key: PatternKey; label: string }[];
  tries: { number: string; lucky: boolean }[];
  /** The patterns that the visitor has named so far. */
  attempts: { pattern: PatternKey; correct: boolean }[];
  triesLeft: number;
  attemptsLeft: number;
  solved: boolean;
}

export interface QuizSettings {
  month: string;
  pattern: PatternKey;
  tries: number;
  attempts: number;
}
