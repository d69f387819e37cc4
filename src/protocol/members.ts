import type { Color, Variant } from "./chess.ts";
import type { Game, GameSummary, Player, TimeControl, Visibility } from "./game.ts";
import type { Rules } from "./rules.ts";
import { DAY, MINUTE, SECOND } from "./time.ts";
import type { MemberTournament } from "./tournament.ts";

export const MEMBER_LIMITS = {
  /** A member's newest tokens that work. */
  tokens: 20,
  /** Members added by one request. */
  batch: 100,
  perPage: 100,
  externalIdCharacters: 200,
  /** With this many, a member gets no new game except by a rematch or in a tournament. */
  unfinishedGames: 100,
  /** Of those in her home. */
  gamesShown: 300,
  /** Her home's open sockets. */
  pages: 20,
  /** Her browsers that get Web Push. */
  subscriptions: 10,
  /** Unanswered challenges from one member, or from all visitors to one bot. */
  pendingChallenges: 20,
  /** How long a challenge waits for its answer, in milliseconds. */
  challengeLife: 7 * DAY,
  visitorChallengeLife: 5 * MINUTE,
  /** Of a challenge to a bot, if its clock is in minutes. */
  botChallengeLife: 20 * SECOND,
  ratingHistory: 500,
  removedListed: 1_000,
  lowestRating: 100,
  highestRating: 4_000,
} as const;

/** Glicko-2, rounded. `games` counts the rated ones. */
export interface Rating {
  rating: number;
  deviation: number;
  games: number;
  /** Until her fifth rated game, unless she was given a starting rating. */
  provisional: boolean;
}

export interface NewMember {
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

export type MemberChanges = Partial<Omit<NewMember, "bot" | "group">>;

export interface Member {
  id: string;
  name: string;
  username: string | null;
  /** Shown only to the owner and to the member herself. */
  externalId?: string | null;
  bot: boolean;
  rating: Rating;
}

/** A member, and a new token with the link that holds it. It is shown only this once. */
export interface MemberLink {
  member: Member;
  token: string;
  url: string;
  /** To type in place of opening the link. */
  code: string;
}

/** A member who was removed, and whose name is still in her games. */
export interface RemovedMember {
  id: string;
  name: string;
  removedAt: string;
}

export interface PageRequest {
  limit?: number;
  cursor?: string;
}

export interface MemberFilters extends PageRequest {
  username?: string;
  bot?: boolean;
}

export interface MemberPage {
  members: Member[];
  /** Null on the last page. */
  cursor: string | null;
}

export interface Ranking {
  ranking: { rank: number; member: Member }[];
  cursor: string | null;
}

/** `lastMove` is in UCI. */
export type GameWithoutMoves = Omit<Game, "moves"> & { lastMove: string | null };

export type UnfinishedGame = GameWithoutMoves & { you: Color };

export interface MemberHome {
  member: Member;
  /** Her turn first. */
  games: UnfinishedGame[];
  /** Her unfinished events, and those that she could enter. */
  tournaments: MemberTournament[];
}

export interface PastGame extends GameSummary {
  you: Color;
  endedAt: string;
  /** Null if the game was not rated. */
  ratingChange: number | null;
}

export interface PastGamePage {
  games: PastGame[];
  /** The newest of her events that have ended. Only the first page has them. */
  tournaments?: { id: string; name: string }[];
  cursor: string | null;
}

/** A game that two members played on a real board. */
export interface NewResult {
  /** Members' ids. */
  white: string;
  black: string;
  result: "1-0" | "1/2-1/2" | "0-1";
  /** `yyyy-mm-dd`. */
  playedOn?: string;
  /** Any random text. With it, a repeated request records the game once. */
  key?: string;
}

export interface RecordedResult {
  game: Game;
  /** With their new ratings. */
  white: Member;
  black: Member;
}

export interface RatingHistory {
  /** The rating after each rated game, oldest first. */
  history: { game: string; at: string; rating: number; change: number }[];
}

export const CHALLENGE_STATUSES = [
  "pending",
  "accepted",
  "declined",
  "cancelled",
  "expired",
] as const;
export type ChallengeStatus = (typeof CHALLENGE_STATUSES)[number];

/** Codes and not free text, so that each reads in any language and none is rude. */
export const DECLINE_REASONS = [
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
] as const;
export type DeclineReason = (typeof DECLINE_REASONS)[number];

export interface NewChallenge {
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

export interface Challenge {
  /** Once it is accepted, also the id of its game. */
  id: string;
  status: ChallengeStatus;
  /** A visitor has no id. */
  challenger: Member | { id: null; name: string | null };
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

export interface CreatedChallenge {
  challenge: Challenge;
  /** For a visitor. It reads and cancels the challenge, and then plays her seat. */
  token?: string;
}

export interface ChallengeLists {
  incoming: Challenge[];
  outgoing: Challenge[];
}

const MEMBER_TOKEN = /^member_([0-9a-f]{24})_([0-9a-f]{48})$/;

/** A token names its member, so that telling it from a seat's takes no look in the database. */
export function formatMemberToken(id: string, secret: string): string {
  return `member_${id}_${secret}`;
}

export function parseMemberToken(token: string): { id: string; secret: string } | null {
  const parts = MEMBER_TOKEN.exec(token);
  return parts && { id: parts[1], secret: parts[2] };
}

export function formatMemberLink(server: string, token: string): string {
  return new URL(`/me#token=${token}`, server).href;
}

/** What a seat knows a member by, in place of a token's hash. A hash is hex, so none can equal it. */
export function memberKey(id: string): string {
  return `member:${id}`;
}
