import type { GameRecord } from "../../core/game/state.ts";
import type { ImportOptions } from "../../protocol/imports.ts";
import { addNames, removeNames } from "../games/archive/names.ts";
import { toRow } from "../games/archive/rows.ts";
import { findCorrected, findPlayedHere, type Origin } from "./own-exports.ts";

/** D1 takes no row and no bound value of more than 2,000,000 bytes. */
const VALUE_BYTES = 1_900_000;

/**
 * Copies of a game differ in their notes, and in the clock times that those give. The stored one may
 * also have been amended, and its names and result must agree with its new text.
 */
const REPLACE = `
  UPDATE SET pgn = excluded.pgn, moves = excluded.moves, updated_at = excluded.updated_at,
    seats = excluded.seats, white_key = excluded.white_key, black_key = excluded.black_key,
    result = excluded.result, first_result = NULL, seq = seq + 1
  WHERE pgn IS NOT excluded.pgn`;

const STORED = `
  FROM json_each(?1) CROSS JOIN games INDEXED BY games_by_fingerprint ON fingerprint = value`;

/** An imported game, ready to be stored. */
export interface PackedImport extends Origin {
  readonly nameKeys: readonly (string | null)[];
  readonly columns: readonly string[];
  /** The columns' values, as an array. The fingerprint is not among them. */
  readonly json: string;
  readonly bytes: number;
}

/** Null if the game is too large for a row. */
export function packImport(game: GameRecord, origin: Origin, pgn: string): PackedImport | null {
  const row = { ...toRow(game), pgn };
  const json = JSON.stringify(Object.values(row));
  const bytes = new TextEncoder().encode(json + origin.fingerprint).length;
  if (bytes > VALUE_BYTES) return null;
  const nameKeys = [row.white_key, row.black_key];
  return { ...origin, nameKeys, columns: Object.keys(row), json, bytes };
}

/**
 * Stores the games that are new, and gives the id that history then has for each fingerprint. The id
 * is null for a game that an event has, and history has not.
 */
export async function storeImports(
  db: D1Database,
  games: readonly PackedImport[],
  options: ImportOptions,
): Promise<Map<string, string | null>> {
  const [ids, corrected] = await Promise.all([findPlayedHere(db, games), findCorrected(db, games)]);
  const storedAs = (fingerprint: string): string => corrected.get(fingerprint) ?? fingerprint;
  const imports = games.filter(({ fingerprint }) => !ids.has(fingerprint));
  const rows = imports.map((game) => ({ ...game, fingerprint: storedAs(game.fingerprint) }));
  const stored = await insertNew(db, rows, options);
  for (const { fingerprint } of imports) {
    const id = stored.get(storedAs(fingerprint));
    if (id) ids.set(fingerprint, id);
  }
  return ids;
}

/** One transaction. The unique index decides, so two imports at once store a game once. */
async function insertNew(
  db: D1Database,
  games: readonly PackedImport[],
  { dryRun = false, replace = false }: ImportOptions,
): Promise<Map<string, string>> {
  const fingerprints = JSON.stringify(games.map(({ fingerprint }) => fingerprint));
  const keys = games.flatMap(({ nameKeys }) => nameKeys);
  const writes = [
    ...(replace
      ? [removeNames(db, { sql: `SELECT games.id ${STORED}`, value: fingerprints }, keys)]
      : []),
    ...groupBySize(games).map((group) => insert(db, group, replace)),
    addNames(db, keys),
  ];
  const answers = await db.batch<{ fingerprint: string; id: string }>([
    ...(dryRun ? [] : writes),
    db.prepare(`SELECT fingerprint, games.id ${STORED}`).bind(fingerprints),
  ]);
  return new Map(answers.at(-1)?.results.map(({ fingerprint, id }) => [fingerprint, id]));
}

/** Many rows travel as one JSON value, since a statement can have only 100 parameters. */
function insert(
  db: D1Database,
  games: readonly PackedImport[],
  replace: boolean,
): D1PreparedStatement {
  const [{ columns }] = games;
  const sql = `
    INSERT INTO games (fingerprint, ${columns.join()})
    SELECT key, ${columns.map((_, index) => `value ->> ${index}`).join()} FROM json_each(?) WHERE TRUE
    ON CONFLICT (fingerprint) WHERE fingerprint IS NOT NULL DO ${replace ? REPLACE : "NOTHING"}`;
  return db
    .prepare(sql)
    .bind(`{${games.map(({ fingerprint, json }) => `"${fingerprint}":${json}`).join()}}`);
}

/** Groups that each fit in one bound value. */
function groupBySize(games: readonly PackedImport[]): PackedImport[][] {
  const groups: PackedImport[][] = [];
  let bytesLeft = 0;
  for (const game of games) {
    if (game.bytes > bytesLeft) {
      groups.push([]);
      bytesLeft = VALUE_BYTES;
    }
    groups[groups.length - 1].push(game);
    bytesLeft -= game.bytes + 6;
  }
  return groups;
}
