// Writes a backup into an empty server. Its tables have other names until the last part is in, so
// every request that needs them is answered 503, and nobody sees or changes half a club.
import {
  BACKUP_FORMAT,
  type BackupHeader,
  type BackupPart,
  isPartOf,
  type ObjectsPart,
  type TablePart,
} from "../../protocol/backup.ts";
import { type Refusal, refuse } from "../../protocol/errors.ts";
import { ok, type Result } from "../../protocol/result.ts";
import type { Env } from "../platform/env.ts";
import type { Portable } from "../platform/portable.ts";
import { MUST_BE_EMPTY, OBJECTS, OBJECTS_AT_ONCE, objectAt } from "./contents.ts";
import { quote, readMigrations, readTables, runAll, type Table } from "./tables.ts";

/** It is kept in D1, so that it changes in the same transaction as the tables. */
export interface Progress {
  readonly header: BackupHeader;
  /** How many of its parts are in. */
  readonly parts: number;
  /** What the server had before, in case another file is restored instead. */
  readonly tables: readonly Table[];
  /** The schema's triggers, which would count each restored row a second time. */
  readonly triggers: readonly { name: string; sql: string }[];
  /** Whether the tables have their names back, and only the waking of objects is left. */
  readonly isOpen: boolean;
}

type Outcome<Value> = Promise<Result<Value, Refusal>>;

const NOT_EMPTY = refuse(
  "not-allowed",
  "This server is not empty. A backup is restored only into a server with no games, members, groups, events or quiz answers.",
  "not-empty",
);
const TOO_NEW = refuse(
  "not-allowed",
  "That backup is from a later release. Update this server first.",
  "backup-too-new",
);
export const DAMAGED = refuse("invalid-request", "That backup is damaged.", "backup-damaged");
export const REPLACED_RESTORE = refuse(
  "not-allowed",
  "That restore is no longer under way. Start it again.",
  "restore-replaced",
);

function hidden(table: string): string {
  return quote(`restore_of_${table}`);
}

export async function readProgress(db: D1Database): Promise<Progress | null> {
  const exists = db.prepare("SELECT 1 FROM sqlite_master WHERE name = 'restore_progress'");
  if (!(await exists.first())) return null;
  return JSON.parse((await db.prepare("SELECT * FROM restore_progress").first("json")) ?? "null");
}

function save(db: D1Database, progress: Progress): D1PreparedStatement {
  return db.prepare("REPLACE INTO restore_progress VALUES (1, ?)").bind(JSON.stringify(progress));
}

/** An older backup fits as long as migrations only add tables and columns. */
async function fits(db: D1Database, header: BackupHeader, tables: readonly Table[]) {
  const applied = await readMigrations(db);
  const hasColumns = ([name, columns]: [string, readonly string[]]): boolean => {
    const table = tables.find((each) => each.name === name);
    return columns.every((column) => table?.columns.includes(column));
  };
  return (
    header.format <= BACKUP_FORMAT &&
    header.migrations.every((name) => applied.includes(name)) &&
    Object.entries(header.tables).every(hasColumns)
  );
}

async function isEmpty(db: D1Database): Promise<boolean> {
  const tests = MUST_BE_EMPTY.map((name) => `EXISTS (SELECT 1 FROM ${quote(name)})`);
  return !(await db.prepare(`SELECT 1 WHERE ${tests.join(" OR ")}`).first());
}

/** Gives the number of parts that are in already. Another file takes the place of an unfinished one. */
export async function startRestore(db: D1Database, header: BackupHeader): Outcome<number> {
  const before = await readProgress(db);
  if (before?.header.id === header.id) return ok(before.parts);
  if (before?.isOpen) return NOT_EMPTY;
  const tables = before?.tables ?? (await readTables(db));
  if (!(await fits(db, header, tables))) return TOO_NEW;
  if (!before && !(await isEmpty(db))) return NOT_EMPTY;

  const listTriggers = db.prepare(
    "SELECT name, sql FROM sqlite_master WHERE type = 'trigger' AND name NOT GLOB 'backup_*'",
  );
  const triggers = before?.triggers ?? (await listTriggers.all<Progress["triggers"][0]>()).results;
  const close = [
    "CREATE TABLE restore_progress (id INTEGER PRIMARY KEY, json TEXT)",
    "CREATE TABLE restore_objects (binding TEXT, name TEXT, backup TEXT, UNIQUE (binding, name))",
    ...triggers.map(({ name }) => `DROP TRIGGER ${quote(name)}`),
    ...tables.map(({ name }) => `ALTER TABLE ${quote(name)} RENAME TO ${hidden(name)}`),
  ];
  const clear = tables.toReversed().map(({ name }) => `DELETE FROM ${hidden(name)}`);
  await db.batch([
    ...[...(before ? [] : close), ...clear].map((sql) => db.prepare(sql)),
    save(db, { header, parts: 0, tables, triggers, isOpen: false }),
  ]);
  return ok(0);
}

/** A row that changed while it was being backed up is in the file twice, with the same values. */
function insertRows(db: D1Database, columns: readonly string[], { table, rows }: TablePart) {
  const insert = db.prepare(
    `INSERT INTO ${hidden(table)} (${columns.map(quote).join()})
     VALUES (${columns.map(() => "?").join()}) ON CONFLICT DO NOTHING`,
  );
  return rows.map((row) => insert.bind(...row));
}

/** Each is noted first, so that none is lost track of if this is interrupted. */
async function importObjects(env: Env, header: BackupHeader, { objects, copies }: ObjectsPart) {
  await env.DB.prepare("REPLACE INTO restore_objects SELECT ?, value, ? FROM json_each(?)")
    .bind(objects, header.id, JSON.stringify(Object.keys(copies)))
    .run();
  await Promise.all(
    Object.entries(copies).map(([name, copy]) =>
      objectAt(env, objects, name).importCopy(copy, header.takenAt),
    ),
  );
}

/** Parts come in order, from 0. One that is in already changes nothing. */
export async function restorePart(
  env: Env,
  id: string,
  index: number,
  part: BackupPart,
): Outcome<void> {
  const progress = await readProgress(env.DB);
  if (progress?.header.id !== id || index > progress.parts) return REPLACED_RESTORE;
  if (index < progress.parts) return ok(undefined);
  const { header, isOpen } = progress;
  if (isOpen || !isPartOf(header, part)) return DAMAGED;
  if ("objects" in part) {
    if (!Object.hasOwn(OBJECTS, part.objects)) return DAMAGED;
    await importObjects(env, header, part);
  }
  const writes = "table" in part ? insertRows(env.DB, header.tables[part.table], part) : [];
  try {
    await env.DB.batch([...writes, save(env.DB, { ...progress, parts: index + 1 })]);
  } catch (error) {
    if (/SQLITE_(CONSTRAINT|MISMATCH)|D1_TYPE_ERROR/.test(String(error))) return DAMAGED;
    throw error;
  }
  return ok(undefined);
}

/** Calls a few of the objects that were imported from this backup, or from another. Gives whether there were any. */
async function callSome(
  env: Env,
  { id }: BackupHeader,
  from: "this" | "another",
  call: (object: DurableObjectStub<Portable>) => Promise<void>,
): Promise<boolean> {
  const some = `FROM restore_objects WHERE backup ${from === "this" ? "=" : "<>"} ?
                ORDER BY rowid LIMIT ${OBJECTS_AT_ONCE}`;
  const found = await env.DB.prepare(`SELECT binding, name ${some}`).bind(id).raw<string[]>();
  await Promise.all(found.map(([binding, name]) => call(objectAt(env, binding, name))));
  const forget = `DELETE FROM restore_objects WHERE rowid IN (SELECT rowid ${some})`;
  await env.DB.prepare(forget).bind(id).run();
  return found.length > 0;
}

/** An inbox sees to it that an accepted challenge gets its game, and a backup holds no inboxes. */
async function resumeChallenges({ DB, INBOXES }: Env): Promise<void> {
  const agreed = DB.prepare("SELECT id, opponent FROM challenges WHERE stage = 'agreed'");
  for (const [id, opponent] of await agreed.raw<[string, string]>())
    await INBOXES.getByName(opponent).expectChallenge(id);
}

/** Takes the next of a restore's last steps. Gives whether that is all. */
export async function finishRestore(env: Env, progress: Progress): Promise<boolean> {
  const { DB: db } = env;
  const { header, tables, triggers } = progress;
  if (!progress.isOpen) {
    // A game from a file that this one took the place of would hide this one's archived game.
    if (await callSome(env, header, "another", (each) => each.importCopy(null, 0))) return false;
    const open = [
      ...tables.map(({ name }) => `ALTER TABLE ${hidden(name)} RENAME TO ${quote(name)}`),
      ...triggers.map(({ sql }) => sql),
    ];
    await db.batch([
      ...open.map((sql) => db.prepare(sql)),
      save(db, { ...progress, isOpen: true }),
    ]);
  }
  if (await callSome(env, header, "this", (each) => each.wake())) return false;
  await resumeChallenges(env);
  await runAll(db, ["DROP TABLE restore_objects", "DROP TABLE restore_progress"]);
  return true;
}
