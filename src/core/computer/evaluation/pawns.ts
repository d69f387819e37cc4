import type { Board } from "../../chess/engine/board.ts";
import type { Grid } from "../../chess/engine/grid.ts";
import { NO_SQUARE } from "../../chess/engine/layout.ts";
import { EMPTY, kindOf, PAWN, sideOf } from "../../chess/engine/pieces.ts";
import { fromEdge, kingDistance, ranksAhead, squareAhead, usualRank } from "./geometry.ts";
import type { Model } from "./model.ts";
import {
  isAttackedBy,
  isGuardedByPawn,
  pawnCount,
  pawnRanks,
  pawnRanksBeside,
  pawns,
  pieceCount,
} from "./survey.ts";

/** The side's pawn structure and passed pawns. It needs both sides' attacks. */
export function pawnStructure(board: Board, model: Model, side: number): number {
  const enemy = side ^ 1;
  const { grid } = board.tables;
  const ownKing = board.king(side);
  const enemyKing = board.king(enemy);
  let score = 0;
  for (let nth = 0; nth < pawnCount[side]; nth++) {
    const square = pawns[(side << 7) | nth];
    const rank = usualRank(grid, side, square);
    const ahead = ranksAhead(grid, side, square);
    const next = squareAhead(grid, side, square);
    const open = pawnRanks(enemy, grid.fileOf(square)) & ahead ? 0 : 1;
    score += model.pawnToOwnKing[kingDistance(grid, ownKing, square)];
    score += model.pawnToEnemyKing[kingDistance(grid, enemyKing, square)];
    if (board.squares[next] !== EMPTY) score += model.blocked[rank];
    if (isAttackedBy(enemy, square) && !isGuardedByPawn(side, square)) {
      score += model.weakPawn[isAttackedBy(side, square) ? 1 : 0];
    }
    if (model.pawnsTakeSideways) {
      score += support(grid, model, side, square, open);
      if (!grid.isFarRank(side, next) && threatensByStep(board, side, next))
        score += model.pawnPush[0];
    }
    if (pawnRanks(side, grid.fileOf(square)) & ahead) score += model.doubled[open];
    else if (!open) continue;
    else if (isPassed(grid, model, side, square)) score += passer(board, model, side, square);
    else if (isCandidate(grid, side, square)) score += model.candidate[rank];
  }
  return score;
}

/** Whether none of the opponent's pawns can stop a pawn of `side` on this square. */
export function isPassed(grid: Grid, model: Model, side: number, square: number): boolean {
  const file = grid.fileOf(square);
  const beside = model.pawnsTakeSideways ? pawnRanksBeside(side ^ 1, file) : 0;
  return !((pawnRanks(side ^ 1, file) | beside) & ranksAhead(grid, side, square));
}

function isCandidate(grid: Grid, side: number, square: number): boolean {
  const ahead = ranksAhead(grid, side, square);
  let balance = 0;
  for (let file = grid.fileOf(square) - 1; file <= grid.fileOf(square) + 1; file += 2) {
    if (pawnRanks(side, file) & ~ahead) balance++;
    if (pawnRanks(side ^ 1, file) & ahead) balance--;
  }
  return balance >= 0;
}

/** `open` is 1 if none of the opponent's pawns is ahead on the file. */
function support(grid: Grid, model: Model, side: number, square: number, open: number): number {
  const neighbours = pawnRanksBeside(side, grid.fileOf(square));
  if (neighbours === 0) return model.isolated[open];
  if (neighbours & ~ranksAhead(grid, side, square)) {
    const rank = usualRank(grid, side, square);
    const abreast = neighbours & (1 << grid.rankOf(square)) ? model.abreast[rank] : 0;
    return abreast + (isGuardedByPawn(side, square) ? model.guarded[rank] : 0);
  }
  return isGuardedByPawn(side ^ 1, squareAhead(grid, side, square)) ? model.backward[open] : 0;
}

/** Whether a pawn can safely step to `next`, and would attack a piece from there. */
function threatensByStep(
  { squares, tables: { grid } }: Board,
  side: number,
  next: number,
): boolean {
  const beyond = squareAhead(grid, side, next);
  const attacksPiece =
    (grid.fileOf(next) > 0 && isPieceOf(side ^ 1, squares[beyond - 1])) ||
    (grid.fileOf(next) < grid.files - 1 && isPieceOf(side ^ 1, squares[beyond + 1]));
  if (!attacksPiece || squares[next] !== EMPTY || isGuardedByPawn(side ^ 1, next)) return false;
  return isAttackedBy(side, next) || !isAttackedBy(side ^ 1, next);
}

function isPieceOf(side: number, piece: number): boolean {
  return kindOf(piece) > PAWN && sideOf(piece) === side;
}

function passer(board: Board, model: Model, side: number, square: number): number {
  const { grid } = board.tables;
  const enemy = side ^ 1;
  const rank = usualRank(grid, side, square);
  let score = model.passed[rank] + model.passerFile[fromEdge(grid.files, grid.fileOf(square))];
  if (pieceCount[enemy] === 0 && !board.hasHand(enemy) && outrunsKing(board, side, square))
    score += model.runaway[0];
  if (rank < 3) return score;

  const next = squareAhead(grid, side, square);
  const kings =
    model.passerToOwnKing[kingDistance(grid, board.king(side), next)] +
    model.passerToEnemyKing[kingDistance(grid, board.king(enemy), next)];
  score += kings * (rank - 2);
  if (board.squares[next] !== EMPTY) return score + model.passerBlocked[rank];
  if (isAttackedBy(side, next)) score += model.passerEscorted[rank];
  if (isAttackedBy(enemy, next)) return score;
  return (
    score + model.passerFree[rank] + (isClear(board, side, next) ? model.passerClear[rank] : 0)
  );
}

function outrunsKing(board: Board, side: number, square: number): boolean {
  const king = board.king(side ^ 1);
  if (king === NO_SQUARE) return true;
  const { grid } = board.tables;
  const promotion = grid.squareAt(grid.fileOf(square), grid.relativeRank(side ^ 1, 0));
  return (
    grid.distance(king, promotion) - (board.turn === side ? 0 : 1) >
    grid.distance(square, promotion)
  );
}

/** Whether the file is empty and safe from this square to its end. */
function isClear({ squares, tables: { grid } }: Board, side: number, first: number): boolean {
  for (
    let square = first;
    square >= 0 && square < grid.size;
    square = squareAhead(grid, side, square)
  ) {
    if (squares[square] !== EMPTY || isAttackedBy(side ^ 1, square)) return false;
  }
  return true;
}
