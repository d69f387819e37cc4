import { isAttacked, passerOf, suspects, takesEnPassant, wouldAttack } from "./attacks.ts";
import {
  CHECKS,
  EN_PASSANT,
  FULLMOVES,
  HALFMOVES,
  HASH,
  KINGS,
  MAX_COUNTER,
  MOVE,
  MOVED_PIECE,
  OCCUPANCY,
  RIDERS,
  RIGHTS,
  STATE_SIZE,
  TAKEN_ON,
  TAKEN_PIECE,
  TURN,
  UNDOABLE_SIZE,
} from "./board-state.ts";
import {
  kingLanding,
  NULL_MOVE,
  originOf,
  promotionOf,
  rookLanding,
  targetOf,
} from "./move-code.ts";
import { EMPTY, KING, kindOf, PAWN, pieceOf, ROOK, sideOf } from "./pieces.ts";
import {
  castlingRightsOf,
  fileOf,
  lowestBit,
  NO_SQUARE,
  rankOf,
  relativeRank,
  rightOf,
} from "./squares.ts";
import type { Tables } from "./tables.ts";
import { CHECK_KEYS, EN_PASSANT_KEYS, PIECE_KEYS, RIGHT_KEYS, TURN_KEY } from "./zobrist.ts";

/** A mutable position of integers, for searching on. It checks nothing: `Position` does. */
export class Board {
  readonly tables: Tables;
  /** The piece on each square. */
  readonly squares = new Uint8Array(64);
  #state = new Int32Array(STATE_SIZE);
  /** By ply, so that `unmake` need copy nothing back. Those past `#ply` are used again. */
  readonly #states = [this.#state];
  #ply = 0;

  /** An empty board, White to move. */
  constructor(tables: Tables) {
    this.tables = tables;
    this.#state[EN_PASSANT] = this.#state[KINGS] = this.#state[KINGS + 1] = NO_SQUARE;
  }

  get turn(): number {
    return this.#state[TURN];
  }

  /** The `rightOf` bits of the rooks that may castle and the pawns that have not moved. */
  get rights(): number {
    return this.#state[RIGHTS];
  }

  /** The square on which a pawn can legally take en passant, or NO_SQUARE. */
  get enPassant(): number {
    return this.#state[EN_PASSANT];
  }

  get halfmoves(): number {
    return this.#state[HALFMOVES];
  }

  get fullmoves(): number {
    return this.#state[FULLMOVES];
  }

  /** Half of the Zobrist hash, which covers just what makes two positions the same. */
  get hashLow(): number {
    return this.#state[HASH];
  }

  get hashHigh(): number {
    return this.#state[HASH + 1];
  }

  /** The squares that `side` holds on ranks 1 to 4 (half 0) or 5 to 8 (half 1), as bits. */
  occupancy(side: number, half: number): number {
    return this.#state[OCCUPANCY + side * 2 + half];
  }

  /** The squares of both sides' pieces that can capture further away than one leap. */
  riders(half: number): number {
    return this.#state[RIDERS + half];
  }

  /** The king that can be checked. NO_SQUARE if the side has none, or its kings are ordinary. */
  king(side: number): number {
    return this.#state[KINGS + side];
  }

  /** Where the king stands for as long as the side may castle. */
  castlingKing(side: number): number {
    return this.tables.rules.shuffle ? this.king(side) : side * 56 + 4;
  }

  /** Always 0 where the rules do not count checks. */
  checksGiven(side: number): number {
    return (this.#state[CHECKS] >> (side << 3)) & 0xff;
  }

  inCheck(side = this.turn): boolean {
    const king = this.king(side);
    return king !== NO_SQUARE && isAttacked(this, king, side ^ 1);
  }

  isCapture(move: number): boolean {
    const taken = this.squares[this.takenSquare(move)];
    return taken !== EMPTY && sideOf(taken) !== this.turn;
  }

  isCastling(move: number): boolean {
    const piece = this.squares[originOf(move)];
    return kindOf(piece) === KING && this.squares[targetOf(move)] === pieceOf(sideOf(piece), ROOK);
  }

  /** The square whose piece the move takes, if any: its target, except for en passant. */
  takenSquare(move: number): number {
    const from = originOf(move);
    const to = targetOf(move);
    const piece = this.squares[from];
    if (kindOf(piece) !== PAWN || this.squares[to] !== EMPTY) return to;
    const { rules } = this.tables;
    // A usual pawn changes file only to capture, so even a stored move that is illegal replays.
    const enPassant = rules.pieces[PAWN - 1].usual
      ? fileOf(from) !== fileOf(to) && rules.enPassant
      : to === this.enPassant && wouldAttack(this, piece, from, to);
    return enPassant ? passerOf(to) : to;
  }

  /** A copy with no moves to unmake. */
  clone(): Board {
    const copy = new Board(this.tables);
    copy.squares.set(this.squares);
    copy.#state.set(this.#state);
    return copy;
  }

  /** Sets a piece on an empty square. */
  put(square: number, piece: number): void {
    this.squares[square] = piece;
    this.#togglePiece(square, piece);
    if (kindOf(piece) === KING && this.tables.rules.check !== "none") {
      this.#state[KINGS + sideOf(piece)] = square;
    }
  }

  setTurn(side: number): void {
    if (side !== this.turn) this.#toggleKey(TURN_KEY);
    this.#state[TURN] = side;
  }

  setRights(rights: number): void {
    for (let changed = rights ^ this.rights; changed !== 0; changed &= changed - 1) {
      this.#toggleKey(RIGHT_KEYS + lowestBit(changed));
    }
    this.#state[RIGHTS] = rights;
  }

  setCounters(halfmoves: number, fullmoves: number): void {
    this.#state[HALFMOVES] = Math.min(halfmoves, MAX_COUNTER);
    this.#state[FULLMOVES] = Math.min(fullmoves, MAX_COUNTER);
  }

  addCheck(side: number): void {
    this.#toggleKey(CHECK_KEYS + 2 * this.checksGiven(side) + side);
    this.#state[CHECKS] += 1 << (side << 3);
  }

  /** Notes that a pawn has just crossed `passed`, if the side to move may take it there. */
  offerEnPassant(passed: number): void {
    for (let half = 0; half < 2; half++) {
      for (let rest = suspects(this, passed, this.turn, half); rest !== 0; rest &= rest - 1) {
        if (!takesEnPassant(this, this.turn, (half << 5) | lowestBit(rest), passed)) continue;
        this.#state[EN_PASSANT] = passed;
        this.#toggleKey(EN_PASSANT_KEYS + fileOf(passed));
        return;
      }
    }
  }

  /** Plays a move for good. */
  apply(move: number): void {
    this.#play(move, this.isCastling(move) ? NO_SQUARE : this.takenSquare(move));
  }

  /** Plays a move, or passes with NULL_MOVE, so that `unmake` can take it back. */
  make(move: number): void {
    const { squares } = this;
    const takenOn = this.isCastling(move) ? NO_SQUARE : this.takenSquare(move);
    if (++this.#ply === this.#states.length) this.#states.push(new Int32Array(UNDOABLE_SIZE));
    const state = this.#states[this.#ply];
    state.set(this.#state);
    state[MOVE] = move;
    state[MOVED_PIECE] = squares[originOf(move)];
    state[TAKEN_ON] = takenOn;
    state[TAKEN_PIECE] = squares[takenOn === NO_SQUARE ? targetOf(move) : takenOn];
    this.#state = state;
    if (move === NULL_MOVE) this.#endTurn(this.turn, false);
    else this.#play(move, takenOn);
  }

  /** Takes back the last `make`. */
  unmake(): void {
    const { squares } = this;
    const state = this.#state;
    const from = originOf(state[MOVE]);
    const to = targetOf(state[MOVE]);
    if (state[TAKEN_ON] === NO_SQUARE) {
      squares[kingLanding(from, to)] = squares[rookLanding(from, to)] = EMPTY;
      squares[to] = state[TAKEN_PIECE];
    } else {
      squares[to] = EMPTY;
      squares[state[TAKEN_ON]] = state[TAKEN_PIECE];
    }
    squares[from] = state[MOVED_PIECE];
    this.#state = this.#states[--this.#ply];
  }

  /** `takenOn` is NO_SQUARE for castling. */
  #play(move: number, takenOn: number): void {
    const { tables } = this;
    const from = originOf(move);
    const to = targetOf(move);
    const piece = this.squares[from];
    const side = sideOf(piece);
    const promotion = promotionOf(move);
    const rightsLost = this.rights & (this.#rightsAt(from) | this.#rightsAt(to));
    let taken = EMPTY;

    this.#remove(from);
    if (takenOn === NO_SQUARE) {
      this.#remove(to);
      this.put(kingLanding(from, to), piece);
      this.put(rookLanding(from, to), pieceOf(side, ROOK));
    } else {
      taken = this.#remove(takenOn);
      this.put(to, promotion ? pieceOf(side, promotion) : piece);
    }

    const isPawn = kindOf(piece) === PAWN;
    const advancesForGood =
      isPawn &&
      ((!tables.pawnsRetreat && rankOf(to) !== rankOf(from)) || (rightsLost & rightOf(from)) !== 0);
    if (rightsLost !== 0) this.setRights(this.rights ^ rightsLost);
    this.#endTurn(side, taken !== EMPTY || promotion !== EMPTY || advancesForGood);
    if (isPawn && taken === EMPTY && this.#exposesToEnPassant(side, from, to)) {
      this.offerEnPassant((from + to) >> 1);
    }
    if (this.checksGiven(side) < tables.checksToWin && this.inCheck()) this.addCheck(side);
  }

  /** The rights that end when the piece on a square moves or is taken. */
  #rightsAt(square: number): number {
    const piece = this.squares[square];
    const castles = kindOf(piece) === KING && square === this.castlingKing(sideOf(piece));
    return castles ? castlingRightsOf(sideOf(piece)) : rightOf(square);
  }

  #exposesToEnPassant(side: number, from: number, to: number): boolean {
    const { enPassant, doubleStep } = this.tables.rules;
    return (
      to - from === (side ? -16 : 16) &&
      rankOf(from) === relativeRank(side, 1) &&
      enPassant &&
      doubleStep !== false &&
      this.squares[(from + to) >> 1] === EMPTY
    );
  }

  #endTurn(side: number, irreversible: boolean): void {
    if (this.enPassant !== NO_SQUARE) this.#toggleKey(EN_PASSANT_KEYS + fileOf(this.enPassant));
    this.#state[EN_PASSANT] = NO_SQUARE;
    this.setCounters(irreversible ? 0 : this.halfmoves + 1, this.fullmoves + side);
    this.setTurn(side ^ 1);
  }

  #remove(square: number): number {
    const piece = this.squares[square];
    if (piece !== EMPTY) this.#togglePiece(square, piece);
    this.squares[square] = EMPTY;
    return piece;
  }

  #togglePiece(square: number, piece: number): void {
    this.#state[OCCUPANCY + sideOf(piece) * 2 + (square >> 5)] ^= 1 << square;
    this.#state[RIDERS + (square >> 5)] ^= ((this.tables.riders >> kindOf(piece)) & 1) << square;
    this.#toggleKey(PIECE_KEYS + ((piece << 6) | square));
  }

  #toggleKey(key: number): void {
    const { keys } = this.tables;
    this.#state[HASH] ^= keys[key * 2];
    this.#state[HASH + 1] ^= keys[key * 2 + 1];
  }
}
