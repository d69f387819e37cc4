import type { Color } from "../../protocol/chess.ts";
import { type Refusal, refuse } from "../../protocol/errors.ts";
import type { Command } from "../../protocol/game.ts";
import type { Result } from "../../protocol/result.ts";
import { SECOND } from "../../protocol/time.ts";
import { parseMove } from "../chess/index.ts";
import type { Cause, GameEvent } from "./events.ts";
import { eventsAfter, type GameState, positionOf, turnOf } from "./state.ts";

const ABOUT_THE_POSITION: ReadonlySet<Command["type"]> = new Set([
  "move",
  "claim",
  "draw",
  "takeback",
]);

function causeOf(command: Exclude<Command, { type: "move" }>): Cause {
  return "decline" in command && command.decline ? `decline-${command.type}` : command.type;
}

/** The event by which this seat's identical command took effect after `command.seq`, if any. */
export function earlierEffect(game: GameState, by: Color, command: Command): GameEvent | null {
  if (command.seq === undefined) return null;
  const effect = eventsAfter(game, command.seq).find(
    (event) => "by" in event && event.by === by && cameFrom(game, event, command),
  );
  return effect ?? null;
}

function cameFrom(game: GameState, event: GameEvent, command: Command): boolean {
  if (command.type !== "move") return "cause" in event && event.cause === causeOf(command);
  if (event.type !== "move" || Boolean(event.claim) !== Boolean(command.claim)) return false;
  const move = parseMove(positionOf(game, fenBefore(game, event)), command.move);
  return move.ok && move.value.uci === event.uci;
}

function fenBefore({ events, settings }: GameState, event: GameEvent): string {
  const earlier = events.slice(0, events.lastIndexOf(event));
  return earlier.findLast((each) => "fen" in each)?.fen ?? settings.initialFen;
}

/** Lichess's clients send a move again after 2 s without an answer. */
const REPEAT_WINDOW = 5 * SECOND;

/**
 * For a client that sends no `seq`: whether this is the move that it has just made. Only a Chess960
 * king that castles without leaving its square, as in `g1h1`, could play the same text again.
 */
export function repeatsLastMove(
  game: GameState,
  by: Color,
  command: Command,
  now: number,
): boolean {
  const last = game.moves.at(turnOf(game) === by ? -2 : -1);
  const isSame = command.type === "move" && command.move === last?.uci;
  return isSame && now - (last.at ?? 0) < REPEAT_WINDOW;
}

/** Refuses a command whose sender was looking at another position. */
export function refuseIfStale(
  game: GameState,
  { type, seq }: Command,
): Result<never, Refusal> | null {
  if (seq === undefined) return null;
  const params = { seq: game.seq };
  if (seq > game.seq) {
    const detail = `The game is only at seq ${game.seq}. Read it again and send the seq that it shows.`;
    return refuse("stale-move", detail, "future-seq", params);
  }
  if (ABOUT_THE_POSITION.has(type) && eventsAfter(game, seq).some((event) => "fen" in event)) {
    const detail = `The position has changed since seq ${seq}. Read the game again.`;
    return refuse("stale-move", detail, "position-changed", params);
  }
  return null;
}
