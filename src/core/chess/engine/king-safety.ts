import { blastReachesKing, keepsKingSafe, suspects } from "./attacks.ts";
import type { Board } from "./board.ts";
import { lowestBit } from "./grid.ts";
import {
  MAX_WORDS,
  MAY_CAPTURE,
  NO_SQUARE,
  SLIDE_SHIFT,
  SQUARE_MASK,
  SQUARE_SLOTS,
} from "./layout.ts";
import { originOf, targetOf } from "./move-code.ts";
import { EMPTY, kindOf } from "./pieces.ts";
import { firstPassed, isOpen, stepOf } from "./routes.ts";

const EVERYWHERE = -1;

/** The checks and pins on the king of the side to move, found once for all its moves. */
export class KingSafety {
  inCheck = false;
  /** Whether the move of any piece may be refused, and not only that of a pinned one. */
  #restrictsAll = false;
  /** Where a move must land to answer every check along a path. */
  readonly #evasions = new Int32Array(MAX_WORDS);
  readonly #pinned = new Int32Array(MAX_WORDS);
  /** By `square << 2 | word`: where the pinned piece on that square may land. */
  readonly #pinLines = new Int32Array(SQUARE_SLOTS * MAX_WORDS);
  /** A piece that comes or goes here may open or close a route to the king, so its move is tried. */
  readonly #needsTrial = new Int32Array(MAX_WORDS);
  readonly #line = new Int32Array(MAX_WORDS);

  survey(board: Board): void {
    const { squares, turn, tables } = board;
    const { words } = tables.grid;
    const king = board.king(turn);
    const enemy = turn ^ 1;
    this.inCheck = false;
    // Any capture may blow up the king, or a piece that shields it.
    this.#restrictsAll = tables.rules.explosions;
    for (let word = 0; word < words; word++) {
      this.#evasions[word] = EVERYWHERE;
      this.#pinned[word] = this.#needsTrial[word] = 0;
    }
    if (king === NO_SQUARE || blastReachesKing(board, king, enemy)) return;
    for (let word = 0; word < words; word++) {
      for (let rest = suspects(board, king, enemy, word); rest !== 0; rest &= rest - 1) {
        const from = (word << 5) | lowestBit(rest);
        const attack =
          tables.attackers[(enemy << 14) | (king << 7) | from] >> kindOf(squares[from]);
        if (attack & (1 | (1 << SLIDE_SHIFT))) {
          const step = attack & 1 ? king - from : tables.slideSteps[(king << 7) | from];
          this.#followLine(squares, from, king, step);
        }
        if (tables.routes.length > 0) this.#followRoutes(board, from, king);
      }
    }
  }

  /** Whether a move or a drop leaves the king safe. It must not be the king's own, nor en passant. */
  allows(board: Board, move: number): boolean {
    const from = originOf(move);
    const to = targetOf(move);
    const explodes = board.tables.rules.explosions && board.squares[to] !== EMPTY;
    if (explodes || has(this.#needsTrial, to)) return keepsKingSafe(board, move);
    const isOnBoard = from < board.squares.length;
    if (isOnBoard && has(this.#needsTrial, from)) return keepsKingSafe(board, move);
    const isPinned = isOnBoard && has(this.#pinned, from);
    const line = isPinned ? this.#pinLines[(from << 2) | (to >> 5)] : EVERYWHERE;
    return (line & this.#evasions[to >> 5] & (1 << to)) !== 0;
  }

  /** Whether `allows` may refuse a drop. */
  get restrictsDrops(): boolean {
    return this.#restrictsAll;
  }

  /** One word of the squares from which `allows` may refuse a move. */
  restricted(word: number): number {
    return this.#restrictsAll ? EVERYWHERE : this.#pinned[word];
  }

  #followLine(squares: Uint8Array, from: number, king: number, step: number): void {
    let shield = NO_SQUARE;
    for (let square = from + step; square !== king; square += step) {
      if (squares[square] === EMPTY) continue;
      if (shield !== NO_SQUARE) return;
      shield = square;
    }
    const line = this.#line;
    for (let word = 0; word < MAX_WORDS; word++) line[word] = 0;
    for (let square = from; square !== king; square += step) line[square >> 5] |= 1 << square;
    if (shield === NO_SQUARE) {
      this.inCheck = this.#restrictsAll = true;
      for (let word = 0; word < MAX_WORDS; word++) this.#evasions[word] &= line[word];
    } else {
      this.#pinned[shield >> 5] |= 1 << shield;
      for (let word = 0; word < MAX_WORDS; word++)
        this.#pinLines[(shield << 2) | word] = line[word];
    }
  }

  #followRoutes({ squares, tables }: Board, from: number, king: number): void {
    const { routes, routeStarts } = tables;
    const index = (squares[from] << 7) | from;
    for (let at = routeStarts[index]; at < routeStarts[index + 1]; at++) {
      const route = routes[at];
      if ((route & SQUARE_MASK) !== king || !(route & MAY_CAPTURE)) continue;
      this.#restrictsAll = true;
      if (isOpen(squares, route)) {
        this.inCheck = true;
        this.#needsTrial.fill(EVERYWHERE);
      }
      for (let square = firstPassed(route); square !== king; square += stepOf(route)) {
        this.#needsTrial[square >> 5] |= 1 << square;
      }
    }
  }
}

function has(squares: Int32Array, square: number): boolean {
  return (squares[square >> 5] & (1 << square)) !== 0;
}
