import { moveCode, originOf, targetOf } from "./move-code.ts";
import { MAY_CAPTURE, SLIDE_SHIFT } from "./path-entry.ts";
import { EMPTY, kindOf, PAWN, pieceOf, sideOf } from "./pieces.ts";
import { isOpen } from "./routes.ts";
import { lowestBit, NO_SQUARE } from "./squares.ts";
import type { Tables } from "./tables.ts";

/** What an attack test needs to know of a board. */
export interface Placement {
  readonly tables: Tables;
  readonly squares: Uint8Array;
  occupancy(side: number, half: number): number;
  riders(half: number): number;
  king(side: number): number;
}

/** Whether a piece could capture on `target` from `from`, were it standing there. */
export function wouldAttack(
  board: Placement,
  piece: number,
  from: number,
  target: number,
): boolean {
  const { squares, tables } = board;
  const attack = tables.attackers[(sideOf(piece) << 12) | (target << 6) | from] >> kindOf(piece);
  if (attack & 1) return true;
  if (attack & (1 << SLIDE_SHIFT)) {
    const step = tables.slideSteps[(target << 6) | from];
    let square = from + step;
    while (square !== target && squares[square] === EMPTY) square += step;
    if (square === target) return true;
  }
  return tables.routes.length > 0 && attacksByRoute(board, (piece << 6) | from, target);
}

function attacksByRoute({ squares, tables }: Placement, index: number, target: number): boolean {
  const { routes, routeStarts } = tables;
  for (let at = routeStarts[index]; at < routeStarts[index + 1]; at++) {
    const route = routes[at];
    if ((route & 63) === target && route & MAY_CAPTURE && isOpen(squares, route)) return true;
  }
  return false;
}

/** The squares in one half of the board from which a piece of `side` might attack `target`. */
export function suspects(board: Placement, target: number, side: number, half: number): number {
  const { attackOrigins, leapOrigins } = board.tables;
  const index = (side << 7) | (target << 1) | half;
  const inRange = leapOrigins[index] | (attackOrigins[index] & board.riders(half));
  return inRange & board.occupancy(side, half);
}

/** Whether a piece of `side` could capture on `target`. */
export function isAttacked(board: Placement, target: number, side: number): boolean {
  for (let half = 0; half < 2; half++) {
    for (let rest = suspects(board, target, side, half); rest !== 0; rest &= rest - 1) {
      const from = (half << 5) | lowestBit(rest);
      const piece = board.squares[from];
      // A trial move changes `squares` alone, so the piece may just have been taken.
      if (sideOf(piece) === side && wouldAttack(board, piece, from, target)) return true;
    }
  }
  return false;
}

/** Tries a move other than castling. Only en passant takes on another square than the target. */
export function keepsKingSafe(board: Placement, move: number, takenOn = targetOf(move)): boolean {
  const { squares } = board;
  const from = originOf(move);
  const to = targetOf(move);
  const piece = squares[from];
  const taken = squares[takenOn];
  const side = sideOf(piece);
  const king = board.king(side);
  if (king === NO_SQUARE) return true;
  squares[from] = squares[takenOn] = EMPTY;
  squares[to] = piece;
  const safe = !isAttacked(board, from === king ? to : king, side ^ 1);
  squares[to] = EMPTY;
  squares[takenOn] = taken;
  squares[from] = piece;
  return safe;
}

/** Whether a pawn of `side` on `from` can legally take the pawn that has just crossed `passed`. */
export function takesEnPassant(
  board: Placement,
  side: number,
  from: number,
  passed: number,
): boolean {
  const pawn = pieceOf(side, PAWN);
  return (
    board.squares[from] === pawn &&
    wouldAttack(board, pawn, from, passed) &&
    keepsKingSafe(board, moveCode(from, passed), passerOf(passed))
  );
}

/** The square of the pawn that has just crossed `passed`: one rank nearer the middle. */
export function passerOf(passed: number): number {
  return passed ^ 8;
}
