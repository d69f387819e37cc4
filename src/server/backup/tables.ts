// D1's tables, as the database itself describes them.
import { LEFT_OUT } from "./contents.ts";

export interface Table {
  readonly name: string;
  /** With `rowid`, where that is not one of its own, since queries may order by it. */
  readonly columns: readonly string[];
  /** The columns that identify a row, and their types. */
  readonly key: readonly { readonly name: string; readonly type: string }[];
}

interface Column {
  name: string;
  type: string;
  /** Its place in the primary key, from 1, or 0. */
  pk: number;
}

/** The platform's tables, and those that a backup or a restore makes for its own use. */
const NOT_THE_CLUBS = /^(sqlite_|_cf_|d1_|backup_|restore_)/;

const ROWID = { name: "rowid", type: "INTEGER" };

export function quote(name: string): string {
  return `"${name.replaceAll('"', '""')}"`;
}

export function runAll(db: D1Database, statements: readonly string[]): Promise<unknown> {
  return statements.length > 0
    ? db.batch(statements.map((sql) => db.prepare(sql)))
    : Promise.resolve();
}

/** Every table that a backup holds. One that refers to others comes after those that do not. */
export async function readTables(db: D1Database): Promise<Table[]> {
  const { results } = await db
    .prepare(
      `SELECT name, sql FROM sqlite_master WHERE type = 'table'
       ORDER BY instr(sql, 'REFERENCES') > 0, rowid`,
    )
    .all<{ name: string; sql: string }>();
  const tables = results.filter(
    ({ name }) => !NOT_THE_CLUBS.test(name) && !LEFT_OUT.includes(name),
  );
  const described = await db.batch<Column>(
    tables.map(({ name }) => db.prepare(`PRAGMA table_info(${quote(name)})`)),
  );
  return tables.map(({ name, sql }, index) => {
    const own = described[index].results;
    const columns = own.map((column) => column.name);
    const key = own.filter(({ pk }) => pk > 0).sort((a, b) => a.pk - b.pk);
    const isKeyTheRowid = key.length === 1 && key[0].type === "INTEGER";
    if (isKeyTheRowid || /WITHOUT ROWID/i.test(sql)) return { name, columns, key };
    // Its own key, if it has one: a row that is replaced keeps that, but gets a new rowid.
    return { name, columns: [ROWID.name, ...columns], key: key.length > 0 ? key : [ROWID] };
  });
}

export async function readMigrations(db: D1Database): Promise<string[]> {
  return (await db.prepare("SELECT name FROM d1_migrations ORDER BY id").raw<[string]>()).flat();
}
