import type { ByColor, Color, GameResult } from "../../protocol/chess.ts";
import type { Refusal } from "../../protocol/errors.ts";
import type { Offer } from "../../protocol/game.ts";
import type { Result } from "../../protocol/result.ts";
import type { GameRecord, Settings } from "./record.ts";
import type { Occupant, Seat } from "./seats.ts";

// Rooms store these as they are: a change to one is a change of the stored format.

/** The command that brought an event about, kept so that its retry is recognised. */
export type Cause = "resign" | "abort" | "claim" | "claim-victory" | Offer | `decline-${Offer}`;

export interface GameSetup {
  readonly id: string;
  readonly settings: Settings;
  readonly seats: ByColor<Seat>;
}

export interface Created extends GameSetup {
  readonly type: "created";
  readonly at: number;
}

/** Starts the log of a game that is taken out of history again, to be amended. */
export interface Reopened {
  readonly type: "reopened";
  readonly record: GameRecord;
}

export interface Joined {
  readonly type: "join";
  readonly at: number;
  readonly by: Color;
  readonly player: Occupant;
}

export interface Moved {
  readonly type: "move";
  readonly at: number;
  readonly by: Color;
  readonly ply: number;
  readonly uci: string;
  readonly san: string;
  readonly fen: string;
  readonly clock: number | null;
  /** The milliseconds that the mover was given back. */
  readonly lag?: number;
  /** The mover held a socket, so she can be said to have left. */
  readonly online?: true;
  readonly claim?: true;
  readonly result?: GameResult;
}

export interface TookBack {
  readonly type: "takeback";
  readonly at: number;
  readonly by: Color;
  readonly cause: "takeback";
  /** The ply and position that the game went back to. */
  readonly ply: number;
  readonly fen: string;
}

export interface OfferChanged {
  readonly type: "offer";
  readonly at: number;
  readonly by: Color;
  readonly cause: Cause;
  readonly offer: Offer;
  /** Whose offer stands now. */
  readonly from: Color | null;
}

/** What a tournament's amendment adds to its event. */
export interface Ordered {
  /** The `seq` of the tournament's event that called for it. */
  readonly order?: number;
}

/** Has no `by` or `cause` when time or a ruling ended the game. A second one corrects the first. */
export interface Ended extends Ordered {
  readonly type: "end";
  readonly at: number;
  readonly by?: Color;
  readonly cause?: Cause;
  readonly result: GameResult;
}

export interface RematchAnnounced {
  readonly type: "rematch";
  readonly at: number;
  readonly next: string;
}

/** A player has a new name or a new token. */
export interface SeatChanged extends Ordered {
  readonly type: "seat";
  readonly at: number;
  readonly color: Color;
  readonly player: Occupant;
}

/** Each of these raises `seq` by one. */
export type GameEvent =
  Created | Joined | Moved | TookBack | OfferChanged | Ended | RematchAnnounced | SeatChanged;

/** Stored like an event, but has no `seq` and is not broadcast: the new game does not exist yet. */
export interface RematchAgreed {
  readonly type: "rematch-agreed";
  readonly at: number;
  readonly next: string;
}

export type Change = Exclude<GameEvent, Created> | RematchAgreed;

/** Null accepts a command that leaves nothing to do, such as a second offer of a draw. */
export type Decision = Result<Change | null, Refusal>;
