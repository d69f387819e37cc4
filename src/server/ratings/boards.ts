import { COLORS } from "../../protocol/chess.ts";
import { rate } from "./rate.ts";

/** An event's game between two members on a real board. It has no row in `games`. */
export interface RatedBoard {
  /** Stays the same when the board is corrected. */
  readonly id: string;
  /** Rises with each correction. */
  readonly seq: number;
  /** Members' ids. */
  readonly white: string;
  readonly black: string;
  /** A forfeit, or null, takes the board's rating changes back. */
  readonly score: string | null;
  readonly at: number;
}

const HAD_OTHER_PLAYERS = `game = ?1 AND EXISTS (
  SELECT 1 FROM member_games WHERE game = ?1 AND seq < ?2 AND member <> iif(color = 'white', ?3, ?4))`;

/** Rates a board once, however often it is called, and follows a change of its score or players. */
export async function rateBoard(db: D1Database, board: RatedBoard): Promise<void> {
  const { id, seq, white, black, at } = board;
  const takeBack = [
    `UPDATE member_games SET rated_score = NULL, rating_change = 0 WHERE ${HAD_OTHER_PLAYERS}`,
    `DELETE FROM member_games WHERE ${HAD_OTHER_PLAYERS}`,
  ];
  const seat = db.prepare(
    `INSERT INTO member_games (game, color, member, seq, ended_at)
     SELECT ?1, ?2, id, ?4, ?5 FROM members WHERE id = ?3 AND NOT bot
     ON CONFLICT DO UPDATE SET seq = excluded.seq WHERE excluded.seq > seq`,
  );
  await db.batch([
    ...takeBack.map((sql) => db.prepare(sql).bind(id, seq, white, black)),
    ...COLORS.map((color) => seat.bind(id, color, board[color], seq, at)),
  ]);
  await rate(db, id, seq, board.score);
}
