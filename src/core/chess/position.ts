import { type ByColor, COLORS, type Color, type Variant } from "../../protocol/chess.ts";
import type { Rules } from "../../protocol/rules.ts";
import type { Board } from "./engine/board.ts";
import { generateMoves, MAX_MOVES } from "./engine/generate.ts";
import { originOf, targetOf } from "./engine/move-code.ts";
import { BLACK, KING, kindOf, PAWN, pieceOf, WHITE } from "./engine/pieces.ts";
import { toPiece } from "./notation/letters.ts";
import { toCode, toMove } from "./notation/uci.ts";
import type { Move, Piece, Square } from "./vocabulary.ts";

/** The board behind a position. It is shared: clone it before making moves on it. */
export let boardOf: (position: Position) => Board;

/** A position's legal moves as move codes. */
export let legalCodesOf: (position: Position) => readonly number[];

/** The pieces of one kind in a hand. */
export interface HeldPiece {
  readonly piece: Piece;
  readonly count: number;
}

const scratch = new Int32Array(MAX_MOVES);

/** An immutable, legal position. Get one from `startPosition` or `parseFen`. */
export class Position {
  readonly variant: Variant;
  readonly files: number;
  readonly ranks: number;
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
    this.files = board.tables.grid.files;
    this.ranks = board.tables.grid.ranks;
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
    const piece = this.#board.squares[this.#board.tables.grid.squareNamed(square)];
    return piece ? toPiece(this.#board.tables, piece) : null;
  }

  /** The pieces that a side may drop, from the pawns up. */
  hand(color: Color): HeldPiece[] {
    const { tables } = this.#board;
    const side = COLORS.indexOf(color);
    return tables.rules.pieces.flatMap((_, index) => {
      const count = this.#board.inHand(side, index + PAWN);
      return count > 0 ? { piece: toPiece(tables, pieceOf(side, index + PAWN)), count } : [];
    });
  }

  /** Null if the side has no king. Where it may have several, see `kingSquares`. */
  kingSquare(color: Color): Square | null {
    return this.kingSquares(color)[0] ?? null;
  }

  kingSquares(color: Color): Square[] {
    const { squares, tables } = this.#board;
    const king = pieceOf(COLORS.indexOf(color), KING);
    return [...squares.keys()].flatMap((square) =>
      squares[square] === king ? tables.grid.nameOf(square) : [],
    );
  }

  /** Where a move from this position would blow pieces up: on its target first, and then around it. */
  explodedBy(uci: string): Square[] {
    const board = this.#board;
    const { grid, rules } = board.tables;
    if (!rules.explosions) return [];
    const code = toCode(board, uci);
    if (!board.isCapture(code)) return [];
    const around = grid.neighbours[targetOf(code)].filter(
      (square) =>
        square !== originOf(code) &&
        (kindOf(board.squares[square]) > PAWN || square === board.takenSquare(code)),
    );
    return [targetOf(code), ...around].map((square) => grid.nameOf(square));
  }

  /** None only after mate, stalemate, a goal or a king's explosion: other endings leave moves to analyse. */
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
