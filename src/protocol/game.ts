import type { ByColor, Color, DrawClaim, GameResult, Variant } from "./chess.ts";
import type { Rules } from "./rules.ts";

export const STATUSES = ["waiting", "active", "over"] as const;
export type Status = (typeof STATUSES)[number];

export const VISIBILITIES = ["unlisted", "public"] as const;
export type Visibility = (typeof VISIBILITIES)[number];

export const OFFERS = ["draw", "takeback", "rematch"] as const;
export type Offer = (typeof OFFERS)[number];

/** `{}` is an anonymous player. */
export type Player =
  { firstName: string; lastName: string } | { name: string } | Record<string, never>;

export type SeatRequest = Player | "invite" | "open" | { computer: number } | { member: string };

/** In seconds, or in days for each move. */
export type TimeControl = { initial: number; increment?: number } | { daysPerMove: number };

export interface Move {
  /** 1 for the game's first move. */
  ply: number;
  uci: string;
  san: string;
  message: string;
  /** What the mover had left after it, in milliseconds. */
  clock: number | null;
}

export interface SeatedPlayer {
  name: string | null;
  nickname: string;
  /** The computer's level, or null for a person. */
  computer: number | null;
  /** A member's id. */
  member?: string;
  online: boolean;
  /** While this player is gone: the milliseconds until the opponent may claim victory. */
  claimableIn?: number;
}

/** In milliseconds, as of the answer that carries it. */
export interface Clock extends ByColor<number> {
  running: Color | null;
}

/** What changes in a game. Its size does not grow with the game. */
export interface State {
  /** Rises by one with every event. */
  seq: number;
  status: Status;
  players: ByColor<SeatedPlayer | null>;
  /** The seats that anyone may take. */
  open: Color[];
  fen: string;
  turn: Color;
  ply: number;
  check: boolean;
  /** In UCI. Empty unless the game is active. */
  legalMoves: string[];
  claimable: DrawClaim | null;
  offers: Record<Offer, Color | null>;
  clock: Clock | null;
  result: GameResult | null;
  /** The rematch's id. */
  next: string | null;
}

/** A game's place in a tournament. Such a game has no abort, takeback or rematch. */
export interface TournamentBoard {
  id: string;
  name: string;
  round: number;
  board: number;
  /** The seconds that each side has for its first move, or else forfeits. Null is a week. */
  grace: number | null;
}

export interface Game extends State {
  id: string;
  variant: Variant;
  /** Present when `variant` is `custom`. */
  rules?: Rules;
  initialFen: string;
  timeControl: TimeControl | null;
  visibility: Visibility;
  label: string | null;
  createdAt: string;
  updatedAt: string;
  /** An imported game's PGN date. */
  playedOn?: string;
  /** Its `id` is left out for those who may not see the names of all its players. */
  tournament?: Omit<TournamentBoard, "id"> & { id?: string };
  /** Whether its result changes its members' ratings. Such a game has no takebacks. */
  rated?: boolean;
  moves: Move[];
  /** The seat of the token that asked. */
  you?: Color;
}

export type GameSummary = Pick<
  Game,
  | "id"
  | "variant"
  | "rules"
  | "status"
  | "players"
  | "open"
  | "result"
  | "ply"
  | "fen"
  | "timeControl"
  | "label"
  | "createdAt"
  | "playedOn"
>;

/**
 * What a seated player can do. `seq` is the `State.seq` that the sender saw, and `spent` the
 * milliseconds for which she saw her clock run.
 */
export type Command = { seq?: number } & (
  | { type: "move"; move: string; claim?: boolean; spent?: number }
  | { type: "resign" | "abort" | "claim" | "claim-victory" }
  | { type: Offer; decline?: boolean }
);
