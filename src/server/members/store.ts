import { type Refusal, refuse } from "../../protocol/errors.ts";
import type { Member, MemberChanges, MemberPage, NewMember } from "../../protocol/members.ts";
import { ok, type Result } from "../../protocol/result.ts";
import { checkRoom, isSeenBy } from "../access/groups.ts";
import {
  MEMBER_COLUMNS,
  type MemberRow,
  NO_SUCH_MEMBER,
  toMember,
  toProfile,
} from "../access/members.ts";
import type { Principal } from "../access/principal.ts";
import { newGameId } from "../platform/secrets.ts";
import { ADD_TOKEN, type IssuedToken, indexCodes, issued, newCard } from "./tokens.ts";

/** Adds all or none, in one call to D1. A known `externalId` only gets another token. */
export async function addMembers(
  db: D1Database,
  members: readonly NewMember[],
): Promise<Result<IssuedToken[], Refusal>> {
  const add = db.prepare(
    `INSERT INTO members (token_hashes, id, name, username, external_id, bot, created_at,
       start_rating, rating, deviation)
     VALUES (json_array(?1), ?2, ?3, ?4, ?5, ?6, ?7, ?8, coalesce(?8, 1500), iif(?8 IS NULL, 350, 150))
     ON CONFLICT (external_id) WHERE external_id IS NOT NULL DO UPDATE SET ${ADD_TOKEN}
     RETURNING ${MEMBER_COLUMNS}`,
  );
  const room = await checkRoom(
    db,
    members.flatMap(({ group }) => group ?? []),
  );
  if (!room.ok) return room;
  const cards = await Promise.all(members.map(newCard));
  const ids = members.map(newGameId);
  const now = Date.now();
  const statements = members.map(
    ({ name, username = null, externalId = null, bot, rating = null }, index) =>
      add.bind(cards[index].hash, ids[index], name, username, externalId, bot ? 1 : 0, now, rating),
  );
  const externalIds = members.flatMap(({ externalId }) => externalId ?? []);
  // A member who was known already has another id, and so her groups stay as they are.
  const enrol = db
    .prepare(
      `INSERT INTO group_members SELECT value ->> 'group', members.id, 'pupil'
       FROM json_each(?) CROSS JOIN members ON members.id = value ->> 'id'`,
    )
    .bind(
      JSON.stringify(
        members.flatMap(({ group }, index) => (group ? { group, id: ids[index] } : [])),
      ),
    );
  try {
    const answers = await db.batch<MemberRow>([
      ...statements,
      enrol,
      ...indexCodes(db, ids, externalIds),
    ]);
    return ok(cards.map((card, index) => issued(answers[index].results[0], card)));
  } catch (error) {
    if (!violates(error, "username")) throw error;
    return usernameTaken(await firstTakenUsername(db, members));
  }
}

function violates(error: unknown, column: "username" | "external_id"): boolean {
  return String(error).includes(`UNIQUE constraint failed: members.${column}`);
}

function usernameTaken(username: string): Result<never, Refusal> {
  const detail = `Another member has the username ${username}. Pick a different one.`;
  return refuse("not-allowed", detail, "username-taken", { username });
}

/** D1 does not say which statement of a batch failed. */
async function firstTakenUsername(db: D1Database, members: readonly NewMember[]): Promise<string> {
  const wanted = members.filter((member) => member.username);
  const stored = await db
    .prepare(
      `SELECT value ->> 'username' AS wanted FROM json_each(?)
       JOIN members ON username = value ->> 'username'
       WHERE coalesce(external_id != value ->> 'externalId', TRUE)`,
    )
    .bind(JSON.stringify(wanted))
    .first<string>("wanted");
  const folded = wanted.map(({ username }) => username?.toLowerCase());
  return stored ?? folded.find((each, index) => folded.indexOf(each) < index) ?? "";
}

export async function changeMember(
  db: D1Database,
  id: string,
  changes: MemberChanges,
): Promise<Result<Member, Refusal>> {
  const { name, username, externalId, rating } = changes;
  const given = Object.entries({ username, external_id: externalId, start_rating: rating }).filter(
    ([, value]) => value !== undefined,
  );
  const assignments = ["name = coalesce(?, name)", ...given.map(([column]) => `${column} = ?`)];
  const condition = rating === undefined ? "id = ?" : "id = ? AND rated_games = 0";
  try {
    // Read afterwards, since RETURNING would not show what a trigger makes of a starting rating.
    const [changed, found] = await db.batch<MemberRow>([
      db
        .prepare(`UPDATE members SET ${assignments.join()} WHERE ${condition} RETURNING id`)
        .bind(name ?? null, ...given.map(([, value]) => value), id),
      db.prepare(`SELECT ${MEMBER_COLUMNS} FROM members WHERE id = ?`).bind(id),
    ]);
    if (found.results.length === 0) return NO_SUCH_MEMBER;
    if (changed.results.length > 0) return ok(toMember(found.results[0]));
    const detail = "She has played a rated game, so her rating can no longer be set.";
    return refuse("not-allowed", detail, "already-rated");
  } catch (error) {
    if (username && violates(error, "username")) return usernameTaken(username);
    if (!violates(error, "external_id")) throw error;
    return refuse("not-allowed", "Another member has that externalId.", "external-id-taken");
  }
}

/** The members who have these usernames, in any case, or these ids. */
export async function findByHandles(
  db: D1Database,
  who: Principal,
  handles: readonly string[],
): Promise<Member[]> {
  const { results } = await db
    .prepare(
      `SELECT ${MEMBER_COLUMNS} FROM members
       WHERE (username IN (SELECT value FROM json_each(?1)) OR id IN (SELECT value FROM json_each(?1)))
         AND ${isSeenBy(who, "members.id")}`,
    )
    .bind(JSON.stringify(handles))
    .all<MemberRow>();
  return results.map(toProfile);
}

export interface MemberSearch {
  readonly username?: string;
  readonly bot?: boolean;
  /** The last `serial` of the page before. */
  readonly cursor?: number;
  readonly limit: number;
}

/** In the order in which they were added. */
export async function listMembers(
  db: D1Database,
  who: Principal,
  { username, bot, cursor = 0, limit }: MemberSearch,
  view: (row: MemberRow) => Member = toProfile,
): Promise<MemberPage> {
  const filters = Object.entries({ username, bot }).filter(([, value]) => value !== undefined);
  const conditions = [
    "serial > ?",
    isSeenBy(who, "members.id"),
    ...filters.map(([column]) => `${column} = ?`),
  ];
  const { results } = await db
    .prepare(
      `SELECT ${MEMBER_COLUMNS} FROM members WHERE ${conditions.join(" AND ")} ORDER BY serial LIMIT ?`,
    )
    .bind(cursor, ...filters.map(([, value]) => value), limit + 1)
    .all<MemberRow>();
  const page = pageOf(results, limit, (last) => `${last.serial}`);
  return { members: page.rows.map(view), cursor: page.cursor };
}

/** Queries read one row more than the page, which tells whether there is another. */
export function pageOf<Row>(
  found: Row[],
  limit: number,
  cursorAfter: (last: Row) => string,
): { rows: Row[]; cursor: string | null } {
  const rows = found.slice(0, limit);
  return { rows, cursor: found.length > limit ? cursorAfter(rows[limit - 1]) : null };
}
