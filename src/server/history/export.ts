import { formatGamePgn } from "../../core/game/pgn.ts";
import { viewGame } from "../../core/game/view.ts";
import { formatGameLink } from "../../protocol/links.ts";
import { RECORD_COLUMNS, type RecordRow, toRecord } from "../games/archive/rows.ts";
import { formatCursor, readPage, type Search } from "./search.ts";

/** A page is held in memory several times over, and all requests share an isolate's 128 MB. */
const PAGE_BYTES = 8 * 1024 * 1024;

/** `octet_length` answers from the row's header, without reading the text. */
const SIZE = "coalesce(octet_length(pgn), octet_length(moves)) AS bytes";

/** An imported game is exported from its `pgn` column, so its moves need not be read. */
const EXPORT_COLUMNS = RECORD_COLUMNS.map((name) =>
  name === "moves" ? "iif(pgn IS NULL, moves, '[]') AS moves" : `games.${name}`,
);

export interface PgnPage {
  readonly pgn: string;
  readonly cursor: string | null;
}

/** One page of a search as PGN. Large games make it shorter than `limit`, but never empty. */
export async function exportGames(
  db: D1Database,
  search: Search,
  server: string,
): Promise<PgnPage> {
  const page = await readPage<{ id: string; bytes: number }>(db, search, [
    "id",
    "created_at",
    SIZE,
  ]);
  let bytes = 0;
  const fitting = page.rows.filter((row) => {
    bytes += row.bytes;
    return bytes <= PAGE_BYTES;
  });
  const { results } = await db
    .prepare(
      `SELECT pgn, ${EXPORT_COLUMNS.join()} FROM json_each(?)
       CROSS JOIN games ON games.id = value`,
    )
    .bind(JSON.stringify(fitting.map(({ id }) => id)))
    .all<RecordRow & { pgn: string | null }>();
  const played = (row: RecordRow): string =>
    formatGamePgn(viewGame(toRecord(row)), formatGameLink({ server, id: row.id }));
  const isCut = fitting.length < page.rows.length;
  return {
    pgn: results.map((row) => row.pgn ?? played(row)).join(""),
    cursor: isCut ? formatCursor(fitting[fitting.length - 1]) : page.cursor,
  };
}
