// A member's live home: what its socket carries, and Web Push for when no page is open.
import type { Color } from "./chess.ts";
import type { Refusal } from "./errors.ts";
import type { GameSummary, TournamentBoard } from "./game.ts";
import type { Role } from "./groups.ts";
import type { ChallengeLists, Member } from "./members.ts";
import type { MemberTournament } from "./tournament.ts";

/** An unfinished game. With a running clock, its position can be some minutes old. */
export interface HomeGame extends GameSummary {
  you: Color;
  /** Never true with a running clock, since those moves do not reach her home. */
  isYourMove: boolean;
  /** While it is her move in a days-a-move game: when her time runs out. */
  moveBy: string | null;
  tournament?: TournamentBoard;
}

export interface Home {
  member: Member;
  /** Her move first, and then whichever has waited longest. */
  games: HomeGame[];
  challenges: ChallengeLists;
  tournaments: MemberTournament[];
  /** Her role in each of her groups, by its id. */
  groups: Readonly<Record<string, Role>>;
}

export type HomeClientMessage =
  { type: "hello"; token: string; inView: boolean } | { type: "view"; inView: boolean };

export type HomeServerMessage =
  | { type: "home"; home: Home }
  /** Something that is not part of `Home` is worth reading again, such as `homework`. */
  | { type: "changed"; topic: string }
  | { type: "ok" }
  | ({ type: "error" } & Refusal);

/** A browser's `PushSubscription` as JSON, and the language to write to it in. */
export interface NewSubscription {
  endpoint: string;
  keys: { p256dh: string; auth: string };
  lang?: string;
}

/** What a push message holds. */
export interface PushNotice {
  title: string;
  body: string;
  /** The page that a tap opens. */
  path: string;
  /** A notice replaces an earlier one with the same tag. */
  tag: string;
  lang: string;
}
