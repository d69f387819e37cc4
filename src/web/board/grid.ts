import { html, nothing, type TemplateResult } from "lit";
import type { Square } from "../../core/chess/vocabulary.ts";
import type { Color } from "../../protocol/chess.ts";
import { pieceImage } from "./pieces.ts";
import { isDark, pointOf, squareAt, squaresSeenBy } from "./squares.ts";
import type { BoardView } from "./view.ts";

/** What the user is in the middle of. */
export interface GridState {
  readonly selected?: Square;
  readonly targets: readonly (Square | undefined)[];
  /** The square whose piece is being dragged, and the square under it. */
  readonly carried?: { readonly from: Square; readonly over?: Square };
  readonly tabStop?: Square;
  isDraggable(square: Square): boolean;
}

/** The rows and cells of an ARIA grid. */
export function gridRows(view: BoardView, state: GridState): TemplateResult[] {
  const { selected, targets, carried, tabStop } = state;
  const cell = (square: Square): TemplateResult => {
    const piece = view.pieces[square];
    const isTarget = square !== selected && targets.includes(square);
    const isLit = square === selected || (isTarget && square === carried?.over);
    const classes = [
      isDark(square) && "dark",
      isTarget && "dot",
      view.goals?.includes(square) && "goal",
      state.isDraggable(square) && "draggable",
      square === carried?.from && "dragged",
    ];
    return html`<div role="gridcell" class="square ${classes.filter(Boolean).join(" ")}"
      data-square=${square} data-file=${square[0]} data-rank=${square[1]}
      data-mark=${isLit ? "selected" : (view.marks?.[square] ?? nothing)}
      aria-label=${describe(square, view, square === selected, isTarget)}
      tabindex=${square === tabStop ? 0 : -1}>${piece && pieceImage(piece)}</div>`;
  };
  const cells = squaresSeenBy(view.orientation).map(cell);
  return Array.from(
    { length: 8 },
    (_, row) => html`<div role="row">${cells.slice(row * 8, row * 8 + 8)}</div>`,
  );
}

function describe(square: Square, view: BoardView, isSelected: boolean, isTarget: boolean): string {
  const words = view.words.board;
  const shapes = (view.shapes ?? [])
    .filter(({ from }) => from === square)
    .map(({ color, to }) =>
      to === square ? words.circle({ color }) : words.arrow({ color, square: to }),
    );
  const state = [
    view.goals?.includes(square) && words.goal,
    isSelected && words.selected,
    isTarget && words.target,
  ];
  return [square, view.pieces[square]?.name, ...state, ...shapes].filter(Boolean).join(", ");
}

/** The square that an event happened on. */
export function squareOf({ target }: Event): Square | undefined {
  return (target as HTMLElement).dataset.square as Square | undefined;
}

/** Columns and rows on the screen. */
const STEPS: Record<string, [number, number] | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  Home: [-7, 0],
  End: [7, 0],
  PageUp: [0, -7],
  PageDown: [0, 7],
};

/** Where a key takes the focus, which stops at the edge. Nothing for any other key. */
export function squareAfter(key: string, from: Square, orientation: Color): Square | undefined {
  const step = STEPS[key];
  if (!step) return undefined;
  const point = pointOf(from, orientation);
  const along = (axis: 0 | 1): number => Math.min(Math.max(point[axis] + step[axis], 0), 7);
  return squareAt([along(0), along(1)], orientation);
}
