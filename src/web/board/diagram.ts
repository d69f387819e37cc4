import { html, nothing, type TemplateResult } from "lit";
import { sizeOf } from "../../core/chess/notation/fen-text.ts";
import type { LetteredPiece } from "../../core/chess/picture/piece-art.ts";
import { type BoardSize, type Square, splitUci } from "../../core/chess/vocabulary.ts";
import { type ByColor, COLORS, type Color } from "../../protocol/chess.ts";
import { pieceImage, placementOf } from "./pieces.ts";
import { type Shape, shapesImage } from "./shapes.ts";
import { type BySquare, isDark, sizeStyle, squaresIn } from "./squares.ts";

/** A tint on a square. */
export type Mark = "last" | "check" | "premove" | "selected" | "exploded";

/** The squares that each side wins by reaching. */
export type Goals = ByColor<readonly string[]>;

export interface DiagramOptions {
  /** The side at the bottom. */
  readonly orientation?: Color;
  readonly marks?: BySquare<Mark>;
  readonly dots?: readonly Square[];
  readonly goals?: Goals;
  readonly shapes?: readonly Shape[];
}

/** The same mark on both ends of a move in UCI. A drop has one. */
export function moveMarks(uci: string | null | undefined, mark: Mark): BySquare<Mark> {
  if (!uci) return {};
  const { from, to } = splitUci(uci);
  return { [from ?? to]: mark, [to]: mark };
}

export function goalOwner(square: Square, goals?: Goals): Color | "both" | undefined {
  const owners = COLORS.filter((color) => goals?.[color].includes(square));
  return owners.length > 1 ? "both" : owners[0];
}

/** A goal that is one side's alone has a star in her colour. */
export function goalImage(owner: Color | "both" | undefined): unknown {
  if (!owner || owner === "both") return nothing;
  return html`<svg class="star" data-color=${owner} viewBox="0 0 24 24" aria-hidden="true"
    ><path d="M12 2l3 6.5 7 1-5 5 1.2 7L12 18l-6.2 3.5L7 14.5l-5-5 7-1z" /></svg>`;
}

/** A board that is only a picture, styled by diagram.css. The text beside it says what it shows. */
export function diagram(
  { files, ranks }: BoardSize,
  pieces: BySquare<LetteredPiece>,
  { orientation = "white", marks = {}, dots = [], goals, shapes = [] }: DiagramOptions = {},
): TemplateResult {
  const layout = { files, ranks, orientation };
  const cell = (square: Square): TemplateResult => {
    const piece = pieces[square];
    const owner = goalOwner(square, goals);
    return html`<i class="square ${isDark(square) ? "dark" : ""} ${dots.includes(square) ? "dot" : ""} ${owner ? "goal" : ""}"
      data-mark=${marks[square] ?? nothing}>${piece && pieceImage(piece)}${goalImage(owner)}</i>`;
  };
  return html`<div class="diagram" part="diagram" aria-hidden="true" .style=${sizeStyle(layout)}>
    ${squaresIn(layout).map(cell)}${shapesImage(shapes, layout)}
  </div>`;
}

/** It needs no rules, so a list can show positions without downloading the engine. */
export function fenDiagram(fen: string, options?: DiagramOptions): TemplateResult {
  return diagram(sizeOf(fen), placementOf(fen), options);
}
