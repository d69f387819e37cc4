import { html, svg, type TemplateResult } from "lit";
import { cellsOf, rowsOf } from "../../core/chess/notation/fen-text.ts";
import { artOf, type LetteredPiece, OUTLINE } from "../../core/chess/picture/piece-art.ts";
import { squareOf } from "../../core/chess/vocabulary.ts";
import type { BySquare } from "./squares.ts";

export interface BoardPiece extends LetteredPiece {
  /** What a screen reader says, such as "white knight". */
  readonly name: string;
}

export interface HeldPiece extends BoardPiece {
  readonly count: number;
}

export function isSamePiece(one?: LetteredPiece, other?: LetteredPiece): boolean {
  return one?.color === other?.color && one?.letter === other?.letter;
}

/** The pieces of a FEN, whatever their letters. */
export function placementOf(fen: string): BySquare<LetteredPiece> {
  const pieces = rowsOf(fen)
    .toReversed()
    .flatMap((row, rank) =>
      cellsOf(row).flatMap(([sign], file) => {
        const color = sign < "a" ? "white" : "black";
        return sign ? [[squareOf(file, rank), { color, letter: sign.toLowerCase() }]] : [];
      }),
    );
  return Object.fromEntries(pieces);
}

/** Inline, because a host page's Content Security Policy may allow no images. */
export function pieceImage(piece: LetteredPiece): TemplateResult {
  const { shapes, fill, lines, lineColor, lineWidth, label } = artOf(piece);
  return html`<svg class="piece" viewBox="3 2 94 94" aria-hidden="true" fill=${fill}
    stroke=${OUTLINE} stroke-width="3" stroke-linejoin="round" stroke-linecap="round"
    >${shapes.map((shape) => svg`<path d=${shape}/>`)}<path d=${lines} fill="none"
    stroke=${lineColor} stroke-width=${lineWidth} />${
      label &&
      svg`<text x="50" y="66" fill=${label.color} stroke="none" text-anchor="middle"
        font-family="sans-serif" font-size="44" font-weight="700">${label.text}</text>`
    }</svg>`;
}
