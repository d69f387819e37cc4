import { isKingAttacked, passerOf, suspects, takesEnPassant, wouldAttack } from "./attacks.ts";
import {
  CHECKS,
  EN_PASSANT,
  FULLMOVES,
  HALFMOVES,
  HANDS,
  HASH,
  KINGS,
  MAX_COUNTER,
  OCCUPANCY,
  PROMOTED,
  RIDERS,
  RIGHTS,
  SLOTS,
  TURN,
} from "./board-state.ts";
import { lowestBit } from "./grid.ts";
import { HAND, NO_SQUARE, SQUARE_MASK } from "./layout.ts";
import { isDrop, NULL_MOVE, originOf, promotionOf, targetOf } from "./move-code.ts";
import { EMPTY, KING, kindOf, PAWN, pieceOf, ROOK, sideOf } from "./pieces.ts";
import { allRightsOf, kingLanding, rightOf, rookLanding } from "./rights.ts";
import type { Tables } from "./tables.ts";
import {
  CHECK_KEYS,
  EN_PASSANT_KEYS,
  HAND_KEYS,
  PIECE_KEYS,
  PROMOTED_KEYS,
  RIGHT_KEYS,
  TURN_KEY,
} from "./zobrist.ts";

/** In the trail, where a move's changes begin. */
const MOVE_BEGINS = -1;

/** A mutable position of integers, for searching on. It checks nothing: `Position` does. */
export class Board {
  readonly tables: Tables;
  /** The piece on each square. */
  readonly squares: Uint8Array;
  readonly #sets = new Int32Array(SLOTS);
  #state = new Int32Array(SLOTS);
  /** By ply, so that `unmake` need copy nothing back. Those past `#ply` are used again. */
  readonly #states = [this.#state];
  #ply = 0;
  /**
   * What `unmake` must reverse: `piece << 7 | square` for each piece that has come or gone, and a
   * square alone where the mark of a promoted piece has.
   */
  readonly #trail: number[] = [];

  /** An empty board, White to move. */
  constructor(tables: Tables) {
    this.tables = tables;
    this.squares = new Uint8Array(tables.grid.size);
    this.#state[EN_PASSANT] = this.#state[KINGS] = this.#state[KINGS + 1] = NO_SQUARE;
  }

  get turn(): number {
    return this.#state[TURN];
  }

  /** The side that made the last move, or would have. */
  get lastMover(): number {
    return this.tables.rules.solo ? this.turn : this.turn ^ 1;
  }

  /** The `rightOf` bits of the rooks that may castle, or of the pawns that have not moved. */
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

  /** One word of the set of squares that `side` holds. */
  occupancy(side: number, word: number): number {
    return this.#sets[OCCUPANCY + (side << 2) + word];
  }

  /** The same for both sides' pieces that can capture further away than one leap. */
  riders(word: number): number {
    return this.#sets[RIDERS + word];
  }

  /** Whether the piece there was a pawn. That is kept only where there are drops. */
  isPromoted(square: number): boolean {
    return (this.#sets[PROMOTED + (square >> 5)] & (1 << square)) !== 0;
  }

  inHand(side: number, kind: number): number {
    return (this.#state[HANDS + 3 * side + ((kind - 1) >> 2)] >> ((kind - 1) << 3)) & 0xff;
  }

  hasHand(side: number): boolean {
    const first = HANDS + 3 * side;
    return (this.#state[first] | this.#state[first + 1] | this.#state[first + 2]) !== 0;
  }

  /** The king that can be checked. NO_SQUARE if the side has none, or its kings are ordinary. */
  king(side: number): number {
    return this.#state[KINGS + side];
  }

  /** Where the king stands for as long as the side may castle. */
  castlingKing(side: number): number {
    return this.tables.rules.shuffle ? this.king(side) : this.tables.kingHomes[side];
  }

  isKingBlownUp(side: number): boolean {
    return this.tables.explosiveKings[side] && this.king(side) === NO_SQUARE;
  }

  /** Always 0 where the rules do not count checks. */
  checksGiven(side: number): number {
    return (this.#state[CHECKS] >> (side << 3)) & 0xff;
  }

  inCheck(side = this.turn): boolean {
    const king = this.king(side);
    return king !== NO_SQUARE && isKingAttacked(this, king, side) && !this.isKingBlownUp(side ^ 1);
  }

  /** The piece that a move takes up, from the board or from the hand. */
  pieceMoved(move: number): number {
    const from = originOf(move);
    return from < HAND ? this.squares[from] : pieceOf(this.turn, from - HAND);
  }

  isCapture(move: number): boolean {
    const taken = this.squares[this.takenSquare(move)];
    return taken !== EMPTY && sideOf(taken) !== this.turn;
  }

  isCastling(move: number): boolean {
    const piece = this.pieceMoved(move);
    return kindOf(piece) === KING && this.squares[targetOf(move)] === pieceOf(sideOf(piece), ROOK);
  }

  /** The square whose piece the move takes, if any: its target, except for en passant. */
  takenSquare(move: number): number {
    const from = originOf(move);
    const to = targetOf(move);
    const piece = this.pieceMoved(move);
    if (kindOf(piece) !== PAWN || this.squares[to] !== EMPTY || isDrop(move)) return to;
    const { rules, grid } = this.tables;
    // A usual pawn changes file only to capture, so even a stored move that is illegal replays.
    const enPassant = rules.pieces[PAWN - 1].usual
      ? grid.fileOf(from) !== grid.fileOf(to) && rules.enPassant
      : to === this.enPassant && wouldAttack(this, piece, from, to);
    return enPassant ? passerOf(this, sideOf(piece), to) : to;
  }

  /** A copy with no moves to unmake. */
  clone(): Board {
    const copy = new Board(this.tables);
    copy.squares.set(this.squares);
    copy.#sets.set(this.#sets);
    copy.#state.set(this.#state);
    return copy;
  }

  /** Sets a piece on an empty square. */
  put(square: number, piece: number, promoted = false): void {
    this.#change(square, piece);
    if (promoted && this.tables.rules.drops) this.#change(square, EMPTY);
    if (kindOf(piece) === KING && this.tables.rules.check !== "none") {
      this.#state[KINGS + sideOf(piece)] = square;
    }
  }

  /** Puts one more such piece in a hand (1), or takes one out (-1). */
  changeHand(side: number, kind: number, change: 1 | -1): void {
    const greater = this.inHand(side, kind) + Math.max(change, 0);
    this.#toggleKey(HAND_KEYS + ((pieceOf(side, kind) << 7) | greater));
    this.#state[HANDS + 3 * side + ((kind - 1) >> 2)] += change << ((kind - 1) << 3);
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
    for (let word = 0; word < this.tables.grid.words; word++) {
      for (let rest = suspects(this, passed, this.turn, word); rest !== 0; rest &= rest - 1) {
        if (!takesEnPassant(this, this.turn, (word << 5) | lowestBit(rest), passed)) continue;
        this.#state[EN_PASSANT] = passed;
        this.#toggleKey(EN_PASSANT_KEYS + passed);
        return;
      }
    }
  }

  /** Plays a move for good. */
  apply(move: number): void {
    const piece = this.pieceMoved(move);
    const side = sideOf(piece);
    if (isDrop(move)) {
      this.changeHand(side, kindOf(piece), -1);
      this.put(targetOf(move), piece);
      this.#endTurn(side, kindOf(piece) === PAWN);
    } else if (this.isCastling(move)) this.#castle(piece, originOf(move), targetOf(move));
    else this.#step(piece, move);
    const counts = this.checksGiven(side) < this.tables.checksToWin;
    if (counts && this.inCheck(side ^ 1)) this.addCheck(side);
  }

  /** Plays a move, or passes with NULL_MOVE, so that `unmake` can take it back. */
  make(move: number): void {
    if (++this.#ply === this.#states.length) this.#states.push(new Int32Array(SLOTS));
    const state = this.#states[this.#ply];
    state.set(this.#state);
    this.#state = state;
    this.#trail.push(MOVE_BEGINS);
    if (move === NULL_MOVE) this.#endTurn(this.turn, false);
    else this.apply(move);
  }

  /** Takes back the last `make`. */
  unmake(): void {
    for (;;) {
      const change = this.#trail.pop() ?? MOVE_BEGINS;
      if (change === MOVE_BEGINS) break;
      this.#toggle(change & SQUARE_MASK, change >> 7);
    }
    this.#state = this.#states[--this.#ply];
  }

  #castle(king: number, from: number, rook: number): void {
    const { grid } = this.tables;
    const side = sideOf(king);
    const rookWasPawn = this.isPromoted(rook);
    this.#remove(from);
    this.#remove(rook);
    this.put(kingLanding(grid, from, rook), king);
    this.put(rookLanding(grid, from, rook), pieceOf(side, ROOK), rookWasPawn);
    this.#endTurn(side, false);
  }

  #step(piece: number, move: number): void {
    const { rules, grid, pawnsRetreat } = this.tables;
    const from = originOf(move);
    const to = targetOf(move);
    const side = sideOf(piece);
    const promotion = promotionOf(move);
    const takenOn = this.takenSquare(move);
    const taken = this.squares[takenOn];
    const isPawn = kindOf(piece) === PAWN;
    const advancesForGood =
      isPawn &&
      ((!pawnsRetreat && grid.rankOf(to) !== grid.rankOf(from)) ||
        (this.rights & rightOf(this.tables, side, from)) !== 0);
    const promoted = promotion !== EMPTY || this.isPromoted(from);

    this.#remove(from);
    if (taken !== EMPTY) {
      if (rules.drops) this.changeHand(side, this.isPromoted(takenOn) ? PAWN : kindOf(taken), 1);
      this.#remove(takenOn);
    }
    if (taken !== EMPTY && rules.explosions) this.#explode(to);
    else this.put(to, promotion ? pieceOf(side, promotion) : piece, promoted);

    this.#endTurn(side, taken !== EMPTY || promotion !== EMPTY || advancesForGood);
    const isPawnStep = isPawn && taken === EMPTY && promotion === EMPTY;
    if (isPawnStep && this.#exposesToEnPassant(side, from, to)) {
      this.offerEnPassant((from + to) >> 1);
    }
  }

  #explode(centre: number): void {
    for (const square of this.tables.grid.neighbours[centre]) {
      if (kindOf(this.squares[square]) > PAWN) this.#remove(square);
    }
  }

  #exposesToEnPassant(side: number, from: number, to: number): boolean {
    const { grid, rules } = this.tables;
    return (
      to - from === 2 * grid.forward(side) &&
      grid.rankFor(side, from) === 1 &&
      rules.enPassant &&
      rules.doubleStep !== false &&
      !rules.solo &&
      this.squares[(from + to) >> 1] === EMPTY
    );
  }

  #endTurn(side: number, resetsClock: boolean): void {
    const { solo } = this.tables.rules;
    if (this.enPassant !== NO_SQUARE) this.#toggleKey(EN_PASSANT_KEYS + this.enPassant);
    this.#state[EN_PASSANT] = NO_SQUARE;
    this.setCounters(resetsClock ? 0 : this.halfmoves + 1, this.fullmoves + (solo ? 1 : side));
    this.setTurn(solo ? side : side ^ 1);
  }

  /** Takes a piece off the board, and ends the rights that depend on it. */
  #remove(square: number): void {
    const piece = this.squares[square];
    const side = sideOf(piece);
    let lost = rightOf(this.tables, side, square);
    if (kindOf(piece) === KING) {
      if (this.tables.rules.castling && square === this.castlingKing(side))
        lost = allRightsOf(side);
      this.#state[KINGS + side] = NO_SQUARE;
    }
    if (this.rights & lost) this.setRights(this.rights & ~lost);
    if (this.isPromoted(square)) this.#change(square, EMPTY);
    this.#change(square, piece);
  }

  /** Brings a piece to a square or takes it away. With EMPTY, it does that to the promoted mark. */
  #change(square: number, piece: number): void {
    if (this.#ply > 0) this.#trail.push((piece << 7) | square);
    this.#toggle(square, piece);
    this.#toggleKey(
      piece === EMPTY ? PROMOTED_KEYS + square : PIECE_KEYS + ((piece << 7) | square),
    );
  }

  #toggle(square: number, piece: number): void {
    const word = square >> 5;
    this.squares[square] ^= piece;
    this.#sets[(piece === EMPTY ? PROMOTED : OCCUPANCY + (sideOf(piece) << 2)) + word] ^=
      1 << square;
    this.#sets[RIDERS + word] ^= ((this.tables.riders >> kindOf(piece)) & 1) << square;
  }

  #toggleKey(key: number): void {
    const { keys } = this.tables;
    this.#state[HASH] ^= keys[key * 2];
    this.#state[HASH + 1] ^= keys[key * 2 + 1];
  }
}
