// Documents to start house rules from, besides the named variants.
import type { Rules } from "../../../protocol/rules.ts";

export const BOARD_EXAMPLES = {
  gardner: { name: "Gardner", start: "rnbqk/ppppp/5/PPPPP/RNBQK w - - 0 1", doubleStep: false },
  losAlamos: {
    name: "Los Alamos",
    start: "rnqknr/pppppp/6/6/PPPPPP/RNQKNR w - - 0 1",
    doubleStep: false,
    promoteTo: "qrn",
  },
  capablanca: {
    name: "Capablanca",
    start: "rnabqkbcnr/pppppppppp/10/10/10/10/PPPPPPPPPP/RNABQKBCNR w KQkq - 0 1",
    pieces: { a: { moves: "BN", name: "Archbishop" }, c: { moves: "RN", name: "Chancellor" } },
    promoteTo: "qcarbn",
  },
  shatranj: {
    name: "Shatranj",
    start: "rnbkqbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBKQBNR w - - 0 1",
    pieces: { b: { moves: "A", name: "Elephant" }, q: { moves: "F", name: "Counsellor" } },
    promoteTo: "q",
    castling: false,
    doubleStep: false,
    stalemate: "loss",
    goals: [{ type: "bare-king" }],
  },
} satisfies Record<string, Rules>;

function exercise(name: string, placement: string, target?: string): Rules {
  return {
    name,
    start: `${placement} w - - 0 1`,
    castling: false,
    solo: true,
    goals: [target ? { type: "reach", white: [target], black: [] } : { type: "capture-all" }],
  };
}

export const SOLO_EXAMPLES = {
  rookToCorner: exercise("Take the rook to h8", "8/8/8/8/8/8/8/R7", "h8"),
  knightToCorner: exercise("Take the knight to e5", "5/5/5/5/N4", "e5"),
  bishopMaze: exercise("Take every pawn with the bishop", "8/p3p3/8/2p3p1/8/8/8/2B5"),
  hungryQueen: exercise("Take every pawn with the queen", "6/1p2p1/5p/2p3/4p1/Q5"),
} satisfies Record<string, Rules>;
