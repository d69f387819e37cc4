import { isDrop, originOf, promotionOf, targetOf } from "../engine/move-code.ts";
import { kindOf, PAWN } from "../engine/pieces.ts";
import { boardOf, legalCodeOf, legalCodesOf, type Position, positionAfter } from "../position.ts";
import type { Move } from "../vocabulary.ts";

/** Plays a move, and gives its SAN with the position after it. Throws unless the move is legal. */
export function playWithSan(position: Position, move: Move): { san: string; after: Position } {
  const code = legalCodeOf(position, move);
  const after = positionAfter(position, code);
  return { san: plainSan(position, code) + checkMark(after), after };
}

/** Throws unless the move is legal in the position. */
export function formatSan(position: Position, move: Move): string {
  return playWithSan(position, move).san;
}

function checkMark(after: Position): string {
  const board = boardOf(after);
  if (board.isKingBlownUp(board.lastMover ^ 1)) return "#";
  if (after.rules.solo) return board.inCheck(board.turn ^ 1) ? "+" : "";
  if (!after.check) return "";
  return legalCodesOf(after).length > 0 ? "+" : "#";
}

/** The SAN of a legal move code, without `+` or `#`. */
export function plainSan(position: Position, code: number): string {
  const board = boardOf(position);
  const from = originOf(code);
  const to = targetOf(code);
  if (board.isCastling(code)) return to > from ? "O-O" : "O-O-O";

  const { letters, grid } = board.tables;
  const piece = board.pieceMoved(code);
  if (isDrop(code)) {
    return `${kindOf(piece) === PAWN ? "" : letters[kindOf(piece)]}@${grid.nameOf(to)}`;
  }
  let hasRival = false;
  let rivalOnFile = false;
  let rivalOnRank = false;
  for (const other of legalCodesOf(position)) {
    const rival = originOf(other);
    if (targetOf(other) !== to || rival === from || isDrop(other) || board.squares[rival] !== piece)
      continue;
    hasRival = true;
    rivalOnFile ||= grid.fileOf(rival) === grid.fileOf(from);
    rivalOnRank ||= grid.rankOf(rival) === grid.rankOf(from);
  }

  const origin = grid.nameOf(from);
  const captures = board.isCapture(code);
  const ending = (captures ? "x" : "") + grid.nameOf(to);
  if (kindOf(piece) === PAWN) {
    const promotion = promotionOf(code) ? `=${letters[promotionOf(code)]}` : "";
    if (rivalOnFile) return origin + ending + promotion;
    const namesFile = captures || (hasRival && grid.fileOf(from) !== grid.fileOf(to));
    return (namesFile ? origin[0] : "") + ending + promotion;
  }
  const file = hasRival && (!rivalOnFile || rivalOnRank) ? origin[0] : "";
  return letters[kindOf(piece)] + file + (rivalOnFile ? origin.slice(1) : "") + ending;
}
