// Who the members are, for every feature that seats or names one. members/ makes the changes.

import { refuse } from "../../protocol/errors.ts";
import type { Member } from "../../protocol/members.ts";
import { sha256 } from "../platform/secrets.ts";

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
  rated_games: number;
}

export const MEMBER_COLUMNS =
  "serial, id, name, username, external_id, bot, rating, deviation, rated_games";

/** A member as other members see her. */
export function toProfile(row: MemberRow): Member {
  return {
    id: row.id,
    name: row.name,
    username: row.username,
    bot: row.bot === 1,
    rating: {
      rating: Math.round(row.rating),
      deviation: Math.round(row.deviation),
      games: row.rated_games,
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
): Promise<Map<string, Member>> {
  const { results } = await db
    .prepare(`SELECT ${MEMBER_COLUMNS} FROM members WHERE id IN (SELECT value FROM json_each(?))`)
    .bind(JSON.stringify(ids))
    .all<MemberRow>();
  return new Map(results.map((row) => [row.id, view(row)]));
}

export async function memberWithSecret(
  db: D1Database,
  id: string,
  secret: string,
): Promise<Member | null> {
  const row = await db
    .prepare(
      `SELECT ${MEMBER_COLUMNS} FROM members
       WHERE id = ? AND ? IN (SELECT value FROM json_each(token_hashes))`,
    )
    .bind(id, await sha256(secret))
    .first<MemberRow>();
  return row && toMember(row);
}
