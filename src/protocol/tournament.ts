import type { Color, Variant } from "./chess.ts";
import type { Refusal } from "./errors.ts";
import type { Clock, Status, TimeControl } from "./game.ts";
import type { NewGame } from "./requests.ts";
import type { Rules } from "./rules.ts";

export const TOURNAMENT_LIMITS = {
  players: 256,
  swissRounds: 50,
  rating: 4_000,
  fideId: 99_999_999_999,
  graceSeconds: 14 * 24 * 60 * 60,
  arenaMinutes: 24 * 60,
  challengeDays: 14,
  /** In an arena or a ladder. */
  games: 10_000,
  /** The most changes to one event. The largest round robin needs two thirds of this. */
  events: 100_000,
  /** How often one player can enter, join an arena's queue, or make a challenge. */
  requestsPerPlayer: 1_000,
  perPage: 100,
  /** In one PGN file. */
  gamesPerFile: 3_000,
  reportBytes: 2 * 1024 * 1024,
} as const;

export const SYSTEMS = ["swiss", "round-robin", "knockout", "arena", "ladder"] as const;
export type System = (typeof SYSTEMS)[number];

/** After the usual three come the forfeits, and then an arbiter's penalties. */
export const BOARD_RESULTS = [
  "1-0",
  "0-1",
  "1/2-1/2",
  "+/-",
  "-/+",
  "-/-",
  "1/2-0",
  "0-1/2",
] as const;
export type BoardResult = (typeof BOARD_RESULTS)[number];

export const FIDE_TITLES = ["GM", "IM", "WGM", "FM", "WIM", "CM", "WFM", "WCM"] as const;

/** What FIDE's report file says of a player. */
export interface PlayerDetails {
  fideId?: number | null;
  title?: (typeof FIDE_TITLES)[number] | null;
  /** Three capital letters. */
  federation?: string | null;
  /** `YYYY-MM-DD`, or only the year. This and `sex` are shown only to the organiser and the owner. */
  birthDate?: string | null;
  sex?: "m" | "w" | null;
}

/** What FIDE's report file says of an event. */
export interface EventDetails {
  city?: string | null;
  federation?: string | null;
  chiefArbiter?: string | null;
  /** `YYYY-MM-DD` for each round. By default, the day on which it was started. */
  roundDates?: (string | null)[] | null;
}

export interface TournamentPlayer extends PlayerDetails {
  /** 1, 2, ... in the order of entry. */
  id: number;
  name: string;
  rating: number | null;
  /** The member's id, for a player who was enrolled as one. */
  member: string | null;
  withdrawn: boolean;
  /** 1, and one more each time that her link is replaced. */
  linkNumber: number;
  /** In an arena: she is in the queue. Being paired takes her out of it. */
  ready?: boolean;
  /** In an arena: she has left the queue on purpose. */
  paused?: boolean;
}

export interface Absence {
  player: number;
  /** 0, 0.5 or 1. */
  points: number;
}

export interface PlannedAbsence extends Absence {
  round: number;
  /** The standings have its points already, as the imported report file did. */
  counted?: true;
}

export interface RoundBoard {
  /** From 1. */
  board: number;
  white: number;
  black: number;
  /** Null for a game over the board. */
  game: string | null;
  result: BoardResult | null;
  /** Its online game is being made. `game` is null until then. */
  opening?: true;
  /** In a knockout: whom the organiser has named as the winner of this pair. */
  winner?: number;
  /** In an arena or a ladder: the `seq` that brought its first result. */
  order?: number;
  /** In an arena or a ladder: the length of an online game that is over. */
  plies?: number;
  /** It was unfinished when its arena or ladder ended, and does not count. */
  late?: true;
}

export interface TournamentRound {
  /** From 1. */
  number: number;
  bye: number | null;
  /** In place of `bye`, in a knockout's first round. */
  byes?: number[];
  /** A player who is named nowhere in a round scores nothing in it. */
  absent: Absence[];
  boards: RoundBoard[];
}

export interface Standing {
  player: number;
  rank: number;
  points: number;
  /**
   * In the order in which they apply. Swiss: `buchholzCut1`, `buchholz`, `sonnebornBerger`.
   * Round robin: `directEncounter`, `wins`, `sonnebornBerger`. Arena: `wins`.
   */
  tiebreaks: Record<string, number>;
  /** She left a round robin before half of her games, so they count for nobody. */
  annulled?: true;
  /** In an arena: the points of each of her games. */
  scores?: number[];
  /** In an arena: her next game's points are doubled. */
  streak?: boolean;
}

/** Two places of a knockout's bracket. Matches 0 and 1 feed the next round's match 0, and so on. */
export interface Match {
  /** The upper and the lower. Null for a place that is not decided yet, or that is empty because of a bye. */
  players: (number | null)[];
  bye: boolean;
  /** The numbers of its boards in that round. */
  boards: number[];
  winner: number | null;
}

/** A challenge on a ladder that has no answer yet. */
export interface LadderChallenge {
  id: number;
  from: number;
  to: number;
  /** When `to` forfeits. */
  expiresAt: string;
}

/** Whom a token stands for: the organiser, or a player by her id. */
export type Participant = "organiser" | number;

export interface TournamentSummary {
  id: string;
  name: string;
  system: System;
  /** `waiting` until it is started, and `over` once it is decided or ended. */
  status: Status;
  playerCount: number;
  /** 0 in an arena or a ladder. */
  roundCount: number;
  /** Members can enter themselves. */
  entriesOpen?: true;
  group?: string;
  createdAt: string;
}

/** A member's part in an event. */
export interface MemberEntry {
  player: number;
  withdrawn: boolean;
  /** The latest round, or 0 before the start. An arena or a ladder has one. */
  round: number;
  /** Her board in that round, while it has no result. */
  board: number | null;
  /** Hers on a ladder, made or received. */
  challenge: LadderChallenge | null;
}

export interface MemberTournament extends TournamentSummary {
  /** Null for an event that she could enter. */
  entry: MemberEntry | null;
}

export interface Tournament extends TournamentSummary, EventDetails {
  /** Rises by one with every change. */
  seq: number;
  online: boolean;
  variant: Variant;
  /** Present when `variant` is `custom`. */
  rules?: Rules;
  timeControl: TimeControl | null;
  rated: boolean;
  graceSeconds: number;
  /** 1, and one more each time that the organiser's link is replaced. */
  organiserLinkNumber: number;
  players: TournamentPlayer[];
  /** The players' ids, the top seed first. */
  seeding: number[];
  rounds: TournamentRound[];
  /** For rounds that are not paired yet. */
  plannedAbsences: PlannedAbsence[];
  /** What an arena or a ladder has in place of rounds, oldest first. */
  games?: RoundBoard[];
  /** A knockout's matches in each round, the unpaired rounds too. */
  bracket?: Match[][];
  /** An arena's length. */
  minutes?: number;
  /** When an arena ends. Null until it starts. */
  endsAt?: string | null;
  /** How many places up a ladder a player can challenge. */
  reach?: number;
  challengeDays?: number;
  challenges?: LadderChallenge[];
  /** Best first. */
  standings: Standing[];
  /** Whose token asked. */
  you?: Participant;
}

export type NewPlayer = PlayerDetails &
  ({ name: string; rating?: number | null } | { member: string });

/** What an event's games share with any other game. */
type GameSettings = Omit<NewGame, "white" | "black" | "shuffle">;

export interface NewTournament extends GameSettings, EventDetails {
  name: string;
  system: System;
  players: NewPlayer[];
  /** A group's id. Its teachers organise the event, and only its members can enter themselves. */
  group?: string;
  roundCount?: number;
  /** In a round robin, everyone meets twice. */
  double?: boolean;
  online?: boolean;
  /** The top seed's colour in round 1 of a Swiss. Drawn by default. */
  firstColor?: Color;
  /** How long a player has for her first move before she forfeits. */
  graceSeconds?: number;
  /** An arena needs it. */
  minutes?: number;
  /** On a ladder: how many places up a player can challenge. 3 by default. */
  reach?: number;
  /** On a ladder: how long a player has to accept a challenge. 7 by default. */
  challengeDays?: number;
  entriesOpen?: boolean;
}

export interface TournamentSecret {
  token: string;
  url: string;
  /** The link works for as long as the tournament shows the same number. */
  linkNumber: number;
}

export interface PlayerSecret extends TournamentSecret {
  id: number;
}

export interface CreatedTournament {
  tournament: Tournament;
  url: string;
  organiser: TournamentSecret;
  players: PlayerSecret[];
}

export interface EnteredPlayer {
  tournament: Tournament;
  player: PlayerSecret;
}

export interface TournamentChange extends EventDetails {
  entriesOpen?: boolean;
  name?: string;
  /** The number of rounds paired so far ends the event early. */
  roundCount?: number;
}

export interface PlayerChange extends PlayerDetails {
  name?: string;
  rating?: number | null;
  withdrawn?: boolean;
}

/** Whoever is put out of this board takes the place of the player who comes to it. */
export interface PairingChange {
  white?: number;
  black?: number;
  /** False takes the game to a real board, and true gives it a room. */
  online?: boolean;
  /** Allows the bye to go to a player who has had a point without playing already. */
  secondBye?: boolean;
}

/** A ladder's game that was played on a real board. */
export interface PlayedGame {
  white: number;
  black: number;
  result: BoardResult;
}

export interface TournamentPage {
  tournaments: TournamentSummary[];
  /** Null on the last page. */
  cursor: string | null;
}

/** What a small board needs of a game. */
export interface BoardPosition {
  game: string;
  /** The game's own `seq`. */
  seq: number;
  fen: string;
  ply: number;
  lastMove: { uci: string; san: string } | null;
  clock: Clock | null;
}

export type TournamentClientMessage =
  | { type: "hello"; token: string }
  /** Asks for the latest round's positions and then its moves, or for an end to them. */
  | { type: "watch"; boards: boolean }
  | { type: "sync" };

/** A board that has changed, or is new. The games of an arena or a ladder are in round 1. */
export interface BoardUpdate {
  round: number;
  board: RoundBoard;
}

/** One change, sent in place of the whole tournament. Standings follow from it, so it has none. */
export type TournamentUpdate = Pick<Tournament, "seq" | "status"> &
  (
    | ({ type: "result" } & BoardUpdate)
    /** Only in a knockout, an arena or a ladder. Its lists have what is new or has changed. */
    | {
        type: "update";
        boards: BoardUpdate[];
        players: TournamentPlayer[];
        challenges: LadderChallenge[];
        /** The ids of the challenges that are gone. */
        settled: number[];
      }
  );

export type TournamentServerMessage =
  | { type: "tournament"; tournament: Tournament }
  | TournamentUpdate
  /** Boards that an `update` showed as `opening` have their games. */
  | { type: "opened"; boards: BoardUpdate[] }
  | { type: "positions"; positions: BoardPosition[] }
  /** The answer to `hello`. */
  | { type: "you"; you: Participant }
  /** For the organiser only. */
  | { type: "presence"; online: number[] }
  /** After `unauthorized`, the socket only watches. */
  | ({ type: "error" } & Refusal);

export interface TournamentLink {
  /** The server's origin. */
  readonly server: string;
  readonly id: string;
  /** A player's token. */
  readonly token?: string;
  /** The organiser's token. */
  readonly organiser?: string;
}

export function formatTournamentLink({ server, id, ...secret }: TournamentLink): string {
  const url = new URL(`/tournaments/${id}`, server);
  url.hash = new URLSearchParams(secret).toString();
  return url.href;
}

/** For any number of players. An event's own players may allow fewer. */
export function mostRounds(system: string): number {
  const { swissRounds, players } = TOURNAMENT_LIMITS;
  return system === "swiss" ? swissRounds : 2 * (players - 1);
}
