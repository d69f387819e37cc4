// The one judgement of how a position ends a game, for the referee and the search alike.
import type { Board } from "./board.ts";
import { earlyOutcome, NOBODY, type Outcome } from "./goals.ts";

/** How the game ends when `generateMoves` gives no move: by an explosion, a goal, mate or stalemate. */
export function finalOutcome(board: Board): Outcome {
  const decided = earlyOutcome(board);
  if (decided) return decided;
  const { turn } = board;
  if (board.inCheck()) return { winner: turn ^ 1, reason: "checkmate" };
  const winners = { draw: NOBODY, win: turn, loss: turn ^ 1 };
  return { winner: winners[board.tables.rules.stalemate], reason: "stalemate" };
}
