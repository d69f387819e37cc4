// The layout of FIDE's Tournament Report File (TRF26), which its writer and its reader share.
import type { CardEntry } from "../../pairing/cards.ts";

/** The first and last column of each field in a player's line, counted from 1 as FIDE does. */
export const PLAYER_COLUMNS = {
  number: [5, 8],
  sex: [10, 10],
  title: [11, 13],
  name: [15, 47],
  rating: [49, 52],
  federation: [54, 56],
  fideId: [58, 68],
  birthDate: [70, 79],
  points: [81, 84],
  rank: [86, 89],
} as const;

export type PlayerField = keyof typeof PLAYER_COLUMNS;

/** From here on, each round has two blanks and a cell such as `  12 w 1`. Line 132 has its date there. */
export const ROUNDS_START = 89;
export const ROUND_WIDTH = 10;

/** For 0, ½ and 1 point. */
const RESULT_CODES: Record<CardEntry["kind"] | "unplayed", string> = {
  game: "0=1",
  unplayed: "LDW",
  forfeit: "- +",
  bye: "Z U",
  absence: "ZHF",
  pending: "   ",
};

/** A game that ended before both players had moved has codes of its own, and is not rated. */
export function resultCodeOf({ kind, points, plies = Infinity }: CardEntry): string {
  return RESULT_CODES[kind === "game" && plies < 2 ? "unplayed" : kind][points * 2];
}

/** The field has four columns, so from 100 on it has no room for a half point. */
export function formatPoints(points: number): string {
  return points < 100 ? points.toFixed(1) : `${Math.floor(points)}`;
}
