import type { Color, GameResult } from "../../protocol/chess.ts";
import { refuse } from "../../protocol/errors.ts";
import type { Player } from "../../protocol/game.ts";
import { ok } from "../../protocol/result.ts";
import { MINUTE } from "../../protocol/time.ts";
import type { Decision, Ordered } from "./events.ts";
import { NOT_STARTED } from "./refusals.ts";
import { person } from "./seats.ts";
import { type GameState, isFull } from "./state.ts";

/** What the owner or a tournament can change in a game, during it or afterwards. */
export type Amendment = Ordered &
  (
    | { readonly type: "result"; readonly result: GameResult }
    | { readonly type: "token"; readonly color: Color; readonly tokenHash: string }
    | { readonly type: "name"; readonly color: Color; readonly player: Player }
  );

/** A call that its tournament has given up on, and sent again, is taken to arrive within this. */
const LATEST_STRAGGLER = 5 * MINUTE;

function lastOrdered({ events }: GameState): (Ordered & { readonly at: number }) | undefined {
  return events.findLast((event) => "order" in event);
}

/** Only the log knows the order of a tournament's amendments, so the room must stay until then. */
export function stragglersEndAt(game: GameState): number {
  return (lastOrdered(game)?.at ?? -Infinity) + LATEST_STRAGGLER;
}

/** One that holds already changes nothing, so each is safe to repeat. */
export function decideAmendment(game: GameState, amendment: Amendment, now: number): Decision {
  const { order } = amendment;
  if (order === undefined) return decideChange(game, amendment, now);
  // A straggler must not undo what the tournament has said since.
  if (order < (lastOrdered(game)?.order ?? 0)) return ok(null);
  const decision = decideChange(game, amendment, now);
  return decision.ok && decision.value ? ok({ ...decision.value, order }) : decision;
}

function decideChange(game: GameState, amendment: Amendment, now: number): Decision {
  if (amendment.type === "result") return decideRuling(game, amendment.result, now);

  const { color } = amendment;
  const before = game.seats[color].player;
  if (!before || before.computer) {
    return refuse("not-allowed", `No person has the ${color} seat.`, "no-person", { color });
  }
  if (amendment.type === "token") {
    const { tokenHash } = amendment;
    if (tokenHash === before.tokenHash) return ok(null);
    return ok({ type: "seat", at: now, color, player: { ...before, tokenHash } });
  }
  const { name, nickname } = person(amendment.player, null);
  if (name === before.name && nickname === before.nickname) return ok(null);
  return ok({ type: "seat", at: now, color, player: { ...before, name, nickname } });
}

function decideRuling(game: GameState, result: GameResult, now: number): Decision {
  if (result.score !== "*" && !isFull(game.seats)) return NOT_STARTED;
  // A checkmate stays one when its score is confirmed, or put back. Only a forfeit counts differently.
  const isSame = (other?: GameResult | null): other is GameResult =>
    other?.score === result.score && (other.reason === "forfeit") === (result.reason === "forfeit");
  if (isSame(game.result)) return ok(null);
  return ok({ type: "end", at: now, result: isSame(game.firstResult) ? game.firstResult : result });
}
