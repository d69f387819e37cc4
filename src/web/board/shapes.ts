import { html, nothing, svg, type TemplateResult } from "lit";
import type { Square } from "../../core/chess/vocabulary.ts";
import { type Layout, pointOf } from "./squares.ts";

/** The colours that PGN's `[%cal]` and `[%csl]` write as G, R, Y and B. */
export const SHAPE_COLORS = ["green", "red", "yellow", "blue"] as const;
export type ShapeColor = (typeof SHAPE_COLORS)[number];

/** An arrow, or a circle when it ends where it starts. */
export interface Shape {
  readonly color: ShapeColor;
  readonly from: Square;
  readonly to: Square;
}

/** Drawing over a shape erases it or, in another colour, replaces it. */
export function toggleShape(shapes: readonly Shape[], drawn: Shape): Shape[] {
  const old = shapes.find(({ from, to }) => from === drawn.from && to === drawn.to);
  const others = shapes.filter((shape) => shape !== old);
  return old?.color === drawn.color ? others : [...others, drawn];
}

/** A layer to lay over the squares. */
export function shapesImage(shapes: readonly Shape[], layout: Layout): unknown {
  if (shapes.length === 0) return nothing;
  const draw = ({ color, from, to }: Shape): TemplateResult => {
    const [x, y] = pointOf(from, layout);
    if (from === to) return svg`<circle data-ink=${color} cx=${x} cy=${y} r=".45"/>`;
    const [toX, toY] = pointOf(to, layout);
    const length = Math.hypot(toX - x, toY - y);
    const degrees = (Math.atan2(toY - y, toX - x) * 180) / Math.PI;
    return svg`<path data-ink=${color} transform="translate(${x} ${y}) rotate(${degrees})"
      d="M.25 -.09H${length - 0.45}v-.18l.45 .27l-.45 .27v-.18H.25z"/>`;
  };
  return html`<svg class="shapes" viewBox="-.5 -.5 ${layout.files} ${layout.ranks}" aria-hidden="true">${shapes.map(draw)}</svg>`;
}
