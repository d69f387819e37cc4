export const COLORS = ["white", "black"] as const;
export type Color = (typeof COLORS)[number];
export type ByColor<Value> = Record<Color, Value>;

export function opposite(color: Color): Color {
  return color === "white" ? "black" : "white";
}

export const VARIANTS = [
  "standard",
  "chess960",
  "zebra",
  "kingOfTheHill",
  "threeCheck",
  "antichess",
  "horde",
  "racingKings",
  "crazyhouse",
  "atomic",
] as const;
export type NamedVariant = (typeof VARIANTS)[number];
/** A `custom` game comes with its `rules`. */
export type Variant = NamedVariant | "custom";

/** A game that a goal decides has the goal's type as its reason. */
export const GOAL_TYPES = ["reach", "checks", "capture-all", "lose-all", "bare-king"] as const;

/** The endings that a position brings about by itself, in order of precedence. */
const BOARD_ENDINGS = [
  "explosion",
  ...GOAL_TYPES,
  "checkmate",
  "stalemate",
  "insufficient-material",
  "dead-position",
  "fivefold-repetition",
  "seventy-five-moves",
] as const;

export const DRAW_CLAIMS = ["threefold-repetition", "fifty-moves"] as const;
export type DrawClaim = (typeof DRAW_CLAIMS)[number];

export const END_REASONS = [
  ...BOARD_ENDINGS,
  ...DRAW_CLAIMS,
  "timeout",
  "resignation",
  "agreement",
  "move-limit",
  "aborted",
  "abandoned",
  "imported",
  "left",
  "forfeit",
  "adjudication",
] as const;
export type EndReason = (typeof END_REASONS)[number];

export const SCORES = ["1-0", "0-1", "1/2-1/2", "*"] as const;
export type Score = (typeof SCORES)[number];

export interface GameResult {
  readonly score: Score;
  readonly winner: Color | null;
  readonly reason: EndReason;
}

export function winFor(winner: Color, reason: EndReason): GameResult {
  return { score: winner === "white" ? "1-0" : "0-1", winner, reason };
}

export function drawBy(reason: EndReason): GameResult {
  return { score: "1/2-1/2", winner: null, reason };
}
