import { hasShortClock } from "../../core/game/clock.ts";
import { SAME_MEMBER } from "../../core/game/refusals.ts";
import { type Occupant, person, seatedMember } from "../../core/game/seats.ts";
import { type Refusal, refuse } from "../../protocol/errors.ts";
import {
  type Challenge,
  type ChallengeLists,
  type CreatedChallenge,
  type DeclineReason,
  MEMBER_LIMITS,
  type Member,
  memberKey,
  type NewChallenge,
} from "../../protocol/members.ts";
import { ok, type Result } from "../../protocol/result.ts";
import { DAY } from "../../protocol/time.ts";
import { findMembers, toProfile } from "../access/members.ts";
import { permit } from "../access/permissions.ts";
import type { Principal } from "../access/principal.ts";
import { withRoom } from "../games/rooms.ts";
import { checkRated, membersToSeat } from "../games/seating.ts";
import { settingsOf } from "../games/settings.ts";
import type { Env } from "../platform/env.ts";
import { newGameId, newSecret, sha256 } from "../platform/secrets.ts";
import {
  type ChallengeRow,
  challengesOf,
  markStarted,
  viewChallenges,
  visitorOf,
} from "./challenge-rows.ts";
import { deliverNews, withInbox } from "./news.ts";

/** How long after its expiry a challenge can still be read. */
const KEPT_FOR = DAY;

const NO_SUCH_CHALLENGE = refuse("not-found", "No challenge has that id.", "no-such-challenge");

type ChallengeRequest = Parameters<typeof settingsOf>[0] &
  NewChallenge &
  Pick<Challenge, "color" | "rated"> & {
    /** Whether a stream keeps it open, and will call `expireSoon` when it closes. */
    readonly isKeptAlive?: boolean;
  };

type Outcome<Value = Challenge> = Promise<Result<Value, Refusal>>;

async function checkOpponent(
  db: D1Database,
  caller: Principal,
  request: ChallengeRequest,
): Outcome<Member> {
  const opponent = (await findMembers(db, [request.opponent], toProfile, caller)).get(
    request.opponent,
  );
  const allowed = await permit(caller, "challenge", db, opponent);
  if (!allowed.ok) return allowed;
  const challenger = caller.type === "member" ? caller.member : undefined;
  if (!opponent) return refuse("invalid-request", "No member has that id.", "no-such-member");
  if (opponent.id === challenger?.id) return SAME_MEMBER;
  const ratable = request.rated ? checkRated(request, [challenger, opponent]) : undefined;
  return ratable?.ok === false ? ratable : ok(opponent);
}

/** A bot that comes online later must not start a clock against someone who has long gone. */
function lifeOf(request: ChallengeRequest, opponent: Member, isFromMember: boolean): number {
  const { botChallengeLife, challengeLife, visitorChallengeLife } = MEMBER_LIMITS;
  if (opponent.bot && hasShortClock(request) && !request.isKeptAlive) return botChallengeLife;
  return isFromMember ? challengeLife : visitorChallengeLife;
}

/** For a challenge whose sender has stopped waiting for the answer. */
export async function expireSoon(env: Env, { id, opponent }: Challenge): Promise<void> {
  const update = env.DB.prepare(
    "UPDATE challenges SET expires_at = ?1 WHERE id = ?2 AND stage = 'pending' AND expires_at > ?1 RETURNING *",
  ).bind(Date.now() + MEMBER_LIMITS.botChallengeLife, id);
  await changeChallenge(env, { id, opponent: opponent.id }, update);
}

/** Makes, answers or cancels a challenge. Null if `write`, which returns the row, changed none. */
async function changeChallenge(
  env: Env,
  { id, opponent }: Pick<ChallengeRow, "id" | "opponent">,
  write: D1PreparedStatement,
): Outcome<Challenge | null> {
  const expected = await withInbox(env, opponent, (inbox) => inbox.expectChallenge(id));
  if (!expected.ok) return expected;
  const [challenge = null] = await viewChallenges(
    env.DB,
    (await write.all<ChallengeRow>()).results,
  );
  // If this fails, the inbox's alarm announces it.
  await withInbox(env, opponent, (inbox) => inbox.announceChallenge(id));
  return ok(challenge);
}

/** Tells both players how a challenge stands, once it has its game if it was accepted. Throws if it cannot. */
export async function announceChallenge(env: Env, id: string): Promise<Challenge | null> {
  const row = await findChallenge(env.DB, id);
  const found = row ? await startIfAgreed(env, row) : NO_SUCH_CHALLENGE;
  if (!found.ok && found.error.code === "not-found") return null;
  if (!found.ok) throw new Error(found.error.detail);
  const challenge = found.value;
  const members = [challenge.opponent.id, challenge.challenger.id ?? []].flat();
  await deliverNews(env, members, { type: "challenge", challenge });
  return challenge;
}

function findChallenge(db: D1Database, id: string): Promise<ChallengeRow | null> {
  return db.prepare("SELECT * FROM challenges WHERE id = ?").bind(id).first<ChallengeRow>();
}

export async function createChallenge(
  env: Env,
  caller: Principal,
  request: ChallengeRequest,
): Outcome<CreatedChallenge> {
  const { opponent, color, player = {} } = request;
  const challenger = caller.type === "member" ? caller.member : null;
  const admitted = await permit(caller, "start-game", env.DB, request);
  if (!admitted.ok) return admitted;
  const allowed = await checkOpponent(env.DB, caller, request);
  if (!allowed.ok) return allowed;
  const settings = settingsOf(request);
  if (!settings.ok) return settings;

  const token = challenger ? undefined : newSecret();
  const now = Date.now();
  const { pendingChallenges: limit } = MEMBER_LIMITS;
  const drawn = Math.random() < 0.5 ? "white" : "black";
  const row: ChallengeRow = {
    id: newGameId(),
    stage: "pending",
    challenger: challenger?.id ?? null,
    visitor: token ? JSON.stringify(person(player, await sha256(token))) : null,
    opponent,
    color,
    seat: color === "random" ? drawn : color,
    settings: JSON.stringify({ ...settings.value, ...(challenger && { startedBy: "members" }) }),
    reason: null,
    created_at: now,
    expires_at: now + lifeOf(request, allowed.value, challenger !== null),
  };
  await env.DB.prepare("DELETE FROM challenges WHERE opponent = ? AND expires_at < ?")
    .bind(opponent, now - KEPT_FOR)
    .run();

  const columns = Object.keys(row);
  const sameSender = challenger ? "challenger = ?" : "opponent = ? AND challenger IS NULL";
  const insert = env.DB.prepare(
    `INSERT INTO challenges (${columns.join()}) SELECT ${columns.map(() => "?").join()}
     WHERE (SELECT count(*) FROM challenges
            WHERE ${sameSender} AND expires_at > ? AND stage = 'pending') < ${limit}
     RETURNING *`,
  ).bind(...Object.values(row), challenger?.id ?? opponent, now);
  const stored = await changeChallenge(env, row, insert);
  if (!stored.ok) return stored;
  if (stored.value) return ok({ challenge: stored.value, token });
  const detail = `${limit} challenges are waiting already. Cancel one, or wait for an answer.`;
  return refuse("not-allowed", detail, "too-many-challenges", { limit });
}

/** `key` is as for a seat: a member's key, or the hash of a visitor's token. */
async function findOwn(
  db: D1Database,
  id: string,
  key: string,
): Outcome<{ row: ChallengeRow; role: "challenger" | "opponent" }> {
  const row = await findChallenge(db, id);
  if (!row) return NO_SUCH_CHALLENGE;
  if (key === memberKey(row.opponent)) return ok({ row, role: "opponent" });
  const challengerKey = row.challenger ? memberKey(row.challenger) : visitorOf(row)?.tokenHash;
  if (key === challengerKey) return ok({ row, role: "challenger" });
  return refuse("unauthorized", "That token has no part in this challenge.", "wrong-token");
}

/** If a crash came between the acceptance and its game, the next to read the challenge makes it. */
async function startIfAgreed(env: Env, row: ChallengeRow): Outcome {
  const [challenge] = await viewChallenges(env.DB, [row]);
  if (!challenge) return NO_SUCH_CHALLENGE;
  if (row.stage !== "agreed") return ok(challenge);

  const { challenger, opponent } = challenge;
  const players: (Occupant | null)[] = [
    challenger.id === null ? visitorOf(row) : seatedMember(challenger),
    seatedMember(opponent),
  ];
  const [white, black] = (row.seat === "white" ? players : players.toReversed()).map(
    (player) => ({ access: "assigned", player }) as const,
  );
  const setup = { id: row.id, settings: JSON.parse(row.settings), seats: { white, black } };
  const created = await withRoom(env, row.id, (room) => room.create(setup), true);
  if (!created.ok) return created;
  await markStarted(env.DB, row.id).run();
  return ok(challenge);
}

export async function readChallenge(env: Env, id: string, key: string): Outcome {
  const found = await findOwn(env.DB, id, key);
  return found.ok ? await startIfAgreed(env, found.value.row) : found;
}

export type Answer =
  | { readonly status: "accepted" | "cancelled" }
  | { readonly status: "declined"; readonly reason: DeclineReason };

/** The first answer stands, and the same one again succeeds without changing anything. */
export async function answerChallenge(env: Env, id: string, key: string, answer: Answer): Outcome {
  const found = await findOwn(env.DB, id, key);
  if (!found.ok) return found;
  const { row, role } = found.value;
  if ((role === "challenger") !== (answer.status === "cancelled")) {
    const detail = "The challenger can cancel a challenge, and the other can accept or decline it.";
    return refuse("forbidden", detail, "not-yours-to-answer");
  }
  if (answer.status === "accepted" && row.stage === "pending") {
    const free = await membersToSeat(env.DB, [row.opponent, row.challenger ?? []].flat());
    if (!free.ok) return free;
  }
  const stage = answer.status === "accepted" ? "agreed" : answer.status;
  const update = env.DB.prepare(
    `UPDATE challenges SET stage = ?, reason = ?
     WHERE id = ? AND stage = 'pending' AND expires_at > ? RETURNING *`,
  ).bind(stage, "reason" in answer ? answer.reason : null, id, Date.now());
  const stored = row.stage === "pending" ? await changeChallenge(env, row, update) : null;
  if (stored?.ok === false) return stored;

  const challenge = await readChallenge(env, id, key);
  if (!challenge.ok || challenge.value.status === answer.status) return challenge;
  const { status } = challenge.value;
  return refuse("not-allowed", `That challenge is ${status}.`, `challenge-${status}`);
}

export async function listChallenges(env: Env, member: string): Promise<ChallengeLists> {
  const { lists, agreed } = await challengesOf(env.DB, member);
  await Promise.all(agreed.map((row) => startIfAgreed(env, row)));
  return lists;
}
