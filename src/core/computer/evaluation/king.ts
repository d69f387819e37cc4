import { wouldAttack } from "../../chess/engine/attacks.ts";
import type { Board } from "../../chess/engine/board.ts";
import { BISHOP, EMPTY, KING, KNIGHT, kindOf } from "../../chess/engine/pieces.ts";
import {
  castlingRightsOf,
  fileOf,
  lowestBit,
  NO_SQUARE,
  rankOf,
} from "../../chess/engine/squares.ts";
import { fromEdge, offEdge, ranksAhead } from "./geometry.ts";
import type { Model } from "./model.ts";
import {
  attacks,
  bestPiece,
  checkCount,
  checks,
  isAttackedBy,
  KING_ZONE,
  MAX_CHECKS,
  pawnRanks,
  pressure,
  TWICE,
} from "./survey.ts";
import { endOf, middleOf, tapered } from "./tapered.ts";

const FAR_PAWN = 3;
const NO_PAWN = 4;
const MANY_FLIGHTS = 3;
/** In centipawns: a piece that is worth this much leads an attack as a queen does. */
const QUEENLY = 750;
/** Danger beyond this costs no more. Its square is divided by 256, which makes 900 centipawns. */
const MAX_DANGER = 480;

/** The pawns before the side's king, and the attack on it. It needs both sides' attacks. */
export function kingSafety(board: Board, model: Model, side: number): number {
  const king = board.king(side);
  if (king === NO_SQUARE) return 0;
  const enemy = side ^ 1;
  const rights = board.rights & castlingRightsOf(side);
  let score = rights === 0 ? 0 : model.mayCastle[rights & (rights - 1) ? 1 : 0];
  let danger = model.danger[hasQueen(board, model, enemy) ? 0 : 1];
  danger += pressure[enemy] + surroundings(board, model, side);

  const middle = offEdge(fileOf(king));
  for (let file = middle - 1; file <= middle + 1; file++) {
    const row = (NO_PAWN + 1) * fromEdge(file);
    const shelter = nearestPawn(side, king, pawnRanks(side, file));
    score += model.shelter[row + shelter];
    score += model.storm[row + nearestPawn(side, king, pawnRanks(enemy, file))];
    if (shelter === NO_PAWN) danger += model.openToKing[0];
  }

  // A kind of piece counts once, however many checks it has.
  let safeKinds = 0;
  let guardedKinds = 0;
  for (let nth = 0; nth < checkCount[enemy]; nth++) {
    const check = checks[enemy * MAX_CHECKS + nth];
    if (!wouldAttack(board, check >> 6, check & 63, king)) continue;
    if (isSafeFor(enemy, check & 63)) safeKinds |= 1 << kindOf(check >> 6);
    else guardedKinds |= 1 << kindOf(check >> 6);
  }
  score -= sumOver(safeKinds, model.safeCheck);
  danger += sumOver(safeKinds, model.checkDanger) + sumOver(guardedKinds, model.guardedCheckDanger);
  score -= tapered(costOf(middleOf(danger)), costOf(endOf(danger)));
  return score * model.traits.careForKing;
}

function hasQueen({ squares }: Board, model: Model, side: number): boolean {
  return bestPiece[side] !== NO_SQUARE && model.values[kindOf(squares[bestPiece[side]])] >= QUEENLY;
}

/** The danger from how the squares next to the king are held. */
function surroundings(board: Board, model: Model, side: number): number {
  const { paths, pathStarts } = board.tables;
  const king = board.king(side);
  const index = (board.squares[king] << 6) | king;
  let danger = 0;
  let flights = 0;
  for (let at = pathStarts[index], end = pathStarts[index + 1]; at < end; at++) {
    const square = paths[at] & 63;
    const guards = attacks[(side << 6) | square] & ~KING_ZONE;
    if (guards & ((1 << KNIGHT) | (1 << BISHOP))) danger += model.kingGuard[0];
    if (!isAttackedBy(side ^ 1, square)) {
      if (board.squares[square] === EMPTY) flights++;
      continue;
    }
    if (guards === 1 << KING) danger += model.kingHole[0];
    if (attacks[((side ^ 1) << 6) | square] & TWICE) danger += model.kingHole[1];
  }
  return danger + model.flights[Math.min(flights, MANY_FLIGHTS)];
}

function nearestPawn(side: number, king: number, ranks: number): number {
  const inFront = ranks & (ranksAhead(side, king) | (1 << rankOf(king)));
  if (inFront === 0) return NO_PAWN;
  const nearest = side ? 31 - Math.clz32(inFront) : lowestBit(inFront);
  return Math.min(Math.abs(nearest - rankOf(king)), FAR_PAWN);
}

/** Unguarded, or guarded by the king alone while another piece backs the move. */
function isSafeFor(side: number, square: number): boolean {
  const guards = attacks[((side ^ 1) << 6) | square] & ~KING_ZONE;
  return guards === 0 || (guards === 1 << KING && (attacks[(side << 6) | square] & TWICE) !== 0);
}

function sumOver(kinds: number, weights: Int32Array): number {
  let sum = 0;
  for (let rest = kinds; rest !== 0; rest &= rest - 1) sum += weights[lowestBit(rest)];
  return sum;
}

function costOf(danger: number): number {
  const bounded = Math.max(0, Math.min(danger, MAX_DANGER));
  return (bounded * bounded) >> 8;
}
