import { type Refusal, refuse } from "../../protocol/errors.ts";
import type { GameSummary } from "../../protocol/game.ts";
import {
  GROUP_LIMITS,
  type Group,
  type GroupWithMembers,
  type Role,
} from "../../protocol/groups.ts";
import { ok, type Result } from "../../protocol/result.ts";
import { checkRoom, findRoles, groupsOf, NO_SUCH_GROUP, seeEachOther } from "../access/groups.ts";
import { MEMBER_COLUMNS, type MemberRow, NO_SUCH_MEMBER, toProfile } from "../access/members.ts";
import type { Principal } from "../access/principal.ts";
import { SUMMARY_COLUMNS, type SummaryRow, toSummary } from "../games/archive/rows.ts";
import { gameIsSeenBy } from "../history/queries.ts";
import { newGameId } from "../platform/secrets.ts";

type Outcome<Value = void> = Promise<Result<Value, Refusal>>;

export async function createGroup(db: D1Database, name: string): Outcome<Group> {
  const limit = GROUP_LIMITS.groups;
  const group = await db
    .prepare("INSERT INTO groups SELECT ?, ? WHERE (SELECT count(*) FROM groups) < ? RETURNING *")
    .bind(newGameId(), name, limit)
    .first<Group>();
  if (group) return ok(group);
  return refuse("not-allowed", `There can be ${limit} groups.`, "too-many-groups", { limit });
}

export async function renameGroup(db: D1Database, id: string, name: string): Outcome<Group> {
  const rename = db.prepare("UPDATE groups SET name = ? WHERE id = ? RETURNING *");
  const group = await rename.bind(name, id).first<Group>();
  return group ? ok(group) : NO_SUCH_GROUP;
}

/** All of them for the owner, and her own for a teacher. */
export async function listGroups(db: D1Database, who: Principal): Promise<Group[]> {
  const query =
    who.type === "owner"
      ? db.prepare("SELECT * FROM groups")
      : db
          .prepare("SELECT * FROM groups WHERE id IN (SELECT value FROM json_each(?))")
          .bind(JSON.stringify(groupsOf(who, "teacher")));
  const { results } = await query.all<Group>();
  return results.sort((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }));
}

export async function readGroup(db: D1Database, id: string): Outcome<GroupWithMembers> {
  const [group, { results }] = await Promise.all([
    db.prepare("SELECT * FROM groups WHERE id = ?").bind(id).first<Group>(),
    db
      .prepare(
        `SELECT role, ${MEMBER_COLUMNS} FROM group_members JOIN members ON id = member
         WHERE group_id = ? ORDER BY serial`,
      )
      .bind(id)
      .all<MemberRow & { role: Role }>(),
  ]);
  const members = results.map((row) => ({ member: toProfile(row), role: row.role }));
  return group ? ok({ ...group, members }) : NO_SUCH_GROUP;
}

/** After a change of groups, a challenge must not stand between two who no longer see each other. */
function dropChallenges(db: D1Database, members: readonly string[]): D1PreparedStatement {
  return db
    .prepare(
      `WITH changed AS (SELECT value FROM json_each(?))
       DELETE FROM challenges WHERE (challenger IN changed OR opponent IN changed)
         AND stage IN ('pending', 'declined')
         AND NOT ${seeEachOther("challenges.opponent", "coalesce(challenges.challenger, '')")}`,
    )
    .bind(JSON.stringify(members));
}

export async function setRole(db: D1Database, group: string, member: string, role: Role): Outcome {
  const roles = (await findRoles(db, [member])).get(member);
  if (!roles) return NO_SUCH_MEMBER;
  if (!Object.hasOwn(roles, group)) {
    const room = await checkRoom(db, [group]);
    if (!room.ok) return room;
    const limit = GROUP_LIMITS.groupsOfMember;
    if (Object.keys(roles).length >= limit) {
      const detail = `A member can be in ${limit} groups.`;
      return refuse("not-allowed", detail, "in-too-many-groups", { limit });
    }
  }
  await db.batch([
    db.prepare("INSERT OR REPLACE INTO group_members VALUES (?, ?, ?)").bind(group, member, role),
    dropChallenges(db, [member]),
  ]);
  return ok(undefined);
}

export async function takeOut(db: D1Database, group: string, member: string): Promise<void> {
  await db.batch([
    db.prepare("DELETE FROM group_members WHERE group_id = ? AND member = ?").bind(group, member),
    dropChallenges(db, [member]),
  ]);
}

/** In one transaction, so that no pupil is ever without a group. Gives their ids. */
export async function movePupils(db: D1Database, from: string, to: string): Outcome<string[]> {
  const [source, target] = await Promise.all([readGroup(db, from), readGroup(db, to)]);
  if (!source.ok) return source;
  if (!target.ok) return target;
  const pupils = source.value.members.flatMap(({ member, role }) =>
    role === "pupil" ? member.id : [],
  );
  const newcomers = pupils.filter(
    (id) => !target.value.members.some(({ member }) => member.id === id),
  );
  const room = await checkRoom(
    db,
    newcomers.map(() => to),
  );
  if (!room.ok) return room;
  await db.batch([
    db
      .prepare(
        `INSERT OR IGNORE INTO group_members
         SELECT ?2, member, role FROM group_members WHERE group_id = ?1 AND role = 'pupil'`,
      )
      .bind(from, to),
    db
      .prepare("DELETE FROM group_members WHERE group_id = ?1 AND role = 'pupil' AND ?1 <> ?2")
      .bind(from, to),
    dropChallenges(db, pupils),
  ]);
  return ok(pupils);
}

/** The pupils, removed ones too, who are in no other group. */
export async function pupilsOnlyIn(
  db: D1Database,
  group: string,
): Promise<{ id: string; isMember: number }[]> {
  const { results } = await db
    .prepare(
      `SELECT member AS id, member IN (SELECT id FROM members) AS isMember FROM group_members AS own
       WHERE group_id = ?1 AND role = 'pupil' AND NOT EXISTS (
         SELECT 1 FROM group_members JOIN groups ON id = group_id WHERE member = own.member AND id <> ?1)`,
    )
    .bind(group)
    .all<{ id: string; isMember: number }>();
  return results;
}

export async function deleteGroup(db: D1Database, group: GroupWithMembers): Promise<void> {
  await db.batch([
    db
      .prepare(
        "DELETE FROM group_members WHERE group_id = ? AND member IN (SELECT id FROM members)",
      )
      .bind(group.id),
    db.prepare("DELETE FROM groups WHERE id = ?").bind(group.id),
    dropChallenges(
      db,
      group.members.map(({ member }) => member.id),
    ),
  ]);
}

export async function unfinishedGamesIn(
  db: D1Database,
  who: Principal,
  group: string,
): Promise<GameSummary[]> {
  const { results } = await db
    .prepare(
      `SELECT ${SUMMARY_COLUMNS.join()} FROM games WHERE result IS NULL AND id IN (
         SELECT game FROM group_members JOIN member_games USING (member)
         WHERE group_id = ? AND role = 'pupil' AND ended_at IS NULL) AND ${gameIsSeenBy(who)}
       ORDER BY created_at DESC LIMIT ${GROUP_LIMITS.members}`,
    )
    .bind(group)
    .all<SummaryRow>();
  return results.map(toSummary);
}
