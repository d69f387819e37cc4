import type { Board } from "../chess/engine/board.ts";
import { originOf, targetOf } from "../chess/engine/move-code.ts";
import { QUEEN } from "../chess/engine/pieces.ts";
import { countMen, victimOf } from "./search/material.ts";
import type { Overlooks } from "./search/tree.ts";

/** A level's search limits and deliberate mistakes. Budgets are in nodes, never in time. */
export interface Level {
  /** The most positions that it visits for one move. */
  readonly nodes: number;
  /** If set, it stops about here when the choice is clear, and goes on when it is not. */
  readonly enoughNodes?: number;
  /** The most plies that it looks ahead, before following captures. */
  readonly depth: number;
  /** A random bonus of up to this many centipawns is added to each move's score. */
  readonly noise: number;
  /** Times a capture's difficulty, which is about 1, this is the chance of overlooking it. */
  readonly missRate: number;
  /** If set, it never overlooks the capture of a queen. */
  readonly mindsQueens?: true;
}

export const MAX_DEPTH = 64;

/**
 * Level 1 first. A deeper search alone wins nearly every game against a shallower one, so each
 * level but the last makes some slips, which give the one below its chances.
 */
export const LEVELS: readonly Level[] = [
  { nodes: 1_000, depth: 1, noise: 310, missRate: 1.55 },
  { nodes: 1_000, depth: 1, noise: 210, missRate: 0.75 },
  { nodes: 1_000, depth: 1, noise: 125, missRate: 0.27 },
  { nodes: 1_000, depth: 2, noise: 70, missRate: 0.097 },
  { nodes: 1_800, depth: MAX_DEPTH, noise: 44, missRate: 0.07, mindsQueens: true },
  { nodes: 5_500, depth: MAX_DEPTH, noise: 22, missRate: 0.025, mindsQueens: true },
  { nodes: 18_000, depth: MAX_DEPTH, noise: 10, missRate: 0.008, mindsQueens: true },
  { nodes: 125_000, enoughNodes: 43_000, depth: MAX_DEPTH, noise: 3, missRate: 0 },
];

/** For its first moves every level has at least this much noise, so that its openings vary. */
const OPENING_NOISE = 24;
const OPENING_MOVES = 4;
/** The highest chance of overlooking a capture. */
const MAX_MISS_CHANCE = 0.9;

function scramble(value: number): number {
  const once = Math.imul(value ^ (value >>> 15), 0x2c1b3c6d);
  const twice = Math.imul(once ^ (once >>> 13), 0x297a2d39);
  return twice ^ (twice >>> 16);
}

/** A number from 0 up to 1, always the same for the same arguments. */
export function chance(seed: number, subject: number): number {
  return (scramble(scramble(seed) + Math.imul(subject + 1, 0x9e3779b9)) >>> 0) / 2 ** 32;
}

/**
 * How a level plays in the game that has this seed. The first and the last levels are so far apart
 * that those between need good days and bad ones, or they would hardly ever lose to the one below.
 */
export function levelOnTheDay(number: number, seed: number): Level {
  const level = LEVELS[number - 1];
  if (!level) throw new RangeError(`A level is 1 to ${LEVELS.length}, not ${number}`);
  if (number === 1 || number === LEVELS.length) return level;
  const sloppiness = 0.5 + chance(seed, number);
  return {
    ...level,
    nodes: Math.round(level.nodes / sloppiness),
    noise: level.noise * sloppiness,
    missRate: level.missRate * sloppiness,
  };
}

/** Each move's random bonus. The levels that overlook captures also favour making them. */
export function moveNoise(level: Level, seed: number, board: Board): (move: number) => number {
  const noise = Math.max(level.noise, board.fullmoves <= OPENING_MOVES ? OPENING_NOISE : 0);
  const greed = level.missRate > 0 ? level.noise / 4 : 0;
  // Full noise would keep it from ever mating a bare king.
  const scale = countMen(board, board.turn ^ 1) === 1 ? 0.1 : 1;
  return (move) => {
    const bonus = noise * chance(seed ^ board.hashLow, move) + (victimOf(board, move) ? greed : 0);
    return Math.round(bonus * scale);
  };
}

/**
 * The captures that the level does not see, its own and the opponent's. One that is missed is
 * missed throughout the search, and long and backward ones are missed most.
 */
export function overlookedCaptures(level: Level, seed: number, root: Board): Overlooks | null {
  if (level.missRate === 0) return null;
  const turnSeed = seed ^ root.hashHigh;
  return (board, move) => {
    const victim = victimOf(board, move);
    if (!victim || (victim === QUEEN && level.mindsQueens)) return false;
    const from = originOf(move);
    const to = targetOf(move);
    const { grid } = board.tables;
    const backward = grid.rankFor(board.turn, to) < grid.rankFor(board.turn, from);
    // Beginners see what they can take sooner than what can be taken from them.
    const attention = board.turn === root.turn ? 0.5 : 1;
    const difficulty = (0.2 + 0.3 * grid.distance(from, to) + (backward ? 0.5 : 0)) * attention;
    return chance(turnSeed, move) < Math.min(level.missRate * difficulty, MAX_MISS_CHANCE);
  };
}
