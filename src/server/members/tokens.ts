// A member's card: a code to type, and a link with a token. The token's secret is derived from the
// code, so typing the code gives that same token, and the two stop working together.
import type { Refusal } from "../../protocol/errors.ts";
import { formatMemberToken, MEMBER_LIMITS, type MemberLink } from "../../protocol/members.ts";
import { ok, type Result } from "../../protocol/result.ts";
import { CODE_ALPHABET, CODE_LENGTH, parseCode } from "../../protocol/sign-in.ts";
import { MEMBER_COLUMNS, type MemberRow, NO_SUCH_MEMBER, toMember } from "../access/members.ts";
import { sha256 } from "../platform/secrets.ts";

export type IssuedToken = Omit<MemberLink, "url">;

export interface Card {
  readonly code: string;
  readonly secret: string;
  /** Of the secret. Nothing else is stored. */
  readonly hash: string;
}

async function cardOf(code: string): Promise<Card> {
  const secret = (await sha256(code)).slice(0, 48);
  return { code, secret, hash: await sha256(secret) };
}

export function newCard(): Promise<Card> {
  const bytes = crypto.getRandomValues(new Uint8Array(CODE_LENGTH));
  const symbols = Array.from(bytes, (byte) => CODE_ALPHABET[byte % CODE_ALPHABET.length]);
  return cardOf(parseCode(symbols.join("")) as string);
}

/** The assignment that adds the hash bound as `?1`, and drops the oldest if there are too many. */
export const ADD_TOKEN = `token_hashes = json_insert(
  iif(json_array_length(token_hashes) < ${MEMBER_LIMITS.tokens}, token_hashes, json_remove(token_hashes, '$[0]')),
  '$[#]', ?1)`;

/** Run after `ADD_TOKEN`, to make `member_codes` agree with these members' tokens. */
export function indexCodes(
  db: D1Database,
  ids: readonly string[],
  externalIds: readonly string[] = [],
): D1PreparedStatement[] {
  const tokens = `WITH tokens AS (
    SELECT hashes.value AS hash, members.id FROM members, json_each(token_hashes) AS hashes
    WHERE members.id IN (SELECT value FROM json_each(?1))
       OR external_id IN (SELECT value FROM json_each(?2)))`;
  return [
    `${tokens} DELETE FROM member_codes
     WHERE member IN (SELECT id FROM tokens) AND token_hash NOT IN (SELECT hash FROM tokens)`,
    `${tokens} INSERT OR IGNORE INTO member_codes SELECT hash, id FROM tokens`,
  ].map((sql) => db.prepare(sql).bind(JSON.stringify(ids), JSON.stringify(externalIds)));
}

export function issued(row: MemberRow, { code, secret }: Card): IssuedToken {
  return { member: toMember(row), token: formatMemberToken(row.id, secret), code };
}

export async function issueToken(
  db: D1Database,
  id: string,
): Promise<Result<IssuedToken, Refusal>> {
  const card = await newCard();
  const add = db
    .prepare(`UPDATE members SET ${ADD_TOKEN} WHERE id = ?2 RETURNING ${MEMBER_COLUMNS}`)
    .bind(card.hash, id);
  const [{ results }] = await db.batch<MemberRow>([add, ...indexCodes(db, [id])]);
  return results[0] ? ok(issued(results[0], card)) : NO_SUCH_MEMBER;
}

/** The token that was issued with this code. It may have been revoked since. */
export async function tokenOfCode(db: D1Database, code: string): Promise<string | null> {
  const { secret, hash } = await cardOf(code);
  const find = db.prepare("SELECT member FROM member_codes WHERE token_hash = ?");
  const id = await find.bind(hash).first<string>("member");
  return id && formatMemberToken(id, secret);
}

/** False if there is no such member. */
export async function revokeTokens(db: D1Database, id: string): Promise<boolean> {
  const revoke = db.prepare("UPDATE members SET token_hashes = '[]' WHERE id = ? RETURNING id");
  return (await revoke.bind(id).first()) !== null;
}
