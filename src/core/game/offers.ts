import { type Color, drawBy, opposite } from "../../protocol/chess.ts";
import { type Refusal, refuse } from "../../protocol/errors.ts";
import type { Offer } from "../../protocol/game.ts";
import { LIMITS } from "../../protocol/limits.ts";
import { ok, type Result } from "../../protocol/result.ts";
import { MINUTE, SECOND } from "../../protocol/time.ts";
import type { Change, Decision } from "./events.ts";
import { rematchClosesAt } from "./expiry.ts";
import type { Attendance } from "./leaving.ts";
import { type GameState, isComputer, isFull, turnOf } from "./state.ts";

/** The time, presence and new ids, which pure code must be given. */
export interface Context {
  readonly now: number;
  readonly attendance: Attendance;
  /** Makes the id of a rematch. */
  readonly newId: () => string;
}

/** Makes an offer, or accepts the opponent's. */
export function decideOffer(game: GameState, by: Color, offer: Offer, context: Context): Decision {
  if (offer === "rematch") {
    if (game.next || game.agreedRematch) return ok(null);
    const refused = refuseRematch(game, context.now);
    if (refused) return refused;
  }
  if (offer === "takeback" && game.settings.rated) {
    return refuse("not-allowed", "A rated game has no takebacks.", "rated");
  }
  if (game.offers[offer] === by) return ok(null);
  if (game.offers[offer]) return ok(acceptance(game, by, offer, context));

  if (offer === "takeback" && plyBeforeLastMoveOf(game, by) < 0) {
    return refuse("not-allowed", "You have no move to take back.", "nothing-to-take-back");
  }
  return (
    refuseFlood(game, by, context.now) ??
    ok({ type: "offer", at: context.now, by, cause: offer, offer, from: by })
  );
}

/** Whether asking for a rematch now would start a game. The computer always agrees. */
export function wouldStartRematch(game: GameState, by: Color): boolean {
  if (!game.result || game.next || game.agreedRematch) return false;
  return game.offers.rematch === opposite(by) || isComputer(game, opposite(by));
}

/** Declines the opponent's offer, or withdraws one's own. */
export function decideDecline(game: GameState, by: Color, offer: Offer, now: number): Decision {
  if (offer === "rematch" && (game.next || game.agreedRematch)) {
    return refuse("not-allowed", "The rematch is agreed already.", "rematch-agreed");
  }
  if (!standingOffers(game, now)[offer]) return ok(null);
  return ok({ type: "offer", at: now, by, cause: `decline-${offer}`, offer, from: null });
}

export function standingOffers(game: GameState, now: number): GameState["offers"] {
  return now < rematchClosesAt(game) ? game.offers : { ...game.offers, rematch: null };
}

function acceptance(game: GameState, by: Color, offer: Offer, { now, newId }: Context): Change {
  switch (offer) {
    case "draw":
      return { type: "end", at: now, by, cause: offer, result: drawBy("agreement") };
    case "takeback": {
      const ply = plyBeforeLastMoveOf(game, opposite(by));
      return { type: "takeback", at: now, by, cause: offer, ply, fen: game.fens[ply] };
    }
    case "rematch":
      return { type: "rematch-agreed", at: now, next: newId() };
  }
}

function plyBeforeLastMoveOf(game: GameState, color: Color): number {
  return game.moves.length - (turnOf(game) === color ? 2 : 1);
}

function refuseRematch(game: GameState, now: number): Result<never, Refusal> | null {
  if (!game.result) {
    return refuse("not-allowed", "Finish this game before asking for a rematch.", "game-not-over");
  }
  if (!isFull(game.seats)) {
    return refuse("not-allowed", "This game had no opponent. Start a new one.", "no-opponent");
  }
  if (now >= rematchClosesAt(game)) {
    return refuse(
      "not-allowed",
      "The hour for a rematch has passed. Start a new game.",
      "rematch-expired",
    );
  }
  return null;
}

/** Offers are the only events that a player can add without end, and each costs a row. */
function refuseFlood(game: GameState, by: Color, now: number): Result<never, Refusal> | null {
  if (game.seq >= LIMITS.events) {
    const detail = `After ${LIMITS.events} events a game takes no more offers.`;
    return refuse("not-allowed", detail, "too-many-events");
  }
  const oldestCounted = game.events
    .filter((event) => event.type === "offer" && event.from === by)
    .at(-LIMITS.offersPerMinute);
  const wait = oldestCounted ? oldestCounted.at + MINUTE - now : 0;
  if (wait <= 0) return null;
  const retryAfter = Math.ceil(wait / SECOND);
  return refuse("rate-limited", `Too many offers. Try again in ${retryAfter} s.`, "offers", {
    retryAfter,
  });
}
