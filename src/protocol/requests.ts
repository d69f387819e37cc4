import type { ByColor, Color, Variant } from "./chess.ts";
import type {
  Game,
  GameSummary,
  Move,
  Player,
  SeatRequest,
  State,
  Status,
  TimeControl,
  Visibility,
} from "./game.ts";
import type { Rules } from "./rules.ts";

export interface NewGame {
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
export type SeatSecret = { token: string; url: string } | { invite: string; url: string } | null;

export interface CreatedGame {
  game: Game;
  url: string;
  seats: ByColor<SeatSecret>;
}

export interface JoinRequest {
  invite?: string;
  color?: Color;
  player?: Player;
  /** A token of the joiner's own choice, which makes the join safe to repeat. */
  token?: string;
}

export interface SeekRequest extends Omit<NewGame, "white" | "black" | "shuffle" | "rated"> {
  player?: Player;
  /** The ids of games not to join, such as the caller's own. */
  except?: string[];
}

export interface JoinedGame {
  game: Game;
  color: Color;
  token: string;
  url: string;
}

export interface CommandAnswer {
  /** Present when the command was a move. */
  move?: Move;
  state: State;
}

export interface GameFilters {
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

export interface GamePage {
  games: GameSummary[];
  /** Null on the last page. An earlier page can be short, or even empty. */
  cursor: string | null;
}
