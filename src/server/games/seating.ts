// Whether members may be seated, and whether their game may be rated.

import { formatFen, startPosition } from "../../core/chess/index.ts";
import type { Join } from "../../core/game/join.ts";
import { SAME_MEMBER } from "../../core/game/refusals.ts";
import { type Refusal, refuse } from "../../protocol/errors.ts";
import type { Player, SeatRequest } from "../../protocol/game.ts";
import { MEMBER_LIMITS, type Member, memberKey } from "../../protocol/members.ts";
import type { NewGame } from "../../protocol/requests.ts";
import { ok, type Result } from "../../protocol/result.ts";
import { findRoles, groupmatesOfPupil } from "../access/groups.ts";
import { findMembers } from "../access/members.ts";
import { permit } from "../access/permissions.ts";
import type { Principal } from "../access/principal.ts";
import { VISITOR } from "../access/principal.ts";
import { orUnavailable, withDatabase } from "../platform/outages.ts";
import { sha256 } from "../platform/secrets.ts";

/** The members with these ids, if each exists and has room for another game. */
export async function membersToSeat(
  db: D1Database,
  ids: readonly string[],
): Promise<Result<Map<string, Member>, Refusal>> {
  const count = db.prepare(
    "SELECT count(*) FROM member_games WHERE member = ? AND ended_at IS NULL",
  );
  const [members, ...unfinished] = await Promise.all([
    findMembers(db, ids),
    ...ids.map((id) => count.bind(id).first<number>("count(*)")),
  ]);
  for (const [index, member] of ids.entries()) {
    if (!members.has(member)) {
      return refuse("invalid-request", "No member has that id.", "no-such-member", { member });
    }
    const limit = MEMBER_LIMITS.unfinishedGames;
    if ((unfinished[index] ?? 0) >= limit) {
      const detail = `A member can have ${limit} unfinished games. Finish or abort one first.`;
      return refuse("not-allowed", detail, "too-many-games", { member, limit });
    }
  }
  return ok(members);
}

/** Whether a game may be rated. A player who is no member is `undefined`. */
export function checkRated(
  { variant = "standard", rules, fen }: Pick<NewGame, "variant" | "rules" | "fen">,
  players: readonly (Member | undefined)[],
): Result<void, Refusal> {
  if (rules || (variant !== "standard" && variant !== "chess960")) {
    const detail = "Only standard chess and Chess960 can be rated.";
    return refuse("invalid-request", detail, "rated-variant");
  }
  if (fen !== undefined && fen !== formatFen(startPosition("standard"))) {
    const detail = 'A rated game is played from the start. Leave out "fen".';
    return refuse("invalid-request", detail, "rated-position");
  }
  const people = new Set(players.flatMap((player) => (player && !player.bot ? player.id : [])));
  if (people.size < players.length) {
    const detail = "A rated game is between two different members, and neither may be a bot.";
    return refuse("invalid-request", detail, "rated-players");
  }
  return ok(undefined);
}

/** The member that each request names, if it names one and the caller may seat her. */
export async function membersSeatedBy(
  db: D1Database,
  caller: Principal,
  requests: readonly SeatRequest[],
): Promise<Result<(Member | undefined)[], Refusal>> {
  const named = requests.map((each) =>
    typeof each === "object" && "member" in each ? each.member : undefined,
  );
  const ids = named.filter((id) => id !== undefined);
  if (ids.length === 0) return ok(requests.map(() => undefined));
  const allowed = await orUnavailable(() => permit(caller, "seat-members", db, ids));
  if (!allowed.ok) return allowed;
  if (ids[0] === ids[1]) return SAME_MEMBER;
  const members = await orUnavailable(() => membersToSeat(db, ids));
  return members.ok ? ok(named.map((id) => members.value.get(id ?? ""))) : members;
}

/**
 * Whether these members' names must be kept from strangers. A pupil's always must, even from one who
 * `isInvited`, and a bot's need not be.
 */
export async function arePrivate(
  db: D1Database,
  members: readonly (Member | undefined)[],
  { isInvited = false } = {},
): Promise<Result<boolean, Refusal>> {
  const ids = members.flatMap((member) => (member && !member.bot ? member.id : []));
  if (ids.length === 0) return ok(false);
  return await withDatabase(async () => {
    if (!isInvited && !(await permit(VISITOR, "see-members", db)).ok) return true;
    return [...(await findRoles(db, ids)).values()].flatMap(Object.values).includes("pupil");
  });
}

/** Who is to take a seat: by default the member who asks. Anyone else will play with `token`. */
export async function joinerOf(
  db: D1Database,
  caller: Principal,
  asked: Player | { member: string } | undefined,
  token: string,
): Promise<Result<Join, Refusal>> {
  const player = asked ?? (caller.type === "member" ? { member: caller.member.id } : {});
  if (!("member" in player)) return ok({ player, tokenHash: await sha256(token) });
  const members = await membersSeatedBy(db, caller, [player]);
  if (!members.ok) return members;
  const isPrivate = await arePrivate(db, members.value);
  if (!isPrivate.ok) return isPrivate;
  const knownTo = await withDatabase(() => groupmatesOfPupil(db, player.member));
  if (!knownTo.ok) return knownTo;
  return ok({
    player: {},
    member: members.value[0],
    isPrivate: isPrivate.value,
    knownTo: knownTo.value,
    tokenHash: memberKey(player.member),
  });
}
