import {
  COLORS,
  type Color,
  type DrawClaim,
  drawBy,
  type GameResult,
  opposite,
  winFor,
} from "../../protocol/chess.ts";
import { cannotWin, deadOutcome } from "./engine/dead-positions.ts";
import { finalEndingOf } from "./final-ending.ts";
import { boardOf, type Position } from "./position.ts";

/** The result that a position brings about by itself, having stood `repetitions` times. */
export function endingOf(position: Position, repetitions = 1): GameResult | null {
  const final = finalEndingOf(position);
  if (final) return final;
  const dead = deadOutcome(boardOf(position));
  if (dead) return drawBy(dead.reason);
  if (repetitions >= 5) return drawBy("fivefold-repetition");
  return position.halfmoves >= 150 ? drawBy("seventy-five-moves") : null;
}

/** The draw that either player may claim. There is none once the position ends the game. */
export function claimOf(position: Position, repetitions = 1): DrawClaim | null {
  if ((repetitions < 3 && position.halfmoves < 100) || endingOf(position, repetitions)) return null;
  return repetitions >= 3 ? "threefold-repetition" : "fifty-moves";
}

/** The result when `flagged` runs out of time: a loss, unless the opponent provably cannot win. */
export function timeoutResult(position: Position, flagged: Color): GameResult {
  const opponent = opposite(flagged);
  const drawn = cannotWin(boardOf(position), COLORS.indexOf(opponent));
  return drawn ? drawBy("timeout") : winFor(opponent, "timeout");
}

/**
 * How often a game's last position has stood, given its canonical FENs, one a ply. It looks back
 * only as far as the halfmove clock, unless there are hands, from which taken pieces come back.
 */
export function countRepetitions(fens: readonly string[]): number {
  const last = fens.length - 1;
  if (last < 0) return 0;
  const fields = fens[last].split(" ");
  const identity = `${fields.slice(0, -2).join(" ")} `;
  const earliest = fields[0].endsWith("]") ? 0 : Math.max(0, last - Number(fields.at(-2)));
  let count = 1;
  for (let ply = last - 1; ply >= earliest; ply--) {
    if (fens[ply].startsWith(identity)) count++;
  }
  return count;
}
