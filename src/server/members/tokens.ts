import { type Refusal, refuse } from "../../protocol/errors.ts";
import {
  formatMemberToken,
  MEMBER_LIMITS,
  type Member,
  parseMemberToken,
} from "../../protocol/members.ts";
import { fail, ok, type Result } from "../../protocol/result.ts";
import { newSecret, sha256 } from "../platform/secrets.ts";
import { MEMBER_COLUMNS, type MemberRow, NO_SUCH_MEMBER, toMember } from "./rows.ts";

export const REVOKED: Refusal = {
  code: "unauthorized",
  detail: "That member's link no longer works. Ask the club for a new one.",
  reason: "revoked-token",
};

export interface IssuedToken {
  readonly member: Member;
  readonly token: string;
}

/** The assignment that adds the hash bound as `?1`, and drops the oldest if there are too many. */
export const ADD_TOKEN = `token_hashes = json_insert(
  iif(json_array_length(token_hashes) < ${MEMBER_LIMITS.tokens}, token_hashes, json_remove(token_hashes, '$[0]')),
  '$[#]', ?1)`;

export function issued(row: MemberRow, secret: string): IssuedToken {
  return { member: toMember(row), token: formatMemberToken(row.id, secret) };
}

export async function issueToken(
  db: D1Database,
  id: string,
): Promise<Result<IssuedToken, Refusal>> {
  const secret = newSecret();
  const row = await db
    .prepare(`UPDATE members SET ${ADD_TOKEN} WHERE id = ?2 RETURNING ${MEMBER_COLUMNS}`)
    .bind(await sha256(secret), id)
    .first<MemberRow>();
  return row ? ok(issued(row, secret)) : NO_SUCH_MEMBER;
}

/** False if there is no such member. */
export async function revokeTokens(db: D1Database, id: string): Promise<boolean> {
  const revoke = db.prepare("UPDATE members SET token_hashes = '[]' WHERE id = ? RETURNING id");
  return (await revoke.bind(id).first()) !== null;
}

export async function memberOfToken(
  db: D1Database,
  token: string,
): Promise<Result<Member, Refusal>> {
  const parts = parseMemberToken(token);
  if (!parts) return refuse("unauthorized", "That is not a member's token.", "wrong-token");
  const row = await db
    .prepare(
      `SELECT ${MEMBER_COLUMNS} FROM members
       WHERE id = ? AND ? IN (SELECT value FROM json_each(token_hashes))`,
    )
    .bind(parts.id, await sha256(parts.secret))
    .first<MemberRow>();
  return row ? ok(toMember(row)) : fail(REVOKED);
}
