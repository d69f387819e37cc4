import { USUAL_LETTERS } from "../../core/chess/rules/rule-set.ts";
import { ROLES } from "../../core/chess/vocabulary.ts";
import {
  type Color,
  type DrawClaim,
  type EndReason,
  type GameResult,
  opposite,
} from "../../protocol/chess.ts";
import type { SeatedPlayer } from "../../protocol/game.ts";
import type { Rules } from "../../protocol/rules.ts";
import type { GameView } from "./game-view.ts";

export const SIDES: Readonly<Record<Color, string>> = { white: "White", black: "Black" };

const CLAIMS: Readonly<Record<DrawClaim, string>> = {
  "threefold-repetition": "threefold repetition",
  "fifty-moves": "the fifty-move rule",
};

const GOALS: Readonly<Partial<Record<EndReason, string>>> = {
  reach: "reaching the goal",
  checks: "giving the last check needed",
  "capture-all": "leaving the opponent without the pieces that count",
  "lose-all": "losing every piece",
  "bare-king": "leaving the opponent a bare king",
  explosion: "blowing up the king",
};

const DRAWS: Readonly<Partial<Record<EndReason, string>>> = {
  ...CLAIMS,
  "insufficient-material": "insufficient material",
  "dead-position": "a dead position",
  reach: "both sides reaching the goal",
  "bare-king": "both kings being bared",
  "fivefold-repetition": "fivefold repetition",
  "seventy-five-moves": "the seventy-five-move rule",
  agreement: "agreement",
  "move-limit": "the move limit",
  resignation: "resignation against insufficient material",
  left: "a departure against insufficient material",
  adjudication: "adjudication",
  timeout: "timeout against insufficient material",
};

/** `knight`, the name that house rules give a piece, or else `piece X`. */
export function pieceName({ pieces }: Rules, letter: string): string {
  const role = ROLES[USUAL_LETTERS.indexOf(letter)];
  return pieces?.[letter]?.name ?? role ?? `piece ${letter.toUpperCase()}`;
}

/** Null for someone who gave no name. */
export function nameOf(player: SeatedPlayer | null): string | null {
  return player?.computer ? `Computer, level ${player.computer}` : (player?.name ?? null);
}

/** `White`, or `White (John Doe)`. The side comes first, so the line always reads left to right. */
export function sideOf({ players }: GameView, color: Color): string {
  const name = nameOf(players[color]);
  return name ? `${SIDES[color]} (${name})` : SIDES[color];
}

/** `1. e4` or `1... e5`, for the move at this index. */
function numbered({ start, moves }: GameView, index: number): string {
  const plies = index + (start.turn === "black" ? 1 : 0);
  const number = start.fullmoves + Math.floor(plies / 2);
  return `${number}${plies % 2 === 0 ? "." : "..."} ${moves[index].san}`;
}

/** `JOOE moved to E4 (1. e4)`. */
export function describeMove(view: GameView, index: number): string {
  return `${view.moves[index].message} (${numbered(view, index)})`;
}

/** The moves from this index on, as in `1... e5 2. Nf3 Nc6`. */
export function movesFrom(view: GameView, first: number): string {
  return view.moves
    .slice(first)
    .map(({ san }, nth) => {
      const move = numbered(view, first + nth);
      return nth > 0 && move.includes("...") ? san : move;
    })
    .join(" ");
}

/** Whose turn it is and what they should know, or how the game ended. */
export function statusOf(view: GameView): string[] {
  if (view.result) return [`${endingOf(view, view.result)} ${view.result.score}`];
  const { position, claimable } = view;
  const { white, black } = position.checksGiven;
  return [
    `${position.check ? "Check! " : ""}${sideOf(view, position.turn)} to move.`,
    ...(white + black > 0 ? [`Checks given: White ${white}, Black ${black}.`] : []),
    ...(claimable ? [`A draw can be claimed by ${CLAIMS[claimable]}: type claim.`] : []),
  ];
}

function endingOf(view: GameView, { winner, reason, score }: GameResult): string {
  if (winner) {
    const wins = `${sideOf(view, winner)} wins`;
    const loser = SIDES[opposite(winner)];
    if (reason === "checkmate") return `Checkmate! ${wins}.`;
    if (reason === "resignation") return `${loser} resigns. ${wins} by resignation.`;
    if (reason === "timeout") return `${loser} ran out of time. ${wins} by timeout.`;
    if (reason === "stalemate") return `Stalemate! ${wins}.`;
    if (Object.hasOwn(GOALS, reason)) return `${wins} by ${GOALS[reason]}.`;
    return reason === "imported" ? `${wins}.` : `${wins} (${reason}).`;
  }
  if (reason === "stalemate") return "Stalemate! The game is a draw.";
  if (reason === "aborted" || reason === "abandoned") return `The game was ${reason}. No result:`;
  if (Object.hasOwn(DRAWS, reason)) return `Draw by ${DRAWS[reason]}.`;
  const outcome = score === "*" ? "The game has no result" : "The game is a draw";
  return reason === "imported" ? `${outcome}.` : `${outcome} (${reason}).`;
}
