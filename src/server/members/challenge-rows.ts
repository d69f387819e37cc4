import type { Occupant } from "../../core/game/seats.ts";
import type { Settings } from "../../core/game/state.ts";
import type { Color } from "../../protocol/chess.ts";
import {
  type Challenge,
  type ChallengeLists,
  type ChallengeStatus,
  type DeclineReason,
  MEMBER_LIMITS,
} from "../../protocol/members.ts";
import { findMembers } from "../access/members.ts";

/** As schema.sql describes it. */
export interface ChallengeRow {
  id: string;
  stage: Exclude<ChallengeStatus, "expired"> | "agreed";
  challenger: string | null;
  visitor: string | null;
  opponent: string;
  color: Color | "random";
  seat: Color;
  settings: string;
  reason: DeclineReason | null;
  created_at: number;
  expires_at: number;
}

export function visitorOf(row: ChallengeRow): Occupant | null {
  return row.visitor === null ? null : JSON.parse(row.visitor);
}

/** Notes that the challenge's game exists, so that it is never made again. */
export function markStarted(db: D1Database, id: string): D1PreparedStatement {
  return db
    .prepare("UPDATE challenges SET stage = 'accepted' WHERE id = ? AND stage = 'agreed'")
    .bind(id);
}

function statusOf({ stage, expires_at }: ChallengeRow): ChallengeStatus {
  if (stage === "pending" && Date.now() >= expires_at) return "expired";
  return stage === "agreed" ? "accepted" : stage;
}

/** Leaves out a challenge whose member has just been removed. */
export async function viewChallenges(
  db: D1Database,
  rows: readonly ChallengeRow[],
): Promise<Challenge[]> {
  if (rows.length === 0) return [];
  const ids = rows.flatMap((row) => [row.opponent, row.challenger ?? row.opponent]);
  const members = await findMembers(db, ids);
  return rows.flatMap((row) => {
    const opponent = members.get(row.opponent);
    const challenger = row.challenger
      ? members.get(row.challenger)
      : { id: null, name: visitorOf(row)?.name ?? null };
    if (!opponent || !challenger) return [];
    const { variant, rules, initialFen, timeControl, rated }: Settings = JSON.parse(row.settings);
    return {
      id: row.id,
      status: statusOf(row),
      challenger,
      opponent,
      color: row.color,
      seat: row.seat,
      variant,
      ...(rules && { rules }),
      initialFen,
      timeControl,
      rated: rated ?? false,
      declineReason: row.reason,
      createdAt: new Date(row.created_at).toISOString(),
      expiresAt: new Date(row.expires_at).toISOString(),
    };
  });
}

/**
 * Newest first: those that wait for her answer, and hers that wait or were declined. Those that are
 * `agreed` have been accepted, but their games may not exist yet.
 */
export async function challengesOf(
  db: D1Database,
  member: string,
): Promise<{ lists: ChallengeLists; agreed: ChallengeRow[] }> {
  const newest = (role: string, stages: string): D1PreparedStatement =>
    db
      .prepare(
        `SELECT * FROM challenges WHERE ${role} = ? AND expires_at > ? AND stage IN (${stages})
         ORDER BY stage = 'declined', expires_at DESC LIMIT ${MEMBER_LIMITS.perPage}`,
      )
      .bind(member, Date.now());
  const answers = await db.batch<ChallengeRow>([
    newest("opponent", "'pending', 'agreed'"),
    newest("challenger", "'pending', 'agreed', 'declined'"),
  ]);
  const rows = answers.flatMap((answer) => answer.results);
  const challenges = await viewChallenges(
    db,
    rows.filter((row) => row.stage !== "agreed"),
  );
  const lists = {
    incoming: challenges.filter(({ opponent }) => opponent.id === member),
    outgoing: challenges.filter(({ challenger }) => challenger.id === member),
  };
  return { lists, agreed: rows.filter((row) => row.stage === "agreed") };
}
