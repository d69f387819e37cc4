// The squares around a piece, each a button that gives it a move or takes one away.

import { html, nothing, type TemplateResult } from "lit";
import type { Ray } from "../../core/chess/rules/betza.ts";
import { describeOffset } from "../../core/chess/rules-in-words.ts";
import { pieceImage } from "../board/pieces.ts";
import type { Words } from "./editor.ts";
import { isPlain, type Offset, purposeAt, RADIUS, slidesOver } from "./paint.ts";

const WIDTH = 2 * RADIUS + 1;
const STEPS: Record<string, number | undefined> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  ArrowUp: -WIDTH,
  ArrowDown: WIDTH,
};

/** The grid is one stop for Tab, and the arrow keys move within it. */
function moveFocus(event: KeyboardEvent): void {
  const step = STEPS[event.key];
  if (!step) return;
  event.preventDefault();
  const cells = [...(event.currentTarget as Element).querySelectorAll("button")];
  const from = event.target as HTMLButtonElement;
  const to = cells[cells.indexOf(from) + step];
  if (!to) return;
  for (const cell of cells) cell.tabIndex = cell === to ? 0 : -1;
  to.focus();
}

export function reachView(
  letter: string,
  rays: readonly Ray[],
  words: Words,
  press: (offset: Offset) => void,
): TemplateResult {
  const plain = rays.filter(isPlain);
  const others = rays.filter((ray) => !isPlain(ray));
  const cell = (_: unknown, index: number): TemplateResult => {
    const offset = { files: (index % WIDTH) - RADIUS, ranks: RADIUS - Math.floor(index / WIDTH) };
    const shade = index % 2 ? "dark" : "";
    if (!offset.files && !offset.ranks) {
      return html`<button class="square" aria-label=${words.thePiece}>${pieceImage({ color: "white", letter })}</button>`;
    }
    const purpose = purposeAt(plain, offset);
    const slides = slidesOver(plain, offset);
    const isSpecial = !purpose && purposeAt(others, offset) !== undefined;
    const label = [
      describeOffset(offset, words.help),
      purpose && words.purposes[purpose],
      slides && words.gaits.slide,
      isSpecial && words.special,
    ];
    return html`<button class="square ${shade} ${slides ? "slide" : ""}" tabindex="-1"
      data-purpose=${purpose ?? (isSpecial ? "special" : nothing)} aria-pressed=${purpose !== undefined}
      aria-label=${label.filter(Boolean).join(", ")} @click=${() => press(offset)}></button>`;
  };
  return html`<div class="reach" role="group" aria-label=${words.clickSquares} @keydown=${moveFocus}>
    ${Array.from({ length: WIDTH * WIDTH }, cell)}
  </div>`;
}
