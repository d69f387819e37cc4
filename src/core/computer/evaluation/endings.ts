import type { Board } from "../../chess/engine/board.ts";
import { BISHOP, KNIGHT } from "../../chess/engine/pieces.ts";
import { fileOf, NO_SQUARE, rankOf, relativeRank, shadeOf } from "../../chess/engine/squares.ts";
import { distance, fromEdge } from "./geometry.ts";
import type { Model } from "./model.ts";
import { bishopShades, pawnCount, pawns, pieceCount, pieceMaterial } from "./survey.ts";

// In centipawns: the most that a piece is worth if it cannot mate, and the least if it can.
const MINOR_PIECE = 359;
const MATING_PIECE = 410;
/** The winning chances in an ending that is drawn unless the defender blunders. */
export const KNOWN_DRAW = 0.0625;

/** How much of its lead the side that is ahead can expect to keep, from 0 to 1. */
export function winningChances(board: Board, model: Model, strong: number): number {
  const weak = strong ^ 1;
  if (!model.traits.onlyMateWins || board.king(weak) === NO_SQUARE) return 1;
  const lead = pieceMaterial[strong] - pieceMaterial[weak];
  if (pawnCount[strong] === 0) {
    const bishopsOfOneShade =
      bishopShades[strong] !== 0 &&
      bishopShades[strong] !== 0b11 &&
      pieceMaterial[strong] === pieceCount[strong] * model.values[BISHOP];
    if (pieceMaterial[strong] <= MINOR_PIECE || bishopsOfOneShade) return 0;
    const twoKnights =
      model.values[KNIGHT] <= MINOR_PIECE &&
      pieceMaterial[strong] === 2 * model.values[KNIGHT] &&
      !bishopShades[strong];
    return twoKnights || lead <= MINOR_PIECE ? KNOWN_DRAW : 1;
  }
  if (model.pawnsTakeSideways && isCornerFortress(board, strong)) return KNOWN_DRAW;
  const loneBishops =
    pieceCount[strong] === 1 && pieceCount[weak] === 1 && bishopShades[strong] !== 0;
  if (loneBishops && (bishopShades[strong] ^ bishopShades[weak]) === 0b11) return 0.5;
  return lead > MINOR_PIECE ? 1 : Math.min(1, 0.7 + 0.075 * pawnCount[strong]);
}

/** A pawn on an edge file, whose corner the defending king holds and no bishop can reach. */
function isCornerFortress(board: Board, strong: number): boolean {
  if (pawnCount[strong] > 1 || pieceCount[strong] > (bishopShades[strong] ? 1 : 0)) return false;
  const file = fileOf(pawns[strong << 6]);
  const corner = relativeRank(strong, 7) * 8 + file;
  return (
    fromEdge(file) === 0 &&
    !(bishopShades[strong] & (1 << shadeOf(corner))) &&
    distance(board.king(strong ^ 1), corner) <= 1
  );
}

/** With enough to mate and little left to take: drive the king to the edge, and follow it. */
export function mopUp(board: Board, model: Model, strong: number): number {
  const weak = strong ^ 1;
  const lead = pieceMaterial[strong] - pieceMaterial[weak];
  if (pawnCount[weak] > 0 || pieceCount[weak] > 1 || lead < MATING_PIECE) return 0;
  const king = board.king(weak);
  if (king === NO_SQUARE || !model.traits.hasChecks) return 0;
  const hunter = board.king(strong) === NO_SQUARE ? king : board.king(strong);
  const [file, rank] = [fileOf(king), rankOf(king)];
  const apart = Math.abs(file - fileOf(hunter)) + Math.abs(rank - rankOf(hunter));
  const bonus = 20 * (6 - fromEdge(file) - fromEdge(rank)) + 12 * (14 - apart);
  if (pieceMaterial[strong] !== model.values[BISHOP] + model.values[KNIGHT]) return bonus;
  // Bishop and knight mate only in a corner of the bishop's colour.
  return bonus + 40 * Math.abs(bishopShades[strong] === 1 ? 7 - file - rank : file - rank);
}
