import { lowestBit } from "./grid.ts";
import { MAY_CAPTURE, NO_SQUARE, SLIDE_SHIFT, SQUARE_MASK } from "./layout.ts";
import { isDrop, moveCode, originOf, targetOf } from "./move-code.ts";
import { EMPTY, kindOf, PAWN, pieceOf, sideOf } from "./pieces.ts";
import { isOpen } from "./routes.ts";
import type { Tables } from "./tables.ts";

/** What an attack test needs to know of a board. */
export interface Placement {
  readonly tables: Tables;
  readonly squares: Uint8Array;
  occupancy(side: number, word: number): number;
  riders(word: number): number;
  king(side: number): number;
  pieceMoved(move: number): number;
}

/** Whether a piece could capture on `target` from `from`, were it standing there. */
export function wouldAttack(
  board: Placement,
  piece: number,
  from: number,
  target: number,
): boolean {
  const { squares, tables } = board;
  const attack = tables.attackers[(sideOf(piece) << 14) | (target << 7) | from] >> kindOf(piece);
  if (attack & 1) return true;
  if (attack & (1 << SLIDE_SHIFT)) {
    const step = tables.slideSteps[(target << 7) | from];
    let square = from + step;
    while (square !== target && squares[square] === EMPTY) square += step;
    if (square === target) return true;
  }
  return tables.routes.length > 0 && attacksByRoute(board, (piece << 7) | from, target);
}

function attacksByRoute({ squares, tables }: Placement, index: number, target: number): boolean {
  const { routes, routeStarts } = tables;
  for (let at = routeStarts[index]; at < routeStarts[index + 1]; at++) {
    const route = routes[at];
    if ((route & SQUARE_MASK) === target && route & MAY_CAPTURE && isOpen(squares, route)) {
      return true;
    }
  }
  return false;
}

/** One word of the squares from which a piece of `side` might attack `target`. */
export function suspects(board: Placement, target: number, side: number, word: number): number {
  const { attackOrigins, leapOrigins } = board.tables;
  const index = (side << 9) | (target << 2) | word;
  const inRange = leapOrigins[index] | (attackOrigins[index] & board.riders(word));
  return inRange & board.occupancy(side, word);
}

/** Whether a piece of `side` could capture on `target`. */
export function isAttacked(board: Placement, target: number, side: number): boolean {
  const { words } = board.tables.grid;
  for (let word = 0; word < words; word++) {
    for (let rest = suspects(board, target, side, word); rest !== 0; rest &= rest - 1) {
      const from = (word << 5) | lowestBit(rest);
      const piece = board.squares[from];
      // A trial move changes `squares` alone, so the piece may just have been taken.
      if (sideOf(piece) === side && wouldAttack(board, piece, from, target)) return true;
    }
  }
  return false;
}

/** Whether to capture on that square would blow up the king of `side`. */
export function blastReachesKing(board: Placement, square: number, side: number): boolean {
  const { rules, grid } = board.tables;
  if (!rules.explosions) return false;
  const king = board.king(side);
  return king !== NO_SQUARE && grid.distance(king, square) <= 1;
}

/** Whether the king of `side` would be in check on that square. */
export function isKingAttacked(board: Placement, square: number, side: number): boolean {
  return isAttacked(board, square, side ^ 1) && !blastReachesKing(board, square, side ^ 1);
}

/** Tries a move other than castling. Only en passant takes on another square than the target. */
export function keepsKingSafe(board: Placement, move: number, takenOn = targetOf(move)): boolean {
  const { squares } = board;
  const to = targetOf(move);
  // A drop leaves no square, so its target stands in for the origin.
  const from = isDrop(move) ? to : originOf(move);
  const piece = board.pieceMoved(move);
  const left = squares[from];
  const taken = squares[takenOn];
  const side = sideOf(piece);
  const king = board.king(side);
  if (king === NO_SQUARE) return true;
  const explodes = taken !== EMPTY && board.tables.rules.explosions;
  squares[from] = squares[takenOn] = EMPTY;
  squares[to] = explodes ? EMPTY : piece;
  const safe = explodes
    ? survivesBlast(board, to, side)
    : !isKingAttacked(board, from === king ? to : king, side);
  squares[to] = EMPTY;
  squares[takenOn] = taken;
  squares[from] = left;
  return safe;
}

const blownUp = new Uint8Array(8);

/** To blow up the other king wins at once, even in check, unless one's own goes too. */
function survivesBlast(board: Placement, centre: number, side: number): boolean {
  if (blastReachesKing(board, centre, side)) return false;
  if (blastReachesKing(board, centre, side ^ 1)) return true;
  const { squares } = board;
  const around = board.tables.grid.neighbours[centre];
  for (let nth = 0; nth < around.length; nth++) {
    blownUp[nth] = squares[around[nth]];
    if (kindOf(blownUp[nth]) !== PAWN) squares[around[nth]] = EMPTY;
  }
  const safe = !isKingAttacked(board, board.king(side), side);
  for (let nth = 0; nth < around.length; nth++) squares[around[nth]] = blownUp[nth];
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
    keepsKingSafe(board, moveCode(from, passed), passerOf(board, side, passed))
  );
}

/** The square of the pawn that has just crossed `passed`, and that `side` may take there. */
export function passerOf({ tables }: Placement, side: number, passed: number): number {
  return passed - tables.grid.forward(side);
}
