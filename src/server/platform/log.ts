/** A Durable Object's append-only log: one row of JSON for each entry. */
export class Log<First extends object, Later extends object> {
  readonly #storage: DurableObjectStorage;
  readonly #format: number;

  /** `format` is stored in the first entry, so that older code refuses a newer log. */
  constructor(storage: DurableObjectStorage, format: number) {
    this.#storage = storage;
    this.#format = format;
  }

  /** Null if the log has not been started. */
  read(): [First, ...Later[]] | null {
    const [head, ...later] = this.dump();
    if (!head) return null;
    const { format, ...first } = head as First & { format: number };
    if (format > this.#format) {
      throw new Error(
        `The room has format ${format}, from a later release. Deploy that release again.`,
      );
    }
    return [first as First, ...(later as Later[])];
  }

  /** The entries as they are stored, for a backup. */
  dump(): (First | Later)[] {
    const tables = this.#storage.sql.exec("SELECT 1 FROM sqlite_master WHERE name = 'log'");
    return tables.toArray().length > 0 ? this.readAfter(0) : [];
  }

  /** Starts the log with what `dump` gave. */
  load(entries: readonly object[]): void {
    // The table is made only now, so that asking for an object that does not exist stores nothing.
    this.#storage.transactionSync(() => {
      this.#storage.sql.exec("CREATE TABLE log (id INTEGER PRIMARY KEY, entry TEXT NOT NULL)");
      for (const entry of entries) this.#insert(entry);
    });
  }

  /** The entries that follow the first `count`. */
  readAfter(count: number): Later[] {
    const query = "SELECT entry FROM log WHERE id > ? ORDER BY id";
    const rows = this.#storage.sql.exec<{ entry: string }>(query, count).toArray();
    return rows.map((row) => JSON.parse(row.entry));
  }

  /** Only the rows that the caller takes are read. */
  *newestFirst(): Generator<First | Later> {
    const query = "SELECT entry FROM log ORDER BY id DESC";
    for (const row of this.#storage.sql.exec<{ entry: string }>(query)) {
      const { format: _, ...entry } = JSON.parse(row.entry);
      yield entry;
    }
  }

  start(first: First): void {
    this.load([{ format: this.#format, ...first }]);
  }

  append(entry: Later): void {
    this.#insert(entry);
  }

  /** The one exception to appending, for erasing a name. `edit` gives null for an entry that stays. */
  redact(edit: (entry: First | Later) => First | Later | null): void {
    const { sql } = this.#storage;
    const rows = sql
      .exec<{ id: number; entry: string }>("SELECT id, entry FROM log ORDER BY id")
      .toArray();
    for (const { id, entry } of rows) {
      const stored = JSON.parse(entry);
      const edited = edit(stored);
      if (!edited) continue;
      const json = JSON.stringify({ format: stored.format, ...edited });
      sql.exec("UPDATE log SET entry = ? WHERE id = ?", json, id);
    }
  }

  /** Deletes all of the object's storage, and its alarm. */
  erase(): Promise<void> {
    return this.#storage.deleteAll();
  }

  #insert(entry: object): void {
    this.#storage.sql.exec("INSERT INTO log (entry) VALUES (?)", JSON.stringify(entry));
  }
}
