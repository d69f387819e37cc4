import type { Color } from "./chess.ts";

/** A rule document: a chess as JSON. docs/house-rules.md gives each field's meaning and default. */
export interface Rules {
  /** Shown to players, as text. */
  readonly name: string;
  /** A FEN. Its size is the board's. */
  readonly start?: string;
  /** Whether the pieces start in one of the 960 arrangements, and castle from there. */
  readonly shuffle?: boolean;
  /** By lower-case letter: changes a usual piece or adds one. */
  readonly pieces?: Readonly<Record<string, PieceRules>>;
  /** The letters of the pieces that a pawn may become. */
  readonly promoteTo?: string;
  readonly castling?: boolean;
  readonly doubleStep?: (typeof DOUBLE_STEPS)[number];
  readonly enPassant?: boolean;
  readonly check?: (typeof CHECK_RULES)[number];
  /** The side that plays without a king, while the other's can be mated. */
  readonly kingless?: Color;
  readonly mustCapture?: boolean;
  /** The result for the side that cannot move. */
  readonly stalemate?: (typeof STALEMATE_RULES)[number];
  /** Whether a captured piece goes to the captor's hand, to be dropped on the board again. */
  readonly drops?: boolean;
  /** Whether a capture blows up the capturing piece too, and all but the pawns around it. */
  readonly explosions?: boolean;
  /** Whether only the side that starts ever moves. Such rules are for exercises, not for games. */
  readonly solo?: boolean;
  /** Further ways to win. The first that is met decides. */
  readonly goals?: readonly Goal[];
}

export interface PieceRules {
  /** In Betza notation. */
  readonly moves: string;
  /** Replaces `moves` on the half of the board to the mover's right. */
  readonly rightHalf?: string;
  readonly name?: string;
}

export interface ReachGoal {
  readonly type: "reach";
  readonly piece?: string;
  readonly white: readonly string[];
  readonly black: readonly string[];
  /** Whether Black draws by arriving on the move after White. */
  readonly lastReply?: boolean;
}

export type Goal =
  | ReachGoal
  | { readonly type: "checks"; readonly count: number }
  | { readonly type: "capture-all"; readonly piece?: string }
  | { readonly type: "lose-all" }
  | { readonly type: "bare-king" };

export const DOUBLE_STEPS = [true, false, "first-move", "first-two-ranks"] as const;
export const CHECK_RULES = ["normal", "none", "forbidden"] as const;
export const STALEMATE_RULES = ["draw", "win", "loss"] as const;

/** They bound the time and memory that one document can cost. Lengths are in characters. */
export const RULES_LIMITS = {
  /** Of a document that is given as JSON text. */
  textLength: 16_384,
  nameLength: 60,
  startLength: 300,
  /** Of the board, in files and in ranks. */
  minSide: 3,
  maxSide: 10,
  /** On the board and in both hands together. */
  men: 120,
  movesLength: 200,
  /** The usual six included. */
  kinds: 12,
  /** Of all the pieces together. A rook has 4, a knight 8, and a cannon (`mRcpR`) 8. */
  directions: 256,
  goals: 8,
  checks: 99,
} as const;
