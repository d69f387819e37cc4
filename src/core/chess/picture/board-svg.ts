import { COLORS, type Color } from "../../../protocol/chess.ts";
import { formatFen } from "../notation/format-fen.ts";
import type { Position } from "../position.ts";
import { type Piece, splitUci, squareOf } from "../vocabulary.ts";
import { artOf, OUTLINE } from "./piece-art.ts";

const SQUARE = 100;
const PICTURE_WIDTH = 400;
const PAINT = { light: "#eedcb9", dark: "#b08a62", lastMove: "#c9d12e", hand: "#d9d4ca" };
const CHECK_GLOW =
  '<radialGradient id="glow"><stop offset=".3" stop-color="#e41b17"/><stop offset="1" stop-color="#e41b17" stop-opacity="0"/></radialGradient>';

export interface PictureOptions {
  /** The side at the bottom. */
  readonly orientation?: Color;
  /** In UCI. */
  readonly lastMove?: string;
}

/**
 * A picture of a position that needs no other file, so that it works in an `<img>`. Where there
 * are drops, each side's hand is a row at its edge.
 */
export function formatBoardSvg(position: Position, options: PictureOptions = {}): string {
  const { orientation = "white", lastMove } = options;
  const { files, ranks } = position;
  const last = lastMove ? splitUci(lastMove) : undefined;
  const inCheck = position.check ? position.kingSquare(position.turn) : null;
  const margin = position.rules.drops ? SQUARE : 0;
  const [width, height] = [files * SQUARE, ranks * SQUARE + 2 * margin];
  const drawings = new Map<string, string>();
  const [squares, labels, pieces, counts]: string[][] = [[], [], [], []];
  const place = (piece: Piece, where: string): void => {
    const id = `${piece.color}-${piece.role}`;
    if (!drawings.has(id)) drawings.set(id, drawPiece(id, piece));
    pieces.push(`<use href="#${id}" ${where}/>`);
  };

  for (let index = 0; index < files * ranks; index++) {
    const [file, rank] = [index % files, Math.floor(index / files)];
    const name = squareOf(file, rank);
    const column = orientation === "white" ? file : files - 1 - file;
    const row = orientation === "white" ? ranks - 1 - rank : rank;
    const [x, y] = [column * SQUARE, margin + row * SQUARE];
    const cover = (paint: string): void => {
      squares.push(`<rect x="${x}" y="${y}" width="${SQUARE}" height="${SQUARE}" ${paint}/>`);
    };
    if ((file + rank) % 2 === 0) cover(`fill="${PAINT.dark}"`);
    if (name === last?.from || name === last?.to) {
      cover(`class="last-move" fill="${PAINT.lastMove}" opacity=".55"`);
    }
    if (name === inCheck) cover('class="check" fill="url(#glow)"');

    if (column === 0) labels.push(`<text x="${x + 4}" y="${y + 19}">${rank + 1}</text>`);
    if (row === ranks - 1) labels.push(`<text x="${x + 85}" y="${y + 95}">${name[0]}</text>`);
    const piece = position.pieceAt(name);
    if (piece) place(piece, `x="${x}" y="${y}"`);
  }

  for (const color of margin ? COLORS : []) {
    const hand = position.hand(color);
    const y = color === orientation ? height - margin : 0;
    squares.push(`<rect y="${y}" width="${width}" height="${margin}" fill="${PAINT.hand}"/>`);
    // A narrow board has less room than a hand of many kinds needs.
    const scale = Math.min(1, files / hand.length);
    for (const [nth, { piece, count }] of hand.entries()) {
      const where = `transform="translate(${nth * SQUARE * scale} ${y}) scale(${scale})"`;
      place(piece, where);
      if (count > 1) counts.push(`<text x="98" y="28" ${where}>${count}</text>`);
    }
  }

  const shown = `width="${PICTURE_WIDTH}" height="${Math.round((PICTURE_WIDTH * height) / width)}"`;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" ${shown} role="img">`,
    `<title>${formatFen(position)}</title>`,
    `<defs>${inCheck ? CHECK_GLOW : ""}${[...drawings.values()].join("")}</defs>`,
    `<g shape-rendering="crispEdges"><rect width="${width}" height="${height}" fill="${PAINT.light}"/>${squares.join("")}</g>`,
    `<g font-family="sans-serif" font-size="18" fill="${OUTLINE}" opacity=".8">${labels.join("")}</g>`,
    `<g stroke="${OUTLINE}" stroke-width="3" stroke-linejoin="round" stroke-linecap="round">${pieces.join("")}</g>`,
    ...(counts.length > 0
      ? [
          `<g font-family="sans-serif" font-size="30" font-weight="700" text-anchor="end" fill="${OUTLINE}">${counts.join("")}</g>`,
        ]
      : []),
    "</svg>\n",
  ].join("\n");
}

function drawPiece(id: string, piece: Piece): string {
  const { shapes, fill, lines, lineColor, lineWidth, label } = artOf(piece);
  const parts = [
    ...shapes.map((shape) => `<path d="${shape}"/>`),
    `<path d="${lines}" fill="none" stroke="${lineColor}" stroke-width="${lineWidth}"/>`,
    label &&
      `<text x="50" y="66" fill="${label.color}" stroke="none" text-anchor="middle" font-family="sans-serif" font-size="44" font-weight="700">${label.text}</text>`,
  ];
  return `<g id="${id}" fill="${fill}">${parts.join("")}</g>`;
}
