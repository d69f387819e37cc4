import {
  type ByColor,
  COLORS,
  type Color,
  type GameResult,
  opposite,
  type Variant,
} from "../../protocol/chess.ts";
import type { AccessLevel } from "../../protocol/doors.ts";
import type {
  Offer,
  Status,
  TimeControl,
  TournamentBoard,
  Visibility,
} from "../../protocol/game.ts";
import type { Rules } from "../../protocol/rules.ts";
import type { Position } from "../chess/index.ts";
import type { GameEvent, RematchAgreed } from "./events.ts";
import { readStoredFen, rulesOf } from "./replay.ts";
import type { Seat } from "./seats.ts";

/** Fixed when a game is made. History keeps them all, and `viewGame` names the public ones. */
export interface Settings {
  readonly variant: Variant;
  /** Of a `custom` game. */
  readonly rules?: Rules;
  readonly initialFen: string;
  readonly timeControl: TimeControl | null;
  readonly visibility: Visibility;
  readonly label: string | null;
  /** For a shuffled start that the server drew: which game of the pair that shares it this is. */
  readonly drawnStart?: 1 | 2;
  readonly tournament?: TournamentBoard;
  readonly rated?: true;
  /** Who was let through the doors, if not just anyone. A rematch passes them in her name. */
  readonly startedBy?: AccessLevel;
}

export interface PlayedMove {
  readonly uci: string;
  readonly san: string;
  /** What the mover had left afterwards. */
  readonly clock: number | null;
  /** Unknown for an imported game. */
  readonly at: number | null;
}

/** What history keeps of a game: enough to show it for ever. Times are epoch milliseconds. */
export interface GameRecord {
  readonly id: string;
  readonly seq: number;
  readonly settings: Settings;
  readonly seats: ByColor<Seat>;
  readonly moves: readonly PlayedMove[];
  readonly fen: string;
  /** The time left when the present turn began, or when the game ended. */
  readonly clocks: ByColor<number> | null;
  readonly result: GameResult | null;
  readonly next: string | null;
  readonly createdAt: number;
  readonly updatedAt: number;
  readonly playedOn?: string;
}

/** A record, and what else it takes to go on playing. */
export interface GameState extends GameRecord {
  /** The last is the one that brought `seq`. A reopened game lacks those from before. */
  readonly events: readonly GameEvent[];
  /** Indexed by ply. */
  readonly fens: readonly string[];
  readonly offers: Readonly<Record<Offer, Color | null>>;
  readonly turnStartedAt: number;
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

function sideToMove(fen: string): Color {
  return fen.includes(" w ") ? "white" : "black";
}

export function turnOf(game: GameRecord): Color {
  return sideToMove(game.fen);
}

/** A game from a set-up position may start with Black. */
export function moverOf(game: GameRecord, ply: number): Color {
  const first = sideToMove(game.settings.initialFen);
  return ply % 2 === 1 ? first : opposite(first);
}

export function positionOf(game: GameRecord, fen: string = game.fen): Position {
  return readStoredFen(fen, rulesOf(game.settings));
}
