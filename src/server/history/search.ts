import type { Refusal } from "../../protocol/errors.ts";
import { LIMITS } from "../../protocol/limits.ts";
import type { GamePage } from "../../protocol/requests.ts";
import { ok, type Result } from "../../protocol/result.ts";
import { permit } from "../access/permissions.ts";
import type { Principal } from "../access/principal.ts";
import { SUMMARY_COLUMNS, type SummaryRow, toSummary } from "../games/archive/rows.ts";
import { orUnavailable } from "../platform/outages.ts";
import { findLabels, findNamesWith, findSpellings } from "./names.ts";
import { type Cursor, type Filters, type Scope, type Stretch, stretchQueries } from "./queries.ts";

/** Most pages are full after one stretch or two, so the first is short and each next one longer. */
const STRETCH_GROWTH = 4;

export interface Search extends Filters {
  readonly player?: string;
  readonly label?: string;
  readonly loose?: boolean;
  readonly cursor?: Cursor;
  readonly limit: number;
  readonly caller: Principal;
}

export interface Page<Row> {
  readonly rows: (Row & Cursor)[];
  readonly cursor: string | null;
}

/** Call it before a search, for the filters that are not for everyone. */
export async function checkSearch(
  db: D1Database,
  { caller, member, loose }: Search,
): Promise<Result<void, Refusal>> {
  const mayLoosen = loose ? permit(caller, "search-loosely") : ok(undefined);
  return mayLoosen.ok && member
    ? await orUnavailable(() => permit(caller, "oversee", db, [member]))
    : mayLoosen;
}

export async function listGames(db: D1Database, search: Search): Promise<GamePage> {
  const { rows, cursor } = await readPage<SummaryRow>(db, search, SUMMARY_COLUMNS);
  return { games: rows.map(toSummary), cursor };
}

/**
 * One page of the given columns, newest first. They must include `created_at`. Where few games
 * match, the page ends early, even empty, with a cursor at the last game that was looked at.
 */
export async function readPage<Row>(
  db: D1Database,
  search: Search,
  columns: readonly string[],
): Promise<Page<Row>> {
  const { limit } = search;
  const scope = await scopeOf(db, search);
  const rows: (Row & Cursor)[] = [];
  // One row more than the page tells whether there is another.
  let stretch: Stretch = { after: search.cursor, size: limit + 1 };
  let unspent = stretch.size + LIMITS.gamesPassedOver;
  for (;;) {
    const read = await readStretch<Row>(db, scope, stretch, columns);
    const games = read.slice(0, stretch.size);
    rows.push(...games.filter(({ matches }) => matches));
    if (rows.length > limit)
      return { rows: rows.slice(0, limit), cursor: formatCursor(rows[limit - 1]) };
    if (games.length < stretch.size) return { rows, cursor: null };

    const after = games[games.length - 1];
    unspent -= read.length;
    if (unspent <= 0) return { rows, cursor: formatCursor(after) };
    stretch = { after, size: Math.min(stretch.size * STRETCH_GROWTH, unspent) };
  }
}

async function scopeOf(db: D1Database, search: Search): Promise<Scope> {
  const { player, label, member, loose, caller } = search;
  const [spellings, labels, unlisted, members] = await Promise.all([
    player === undefined ? undefined : (loose ? findNamesWith : findSpellings)(db, player),
    label === undefined ? undefined : loose ? findLabels(db, label) : [label],
    permit(caller, "list-unlisted", db, label),
    // A game's id leads to its players' names, so a member's game is left out whole.
    permit(caller, "see-members", db),
  ]);
  const scope = { ...search, spellings, labels, viewer: members.ok ? caller : null };
  // She sees all her own games. Her teacher sees none against the pupils of another group.
  const isOwn = caller.type === "member" && caller.member.id === member;
  if (member) return { ...scope, unlisted: "all", viewer: isOwn ? { type: "owner" } : caller };
  return { ...scope, unlisted: unlisted.ok ? unlisted.value : "none" };
}

/** All the rows that the stretch's queries gave, in page order. */
async function readStretch<Row>(
  db: D1Database,
  scope: Scope,
  stretch: Stretch,
  columns: readonly string[],
): Promise<(Row & Cursor & { matches: number | null })[]> {
  const answers = await db.batch<Row & Cursor & { matches: number | null }>(
    stretchQueries(scope, stretch, columns).map(({ sql, values }) =>
      db.prepare(sql).bind(...values),
    ),
  );
  // A game between two spellings of one name comes twice.
  const games = new Map(answers.flatMap(({ results }) => results.map((row) => [row.serial, row])));
  return [...games.values()].sort((a, b) => b.created_at - a.created_at || b.serial - a.serial);
}

export function formatCursor({ created_at, serial }: Cursor): string {
  return `${created_at.toString(36)}.${serial.toString(36)}`;
}

export function parseCursor(text: string): Cursor | null {
  const parts = /^([0-9a-z]{1,10})\.([0-9a-z]{1,10})$/.exec(text);
  return (
    parts && { created_at: Number.parseInt(parts[1], 36), serial: Number.parseInt(parts[2], 36) }
  );
}
