// Recognises games that this server exported, whose fingerprints it has never stored. A copy of one
// would escape its members' privacy and their erasure.
import { type PgnGame, parsePgn } from "../../core/pgn/index.ts";
import { findGames } from "../games/archive/store.ts";
import { sha256 } from "../platform/secrets.ts";
import { identityOf } from "./imported-game.ts";

/** The link that an export has as its `Site`. The host does not count: a server can move. */
const OWN_SITE = /\/(play|tournaments)\/([0-9a-f]{24})$/;

/** What a game that is being imported says about where it came from. */
export interface Origin {
  readonly fingerprint: string;
  readonly fen: string;
  readonly game?: { readonly id: string; readonly moves: string };
  /** An event on real boards exports its pairings as games with no moves. */
  readonly event?: string;
}

export function originOf({ tags, moves }: PgnGame, fingerprint: string, fen: string): Origin {
  const [, kind, id] = OWN_SITE.exec(tags.Site ?? "") ?? [];
  if (kind === "play") return { fingerprint, fen, game: { id, moves: lineOf(moves) } };
  return { fingerprint, fen, ...(kind && moves.length === 0 && { event: id }) };
}

function lineOf(moves: readonly { uci: string }[]): string {
  return moves.map(({ uci }) => `${uci} `).join("");
}

/** By fingerprint: the id of each game that was played here, or null for an event's real board. */
export async function findPlayedHere(
  db: D1Database,
  origins: readonly Origin[],
): Promise<Map<string, string | null>> {
  const found = new Map<string, string | null>();
  if (!origins.some(({ game, event }) => game || event)) return found;
  const [records, events] = await Promise.all([
    findGames(
      db,
      origins.flatMap(({ game }) => game?.id ?? []),
    ),
    db
      .prepare("SELECT id FROM tournaments WHERE id IN (SELECT value FROM json_each(?))")
      .bind(JSON.stringify(origins.flatMap(({ event }) => event ?? [])))
      .all<{ id: string }>(),
  ]);
  const games = new Map(records.map((record) => [record.id, record]));
  for (const { fingerprint, game, event } of origins) {
    if (events.results.some(({ id }) => id === event)) found.set(fingerprint, null);
    const stored = game && games.get(game.id);
    // It may have been exported in mid-game. With other moves, its tags were only a template.
    if (stored && (!stored.result || lineOf(stored.moves).startsWith(game.moves)))
      found.set(fingerprint, stored.id);
  }
  return found;
}

/** For each import that the owner has corrected: its fingerprint now, and the one it is stored by. */
export async function findCorrected(
  db: D1Database,
  origins: readonly Origin[],
): Promise<Map<string, string>> {
  const { results } = await db
    .prepare(
      `SELECT fingerprint, pgn FROM games INDEXED BY amended_imports
       WHERE fingerprint IS NOT NULL AND seq > 0 AND fen IN (SELECT value FROM json_each(?))`,
    )
    .bind(JSON.stringify(origins.map(({ fen }) => fen)))
    .all<{ fingerprint: string; pgn: string }>();
  const corrected = new Map<string, string>();
  for (const { fingerprint, pgn } of results) {
    const [game] = parsePgn(pgn);
    if (game.ok) corrected.set(await sha256(identityOf(game.value)), fingerprint);
  }
  return corrected;
}
