// The library's shelves, from the easiest. Each is a file, `/library/THEME.pgn`.

/** Exercises for one. */
export const COURSE_THEMES = ["pieces", "capturing", "shortest-way"] as const;
export const PUZZLE_THEMES = [
  "mate-in-one",
  "win-a-piece",
  "fork",
  "mate-in-two",
  "ending",
] as const;
export const THEMES = [...COURSE_THEMES, ...PUZZLE_THEMES] as const;
export type Theme = (typeof THEMES)[number];

/** A puzzle's `Grade` tag runs from 1 to this, within its theme. */
export const TOP_GRADE = 3;
