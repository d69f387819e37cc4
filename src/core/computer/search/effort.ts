import type { Board } from "../../chess/engine/board.ts";
import { BLACK, EMPTY, kindOf, PAWN, pieceOf, sideOf, WHITE } from "../../chess/engine/pieces.ts";
import type { Tables } from "../../chess/engine/tables.ts";

/** The moves in the tables for a board of ordinary pieces stay below this. */
const ORDINARY_LOAD = 600;
/** A route is walked square by square, and again in every test for an attack. */
const ROUTE_LOAD = 3;
/** For each square and each kind in hand. Most drops are listed, and never tried. */
const DROP_LOAD = 0.3;
/** Where checks are forbidden, each move has to be tried. */
const TRIAL_FACTOR = 2;

/**
 * About how many ordinary nodes one costs on this board. A rule document can fill the board with
 * pieces that go everywhere, and a budget in nodes has to bound the time even then.
 */
export function effortOf(board: Board): number {
  const { tables, squares } = board;
  const { grid } = tables;
  let load = handLoad(board, WHITE) + handLoad(board, BLACK);
  for (const [square, piece] of squares.entries()) {
    if (piece === EMPTY) continue;
    const side = sideOf(piece);
    const promotesSoon = kindOf(piece) === PAWN && grid.rankFor(side, square) >= grid.ranks - 3;
    const kinds = [kindOf(piece), ...(promotesSoon ? tables.promotions : [])];
    load += Math.max(...kinds.map((kind) => loadOf(tables, pieceOf(side, kind), square)));
  }
  if (tables.rules.check === "forbidden") load *= TRIAL_FACTOR;
  const excess = Math.max(1, load / ORDINARY_LOAD);
  return excess * excess;
}

/** The drops, and what the pieces will be able to do from the middle of the board. */
function handLoad(board: Board, side: number): number {
  const { tables } = board;
  const { files, ranks, size } = tables.grid;
  const middle = tables.grid.squareAt(files >> 1, ranks >> 1);
  let load = 0;
  for (let kind = PAWN; kind <= tables.rules.pieces.length; kind++) {
    const count = board.inHand(side, kind);
    if (count > 0) load += DROP_LOAD * size + count * loadOf(tables, pieceOf(side, kind), middle);
  }
  return load;
}

function loadOf({ pathStarts, routeStarts }: Tables, piece: number, square: number): number {
  const index = (piece << 7) | square;
  const routes = routeStarts[index + 1] - routeStarts[index];
  return pathStarts[index + 1] - pathStarts[index] + ROUTE_LOAD * routes;
}
