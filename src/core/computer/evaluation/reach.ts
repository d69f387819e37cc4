// What can be told about a piece from its moves alone.

import type { Grid } from "../../chess/engine/grid.ts";
import {
  MAY_CAPTURE,
  MAY_STEP,
  PROMOTES,
  SKIP_SHIFT,
  SQUARE_MASK,
  SQUARE_SLOTS,
} from "../../chess/engine/layout.ts";
import type { Paths } from "../../chess/engine/paths.ts";
import { EMPTY, kindOf, PAWN, PIECES, pieceOf, sideOf } from "../../chess/engine/pieces.ts";
import { firstPassed, isOpen, stepOf } from "../../chess/engine/routes.ts";
import type { Tables } from "../../chess/engine/tables.ts";

/** How likely a square on a piece's way is to be empty, in a typical position. */
const EMPTY_SHARE = 0.7;
/** Being able to capture on a square is worth twice as much as being able to step there. */
const CAPTURE_SHARE = 2 / 3;

/** In `stepsToGoal`: never, or too far to matter. */
export const FAR = 12;

/** How many squares one of White's pieces can expect to reach from a square. */
export function reachFrom(tables: Paths, kind: number, square: number): number {
  const { paths, pathStarts, routes, routeStarts } = tables;
  const index = (kind << 7) | square;
  let reach = 0;
  let chance = 1;
  for (let at = pathStarts[index]; at < pathStarts[index + 1]; at++) {
    reach += chance * useOf(paths[at]);
    const endsRay = paths[at] >> SKIP_SHIFT === 1;
    chance = endsRay ? 1 : chance * EMPTY_SHARE;
  }
  for (let at = routeStarts[index]; at < routeStarts[index + 1]; at++) {
    reach += chanceOpen(routes[at]) * useOf(routes[at]);
  }
  return reach;
}

export function averageReach(tables: Paths, { size }: Grid, kind: number): number {
  let total = 0;
  for (let square = 0; square < size; square++) total += reachFrom(tables, kind, square);
  return total / size;
}

function useOf(entry: number): number {
  return (entry & MAY_CAPTURE ? CAPTURE_SHARE : 0) + (entry & MAY_STEP ? 1 - CAPTURE_SHARE : 0);
}

const trial = new Uint8Array(SQUARE_SLOTS);

/** No route passes more than one piece, so it is tried with none and with each one. */
function chanceOpen(route: number): number {
  let allEmpty = 1;
  let screens = 0;
  for (let square = firstPassed(route); square !== (route & SQUARE_MASK); square += stepOf(route)) {
    allEmpty *= EMPTY_SHARE;
    trial[square] = PAWN;
    if (isOpen(trial, route)) screens++;
    trial[square] = EMPTY;
  }
  return allEmpty * (isOpen(trial, route) ? 1 : (screens * (1 - EMPTY_SHARE)) / EMPTY_SHARE);
}

/** By `piece << 7 | square`: the fewest moves to meet a `reach` goal, were nothing in the way. */
export function stepsToGoal(tables: Tables): Uint8Array {
  const steps = new Uint8Array(PIECES * SQUARE_SLOTS).fill(FAR);
  const goals = tables.goals.filter(({ type }) => type === "reach");
  if (goals.length === 0) return steps;
  for (let index = 0; index < steps.length; index++) {
    const [piece, square] = [index >> 7, index & SQUARE_MASK];
    const isThere = goals.some(
      ({ kind, squares }) =>
        (kind === EMPTY || kind === kindOf(piece)) &&
        squares[(sideOf(piece) << 2) | (square >> 5)] & (1 << square),
    );
    if (isThere) steps[index] = 0;
  }
  for (let count = 1; count < FAR; count++) {
    for (let index = 0; index < steps.length; index++) {
      if (steps[index] === FAR && leadsTo(tables, steps, index, count - 1)) steps[index] = count;
    }
  }
  return steps;
}

/** Whether a piece has a step, a promotion included, that leaves it `left` moves from the goal. */
function leadsTo(tables: Tables, steps: Uint8Array, index: number, left: number): boolean {
  const { paths, pathStarts, routes, routeStarts, promotions } = tables;
  const piece = index >> 7;
  const arrives = (entry: number): boolean => {
    if (!(entry & MAY_STEP)) return false;
    if (!(entry & PROMOTES)) return steps[(piece << 7) | (entry & SQUARE_MASK)] === left;
    return promotions.some(
      (kind) => steps[(pieceOf(sideOf(piece), kind) << 7) | (entry & SQUARE_MASK)] === left,
    );
  };
  for (let at = pathStarts[index]; at < pathStarts[index + 1]; at++) {
    if (arrives(paths[at])) return true;
  }
  for (let at = routeStarts[index]; at < routeStarts[index + 1]; at++) {
    if (arrives(routes[at])) return true;
  }
  return false;
}
