import { blastReachesKing, isAttacked, wouldAttack } from "../../chess/engine/attacks.ts";
import type { Board } from "../../chess/engine/board.ts";
import { givesNoCheck } from "../../chess/engine/generate.ts";
import { NO_SQUARE } from "../../chess/engine/layout.ts";
import { isDrop, originOf, promotionOf, targetOf } from "../../chess/engine/move-code.ts";
import { EMPTY, pieceOf, sideOf } from "../../chess/engine/pieces.ts";

/** Whether the side to move is in check, or must parry a threat to blow up its king, which is as urgent. */
export function isKingInDanger(board: Board): boolean {
  const { turn, tables } = board;
  if (board.inCheck()) return true;
  if (!tables.rules.explosions || board.king(turn) === NO_SQUARE) return false;
  for (const square of tables.grid.neighbours[board.king(turn)]) {
    if (isFuse(board, square, turn) && isAttacked(board, square, turn ^ 1)) return true;
  }
  return false;
}

/** Whether `side` has a piece on this square by its king, which the opponent's king is clear of. */
function isFuse(board: Board, square: number, side: number): boolean {
  const piece = board.squares[square];
  return piece !== EMPTY && sideOf(piece) === side && !blastReachesKing(board, square, side ^ 1);
}

/** Whether the piece that moves would put the king in danger. Discovered checks go unnoticed. */
export function checksDirectly(board: Board, move: number): boolean {
  const { squares, turn, tables } = board;
  const king = board.king(turn ^ 1);
  if (king === NO_SQUARE) return false;
  const [piece, to] = [board.pieceMoved(move), targetOf(move)];
  if (isDrop(move)) return wouldAttack(board, piece, to, king);
  const from = originOf(move);
  const promotion = promotionOf(move);
  const arriving = promotion ? pieceOf(turn, promotion) : piece;
  // A zebra bishop, or a new queen, can attack back through the square that it has left.
  squares[from] = EMPTY;
  const checks =
    wouldAttack(board, arriving, to, king) ||
    (tables.rules.explosions && attacksFuse(board, arriving, to));
  squares[from] = piece;
  return checks;
}

function attacksFuse(board: Board, piece: number, from: number): boolean {
  const enemy = sideOf(piece) ^ 1;
  for (const square of board.tables.grid.neighbours[board.king(enemy)]) {
    if (wouldAttack(board, piece, from, square) && isFuse(board, square, enemy)) return true;
  }
  return false;
}

/** True for every move that gives check, and for few others. */
export function mayCheck(board: Board, move: number): boolean {
  if (board.isCastling(move) || targetOf(move) === board.enPassant) return true;
  // A move can give a hopper the piece that it needs to jump, and an explosion can open any line.
  if (board.tables.routes.length > 0 || board.tables.rules.explosions)
    return !givesNoCheck(board, move);
  return checksDirectly(board, move) || (!isDrop(move) && shieldsKing(board, originOf(move)));
}

/** Whether the piece on `from` alone stands between its own side's slide and the opposing king. */
function shieldsKing(board: Board, from: number): boolean {
  const { squares, turn } = board;
  const piece = squares[from];
  squares[from] = EMPTY;
  const uncovered = board.inCheck(turn ^ 1);
  squares[from] = piece;
  return uncovered;
}
