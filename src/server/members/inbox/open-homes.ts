// Who may have her home open, so that news for many members wakes only their inboxes. A row stays
// until news finds her pages closed, which saves two writes for each visit.

/** A free invocation may make 1,000 calls. */
const MOST_TOLD = 600;

export async function noteHome(db: D1Database, member: string, isOpen: boolean): Promise<void> {
  const sql = isOpen
    ? "INSERT OR IGNORE INTO open_homes SELECT id FROM members WHERE id = ?"
    : "DELETE FROM open_homes WHERE member = ?";
  await db.prepare(sql).bind(member).run();
}

export async function membersWithOpenHomes(
  db: D1Database,
  among: readonly string[] | "all",
): Promise<string[]> {
  const query =
    among === "all"
      ? db.prepare(`SELECT member FROM open_homes LIMIT ${MOST_TOLD}`)
      : db
          .prepare("SELECT member FROM open_homes WHERE member IN (SELECT value FROM json_each(?))")
          .bind(JSON.stringify(among));
  return (await query.raw<[string]>()).flat();
}
