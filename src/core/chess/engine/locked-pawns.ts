import type { Board } from "./board.ts";
import { MAY_CAPTURE, NO_SQUARE } from "./layout.ts";
import { BLACK, EMPTY, KING, kindOf, PAWN, pieceOf, sideOf, WHITE } from "./pieces.ts";
import { waysFrom } from "./ways.ts";

/**
 * Whether only kings and pawns are left, no pawn can move or capture, and neither king can ever
 * take one. Then only the kings will ever move, and nobody can be checked again.
 */
export function isLocked(board: Board): boolean {
  const { squares } = board;
  const { grid, rules, endsEarly } = board.tables;
  const { pieces, drops, stalemate } = rules;
  const usualRules =
    pieces[PAWN - 1].usual &&
    pieces[KING - 1].usual &&
    !endsEarly &&
    !drops &&
    stalemate === "draw";
  if (!usualRules || board.enPassant !== NO_SQUARE) return false;

  for (let square = 0; square < squares.length; square++) {
    const piece = squares[square];
    if (piece === EMPTY || square === board.king(sideOf(piece))) continue;
    const ahead = square + grid.forward(sideOf(piece));
    if (kindOf(piece) !== PAWN || kindOf(squares[ahead]) !== PAWN) return false;
  }
  return keepsItsPawns(board, WHITE) && keepsItsPawns(board, BLACK);
}

/** Whether no pawn of `side` can be taken, by a pawn now or by the other king wherever it walks. */
function keepsItsPawns(board: Board, side: number): boolean {
  const { squares } = board;
  const [pawn, enemyPawn] = [pieceOf(side, PAWN), pieceOf(side ^ 1, PAWN)];
  const guarded = new Set(
    [...squares.keys()].flatMap((from) =>
      squares[from] === pawn ? attacked(board, pawn, from) : [],
    ),
  );
  const king = board.king(side ^ 1);
  if (king === NO_SQUARE || [...guarded].some((square) => squares[square] === enemyPawn))
    return false;

  const walked = new Set([king]);
  for (const from of walked) {
    for (const to of attacked(board, squares[king], from)) {
      if (guarded.has(to) || squares[to] === enemyPawn) continue;
      if (squares[to] === pawn) return false;
      walked.add(to);
    }
  }
  return true;
}

function attacked({ tables }: Board, piece: number, from: number): number[] {
  const ways = waysFrom(tables, (piece << 7) | from);
  return ways.filter(({ flags }) => flags & MAY_CAPTURE).map(({ to }) => to);
}
