import { COLORS, type Color, opposite } from "../../protocol/chess.ts";
import { type Refusal, refuse } from "../../protocol/errors.ts";
import type { Player } from "../../protocol/game.ts";
import type { Member } from "../../protocol/members.ts";
import { ok, type Result } from "../../protocol/result.ts";
import type { Joined } from "./events.ts";
import { GAME_OVER, SAME_MEMBER } from "./refusals.ts";
import {
  freeSeats,
  maskedMember,
  type Occupant,
  person,
  seatedMember,
  seatOfToken,
} from "./seats.ts";
import type { GameState } from "./state.ts";

export interface Join {
  readonly player: Player;
  /** For a member, her `memberKey`. */
  readonly tokenHash: string;
  readonly member?: Pick<Member, "id" | "name" | "username">;
  /** Whether that member's name must be kept from strangers. */
  readonly isPrivate?: boolean;
  /** For a pupil: the only members to whom she is no stranger. */
  readonly knownTo?: readonly string[];
  readonly inviteHash?: string;
  readonly color?: Color;
}

/** `event` is null when the same join has been made before. */
export function decideJoin(
  game: GameState,
  join: Join,
  now: number,
): Result<{ color: Color; event: Joined | null }, Refusal> {
  const held = seatOfToken(game.seats, join.tokenHash);
  if (held.ok && asksFor(game, join, held.value)) return ok({ color: held.value, event: null });
  if (game.result) return GAME_OVER;

  const seat = join.inviteHash ? invitedSeat(game, join) : openSeat(game, join);
  if (!seat.ok) return seat;
  if (held.ok && join.member) return SAME_MEMBER;
  if (held.ok) {
    return refuse(
      "invalid-request",
      "That token belongs to the other seat. Pick a new one.",
      "token-in-use",
    );
  }
  const player = occupantFor(game, join, seat.value);
  return ok({ color: seat.value, event: { type: "join", at: now, by: seat.value, player } });
}

/** A stranger may have made the game, or be in a seat that was open to anyone. */
function occupantFor({ settings, seats }: GameState, join: Join, color: Color): Occupant {
  if (!join.member) return person(join.player, join.tokenHash);
  const isOpen = COLORS.some((each) => seats[each].access === "open");
  const { access, player } = seats[opposite(color)];
  const opponent = player?.member;
  // A pupil is named only in a game that one of her groups has made, and that no list has shown.
  const isGroupsOwn = access === "assigned" && settings.visibility !== "public";
  const meetsStranger = join.knownTo
    ? !(isGroupsOwn && join.knownTo.includes(opponent ?? ""))
    : !settings.startedBy || (isOpen && (!opponent || player?.masked));
  return join.isPrivate && meetsStranger ? maskedMember(join.member) : seatedMember(join.member);
}

function asksFor(game: GameState, join: Join, color: Color): boolean {
  const { access, inviteHash } = game.seats[color];
  return access !== "assigned" && inviteHash === join.inviteHash && (join.color ?? color) === color;
}

function invitedSeat(game: GameState, join: Join): Result<Color, Refusal> {
  const color = COLORS.find((each) => game.seats[each].inviteHash === join.inviteHash);
  if (!color) return refuse("unauthorized", "That invite is not for this game.", "wrong-invite");
  if (game.seats[color].player) {
    return refuse("seat-taken", "That invite has been used already.", "invite-spent");
  }
  if (join.color && join.color !== color) {
    const detail = `That invite is for ${color}. Leave out "color".`;
    return refuse("invalid-request", detail, "invite-for-other-color", { color });
  }
  return ok(color);
}

function openSeat(game: GameState, join: Join): Result<Color, Refusal> {
  const wanted = (color: Color): boolean => (join.color ?? color) === color;
  const color = freeSeats(game.seats, "open").find(wanted);
  if (color) return ok(color);
  // Whoever lost the race for an open seat is told so, not asked for an invite.
  const wasOpen = COLORS.some((each) => wanted(each) && game.seats[each].access === "open");
  if (!wasOpen && freeSeats(game.seats, "invite").some(wanted)) {
    return refuse(
      "unauthorized",
      'This seat needs an invite. Send it as "invite".',
      "missing-invite",
    );
  }
  return refuse(
    "seat-taken",
    "Someone has that seat already. You can still watch.",
    "no-free-seat",
  );
}
