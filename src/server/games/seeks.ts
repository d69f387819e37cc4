// Finding the games in which somebody may be waiting for the same terms.
import { rulesKey } from "../../core/chess/index.ts";
import type { Settings } from "../../core/game/state.ts";
import { MINUTE } from "../../protocol/time.ts";
import { formatTimeControl } from "../../text/time-control.ts";
import { RECORD_COLUMNS, type RecordRow, toRecord } from "./archive/rows.ts";

const NEWEST_OPEN_GAMES = 100;
/** By then history lists a new game, and `openGames` finds it. */
const SEEK_LIFE = MINUTE;

/** Equal for two games that the same person would be glad of. */
function termsOf(settings: Settings): string {
  const { label, variant, rules, initialFen, drawnStart, timeControl } = settings;
  const start = drawnStart ? null : initialFen;
  const rest = [rules ? rulesKey(rules) : variant, start, formatTimeControl(timeControl)];
  return JSON.stringify([label, ...rest]);
}

/** The ids of open games on these terms. Those that have a player come first, oldest first. */
export async function openGames(
  db: D1Database,
  wanted: Settings,
  may: { readonly seeUnlisted: boolean; readonly meetSeekers: boolean },
): Promise<string[]> {
  const { results } = await db
    .prepare(
      `SELECT ${RECORD_COLUMNS.join()} FROM games INDEXED BY games_by_stage
       WHERE stage = 'open' AND label IS ? AND variant = ?
       ORDER BY created_at DESC LIMIT ${NEWEST_OPEN_GAMES}`,
    )
    .bind(wanted.label, wanted.variant)
    .all<RecordRow>();
  const isAllowed = ({ sought, visibility }: Settings): boolean =>
    sought ? may.meetSeekers : visibility === "public" || may.seeUnlisted;
  const terms = termsOf(wanted);
  return results
    .map(toRecord)
    .filter(({ settings }) => isAllowed(settings) && termsOf(settings) === terms)
    .map(({ id, seats }) => ({ id, isEmpty: !seats.white.player && !seats.black.player }))
    .reverse()
    .sort((a, b) => Number(a.isEmpty) - Number(b.isEmpty))
    .map(({ id }) => id);
}

/**
 * Takes the game that the last seeker on these terms is opening. If there is none, it leaves `own`
 * for the next seeker and gives null. It is one transaction, so two who ask at once always meet.
 */
export async function takeOrLeave(
  db: D1Database,
  wanted: Settings,
  own: string,
): Promise<string | null> {
  const terms = termsOf(wanted);
  const now = Date.now();
  const [, , taken] = await db.batch<{ game: string }>([
    db.prepare("DELETE FROM seeks WHERE created_at < ?").bind(now - SEEK_LIFE),
    db.prepare("INSERT OR IGNORE INTO seeks VALUES (?, ?, ?)").bind(terms, own, now),
    db.prepare("DELETE FROM seeks WHERE terms = ? AND game <> ? RETURNING game").bind(terms, own),
  ]);
  return taken.results[0]?.game ?? null;
}
