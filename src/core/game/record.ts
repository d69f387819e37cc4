import type { ByColor, GameResult, Variant } from "../../protocol/chess.ts";
import type { AccessLevel } from "../../protocol/doors.ts";
import type { TimeControl, TournamentBoard, Visibility } from "../../protocol/game.ts";
import type { Rules } from "../../protocol/rules.ts";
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
  /** Played on a real board, so only its result is known. */
  readonly overTheBoard?: true;
  /** Made by the server for someone who asked to play anyone. */
  readonly sought?: true;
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
  /** How it ended by itself, if a correction has replaced that. */
  readonly firstResult?: GameResult;
  readonly next: string | null;
  readonly createdAt: number;
  readonly updatedAt: number;
  readonly playedOn?: string;
}
