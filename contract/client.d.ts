// Written by `npm run api` from the source. Do not edit.
// biome-ignore-all lint/correctness/noUnusedPrivateClassMembers: #private brands a class

declare const COLORS: readonly ["white", "black"];
type Color = (typeof COLORS)[number];
type ByColor<Value> = Record<Color, Value>;
declare const VARIANTS: readonly [
  "standard",
  "chess960",
  "zebra",
  "kingOfTheHill",
  "threeCheck",
  "antichess",
  "horde",
  "racingKings",
  "crazyhouse",
  "atomic",
];
type NamedVariant = (typeof VARIANTS)[number];
/** A `custom` game comes with its `rules`. */
type Variant = NamedVariant | "custom";
declare const DRAW_CLAIMS: readonly ["threefold-repetition", "fifty-moves"];
type DrawClaim = (typeof DRAW_CLAIMS)[number];
declare const END_REASONS: readonly [
  "explosion",
  "reach",
  "checks",
  "capture-all",
  "lose-all",
  "bare-king",
  "checkmate",
  "stalemate",
  "insufficient-material",
  "dead-position",
  "fivefold-repetition",
  "seventy-five-moves",
  "threefold-repetition",
  "fifty-moves",
  "timeout",
  "resignation",
  "agreement",
  "move-limit",
  "aborted",
  "abandoned",
  "imported",
  "left",
  "forfeit",
  "adjudication",
];
type EndReason = (typeof END_REASONS)[number];
declare const SCORES: readonly ["1-0", "0-1", "1/2-1/2", "*"];
type Score = (typeof SCORES)[number];
interface GameResult {
  readonly score: Score;
  readonly winner: Color | null;
  readonly reason: EndReason;
}
/** A rule document: a chess as JSON. docs/house-rules.md gives each field's meaning and default. */
interface Rules {
  /** Shown to players, as text. */
  readonly name: string;
  /** A FEN. Its size is the board's. */
  readonly start?: string;
  /** Whether the pieces start in one of the 960 arrangements, and castle from there. */
  readonly shuffle?: boolean;
  /** By lower-case letter: changes a usual piece or adds one. */
  readonly pieces?: Readonly<Record<string, PieceRules>>;
  /** The letters of the pieces that a pawn may become. */
  readonly promoteTo?: string;
  readonly castling?: boolean;
  readonly doubleStep?: (typeof DOUBLE_STEPS)[number];
  readonly enPassant?: boolean;
  readonly check?: (typeof CHECK_RULES)[number];
  /** The side that plays without a king, while the other's can be mated. */
  readonly kingless?: Color;
  readonly mustCapture?: boolean;
  /** The result for the side that cannot move. */
  readonly stalemate?: (typeof STALEMATE_RULES)[number];
  /** Whether a captured piece goes to the captor's hand, to be dropped on the board again. */
  readonly drops?: boolean;
  /** Whether a capture blows up the capturing piece too, and all but the pawns around it. */
  readonly explosions?: boolean;
  /** Whether only the side that starts ever moves. Such rules are for exercises, not for games. */
  readonly solo?: boolean;
  /** Further ways to win. The first that is met decides. */
  readonly goals?: readonly Goal[];
}
interface PieceRules {
  /** In Betza notation. */
  readonly moves: string;
  /** Replaces `moves` on the half of the board to the mover's right. */
  readonly rightHalf?: string;
  readonly name?: string;
}
interface ReachGoal {
  readonly type: "reach";
  readonly piece?: string;
  readonly white: readonly string[];
  readonly black: readonly string[];
  /** Whether Black draws by arriving on the move after White. */
  readonly lastReply?: boolean;
}
type Goal =
  | ReachGoal
  | {
      readonly type: "checks";
      readonly count: number;
    }
  | {
      readonly type: "capture-all";
      readonly piece?: string;
    }
  | {
      readonly type: "lose-all";
    }
  | {
      readonly type: "bare-king";
    };
declare const DOUBLE_STEPS: readonly [true, false, "first-move", "first-two-ranks"];
declare const CHECK_RULES: readonly ["normal", "none", "forbidden"];
declare const STALEMATE_RULES: readonly ["draw", "win", "loss"];
declare const STATUSES: readonly ["waiting", "active", "over"];
type Status = (typeof STATUSES)[number];
declare const VISIBILITIES: readonly ["unlisted", "public"];
type Visibility = (typeof VISIBILITIES)[number];
declare const OFFERS: readonly ["draw", "takeback", "rematch"];
type Offer = (typeof OFFERS)[number];
/** `{}` is an anonymous player. */
type Player =
  | {
      firstName: string;
      lastName: string;
    }
  | {
      name: string;
    }
  | Record<string, never>;
type SeatRequest =
  | Player
  | "invite"
  | "open"
  | {
      computer: number;
    }
  | {
      member: string;
    };
/** In seconds, or in days for each move. */
type TimeControl =
  | {
      initial: number;
      increment?: number;
    }
  | {
      daysPerMove: number;
    };
interface Move {
  /** 1 for the game's first move. */
  ply: number;
  uci: string;
  san: string;
  message: string;
  /** What the mover had left after it, in milliseconds. */
  clock: number | null;
}
interface SeatedPlayer {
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
interface Clock extends ByColor<number> {
  running: Color | null;
}
/** What changes in a game. Its size does not grow with the game. */
interface State {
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
interface TournamentBoard {
  id: string;
  name: string;
  round: number;
  board: number;
  /** The seconds that each side has for its first move, or else forfeits. Null is a week. */
  grace: number | null;
}
interface Game extends State {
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
  tournament?: Omit<TournamentBoard, "id"> & {
    id?: string;
  };
  /** Whether its result changes its members' ratings. Such a game has no takebacks. */
  rated?: boolean;
  moves: Move[];
  /** The seat of the token that asked. */
  you?: Color;
}
type GameSummary = Pick<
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
type Command = {
  seq?: number;
} & (
  | {
      type: "move";
      move: string;
      claim?: boolean;
      spent?: number;
    }
  | {
      type: "resign" | "abort" | "claim" | "claim-victory";
    }
  | {
      type: Offer;
      decline?: boolean;
    }
);
interface NewGame {
  variant?: Variant;
  /** House rules, in place of `variant`. */
  rules?: Rules;
  fen?: string;
  timeControl?: TimeControl | null;
  white?: SeatRequest;
  black?: SeatRequest;
  /** Draws the colours. */
  shuffle?: boolean;
  visibility?: Visibility;
  label?: string | null;
  /** The owner can ask for it, with a member in each seat. */
  rated?: boolean;
}
/** What the creator gets for a seat. Open seats, members' and the computer's have no secret. */
type SeatSecret =
  | {
      token: string;
      url: string;
    }
  | {
      invite: string;
      url: string;
    }
  | null;
interface CreatedGame {
  game: Game;
  url: string;
  seats: ByColor<SeatSecret>;
}
interface JoinRequest {
  invite?: string;
  color?: Color;
  player?: Player;
  /** A token of the joiner's own choice, which makes the join safe to repeat. */
  token?: string;
}
interface SeekRequest extends Omit<NewGame, "white" | "black" | "shuffle" | "rated"> {
  player?: Player;
  /** The ids of games not to join, such as the caller's own. */
  except?: string[];
}
interface JoinedGame {
  game: Game;
  color: Color;
  token: string;
  url: string;
}
interface CommandAnswer {
  /** Present when the command was a move. */
  move?: Move;
  state: State;
}
interface GameFilters {
  /** `open` is a waiting game with a seat that anyone may take. */
  status?: Status | "open";
  variant?: Variant;
  /** A rule document as JSON text. It finds the games whose house rules are equal to it. */
  rules?: string;
  player?: string;
  label?: string;
  /** A member's id: all her games, under any name or none. For her, her teacher and the owner. */
  member?: string;
  /** For the owner: `player` may be a part of a name, and `label` may be in any case. */
  loose?: boolean;
  since?: string;
  until?: string;
  excludeAborted?: boolean;
  limit?: number;
  cursor?: string;
}
interface GamePage {
  games: GameSummary[];
  /** Null on the last page. An earlier page can be short, or even empty. */
  cursor: string | null;
}
/** An expected failure is a value. Exceptions are kept for bugs. */
type Result<Value, Failure> =
  | {
      readonly ok: true;
      readonly value: Value;
    }
  | {
      readonly ok: false;
      readonly error: Failure;
    };
declare const STATUS_OF_CODE: {
  readonly "invalid-request": 400;
  readonly unauthorized: 401;
  readonly "origin-not-allowed": 403;
  readonly forbidden: 403;
  readonly "not-found": 404;
  readonly "method-not-allowed": 405;
  readonly "not-started": 409;
  readonly "stale-move": 409;
  readonly "game-over": 409;
  readonly "not-your-turn": 409;
  readonly "seat-taken": 409;
  readonly "nothing-to-claim": 409;
  readonly "not-allowed": 409;
  readonly "no-tries-left": 409;
  readonly "no-attempts-left": 409;
  readonly "too-large": 413;
  readonly "invalid-fen": 422;
  readonly "invalid-rules": 422;
  readonly "unreadable-move": 422;
  readonly "invalid-square": 422;
  readonly "ambiguous-move": 422;
  readonly "promotion-required": 422;
  readonly "illegal-move": 422;
  readonly "rate-limited": 429;
  readonly "internal-error": 500;
  readonly unavailable: 503;
};
type ErrorCode = keyof typeof STATUS_OF_CODE;
type RefusalParams = Readonly<Record<string, string | number>>;
/** Why a request was turned down. `reason` and `params` let a client say it in another language. */
interface Refusal<Code extends string = ErrorCode> {
  readonly code: Code;
  /** In English: what to fix. */
  readonly detail: string;
  readonly reason?: string;
  readonly params?: RefusalParams;
}
type EventName = "join" | "move" | "takeback" | "offer" | "end" | "rematch" | "seat";
interface EventMessage {
  type: "event";
  event: EventName;
  move?: Move;
  /** Tells an offer that was declined from one that was withdrawn. */
  declined?: {
    offer: Offer;
    by: Color;
  };
  state: State;
}
interface ChannelOptions {
  /** For a runtime with no WebSocket of its own, such as Node 20. */
  readonly WebSocket?: unknown;
  /** Milliseconds of silence before a ping. */
  readonly pingAfter?: number;
  /** Milliseconds without an answer before the link counts as dead. */
  readonly deadAfter?: number;
}
/**
 * The server's codes, which can grow, and the client's own: `unreachable` (no answer, so the call
 * may or may not have taken effect), `unexpected-answer` (not from a Rookery server) and `closed`.
 */
type ClientErrorCode = ErrorCode | "unreachable" | "unexpected-answer" | "closed" | (string & {});
type ClientError = Refusal<ClientErrorCode> & {
  /** The seconds that the server asked to be left alone for, from `Retry-After`. */
  readonly retryAfter?: number;
};
/** No call rejects: a network failure is returned as an error too. */
type Answer<Value> = Promise<Result<Value, ClientError>>;
interface Call {
  readonly method?: "GET" | "POST" | "PUT" | "DELETE";
  readonly path: string;
  /** Values that are undefined are left out. */
  readonly query?: object;
  readonly json?: unknown;
  /** A body that is not JSON. */
  readonly bytes?: Uint8Array<ArrayBuffer>;
  /** A seat token or the owner key. */
  readonly bearer?: string;
  readonly headers?: Record<string, string>;
  /** Whether it is safe to send again when no answer came. A GET always is. */
  readonly repeatable?: boolean;
  /** Whether a browser is to send it even if the page is closing. */
  readonly keepalive?: boolean;
  /** In milliseconds, for each try. */
  readonly timeout?: number;
}
/** A random secret, for a join. Keep it before joining: if the answer is lost, it is still the seat's. */
export declare function newToken(): string;
type Connection = "connecting" | "open" | "reconnecting" | "closed";
interface LiveOptions extends ChannelOptions {
  /** Without it, the game is only watched. */
  readonly token?: string;
}
interface LiveEvents {
  /** `game` or `color` has changed. Draw from this: after a gap, events are not replayed. */
  change: Game;
  /** One event, as it happens, after its `change`. */
  event: EventMessage;
  connection: Connection;
  /** The token was refused, or the game cannot be watched at all. */
  error: ClientError;
}
/** A game that keeps itself up to date over a socket, through any loss of the connection. */
declare class LiveGame {
  #private;
  constructor(server: string, id: string, options?: LiveOptions);
  /** Null until the first snapshot. `updatedAt` is as of the last one. */
  get game(): Game | null;
  /** The seat, once the server has accepted the token. */
  get color(): Color | null;
  get connection(): Connection;
  /** The clocks now, counted down from the server's last reading. */
  clock(): Clock | null;
  /** The milliseconds from now until this seat may claim victory. Null unless the opponent has left. */
  claimableIn(): number | null;
  /** Returns the function that stops listening. */
  on<Name extends keyof LiveEvents>(
    name: Name,
    listener: (value: LiveEvents[Name]) => void,
  ): () => void;
  /** Turns a watcher into a player, after a join. */
  takeSeat(token: string): void;
  /** Settles when the server has answered, however often it had to be sent. It acts once at most. */
  send(command: Command): Answer<void>;
  move(
    move: string,
    options?: {
      claim?: boolean;
      spent?: number;
    },
  ): Answer<void>;
  /** Asks for a fresh snapshot or, while offline, tries to connect without waiting out the backoff. */
  resync(): void;
  close(): void;
}
interface ClientOptions extends ChannelOptions {
  /** Shows unlisted games and lifts the rate limit. Never put it in a page. */
  readonly ownerKey?: string;
  /** Starts, joins and lists games as that member. */
  readonly memberToken?: string;
}
/** The calls about games. */
declare class GameClient {
  #private;
  readonly server: string;
  constructor(server: string, options?: ClientOptions);
  createGame(game?: NewGame): Answer<CreatedGame>;
  /**
   * Always sends a token, and the same one until a join of this game succeeds, so that trying again
   * cannot take a second seat or waste the invite. Pass and keep your own to survive a restart too.
   */
  joinGame(id: string, join?: JoinRequest): Answer<JoinedGame>;
  /** Plays anyone who asks for the same game. If it is `waiting`, connect at once and stay. */
  seek(request?: SeekRequest): Answer<JoinedGame>;
  getGame(id: string, token?: string): Answer<Game>;
  listGames(filters?: GameFilters): Answer<GamePage>;
  /** One command over HTTP, for a program that keeps no socket. `seq` is what makes its retries safe. */
  send(
    id: string,
    token: string,
    command: Command & {
      seq: number;
    },
  ): Answer<CommandAnswer>;
  /** Plays the game with a token, and watches it without one. */
  connect(id: string, token?: string): LiveGame;
}
interface BackupStatus {
  lastTakenAt: string | null;
  /** Whether a restore has been started and not finished. Until it has, the club is closed. */
  isRestoring: boolean;
}
declare const SYSTEMS: readonly ["swiss", "round-robin", "knockout", "arena", "ladder"];
type System = (typeof SYSTEMS)[number];
/** After the usual three come the forfeits, and then an arbiter's penalties. */
declare const BOARD_RESULTS: readonly [
  "1-0",
  "0-1",
  "1/2-1/2",
  "+/-",
  "-/+",
  "-/-",
  "1/2-0",
  "0-1/2",
];
type BoardResult = (typeof BOARD_RESULTS)[number];
declare const FIDE_TITLES: readonly ["GM", "IM", "WGM", "FM", "WIM", "CM", "WFM", "WCM"];
/** What FIDE's report file says of a player. */
interface PlayerDetails {
  fideId?: number | null;
  title?: (typeof FIDE_TITLES)[number] | null;
  /** Three capital letters. */
  federation?: string | null;
  /** `YYYY-MM-DD`, or only the year. This and `sex` are shown only to the organiser and the owner. */
  birthDate?: string | null;
  sex?: "m" | "w" | null;
}
/** What FIDE's report file says of an event. */
interface EventDetails {
  city?: string | null;
  federation?: string | null;
  chiefArbiter?: string | null;
  /** `YYYY-MM-DD` for each round. By default, the day on which it was started. */
  roundDates?: (string | null)[] | null;
}
interface TournamentPlayer extends PlayerDetails {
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
interface Absence {
  player: number;
  /** 0, 0.5 or 1. */
  points: number;
}
interface PlannedAbsence extends Absence {
  round: number;
  /** The standings have its points already, as the imported report file did. */
  counted?: true;
}
interface RoundBoard {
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
interface TournamentRound {
  /** From 1. */
  number: number;
  bye: number | null;
  /** In place of `bye`, in a knockout's first round. */
  byes?: number[];
  /** A player who is named nowhere in a round scores nothing in it. */
  absent: Absence[];
  boards: RoundBoard[];
}
interface Standing {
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
interface Match {
  /** The upper and the lower. Null for a place that is not decided yet, or that is empty because of a bye. */
  players: (number | null)[];
  bye: boolean;
  /** The numbers of its boards in that round. */
  boards: number[];
  winner: number | null;
}
/** A challenge on a ladder that has no answer yet. */
interface LadderChallenge {
  id: number;
  from: number;
  to: number;
  /** When `to` forfeits. */
  expiresAt: string;
}
/** Whom a token stands for: the organiser, or a player by her id. */
type Participant = "organiser" | number;
interface TournamentSummary {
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
interface MemberEntry {
  player: number;
  withdrawn: boolean;
  /** The latest round, or 0 before the start. An arena or a ladder has one. */
  round: number;
  /** Her board in that round, while it has no result. */
  board: number | null;
  /** Hers on a ladder, made or received. */
  challenge: LadderChallenge | null;
}
interface MemberTournament extends TournamentSummary {
  /** Null for an event that she could enter. */
  entry: MemberEntry | null;
}
interface Tournament extends TournamentSummary, EventDetails {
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
type NewPlayer = PlayerDetails &
  (
    | {
        name: string;
        rating?: number | null;
      }
    | {
        member: string;
      }
  );
/** What an event's games share with any other game. */
type GameSettings = Omit<NewGame, "white" | "black" | "shuffle">;
interface NewTournament extends GameSettings, EventDetails {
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
interface TournamentSecret {
  token: string;
  url: string;
  /** The link works for as long as the tournament shows the same number. */
  linkNumber: number;
}
interface PlayerSecret extends TournamentSecret {
  id: number;
}
interface CreatedTournament {
  tournament: Tournament;
  url: string;
  organiser: TournamentSecret;
  players: PlayerSecret[];
}
interface EnteredPlayer {
  tournament: Tournament;
  player: PlayerSecret;
}
interface TournamentChange extends EventDetails {
  entriesOpen?: boolean;
  name?: string;
  /** The number of rounds paired so far ends the event early. */
  roundCount?: number;
}
interface PlayerChange extends PlayerDetails {
  name?: string;
  rating?: number | null;
  withdrawn?: boolean;
}
/** Whoever is put out of this board takes the place of the player who comes to it. */
interface PairingChange {
  white?: number;
  black?: number;
  /** False takes the game to a real board, and true gives it a room. */
  online?: boolean;
  /** Allows the bye to go to a player who has had a point without playing already. */
  secondBye?: boolean;
}
/** A ladder's game that was played on a real board. */
interface PlayedGame {
  white: number;
  black: number;
  result: BoardResult;
}
interface TournamentPage {
  tournaments: TournamentSummary[];
  /** Null on the last page. */
  cursor: string | null;
}
/** What a small board needs of a game. */
interface BoardPosition {
  game: string;
  /** The game's own `seq`. */
  seq: number;
  fen: string;
  ply: number;
  lastMove: {
    uci: string;
    san: string;
  } | null;
  clock: Clock | null;
}
/** What the owner says of her club. All of it is public, and her words are plain text. */
interface Club {
  /** Once it has one, the home page is the club's. */
  name: string | null;
  /** The language of its pages. With null, each visitor gets her browser's. */
  language: string | null;
  /** As `#rrggbb`. */
  color: string | null;
  /** A PNG, JPEG or WebP picture, as a `data:` URL in base64. */
  logo: string | null;
  about: string;
  legalNotice: string;
  privacy: string;
  /** The ids of the tournaments that the home page leads to. */
  events: string[];
}
declare const PATTERN_KEYS: readonly [
  "palindromes",
  "primes",
  "squares",
  "triangular",
  "fibonacci",
  "powers-of-two",
  "multiples-of-seven",
  "rising-digits",
];
type PatternKey = (typeof PATTERN_KEYS)[number];
interface QuizSettings {
  month: string;
  pattern: PatternKey;
  tries: number;
  attempts: number;
}
/** How a month's quiz went. */
interface QuizResults extends QuizSettings {
  /** How many made a guess. */
  visitors: number;
  /** How many numbers they tried. */
  tried: number;
  /** How many named the pattern. */
  solved: number;
  /** The patterns that were named, the commonest first. */
  named: {
    pattern: PatternKey;
    visitors: number;
  }[];
}
/** Whom a door lets through, from the widest to the narrowest. Each includes those after it. */
declare const ACCESS_LEVELS: readonly ["anyone", "members", "owner"];
type AccessLevel = (typeof ACCESS_LEVELS)[number];
/** What the owner allows on the whole server. */
interface Doors {
  startGames: AccessLevel;
  /** Whether the public may see members' names and their ranking. */
  publicMembers: boolean;
  /** Whether visitors may play the bots that are online. */
  publicBots: boolean;
}
/** What the owner allows under one label. */
interface LabelDoors {
  label: string;
  addGames: AccessLevel;
  listUnlisted: AccessLevel;
  /** Whether strangers also see its unlisted imports and events' games. Left out of an answer if not. */
  listImports?: boolean;
}
interface ImportOptions {
  label?: string;
  visibility?: Visibility;
  dryRun?: boolean;
  /** Duplicates take the file's comments, glyphs and variations. */
  replace?: boolean;
  /** Of bytes, such as `windows-1251`. Without it, it is detected. */
  encoding?: string;
  /** The file's letters for king, queen, rook, bishop and knight, such as `KDTLS`. */
  pieceLetters?: string;
}
interface ImportedGame {
  /** For a duplicate, the stored game's. Null for a game that a dry run would store. */
  id: string | null;
  ply: number;
  fen: string;
  /** Only for a new game in a dry run: equal for copies of one game, even in different requests. */
  fingerprint?: string;
}
interface FailedImport {
  error: Refusal<string> & {
    line: number;
    move?: string;
  };
}
interface ImportReport {
  imported: number;
  duplicates: number;
  failed: number;
  /** In the file's order. */
  games: (ImportedGame | FailedImport)[];
}
/** A webhook that the receiver did not take, at least at first. */
interface WebhookFailure {
  /** Its `webhook-id`. */
  id: string;
  type: string;
  /** The id of the game or tournament that it is about. */
  subject: string;
  /** What went wrong last, in English. */
  error: string;
  attempts: number;
  failedAt: string;
  /** Null unless a later attempt got through. */
  deliveredAt: string | null;
}
interface WebhookStatus {
  /** Whether webhooks are being sent. */
  enabled: boolean;
  /** What is wrong with the server's settings, in English. */
  problem: string | null;
  /** The newest first. */
  failures: WebhookFailure[];
}
/** The owner's calls about games, history, webhooks, the doors and the quiz. Each is safe to repeat. */
declare class OwnerClient {
  #private;
  constructor(server: string, ownerKey?: string);
  /** A server with no usable key refuses with the reason `owner-key-unset` or `owner-key-too-short`. */
  checkKey(): Answer<void>;
  /** For the server's own pages, which then send `OWNER_STAND_IN` in place of the key. */
  startSession(): Answer<void>;
  endSession(): Answer<void>;
  /** Adds the games of a PGN file, as text or bytes, in one request. */
  importGames(pgn: string | Uint8Array<ArrayBuffer>, options?: ImportOptions): Answer<ImportReport>;
  deleteGame(id: string): Answer<void>;
  /** Deletes a label's or a player's games, in as many requests as it takes, and counts them. */
  deleteGames(
    { label, player, loose }: Pick<GameFilters, "label" | "player" | "loose">,
    onProgress?: (deleted: number) => void,
  ): Answer<number>;
  /** Ends a game, or corrects its result. */
  setResult(id: string, score: Score): Answer<Game>;
  /** Gives a player a new link, and ends the old one. */
  reissueSeat(
    id: string,
    color: Color,
  ): Answer<{
    token: string;
    url: string;
  }>;
  /** `{}` makes the player anonymous. */
  renamePlayer(id: string, color: Color, player: Player): Answer<Game>;
  getWebhooks(): Answer<WebhookStatus>;
  getClub(): Answer<Club>;
  /** A field that is left out stays as it is. */
  setClub(changes: Partial<Club>): Answer<Club>;
  getBackupStatus(): Answer<BackupStatus>;
  getDoors(): Answer<Doors>;
  /** A door that is left out stays as it is. */
  setDoors(doors: Partial<Doors>): Answer<Doors>;
  /** The labels whose doors have been changed. */
  listLabelDoors(): Answer<{
    labels: LabelDoors[];
  }>;
  setLabelDoors(doors: LabelDoors): Answer<LabelDoors>;
  /** A month is `yyyy-mm`, in UTC. */
  getQuizResults(month: string): Answer<QuizResults>;
  /** A new pattern clears what that month's visitors have tried. */
  setQuizMonth({ month, ...json }: QuizSettings): Answer<QuizSettings>;
  /** Deletes the guesses of the months before this one, or before the current one, and counts them. */
  purgeQuizGuesses(before?: string): Answer<number>;
}
interface LiveTournamentOptions extends ChannelOptions {
  /** A player's or her member token, the organiser's, or the owner key. */
  readonly token?: string;
  /** Whether to get every move of the latest round. Each costs the server a request. */
  readonly boards?: boolean;
}
interface LiveTournamentEvents {
  /** `tournament` or `you` has changed. */
  change: Tournament;
  position: BoardPosition;
  /** For the organiser: the ids of the players who have the event open. */
  presence: readonly number[];
  connection: Connection;
  /** The token was refused or has been replaced, or the tournament cannot be watched at all. */
  error: ClientError;
}
/** A tournament that keeps itself up to date over one socket, through any loss of the connection. */
declare class LiveTournament {
  #private;
  constructor(server: string, id: string, options?: LiveTournamentOptions);
  /** Null until the first snapshot. */
  get tournament(): Tournament | null;
  /** Whose the token is, once the server has accepted it. */
  get you(): Participant | null;
  get online(): readonly number[];
  get connection(): Connection;
  position(game: string): BoardPosition | null;
  /** A game's clocks now, counted down from the server's last reading. */
  clock(game: string): Clock | null;
  /** Turn it off while no board is on the screen: rooms relay moves only while somebody watches. */
  watchBoards(boards: boolean): void;
  /** Returns the function that stops listening. */
  on<Name extends keyof LiveTournamentEvents>(
    name: Name,
    listener: (value: LiveTournamentEvents[Name]) => void,
  ): () => void;
  close(): void;
}
/** The calls about tournaments. */
declare class TournamentClient {
  #private;
  constructor(server: string, options?: ClientOptions);
  create(tournament: NewTournament): Answer<CreatedTournament>;
  /** Makes an event over the board from the bytes of FIDE's report file. */
  import(
    bytes: Uint8Array<ArrayBuffer>,
    query?: {
      encoding?: string;
    },
  ): Answer<CreatedTournament>;
  list(page?: { limit?: number; cursor?: string }): Answer<TournamentPage>;
  /** Its games stay in history. */
  delete(id: string): Answer<void>;
  /** Ends the organiser's old link. */
  reissueOrganiser(id: string): Answer<TournamentSecret>;
  /** With a token, the answer says whose it is. */
  get(id: string, token?: string): Answer<Tournament>;
  fileUrl(id: string, file: "report.trf" | "games.pgn" | "standings.csv"): string;
  /** The organiser's calls, with her token or else the owner key. */
  organise(id: string, token?: string | undefined): Organiser;
  /** A player's own calls, with her token or her member token. */
  play(id: string, token: string): TournamentPlayerClient;
  connect(id: string, options?: LiveTournamentOptions): LiveTournament;
}
/** Every call is safe to repeat, and is tried again after an outage. */
declare class ParticipantClient {
  #private;
  constructor(server: string, id: string, token: string | undefined);
  /** Puts a player in an arena's queue for one game, or pauses her. */
  setReady(player: number, isReady: boolean): Answer<Tournament>;
  /** On a ladder. Only the organiser needs to say who challenges. */
  challenge(to: number, from?: number): Answer<Tournament>;
  acceptChallenge(id: number): Answer<Tournament>;
  withdrawChallenge(id: number): Answer<Tournament>;
  /** The text of FIDE's report file. The organiser's has the birth dates. */
  report(): Answer<string>;
  protected call<Value>(method: Call["method"], path: string, json?: object): Answer<Value>;
}
declare class TournamentPlayerClient extends ParticipantClient {
  /** For a member, in an event that is open for entries. */
  enter(): Answer<Tournament>;
  withdraw(): Answer<Tournament>;
}
/** Runs one tournament. */
declare class Organiser extends ParticipantClient {
  /** Starts an arena, or the first round. */
  start(): Answer<Tournament>;
  /** A Swiss or a round robin ends with the round that it is in. */
  end(): Answer<Tournament>;
  change(change: TournamentChange): Answer<Tournament>;
  /** Without `absent`, the planned absences hold. */
  startRound(round: number, absent?: Absence[]): Answer<Tournament>;
  undoRound(round: number): Answer<Tournament>;
  setResult(round: number, board: number, result: BoardResult): Answer<Tournament>;
  clearResult(round: number, board: number): Answer<Tournament>;
  setPairing(round: number, board: number, change: PairingChange): Answer<Tournament>;
  /** In a knockout, after a draw or a double forfeit. Null takes it back. */
  nameWinner(round: number, board: number, player: number | null): Answer<Tournament>;
  /** On a ladder. Pass the same `key` when you try again, and the game counts once. */
  recordGame(game: PlayedGame, key?: string): Answer<Tournament>;
  /** In an arena or on a ladder. */
  correctGame(board: number, result: BoardResult): Answer<Tournament>;
  removeGame(board: number): Answer<Tournament>;
  clearAbsence(round: number, player: number): Answer<Tournament>;
  /** For a later round, or one that has been paired without her. */
  setAbsence(round: number, { player, points }: Absence): Answer<Tournament>;
  /** `token` becomes the player's. Pass the same one when you try again, and she enters once. */
  addPlayer(player: NewPlayer, token?: string): Answer<EnteredPlayer>;
  changePlayer(player: number, change: PlayerChange): Answer<Tournament>;
  /** Ends her old link, in the game that she is playing too. */
  reissuePlayer(player: number): Answer<PlayerSecret>;
}
/** Glicko-2, rounded. `games` counts the rated ones. */
interface Rating {
  rating: number;
  deviation: number;
  games: number;
  /** Until her fifth rated game, unless she was given a starting rating. */
  provisional: boolean;
}
interface NewMember {
  name: string;
  /** Unique without regard to case. */
  username?: string | null;
  /** The member's id on a site with its own logins. */
  externalId?: string | null;
  bot?: boolean;
  /** Her starting rating. It can be set until her first rated game. */
  rating?: number | null;
  /** The id of a group, in which she is then a pupil. */
  group?: string;
}
type MemberChanges = Partial<Omit<NewMember, "bot" | "group">>;
interface Member {
  id: string;
  name: string;
  username: string | null;
  /** Shown only to the owner and to the member herself. */
  externalId?: string | null;
  bot: boolean;
  rating: Rating;
}
/** A member, and a new token with the link that holds it. It is shown only this once. */
interface MemberLink {
  member: Member;
  token: string;
  url: string;
  /** To type in place of opening the link. */
  code: string;
}
/** A member who was removed, and whose name is still in her games. */
interface RemovedMember {
  id: string;
  name: string;
  removedAt: string;
}
interface PageRequest {
  limit?: number;
  cursor?: string;
}
interface MemberFilters extends PageRequest {
  username?: string;
  bot?: boolean;
}
interface MemberPage {
  members: Member[];
  /** Null on the last page. */
  cursor: string | null;
}
interface Ranking {
  ranking: {
    rank: number;
    member: Member;
  }[];
  cursor: string | null;
}
/** `lastMove` is in UCI. */
type GameWithoutMoves = Omit<Game, "moves"> & {
  lastMove: string | null;
};
type UnfinishedGame = GameWithoutMoves & {
  you: Color;
};
interface MemberHome {
  member: Member;
  /** Her turn first. */
  games: UnfinishedGame[];
  /** Her unfinished events, and those that she could enter. */
  tournaments: MemberTournament[];
}
interface PastGame extends GameSummary {
  you: Color;
  endedAt: string;
  /** Null if the game was not rated. */
  ratingChange: number | null;
}
interface PastGamePage {
  games: PastGame[];
  /** The newest of her events that have ended. Only the first page has them. */
  tournaments?: {
    id: string;
    name: string;
  }[];
  cursor: string | null;
}
/** A game that two members played on a real board. */
interface NewResult {
  /** Members' ids. */
  white: string;
  black: string;
  result: "1-0" | "1/2-1/2" | "0-1";
  /** `yyyy-mm-dd`. */
  playedOn?: string;
  /** Any random text. With it, a repeated request records the game once. */
  key?: string;
}
interface RecordedResult {
  game: Game;
  /** With their new ratings. */
  white: Member;
  black: Member;
}
interface RatingHistory {
  /** The rating after each rated game, oldest first. */
  history: {
    game: string;
    at: string;
    rating: number;
    change: number;
  }[];
}
declare const CHALLENGE_STATUSES: readonly [
  "pending",
  "accepted",
  "declined",
  "cancelled",
  "expired",
];
type ChallengeStatus = (typeof CHALLENGE_STATUSES)[number];
/** Codes and not free text, so that each reads in any language and none is rude. */
declare const DECLINE_REASONS: readonly [
  "generic",
  "later",
  "too-fast",
  "too-slow",
  "time-control",
  "rated",
  "casual",
  "standard",
  "variant",
  "no-bot",
  "only-bot",
];
type DeclineReason = (typeof DECLINE_REASONS)[number];
interface NewChallenge {
  /** A member's id. */
  opponent: string;
  /** The challenger's. */
  color?: Color | "random";
  variant?: Variant;
  /** House rules, in place of `variant`. */
  rules?: Rules;
  fen?: string;
  timeControl?: TimeControl | null;
  visibility?: Visibility;
  label?: string | null;
  rated?: boolean;
  /** Who a visitor is. A member plays under her own name. */
  player?: Player;
}
interface Challenge {
  /** Once it is accepted, also the id of its game. */
  id: string;
  status: ChallengeStatus;
  /** A visitor has no id. */
  challenger:
    | Member
    | {
        id: null;
        name: string | null;
      };
  opponent: Member;
  /** The challenger's colour as she asked for it. */
  color: Color | "random";
  /** The challenger's colour as it was drawn. */
  seat: Color;
  variant: Variant;
  /** Present when `variant` is `custom`. */
  rules?: Rules;
  initialFen: string;
  timeControl: TimeControl | null;
  rated: boolean;
  declineReason: DeclineReason | null;
  createdAt: string;
  expiresAt: string;
}
interface CreatedChallenge {
  challenge: Challenge;
  /** For a visitor. It reads and cancels the challenge, and then plays her seat. */
  token?: string;
}
interface ChallengeLists {
  incoming: Challenge[];
  outgoing: Challenge[];
}
declare const ROLES: readonly ["pupil", "teacher"];
type Role = (typeof ROLES)[number];
interface Group {
  id: string;
  name: string;
}
interface GroupWithMembers extends Group {
  members: {
    member: Member;
    role: Role;
  }[];
}
/** What goes on in a group now. */
interface Lesson {
  /** Its pupils' unfinished games, newest first. */
  games: GameSummary[];
  /** The ids of the pupils whose own page is open, if that was asked. */
  present?: string[];
}
/** An unfinished game. With a running clock, its position can be some minutes old. */
interface HomeGame extends GameSummary {
  you: Color;
  /** Never true with a running clock, since those moves do not reach her home. */
  isYourMove: boolean;
  /** While it is her move in a days-a-move game: when her time runs out. */
  moveBy: string | null;
  tournament?: TournamentBoard;
}
interface Home {
  member: Member;
  /** Her move first, and then whichever has waited longest. */
  games: HomeGame[];
  challenges: ChallengeLists;
  tournaments: MemberTournament[];
  /** Her role in each of her groups, by its id. */
  groups: Readonly<Record<string, Role>>;
}
/** A browser's `PushSubscription` as JSON, and the language to write to it in. */
interface NewSubscription {
  endpoint: string;
  keys: {
    p256dh: string;
    auth: string;
  };
  lang?: string;
}
interface NewHomework {
  readonly title: string;
  /** PGN or CSV text. */
  readonly puzzles: string;
  /** A day or a time in ISO 8601. Later attempts still count. */
  readonly due?: string | null;
}
interface HomeworkSummary {
  readonly id: string;
  readonly group: string;
  readonly title: string;
  readonly due: string | null;
  readonly createdAt: string;
  readonly puzzleCount: number;
}
/** How one pupil has done on one puzzle. It stays as it is once she has solved it, or seen the solution. */
interface PuzzleResult {
  readonly tried: boolean;
  readonly solved: boolean;
  /** The same mistake counts once. */
  readonly mistakes: number;
  readonly hints: number;
  readonly sawSolution: boolean;
  /** For each mistake, her own moves in UCI, of which the last is the wrong one. */
  readonly wrong: string[][];
}
interface Homework extends HomeworkSummary {
  /** As PGN, with the solutions. */
  readonly puzzles: string;
  /** Given to a pupil: her own, one for each puzzle. */
  readonly results?: PuzzleResult[];
}
/** A set as a pupil's home lists it. */
interface OwnHomework extends HomeworkSummary {
  readonly solved: number;
  /** Those that she has solved, or whose solution she has seen. */
  readonly finished: number;
}
interface HomeworkAttempt {
  /** From 0. */
  readonly puzzle: number;
  /** Her own, in UCI, from the puzzle's start. */
  readonly moves: readonly string[];
  /** All that she has had for this puzzle so far. */
  readonly hints?: number;
  readonly sawSolution?: boolean;
}
interface PupilResults {
  readonly member: string;
  readonly name: string;
  readonly puzzles: PuzzleResult[];
}
interface GameLink {
  /** The server's origin. */
  readonly server: string;
  readonly id: string;
  readonly token?: string;
  readonly invite?: string;
  /** The language that the page opens in. Without it, the browser's. */
  readonly lang?: string;
}
/** A secret goes in the fragment, which a browser sends to no server and so to no log. */
export declare function formatGameLink({ server, id, token, invite, lang }: GameLink): string;
/** Reads `https://server/play/{id}`, with or without `#token=...` or `#invite=...`. */
export declare function parseGameLink(link: string): GameLink | null;
/** The calls about groups. Pupils are added by `MemberClient`, with a `group`. */
export declare class GroupClient {
  #private;
  /** `bearer` is the owner key or a teacher's token. */
  constructor(server: string, bearer: string);
  /** All of them for the owner, and her own for a teacher. */
  list(): Answer<{
    groups: Group[];
  }>;
  get(id: string): Answer<GroupWithMembers>;
  lesson(
    id: string,
    query?: {
      present?: boolean;
    },
  ): Answer<Lesson>;
  rename(id: string, name: string): Answer<Group>;
  takeOut(id: string, member: string): Answer<void>;
  create(name: string): Answer<Group>;
  setRole(id: string, member: string, role: Role): Answer<GroupWithMembers>;
  movePupils(id: string, to: string): Answer<GroupWithMembers>;
  /** `erase` removes and erases the pupils who are in no other group. */
  delete(
    id: string,
    query?: {
      erase?: boolean;
    },
  ): Answer<void>;
}
/** Homework, as a pupil or a teacher with her member's token, or as the owner with the key. */
export declare class HomeworkClient {
  #private;
  constructor(server: string, token: string);
  set(group: string, json: NewHomework): Answer<HomeworkSummary>;
  list(group: string): Answer<{
    homework: HomeworkSummary[];
  }>;
  listOwn(): Answer<{
    homework: OwnHomework[];
  }>;
  get(id: string): Answer<Homework>;
  attempt(
    id: string,
    json: HomeworkAttempt,
  ): Answer<{
    solved: boolean;
  }>;
  results(id: string): Answer<{
    pupils: PupilResults[];
  }>;
  change(id: string, json: Partial<Omit<NewHomework, "puzzles">>): Answer<HomeworkSummary>;
  delete(id: string): Answer<unknown>;
  /** Calls `changed` whenever the results are worth reading again. Returns the function that stops it. */
  watch(id: string, changed: () => void, options?: ChannelOptions): () => void;
}
/** Listeners by the name of an event. `Events` gives each name the type of its value. */
declare class Emitter<Events> {
  #private;
  /** Returns the function that stops listening. */
  on<Name extends keyof Events>(name: Name, listener: (value: Events[Name]) => void): () => void;
  emit<Name extends keyof Events>(name: Name, value: Events[Name]): void;
}
interface LiveHomeEvents {
  /** The whole home, after each change and each loss of the connection. */
  home: Home;
  /** Something else of hers is worth reading again, such as `homework`. */
  changed: string;
  /** The connection is lost, and will be opened again. */
  lost: undefined;
  /** It has closed for good, as when her token is revoked. */
  error: ClientError;
}
/** A member's home, kept up to date over one socket. While its page is in view she gets no push. */
export declare class LiveHome extends Emitter<LiveHomeEvents> {
  #private;
  constructor(server: string, token: string, options?: ChannelOptions);
  close(): void;
}
type SignInRequest = (
  | {
      code: string;
    }
  | {
      token: string;
    }
) & {
  /** Whether one of the server's own pages keeps the sign-in in a cookie. By default it does. */
  remember?: boolean;
};
interface SignedIn {
  member: Member;
  token: string;
}
/** The calls about members and challenges, all made with one secret. */
export declare class MemberClient {
  #private;
  readonly server: string;
  /** `bearer` is the owner key, a member's token, or the token of a visitor's challenge. */
  constructor(server: string, bearer?: string);
  add(member: NewMember): Answer<MemberLink>;
  /** Up to `MEMBER_LIMITS.batch` at once. All are added, or none. */
  addMany(members: NewMember[]): Answer<{
    members: MemberLink[];
  }>;
  change(id: string, json: MemberChanges): Answer<Member>;
  /** `erase` also takes her name out of her games, even if she was removed earlier. */
  remove(
    id: string,
    query?: {
      erase?: boolean;
    },
  ): Answer<void>;
  /** Those who were removed and not erased. */
  removed(): Answer<{
    members: RemovedMember[];
  }>;
  /** Rates a game that two members played on a real board. */
  recordResult(json: NewResult): Answer<RecordedResult>;
  issueToken(id: string): Answer<MemberLink>;
  revokeTokens(id: string): Answer<void>;
  get(id: string): Answer<Member>;
  list(query?: MemberFilters): Answer<MemberPage>;
  ranking(query?: PageRequest): Answer<Ranking>;
  /** Gives the member whose code or token this is, and her token. */
  signIn(json: SignInRequest): Answer<SignedIn>;
  /** For the server's own pages, which keep a sign-in in a cookie. */
  signOut(): Answer<void>;
  me(): Answer<MemberHome>;
  pastGames(query?: PageRequest): Answer<PastGamePage>;
  ratingHistory(): Answer<RatingHistory>;
  /** The `applicationServerKey` for her browser's subscription to Web Push. */
  pushKey(): Answer<{
    publicKey: string;
  }>;
  subscribe(json: NewSubscription): Answer<void>;
  unsubscribe(endpoint: string): Answer<void>;
  /** A game in which she can give herself a seat, as `{ member: id }`. */
  createGame(json: NewGame): Answer<CreatedGame>;
  /** Takes a seat as herself. Her own token then plays it. */
  joinGame(
    id: string,
    json?: Pick<JoinRequest, "invite" | "color">,
  ): Answer<Omit<JoinedGame, "token">>;
  challenges(): Answer<ChallengeLists>;
  acceptChallenge(id: string): Answer<Challenge>;
  declineChallenge(id: string, reason?: DeclineReason): Answer<Challenge>;
  onlineBots(): Answer<{
    bots: Member[];
  }>;
  challenge(json: NewChallenge): Answer<CreatedChallenge>;
  getChallenge(id: string): Answer<Challenge>;
  cancelChallenge(id: string): Answer<Challenge>;
}
/** One Rookery server. */
export declare class RookeryClient extends GameClient {
  /** The calls that need `ownerKey`. */
  readonly owner: OwnerClient;
  readonly tournaments: TournamentClient;
  constructor(server: string, options?: ClientOptions);
}
export type {
  AccessLevel,
  Answer,
  BoardPosition,
  BoardResult,
  Challenge,
  ChallengeLists,
  ClientError,
  ClientOptions,
  Clock,
  Club,
  Color,
  Command,
  CommandAnswer,
  Connection,
  CreatedChallenge,
  CreatedGame,
  CreatedTournament,
  DeclineReason,
  Doors,
  Game,
  GameFilters,
  GameLink,
  GamePage,
  GameResult,
  GameSummary,
  Group,
  GroupWithMembers,
  Home,
  HomeGame,
  Homework,
  HomeworkAttempt,
  HomeworkSummary,
  ImportOptions,
  ImportReport,
  JoinedGame,
  JoinRequest,
  LabelDoors,
  LiveEvents,
  LiveGame,
  LiveTournament,
  Member,
  MemberHome,
  MemberLink,
  MemberPage,
  Move,
  NewChallenge,
  NewGame,
  NewHomework,
  NewMember,
  NewTournament,
  Organiser,
  OwnHomework,
  PastGamePage,
  Player,
  PupilResults,
  PuzzleResult,
  QuizResults,
  Ranking,
  RatingHistory,
  Result,
  Role,
  Rules,
  SeekRequest,
  Standing,
  State,
  TimeControl,
  Tournament,
  TournamentSummary,
  Variant,
};
