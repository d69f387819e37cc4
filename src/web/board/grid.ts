import { html, nothing, type TemplateResult } from "lit";
import type { Square } from "../../core/chess/vocabulary.ts";
import { goalImage, goalOwner } from "./diagram.ts";
import { pieceImage } from "./pieces.ts";
import { isDark, type Layout, pointOf, squareAt, squaresIn } from "./squares.ts";
import type { BoardView, Origin } from "./view.ts";

/** What the user is in the middle of. */
export interface GridState {
  readonly selected?: Origin;
  readonly targets: readonly (Square | undefined)[];
  /** Where the piece that is being dragged comes from, and what it is over. */
  readonly carried?: { readonly from: Origin; readonly over?: Origin };
  readonly tabStop?: Square;
  isDraggable(origin: Origin): boolean;
}

/** The rows and cells of an ARIA grid. */
export function gridRows(view: BoardView, state: GridState): TemplateResult[] {
  const { selected, targets, carried, tabStop } = state;
  const cell = (square: Square): TemplateResult => {
    const piece = view.pieces[square];
    const isTarget = square !== selected && targets.includes(square);
    const isLit = square === selected || (isTarget && square === carried?.over);
    const owner = goalOwner(square, view.goals);
    const blast = view.marks?.[square] === "exploded" ? html`<i class="blast"></i>` : nothing;
    const classes = [
      isDark(square) && "dark",
      isTarget && "dot",
      owner && "goal",
      state.isDraggable(square) && "draggable",
      square === carried?.from && "dragged",
    ];
    return html`<div role="gridcell" class="square ${classes.filter(Boolean).join(" ")}"
      data-square=${square} data-file=${square[0]} data-rank=${square.slice(1)}
      data-mark=${isLit ? "selected" : (view.marks?.[square] ?? nothing)}
      aria-label=${describe(square, view, square === selected, isTarget)}
      tabindex=${square === tabStop ? 0 : -1}>${piece && pieceImage(piece)}${goalImage(owner)}${blast}</div>`;
  };
  const { files, ranks } = view;
  const cells = squaresIn(view).map(cell);
  return Array.from(
    { length: ranks },
    (_, row) => html`<div role="row">${cells.slice(row * files, (row + 1) * files)}</div>`,
  );
}

function describe(square: Square, view: BoardView, isSelected: boolean, isTarget: boolean): string {
  const words = view.words.board;
  const shapes = (view.shapes ?? [])
    .filter(({ from }) => from === square)
    .map(({ color, to }) =>
      to === square ? words.circle({ color }) : words.arrow({ color, square: to }),
    );
  const owner = goalOwner(square, view.goals);
  const state = [
    owner && words.goals[owner],
    view.marks?.[square] === "exploded" && words.exploded,
    isSelected && words.selected,
    isTarget && words.target,
  ];
  return [square, view.pieces[square]?.name, ...state, ...shapes].filter(Boolean).join(", ");
}

/** The square, or the place in a hand, that an event happened on. */
export function originOf({ target }: Event): Origin | undefined {
  const { square, hand } = (target as HTMLElement).dataset;
  return (square ?? hand) as Origin | undefined;
}

/** Columns and rows on the screen. */
const STEPS: Record<string, [number, number] | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  Home: [-Infinity, 0],
  End: [Infinity, 0],
  PageUp: [0, -Infinity],
  PageDown: [0, Infinity],
};

/** Where a key takes the focus, which stops at the edge. Nothing for any other key. */
export function squareAfter(key: string, from: Square, layout: Layout): Square | undefined {
  const step = STEPS[key];
  if (!step) return undefined;
  const point = pointOf(from, layout);
  const along = (axis: 0 | 1, length: number): number =>
    Math.min(Math.max(point[axis] + step[axis], 0), length - 1);
  return squareAt([along(0, layout.files), along(1, layout.ranks)], layout);
}
