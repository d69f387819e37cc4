import type { Piece } from "../vocabulary.ts";

export type LetteredPiece = Pick<Piece, "color" | "letter">;

/** On a square 100 wide: outlined shapes from back to front, then lines drawn over them. */
interface Figure {
  readonly shapes: readonly string[];
  readonly lines: string;
}

export interface PieceArt extends Figure {
  readonly fill: string;
  readonly lineColor: string;
  readonly lineWidth: number;
  /** The letter on a token. */
  readonly label?: { readonly text: string; readonly color: string };
}

export const OUTLINE = "#1e1b18";
const PAINT = {
  white: { fill: "#fffdf7", lineColor: OUTLINE },
  black: { fill: "#35302b", lineColor: "#e6e0d4" },
};

const FOOT = "M23 88v-4q0-7 7-7h40q7 0 7 7v4z";
const FOOT_LINE = "M34 77h32";

function ball(x: number, y: number, radius: number): string {
  const halfTurn = `a${radius} ${radius} 0 1 0`;
  return `M${x - radius} ${y}${halfTurn} ${2 * radius} 0${halfTurn} ${-2 * radius} 0z`;
}

const FIGURES: Record<string, Figure | undefined> = {
  p: {
    shapes: [
      "M43 50q0 17-10 28h34q-10-11-10-28z",
      ball(50, 33, 12),
      "M40 44h20a3.5 3.5 0 0 1 0 7h-20a3.5 3.5 0 0 1 0-7z",
      "M27 88v-4q0-7 7-7h32q7 0 7 7v4z",
    ],
    lines: "M38 77h24",
  },
  r: {
    shapes: ["M36 39l-3 39h34l-3-39z", "M28 17h10v8h7v-8h10v8h7v-8h10v16l-7 7h-30l-7-7z", FOOT],
    lines: `M39 40h22${FOOT_LINE}`,
  },
  n: {
    shapes: [
      "M31 78c0-14 15-18 18-32c-4 5-10 5-15 8l-5 5q-3 2-6 0l-5-4q-2-3 0-6l11-16q2-7 10-11l1-11l10 9c20 2 28 26 22 58z",
      FOOT,
    ],
    lines: `M38 33l-2 2M56 28q12 10 10 39${FOOT_LINE}`,
  },
  b: {
    shapes: [
      "M42 64q0 8-8 14h32q-8-6-8-14z",
      "M50 20c-12 10-18 19-18 27q0 9 8 14h20q8-5 8-14c0-8-6-17-18-27z",
      ball(50, 16, 5),
      "M38 59h24a3.5 3.5 0 0 1 0 7h-24a3.5 3.5 0 0 1 0-7z",
      FOOT,
    ],
    lines: `M57 34l-8 13M41 60h18${FOOT_LINE}`,
  },
  q: {
    shapes: [
      "M31 78l1-10l-15-35l18 17l-2-28l12 25l5-30l5 30l12-25l-2 28l18-17l-15 35l1 10z",
      ball(16, 30, 4),
      ball(32, 19, 4),
      ball(50, 14, 4),
      ball(68, 19, 4),
      ball(84, 30, 4),
      FOOT,
    ],
    lines: `M36 67q14-4 28 0${FOOT_LINE}`,
  },
  k: {
    shapes: [
      "M46 8h8v8h8v8h-8v18h-8v-18h-8v-8h8z",
      "M31 78l1-10c-8-7-14-13-14-21c0-15 22-17 32-5c10-12 32-10 32 5c0 8-6 14-14 21l1 10z",
      FOOT,
    ],
    lines: `M50 46v19M36 67q14-4 28 0${FOOT_LINE}`,
  },
};

/** A letter with no figure of its own is a token: a disc with that letter, in a coloured ring. */
export function artOf({ color, letter }: LetteredPiece): PieceArt {
  const { fill, lineColor } = PAINT[color];
  const figure = FIGURES[letter];
  if (figure) return { ...figure, fill, lineColor, lineWidth: 3 };
  // Steps of the golden angle keep the hues of neighbouring letters far apart.
  const hue = Math.round(letter.charCodeAt(0) * 137.5) % 360;
  return {
    shapes: [ball(50, 50, 38)],
    fill,
    lines: ball(50, 50, 33),
    lineColor: `hsl(${hue},70%,50%)`,
    lineWidth: 6,
    label: { text: letter.toUpperCase(), color: lineColor },
  };
}
