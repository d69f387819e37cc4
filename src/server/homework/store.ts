import { isFinished, NOT_TRIED } from "../../core/study/homework.ts";
import { type Refusal, refuse } from "../../protocol/errors.ts";
import {
  HOMEWORK_LIMITS,
  type HomeworkSummary,
  type NewHomework,
  type OwnHomework,
  type PupilResults,
  type PuzzleResult,
} from "../../protocol/homework.ts";
import { ok, type Result } from "../../protocol/result.ts";
import { newGameId } from "../platform/secrets.ts";

export const NO_SUCH_HOMEWORK = refuse(
  "not-found",
  "There is no homework with that id.",
  "no-such-homework",
);

const SUMMARY = `id, homework.group_id AS "group", title, due, puzzle_count AS puzzleCount,
  strftime('%Y-%m-%dT%H:%M:%fZ', created_at / 1000.0, 'unixepoch') AS createdAt`;

/** A pupil's stored results are an object, by the number of each puzzle that she has tried. */
function parseResults(stored: string | null, count: number): PuzzleResult[] {
  const tried: Record<number, PuzzleResult> = JSON.parse(stored ?? "{}");
  return Array.from({ length: count }, (_, puzzle) => tried[puzzle] ?? NOT_TRIED);
}

export function findHomework(db: D1Database, id: string): Promise<HomeworkSummary | null> {
  return db.prepare(`SELECT ${SUMMARY} FROM homework WHERE id = ?`).bind(id).first();
}

/** Each of `puzzles` is one puzzle as PGN. */
export async function addHomework(
  db: D1Database,
  group: string,
  { title, due = null }: Omit<NewHomework, "puzzles">,
  puzzles: readonly string[],
): Promise<Result<HomeworkSummary, Refusal>> {
  const most = HOMEWORK_LIMITS.sets;
  const added = await db
    .prepare(
      `INSERT INTO homework (id, group_id, title, due, created_at, puzzle_count, puzzles)
       SELECT ?1, id, ?3, ?4, ?5, ?6, ?7 FROM groups
       WHERE id = ?2 AND (SELECT count(*) FROM homework WHERE group_id = ?2) < ${most}
       RETURNING ${SUMMARY}`,
    )
    .bind(newGameId(), group, title, due, Date.now(), puzzles.length, JSON.stringify(puzzles))
    .first<HomeworkSummary>();
  if (added) return ok(added);
  const detail = `A group can have ${most} sets of homework at most. Delete an old one.`;
  return refuse("not-allowed", detail, "too-many-sets", { most });
}

export function changeHomework(
  db: D1Database,
  { id, title, due }: HomeworkSummary,
): Promise<unknown> {
  return db
    .prepare("UPDATE homework SET title = ?, due = ? WHERE id = ?")
    .bind(title, due, id)
    .run();
}

export function deleteHomework(db: D1Database, id: string): Promise<unknown> {
  return db.prepare("DELETE FROM homework WHERE id = ?").bind(id).run();
}

export async function homeworkOfGroup(db: D1Database, group: string): Promise<HomeworkSummary[]> {
  const query = `SELECT ${SUMMARY} FROM homework WHERE group_id = ? ORDER BY created_at DESC`;
  return (await db.prepare(query).bind(group).all<HomeworkSummary>()).results;
}

export async function homeworkOfPupil(db: D1Database, member: string): Promise<OwnHomework[]> {
  const { results } = await db
    .prepare(
      `SELECT ${SUMMARY}, results FROM group_members AS pupil JOIN homework USING (group_id)
       LEFT JOIN homework_results AS own ON own.homework = id AND own.member = pupil.member
       WHERE pupil.member = ? AND role = 'pupil' ORDER BY created_at DESC`,
    )
    .bind(member)
    .all<HomeworkSummary & { results: string | null }>();
  return results.map(({ results: stored, ...set }) => {
    const own = parseResults(stored, set.puzzleCount);
    const solved = own.filter((result) => result.solved).length;
    return { ...set, solved, finished: own.filter(isFinished).length };
  });
}

/** A set's puzzles, each as PGN, and one member's results. Null once the set has been deleted. */
export async function readWork(
  db: D1Database,
  id: string,
  member: string | null,
): Promise<{ puzzles: string[]; results: PuzzleResult[] } | null> {
  const row = await db
    .prepare(
      `SELECT puzzles, results FROM homework
       LEFT JOIN homework_results ON homework_results.homework = id AND member = ? WHERE id = ?`,
    )
    .bind(member, id)
    .first<{ puzzles: string; results: string | null }>();
  if (!row) return null;
  const puzzles: string[] = JSON.parse(row.puzzles);
  return { puzzles, results: parseResults(row.results, puzzles.length) };
}

/**
 * Gives whether it was stored. It is not if the set or the member has been erased meanwhile, or if
 * her result is no longer `before`: a write that seemed lost must not undo a later one.
 */
export async function saveResult(
  db: D1Database,
  id: string,
  member: string,
  puzzle: number,
  [before, after]: readonly [PuzzleResult, PuzzleResult],
): Promise<boolean> {
  const save = db
    .prepare(
      `INSERT INTO homework_results (homework, member, results)
       SELECT homework.id, members.id, json_set('{}', ?3, json(?4)) FROM homework, members
       WHERE homework.id = ?1 AND members.id = ?2
       ON CONFLICT DO UPDATE SET results = json_set(results, ?3, json(?4))
       WHERE coalesce(results -> ?3, ?5) = ?6 RETURNING 1`,
    )
    .bind(
      id,
      member,
      `$."${puzzle}"`,
      ...[after, NOT_TRIED, before].map((each) => JSON.stringify(each)),
    );
  return (await save.first()) !== null;
}

export async function pupilsOf(db: D1Database, group: string): Promise<string[]> {
  const query = "SELECT member FROM group_members WHERE group_id = ? AND role = 'pupil'";
  return (await db.prepare(query).bind(group).raw<[string]>()).flat();
}

/** Everyone who is now a pupil of the set's group, by name. */
export async function resultsOf(db: D1Database, set: HomeworkSummary): Promise<PupilResults[]> {
  const { results } = await db
    .prepare(
      `SELECT pupil.member, name, results FROM group_members AS pupil
       JOIN members ON members.id = pupil.member
       LEFT JOIN homework_results AS own ON own.homework = ? AND own.member = pupil.member
       WHERE group_id = ? AND role = 'pupil' ORDER BY name`,
    )
    .bind(set.id, set.group)
    .all<{ member: string; name: string; results: string | null }>();
  return results.map(({ member, name, results: stored }) => ({
    member,
    name,
    puzzles: parseResults(stored, set.puzzleCount),
  }));
}
