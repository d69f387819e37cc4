// Written by `npm run api` from the source. Do not edit.

declare const COLORS: readonly ["white", "black"];
type Color = (typeof COLORS)[number];
declare const VARIANTS: readonly [
  "standard",
  "chess960",
  "zebra",
  "kingOfTheHill",
  "threeCheck",
  "antichess",
  "horde",
  "racingKings",
  "crazyhouse",
  "atomic",
];
type NamedVariant = (typeof VARIANTS)[number];
/** A `custom` game comes with its `rules`. */
type Variant = NamedVariant | "custom";
/** A rule document: a chess as JSON. docs/house-rules.md gives each field's meaning and default. */
interface Rules {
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
interface PieceRules {
  /** In Betza notation. */
  readonly moves: string;
  /** Replaces `moves` on the half of the board to the mover's right. */
  readonly rightHalf?: string;
  readonly name?: string;
}
interface ReachGoal {
  readonly type: "reach";
  readonly piece?: string;
  readonly white: readonly string[];
  readonly black: readonly string[];
  /** Whether Black draws by arriving on the move after White. */
  readonly lastReply?: boolean;
}
type Goal =
  | ReachGoal
  | {
      readonly type: "checks";
      readonly count: number;
    }
  | {
      readonly type: "capture-all";
      readonly piece?: string;
    }
  | {
      readonly type: "lose-all";
    }
  | {
      readonly type: "bare-king";
    };
declare const DOUBLE_STEPS: readonly [true, false, "first-move", "first-two-ranks"];
declare const CHECK_RULES: readonly ["normal", "none", "forbidden"];
declare const STALEMATE_RULES: readonly ["draw", "win", "loss"];
interface GameSoFar {
  /** A named variant, or a rule document. */
  readonly variant: Variant | Rules;
  /** Canonical FENs, one a ply. The last is the present position. */
  readonly fens: readonly string[];
}
interface Analysis {
  /** Centipawns for the side to move. A forced win is near 30,000. */
  readonly score: number;
  /** The moves until a forced win, by mate or by a goal. Negative for a loss, and null for neither. */
  readonly mate: number | null;
  /** The principal variation in UCI: the best move, and the play that is expected to follow. */
  readonly pv: readonly string[];
  readonly depth: number;
  readonly nodes: number;
}
/** Runs a search, or anything else that works in slices, without the pauses. */
export declare function finish<Value>(slices: Generator<unknown, Value, void>): Value;
interface AnalysisRequest extends GameSoFar {
  /** The positions to visit: 200,000 unless given. With Infinity, the caller stops it. */
  readonly nodes?: number;
  /** Stops at this many plies. */
  readonly depth?: number;
  /** Considers only these first moves, in UCI. */
  readonly searchMoves?: readonly string[];
}
/**
 * Analyses a game's last position with no deliberate noise. Each `next()` does a few milliseconds
 * of the work and gives the analysis as it stands. To cancel, stop calling it. Any number may be
 * in progress at once. A position with no legal move has its final score and an empty `pv`.
 * An exercise for one is given to `solve`, which has limits of its own.
 */
export declare function analyse(request: AnalysisRequest): Generator<Analysis, Analysis, void>;
/** How a position stands, from White's side. */
interface Evaluation {
  /** Centipawns. A forced win is near 30,000. */
  readonly score: number;
  /** The moves until a forced win: negative if Black's, 0 once the game is won, or null. */
  readonly mate: number | null;
}
/** From -1 for a sure loss to 1 for a sure win. */
export declare function winningChances(score: number): number;
/** An analysis speaks for the side to move. This is the same from White's side. */
export declare function forWhite(
  { score, mate }: Pick<Analysis, "score" | "mate">,
  turn: Color,
): Evaluation;
/** A game as plain data, which can be posted to a Worker. */
interface PlayedGame {
  /** A named variant, or a rule document. */
  readonly variant: Variant | Rules;
  /** The start position, unless it is the rules' own. */
  readonly fen?: string;
  /** In UCI or SAN. An illegal one throws. */
  readonly moves: readonly string[];
}
interface NamedMove {
  readonly uci: string;
  readonly san: string;
}
/** How many of a game's positions are done. */
interface Progress {
  readonly done: number;
  readonly total: number;
}
interface FoundPuzzle {
  /** How many of the game's moves come before it. */
  readonly ply: number;
  readonly fen: string;
  /** The solver's moves and the replies between them. The solver moves first and last. */
  readonly solution: readonly NamedMove[];
}
/** Finds a game's positions in which exactly one move wins. It works in slices, as `review` does. */
export declare function findPuzzles(played: PlayedGame): Generator<Progress, FoundPuzzle[], void>;
type Judgement = "inaccuracy" | "mistake" | "blunder";
interface ReviewRequest extends PlayedGame {
  /** For each position: 32,000 unless given. */
  readonly nodes?: number;
}
interface ReviewedMove extends NamedMove {
  /** Of the position after the move. */
  readonly evaluation: Evaluation;
  /** The winning chances that the mover gave up, from 0 to 2. */
  readonly loss: number;
  readonly judgement: Judgement | null;
  /** The line to have played instead. Empty unless the move has a judgement. */
  readonly better: readonly NamedMove[];
}
interface Review {
  /** Of the position before the first move. */
  readonly start: Evaluation;
  readonly moves: readonly ReviewedMove[];
}
/** Reviews a game. Each `next()` does a few milliseconds of the work. To cancel, stop calling it. */
export declare function review(request: ReviewRequest): Generator<Progress, Review, void>;
/** Reviews only a game's last move, such as another try at a mistake. */
export declare function reviewLastMove(
  request: ReviewRequest,
): Generator<Progress, ReviewedMove, void>;
export type {
  Analysis,
  AnalysisRequest,
  Evaluation,
  FoundPuzzle,
  GameSoFar,
  Judgement,
  NamedMove,
  PlayedGame,
  Progress,
  Review,
  ReviewedMove,
  ReviewRequest,
};
