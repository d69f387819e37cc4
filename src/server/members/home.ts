// A member's home as D1 has it. Reading it wakes no room and no tournament.
import { sideToMove } from "../../core/game/state.ts";
import type { Color } from "../../protocol/chess.ts";
import type { Home, HomeGame } from "../../protocol/home.ts";
import { MEMBER_LIMITS } from "../../protocol/members.ts";
import { findRoles } from "../access/groups.ts";
import { findMembers, toMember } from "../access/members.ts";
import { SUMMARY_COLUMNS, type SummaryRow, toSummary } from "../games/archive/rows.ts";
import { tournamentsOf } from "../tournaments/store.ts";
import { challengesOf } from "./challenge-rows.ts";

interface HomeGameRow extends SummaryRow {
  color: Color;
  move_by: number | null;
}

function toHomeGame(row: HomeGameRow): HomeGame {
  const game = toSummary(row);
  const hasRunningClock = game.timeControl !== null && "initial" in game.timeControl;
  const isHerTurn = game.status === "active" && sideToMove(row.fen) === row.color;
  return {
    ...game,
    you: row.color,
    isYourMove: isHerTurn && !hasRunningClock,
    moveBy: row.move_by === null ? null : new Date(row.move_by).toISOString(),
    tournament: JSON.parse(row.settings ?? "{}").tournament,
  };
}

async function gamesOf(db: D1Database, member: string): Promise<HomeGame[]> {
  const { results } = await db
    .prepare(
      `SELECT color, move_by, ${SUMMARY_COLUMNS.map((column) => `games.${column}`).join()}
       FROM member_games JOIN games ON games.id = game
       WHERE member = ? AND ended_at IS NULL AND games.result IS NULL
       ORDER BY games.updated_at LIMIT ${MEMBER_LIMITS.gamesShown}`,
    )
    .bind(member)
    .all<HomeGameRow>();
  return results.map(toHomeGame).sort((a, b) => Number(b.isYourMove) - Number(a.isYourMove));
}

/** Null once she has been removed. */
export async function readHome(db: D1Database, id: string): Promise<Home | null> {
  const [members, games, challenges, tournaments, roles] = await Promise.all([
    findMembers(db, [id], toMember),
    gamesOf(db, id),
    challengesOf(db, id),
    tournamentsOf(db, id),
    findRoles(db, [id]),
  ]);
  const member = members.get(id);
  const groups = roles.get(id) ?? {};
  return member ? { member, games, challenges: challenges.lists, tournaments, groups } : null;
}
