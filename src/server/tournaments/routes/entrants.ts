import type { Entrant } from "../../../core/tournament/events.ts";
import { type Refusal, refuse } from "../../../protocol/errors.ts";
import type { Member } from "../../../protocol/members.ts";
import { ok, type Result } from "../../../protocol/result.ts";
import type { NewPlayer } from "../../../protocol/tournament.ts";
import { findMembers } from "../../access/members.ts";
import { withDatabase } from "../../platform/outages.ts";

/** The members among these players, if each exists and is named once. */
export async function membersAmong(
  db: D1Database,
  players: readonly NewPlayer[],
): Promise<Result<Map<string, Member>, Refusal>> {
  const ids = players.flatMap((player) => ("member" in player ? player.member : []));
  if (ids.length === 0) return ok(new Map());
  const found = await withDatabase(() => findMembers(db, ids));
  if (!found.ok) return found;
  for (const [index, member] of ids.entries()) {
    if (!found.value.has(member)) {
      return refuse("invalid-request", "No member has that id.", "no-such-member", { member });
    }
    if (ids.indexOf(member) < index) {
      return refuse("invalid-request", "A member can enter once.", "repeated-member", { member });
    }
  }
  return found;
}

/** A member is seeded by the rating that she has now. */
export function entrantOf(
  player: NewPlayer,
  members: ReadonlyMap<string, Member>,
): Omit<Entrant, "tokenHash"> {
  if ("name" in player) return { ...player, rating: player.rating ?? null, member: null };
  const { id, name, bot, rating } = members.get(player.member) as Member;
  return { ...player, name, rating: rating.rating, member: { id, bot } };
}
