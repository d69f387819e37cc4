// A route is one move that is neither a plain leap nor a slide from square to square: a lame leap,
// a hop, or a ride that skips squares. Its low bits are a path entry's target and flags. Above them
// are the first square that it passes, the step from there on, and what it must jump.
import type { Way } from "../rules/betza.ts";
import { SQUARE_MASK } from "./layout.ts";
import { EMPTY } from "./pieces.ts";

const FIRST_SHIFT = 10;
const HOPS = 1 << 17;
const LANDS_JUST_BEHIND = 1 << 18;
const STEP_SHIFT = 19;

export function routeCode(entry: number, first: number, step: number, way: Way): number {
  const jump = way === "hopper" ? HOPS : way === "grasshopper" ? HOPS | LANDS_JUST_BEHIND : 0;
  return entry | (first << FIRST_SHIFT) | jump | (step << STEP_SHIFT);
}

export function firstPassed(route: number): number {
  return (route >> FIRST_SHIFT) & SQUARE_MASK;
}

export function stepOf(route: number): number {
  return route >> STEP_SHIFT;
}

/** Whether the squares that the route passes allow it, whatever stands on its target. */
export function isOpen(squares: Uint8Array, route: number): boolean {
  const to = route & SQUARE_MASK;
  const step = stepOf(route);
  if (route & LANDS_JUST_BEHIND && squares[to - step] === EMPTY) return false;
  let jumps = route & HOPS ? 1 : 0;
  for (let square = firstPassed(route); square !== to && jumps >= 0; square += step) {
    if (squares[square] !== EMPTY) jumps--;
  }
  return jumps === 0;
}
