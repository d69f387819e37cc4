import type { LetteredPiece } from "../../core/chess/picture/piece-art.ts";
import type { Square } from "../../core/chess/vocabulary.ts";
import { isSamePiece } from "./pieces.ts";
import { type BySquare, type Layout, pointOf, squaresIn } from "./squares.ts";

const MILLISECONDS = 160;

/** Slides each piece that has arrived on a square from the nearest square that its like has left. */
export function slidePieces(
  before: BySquare<LetteredPiece>,
  after: BySquare<LetteredPiece>,
  layout: Layout,
  imageOn: (square: Square) => Element | null | undefined,
): void {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const changed = squaresIn(layout).filter((square) => !isSamePiece(before[square], after[square]));
  for (const to of changed.filter((square) => after[square])) {
    const [x, y] = pointOf(to, layout);
    const [offset] = changed
      .filter((from) => isSamePiece(before[from], after[to]))
      .map((from) => pointOf(from, layout))
      .map(([fromX, fromY]) => [fromX - x, fromY - y])
      .sort((one, other) => Math.hypot(...one) - Math.hypot(...other));
    if (!offset) continue;
    imageOn(to)?.animate(
      { translate: [`${offset[0] * 100}% ${offset[1] * 100}%`, "0 0"], zIndex: [1, 1] },
      { duration: MILLISECONDS, easing: "ease-out" },
    );
  }
}
