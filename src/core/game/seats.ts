import { type ByColor, COLORS, type Color } from "../../protocol/chess.ts";
import { type Refusal, refuse } from "../../protocol/errors.ts";
import type { Player } from "../../protocol/game.ts";
import { type Member, memberKey } from "../../protocol/members.ts";
import { ok, type Result } from "../../protocol/result.ts";
import { nickname, seatNickname } from "../players/players.ts";

export interface Occupant {
  readonly name: string | null;
  /** Null for an anonymous player, who is called WHITE or BLACK after the seat. */
  readonly nickname: string | null;
  readonly computer: number | null;
  readonly tokenHash: string | null;
  /** A member's id. Any of her tokens plays the seat. */
  readonly member?: string;
  /** Set when a member sits under her username, or no name, because a stranger may be watching. */
  readonly masked?: true;
}

/** One side's place in a game. */
export interface Seat {
  /** How the seat is, or was, to be taken. */
  readonly access: "assigned" | "invite" | "open";
  readonly inviteHash?: string;
  readonly player: Occupant | null;
}

export function person(player: Player, tokenHash: string | null): Occupant {
  const anonymous = { name: null, nickname: null, computer: null, tokenHash };
  if ("firstName" in player) {
    const { firstName, lastName } = player;
    return {
      ...anonymous,
      name: `${firstName} ${lastName}`,
      nickname: nickname(firstName, lastName),
    };
  }
  if ("name" in player) {
    return { ...anonymous, name: player.name, nickname: seatNickname(player.name) };
  }
  return anonymous;
}

export function seatedMember({ id, name }: Pick<Member, "id" | "name">): Occupant {
  return { ...person({ name }, null), member: id };
}

export function maskedMember({ id, username }: Pick<Member, "id" | "username">): Occupant {
  return { ...person(username ? { name: username } : {}, null), member: id, masked: true };
}

/** What a member is called now. Null for one who has been erased. */
export type Identity = Pick<Member, "name" | "username"> | null;

/** The name for a member's seat. One that the owner has made anonymous stays so. */
export function nameIn(seat: Occupant, identity: Identity): Player {
  const name = seat.masked ? identity?.username : identity?.name;
  return name && seat.name !== null ? { name } : {};
}

export function computer(level: number): Occupant {
  return { name: null, nickname: "COMPUTER", computer: level, tokenHash: null };
}

export function nicknameAt(seats: ByColor<Seat>, color: Color): string {
  return seats[color].player?.nickname ?? color.toUpperCase();
}

export function freeSeats(seats: ByColor<Seat>, access: Seat["access"]): Color[] {
  return COLORS.filter((color) => seats[color].access === access && !seats[color].player);
}

export function hasMember(seats: ByColor<Seat>): boolean {
  return COLORS.some((color) => seats[color].player?.member);
}

/** `key` is a seat token's hash, or the `memberKey` of a member whose token has been checked. */
export function seatOfToken(seats: ByColor<Seat>, key: string): Result<Color, Refusal> {
  const color = COLORS.find((each) => {
    const { tokenHash, member } = seats[each].player ?? {};
    return key === tokenHash || (member && key === memberKey(member));
  });
  if (color) return ok(color);
  return refuse("unauthorized", "That token has no seat in this game.", "wrong-token");
}
