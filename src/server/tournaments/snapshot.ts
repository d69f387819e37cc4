/**
 * Raise it when `apply` or the ledger changes. A snapshot of another version is ignored, and the
 * whole log is read instead.
 */
const VERSION = 3;
const KEY = "snapshot";
/** A stored value may have 2 MB, and a character takes two bytes at most. */
const PART_LENGTH = 900_000;

interface Header {
  readonly version: number;
  readonly parts: number;
}

/** What an object has worked out from its log so far, so that a wake reads only the rest. */
export class Snapshot<Value> {
  readonly #kv: SyncKvStorage;

  constructor(storage: DurableObjectStorage) {
    this.#kv = storage.kv;
  }

  read(): Value | null {
    const header = this.#kv.get<Header>(KEY);
    if (header?.version !== VERSION) return null;
    const parts = Array.from({ length: header.parts }, (_, part) => this.#kv.get(`${KEY} ${part}`));
    return JSON.parse(parts.join(""));
  }

  /** It does not await, so its parts are stored together or not at all. */
  write(value: Value): void {
    const json = JSON.stringify(value);
    const parts = Math.ceil(json.length / PART_LENGTH);
    const oldParts = this.#kv.get<Header>(KEY)?.parts ?? 0;
    for (let part = 0; part < parts; part++) {
      this.#kv.put(`${KEY} ${part}`, json.slice(part * PART_LENGTH, (part + 1) * PART_LENGTH));
    }
    for (let part = parts; part < oldParts; part++) this.#kv.delete(`${KEY} ${part}`);
    this.#kv.put<Header>(KEY, { version: VERSION, parts });
  }
}
