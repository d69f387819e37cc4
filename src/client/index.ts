import { type ClientOptions, GameClient } from "./games.ts";
import { OwnerClient } from "./owner.ts";
import { TournamentClient } from "./tournaments.ts";

export type { Color, GameResult, Variant } from "../protocol/chess.ts";
export type { Club } from "../protocol/club.ts";
export type { QuizResults } from "../protocol/desk.ts";
export type { AccessLevel, Doors, LabelDoors } from "../protocol/doors.ts";
export type {
  Clock,
  Command,
  Game,
  GameSummary,
  Move,
  Player,
  State,
  TimeControl,
} from "../protocol/game.ts";
export type { Group, GroupWithMembers, Role } from "../protocol/groups.ts";
export type { Home, HomeGame } from "../protocol/home.ts";
export type {
  Homework,
  HomeworkAttempt,
  HomeworkSummary,
  NewHomework,
  OwnHomework,
  PupilResults,
  PuzzleResult,
} from "../protocol/homework.ts";
export type { ImportOptions, ImportReport } from "../protocol/imports.ts";
export { formatGameLink, type GameLink, parseGameLink } from "../protocol/links.ts";
export type {
  Challenge,
  ChallengeLists,
  CreatedChallenge,
  DeclineReason,
  Member,
  MemberHome,
  MemberLink,
  MemberPage,
  NewChallenge,
  NewMember,
  PastGamePage,
  Ranking,
  RatingHistory,
} from "../protocol/members.ts";
export type {
  CommandAnswer,
  CreatedGame,
  GameFilters,
  GamePage,
  JoinedGame,
  JoinRequest,
  NewGame,
  SeekRequest,
} from "../protocol/requests.ts";
export type { Result } from "../protocol/result.ts";
export type { Rules } from "../protocol/rules.ts";
export type {
  BoardPosition,
  BoardResult,
  CreatedTournament,
  NewTournament,
  Standing,
  Tournament,
  TournamentSummary,
} from "../protocol/tournament.ts";
export type { ClientOptions } from "./games.ts";
export { GroupClient } from "./groups.ts";
export { HomeworkClient } from "./homework.ts";
export type { Answer, ClientError } from "./http.ts";
export { newToken } from "./http.ts";
export type { Connection, LiveEvents, LiveGame } from "./live-game.ts";
export { LiveHome } from "./live-home.ts";
export type { LiveTournament } from "./live-tournament.ts";
export { MemberClient } from "./members.ts";
export type { Organiser } from "./tournaments.ts";

// A further group of calls is a module like games.ts, and a field of this class. A widget imports
// only the groups that it uses, so it does not download the others.
/** One Rookery server. */
export class RookeryClient extends GameClient {
  /** The calls that need `ownerKey`. */
  readonly owner: OwnerClient;
  readonly tournaments: TournamentClient;

  constructor(server: string, options: ClientOptions = {}) {
    super(server, options);
    this.owner = new OwnerClient(server, options.ownerKey);
    this.tournaments = new TournamentClient(server, options);
  }
}
