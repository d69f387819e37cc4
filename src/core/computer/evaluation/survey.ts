import type { Board } from "../../chess/engine/board.ts";
import { type Grid, lowestBit } from "../../chess/engine/grid.ts";
import { MAY_CAPTURE, NO_SQUARE, SQUARE_MASK, SQUARE_SLOTS } from "../../chess/engine/layout.ts";
import { BISHOP, KING, kindOf, PAWN } from "../../chess/engine/pieces.ts";
import { offEdge } from "./geometry.ts";
import type { Model } from "./model.ts";

// What the terms of one evaluation share. Nothing here outlives the call to `evaluate`.

/** In `attacks`: the square is one of the nine around the opponent's king. */
export const KING_ZONE = 1;
/** In `attacks`: the square has more than one attacker. */
export const TWICE = 1 << 15;

/** By `side << 7 | square`: a bit `1 << kind` for each kind of that side's attackers. */
export const attacks = new Uint16Array(2 * SQUARE_SLOTS);
/** By `side << 7 | nth`: the squares of the pawns, and of the other pieces but a king that can be checked. */
export const pawns = new Uint8Array(2 * SQUARE_SLOTS);
export const pieces = new Uint8Array(2 * SQUARE_SLOTS);
/** By side. */
export const pawnCount = new Int32Array(2);
export const pieceCount = new Int32Array(2);
export const pieceMaterial = new Int32Array(2);
/** By side: the square of its most valuable piece, or NO_SQUARE. */
export const bestPiece = new Int32Array(2);
/** By side: the danger that its pieces put the opponent's king in, as a tapered score. */
export const pressure = new Int32Array(2);
/** By `side << 1 | shade`. */
export const pawnsOnShade = new Int32Array(4);
/** By side: a bit `1 << shade` for each colour on which it has a bishop. */
export const bishopShades = new Int32Array(2);

export const MAX_CHECKS = 64;
/** By `side * MAX_CHECKS + nth`: `piece << 7 | square` for a move that may give check. */
export const checks = new Uint16Array(2 * MAX_CHECKS);
export const checkCount = new Int32Array(2);

// With an empty file beyond each edge.
const pawnFiles = new Uint16Array(32);

/** The ranks of a side's pawns on a file from -1 to 10, as bits. */
export function pawnRanks(side: number, file: number): number {
  return pawnFiles[(side << 4) + file + 1];
}

/** The same for the two files beside it. */
export function pawnRanksBeside(side: number, file: number): number {
  return pawnRanks(side, file - 1) | pawnRanks(side, file + 1);
}

export function clearSurvey(): void {
  attacks.fill(0);
  pawnFiles.fill(0);
}

/** Lists a side's pieces, marks what its pawns and king attack, and sums up their placement and its hand. */
export function survey(board: Board, model: Model, side: number): number {
  const { squares } = board;
  const { paths, pathStarts, grid } = board.tables;
  const own = side << 7;
  const king = board.king(side);
  let score = 0;
  let pawnTotal = 0;
  let lightPawns = 0;
  let pieceTotal = 0;
  let material = 0;
  let shades = 0;
  let bestRanking = -1;
  bestPiece[side] = NO_SQUARE;

  for (let word = 0; word < board.tables.grid.words; word++) {
    for (let rest = board.occupancy(side, word); rest !== 0; rest &= rest - 1) {
      const square = (word << 5) | lowestBit(rest);
      const kind = kindOf(squares[square]);
      const index = (squares[square] << 7) | square;
      score += model.placement[index];
      if (kind === PAWN) {
        pawns[own | pawnTotal++] = square;
        pawnFiles[(side << 4) + grid.fileOf(square) + 1] |= 1 << grid.rankOf(square);
        lightPawns += grid.shadeOf(square);
        for (let at = pathStarts[index], end = pathStarts[index + 1]; at < end; at++) {
          if (paths[at] & MAY_CAPTURE) markAttack(own | (paths[at] & SQUARE_MASK), PAWN);
        }
      } else if (square === king) {
        for (let at = pathStarts[index], end = pathStarts[index + 1]; at < end; at++) {
          markAttack(own | (paths[at] & SQUARE_MASK), KING);
        }
        markZone(grid, side ^ 1, square);
      } else {
        pieces[own | pieceTotal++] = square;
        material += model.values[kind];
        // Equal pieces rank by their square as the owner sees it, so that neither colour is favoured.
        const ranking =
          (model.values[kind] << 7) |
          (SQUARE_MASK - grid.squareAt(grid.fileOf(square), grid.rankFor(side, square)));
        if (ranking > bestRanking) {
          bestRanking = ranking;
          bestPiece[side] = square;
        }
        if (kind === BISHOP && model.bishopsKeepShade) shades |= 1 << grid.shadeOf(square);
      }
    }
  }

  for (let kind = PAWN; board.hasHand(side) && kind <= board.tables.rules.pieces.length; kind++) {
    score += board.inHand(side, kind) * model.held[kind];
    if (kind !== PAWN) material += board.inHand(side, kind) * model.values[kind];
  }

  pawnCount[side] = pawnTotal;
  pawnsOnShade[side << 1] = pawnTotal - lightPawns;
  pawnsOnShade[(side << 1) | 1] = lightPawns;
  pieceCount[side] = pieceTotal;
  pieceMaterial[side] = material;
  bishopShades[side] = shades;
  return score;
}

/** Notes an attack on `side << 7 | square`, and returns the marks that were there before. */
export function markAttack(index: number, kind: number): number {
  const marks = attacks[index];
  // Negating sets the top bit unless there was no attacker, with no branch to mispredict.
  attacks[index] = marks | (1 << kind) | ((0 - (marks >> 1)) & TWICE);
  return marks;
}

/** At an edge the zone moves inwards, so that it always has nine squares. */
function markZone(grid: Grid, attacker: number, king: number): void {
  const { files, ranks } = grid;
  const middle = files * offEdge(ranks, grid.rankOf(king)) + offEdge(files, grid.fileOf(king));
  const corner = (attacker << 7) | (middle - files - 1);
  for (let first = corner; first <= corner + 2 * files; first += files) {
    attacks[first] |= KING_ZONE;
    attacks[first + 1] |= KING_ZONE;
    attacks[first + 2] |= KING_ZONE;
  }
}

export function isGuardedByPawn(side: number, square: number): boolean {
  return (attacks[(side << 7) | square] & (1 << PAWN)) !== 0;
}

export function isAttackedBy(side: number, square: number): boolean {
  return attacks[(side << 7) | square] > KING_ZONE;
}
