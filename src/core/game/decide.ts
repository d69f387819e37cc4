import {
  type Color,
  drawBy,
  type EndReason,
  type GameResult,
  opposite,
} from "../../protocol/chess.ts";
import { type Refusal, refuse } from "../../protocol/errors.ts";
import type { Command } from "../../protocol/game.ts";
import { ok, type Result } from "../../protocol/result.ts";
import { SECOND } from "../../protocol/time.ts";
import { claimOf, countRepetitions, timeoutResult } from "../chess/index.ts";
import { unplayed } from "./expiry.ts";
import { claimableIn, type DrawClaimOnLeaver } from "./leaving.ts";
import { type Context, decideDecline, decideOffer } from "./offers.ts";
import { decideMove, type PlayDecision } from "./play.ts";
import { GAME_OVER, NOT_STARTED } from "./refusals.ts";
import { refuseIfStale } from "./retries.ts";
import { bothHaveMoved, type GameState, positionOf, statusOf } from "./state.ts";

const NOT_IN_A_TOURNAMENT: ReadonlySet<Command["type"]> = new Set(["abort", "takeback", "rematch"]);

/** Judges a seat's command. Call `expire`, `earlierEffect` and `flagBefore` first. */
export function decide(
  game: GameState,
  by: Color,
  command: Command | (Command & DrawClaimOnLeaver),
  context: Context,
): PlayDecision {
  const status = statusOf(game);
  if (status === "waiting" && command.type !== "abort") return NOT_STARTED;
  const stale = refuseIfStale(game, command);
  if (stale) return stale;
  if (status === "over" && command.type !== "rematch") return GAME_OVER;
  if (game.settings.tournament && NOT_IN_A_TOURNAMENT.has(command.type)) {
    return refuse("not-allowed", `A tournament game has no ${command.type}.`, "tournament-game");
  }

  switch (command.type) {
    case "move":
      return decideMove(game, by, command, context);
    case "draw":
    case "takeback":
    case "rematch":
      return command.decline
        ? decideDecline(game, by, command.type, context.now)
        : decideOffer(game, by, command.type, context);
    default: {
      const result = resultOf(game, by, command.type, context);
      if (!result.ok) return result;
      const taken = "takesDraw" in command ? drawBy("left") : result.value;
      return ok({ type: "end", at: context.now, by, cause: command.type, result: taken });
    }
  }
}

function resultOf(
  game: GameState,
  by: Color,
  type: "resign" | "abort" | "claim" | "claim-victory",
  context: Context,
): Result<GameResult, Refusal> {
  switch (type) {
    case "resign":
      return ok(lossOf(game, by, "resignation"));
    case "claim-victory":
      return refuseVictory(game, opposite(by), context) ?? ok(lossOf(game, opposite(by), "left"));
    case "abort":
      return bothHaveMoved(game)
        ? refuse(
            "not-allowed",
            "Both sides have moved. Resign or offer a draw instead.",
            "too-late-to-abort",
          )
        : ok(unplayed("aborted"));
    case "claim": {
      const claim = claimOf(positionOf(game), countRepetitions(game.fens));
      return claim
        ? ok(drawBy(claim))
        : refuse(
            "nothing-to-claim",
            "A claim needs the same position three times, or fifty moves each without progress.",
          );
    }
  }
}

/** As with a flag, it is a draw if the other side cannot mate (FIDE's law 5.1.2). */
function lossOf(game: GameState, loser: Color, reason: EndReason): GameResult {
  return { ...timeoutResult(positionOf(game), loser), reason };
}

function refuseVictory(
  game: GameState,
  opponent: Color,
  { attendance, now }: Context,
): Result<never, Refusal> | null {
  const wait = claimableIn(game, attendance, now)[opponent];
  if (wait === 0) return null;
  if (wait === undefined) {
    const detail = "Victory can be claimed only when your opponent has left a live game.";
    return refuse("nothing-to-claim", detail, "opponent-not-gone");
  }
  const retryAfter = Math.ceil(wait / SECOND);
  const detail = `Your opponent has ${retryAfter} s more to come back.`;
  return refuse("nothing-to-claim", detail, "opponent-may-return", { retryAfter });
}
