import { type Color, opposite } from "../../protocol/chess.ts";
import type { Position } from "./position.ts";
import { FILE_NAMES, type Piece, type Square, squareOf } from "./vocabulary.ts";

export interface BoardCell {
  readonly square: Square;
  readonly piece: Piece | null;
  /** What is drawn by default: the piece's letter or a space, with a space on each side. */
  readonly text: string;
}

/**
 * The text board, with `orientation`'s side at the bottom. `decorate` fills three columns. Where
 * there are drops, each side's hand is listed at its edge.
 */
export function formatBoard(
  position: Position,
  orientation: Color = "white",
  decorate: (cell: BoardCell) => string = (cell) => cell.text,
): string {
  const files = [...Array(position.files).keys()];
  const ranks = [...Array(position.ranks).keys()];
  (orientation === "white" ? ranks : files).reverse();
  const margin = " ".repeat(`${position.ranks} `.length);
  const rule = `${margin}+${"---+".repeat(position.files)}\n`;
  const drawCell = (square: Square): string => {
    const piece = position.pieceAt(square);
    return decorate({ square, piece, text: ` ${piece ? fenLetter(piece) : " "} ` });
  };
  const rows = ranks.map((rank) => {
    const cells = files.map((file) => drawCell(squareOf(file, rank)));
    return `${`${rank + 1} `.padStart(margin.length)}|${cells.join("|")}|\n`;
  });
  const labels = files.map((file) => FILE_NAMES[file]).join("   ");
  const drawHand = (color: Color): string =>
    position.rules.drops ? `${margin}${formatHand(position, color)}\n` : "";
  const board = `${rule}${rows.join(rule)}${rule}${margin}  ${labels}\n`;
  return drawHand(opposite(orientation)) + board + drawHand(orientation);
}

function fenLetter({ color, letter }: Piece): string {
  return color === "white" ? letter.toUpperCase() : letter;
}

/** Such as `White's hand: 2P N`. */
function formatHand(position: Position, color: Color): string {
  const held = position
    .hand(color)
    .map(({ piece, count }) => `${count > 1 ? count : ""}${fenLetter(piece)}`);
  return `${color === "white" ? "White" : "Black"}'s hand: ${held.join(" ") || "empty"}`;
}
