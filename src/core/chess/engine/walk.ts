// Reads moves out of the tables, with no thought for the king. A move to an empty square is wanted
// if its entry has all of `quietFlags`. Each function returns where the moves now end.
import type { Board } from "./board.ts";
import { MAY_CAPTURE, PROMOTES, SKIP_SHIFT, SQUARE_MASK } from "./layout.ts";
import { moveCode, originOf, targetOf } from "./move-code.ts";
import { UNMOVED_PAWN } from "./paths.ts";
import { EMPTY, kindOf, PAWN, pieceOf, sideOf } from "./pieces.ts";
import { rightOf } from "./rights.ts";
import { isOpen } from "./routes.ts";

/** Where the moves of the piece on `from` are listed in `pathStarts` and `routeStarts`. */
export function pathIndex(board: Board, from: number): number {
  const piece = board.squares[from];
  const unmoved =
    board.tables.tracksUnmovedPawns &&
    kindOf(piece) === PAWN &&
    (board.rights & rightOf(board.tables, sideOf(piece), from)) !== 0;
  return ((unmoved ? pieceOf(sideOf(piece), UNMOVED_PAWN) : piece) << 7) | from;
}

/**
 * Adds a piece's leaps and slides. Half of the engine's time goes here, and V8 takes its checks
 * out of a loop only if no other loop is inside it. That is why promotions wait until the end.
 */
export function walkPaths(
  board: Board,
  from: number,
  moves: Int32Array,
  start: number,
  quietFlags: number,
): number {
  const { squares, turn } = board;
  const { paths, pathStarts } = board.tables;
  const index = pathIndex(board, from);
  const last = pathStarts[index + 1];
  let end = start;
  let flags = 0;
  for (let at = pathStarts[index]; at < last; ) {
    const entry = paths[at];
    const occupant = squares[entry & SQUARE_MASK];
    if (occupant === EMPTY) {
      at++;
      if ((entry & quietFlags) !== quietFlags) continue;
    } else {
      at += entry >> SKIP_SHIFT;
      if (sideOf(occupant) === turn || !(entry & MAY_CAPTURE)) continue;
    }
    moves[end++] = moveCode(from, entry & SQUARE_MASK);
    flags |= entry;
  }
  return flags & PROMOTES ? addPromotions(board, moves, start, end) : end;
}

/** Adds a piece's other moves. Its moves so far run from `first` to `start`. */
export function walkRoutes(
  board: Board,
  from: number,
  moves: Int32Array,
  first: number,
  start: number,
  quietFlags: number,
): number {
  const { squares, turn } = board;
  const { routes, routeStarts } = board.tables;
  const index = pathIndex(board, from);
  let end = start;
  for (let at = routeStarts[index]; at < routeStarts[index + 1]; at++) {
    const route = routes[at];
    const to = route & SQUARE_MASK;
    const wanted =
      squares[to] === EMPTY
        ? (route & quietFlags) === quietFlags
        : sideOf(squares[to]) !== turn && route & MAY_CAPTURE;
    if (!wanted || !isOpen(squares, route)) continue;
    let known = first;
    while (known < end && targetOf(moves[known]) !== to) known++;
    if (known < end) continue;
    moves[end++] = moveCode(from, to);
    if (route & PROMOTES) end = addPromotions(board, moves, end - 1, end);
  }
  return end;
}

/** Replaces each of a pawn's moves to the last rank with one for every kind that it may become. */
function addPromotions(board: Board, moves: Int32Array, start: number, last: number): number {
  let end = start;
  for (const move of moves.slice(start, last)) {
    const promotes = board.tables.grid.isFarRank(board.turn, targetOf(move));
    for (const kind of promotes ? board.tables.promotions : [EMPTY]) {
      moves[end++] = moveCode(originOf(move), targetOf(move), kind);
    }
  }
  return end;
}
