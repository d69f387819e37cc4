import type { Color } from "../../protocol/chess.ts";
import type { Refusal } from "../../protocol/errors.ts";
import type { Result } from "../../protocol/result.ts";
import type {
  Absence,
  BoardPosition,
  BoardResult,
  EventDetails,
  PlannedAbsence,
  PlayerDetails,
  System,
  TournamentChange,
} from "../../protocol/tournament.ts";
import type { Settings } from "../game/state.ts";

// Tournaments store these as they are: a change to one is a change of the stored format.

export interface Entrant extends Readonly<PlayerDetails> {
  readonly name: string;
  readonly rating: number | null;
  /** The rating that keeps an imported player at her starting rank. */
  readonly seededAs?: number | null;
  readonly member: { readonly id: string; readonly bot: boolean } | null;
  readonly tokenHash: string;
}

export interface TournamentSettings extends Readonly<EventDetails> {
  readonly name: string;
  readonly system: System;
  /** Null where the number of players decides it, or there are no rounds. */
  readonly roundCount: number | null;
  readonly cycles: number;
  readonly online: boolean;
  readonly firstColor: Color;
  readonly graceSeconds: number;
  /** What each of its games is made with. */
  readonly game: Settings;
  /** Results on real boards are rated too. Format 1 rated only online games. */
  readonly ratesRealBoards?: true;
  /** An arena's length. */
  readonly minutes?: number;
  /** These two are a ladder's. */
  readonly reach?: number;
  readonly challengeDays?: number;
  readonly entriesOpen?: boolean;
  /** The id of the group whose teachers organise it. */
  readonly group?: string;
  /** Lines of an imported report file, by their codes, which its own report repeats as written. */
  readonly importedLines?: Readonly<Record<string, string>>;
}

export interface TournamentSetup {
  readonly id: string;
  readonly settings: TournamentSettings;
  readonly organiserHash: string;
  readonly players: readonly Entrant[];
  readonly plannedAbsences?: readonly PlannedAbsence[];
}

export interface Created extends TournamentSetup {
  readonly type: "created";
  readonly at: number;
}

export interface Pairing {
  readonly board: number;
  readonly white: number;
  readonly black: number;
  readonly game: string | null;
  /** Set from the start if a player is away, or if the game has been played already. */
  readonly result: BoardResult | null;
  /** The game's length, where it is known. */
  readonly plies?: number;
  /** Names the request that added this board, so that its repeat adds none. */
  readonly key?: string;
}

/** Starts a round. An arena or a ladder has one round, which starts with no boards. */
export interface Paired {
  readonly type: "pair";
  readonly initialFen: string;
  readonly bye: number | null;
  readonly byes?: readonly number[];
  readonly absent: readonly Absence[];
  readonly boards: readonly Pairing[];
  /** A round robin's first round fixes this. Format 1 played the tables in their plain order. */
  readonly schedule?: "swapped" | "rotated";
}

/** More boards in the latest round. */
export interface BoardsAdded {
  readonly type: "add-boards";
  readonly boards: readonly Pairing[];
  /** A shuffled start that was drawn for these boards. */
  readonly initialFen?: string;
}

/** These boards start afresh, under new games. */
export interface Repaired {
  readonly type: "re-pair";
  readonly round: number;
  readonly bye: number | null;
  readonly boards: readonly Pairing[];
}

export interface Place {
  readonly round: number;
  readonly board: number;
}

/** The organiser's result. */
export interface Ruled extends Place {
  readonly type: "rule";
  readonly result: BoardResult;
}

/** A room's result. */
export interface Reported extends Place {
  readonly type: "report";
  /** Null for a game that was abandoned, which the organiser has to decide. */
  readonly result: BoardResult | null;
  readonly position: BoardPosition;
  /** When the game ended, which can be long before it is reported. */
  readonly endedAt?: number;
  /** The game was corrected after the organiser's result, so this replaces hers. */
  readonly overrules?: true;
}

export type PlayerEdit = Partial<Omit<Entrant, "member"> & { readonly withdrawn: boolean }>;

/** Null points take an absence back. */
export interface AbsenceChange {
  readonly round: number;
  readonly player: number;
  readonly points: number | null;
}

export type Change =
  | Paired
  | BoardsAdded
  | Repaired
  | Ruled
  | Reported
  | { readonly type: "undo" }
  | ({ readonly type: "remove-board" | "game-deleted" } & Place)
  | ({ readonly type: "winner"; readonly player: number | null } & Place)
  | { readonly type: "enter"; readonly entrant: Entrant }
  | { readonly type: "edit-player"; readonly player: number; readonly edit: PlayerEdit }
  | ({ readonly type: "absence" } & AbsenceChange)
  | { readonly type: "ready"; readonly player: number; readonly isReady: boolean }
  | { readonly type: "challenge"; readonly from: number; readonly to: number }
  | { readonly type: "withdraw-challenge"; readonly id: number }
  | { readonly type: "edit"; readonly edit: TournamentChange }
  | { readonly type: "organiser"; readonly tokenHash: string }
  /** The server was not running for this long, so the event's deadlines move by as much. */
  | { readonly type: "downtime"; readonly duration: number }
  | { readonly type: "end" };

/** Each of these raises `seq` by one. */
export type TournamentEvent = Change & { readonly at: number };

/** Null accepts a command that leaves nothing to do, which is what makes each safe to repeat. */
export type Decision = Result<Change | null, Refusal>;
