import { wouldAttack } from "../../chess/engine/attacks.ts";
import type { Board } from "../../chess/engine/board.ts";
import { castlingRights } from "../../chess/engine/castling.ts";
import { type Grid, lowestBit } from "../../chess/engine/grid.ts";
import { NO_SQUARE, SQUARE_MASK } from "../../chess/engine/layout.ts";
import { BISHOP, EMPTY, KING, KNIGHT, kindOf, PAWN } from "../../chess/engine/pieces.ts";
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
  const { grid } = board.tables;
  const rights = castlingRights(board, side);
  let score = rights === 0 ? 0 : model.mayCastle[rights & (rights - 1) ? 1 : 0];
  let danger = model.danger[hasQueen(board, model, enemy) ? 0 : 1];
  danger += pressure[enemy] + surroundings(board, model, side);

  const middle = offEdge(grid.files, grid.fileOf(king));
  for (let file = middle - 1; file <= middle + 1; file++) {
    const row = (NO_PAWN + 1) * fromEdge(grid.files, file);
    const shelter = nearestPawn(grid, side, king, pawnRanks(side, file));
    score += model.shelter[row + shelter];
    score += model.storm[row + nearestPawn(grid, side, king, pawnRanks(enemy, file))];
    if (shelter === NO_PAWN) danger += model.openToKing[0];
  }

  // A kind of piece counts once, however many checks it has.
  let safeKinds = 0;
  let guardedKinds = 0;
  for (let nth = 0; nth < checkCount[enemy]; nth++) {
    const check = checks[enemy * MAX_CHECKS + nth];
    if (!wouldAttack(board, check >> 7, check & SQUARE_MASK, king)) continue;
    if (isSafeFor(enemy, check & SQUARE_MASK)) safeKinds |= 1 << kindOf(check >> 7);
    else guardedKinds |= 1 << kindOf(check >> 7);
  }
  if (board.hasHand(enemy)) {
    danger += handPressure(board, model, enemy);
    safeKinds |= safeDropChecks(board, enemy);
  }
  score -= sumOver(safeKinds, model.safeCheck);
  danger += sumOver(safeKinds, model.checkDanger) + sumOver(guardedKinds, model.guardedCheckDanger);
  score -= tapered(costOf(middleOf(danger)), costOf(endOf(danger)));
  return score * model.traits.careForKing;
}

function hasQueen({ squares }: Board, model: Model, side: number): boolean {
  return bestPiece[side] !== NO_SQUARE && model.values[kindOf(squares[bestPiece[side]])] >= QUEENLY;
}

/** A piece in hand is one move from any square, so it counts as an attacker of the king's zone. */
function handPressure(board: Board, model: Model, side: number): number {
  let danger = 0;
  for (let kind = PAWN; kind <= board.tables.rules.pieces.length; kind++) {
    danger += Math.min(board.inHand(side, kind), 2) * model.zoneAttacker[kind];
  }
  return danger;
}

/** A bit for each kind that `side` can drop with check, one leap from the king, on a safe square. */
function safeDropChecks(board: Board, side: number): number {
  const { grid, leapOrigins, attackers, rules } = board.tables;
  const king = board.king(side ^ 1);
  let kinds = 0;
  for (let word = 0; word < grid.words; word++) {
    for (let rest = leapOrigins[(side << 9) | (king << 2) | word]; rest !== 0; rest &= rest - 1) {
      const square = (word << 5) | lowestBit(rest);
      const guards = attacks[((side ^ 1) << 7) | square] & ~KING_ZONE;
      const isSafe = guards === 0 || (guards === 1 << KING && isAttackedBy(side, square));
      if (isSafe && board.squares[square] === EMPTY)
        kinds |= attackers[(side << 14) | (king << 7) | square];
    }
  }
  let held = 0;
  for (let kind = KNIGHT; kind <= rules.pieces.length; kind++) {
    if (board.inHand(side, kind) > 0) held |= 1 << kind;
  }
  return kinds & held;
}

/** The danger from how the squares next to the king are held. */
function surroundings(board: Board, model: Model, side: number): number {
  const { paths, pathStarts } = board.tables;
  const king = board.king(side);
  const index = (board.squares[king] << 7) | king;
  let danger = 0;
  let flights = 0;
  for (let at = pathStarts[index], end = pathStarts[index + 1]; at < end; at++) {
    const square = paths[at] & SQUARE_MASK;
    const guards = attacks[(side << 7) | square] & ~KING_ZONE;
    if (guards & ((1 << KNIGHT) | (1 << BISHOP))) danger += model.kingGuard[0];
    if (!isAttackedBy(side ^ 1, square)) {
      if (board.squares[square] === EMPTY) flights++;
      continue;
    }
    if (guards === 1 << KING) danger += model.kingHole[0];
    if (attacks[((side ^ 1) << 7) | square] & TWICE) danger += model.kingHole[1];
  }
  return danger + model.flights[Math.min(flights, MANY_FLIGHTS)];
}

function nearestPawn(grid: Grid, side: number, king: number, ranks: number): number {
  const inFront = ranks & (ranksAhead(grid, side, king) | (1 << grid.rankOf(king)));
  if (inFront === 0) return NO_PAWN;
  const nearest = side ? 31 - Math.clz32(inFront) : lowestBit(inFront);
  return Math.min(Math.abs(nearest - grid.rankOf(king)), FAR_PAWN);
}

/** Unguarded, or guarded by the king alone while another piece backs the move. */
function isSafeFor(side: number, square: number): boolean {
  const guards = attacks[((side ^ 1) << 7) | square] & ~KING_ZONE;
  return guards === 0 || (guards === 1 << KING && (attacks[(side << 7) | square] & TWICE) !== 0);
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
