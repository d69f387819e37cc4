import { type Color, drawBy, type GameResult } from "../../protocol/chess.ts";
import { type Refusal, refuse } from "../../protocol/errors.ts";
import { LIMITS } from "../../protocol/limits.ts";
import { fail, ok } from "../../protocol/result.ts";
import {
  claimOf,
  countRepetitions,
  endingOf,
  formatFen,
  type MoveError,
  type Position,
  parseMove,
} from "../chess/index.ts";
import { playWithSan } from "../chess/notation/san.ts";
import { offBoardMessage } from "../players/players.ts";
import { clockAfterMove } from "./clock.ts";
import type { Decision, Moved } from "./events.ts";
import { lagOf } from "./lag.ts";
import type { Context } from "./offers.ts";
import { nicknameAt } from "./seats.ts";
import { type GameState, positionOf, turnOf } from "./state.ts";

/** An accepted move comes with the position after it, whose legal moves are known by then. */
export type PlayDecision = Decision & { readonly after?: Position };

export function decideMove(
  game: GameState,
  by: Color,
  command: { move: string; claim?: boolean; spent?: number },
  { now, attendance }: Context,
): PlayDecision {
  const turn = turnOf(game);
  if (by !== turn) return refuse("not-your-turn", `It is ${turn}'s turn. Wait for their move.`);

  const before = positionOf(game);
  const move = parseMove(before, command.move);
  if (!move.ok) return fail(inPlayersName(move.error, nicknameAt(game.seats, by)));

  const { san, after } = playWithSan(before, move.value);
  const fen = formatFen(after);
  const result = resultAfter(after, [...game.fens, fen], command.claim);
  const lag = lagOf(game, command.spent, now);
  const moved: Moved = {
    type: "move",
    at: now,
    by,
    ply: game.moves.length + 1,
    uci: move.value.uci,
    san,
    fen,
    clock: clockAfterMove(game, now, lag),
    ...(lag > 0 && { lag }),
    ...(attendance.online[by] && { online: true }),
    ...(command.claim && { claim: true }),
    ...(result && { result }),
  };
  return { ...ok(moved), after };
}

function resultAfter(position: Position, fens: string[], claiming = false): GameResult | null {
  const repetitions = countRepetitions(fens);
  const ending = endingOf(position, repetitions);
  if (ending) return ending;
  const claim = claiming && claimOf(position, repetitions);
  if (claim) return drawBy(claim);
  return fens.length > LIMITS.plies ? drawBy("move-limit") : null;
}

/** Puts the player's nickname in the error for a move off the board. Other errors are unchanged. */
export function inPlayersName(error: MoveError, nickname: string): Refusal {
  if (error.reason !== "target-off-board") return error;
  const message = offBoardMessage(nickname, String(error.params?.square));
  return { ...error, detail: message, params: { ...error.params, nickname } };
}
