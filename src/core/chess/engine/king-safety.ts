import { keepsKingSafe, suspects } from "./attacks.ts";
import type { Board } from "./board.ts";
import { originOf, targetOf } from "./move-code.ts";
import { MAY_CAPTURE, SLIDE_SHIFT } from "./path-entry.ts";
import { EMPTY, kindOf } from "./pieces.ts";
import { firstPassed, isOpen, stepOf } from "./routes.ts";
import { lowestBit, NO_SQUARE } from "./squares.ts";

const EVERYWHERE = -1;

/**
 * The checks and pins on the king of the side to move, found once for all its moves. Each set of
 * squares is two int32s, for ranks 1 to 4 and 5 to 8.
 */
export class KingSafety {
  inCheck = false;
  /** Where a move must land to answer every check along a path. */
  readonly #evasions = new Int32Array(2);
  readonly #pinned = new Int32Array(2);
  /** By `square << 1 | half`: where the pinned piece on that square may land. */
  readonly #pinLines = new Int32Array(128);
  /** A piece that comes or goes here may open or close a route to the king, so its move is tried. */
  readonly #delicate = new Int32Array(2);

  survey(board: Board): void {
    const { squares, turn, tables } = board;
    const king = board.king(turn);
    const enemy = turn ^ 1;
    this.inCheck = false;
    this.#evasions[0] = this.#evasions[1] = EVERYWHERE;
    this.#pinned[0] = this.#pinned[1] = this.#delicate[0] = this.#delicate[1] = 0;
    if (king === NO_SQUARE) return;
    for (let half = 0; half < 2; half++) {
      for (let rest = suspects(board, king, enemy, half); rest !== 0; rest &= rest - 1) {
        const from = (half << 5) | lowestBit(rest);
        const attack =
          tables.attackers[(enemy << 12) | (king << 6) | from] >> kindOf(squares[from]);
        if (attack & (1 | (1 << SLIDE_SHIFT))) {
          const step = attack & 1 ? king - from : tables.slideSteps[(king << 6) | from];
          this.#followLine(squares, from, king, step);
        }
        if (tables.routes.length > 0) this.#followRoutes(board, from, king);
      }
    }
  }

  /** Whether a move leaves the king safe. It must not be the king's own, nor en passant. */
  allows(board: Board, move: number): boolean {
    const from = originOf(move);
    const to = targetOf(move);
    if (has(this.#delicate, from) || has(this.#delicate, to)) return keepsKingSafe(board, move);
    const line = has(this.#pinned, from) ? this.#pinLines[(from << 1) | (to >> 5)] : EVERYWHERE;
    return (line & this.#evasions[to >> 5] & (1 << to)) !== 0;
  }

  /** The squares in one half of the board from which `allows` may refuse a move. */
  restricted(half: number): number {
    const anyMove = this.inCheck || (this.#delicate[0] | this.#delicate[1]) !== 0;
    return anyMove ? EVERYWHERE : this.#pinned[half];
  }

  #followLine(squares: Uint8Array, from: number, king: number, step: number): void {
    let shield = NO_SQUARE;
    let low = 0;
    let high = 0;
    for (let square = from; square !== king; square += step) {
      if (square < 32) low |= 1 << square;
      else high |= 1 << square;
      if (square === from || squares[square] === EMPTY) continue;
      if (shield !== NO_SQUARE) return;
      shield = square;
    }
    if (shield === NO_SQUARE) {
      this.inCheck = true;
      this.#evasions[0] &= low;
      this.#evasions[1] &= high;
    } else {
      this.#pinned[shield >> 5] |= 1 << shield;
      this.#pinLines[shield << 1] = low;
      this.#pinLines[(shield << 1) | 1] = high;
    }
  }

  #followRoutes({ squares, tables }: Board, from: number, king: number): void {
    const { routes, routeStarts } = tables;
    const index = (squares[from] << 6) | from;
    for (let at = routeStarts[index]; at < routeStarts[index + 1]; at++) {
      const route = routes[at];
      if ((route & 63) !== king || !(route & MAY_CAPTURE)) continue;
      if (isOpen(squares, route)) {
        this.inCheck = true;
        this.#delicate.fill(EVERYWHERE);
      }
      for (let square = firstPassed(route); square !== king; square += stepOf(route)) {
        this.#delicate[square >> 5] |= 1 << square;
      }
    }
  }
}

function has(squares: Int32Array, square: number): boolean {
  return (squares[square >> 5] & (1 << square)) !== 0;
}
