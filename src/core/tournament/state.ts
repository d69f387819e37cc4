import type {
  BoardPosition,
  BoardResult,
  PlannedAbsence,
  RoundBoard,
} from "../../protocol/tournament.ts";
import type { Pair } from "../pairing/cards.ts";
import type {
  BoardsAdded,
  Entrant,
  Paired,
  Pairing,
  TournamentSettings,
  TournamentSetup,
} from "./events.ts";

// Times are epoch milliseconds.

export interface Player extends Entrant {
  readonly id: number;
  readonly withdrawn: boolean;
  readonly linkNumber: number;
  /** After the event had started. */
  readonly enteredLate?: boolean;
  /** Since when she has been in an arena's queue. */
  readonly readyAt?: number;
  readonly paused?: boolean;
  /** How many changes she has made herself. */
  readonly requests: number;
}

export interface Board extends Pairing, Pick<RoundBoard, "winner" | "order" | "late"> {
  /** For a board that was added after its round had started. */
  readonly addedAt?: number;
  /** In place of its round's. */
  readonly initialFen?: string;
  /** The result is the organiser's. */
  readonly ruled?: true;
  /** Its online game ended before the organiser gave any result. */
  readonly playedOut?: true;
  /** How the room last said that its game ended. */
  readonly report?: { readonly result: BoardResult | null; readonly position: BoardPosition };
  readonly endedAt?: number;
  /** The owner has deleted its online game. */
  readonly gameDeleted?: true;
}

export interface Round extends Omit<Paired, "type"> {
  readonly number: number;
  readonly startedAt: number;
  readonly boards: readonly Board[];
  /** The highest number that a board has had. A removed board's number is not used again. */
  readonly lastBoard: number;
  /** Of every board that was added. They outlast it, so a late repeat brings no removed game back. */
  readonly keys?: readonly string[];
}

export interface Challenge {
  readonly id: number;
  readonly from: number;
  readonly to: number;
  readonly expiresAt: number;
}

export interface TournamentState extends TournamentSetup {
  readonly seq: number;
  /** A player's id is her index plus one. */
  readonly players: readonly Player[];
  readonly rounds: readonly Round[];
  readonly plannedAbsences: readonly PlannedAbsence[];
  readonly challenges: readonly Challenge[];
  readonly organiserLinkNumber: number;
  readonly createdAt: number;
  readonly updatedAt: number;
  /** From this time on, a game that ends does not count. */
  readonly endsAt: number | null;
  /** By the organiser or by the clock, and not by its last result. */
  readonly isEnded: boolean;
}

/** The players of a round's boards, and those who have a bye. */
export function pairedIn({ boards, bye, byes = [] }: Round): number[] {
  return [...boards.flatMap(({ white, black }) => [white, black]), ...(bye ? [bye] : byes)];
}

/** The ids, by rating and then by order of entry. */
export function byRating(players: readonly Player[]): number[] {
  const strength = ({ seededAs, rating }: Player): number => seededAs ?? rating ?? 0;
  return players.toSorted((a, b) => strength(b) - strength(a) || a.id - b.id).map(({ id }) => id);
}

/** The seeding of an event that takes only those who were there for its first round. */
export function fixedSeeding({ players, rounds }: TournamentState): number[] {
  const field = rounds.length > 0 ? new Set(pairedIn(rounds[0])) : null;
  return byRating(players.filter(({ id, withdrawn }) => field?.has(id) ?? !withdrawn));
}

export function allBoards({ rounds }: Pick<TournamentState, "rounds">): Board[] {
  return rounds.flatMap(({ boards }) => boards);
}

export function isComplete(round: Round): boolean {
  return round.boards.every(({ result }) => result !== null);
}

/** An abandoned game has no result, but keeps its players no longer. */
export function isInProgress({ result, report }: Board): boolean {
  return !result && !report;
}

/** The boards of an arena or a ladder. */
export function gamesOf({ rounds }: TournamentState): readonly Board[] {
  return rounds.at(0)?.boards ?? [];
}

export function findGame(
  { rounds }: TournamentState,
  game: string,
): { round: Round; board: Board } | null {
  // From the end, where the games in progress are.
  for (const round of rounds.toReversed()) {
    const board = round.boards.findLast((each) => each.game === game);
    if (board) return { round, board };
  }
  return null;
}

export function playerOfToken({ players }: TournamentState, tokenHash: string): Player | undefined {
  return players.find((player) => player.tokenHash === tokenHash);
}

export function playerOfMember({ players }: TournamentState, id: string): Player | undefined {
  return players.find(({ member }) => member?.id === id);
}

/** The day of a round, as `YYYY-MM-DD`. Null if an imported file did not give it. */
export function dateOf(
  { roundDates, importedLines }: TournamentSettings,
  round: number,
  startedAt: number,
): string | null {
  const given = roundDates?.at(round - 1);
  if (given || (given === null && importedLines)) return given;
  return new Date(startedAt).toISOString().slice(0, 10);
}

/** Stands for a new game's id, until `decide` draws one. */
export const NEW_GAME = "new";

type NewBoard = Pair & Partial<Pick<Pairing, "result" | "key">>;

/** Numbers the boards from `first` on. In an online event, each that has no result gets a game. */
export function numberBoards(
  tournament: TournamentState,
  boards: readonly NewBoard[],
  first: number,
  online: boolean = tournament.settings.online,
): Pairing[] {
  return boards.map(({ result = null, ...pair }, index) => {
    const board = first + index;
    return { board, ...pair, game: online && !result ? NEW_GAME : null, result };
  });
}

export function addBoards(
  tournament: TournamentState,
  boards: readonly NewBoard[],
  online?: boolean,
): BoardsAdded {
  const first = (tournament.rounds.at(-1)?.lastBoard ?? 0) + 1;
  return { type: "add-boards", boards: numberBoards(tournament, boards, first, online) };
}

/** Starts an arena or a ladder. */
export function emptyRound({ settings }: TournamentState): Paired {
  return { type: "pair", initialFen: settings.game.initialFen, bye: null, absent: [], boards: [] };
}

/** Whether an edit would leave all as it is. */
export function changesNothing(edit: object, current: object): boolean {
  return Object.entries(edit).every(
    ([name, value]) =>
      JSON.stringify(Reflect.get(current, name) ?? null) === JSON.stringify(value ?? null),
  );
}
