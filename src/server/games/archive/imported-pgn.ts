import { terminationOf } from "../../../core/game/pgn.ts";
import type { GameState } from "../../../core/game/state.ts";
import { formatTag } from "../../../core/pgn/format.ts";

const NAME_TAGS = { white: "White", black: "Black" };

/** Null for a game that was played here, or is not in history. */
export function findImportedPgn(db: D1Database, id: string): Promise<string | null> {
  return db.prepare("SELECT pgn FROM games WHERE id = ?").bind(id).first<string | null>("pgn");
}

/** An imported game is exported from its stored text, so its amendments must reach that too. */
export async function amendImportedPgn(db: D1Database, game: GameState): Promise<void> {
  let pgn = await findImportedPgn(db, game.id);
  if (pgn === null) return;
  for (const event of game.events) {
    if (event.type === "seat") pgn = withTag(pgn, NAME_TAGS[event.color], event.player.name ?? "?");
    if (event.type === "end") {
      const { score, reason } = event.result;
      pgn = withTag(withTag(pgn, "Result", score), "Termination", terminationOf(reason));
      pgn = pgn.replace(/\S+\n\n$/, `${score}\n\n`);
    }
  }
  await db
    .prepare("UPDATE games SET pgn = ? WHERE id = ? AND seq = ?")
    .bind(pgn, game.id, game.seq)
    .run();
}

/** The text is in export format, where only a tag's line starts with a bracket and a letter. */
function withTag(pgn: string, name: string, value: string): string {
  return pgn.replace(new RegExp(`^\\[${name} .*$`, "m"), () => formatTag(name, value));
}
