// Written by `npm run api` from the source. Do not edit.
// biome-ignore-all lint/correctness/noUnusedPrivateClassMembers: #private brands a class

/** A few words of a file, as one encoding gives them. */
interface EncodingReading {
  readonly encoding: string;
  readonly sample: string;
}
/** A file could be in more than one code page, and only a person can tell which. */
export declare class AmbiguousEncodingError extends Error {
  readonly name = "AmbiguousEncodingError";
  /** The likeliest, then Windows-1252's, and then the rest. */
  readonly readings: readonly EncodingReading[];
  constructor(readings: readonly EncodingReading[]);
}
declare const COLORS: readonly ["white", "black"];
type Color = (typeof COLORS)[number];
type ByColor<Value> = Record<Color, Value>;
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
declare const DRAW_CLAIMS: readonly ["threefold-repetition", "fifty-moves"];
type DrawClaim = (typeof DRAW_CLAIMS)[number];
declare const END_REASONS: readonly [
  "explosion",
  "reach",
  "checks",
  "capture-all",
  "lose-all",
  "bare-king",
  "checkmate",
  "stalemate",
  "insufficient-material",
  "dead-position",
  "fivefold-repetition",
  "seventy-five-moves",
  "threefold-repetition",
  "fifty-moves",
  "timeout",
  "resignation",
  "agreement",
  "move-limit",
  "aborted",
  "abandoned",
  "imported",
  "left",
  "forfeit",
  "adjudication",
];
type EndReason = (typeof END_REASONS)[number];
declare const SCORES: readonly ["1-0", "0-1", "1/2-1/2", "*"];
type Score = (typeof SCORES)[number];
interface GameResult {
  readonly score: Score;
  readonly winner: Color | null;
  readonly reason: EndReason;
}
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
declare const ROLES: readonly ["pawn", "knight", "bishop", "rook", "queen", "king"];
type UsualRole = (typeof ROLES)[number];
type FileName = "a" | "b" | "c" | "d" | "e" | "f" | "g" | "h" | "i" | "j";
type LaterLetter = "l" | "m" | "o" | "s" | "t" | "u" | "v" | "w" | "x" | "y" | "z";
/** A kind of piece: one of the usual six by its name, or one that a rule document adds by its letter. */
type Role = UsualRole | Exclude<FileName, "b"> | LaterLetter;
export declare function isUsualRole(role: Role): role is UsualRole;
interface Piece {
  readonly color: Color;
  readonly role: Role;
  /** As in a FEN, but always in lower case. */
  readonly letter: string;
  /** Only if a rule document names the piece. */
  readonly name?: string;
}
type Square = `${FileName}${1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10}`;
interface BoardSize {
  readonly files: number;
  readonly ranks: number;
}
/** A move of a piece that is on the board. */
interface Step {
  readonly from: Square;
  /** Where the piece lands. For castling that is the king's new square, in every rule set. */
  readonly to: Square;
  readonly promotion: Role | null;
  /** Castling is `e1g1` in standard chess, and king-takes-own-rook (`e1h1`) in chess960. */
  readonly uci: string;
}
/** A piece put on the board from the mover's hand. */
interface Drop {
  readonly from: null;
  readonly to: Square;
  readonly drop: Role;
  readonly promotion: null;
  /** Such as `N@f3`, with a capital for either side. */
  readonly uci: string;
}
type Move = Step | Drop;
interface UciParts {
  /** Null for a drop. */
  readonly from: Square | null;
  readonly to: Square;
  /** Of the piece that is dropped or promoted to, in lower case. Otherwise it is empty. */
  readonly letter: string;
}
/** Takes canonical UCI apart. Its parts have no fixed width: `e2e4`, `a9a10q`, `N@f3`. */
export declare function splitUci(uci: string): UciParts;
interface VariantDescription {
  readonly key: Variant;
  readonly name: string;
  /** For chess960, the usual arrangement: number 518. */
  readonly startFen: string;
  /** How each piece moves, in English. An added piece's role is its letter. */
  readonly pieces: Readonly<Partial<Record<Role, string>>>;
  /** The pieces' names, the goals and the other rules that differ from chess, if there are any. */
  readonly notes?: readonly string[];
}
export declare function describeVariant(variant: Variant | Rules): VariantDescription;
/** An expected failure is a value. Exceptions are kept for bugs. */
type Result<Value, Failure> =
  | {
      readonly ok: true;
      readonly value: Value;
    }
  | {
      readonly ok: false;
      readonly error: Failure;
    };
/**
 * How a piece treats what stands in its way. A plain ray stops at the first piece, and a lame leap
 * at one on the square that it passes. A hopper needs exactly one piece to jump, and a grasshopper
 * lands just behind that piece.
 */
type Way = "plain" | "lame" | "hopper" | "grasshopper";
/** One direction of a piece: a leap, repeated up to a range. A range of 0 means not at all. */
interface Ray {
  /** To the mover's right. */
  readonly files: number;
  /** Towards the opponent. */
  readonly ranks: number;
  readonly way: Way;
  readonly moveRange: number;
  readonly captureRange: number;
}
interface PieceKind {
  readonly letter: string;
  readonly name: string | undefined;
  /** On the half of the board to the mover's left, with any middle file, and on the right half. */
  readonly rays: readonly [left: readonly Ray[], right: readonly Ray[]];
  /** Whether it is one of the usual six, and moves as it usually does. */
  readonly usual: boolean;
}
/** A rule document with every default filled in, and its pieces' moves read. */
interface RuleSet extends Required<Omit<Rules, "pieces" | "kingless">>, BoardSize {
  /** The usual six and then the added ones, in the order of the alphabet. */
  readonly pieces: readonly PieceKind[];
  readonly kingless: Color | null;
}
/** The pieces of one kind in a hand. */
interface HeldPiece {
  readonly piece: Piece;
  readonly count: number;
}
/** An immutable, legal position. Get one from `startPosition` or `parseFen`. */
declare class Position {
  #private;
  readonly variant: Variant;
  readonly files: number;
  readonly ranks: number;
  readonly turn: Color;
  /** Whether the side to move is in check. */
  readonly check: boolean;
  /** Plies since the last capture or pawn move that cannot be undone. */
  readonly halfmoves: number;
  readonly fullmoves: number;
  /** The rule document, for a named variant too. It is accepted wherever a variant is. */
  get rules(): Rules;
  /** Both are 0 unless checks are a goal. */
  get checksGiven(): ByColor<number>;
  pieceAt(square: Square): Piece | null;
  /** The pieces that a side may drop, from the pawns up. */
  hand(color: Color): HeldPiece[];
  /** Null if the side has no king. Where it may have several, see `kingSquares`. */
  kingSquare(color: Color): Square | null;
  kingSquares(color: Color): Square[];
  /** Where a move from this position would blow pieces up: on its target first, and then around it. */
  explodedBy(uci: string): Square[];
  /** None only after mate, stalemate, a goal or a king's explosion: other endings leave moves to analyse. */
  legalMoves(): Move[];
  /** Throws unless the move is legal here. Text from people goes through `parseMove` first. */
  play(move: Move): Position;
}
/** The result that a position brings about by itself, having stood `repetitions` times. */
export declare function endingOf(position: Position, repetitions?: number): GameResult | null;
/** The draw that either player may claim. There is none once the position ends the game. */
export declare function claimOf(position: Position, repetitions?: number): DrawClaim | null;
/** The result when `flagged` runs out of time: a loss, unless the opponent provably cannot win. */
export declare function timeoutResult(position: Position, flagged: Color): GameResult;
/**
 * How often a game's last position has stood, given its canonical FENs, one a ply. It looks back
 * only as far as the halfmove clock, unless there are hands, from which taken pieces come back.
 */
export declare function countRepetitions(fens: readonly string[]): number;
/** Where one of White's pieces can go from a square. */
interface ReachDiagram {
  readonly from: Square;
  /** The other pieces on the board, which are there to be jumped. */
  readonly hurdles: readonly Square[];
  /** The squares that it can go to if they are empty. */
  readonly moves: readonly Square[];
  /** The squares on which it could take a piece. */
  readonly captures: readonly Square[];
}
interface PieceHelp {
  readonly letter: string;
  readonly piece: Piece;
  /** Whether it is one of the usual six, and moves as it usually does. */
  readonly usual: boolean;
  /** On the half of the board to the mover's left, with any middle file, and on the right half. */
  readonly rays: readonly [left: readonly Ray[], right: readonly Ray[]];
  readonly diagrams: readonly ReachDiagram[];
}
/** Every field of the document, with its default filled in. */
interface RulesHelp extends Omit<RuleSet, "pieces"> {
  /** Those that are on the board or in a hand at the start, or that a pawn may become. */
  readonly pieces: readonly PieceHelp[];
}
export declare function describeRules(variant: Variant | Rules): RulesHelp;
declare const STATUS_OF_CODE: {
  readonly "invalid-request": 400;
  readonly unauthorized: 401;
  readonly "origin-not-allowed": 403;
  readonly forbidden: 403;
  readonly "not-found": 404;
  readonly "method-not-allowed": 405;
  readonly "not-started": 409;
  readonly "stale-move": 409;
  readonly "game-over": 409;
  readonly "not-your-turn": 409;
  readonly "seat-taken": 409;
  readonly "nothing-to-claim": 409;
  readonly "not-allowed": 409;
  readonly "no-tries-left": 409;
  readonly "no-attempts-left": 409;
  readonly "too-large": 413;
  readonly "invalid-fen": 422;
  readonly "invalid-rules": 422;
  readonly "unreadable-move": 422;
  readonly "invalid-square": 422;
  readonly "ambiguous-move": 422;
  readonly "promotion-required": 422;
  readonly "illegal-move": 422;
  readonly "rate-limited": 429;
  readonly "internal-error": 500;
  readonly unavailable: 503;
};
type ErrorCode = keyof typeof STATUS_OF_CODE;
type RefusalParams = Readonly<Record<string, string | number>>;
/** Why a request was turned down. `reason` and `params` let a client say it in another language. */
interface Refusal<Code extends string = ErrorCode> {
  readonly code: Code;
  /** In English: what to fix. */
  readonly detail: string;
  readonly reason?: string;
  readonly params?: RefusalParams;
}
/** `name` is what to call the piece instead, if a rule document adds it or names it. */
type PieceParams = {
  piece: Role;
  name?: string;
};
type Attempt = PieceParams & {
  from: string;
  to: string;
};
/** The `params` that come with each reason. */
interface MoveErrorParams {
  "not-a-move": {
    text: string;
  };
  /** `last` is the board's last square, where that is not h8. */
  "target-off-board": {
    square: string;
    last?: string;
  };
  "origin-off-board": {
    square: string;
    last?: string;
  };
  "several-pieces": PieceParams & {
    to: string;
    candidates: string;
  };
  "missing-promotion": {
    to: string;
    example: string;
  };
  "empty-square": {
    from: string;
  };
  "opponents-piece": PieceParams & {
    from: string;
  };
  "no-such-piece": PieceParams;
  "wrong-movement": PieceParams & {
    to: string;
    variant: Variant;
  };
  "path-blocked": Attempt;
  "own-piece": Attempt;
  "king-in-check": Attempt;
  /** `choices` lists the letters, where they are not the usual four. */
  "bad-promotion": {
    to: string;
    choices?: string;
  };
  "must-capture": Record<string, never>;
  "gives-check": Record<string, never>;
  "goal-met": Record<string, never>;
  "no-drops": Record<string, never>;
  "not-in-hand": PieceParams;
  "square-taken": {
    to: string;
  };
  "pawn-drop-rank": Record<string, never>;
  "drop-in-check": Record<string, never>;
  "explodes-own-king": Record<string, never>;
  "takes-king": Record<string, never>;
  "no-castling": {
    variant: Variant;
  };
  "no-castling-right": Record<string, never>;
  "castling-blocked": Record<string, never>;
  "castling-through-check": Record<string, never>;
}
type MoveErrorReason = keyof MoveErrorParams;
type MoveErrorCode =
  "unreadable-move" | "invalid-square" | "ambiguous-move" | "promotion-required" | "illegal-move";
interface MoveError extends Refusal<MoveErrorCode> {
  readonly reason: MoveErrorReason;
  readonly params: Readonly<Record<string, string>>;
}
interface PlayedMove {
  readonly move: Move;
  readonly uci: string;
  readonly san: string;
}
/** A sequence of moves from a start position. It plays on past automatic draws. */
export declare class Line {
  #private;
  readonly start: Position;
  constructor(start: Position);
  get position(): Position;
  get moves(): readonly PlayedMove[];
  /** How often the present position has stood. */
  get repetitions(): number;
  /** The ending that holds in the present position, whatever came before it. */
  get result(): GameResult | null;
  get claimable(): DrawClaim | null;
  /** A refused move changes nothing. */
  play(textOrMove: string | Move): Result<PlayedMove, MoveError>;
  /** Takes back the last move and returns it, or null at the start. */
  undo(): PlayedMove | null;
}
/** Canonical FEN. Two positions are the same exactly when all but their counters are. */
export declare function formatFen(position: Position): string;
type FenErrorReason =
  | "row-count"
  | "bad-row"
  | "bad-hand"
  | "too-many-pieces"
  | "bad-turn"
  | "bad-rights"
  | "bad-en-passant"
  | "bad-counter"
  | "bad-checks"
  | "extra-text"
  | "king-count"
  | "misplaced-pawn"
  | "opponent-in-check"
  | "forbidden-check";
interface FenError extends Refusal<"invalid-fen"> {
  readonly reason: FenErrorReason;
  readonly params: RefusalParams;
}
/** Reads any text without throwing. Rights that the board contradicts are dropped. */
export declare function parseFen(
  text: string,
  variant: Variant | Rules,
): Result<Position, FenError>;
/** The legal move that a text means, in any spelling of docs/rules.md. It never throws. */
export declare function parseMove(position: Position, text: string): Result<Move, MoveError>;
/** Throws unless the move is legal in the position. */
export declare function formatSan(position: Position, move: Move): string;
/** The number of move sequences of length `depth`. Only mate, stalemate and goals cut one short. */
export declare function perft(position: Position, depth: number): number;
/** The named variants, as the documents that anyone could have written. */
export declare const VARIANT_RULES: Readonly<Record<NamedVariant, Rules>>;
declare const DETAILS: {
  readonly "not-json": "is not JSON: {cause}";
  readonly "wrong-type": "must be {expected}.";
  readonly "missing-field": "is required.";
  readonly "unknown-field": "is not a field of a rule document. Here the fields are {known}.";
  readonly "not-a-choice": "must be one of {choices}.";
  readonly "too-long": "is longer than {limit} characters.";
  readonly "too-many": "has more than {limit} entries.";
  readonly "out-of-range": "must be a whole number from 1 to {limit}.";
  readonly empty: "must not be empty.";
  readonly "control-character": "must be one line of visible text.";
  readonly "bad-letter": 'has "{text}" where it should have one lower-case letter from a to z.';
  readonly "bad-square": 'has "{text}" where it should have a square from a1 to {last}.';
  readonly "bad-size": "must have {least} to {limit} files, and {least} to {limit} ranks.";
  readonly "too-many-kinds": "makes more than {limit} kinds of piece, counting the usual six.";
  readonly "too-many-directions": "gives the pieces more than {limit} directions in all.";
  readonly "unknown-letter": 'has "{text}", which is not in the Betza notation that Rookery reads.';
  readonly "no-atom": 'has "{text}", which must be followed by an atom such as W, N or R.';
  readonly "bad-modifier": 'has "{text}", whose modifiers do not fit. "n" goes with N, A or D, and "p" or "g" with a rider of full range.';
  readonly "unknown-piece": 'names "{text}", which is not a piece in these rules.';
  readonly "bad-promotion": 'cannot have "{text}": a pawn becomes neither a pawn nor a king that can be checked.';
  readonly repeated: 'has "{text}" twice.';
  readonly conflict: "cannot be used with {other}.";
  readonly "bad-start": "is not a position in these rules. {cause}";
  readonly "solo-game": "makes an exercise for one player, which cannot be played as a game.";
  readonly "needs-goal": "must have at least one goal where solo is true: it is the only way to win.";
  readonly "already-over": "is a position in which the game is already over ({ending}).";
};
type RulesErrorReason = keyof typeof DETAILS;
interface RulesError extends Refusal<"invalid-rules"> {
  readonly reason: RulesErrorReason;
  /** `field` is a path such as `pieces.n.moves` or `goals[0].count`, or `rules` for the whole. */
  readonly params: RefusalParams & {
    readonly field: string;
  };
}
/**
 * The same text for equal documents, whatever their order of keys, their spelling of moves and the
 * defaults that they spell out. Names count. It runs to a few kilobytes: hash it to use it as an id.
 */
export declare function rulesKey(rules: Rules): string;
/**
 * Checks a rule document, given as a value or as JSON text, and never throws. The result is a frozen
 * copy of the document as it was written: plain JSON, which is accepted wherever a variant is.
 */
export declare function parseRules(document: unknown): Result<Rules, RulesError>;
type Schema = Readonly<Record<string, unknown>>;
/**
 * The JSON Schema of a rule document. It checks fields, types and sizes. Only `parseRules` checks
 * what they mean together, such as whether `start` is a position in these rules.
 */
export declare function rulesSchema(): Schema;
/** `chess960Number` is 0 to 959, in Scharnagl's numbering. Rules without `shuffle` ignore it. */
export declare function startPosition(variant: Variant | Rules, chess960Number?: number): Position;
interface BoardCell {
  readonly square: Square;
  readonly piece: Piece | null;
  /** What is drawn by default: the piece's letter or a space, with a space on each side. */
  readonly text: string;
}
/**
 * The text board, with `orientation`'s side at the bottom. `decorate` fills three columns. Where
 * there are drops, each side's hand is listed at its edge.
 */
export declare function formatBoard(
  position: Position,
  orientation?: Color,
  decorate?: (cell: BoardCell) => string,
): string;
/**
 * The text of a file in UTF-8, UTF-16 or Windows-1252. For any other, name the `encoding` as
 * `TextDecoder` does. It throws if that name is unknown or does not fit, and throws an
 * `AmbiguousEncodingError` if the file seems to be in another code page.
 */
export declare function decodePgn(bytes: Uint8Array, encoding?: string): string;
type PgnErrorCode =
  MoveErrorCode | "invalid-fen" | "invalid-rules" | "invalid-pgn" | "unknown-variant" | "null-move";
interface PgnError extends Refusal<PgnErrorCode> {
  /** Where the fault is, from 1. */
  readonly line: number;
  /** The move at fault with its number, such as `12... Nf6`. */
  readonly move?: string;
}
type PgnTags = Readonly<Record<string, string>>;
interface PgnMove {
  /** `--` for a null move, which only a variation can have. */
  readonly san: string;
  readonly uci: string;
  /** Numeric annotation glyphs: 1 is `!`, 2 is `?`, and so on. */
  readonly nags?: readonly number[];
  readonly comments?: readonly string[];
  /** What might have been played instead. */
  readonly variations?: readonly PgnVariation[];
}
interface PgnLine {
  /** Those before the first move. */
  readonly comments?: readonly string[];
  readonly moves: readonly PgnMove[];
}
interface PgnVariation extends PgnLine {
  /** The comments that follow its closing parenthesis. */
  readonly afterwards?: readonly string[];
}
/** What it takes to write a game. `start` and `score` overrule the tags that say the same. */
interface PgnRecord extends PgnLine {
  readonly tags: PgnTags;
  readonly start: Position;
  readonly score: Score;
}
interface PgnGame extends PgnRecord {
  /** The position after the main line. */
  readonly end: Position;
}
/** A line as a game to write. Its score is the `Result` tag's, or else the board's. */
export declare function pgnOfLine(line: Line, tags?: PgnTags): PgnRecord;
/** A game's main line, to play on from. Throws unless its moves are legal, as `parsePgn`'s are. */
export declare function lineOfPgn({ start, moves }: PgnRecord): Line;
/** One game in export format. It ends in a blank line, so that games can be joined as they are. */
export declare function formatPgn(game: PgnRecord): string;
interface PgnOptions {
  /**
   * The text's letters for king, queen, rook, bishop and knight, such as `KDTLS` or `Кр,Ф,Л,С,К`.
   * Anything but five different letters throws a RangeError.
   */
  readonly pieceLetters?: string;
}
/** Reads the games in a text, one at a time. A bad game is an error, and the rest go on. */
export declare function parsePgn(
  text: string,
  options?: PgnOptions,
): Generator<Result<PgnGame, PgnError>, void>;
export type {
  BoardCell,
  Color,
  DrawClaim,
  Drop,
  FenError,
  FenErrorReason,
  GameResult,
  Goal,
  HeldPiece,
  Move,
  MoveError,
  MoveErrorCode,
  MoveErrorParams,
  MoveErrorReason,
  NamedVariant,
  PgnError,
  PgnGame,
  PgnMove,
  PgnOptions,
  PgnRecord,
  PgnTags,
  PgnVariation,
  Piece,
  PieceHelp,
  PieceRules,
  PlayedMove,
  Position,
  ReachDiagram,
  Role,
  Rules,
  RulesError,
  RulesErrorReason,
  RulesHelp,
  Square,
  Step,
  UciParts,
  UsualRole,
  Variant,
  VariantDescription,
};
