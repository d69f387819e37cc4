// D1 has no transaction that lasts from one request to the next, so a backup keeps its own snapshot.
// While it runs, triggers save each row as it was before its first change. The snapshot is then the
// rows that have not changed, followed by the saved ones. Play is never held up.
import { BACKUP_LIMITS } from "../../protocol/backup.ts";
import { quote, runAll, type Table } from "./tables.ts";

const MOST_ROWS = 500;

export type Rows = "unchanged" | "saved";

function savedRowsOf({ name }: Table): string {
  return quote(`backup_${name}`);
}

function keyOf({ key }: Table, row = ""): string {
  return key.map(({ name }) => row + quote(name)).join();
}

function isUnchanged(table: Table, row: string): string {
  return `NOT EXISTS (SELECT 1 FROM ${savedRowsOf(table)} AS saved WHERE (${keyOf(table, "saved.")}) = (${keyOf(table, row)}))`;
}

/** Each is on one line, since D1's own parser is known to stumble over a trigger of several. */
function watch(table: Table): string[] {
  const [name, saved, key] = [quote(table.name), savedRowsOf(table), keyOf(table)];
  const columns = table.columns.map(quote).join();
  // Only the key has types, so that every other value is kept exactly as it is.
  const declared = table.columns.map(
    (column) => `${quote(column)} ${table.key.find((each) => each.name === column)?.type ?? ""}`,
  );
  const save = (row: string): string =>
    `INSERT INTO ${saved} SELECT ${columns}, TRUE FROM ${name} WHERE (${key}) = (${keyOf(table, row)}) AND ${isUnchanged(table, row)};`;
  const markAsNew = `INSERT INTO ${saved} (${key}) SELECT ${keyOf(table, "NEW.")} WHERE ${isUnchanged(table, "NEW.")};`;
  const triggers = {
    // INSERT OR REPLACE deletes a row without running the trigger for a delete.
    "BEFORE INSERT": save("NEW."),
    "BEFORE UPDATE": save("OLD."),
    "BEFORE DELETE": save("OLD."),
    "AFTER INSERT": markAsNew,
    [`AFTER UPDATE OF ${key}`]: markAsNew,
  };
  return [
    `CREATE TABLE ${saved} (${declared.join()}, backup_existed, PRIMARY KEY (${key})) WITHOUT ROWID`,
    ...Object.entries(triggers).map(
      ([when, body], index) =>
        `CREATE TRIGGER ${quote(`backup_${table.name}_${index}`)} ${when} ON ${name} BEGIN ${body} END`,
    ),
  ];
}

/** Takes the snapshot, in one transaction, and counts its rows. */
export async function takeSnapshot(db: D1Database, tables: readonly Table[]): Promise<number> {
  const counts = tables.map(({ name }) => `(SELECT count(*) FROM ${quote(name)})`);
  const statements = [...tables.flatMap(watch), `SELECT ${counts.join(" + ")} AS total`];
  const answers = await db.batch<{ total: number }>(statements.map((sql) => db.prepare(sql)));
  return answers.at(-1)?.results[0].total ?? 0;
}

export async function dropSnapshot(db: D1Database): Promise<void> {
  const made = await db
    .prepare("SELECT type, name FROM sqlite_master WHERE name GLOB 'backup_*' ORDER BY type DESC")
    .raw<[string, string]>();
  await runAll(
    db,
    made.map(([type, name]) => `DROP ${type} IF EXISTS ${quote(name)}`),
  );
}

/** The next rows in the order of their key: as many as fit in a part, and at least one. */
export async function readRows(
  db: D1Database,
  table: Table,
  which: Rows,
  after: readonly unknown[] | null,
): Promise<{ rows: unknown[][]; lastKey: unknown[] | null }> {
  const key = keyOf(table);
  const columns = table.columns.map(quote);
  const source =
    which === "saved"
      ? `${savedRowsOf(table)} WHERE backup_existed`
      : `${quote(table.name)} AS live WHERE ${isUnchanged(table, "live.")}`;
  const later = after ? `AND (${key}) > (${after.map((_, index) => `?${index + 1}`).join()})` : "";
  const next = `FROM ${source} ${later} ORDER BY ${key}`;
  const size = columns.map((column) => `coalesce(octet_length(${column}), 0)`).join(" + ");
  const rows = await db
    .prepare(
      `SELECT ${columns.map((column, index) => `${column} AS c${index}`).join()} ${next} LIMIT (
         SELECT max(count(*), 1) FROM (
           SELECT sum(row_bytes) OVER (ROWS UNBOUNDED PRECEDING) AS bytes
           FROM (SELECT ${size} AS row_bytes ${next} LIMIT ${MOST_ROWS}))
         WHERE bytes <= ${BACKUP_LIMITS.partBytes})`,
    )
    .bind(...(after ?? []))
    .raw();
  const last = rows.at(-1);
  const lastKey = last ? table.key.map(({ name }) => last[table.columns.indexOf(name)]) : null;
  return { rows, lastKey };
}
