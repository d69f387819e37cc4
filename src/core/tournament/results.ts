import { drawBy, type GameResult, winFor } from "../../protocol/chess.ts";
import type { BoardResult } from "../../protocol/tournament.ts";
import { unplayed } from "../game/expiry.ts";

/** A game has no score for an arbiter's penalty. */
const PENALTY: GameResult = { score: "*", winner: null, reason: "adjudication" };

/** How a room's game ends when the organiser enters its board's result. */
export const RULINGS: Record<BoardResult, GameResult> = {
  "1-0": winFor("white", "adjudication"),
  "0-1": winFor("black", "adjudication"),
  "1/2-1/2": drawBy("adjudication"),
  "+/-": winFor("white", "forfeit"),
  "-/+": winFor("black", "forfeit"),
  "-/-": unplayed("forfeit"),
  "1/2-0": PENALTY,
  "0-1/2": PENALTY,
};

/** Null for a game that ended with no score and by nobody's fault. */
export function boardResultOf({ score, winner, reason }: GameResult): BoardResult | null {
  if (reason === "forfeit")
    return winner ? ({ white: "+/-", black: "-/+" } as const)[winner] : "-/-";
  return score === "*" ? null : score;
}

/** Whether a game that was reported with `reported` has the result that the organiser entered. */
export function agree(entered: BoardResult, reported: BoardResult | null): boolean {
  return boardResultOf(RULINGS[entered]) === reported;
}
