// The pieces that a side has captured and may drop, in a row beside the board.
import { html, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import type { Square } from "../../core/chess/vocabulary.ts";
import type { Color } from "../../protocol/chess.ts";
import { inDigitsOf } from "../base/language.ts";
import type { GridState } from "./grid.ts";
import { type BoardPiece, pieceImage } from "./pieces.ts";
import type { BoardView, Origin } from "./view.ts";

export function isSquare(origin: Origin): origin is Square {
  return !origin.endsWith("@");
}

export function originInHand({ color, letter }: Pick<BoardPiece, "color" | "letter">): Origin {
  return `${color === "white" ? letter.toUpperCase() : letter}@`;
}

export function pieceOn(
  origin: Origin,
  { pieces, hands }: Pick<BoardView, "pieces" | "hands">,
): BoardPiece | undefined {
  if (isSquare(origin)) return pieces[origin];
  return [...(hands?.white ?? []), ...(hands?.black ?? [])].find(
    (piece) => originInHand(piece) === origin,
  );
}

/** The row keeps its height while it is empty, so that a capture does not move the board. */
export function handView(color: Color, { hands, words }: BoardView, state: GridState): unknown {
  if (!hands) return null;
  const slot = (piece: BoardPiece & { count: number }): TemplateResult => {
    const { name, count } = piece;
    const origin = originInHand(piece);
    const canTake = state.isDraggable(origin);
    return html`<button data-hand=${origin} aria-label=${words.board.held({ name, count })}
      class="${canTake ? "draggable" : ""} ${origin === state.carried?.from ? "dragged" : ""}"
      aria-pressed=${origin === state.selected} aria-disabled=${!canTake}
      >${pieceImage(piece)}${count > 1 ? html`<b>${inDigitsOf(words.locale, count)}</b>` : null}</button>`;
  };
  return html`<div class="hand" part="hand" role="group" aria-label=${words.board.hands[color]}>
    ${repeat(hands[color], originInHand, slot)}
  </div>`;
}
