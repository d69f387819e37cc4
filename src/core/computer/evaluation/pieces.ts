import type { Board } from "../../chess/engine/board.ts";
import {
  MAY_CAPTURE,
  MAY_STEP,
  NO_SQUARE,
  SKIP_SHIFT,
  SLIDE_SHIFT,
  SQUARE_MASK,
  SQUARE_SLOTS,
} from "../../chess/engine/layout.ts";
import { BISHOP, EMPTY, kindOf, PAWN, ROOK, sideOf } from "../../chess/engine/pieces.ts";
import { isOpen } from "../../chess/engine/routes.ts";
import { kingDistance, ranksAhead, squareAhead, usualRank } from "./geometry.ts";
import type { Model } from "./model.ts";
import { MAX_MOBILITY } from "./piece-tables.ts";
import {
  attacks,
  bestPiece,
  bishopShades,
  checkCount,
  checks,
  isGuardedByPawn,
  KING_ZONE,
  MAX_CHECKS,
  markAttack,
  pawnCount,
  pawnRanks,
  pawnRanksBeside,
  pawnsOnShade,
  pieceCount,
  pieces,
  pressure,
} from "./survey.ts";

const USUAL_PAWNS = 5;
const USUAL_DISTANCE = 4;
const BOTH_SHADES = 0b11;

/** Scores the side's pieces, and notes what they attack and how they bear on the opponent's king. */
export function activity(board: Board, model: Model, side: number): number {
  const { squares } = board;
  const { paths, pathStarts, attackers } = board.tables;
  const own = side << 7;
  const hasRoutes = board.tables.routes.length > 0;
  const king = board.king(side ^ 1);
  const enemyKing = (side << 14) | (Math.max(king, 0) << 7);
  let score = bishopShades[side] === BOTH_SHADES ? model.bishopPair[0] : 0;
  let danger = 0;
  let checkTotal = 0;

  for (let nth = 0; nth < pieceCount[side]; nth++) {
    const from = pieces[own | nth];
    const piece = squares[from];
    const kind = kindOf(piece);
    const index = (piece << 7) | from;
    const checking = king === NO_SQUARE ? 0 : (1 | (1 << SLIDE_SHIFT)) << kind;
    let moves = hasRoutes ? routeMoves(board, side, index) : 0;
    let zoneHits = 0;
    for (let at = pathStarts[index], end = pathStarts[index + 1]; at < end; ) {
      const entry = paths[at];
      const to = entry & SQUARE_MASK;
      const occupant = squares[to];
      if (entry & MAY_CAPTURE) zoneHits += markAttack(own | to, kind) & KING_ZONE;
      at += occupant === EMPTY ? 1 : entry >> SKIP_SHIFT;
      if (!mayEnter(entry, occupant, side)) continue;
      if (attacks[(own ^ SQUARE_SLOTS) | to] & (1 << PAWN)) continue;
      moves++;
      if (attackers[enemyKing | to] & checking && checkTotal < MAX_CHECKS) {
        checks[side * MAX_CHECKS + checkTotal++] = (piece << 7) | to;
      }
    }
    if (zoneHits > 0) danger += model.zoneAttacker[kind] + model.zoneAttack[kind] * zoneHits;
    score += model.mobility[(kind << 5) | Math.min(moves, MAX_MOBILITY)];
    score += post(board, model, side, kind, from) + bearing(board, model, side, kind, from);
  }

  checkCount[side] = checkTotal;
  pressure[side] = danger;
  return score;
}

function mayEnter(entry: number, occupant: number, side: number): boolean {
  if (occupant === EMPTY) return (entry & MAY_STEP) !== 0;
  return sideOf(occupant) !== side && (entry & MAY_CAPTURE) !== 0;
}

/** Counts a piece's hops and lame leaps, and marks what they attack. */
function routeMoves({ squares, tables }: Board, side: number, index: number): number {
  const { routes, routeStarts } = tables;
  let moves = 0;
  for (let at = routeStarts[index]; at < routeStarts[index + 1]; at++) {
    const route = routes[at];
    if (!isOpen(squares, route)) continue;
    if (route & MAY_CAPTURE) markAttack((side << 7) | (route & SQUARE_MASK), kindOf(index >> 7));
    if (mayEnter(route, squares[route & SQUARE_MASK], side)) moves++;
  }
  return moves;
}

/** How well a piece stands among the pawns. */
function post(
  { squares, tables: { grid } }: Board,
  model: Model,
  side: number,
  kind: number,
  square: number,
): number {
  const enemy = side ^ 1;
  const file = grid.fileOf(square);
  const rank = usualRank(grid, side, square);
  let score = model.withPawns[kind] * (Math.min(pawnCount[side], 8) - USUAL_PAWNS);
  if (kind === BISHOP && model.bishopsKeepShade) {
    score += model.bishopPawns[0] * pawnsOnShade[(side << 1) | grid.shadeOf(square)];
    score += model.bishopPawns[1] * pawnsOnShade[(enemy << 1) | grid.shadeOf(square)];
  }
  if (kind === ROOK && pawnRanks(side, file) === 0) {
    score += model.openFile[pawnRanks(enemy, file) === 0 ? 0 : 1];
  }
  if (rank < 7 && kindOf(squares[squareAhead(grid, side, square)]) === PAWN) {
    score += model.behindPawn[kind];
  }
  if (rank >= 3 && isGuardedByPawn(side, square)) {
    const chasers = model.pawnsTakeSideways ? pawnRanksBeside(enemy, file) : pawnRanks(enemy, file);
    if (!(chasers & ranksAhead(grid, side, square))) score += model.outpost[kind];
  }
  return score;
}

/** How a piece stands towards the kings and the opponent's best piece. */
function bearing(board: Board, model: Model, side: number, kind: number, square: number): number {
  const king = board.king(side ^ 1);
  if (king === NO_SQUARE || !model.traits.hasChecks) return 0;
  const { attackers, grid } = board.tables;
  const slide = 1 << (kind + SLIDE_SHIFT);
  const target = bestPiece[side ^ 1];
  let score =
    model.fromOwnKing[kind] * (kingDistance(grid, board.king(side), square) - USUAL_DISTANCE) +
    model.fromEnemyKing[kind] * (kingDistance(grid, king, square) - USUAL_DISTANCE);
  if (attackers[(side << 14) | (king << 7) | square] & slide) score += model.facesKing[kind];
  if (target !== NO_SQUARE && attackers[(side << 14) | (target << 7) | square] & slide) {
    score += model.facesBestPiece[kind];
  }
  return score;
}
