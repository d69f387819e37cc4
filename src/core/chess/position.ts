import { type ByColor, COLORS, type Color, type Variant } from "../../protocol/chess.ts";
import type { Rules } from "../../protocol/rules.ts";
import type { Board } from "./engine/board.ts";
import { generateMoves, MAX_MOVES } from "./engine/generate.ts";
import { BLACK, KING, pieceOf, WHITE } from "./engine/pieces.ts";
import { squareName, squareNamed } from "./engine/squares.ts";
import { toPiece } from "./notation/letters.ts";
import { toCode, toMove } from "./notation/uci.ts";
import type { Move, Piece, Square } from "./vocabulary.ts";

/** The board behind a position. It is shared: clone it before making moves on it. */
export let boardOf: (position: Position) => Board;

/** A position's legal moves as move codes. */
export let legalCodesOf: (position: Position) => readonly number[];

const scratch = new Uint16Array(MAX_MOVES);

/** An immutable, legal position. Get one from `startPosition` or `parseFen`. */
export class Position {
  readonly variant: Variant;
  readonly turn: Color;
  /** Whether the side to move is in check. */
  readonly check: boolean;
  /** Plies since the last capture or pawn move that cannot be undone. */
  readonly halfmoves: number;
  readonly fullmoves: number;
  readonly #board: Board;
  #legalCodes: number[] | undefined;

  static {
    // The engine's other modules may look inside. The package's users may not.
    boardOf = (position) => position.#board;
    legalCodesOf = (position) => (position.#legalCodes ??= listLegalCodes(position.#board));
  }

  /** @internal */
  constructor(board: Board) {
    this.variant = board.tables.variant;
    this.turn = COLORS[board.turn];
    this.check = board.inCheck();
    this.halfmoves = board.halfmoves;
    this.fullmoves = board.fullmoves;
    this.#board = board;
  }

  /** The rule document, for a named variant too. It is accepted wherever a variant is. */
  get rules(): Rules {
    return this.#board.tables.document;
  }

  /** Both are 0 unless checks are a goal. */
  get checksGiven(): ByColor<number> {
    return { white: this.#board.checksGiven(WHITE), black: this.#board.checksGiven(BLACK) };
  }

  pieceAt(square: Square): Piece | null {
    const piece = this.#board.squares[squareNamed(square)];
    return piece ? toPiece(this.#board.tables, piece) : null;
  }

  /** Throws if the side has no king, which some rules allow: see `kingSquares`. */
  kingSquare(color: Color): Square {
    const [square] = this.kingSquares(color);
    if (!square) throw new RangeError(`There is no ${color} king`);
    return square;
  }

  kingSquares(color: Color): Square[] {
    const { squares } = this.#board;
    const king = pieceOf(COLORS.indexOf(color), KING);
    return [...squares.keys()].filter((square) => squares[square] === king).map(squareName);
  }

  /** None only after mate, stalemate or a goal: other endings leave moves to analyse. */
  legalMoves(): Move[] {
    const codes = legalCodesOf(this);
    const moves = new Array<Move>(codes.length);
    for (let index = 0; index < codes.length; index++) {
      moves[index] = toMove(this.#board, codes[index]);
    }
    return moves;
  }

  /** Throws unless the move is legal here. Text from people goes through `parseMove` first. */
  play(move: Move): Position {
    return positionAfter(this, legalCodeOf(this, move));
  }
}

function listLegalCodes(board: Board): number[] {
  const codes = new Array<number>(generateMoves(board, scratch, 0));
  for (let index = 0; index < codes.length; index++) codes[index] = scratch[index];
  return codes;
}

/** Throws unless the move is legal. */
export function legalCodeOf(position: Position, move: Move): number {
  const code = toCode(boardOf(position), move.uci);
  if (!legalCodesOf(position).includes(code)) throw new Error(`${move.uci} is not legal here`);
  return code;
}

export function positionAfter(position: Position, code: number): Position {
  const board = boardOf(position).clone();
  board.apply(code);
  return new Position(board);
}

/**
 * Applies a stored UCI move without judging it, so that a game replays as it was played even
 * after a fix to the rules. Throws only if the text is not UCI or its origin is empty.
 */
export function replayMove(position: Position, uci: string): Position {
  return positionAfter(position, toCode(boardOf(position), uci));
}
