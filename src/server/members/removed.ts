// A member who was removed is remembered by her id and name, so that she can be erased later.
import type { Refusal } from "../../protocol/errors.ts";
import { MEMBER_LIMITS, type RemovedMember } from "../../protocol/members.ts";
import type { Result } from "../../protocol/result.ts";
import type { Env } from "../platform/env.ts";
import { revoke } from "./rooms.ts";

async function runAll(db: D1Database, member: string, statements: string[]): Promise<void> {
  await db.batch(statements.map((sql) => db.prepare(sql).bind(member)));
}

/** Her games stay, and so do her opponents' ratings. One that failed halfway can be repeated. */
export async function removeMember(env: Env, id: string): Promise<Result<unknown, Refusal>> {
  const revoked = await revoke(env, id);
  if (!revoked.ok) return revoked;
  await runAll(env.DB, id, [
    "INSERT OR REPLACE INTO removed_members SELECT id, name, unixepoch() * 1000 FROM members WHERE id = ?",
    "DELETE FROM challenges WHERE challenger = ?1 OR opponent = ?1",
    "DELETE FROM group_members WHERE member = ? AND role = 'teacher'",
    "DELETE FROM members WHERE id = ?",
  ]);
  return revoked;
}

/**
 * The first step of an erasure. A game or an event that D1 hears of only later finds this, and erases
 * her by itself. Her bare id stays, so the request is safe to repeat.
 */
export function markErased(db: D1Database, id: string): Promise<void> {
  return runAll(db, id, ["UPDATE removed_members SET name = NULL WHERE id = ?"]);
}

/** The last step of an erasure. */
export function forgetMember(db: D1Database, id: string): Promise<void> {
  return runAll(db, id, [
    "DELETE FROM member_games WHERE member = ?",
    "DELETE FROM group_members WHERE member = ?",
  ]);
}

export async function wasEverMember(db: D1Database, id: string): Promise<boolean> {
  const find = db.prepare(
    "SELECT 1 FROM members WHERE id = ?1 UNION ALL SELECT 1 FROM removed_members WHERE id = ?1",
  );
  return (await find.bind(id).first()) !== null;
}

/** Those who have not been erased, the last to be removed first. */
export async function listRemoved(db: D1Database): Promise<RemovedMember[]> {
  const { results } = await db
    .prepare(
      `SELECT id, name, removed_at FROM removed_members WHERE name IS NOT NULL
       ORDER BY removed_at DESC LIMIT ${MEMBER_LIMITS.removedListed}`,
    )
    .all<{ id: string; name: string; removed_at: number }>();
  return results.map(({ removed_at, ...member }) => ({
    ...member,
    removedAt: new Date(removed_at).toISOString(),
  }));
}
