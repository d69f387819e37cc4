// Who the members are, for every feature that seats or names one. members/ makes the changes.

import { deviationAt } from "../../core/glicko.ts";
import { refuse } from "../../protocol/errors.ts";
import type { Member } from "../../protocol/members.ts";
import { sha256 } from "../platform/secrets.ts";
import { isSeenBy, ROLES_COLUMN, type Roles, type Viewer } from "./groups.ts";

export const NO_SUCH_MEMBER = refuse("not-found", "No member has that id.", "no-such-member");

export interface MemberRow {
  serial: number;
  id: string;
  name: string;
  username: string | null;
  external_id: string | null;
  bot: number;
  rating: number;
  deviation: number;
  volatility: number;
  rated_games: number;
  rated_at: number | null;
  established: number;
}

/** A rating that is not provisional. The index `members_by_rank` has the same words. */
export const ESTABLISHED = "(rated_games >= 5 OR start_rating IS NOT NULL)";

export const MEMBER_COLUMNS = `serial, id, name, username, external_id, bot, rating, deviation,
  volatility, rated_games, rated_at, ${ESTABLISHED} AS established`;

/** A member as other members see her. */
export function toProfile(row: MemberRow): Member {
  return {
    id: row.id,
    name: row.name,
    username: row.username,
    bot: row.bot === 1,
    rating: {
      rating: Math.round(row.rating),
      deviation: Math.round(deviationAt(Date.now(), row)),
      games: row.rated_games,
      provisional: !row.established,
    },
  };
}

/** A member as the owner sees her, and she herself. */
export function toMember(row: MemberRow): Member {
  return { ...toProfile(row), externalId: row.external_id };
}

/** Those of the ids that are members', in one query however many there are. */
export async function findMembers(
  db: D1Database,
  ids: readonly string[],
  view: (row: MemberRow) => Member = toProfile,
  seenBy: Viewer = { type: "owner" },
): Promise<Map<string, Member>> {
  const { results } = await db
    .prepare(`SELECT ${MEMBER_COLUMNS} FROM members WHERE id IN (SELECT value FROM json_each(?))
       AND ${isSeenBy(seenBy, "members.id")}`)
    .bind(JSON.stringify(ids))
    .all<MemberRow>();
  return new Map(results.map((row) => [row.id, view(row)]));
}

export async function memberWithSecret(
  db: D1Database,
  id: string,
  secret: string,
): Promise<{ member: Member; groups: Roles } | null> {
  const row = await db
    .prepare(
      `SELECT ${MEMBER_COLUMNS}, ${ROLES_COLUMN} FROM members
       WHERE id = ? AND ? IN (SELECT value FROM json_each(token_hashes))`,
    )
    .bind(id, await sha256(secret))
    .first<MemberRow & { roles: string }>();
  return row && { member: toMember(row), groups: JSON.parse(row.roles) };
}
