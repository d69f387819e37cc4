import type { Entrant } from "../../../core/tournament/events.ts";
import { type Refusal, refuse } from "../../../protocol/errors.ts";
import type { Member } from "../../../protocol/members.ts";
import { ok, type Result } from "../../../protocol/result.ts";
import type { NewPlayer, NewTournament } from "../../../protocol/tournament.ts";
import { findRoles, groupsOf } from "../../access/groups.ts";
import { findMembers } from "../../access/members.ts";
import { permit } from "../../access/permissions.ts";
import type { Principal } from "../../access/principal.ts";
import { orUnavailable, withDatabase } from "../../platform/outages.ts";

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

/** A teacher enters only her own pupils. If she names no group, it is the one that they are in. */
export function groupOfEvent(
  db: D1Database,
  caller: Principal,
  { group: named, players }: Pick<NewTournament, "group" | "players">,
): Promise<Result<string | undefined, Refusal>> {
  const ids = players.flatMap((player) => ("member" in player ? player.member : []));
  const own = groupsOf(caller, "teacher");
  return orUnavailable(async () => {
    const overseen = await permit(caller, "oversee", db, ids);
    if (!overseen.ok) return overseen;
    const roles = own.length > 1 ? [...(await findRoles(db, ids)).values()] : [];
    const group = named ?? own.find((each) => roles.every((hers) => each in hers)) ?? own.at(0);
    const allowed = permit(caller, "teach", group);
    return allowed.ok ? ok(group) : allowed;
  });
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
