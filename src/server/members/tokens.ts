import type { Refusal } from "../../protocol/errors.ts";
import { formatMemberToken, MEMBER_LIMITS, type Member } from "../../protocol/members.ts";
import { ok, type Result } from "../../protocol/result.ts";
import { MEMBER_COLUMNS, type MemberRow, NO_SUCH_MEMBER, toMember } from "../access/members.ts";
import { newSecret, sha256 } from "../platform/secrets.ts";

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
