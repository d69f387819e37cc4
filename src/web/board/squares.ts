import {
  type BoardSize,
  coordinatesOf,
  type Square,
  squareOf,
  squaresOf,
} from "../../core/chess/vocabulary.ts";
import type { Color } from "../../protocol/chess.ts";

export type BySquare<Value> = Readonly<Partial<Record<Square, Value>>>;

/** A board as it stands on the screen. */
export interface Layout extends BoardSize {
  /** The side at the bottom. */
  readonly orientation: Color;
}

/** A column and a row, each from 0, counted from the top left of the screen. */
export type Point = readonly [x: number, y: number];

/** From the top left to the bottom right. */
export function squaresIn(layout: Layout): Square[] {
  return layout.orientation === "white" ? squaresOf(layout) : squaresOf(layout).toReversed();
}

export function isDark(square: Square): boolean {
  const { file, rank } = coordinatesOf(square);
  return (file + rank) % 2 === 0;
}

export function pointOf(square: Square, { files, ranks, orientation }: Layout): Point {
  const { file, rank } = coordinatesOf(square);
  return orientation === "white" ? [file, ranks - 1 - rank] : [files - 1 - file, rank];
}

/** The square that holds a point, which may have fractions. Nothing if it is off the board. */
export function squareAt(point: Point, { files, ranks, orientation }: Layout): Square | undefined {
  const [x, y] = point.map(Math.floor);
  if (x < 0 || x >= files || y < 0 || y >= ranks) return undefined;
  return orientation === "white" ? squareOf(x, ranks - 1 - y) : squareOf(files - 1 - x, y);
}

/** The inline style that gives diagram.css a board's size. */
export function sizeStyle({ files, ranks }: BoardSize): string {
  return `--_files: ${files}; --_ranks: ${ranks}`;
}
