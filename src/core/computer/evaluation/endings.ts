import { blastReachesKing } from "../../chess/engine/attacks.ts";
import type { Board } from "../../chess/engine/board.ts";
import { NO_SQUARE } from "../../chess/engine/layout.ts";
import { BISHOP, KNIGHT } from "../../chess/engine/pieces.ts";
import { fromEdge } from "./geometry.ts";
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
  // A king is safe from every explosion for as long as it clings to the other.
  if (board.king(weak) !== NO_SQUARE && blastReachesKing(board, board.king(weak), strong))
    return 0.5;
  if (!model.traits.usualEndings || board.king(weak) === NO_SQUARE) return 1;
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
  const { grid } = board.tables;
  const file = grid.fileOf(pawns[strong << 7]);
  const corner = grid.squareAt(file, grid.relativeRank(strong ^ 1, 0));
  return (
    fromEdge(grid.files, file) === 0 &&
    !(bishopShades[strong] & (1 << grid.shadeOf(corner))) &&
    grid.distance(board.king(strong ^ 1), corner) <= 1
  );
}

/** With enough to mate and little left to take: drive the king to the edge, and follow it. */
export function mopUp(board: Board, model: Model, strong: number): number {
  const weak = strong ^ 1;
  const lead = pieceMaterial[strong] - pieceMaterial[weak];
  if (pawnCount[weak] > 0 || pieceCount[weak] > 1 || lead < MATING_PIECE) return 0;
  const king = board.king(weak);
  const { grid, rules } = board.tables;
  if (king === NO_SQUARE || !model.traits.hasChecks || rules.drops) return 0;
  const hunter = board.king(strong) === NO_SQUARE || rules.explosions ? king : board.king(strong);
  const [file, rank] = [grid.fileOf(king), grid.rankOf(king)];
  const apart = Math.abs(file - grid.fileOf(hunter)) + Math.abs(rank - grid.rankOf(hunter));
  const bonus =
    20 * (6 - fromEdge(grid.files, file) - fromEdge(grid.ranks, rank)) +
    12 * (grid.files + grid.ranks - 2 - apart);
  if (pieceMaterial[strong] !== model.values[BISHOP] + model.values[KNIGHT]) return bonus;
  // Bishop and knight mate only in a corner of the bishop's colour.
  return (
    bonus + 40 * Math.abs(bishopShades[strong] === 1 ? grid.files - 1 - file - rank : file - rank)
  );
}
