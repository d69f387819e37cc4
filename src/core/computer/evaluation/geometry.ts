import { fileOf, NO_SQUARE, rankOf } from "../../chess/engine/squares.ts";

/** By `one << 6 | other`. */
const DISTANCES = Uint8Array.from({ length: 64 * 64 }, (_, index) => {
  const [one, other] = [index >> 6, index & 63];
  return Math.max(Math.abs(fileOf(one) - fileOf(other)), Math.abs(rankOf(one) - rankOf(other)));
});

/** In king's steps. */
export function distance(one: number, other: number): number {
  return DISTANCES[(one << 6) | other];
}

/** The same from a king. A side that has none counts as far away. */
export function kingDistance(king: number, square: number): number {
  return king === NO_SQUARE ? 7 : distance(king, square);
}

export function squareAhead(side: number, square: number): number {
  return side ? square - 8 : square + 8;
}

/** The nearest file or rank that is not at an edge. */
export function offEdge(line: number): number {
  return Math.max(1, Math.min(line, 6));
}

/** How far a file or a rank is from the nearer edge: 0 to 3. */
export function fromEdge(line: number): number {
  return Math.min(line, 7 - line);
}

/** The ranks that lie ahead of a square for `side`, as bits. */
export function ranksAhead(side: number, square: number): number {
  return side ? (1 << rankOf(square)) - 1 : (0xfe << rankOf(square)) & 0xff;
}
