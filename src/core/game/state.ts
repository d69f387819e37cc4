import { type ByColor, COLORS, type Color, opposite } from "../../protocol/chess.ts";
import type { Offer, Status } from "../../protocol/game.ts";
import type { Position } from "../chess/index.ts";
import type { Downtime } from "./downtime.ts";
import type { GameEvent, RematchAgreed } from "./events.ts";
import type { GameRecord } from "./record.ts";
import { readStoredFen, rulesOf } from "./replay.ts";
import type { Seat } from "./seats.ts";

export type { GameRecord, PlayedMove, Settings } from "./record.ts";

/** A record, and what else it takes to go on playing. */
export interface GameState extends GameRecord {
  /** The last is the one that brought `seq`. A reopened game lacks those from before. */
  readonly events: readonly GameEvent[];
  /** Indexed by ply. */
  readonly fens: readonly string[];
  readonly offers: Readonly<Record<Offer, Color | null>>;
  readonly turnStartedAt: number;
  readonly downtime: Downtime;
  /** How much lag each side may still be given back, in milliseconds. */
  readonly lagQuota: ByColor<number>;
  /** Null too in a reopened game, whose hour for a rematch has passed. */
  readonly endedAt: number | null;
  /** Until the new game is known to exist. */
  readonly agreedRematch: RematchAgreed | null;
}

export const NO_OFFERS: GameState["offers"] = { draw: null, takeback: null, rematch: null };

export function eventsAfter(game: GameState, seq: number): readonly GameEvent[] {
  return seq < game.seq ? game.events.slice(seq - game.seq) : [];
}

export function isReopened(game: GameState): boolean {
  return game.events[0]?.type !== "created";
}

export function isComputer(game: GameRecord, color: Color): boolean {
  return Boolean(game.seats[color].player?.computer);
}

export function isFull(seats: ByColor<Seat>): boolean {
  return COLORS.every((color) => seats[color].player !== null);
}

export function statusOf(game: Pick<GameRecord, "result" | "seats">): Status {
  if (game.result) return "over";
  return isFull(game.seats) ? "active" : "waiting";
}

export function bothHaveMoved(game: GameRecord): boolean {
  return game.moves.length >= 2;
}

export function sideToMove(fen: string): Color {
  return fen.includes(" w ") ? "white" : "black";
}

export function turnOf(game: GameRecord): Color {
  return sideToMove(game.fen);
}

/** A game from a set-up position may start with Black. */
export function moverOf(game: GameRecord, ply: number): Color {
  const first = sideToMove(game.settings.initialFen);
  // An imported game may be an exercise for one.
  return ply % 2 === 1 || game.settings.rules?.solo ? first : opposite(first);
}

export function positionOf(game: GameRecord, fen: string = game.fen): Position {
  return readStoredFen(fen, rulesOf(game.settings));
}
