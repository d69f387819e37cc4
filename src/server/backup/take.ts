// Reads a backup, a part at a time.
import { BACKUP_LIMITS, type BackupPart, type BackupStep } from "../../protocol/backup.ts";
import type { Env } from "../platform/env.ts";
import type { Moment } from "../platform/portable.ts";
import { OBJECTS, OBJECTS_AT_ONCE, objectAt } from "./contents.ts";
import { type Rows, readRows } from "./snapshot.ts";
import type { Table } from "./tables.ts";

/** A request on the free plan may make 50 queries. */
const MOST_EMPTY_READS = 20;

/** A backup that is being taken. */
export interface Taking {
  readonly id: string;
  readonly moment: Moment;
  readonly tables: readonly Table[];
}

/** Which source comes next, and the last key that has been read from it. */
export type Cursor = readonly [source: number, after: readonly unknown[] | null];

interface Read {
  readonly part: BackupPart;
  readonly lastKey: unknown[];
}

/** Null once it has nothing more. */
type Source = (after: Cursor[1]) => Promise<Read | null>;

function objectSource(env: Env, moment: Moment, binding: string, query: string): Source {
  return async (after) => {
    const found = await env.DB.prepare(
      `SELECT name FROM (${query}) WHERE name > ?2 ORDER BY name LIMIT ${OBJECTS_AT_ONCE}`,
    )
      .bind(moment.from, after?.[0] ?? "")
      .raw<[string]>();
    const names = found.flat();
    const exported = await Promise.all(
      names.map((name) => objectAt(env, binding, name).exportCopy(moment)),
    );
    const copies: Record<string, string> = {};
    let [taken, size] = [0, 0];
    for (; taken < names.length && size < BACKUP_LIMITS.partBytes; taken++) {
      const copy = exported[taken];
      if (copy) copies[names[taken]] = copy;
      size += copy?.length ?? 0;
    }
    return taken > 0 ? { part: { objects: binding, copies }, lastKey: [names[taken - 1]] } : null;
  };
}

function tableSource(db: D1Database, table: Table, which: Rows): Source {
  return async (after) => {
    const { rows, lastKey } = await readRows(db, table, which, after);
    return lastKey && { part: { table: table.name, rows }, lastKey };
  };
}

/** The objects come first, while the fewest of them have been deleted since the snapshot. */
function sourcesOf(env: Env, { moment, tables }: Taking): Source[] {
  return [
    ...Object.entries(OBJECTS).flatMap(([binding, query]) =>
      query ? objectSource(env, moment, binding, query) : [],
    ),
    ...tables.flatMap((table) => [
      tableSource(env.DB, table, "unchanged"),
      tableSource(env.DB, table, "saved"),
    ]),
  ];
}

export async function readStep(env: Env, taking: Taking, cursor: Cursor): Promise<BackupStep> {
  const sources = sourcesOf(env, taking);
  let [source, after] = cursor;
  for (let reads = 0; reads < MOST_EMPTY_READS && source < sources.length; reads++) {
    const read = await sources[source](after);
    if (read) {
      const { part, lastKey } = read;
      const rows = "rows" in part ? part.rows.length : 0;
      return { part: JSON.stringify(part), rows, cursor: JSON.stringify([source, lastKey]) };
    }
    [source, after] = [source + 1, null];
  }
  const next = source < sources.length ? JSON.stringify([source, null]) : null;
  return { part: null, rows: 0, cursor: next };
}
