import type { NamedVariant } from "../../../protocol/chess.ts";
import type { Rules } from "../../../protocol/rules.ts";

const HILL = ["d4", "e4", "d5", "e5"];
const EIGHTH_RANK = ["a8", "b8", "c8", "d8", "e8", "f8", "g8", "h8"];

/** The named variants, as the documents that anyone could have written. */
export const VARIANT_RULES: Readonly<Record<NamedVariant, Rules>> = {
  standard: { name: "Standard chess" },
  chess960: { name: "Chess960", shuffle: true },
  zebra: {
    name: "Zebra chess",
    pieces: {
      p: { moves: "vW" },
      n: { moves: "Z" },
      b: { moves: "rB", rightHalf: "lB" },
      q: { moves: "RrBN", rightHalf: "RlBN" },
    },
    castling: false,
    doubleStep: "first-move",
  },
  kingOfTheHill: {
    name: "King of the Hill",
    goals: [{ type: "reach", piece: "k", white: HILL, black: HILL }],
  },
  threeCheck: { name: "Three-check", goals: [{ type: "checks", count: 3 }] },
  antichess: {
    name: "Antichess",
    promoteTo: "qrbnk",
    castling: false,
    check: "none",
    mustCapture: true,
    stalemate: "win",
    goals: [{ type: "lose-all" }],
  },
  horde: {
    name: "Horde",
    start: "rnbqkbnr/pppppppp/8/1PP2PP1/PPPPPPPP/PPPPPPPP/PPPPPPPP/PPPPPPPP w kq - 0 1",
    doubleStep: "first-two-ranks",
    kingless: "white",
    goals: [{ type: "capture-all" }],
  },
  racingKings: {
    name: "Racing Kings",
    start: "8/8/8/8/8/8/krbnNBRK/qrbnNBRQ w - - 0 1",
    castling: false,
    check: "forbidden",
    goals: [{ type: "reach", piece: "k", white: EIGHTH_RANK, black: EIGHTH_RANK, lastReply: true }],
  },
  crazyhouse: { name: "Crazyhouse", drops: true },
  atomic: { name: "Atomic", explosions: true },
};
