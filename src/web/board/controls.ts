// The board's buttons: the choice of a promotion, and the pens.
import { html, type TemplateResult } from "lit";
import type { GameWords } from "#texts/game";
import { pieceImage } from "./pieces.ts";
import { SHAPE_COLORS, type ShapeColor } from "./shapes.ts";
import type { BoardMove } from "./view.ts";

/** Covers the board. A press beside the pieces chooses none. */
export function promotionPicker(
  moves: readonly BoardMove[],
  words: GameWords["board"],
  choose: (move?: BoardMove) => void,
): TemplateResult {
  const button = (move: BoardMove): unknown =>
    move.promotion &&
    html`<button aria-label=${move.promotion.name} title=${move.promotion.name}
      @click=${() => choose(move)}>${pieceImage(move.promotion)}</button>`;
  const dismiss = ({ target, currentTarget }: Event): void => {
    if (target === currentTarget) choose();
  };
  return html`<div class="promotion" @pointerdown=${dismiss}>
    <div part="promotion" role="dialog" aria-label=${words.promoteTo}>${moves.map(button)}</div>
  </div>`;
}

/** Pressing the pen that is in hand puts it down. */
export function penButtons(
  pen: ShapeColor | undefined,
  words: GameWords["board"],
  take: (pen?: ShapeColor) => void,
  erase: () => void,
): TemplateResult {
  const button = (color: ShapeColor): TemplateResult => {
    const name = words.pen({ color });
    return html`<button data-ink=${color} aria-label=${name} title=${name}
      aria-pressed=${color === pen} @click=${() => take(color === pen ? undefined : color)}></button>`;
  };
  return html`<div class="pens" part="pens">
    ${SHAPE_COLORS.map(button)}
    <button aria-label=${words.erase} title=${words.erase} @click=${erase}>✕</button>
  </div>`;
}
