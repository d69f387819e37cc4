import { type FoundGame, findGames, formatPgn, invalidPgn } from "../../core/pgn/index.ts";
import { type Refusal, refuse } from "../../protocol/errors.ts";
import { IMPORT_LIMITS } from "../../protocol/import-limits.ts";
import type { FailedImport, ImportOptions, ImportReport } from "../../protocol/imports.ts";
import { ok, type Result } from "../../protocol/result.ts";
import { withDatabase } from "../platform/outages.ts";
import { newGameId, sha256 } from "../platform/secrets.ts";
import { type PackedImport, packImport, storeImports } from "./import-store.ts";
import { type Filing, identityOf, recordOfPgn } from "./imported-game.ts";
import { originOf } from "./own-exports.ts";

/**
 * Games are stored whenever this much has gathered. Rows can be ten times the size of their PGN,
 * so holding them all could fill the isolate, and much smaller batches could use up D1's queries.
 */
const BATCH_BYTES = 3_000_000;

interface ReadGame {
  /** The id that it gets unless it is a duplicate. */
  readonly id: string;
  readonly ply: number;
  readonly fen: string;
  readonly fingerprint: string;
}

/** An outage may leave some of the games stored. They are duplicates when the text is sent again. */
export async function importGames(
  db: D1Database,
  text: string,
  filing: Filing,
  options: ImportOptions,
): Promise<Result<ImportReport, Refusal>> {
  const counted = checkCount(text);
  if (!counted.ok) return counted;

  const entries: (ReadGame | FailedImport)[] = [];
  const storedIds = new Map<string, string | null>();
  for await (const batch of readBatches(findGames(text, options), filing, entries)) {
    const stored = await withDatabase(() => storeImports(db, batch, options));
    if (!stored.ok) return stored;
    for (const [fingerprint, id] of stored.value) storedIds.set(fingerprint, id);
  }
  return ok(reportOn(entries, storedIds));
}

function checkCount(text: string): Result<number, Refusal> {
  const maxGames = IMPORT_LIMITS.gamesPerRequest;
  let count = 0;
  for (const _game of findGames(text)) {
    if (++count <= maxGames) continue;
    const detail = `A request can hold ${maxGames} games at most. "rookery import" sends any number.`;
    return refuse("too-large", detail, "games", { maxGames });
  }
  return ok(count);
}

/** Yields the rows to store, and adds an entry for every game to `entries`. */
async function* readBatches(
  games: Iterable<FoundGame>,
  filing: Filing,
  entries: (ReadGame | FailedImport)[],
): AsyncGenerator<PackedImport[]> {
  let batch: PackedImport[] = [];
  let bytes = 0;
  for (const found of games) {
    const { entry, row } = await readGame(found, filing);
    entries.push(entry);
    if (!row) continue;
    batch.push(row);
    bytes += row.bytes;
    if (bytes < BATCH_BYTES) continue;
    yield batch;
    [batch, bytes] = [[], 0];
  }
  if (batch.length > 0) yield batch;
}

async function readGame(
  found: FoundGame,
  filing: Filing,
): Promise<{ entry: ReadGame | FailedImport; row?: PackedImport }> {
  const game = found.read();
  if (!game.ok) return { entry: { error: game.error } };
  const record = recordOfPgn(game.value, newGameId(), filing);
  const fingerprint = await sha256(identityOf(game.value));
  const row = packImport(
    record,
    originOf(game.value, fingerprint, record.fen),
    formatPgn(game.value),
  );
  if (!row) return { entry: { error: invalidPgn("too-large", found.line) } };
  return { entry: { id: record.id, ply: record.moves.length, fen: record.fen, fingerprint }, row };
}

function reportOn(
  entries: readonly (ReadGame | FailedImport)[],
  storedIds: ReadonlyMap<string, string | null>,
): ImportReport {
  const report: ImportReport = { imported: 0, duplicates: 0, failed: 0, games: [] };
  const seen = new Set<string>();
  for (const entry of entries) {
    if ("error" in entry) {
      report.failed++;
      report.games.push(entry);
      continue;
    }
    const { ply, fen, fingerprint } = entry;
    const id = storedIds.get(fingerprint);
    const isNew = id === undefined ? !seen.has(fingerprint) : id === entry.id;
    seen.add(fingerprint);
    report[isNew ? "imported" : "duplicates"]++;
    report.games.push({ id: id ?? null, ply, fen, ...(id === undefined && { fingerprint }) });
  }
  return report;
}
