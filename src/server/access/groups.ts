// Who is in which group, and so who sees whom. groups/ makes the changes.
import { type Refusal, refuse } from "../../protocol/errors.ts";
import { GROUP_LIMITS, type Role } from "../../protocol/groups.ts";
import { ok, type Result } from "../../protocol/result.ts";

export const NO_SUCH_GROUP = refuse("not-found", "No group has that id.", "no-such-group");

/** A member's role in each of her groups, by the group's id. */
export type Roles = Readonly<Record<string, Role>>;

/** As much of a principal as decides whom she sees. */
export type Viewer =
  | { readonly type: "visitor" | "owner" | "token" }
  | { readonly type: "member"; readonly member: { readonly id: string }; readonly groups: Roles };

/** A column of a query on `members`: her `Roles` as JSON. */
export const ROLES_COLUMN =
  "(SELECT json_group_object(group_id, role) FROM group_members WHERE member = members.id) AS roles";

export function groupsOf(who: Viewer, role: Role): string[] {
  const roles = who.type === "member" ? who.groups : {};
  return Object.keys(roles).filter((group) => roles[group] === role);
}

export function isPupil(who: Viewer): boolean {
  return groupsOf(who, "pupil").length > 0;
}

/** Those of the ids that are members'. */
export async function findRoles(
  db: D1Database,
  ids: readonly string[],
): Promise<Map<string, Roles>> {
  const { results } = await db
    .prepare(`SELECT id, ${ROLES_COLUMN} FROM members WHERE id IN (SELECT value FROM json_each(?))`)
    .bind(JSON.stringify(ids))
    .all<{ id: string; roles: string }>();
  return new Map(results.map(({ id, roles }) => [id, JSON.parse(roles)]));
}

// These make conditions in SQL. Their arguments are columns, each with its table's name.

export function isNoPupil(member: string): string {
  return `NOT EXISTS (SELECT 1 FROM group_members WHERE member = ${member} AND role = 'pupil')`;
}

/** A tournament's id opens its players' names, so it must not be offered to all if this holds. */
export function hasPupils(tournament: string): string {
  return `EXISTS (SELECT 1 FROM tournament_members AS entered CROSS JOIN group_members USING (member)
    WHERE entered.tournament = ${tournament} AND role = 'pupil')`;
}

function groupmatesOf(member: string): string {
  return `SELECT theirs.member FROM group_members AS own JOIN group_members AS theirs USING (group_id)
    WHERE own.member = ${member}`;
}

/** Whether two members see each other. A pupil sees, and is seen by, only those in her groups. */
export function seeEachOther(one: string, other: string): string {
  return `(${isNoPupil(one)} AND ${isNoPupil(other)} OR ${other} IN (${groupmatesOf(one)}))`;
}

/** The same for any principal who may see members at all. */
export function isSeenBy(who: Viewer, member: string): string {
  if (who.type === "owner") return "TRUE";
  if (who.type !== "member") return isNoPupil(member);
  // The id is hex, or its token would not have been read.
  const isGroupmate = `${member} IN (${groupmatesOf(`'${who.member.id}'`)})`;
  return isPupil(who) ? isGroupmate : `(${isNoPupil(member)} OR ${isGroupmate})`;
}

/** The members who may see a pupil's name. Undefined for a member who is no pupil. */
export async function groupmatesOfPupil(db: D1Database, id: string): Promise<string[] | undefined> {
  const query = db.prepare(`${groupmatesOf("?1")} AND NOT ${isNoPupil("?1")}`).bind(id);
  const { results } = await query.all<{ member: string }>();
  return results.length > 0 ? results.map(({ member }) => member) : undefined;
}

/** Whether each of these groups exists, and has room for a new member each time that it is named. */
export async function checkRoom(
  db: D1Database,
  groups: readonly string[],
): Promise<Result<void, Refusal>> {
  if (groups.length === 0) return ok(undefined);
  const { results } = await db
    .prepare(
      `SELECT name, wanted + (SELECT count(*) FROM group_members JOIN members ON members.id = member
         WHERE group_id = groups.id) AS size
       FROM (SELECT value, count(*) AS wanted FROM json_each(?) GROUP BY value)
       LEFT JOIN groups ON id = value`,
    )
    .bind(JSON.stringify(groups))
    .all<{ name: string | null; size: number }>();
  if (results.some(({ name }) => name === null)) return NO_SUCH_GROUP;
  const limit = GROUP_LIMITS.members;
  if (results.every(({ size }) => size <= limit)) return ok(undefined);
  return refuse("not-allowed", `A group can have ${limit} members.`, "group-full", { limit });
}
