// A backup file is gzip over lines of JSON: a header, its parts, and a line that counts them.

export const BACKUP_FORMAT = 1;

export const BACKUP_LIMITS = {
  /** What the server aims at for a part. A single row or log can be larger. */
  partBytes: 400_000,
  /** The most that a line of the file can be: a row of 2 MB, in which everything is escaped. */
  lineBytes: 16_000_000,
} as const;

export interface BackupHeader {
  readonly rookery: "backup";
  readonly format: number;
  readonly id: string;
  /** The moment that it shows, in epoch milliseconds. */
  readonly takenAt: number;
  /** Those that its server had applied. */
  readonly migrations: readonly string[];
  /** Each table's columns, in the order of a row's values. */
  readonly tables: Readonly<Record<string, readonly string[]>>;
}

export interface TablePart {
  readonly table: string;
  readonly rows: readonly (readonly unknown[])[];
}

export interface ObjectsPart {
  /** The binding of a class of Durable Objects. */
  readonly objects: string;
  /** What each has stored, by its name. */
  readonly copies: Readonly<Record<string, string>>;
}

export type BackupPart = TablePart | ObjectsPart;

/** Whether a line of a file has the shape that its header promises. */
export function isPartOf({ tables }: BackupHeader, part: BackupPart): boolean {
  if ("objects" in part)
    return Object.values(part.copies).every((copy) => typeof copy === "string");
  return (
    Object.hasOwn(tables, part.table) &&
    part.rows.every((row) => row.length === tables[part.table].length)
  );
}

export interface BackupStart {
  readonly header: BackupHeader;
  /** How many rows there are, for a progress bar. */
  readonly rows: number;
}

export interface BackupStep {
  /** A line of the file, if this step found anything. */
  readonly part: string | null;
  readonly rows: number;
  /** Null after the last step. */
  readonly cursor: string | null;
}

export interface BackupStatus {
  lastTakenAt: string | null;
  /** Whether a restore has been started and not finished. Until it has, the club is closed. */
  isRestoring: boolean;
}
